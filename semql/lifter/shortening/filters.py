"""An aggregate's own `filter`, and `percent`.

before:  100.0 * count(case when orders.status = 'void' then 1 end) / count(orders.*)
after:   percent(count(orders.* filter orders.status = 'void'))
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import ONE, ZERO
from semql.compiler.ir.walking import parts
from semql.lifter.shortening.plans import is_filled, same_groups
from semql.lifter.shortening.proposals import (
    Proposal,
    Surroundings,
    as_percentage,
    is_count,
    own,
    substituted,
    tables_in,
)

_TABLES_TRIED = 4


def own_filters(select: t.Select, _: Surroundings) -> Iterator[Proposal]:
    def filtered(counted: t.CountRows, node: t.Node) -> t.Node | None:
        match node:
            case t.Aggregate("count", t.Case((t.When(test, t.Number() | t.String()),), None), None | "all"):
                return t.Filtered(counted, test)
            case t.Aggregate(function, t.Case((t.When(test, value),), None)) if function != "any" and tables_in(value):
                return t.Filtered(replace(node, value=value), test)
        return None

    yield from _variants(select, filtered, same_groups)


def counted_cases(select: t.Select, _: Surroundings) -> Iterator[Proposal]:
    """A sum of ones and zeros is a count, unless there are no rows. A group has some, and a rate is NULL both ways."""

    def filtered(counted: t.CountRows, node: t.Node) -> t.Node | None:
        test = _test_counted_by(node)
        return test and t.Filtered(counted, test)

    def is_exact(before: Block, after: Block) -> bool:
        rates = [found for found in map(as_percentage, own(select, t.Arithmetic)) if found and is_count(found[1])]
        in_rates = [part for part, _ in rates if _test_counted_by(part)]
        sums = [node for node in own(select, t.Aggregate) if _test_counted_by(node)]
        if not before.plan.keys and len(in_rates) < len(sums):
            return False
        return all(_is_always_decided(measure, before) for measure in before.measures) and same_groups(before, after)

    yield from _variants(select, filtered, is_exact)


def _test_counted_by(node: t.Node) -> t.Condition | None:
    match node:
        case t.Aggregate("sum", t.Case((t.When(test, one),), zero), None | "all") if (one, zero) == (ONE, ZERO):
            return test
        case t.Aggregate("sum", t.Case((t.When(test, one), t.When(t.Not(same), zero)), None), None | "all"):
            return test if (one, zero, same) == (ONE, ZERO, test) else None  # SQLite's and MySQL's `sum(a > b)`
    return None


def _is_always_decided(measure: b.Measure, block: Block) -> bool:
    """A sum of a condition is NULL where the condition is unknown in every row."""
    match measure.value:
        case b.Case((b.When(test), b.When(b.Not())), None):
            is_simple = isinstance(test, b.Compare | b.Between | b.InList)
            return isinstance(test, b.IsNull) or (is_simple and all(is_filled(part, block) for part in parts(test)))
    return True


def _variants(
    select: t.Select, filtered: Callable[[t.CountRows, t.Node], t.Node | None], is_exact: Callable[[Block, Block], bool]
) -> Iterator[Proposal]:
    """With each table as the one whose rows are counted. A table that only such a filter names may need `via`."""
    if not own(select, t.Case):
        return

    def outside_windows(counted: t.CountRows, node: t.Node) -> t.Node | None:
        if isinstance(node, t.Window):  # its own aggregate takes the rows of the frame, and stays
            function = substituted(node.function, partial(outside_windows, counted))
            return replace(substituted(node, partial(outside_windows, counted)), function=function)
        return filtered(counted, node)

    counts = [*own(select, t.CountRows), *map(t.CountRows, tables_in(select))]
    tried = {select}
    for counted in list(dict.fromkeys(counts))[:_TABLES_TRIED]:
        changed = substituted(select, partial(outside_windows, counted))
        if changed in tried:
            return
        tried.add(changed)
        if counted.table and counted in own(changed, t.CountRows):
            changed = replace(changed, via=tuple(via for via in changed.via if via != t.ViaTable(counted.table)))
        yield Proposal(changed, is_exact)
        named = tables_in(substituted(changed, lambda node: node.value if isinstance(node, t.Filtered) else None))
        if lost := [t.ViaTable(table) for table in tables_in(select) if table not in named]:
            yield Proposal(replace(changed, via=(*lost, *changed.via)), is_exact)


def percents(select: t.Select, _: Surroundings) -> Iterator[Proposal]:
    def percent(node: t.Node) -> t.Node | None:
        match as_percentage(node):
            case t.Filtered(value) as part, whole if value == whole:
                return t.Percent(part)
        return None

    if own(select, t.Filtered) and (changed := substituted(select, percent)) != select:
        yield Proposal(changed, same_groups)
