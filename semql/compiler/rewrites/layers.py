"""Puts a select around another wherever SQL cannot do two things in one.

before:  SELECT name GROUP BY id HAVING SUM(qty) > 5, keeping the best of each category
after:   SELECT name FROM (SELECT name, ROW_NUMBER() OVER (...) AS place ... HAVING SUM(qty) > 5) WHERE place <= 1

A window cannot be tested where it is computed, cannot hold another, and is computed after its select's filters.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Cut, Select
from semql.compiler.ir.bound import Expr, Measure, Over, SortKey, Stage
from semql.compiler.ir.walking import holds, parts, replaced, walk
from semql.compiler.rewrites.nesting import from_only, reading, varies


def in_layers(select: Select, block: Block) -> Select:
    """The outermost select. The given one becomes the innermost."""
    filters = {Stage.PREVIOUS: list(block.plan.shown), Stage.TOTALS: select.having, Stage.OVER: list(block.qualify)}
    select.having = []
    within = list(block.cut.within if block.cut else ())
    waiting = [*filters.values(), within]
    if any(_needs_groups(node) for node in walk(_pending(select, waiting))):
        select = _nested(select, "grouped", lambda value: not holds([value], Over, b.Lookup), waiting)
    for stage, tests in filters.items():
        if tests or stage is Stage.OVER:
            select = _with_windows_up_to(stage, select, waiting, is_tested=bool(tests))
            if select.keys is None:
                select.where = [*select.where, *tests]
            else:
                select.having = [*select.having, *tests]
            tests.clear()
    return _cut(select, block.cut, within) if block.cut else select


def _needs_groups(node: Expr) -> bool:
    """Whether the node reads finished groups, which is clearer, or only possible, from a select around them."""
    return type(node) is b.Lookup or (type(node) is Over and node.stage < Stage.OVER)


def _with_windows_up_to(stage: Stage, select: Select, waiting: list[list[Expr]], is_tested: bool) -> Select:
    """Nests until no such window holds another, or, before a filter, until all have been computed."""

    def is_ready(value: Expr) -> bool:
        return all(window.stage <= stage and not holds(parts(window), Over) for window in _windows([value]))

    while True:
        due = [window for window in _windows(_pending(select, waiting)) if window.stage <= stage]
        if not due or (not is_tested and all(map(is_ready, due))):
            return select
        select = _nested(select, "windowed", is_ready, waiting)


def _cut(select: Select, cut: Cut, within: list[Expr]) -> Select:
    if select.distinct:
        select = distinct_as_groups(select, within)
    if holds([key.value for key in select.order], Over):
        select = _nested(select, "windowed", lambda _: True, [within])
    function = "rank" if cut.with_ties else "row_number"
    place = Over(function, (), tuple(within), tuple(select.order), stage=Stage.RANKING)
    tests: list[Expr] = [b.Compare("<=", place, t.Number(f"{cut.places:d}"))]
    select.order = [*map(SortKey, within), *([SortKey(place)] if within else select.order)]
    select = _nested(select, "ranked", lambda _: True, [tests])
    select.where = tests
    return select


def distinct_as_groups(select: Select, within: list[Expr] | None = None) -> Select:
    """Distinct rows, sorted by a value that is not selected: strict SQL must group them, and sort by an extreme."""
    within = [] if within is None else within
    if select.keys is not None or holds(select.results(), Over):
        select = _nested(select, "grouped", lambda _: True, [within])
    keys = list(dict.fromkeys([*select.items, *within]))
    select.distinct = False
    select.keys = [key for key in keys if varies(key, select.outer)] or [b.Compare("=", b.ONE, b.ONE)]
    select.order = [
        key if key.value in keys else SortKey(_extreme(key), key.descending, key.nulls_largest) for key in select.order
    ]
    return select


def having_as_where(select: Select) -> None:
    """Tests the one group of all rows from a select around it, for an engine whose HAVING needs a GROUP BY."""
    tests, select.having = select.having, []
    outer = _nested(copy(select), "grouped", lambda value: not holds([value], Over), [tests])
    select.items, select.order, select.joins = outer.items, outer.order, outer.joins
    select.where, select.keys, select.stars = tests, None, {}


def _extreme(key: SortKey) -> Measure:
    return Measure("max" if key.descending else "min", key.value)


def _nested(inner: Select, name: str, is_ready: Callable[[Expr], bool], waiting: Sequence[list[Expr]]) -> Select:
    """A select around `inner`, which from now on computes only the largest values that are ready.

    The `waiting` lists are changed to name the columns of the new source.
    """
    computed: dict[Expr, None] = {}

    def collect(expressions: Iterable[Expr]) -> None:
        for expression in expressions:
            if isinstance(expression, b.Condition | b.Row) or not is_ready(expression):
                collect(parts(expression))
            elif varies(expression, inner.outer):
                computed[expression] = None

    collect(_pending(inner, waiting))
    outer = Select(inner.items, inner.names, [], [], None, [], inner.order, inner.limit, inner.offset, inner.distinct)
    outer.outer = inner.outer
    names = dict(zip(inner.items, inner.names, strict=True))
    inner.items = list(computed) or [b.ONE]
    inner.names = [names.get(item) for item in inner.items]
    inner.order, inner.limit, inner.offset, inner.distinct, inner.stars = [], None, None, False, {}
    source = reading(name, [inner], inner.items)
    columns: dict[Expr, Expr] = dict(zip(computed, source.all_fields(), strict=False))
    outer.joins = from_only(source)
    outer.change_results(lambda value: replaced(value, columns))
    for expressions in waiting:
        expressions[:] = [replaced(expression, columns) for expression in expressions]
    return outer


def _pending(select: Select, waiting: Iterable[list[Expr]]) -> list[Expr]:
    sorted_by = [key.value for key in select.order]
    return [*select.items, *sorted_by, *(expression for expressions in waiting for expression in expressions)]


def _windows(expressions: Iterable[Expr]) -> list[Over]:
    return [node for node in walk(expressions) if type(node) is Over]
