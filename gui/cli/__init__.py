"""The commands: a thin shell over the code that the window uses."""
