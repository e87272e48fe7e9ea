"""The windows that are rankings, shares and series.

rank() over (partition K order x desc) <= 3      most 3 x within K with ties
100 * A / sum(A) over (partition K)              share(A within K)
sum(A) over (order K)                            running(A along K)
A - lag(A) over (order K)                        change(A along K)
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import replace

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.walking import walk
from semql.lifter.shortening.plans import blocks_read_by, fixed_by, is_filled, is_plain, rows_of, same_groups, spelled
from semql.lifter.shortening.proposals import (
    AGGREGATES,
    Proposal,
    Surroundings,
    as_percentage,
    is_count,
    own,
    substituted,
    tables_in,
    with_conditions,
    without_names,
)

_SO_FAR = (None, *(t.Frame(unit, t.Bound("preceding"), t.Bound("current")) for unit in ("rows", "range")))


def ranking(select: t.Select, _: Surroundings) -> Iterator[Proposal]:
    if select.filter is None or select.ranking or select.distinct or not own(select, t.Window):
        return
    spelled_out = t.conjuncts(without_names(select).filter)
    tests = [place for place, part in enumerate(spelled_out) if own(part, t.Window)]
    cut = _cut_by(spelled_out[tests[0]]) if len(tests) == 1 else None
    if cut is None:
        return
    window, count = cut
    assert isinstance(window.function, t.Call)
    (key,) = window.order
    direction = "most" if key.descending else "least"
    superlative = t.Superlative(direction, key.value, count, window.partition, window.function.name != "row_number")  # type: ignore[arg-type]
    rest = [part for place, part in enumerate(t.conjuncts(select.filter)) if place != tests[0]]

    def is_exact(before: Block, after: Block) -> bool:
        (numbered,) = (node for node in walk(before.qualify) if type(node) is b.Over)
        within = after.cut.within if after.cut else ()
        if key.nulls_largest and not is_filled(after.order[0].value, after):
            return False
        return same_groups(before, after) and fixed_by(numbered.partition, before) == fixed_by(within, after)

    yield Proposal(replace(select, filter=t.conjoin(*rest), ranking=superlative), is_exact)


def _cut_by(test: t.Condition) -> tuple[t.Window, int] | None:
    """The window that numbers the rows, and how many of them the test keeps."""
    match test:
        case t.Compare(operator, t.Window(t.Call(name), _, (_,)) as window, t.Number(text)) if (
            text.isdigit() and len(text) < 10
        ):
            count = {"<=": int(text), "<": int(text) - 1, "=": int(int(text) == 1)}.get(operator, 0)
            if (count > 0 and name in ("row_number", "rank")) or (count == 1 and name == "dense_rank"):
                return window, count
    return None


def shares(select: t.Select, surroundings: Surroundings) -> Iterator[Proposal]:
    def of_window(node: t.Node) -> t.Node | None:
        match as_percentage(node):
            case part, t.Window(t.Aggregate("sum", summed, None), within, (), None) if part == summed and _adds_up(
                part
            ):
                return t.Share(part, within)
        return None

    def of_subquery(node: t.Node) -> t.Node | None:
        match as_percentage(node):
            case part, t.Subquery(t.Select((whole,), _, None, None)) if part == whole and isinstance(part, AGGREGATES):
                return t.Share(part)
        return None

    if own(select, t.Window) and (changed := substituted(select, of_window)) != select:
        yield Proposal(changed, _same_windows)
        yield Proposal(with_conditions(changed, _partner_tests(changed, surroundings)), _same_windows)
    elif len(set(own(select, t.Subquery))) == 1 and (changed := substituted(select, of_subquery)) != select:
        yield Proposal(changed, _same_whole)


def _adds_up(value: t.Value) -> bool:
    if isinstance(value, t.Filtered):
        return _adds_up(value.value)
    is_sum = isinstance(value, t.Aggregate) and value.function in ("sum", "count") and value.quantifier != "distinct"
    return is_sum or isinstance(value, t.CountRows)


def _partner_tests(select: t.Select, surroundings: Surroundings) -> Iterator[t.Condition]:
    """A share's whole includes the rows that have no partner in a table of the groups, unless a condition names it."""
    schema = surroundings.schema
    summed = {table for share in own(select, t.Share) for table in tables_in(share.value)}
    for reference in tables_in(replace(select, filter=None, via=())):
        table = schema.find(reference.name, reference.namespace)
        columns = table and (table.primary_key or next((key.references for key in schema.keys_to(table)), ()))
        if columns and reference not in summed and reference not in tables_in(select.filter or b.TRUE):
            yield t.IsNull(t.ColumnRef(reference.name, columns[0], reference.namespace), negated=True)


def _same_whole(before: Block, after: Block) -> bool:
    subqueries, wholes = blocks_read_by(before.results()), blocks_read_by(after.results()) or [after]
    if len(subqueries) != 1 or len(wholes) != 1 or subqueries[0].outer or subqueries[0].having:
        return False
    return same_groups(before, after) and is_plain(wholes[0]) and rows_of(wholes[0]) == rows_of(subqueries[0])


def series(select: t.Select, _: Surroundings) -> Iterator[Proposal]:
    def as_series(node: t.Node) -> t.Node | None:
        if not isinstance(node, t.Window) or not node.order or any(key.descending for key in node.order):
            return None
        along = tuple(key.value for key in node.order)
        match node.function:
            case t.Aggregate("sum", value, None) if node.frame in _SO_FAR and _adds_up(value):
                return t.Series("running", value, along)
            case t.Call("lag", (value, *places)) if own(value, *AGGREGATES) and not isinstance(value, t.Word):
                match places:
                    case [] | [t.Number("1")]:
                        return t.Series("previous", value, along)
                    case [t.Number(text)] if text.isdigit():
                        return t.Series("previous", value, along, int(text))
        return None

    def is_exact(before: Block, after: Block) -> bool:
        """A series leaves out a NULL key, which SQL sorts with the others."""
        keys = (key.value for window in _windows(before) for key in window.order)
        return all(is_filled(key, before) for key in keys) and _same_windows(before, after)

    if own(select, t.Window) and (changed := substituted(select, as_series)) != select:
        yield Proposal(changed, is_exact)
        if select.per is None:  # a key after `along` is selected, or else stated
            keys = [
                key for window in own(select, t.Window) for key in (*window.partition, *(k.value for k in window.order))
            ]
            yield Proposal(replace(changed, per=tuple(dict.fromkeys(keys))), is_exact)


def _windows(block: Block) -> list[b.Over]:
    return [node for node in walk(block.results()) if type(node) is b.Over]


def _same_windows(before: Block, after: Block) -> bool:
    """Whether the compiler spells the forms as the very windows that the SQL had. They come before HAVING."""

    def spell(block: Block) -> set[Hashable]:
        found: set[Hashable] = set()
        for window in _windows(block):
            partition = [key for key in window.partition if not _sets_null_keys_apart(key)]
            order = spelled([key.value for key in window.order], block)
            found.add((window.function, fixed_by(partition, block), order))
        return found

    has_no_more_lookups = len(blocks_read_by(after.results())) == len(blocks_read_by(before.results()))
    is_unfiltered = not before.having and len(before.qualify) == len(after.qualify) == 0
    return is_unfiltered and has_no_more_lookups and same_groups(before, after) and spell(before) == spell(after)


def _sets_null_keys_apart(key: b.Expr) -> bool:
    match key:
        case b.Case((b.When(b.IsNull(_, True), t.Number("1")),), None):
            return True
    return False


def changes(select: t.Select, _: Surroundings) -> Iterator[Proposal]:
    """`growth` divides by the size of the earlier value, which is the value itself if that is a count."""

    def shorter(node: t.Node) -> t.Node | None:
        match as_percentage(node):
            case part, whole if change := _as_change(part):
                previous = replace(change, function="previous")
                if whole == t.Call("abs", (previous,)) or (whole == previous and is_count(change.value)):
                    return replace(change, function="growth")
        return _as_change(node)

    if own(select, t.Series) and (changed := substituted(select, shorter)) != select:
        yield Proposal(changed, same_groups)


def _as_change(node: t.Node) -> t.Series | None:
    match node:
        case t.Arithmetic("-", value, t.Series("previous", earlier) as previous) if value == earlier:
            return replace(previous, function="change")
    return None
