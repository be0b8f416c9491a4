"""Find-S and Candidate Elimination. Start with `hypotheses`, then `find_s` and `elimination`."""
