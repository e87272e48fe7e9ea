"""Merges a derived table into the block that reads it, wherever one block gives the same rows.

before:  SELECT c.name FROM (SELECT customer_id, COUNT(*) AS n FROM orders GROUP BY 1) AS t
         JOIN customer AS c ON c.id = t.customer_id WHERE t.n > 2
after:   SELECT c.name FROM orders JOIN customer AS c ON c.id = customer_id GROUP BY customer_id HAVING COUNT(*) > 2

Both blocks still mean what their SQL says: `plan.joins` is the FROM clause, and `per` the GROUP BY.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan, own_name
from semql.compiler.ir.bound import Expr, JoinStep, Source
from semql.compiler.ir.walking import fields_in, holds, measures_in, replaced, subqueries_in, walk, walk_rows
from semql.compiler.planner.dependencies import Dependencies

_LARGEST_ITEM = 60  # nodes; each use of a merged column repeats its item, and nesting would multiply that


def merge(outer: Block, source: Source, inner: Block) -> bool:
    """Puts `inner` in the place of the source that reads it, or returns False and changes nothing."""
    if not _can_move(outer, source, inner):
        return False
    is_ranked = inner.order or inner.limit is not None or inner.offset is not None
    if is_ranked and not _only_selects(outer):
        return False
    if inner.distinct and not _keeps_distinct(outer, source):
        return False
    columns: dict[Expr, Expr] = dict(zip(source.all_fields(), inner.items, strict=True))
    place = [step.source for step in outer.plan.joins].index(source)
    others = [step._replace(on=_replaced(step.on, columns)) for step in outer.plan.joins]
    conditions = [*(others.pop(place).on or ()), *_replaced(outer.where, columns)]
    if inner.is_grouped or _windows(inner):
        if not _merge_results(outer, inner, others, conditions):
            return False
    else:
        outer.where = [*inner.where, *conditions]
        outer.per = outer.per and _replaced(outer.per, columns)
        outer.plan = Plan([*others[:place], *inner.plan.joins, *others[place:]], outer.where)
        for measure in outer.measures:
            measure.value = measure.value and replaced(measure.value, columns)
    _keep_names(outer, source, inner, columns)
    outer.change_results(lambda value: replaced(value, columns))
    outer.distinct |= inner.distinct
    if is_ranked:
        outer.order, outer.limit, outer.offset = inner.order, inner.limit, inner.offset
    if inner.is_grouped:
        outer.measures = measures_in(outer.results())
    outer.has_steps = bool(_windows(outer))
    outer.definitions = inner.definitions | outer.definitions
    return True


def _can_move(outer: Block, source: Source, inner: Block) -> bool:
    if inner.outer or inner.qualify or not inner.plan.joins or any(subqueries_in(inner.items)):
        return False
    for item in inner.items:
        is_constant = not holds([item], b.Field, b.Measure, b.Over)
        if is_constant or any(islice(walk_rows([item]), _LARGEST_ITEM, None)):
            return False
    if any(step.kind not in ("inner", "left") for step in (*outer.plan.joins, *inner.plan.joins)):
        return False
    if any(step.source is source and step.kind != "inner" for step in outer.plan.joins):
        return False
    conditions = [condition for step in outer.plan.joins for condition in step.on or ()]
    subqueries = subqueries_in([*outer.results(), *outer.where, *(outer.per or ()), *conditions])
    return not any(field.source is source for query in subqueries for field in query.outer)


def _keeps_distinct(outer: Block, source: Source) -> bool:
    """Whether the outer block's rows are as different from each other as the inner block's."""
    if len(outer.plan.joins) > 1 or outer.is_grouped or outer.has_steps:
        return False
    is_sorted_by_items = all(key.value in outer.items for key in outer.order)
    return is_sorted_by_items and (set(outer.items) == set(source.all_fields()) or outer.distinct)


def _only_selects(block: Block) -> bool:
    has_ranking = block.order or block.limit is not None or block.offset is not None
    return len(block.plan.joins) == 1 and not (
        block.where or block.is_grouped or block.distinct or block.has_steps or has_ranking
    )


def _merge_results(outer: Block, inner: Block, others: list[JoinStep], conditions: list[Expr]) -> bool:
    """The outer block reads groups or windows. What it does before them must keep or drop them whole."""
    windows = _windows(inner)
    if outer.is_grouped or (windows and _windows(outer)) or any(step.kind != "inner" for step in others):
        return False
    is_one_group = inner.is_grouped and not inner.per
    if is_one_group and (others or not all(measures_in([item]) for item in inner.items) or not fields_in(outer.items)):
        return False
    rows = Dependencies(inner.plan.joins, inner.where)
    units = [list(window.partition) for window in windows]
    if inner.is_grouped:
        units.append(inner.per or [])

    def is_stable(value: Expr) -> bool:
        return not is_one_group and all(rows.determines(keys, [value]) for keys in units)

    where, having, qualify = [], [], []
    for condition in [*conditions, *(part for step in others for part in step.on or ())]:
        if holds([condition], b.Over):
            qualify.append(condition)
        elif measures_in([condition]) and not windows:
            having.append(condition)
        elif not measures_in([condition]) and is_stable(condition):
            where.append(condition)
        else:
            return False
    joined = [step._replace(on=[]) for step in others]
    given = [field for field in fields_in(where) if field.source in rows.sources]
    if not Dependencies(joined, where).fixes_row(given):
        return False
    outer.where, outer.per = [*inner.where, *where], inner.per
    outer.having, outer.qualify = [*inner.having, *having], [*qualify, *outer.qualify]
    outer.plan = Plan([*inner.plan.joins, *joined], outer.where)
    return True


def _keep_names(outer: Block, source: Source, inner: Block, columns: dict[Expr, Expr]) -> None:
    """A column that the inner block named keeps its name, and its stars stay stars."""
    named = {source.all_fields()[index] for index in inner.names}
    for index, item in enumerate(outer.items):
        if type(item) is b.Field and item in named and own_name(columns[item]) != item.column.name:
            outer.names.setdefault(index, item.column.name)
    for start in [start for start, starred in outer.stars.items() if starred is source]:
        del outer.stars[start]
        outer.stars.update({start + index: starred for index, starred in inner.stars.items()})


def _windows(block: Block) -> list[b.Over]:
    return [node for node in walk(block.results()) if type(node) is b.Over] if block.has_steps else []


def _replaced(expressions: Iterable[Expr] | None, columns: dict[Expr, Expr]) -> list[Expr]:
    return [replaced(expression, columns) for expression in expressions or ()]
