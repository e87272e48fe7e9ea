"""Operations that the question names outright, where the network wrote their nearest simple kin.

"per week"                   weekday(d)                            date_trunc(d, week)
"running total"              K, sum(x)                             K, running(sum(x) along K)
"the dearest in each K"      name, max(x), K                       name, x, K most x within K
"cost per hour"              hours, sum(cost)                      sum(cost) / sum(hours)
"starts with Al"             name = 'Al'                           name like 'Al%'
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from neural.grounding.columns import Columns
from neural.grounding.storage import storage_of
from neural.grounding.trees import change_answering_blocks, literal_text, substitute, tested
from neural.grounding.wording import Wording
from neural.linking import Match
from neural.text.calendar import around
from neural.text.periods import read_periods
from semql import tree as t
from semql.compiler.planner.labels import names_row
from semql.english import singular
from semql.schema import Table

RUNNING = r"cumulative(?:ly)?|running (?:total|sum|count|balance)s?|accumulated"
OWN_AVERAGE = (
    r"(?:their|its)(?= (?:\w+ ){1,3}(?:['’] s )?(?:average|avg|mean)\b)"
    r"|(?:(?<=average )|(?<=avg )|(?<=mean ))(?:for|of|in) (?:their|its)"
)
CALENDAR_UNITS = ("day", "week", "month", "quarter", "year")
_CYCLES = r"weekdays?|days? of (?:the )?week|season\w*|of the (?:year|month)|calendar month|(?:all|across) years"
_TEXT_END = r"(?:start|beginn?|end)(?:s|ing)? with(?: the (?:letters?|words?))?(?: ['\"‘“])?"
_BUCKETS = ("weekday", "day", "date", "month", "quarter", "year", "year_month", "year_quarter", "date_trunc")


def bucket_pattern(unit: str) -> str:
    adverb = "daily" if unit == "day" else f"{unit}ly"
    return rf"(?:per|by|each|every) {unit}(?! of (?:the )?(?:week|month|year)| day)|{adverb}"


def calendar_bucket(unit: str, day: t.Value | t.Word) -> t.Call:
    """The weeks, months and quarters of different years stay apart."""
    if unit == "week":
        return t.Call("date_trunc", (day, t.Word("week")))
    return t.Call({"day": "date", "year": "year"}.get(unit, f"year_{unit}"), (day,))


def with_operations(query: t.Query, wording: Wording, columns: Columns) -> t.Query:
    query = _above_own_average(query, wording, columns)

    def change(block: t.Select) -> t.Select:
        block = _with_calendar_buckets(block, wording)
        block = _with_running_total(block, wording, columns)
        block = _as_rate(block, wording, columns)
        return _within_each(block, wording, columns)

    return change_answering_blocks(query, change)


def with_text_ends(query: t.Query, wording: Wording, columns: Columns) -> t.Query:
    cues = {span.last + 1: wording.lowered[span.first] for span in wording.find(_TEXT_END)}
    changes = {}
    for node in query.walk() if cues else ():
        match node:
            case t.Compare("=" | "like" | "!=" | "not like" as operator, value, t.String(text) as literal):
                stored = columns.of(value)
                said = [cues[span.first] for span in wording.sources(literal) if span.first in cues]
                if len(said) == 1 and stored and not stored.holds_numbers and not storage_of(stored):
                    pattern = f"%{text.strip('%')}" if said[0].startswith("end") else f"{text.strip('%')}%"
                    changes[node] = t.Compare(
                        "like" if operator in ("=", "like") else "not like", value, t.String(pattern)
                    )
    return substitute(query, changes)


def _as_rate(block: t.Select, wording: Wording, columns: Columns) -> t.Select:
    """Nobody groups a sum by an amount, such as the hours or the guests of each row."""
    totals = [item for item in block.items if isinstance(item, t.Aggregate) and item.function == "sum"]
    followers = {span.last + step for span in wording.find("per") for step in (1, 2)}
    for item in block.items if len(totals) == 1 and block.ranking is None else ():
        stored = columns.of(item)
        if isinstance(item, t.ColumnRef) and stored and stored.holds_numbers and not storage_of(stored):
            is_amount = bool(stored.units) or singular(stored.words[0]) != stored.words[0]
            if is_amount and item != totals[0].value and not followers.isdisjoint(wording.naming_nodes([item])):
                rate = t.Arithmetic("/", totals[0], t.Aggregate("sum", item))
                return replace(block, items=(*(other for other in block.items if other not in (item, *totals)), rate))
    return block


def _above_own_average(query: t.Query, wording: Wording, columns: Columns) -> t.Query:
    """`x > (select avg(x))` becomes `x > avg(x per K)` for "above their K's average"."""
    spans = wording.find(OWN_AVERAGE)
    if not spans or not isinstance(query, t.Select):
        return query
    place = spans[0].last + 1
    key = group_named_at(place + (wording.word_at(place) == "own"), query, wording, columns)
    changes = {}
    for node in query.walk():
        match node:
            case t.Subquery(t.Select((t.Aggregate("avg") as average,), None)) if key:
                changes[node] = t.Per(average, (key,))
    return substitute(query, changes)


def _with_calendar_buckets(block: t.Select, wording: Wording) -> t.Select:
    buckets = [item for item in block.items if isinstance(item, t.Call) and item.name in _BUCKETS]
    units = [unit for unit in CALENDAR_UNITS if wording.find(bucket_pattern(unit))]
    if len(buckets) != 1 or len(units) != 1 or wording.find(_CYCLES):
        return block
    bucket, unit, day = buckets[0], units[0], buckets[0].arguments[0]
    is_tested = any(tested(node) == bucket for node in block.walk())
    if is_tested or (bucket.name == unit and _is_within_a_year(block, wording)) or t.Word(unit) in bucket.arguments:
        return block
    return substitute(block, {bucket: calendar_bucket(unit, day)})


def _is_within_a_year(block: t.Select, wording: Wording) -> bool:
    for part in t.conjuncts(block.filter):
        if isinstance(part, t.Compare) and part.operator == "=":
            for period in read_periods(literal_text(part.right) or "", wording.today):
                if period.end <= around(period.start, "year").end:
                    return True
    return False


def _with_running_total(block: t.Select, wording: Wording, columns: Columns) -> t.Select:
    if not wording.find(RUNNING) or any(isinstance(node, t.Series) for node in block.walk()):
        return block
    totals = [item for item in block.items if columns.is_aggregated(item)]
    times: list[Any] = [item for item in block.items if item not in totals and is_time(item, columns)]
    if len(totals) != 1 or len(times) != 1:
        return block
    key = times[0]
    if isinstance(key, t.Call) and key.name == "date" and wording.find("time") and not wording.find("days?|daily|date"):
        block, key = substitute(block, {key: key.arguments[0]}), key.arguments[0]
    running = t.Series("running", totals[0], (key,))  # type: ignore[arg-type]
    return replace(block, items=tuple(running if item == totals[0] else item for item in block.items))


def is_time(item: t.Node, columns: Columns) -> bool:
    stored = columns.of(item)
    return bool(stored and storage_of(stored)) or (isinstance(item, t.Call) and item.name in _BUCKETS)


def _within_each(block: t.Select, wording: Wording, columns: Columns) -> t.Select:
    """A ranking over all rows, or a name beside a `max`, where the question wants the best row of each group."""
    spans = wording.find(r"(?:(?:in|for|of|from|within|at) (?:each|every)|per)(?= \w)")
    if len(spans) != 1 or block.per is not None:
        return block
    key = group_named_at(spans[0].last + 1, block, wording, columns)
    others = [item for item in block.items if item != key and not columns.is_aggregated(item)]
    if key is None:
        return block
    if not others:
        return _with_best_row(block, key, wording, columns)
    ranking, extremes = block.ranking, [item for item in block.items if columns.is_aggregated(item)]
    if isinstance(ranking, t.Superlative) and not ranking.within:
        if _are_fixed_by(key, others, columns):
            return block
        is_ratio = isinstance(ranking.value, t.Arithmetic) and ranking.value.operator == "/"
        if wording.lowered[spans[0].last] == "per" and (is_ratio or not wording.find("top|best|bottom|worst|latest")):
            return block  # "the most goals per game"
        return replace(block, items=_with_key(block.items, key), ranking=replace(ranking, within=(key,)))
    match extremes:
        case [t.Aggregate("min" | "max" as function, value)] if ranking is None and _names_rows(
            others, value, wording, columns
        ):
            items = tuple(value if item == extremes[0] else item for item in block.items)
            best = t.Superlative("most" if function == "max" else "least", value, within=(key,))
            return replace(block, items=_with_key(items, key), ranking=best)
    return block


def _are_fixed_by(key: t.Value, items: list[t.Item], columns: Columns) -> bool:
    """Where the key names a row and the items describe that row, each group has nothing to rank."""
    catalog, stored = columns.catalog, columns.of(key)
    if stored is None or not (catalog.is_key[stored.item] or names_row(stored.table, [stored.column.name])):
        return False
    shown = catalog.named_by(node for item in items for node in item.walk())
    tables = (catalog.key_of[item].parent if item in catalog.key_of else catalog.items[item].table for item in shown)
    return all(table is stored.table for table in tables)


def _with_best_row(block: t.Select, key: t.Value, wording: Wording, columns: Columns) -> t.Select:
    """ "The heaviest parcel of each carrier" asks for a parcel, and not only for its weight."""
    match [item for item in block.items if item != key], block.ranking:
        case [t.Aggregate("min" | "max" as function, t.ColumnRef() as value)], None:
            table = columns.tables(value)[0]
            nouns = wording.naming([columns.catalog.tables[table]]).keys() - wording.naming_nodes([value]).keys()
            followed = {span.last + 1 for span in wording.find(r"\w{3,}est|top|(?:most|least) \w+")}
            is_asked = any(wording.word_at(place + 1) in ("in", "for", "of", "per") for place in nouns & followed)
            if is_asked and (label := label_of(table, columns)) and label != key:
                best = t.Superlative("most" if function == "max" else "least", value, within=(key,))
                return replace(block, items=(key, label, value), ranking=best)
    return block


def label_of(table: Table, columns: Columns) -> t.ColumnRef | None:
    names = [column.name for column in table.columns if names_row(table, [column.name])] or table.primary_key
    return columns.catalog.items[columns.catalog.index[table, names[0]]].column_ref if names else None


def _with_key(items: tuple[t.Item, ...], key: t.Value) -> tuple[t.Item, ...]:
    return items if key in items else (key, *items)


def _names_rows(items: list[t.Item], value: t.Value, wording: Wording, columns: Columns) -> bool:
    """Whether the items describe the row that has the value, and are no further breakdown."""
    is_same_table = all(columns.tables(item) == columns.tables(value) for item in items)
    return is_same_table and bool(wording.find(r"(?:with|has|have|had|having) the \w+|which|who"))


def group_named_at(place: int, block: t.Select, wording: Wording, columns: Columns) -> t.Value | None:
    """The column, or the label of the table, that the words at a place name."""
    catalog = columns.catalog
    for item in block.items:
        if isinstance(item, t.ColumnRef | t.Path) and place in wording.naming_nodes([item]):
            return item
    named = sorted({m.item for m in wording.mentions if m.span.first == place and m.match is Match.EXACT})
    tables = columns.tables(block)
    for table, column in (catalog.items[item] for item in named):
        if column is None and table not in tables[:1]:
            return label_of(table, columns)
    own = [catalog.items[item] for item in named if not catalog.is_table[item] and catalog.items[item].table in tables]
    return own[0].column_ref if len(own) == 1 else None
