"""Folders like `corpus/`: invented databases, the rows that are made for them, and their questions."""
