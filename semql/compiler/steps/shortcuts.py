"""Two ways to read `per` values with less work. Neither changes a result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan, Route
from semql.compiler.ir.bound import Expr, Field, JoinStep, Measure, PerValue, Source
from semql.compiler.ir.kinds import is_never_null
from semql.compiler.ir.walking import each_measure, holds, inputs, measures_in, only_if, replaced, roots_of
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.routing.routes import tables_of
from semql.compiler.steps.siblings import Family, deep_fields, source_of


def without_parent(inner: Block, keys: Sequence[Expr], family: Family) -> Block:
    """A planned block that joins a parent only to group by its key can group by the child's column.

    before:  SELECT customer.id, COUNT(*) FROM customer JOIN orders ON ... GROUP BY customer.id
    after:   SELECT customer_id, COUNT(*) FROM orders GROUP BY customer_id
    """
    measures = measures_in(inner.items[len(keys) :])
    plan, outer_plan = inner.plan, family.block.plan
    if len(plan.trees) != 1 or inner.via_tables or inner.joins or holds(keys, PerValue):
        return inner
    (tree,) = plan.trees
    used = {field.source.root for field in deep_fields([*inner.where, *measures])}.union(*(m.owners for m in measures))
    for key in tree:
        parent = inner.core.get(key.parent)
        if parent is None or parent in used or key.when or sum(key.parent in (k.child, k.parent) for k in tree) > 1:
            continue
        child = family.written.core.setdefault(key.child, Source(key.child))
        pairs = {parent.named(name): child.named(own) for name, own in zip(key.references, key.columns, strict=True)}
        is_alike = all(one.column.kind == other.column.kind for one, other in pairs.items())
        is_filled = all(is_never_null(field, outer_plan.joins) for field in pairs) and parent not in outer_plan.optional
        if is_alike and is_filled and {value for value in keys if parent in roots_of([value])} == pairs.keys():
            own_keys = [pairs.get(value, value) if type(value) is Field else value for value in keys]
            if len(set(own_keys)) == len(own_keys):
                rest = tuple(other for other in tree if other is not key)
                route = Route(rest, tables_of(tree), ())
                return family.planned(family.sibling(own_keys, measures, inner.where), route)
    return inner


def read_groups_directly(values: Sequence[PerValue], where: Sequence[Expr], family: Family) -> bool:
    """A block that only aggregates `per` values and their keys needs no rows of its own. Says whether it was changed.

    before:  SELECT AVG(total) FROM (SELECT MAX(total) FROM line LEFT JOIN (<totals>) ON ... GROUP BY line.order_id)
    after:   SELECT AVG(total) FROM (<totals>)
    """
    block, plan = family.block, family.block.plan
    keys = _common_keys(values, block)
    if not keys or any(not _sees_keys_once(measure, values[0].keys, plan) for measure in block.measures):
        return False
    inner = family.planned(family.sibling(keys, [value.measure for value in values], where))
    has_same_rows = len(inner.plan.trees) == 1 and _tables(inner.plan) == _tables(plan)
    tests = [part for part in plan.where if holds([part], PerValue)]
    if not has_same_rows and (plan.keys or tests or not all(map(_skips_missing_keys, block.measures))):
        return False

    source = source_of("per_key", inner)
    columns: dict[Expr, Expr] = dict(zip([*keys, *values], source.all_fields(), strict=True))

    def moved_measure(measure: Measure) -> Expr:
        conditions = [replaced(measure.condition, columns)] if measure.condition else []
        value = only_if(conditions, replaced(measure.value or b.ONE, columns))
        return replace(measure, value=value, owners=(), condition=None, unit=None)

    def moved(value: Expr) -> Expr:
        return each_measure(replaced(value, columns), moved_measure)

    if any(
        f.source is not source and f not in block.outer for f in deep_fields([*map(moved, block.results() + tests)])
    ):
        return False
    block.change_results(moved)
    block.measures = measures_in(block.results())
    block.plan = Plan(
        [JoinStep(source, "inner", [])],
        [*map(moved, tests)],
        block.having,
        [*map(moved, plan.keys)],
        [*map(moved, plan.dependent)],
        grouped_rows=plan.grouped_rows,
        lookups={value: columns[value] for value in values},
    )
    return True


def _common_keys(values: Sequence[PerValue], block: Block) -> list[Expr]:
    """The keys of one block that could give all the values and the groups, if there is one."""
    plan = block.plan
    if not block.measures or len(plan.trees) != 1 or block.joins or plan.optional or plan.subject or plan.arbitrary:
        return []
    if plan.shown or holds(block.results(), b.Share, b.Series):
        return []
    own = values[0].keys
    if any((value.keys, value.measure.owners) != (own, values[0].measure.owners) for value in values):
        return []
    grouping = [value for value in (*plan.keys, *plan.dependent) if value not in values]
    is_regrouped = all(value.regrouped for value in values)
    if holds(grouping, PerValue) or not (is_regrouped or Dependencies(plan.joins, ()).determines(own, grouping)):
        return []
    return list(dict.fromkeys([*own, *grouping])) if own else []


def _sees_keys_once(measure: Measure, keys: tuple[Expr, ...], plan: Plan) -> bool:
    is_joined = set(roots_of(keys)) <= {*measure.owners, *roots_of(plan.keys)}
    is_once = measure.unit == keys or (measure.unit is None and not measure.counts_repeats)
    return is_joined and is_once and not measure.is_arbitrary


def _skips_missing_keys(measure: Measure) -> bool:
    """Whether the measure is the same without the keys for which the value's aggregate has no rows."""
    value = measure.value
    return inputs(measure) == [value] and type(value) is PerValue and value.measure.function != "count"


def _tables(plan: Plan) -> set[object]:
    return {step.source.table for step in plan.joins if step.kind == "inner"} | {*plan.trees[0]}
