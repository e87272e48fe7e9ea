"""The network's query, which holds the question's own words, made to say what was asked of the cells as they are.

`mending` restates it as the question has it, `intent` adds what goes without saying, `literals` puts each value in
its column's form, and `secrets` withholds what nobody asked for.
"""

from __future__ import annotations

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings
from neural.grounding.intent import keeping_missing, with_descriptions, without_deleted, without_nulls
from neural.grounding.literals import Grounder
from neural.grounding.trees import without_repeats
from neural.grounding.wording import Wording
from semql import tree as t


def ground(label: t.Query, wording: Wording, columns: Columns, findings: Findings, reading: int = 0) -> t.Query:
    """Raises `UnfitValueError`. `reading` picks among the meanings of a date such as 01/02/2024."""
    query = keeping_missing(with_descriptions(label, wording, columns), wording, columns)
    query = without_deleted(query, wording, columns, findings)
    query = Grounder(wording, columns, findings, reading).ground(query)
    return without_repeats(without_nulls(query, columns))
