"""The model's query, which holds the question's own words, made to fit how the database stores things."""

from neural.grounding.cells import Cells, Misfit
from neural.grounding.literals import Grounder

__all__ = ["Cells", "Grounder", "Misfit"]
