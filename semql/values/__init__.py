"""An index of cell values, which finds the cells that a question mentions."""

from semql.values.index import ValueIndex
from semql.values.matching import ValueMatch
from semql.values.scan import ColumnProfile

__all__ = ["ColumnProfile", "ValueIndex", "ValueMatch"]
