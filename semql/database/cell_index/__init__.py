"""An index of cell values, which finds the cells that a question mentions."""

from semql.database.cell_index.index import ValueIndex
from semql.database.cell_index.matching import ValueMatch
from semql.database.cell_index.quirks import Quirks
from semql.database.cell_index.scan import ColumnProfile

__all__ = ["ColumnProfile", "Quirks", "ValueIndex", "ValueMatch"]
