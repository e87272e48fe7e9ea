"""Words that ask for an operation, and whether a query has it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from neural.grounding.columns import Columns
from neural.grounding.mending.cycles import DAY_OF_WEEK, HOUR_OF_DAY
from neural.grounding.mending.measures import DEVIATION, PERCENTILE
from neural.grounding.mending.operations import OWN_AVERAGE, RUNNING, bucket_pattern
from neural.grounding.mending.rankings import NTH_PLACE
from neural.grounding.storage import storage_of
from neural.grounding.wording import Wording
from neural.text.words import Span
from semql import tree as t
from semql.schema import name_words

_PERIOD = "(?:year|quarter|month|week|day)"
_PART = "(?:percent|percentage|share|proportion|fraction|%)"
_EXTREMES = "highest|lowest|largest|smallest|biggest|cheapest|longest|shortest|fewest|oldest|youngest|newest|earliest"

# Words, and the forms of which any one answers them: a function's name, an operator, the class of a node,
# `offset`, or, after a dot, a word of a column's name.
_FORMS = [
    ("medians?", "median percentile"),
    (f"{PERCENTILE}|percentiles?|quartiles?", "percentile"),
    (f"{DEVIATION}|variance", "stddev -"),
    (RUNNING, "running"),
    (r"(?:moving|rolling) (?:averages?|avg|mean|sums?|totals?)|correlat\w+|streaks?|consecutive|in a row", "Window"),
    ("averages?|avg", "avg /"),
    (f"growth|yoy|mom|qoq|{_PERIOD} (?:- )?(?:over|on) (?:- )?{_PERIOD}", "growth change previous running -"),
    (f"(?:from|on|over|to|with|than|vs) the {_PERIOD} before", "growth change previous Filtered Subquery"),
    (f"(?:what|which|as a|the) {_PART}|(?<![0-9] ){_PART} of", "Percent Share / growth percentile"),
    (r"(?:top|bottom) \d+ (?:%|percent)", "percentile"),
    (NTH_PLACE, "offset"),
    ("only ever|exclusively", "Filtered InQuery SetOperation Not"),
    (DAY_OF_WEEK, "weekday .weekday .dow .day"),
    (HOUR_OF_DAY, "hour .hour .hr"),
    ("ratios?", "/ Percent Share"),
    ("differences?|minus", "- change growth days_between"),
    (f"{_EXTREMES}|latest", "Superlative Order min max greatest least"),
    (
        "(?:more|less|fewer|greater|higher|lower|older|younger) than|above|below",
        "< > <= >= Between - change growth percentile",
    ),
    (
        "(?:on|at) (?:the |a )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?|weekdays)",
        "weekday .weekday .weekend .dow .day",
    ),
]
_BUCKETS = {
    "year": "year year_month year_quarter date_trunc .yr .fy",
    "quarter": "quarter year_quarter date_trunc .qtr .q",
    "month": "month year_month date_trunc .mth .mo .mon .period .ym",
    "week": "date_trunc .wk",
    "day": "date day weekday date_trunc",
    "hour": "hour date_trunc .hr",
}


def asked_operations(nodes: Sequence[t.Node], wording: Wording, columns: Columns) -> Iterator[tuple[Span, bool]]:
    """The words of each operation, and whether the nodes have it."""
    forms = {form for node in nodes for form in _forms_of(node)}
    shown = (columns.of(item) for node in nodes if isinstance(node, t.Select) for item in node.items)
    keys = (columns.of(key) for node in nodes if isinstance(node, t.Per) for key in node.keys)
    if any(storage_of(stored) for stored in (*shown, *keys) if stored):
        forms.add("date")
    wanted = list(_FORMS)
    if forms & {"count", "sum", "CountRows", "min", "max"}:
        wanted += [(bucket_pattern(unit), f"{functions} / format_date") for unit, functions in _BUCKETS.items()]
    for pattern, answers in wanted:
        yield from ((span, not forms.isdisjoint(answers.split())) for span in wording.find(pattern))
    if "Subquery" in forms:
        yield from ((Span(span.last, span.last + 1), "Per" in forms) for span in wording.find(OWN_AVERAGE))


def _forms_of(node: t.Node) -> list[str]:
    function, operator = getattr(node, "function", ""), getattr(node, "operator", "")
    name = node.name if isinstance(node, t.Call) else ""
    words = [f".{word}" for word in name_words(node.name)] if isinstance(node, t.ColumnRef | t.Path) else []
    if isinstance(node, t.Order) and node.offset:
        words.append("offset")
    return [type(node).__name__, name, operator, function if isinstance(function, str) else "", *words]
