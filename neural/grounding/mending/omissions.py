"""A query with the period, quantity, cell or breakdown that it left out, where only one column can be meant."""

from __future__ import annotations

from dataclasses import replace

from neural.grounding.columns import Columns, StoredColumn
from neural.grounding.literals.dates import days_of_week
from neural.grounding.mending.operations import CALENDAR_UNITS, bucket_pattern, calendar_bucket, group_named_at
from neural.grounding.phrasing import neighbours_of
from neural.grounding.storage import date_columns, storage_of
from neural.grounding.trees import substitute, tested, with_conditions
from neural.grounding.wording import Wording
from neural.linking import Match
from neural.text.periods import read_length
from neural.text.phrases import Phrase
from neural.text.quantities import convert, read_quantities
from neural.text.words import Span
from semql import tree as t


def with_omissions(label: t.Query, unused: list[Span], wording: Wording, columns: Columns) -> t.Query | None:
    """None unless every unused part finds its place. Mending then gives each new condition its operator."""
    if not isinstance(label, t.Select) or sum(isinstance(node, t.Select) for node in label.walk()) > 1:
        return None
    block = label
    for span in unused:
        changed = _with_listed_cell(block, span, wording, columns) or _with_part(block, span, wording, columns)
        if changed is None:
            return None
        block = changed
    return block


def _with_part(block: t.Select, span: Span, wording: Wording, columns: Columns) -> t.Select | None:
    if wording.is_negated_before(span.first):
        return None
    phrase = next((phrase for phrase in wording.asked_phrases if phrase.span == span), None)
    if phrase and phrase.kind in ("period", "clock"):
        return _with_time(block, phrase, wording, columns)
    if phrase and phrase.kind == "quantity":
        return _with_quantity(block, phrase, wording, columns)
    if days_of_week(wording.lowered[span.last]):
        return _with_time(block, Phrase(span, "clock", wording.lowered[span.last]), wording, columns)
    return _with_breakdown(block, span, wording, columns) or _with_cell(block, span, wording, columns)


def _with_breakdown(block: t.Select, span: Span, wording: Wording, columns: Columns) -> t.Select | None:
    """For "by region" or "monthly", beside totals that are neither ranked nor tested."""
    is_tested = block.filter is not None and columns.is_aggregated(block.filter)
    if not any(map(columns.is_aggregated, block.items)) or block.ranking or block.per is not None or is_tested:
        return None
    key: t.Value | None = None
    if units := [unit for unit in CALENDAR_UNITS if span in wording.find(bucket_pattern(unit))]:
        dates = _dates_meant(block, wording, columns)
        if len(dates) == 1 and not any(isinstance(item, t.Call) for item in block.items):
            day = columns.catalog.items[dates[0].item].column_ref
            key = None if day in block.items else calendar_bucket(units[0], day)
    is_averaged = any(isinstance(node, t.Aggregate) and node.function == "avg" for node in block.walk())
    if not units and wording.lowered[span.first] in ("each", "per", "by"):
        key = group_named_at(span.last, block, wording, columns)
    if key is None or (is_averaged and wording.lowered[span.first] not in ("each", "by")):  # it may be one number
        return None
    return replace(block, items=(key, *block.items))


def _with_listed_cell(block: t.Select, span: Span, wording: Wording, columns: Columns) -> t.Select | None:
    """The "B" of "A or B", where the query has only "A"."""
    holders = {m.item for m in wording.mentions if m.span == span and m.match is Match.VALUE}
    for part in t.conjuncts(block.filter):
        match part:
            case t.Compare("=" | "!=" as operator, value, t.String() as cell) if (
                columns.catalog.named_by([value]) & holders
            ):
                ends = {
                    end + step for source in wording.sources(cell) for end, step in zip(source, (-2, 2), strict=True)
                }
                joints = {wording.word_at(span.first - 1), wording.word_at(span.last + 1)}
                if ends & {*span} and joints & {"or", "nor"}:
                    listed = t.InList(value, (cell, t.String(wording.text_of(span))), negated=operator == "!=")
                    return substitute(block, {part: listed})
    return None


def _with_time(block: t.Select, phrase: Phrase, wording: Wording, columns: Columns) -> t.Select | None:
    pair, dates = neighbours_of(phrase, wording), _dates_meant(block, wording, columns)
    if len(dates) != 1 or (pair and not pair.is_range):
        return None
    if phrase.text.isdigit() and wording.word_at(phrase.span.first - 1) not in (
        "in",
        "during",
        "since",
        "before",
        "after",
    ):
        return None  # it may be no year
    column = columns.catalog.items[dates[0].item].column_ref
    is_tested = any(tested(part) == column for part in t.conjuncts(block.filter))
    if phrase.kind == "period" and is_tested and not wording.comparison(phrase):
        return None
    return with_conditions(block, t.Compare("=", column, t.String(phrase.text)))


def _dates_meant(block: t.Select, wording: Wording, columns: Columns) -> list[StoredColumn]:
    """The dates that the block already uses, or else that a word names, or else all that its measure has."""
    catalog = columns.catalog
    measured = [
        table for node in block.walk() if isinstance(node, t.Aggregate | t.CountRows) for table in columns.tables(node)
    ]
    dates = [stored for table in columns.tables(block) for stored in date_columns(table, columns)]
    tests = catalog.named_by(block.filter.walk()) if block.filter else set()
    used = [stored for stored in dates if stored.item in tests]
    years = [
        s for s in map(columns.at, tests - {*catalog.tables.values()}) if (x := storage_of(s)) and x.unit == "year"
    ]
    beside_year = [stored for stored in dates if any(stored.table is year.table for year in years)]
    tables = wording.naming(catalog.tables.values())
    named = [stored for stored in dates if wording.naming([stored.item]).keys() - tables.keys()]
    own = [stored for stored in dates if stored.table in (measured or columns.tables(block))]
    return used or beside_year or named or own


def _with_quantity(block: t.Select, phrase: Phrase, wording: Wording, columns: Columns) -> t.Select | None:
    """On the one column in a unit of its kind, in place of any bound that the network made up for that column."""
    stored = (columns.at(item) for table in columns.tables(block) for item in columns.catalog.columns_of(table))
    fitting = [column for column in stored if convert(read_quantities(phrase.text), column.units)]
    guessed = {columns.of(tested(part) or part) for part in t.conjuncts(block.filter) if not wording.sources_in(part)}
    fitting = [column for column in fitting if column in guessed] or fitting
    cue = wording.comparison(phrase)
    if cue and cue.scale == "age" and read_length(phrase.text):  # "older than a year"
        fitting = _dates_meant(block, wording, columns)
    if len(fitting) != 1 or cue is None or cue.scale == "time":
        return None
    column = columns.catalog.items[fitting[0].item].column_ref
    others = [part for part in t.conjuncts(block.filter) if tested(part) != column or wording.sources_in(part)]
    return replace(block, filter=t.conjoin(*others, t.Compare(cue.operator, column, t.String(phrase.text))))


def _with_cell(block: t.Select, span: Span, wording: Wording, columns: Columns) -> t.Select | None:
    catalog = columns.catalog
    holders = {m.item for m in wording.mentions if m.span == span and m.match is Match.VALUE}
    holders = {item for item in holders if catalog.items[item].table in columns.tables(block)} or holders
    is_listed = {"or", "and", "vs", "versus"} & {wording.word_at(span.first - 1), wording.word_at(span.last + 1)}
    if len(holders) != 1 or is_listed or holders & catalog.named_by(block.walk()):
        return None
    condition = t.Compare("=", catalog.items[holders.pop()].column_ref, t.String(wording.text_of(span)))
    return replace(block, filter=t.conjoin(*t.conjuncts(block.filter), condition))
