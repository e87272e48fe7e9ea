"""Prints selects as SQL. It chooses names and parentheses, and nothing else."""
