"""Find-S, Candidate Elimination and the version space."""
