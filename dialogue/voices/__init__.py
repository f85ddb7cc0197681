"""The fourth step: a move's words, quoted or in the role's own. A voice decides nothing else."""
