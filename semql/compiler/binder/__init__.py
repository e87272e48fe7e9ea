"""Resolves the names in a syntax tree, checks that it has a meaning, and has each block planned."""
