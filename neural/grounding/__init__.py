"""The network's query, which holds the question's own words, made to say what was asked of the cells as they are.

`mending` restates it as the question has it, `intent` adds what goes without saying, `literals` puts each value in
its column's form, and `secrets` withholds what nobody asked for.
"""

from __future__ import annotations

from datetime import date, datetime

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings
from neural.grounding.intent import keeping_missing, with_descriptions, without_deleted, without_nulls
from neural.grounding.literals import Grounder
from neural.grounding.trees import substitute, without_repeats
from neural.grounding.wording import Wording
from neural.text.calendar import midnight
from semql import tree as t
from semql.compiler import expand_definitions


def ground(label: t.Query, wording: Wording, columns: Columns, findings: Findings, reading: int = 0) -> t.Query:
    """Raises `UnfitValueError`. `reading` picks among the meanings of a date such as 01/02/2024."""
    query = keeping_missing(with_descriptions(label, wording, columns), wording, columns)
    query = without_deleted(query, wording, columns, findings)
    query = Grounder(wording, columns, findings, reading).ground(query)
    return without_repeats(_as_of(wording.today, without_nulls(query, columns), columns))


def _as_of(today: date, query: t.Query, columns: Columns) -> t.Query:
    """On another day than the clock's, definitions that read the clock are written out with that day."""
    if not columns.schema.definitions or midnight(today) == midnight(date.today()):
        return query
    moment = today if isinstance(today, datetime) else midnight(today)
    clocks = {
        t.Call("today", ()): t.String(f"{moment:%Y-%m-%d}"),
        t.Call("now", ()): t.String(f"{moment:%Y-%m-%d %H:%M:%S}"),
    }
    names = (node for node in query.walk() if isinstance(node, t.Output))
    if not any(node in clocks for name in names for node in columns.nodes(name)):
        return query
    return substitute(expand_definitions(query, columns.schema), clocks)
