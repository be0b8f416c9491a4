"""Everything that a person sees: words, figures, the window, exports and the command line."""
