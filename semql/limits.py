"""Limits on the size of a query, in either language. They are far above real queries."""

MAX_LENGTH = 100_000  # characters
MAX_DEPTH = 100  # levels of the tree; a chain of `and`s or of `or`s is one level
MAX_JOIN_SEARCH = 100_000  # partial join trees compared for one block
MAX_STEP_DEPTH = 8  # grouped subqueries that forms of several steps nest; each may need several more
MAX_EXPANSION = 200_000  # nodes that a translation may add by writing a part of the query more than once

TOO_LONG = "The SQL of this query would be too long. Name its repeated parts in a `with` definition."
