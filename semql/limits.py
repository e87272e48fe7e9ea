"""Limits on the size of a query, in either language. They are far above real queries."""

MAX_LENGTH = 100_000  # characters
MAX_DEPTH = 100  # levels of the tree; a chain of `and`s or of `or`s is one level
