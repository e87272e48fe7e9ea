"""Reading and mending a block that still means what its SQL says: `plan.joins` is FROM, and `plan.keys` GROUP BY."""

from __future__ import annotations

from collections.abc import Iterable

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan
from semql.compiler.ir.bound import Expr, Source
from semql.compiler.ir.kinds import fails_without
from semql.compiler.ir.walking import conjuncts, replaced, walk_rows
from semql.compiler.planner.dependencies import equated, is_unique


def sources_of(block: Block) -> list[Source]:
    return [step.source for step in block.plan.joins]


def conditions_of(block: Block) -> list[Expr]:
    """The parts of each ON, and of WHERE."""
    return [*(part for step in block.plan.joins for part in step.on or ()), *block.where]


def expressions_of(block: Block) -> list[Expr]:
    return [*block.results(), *conditions_of(block), *block.plan.keys]


def nodes_of(block: Block) -> tuple[Expr, ...]:
    """Every part of the block, outermost first, less those of its subqueries."""
    return tuple(walk_rows(expressions_of(block)))


def replace_in(block: Block, old: Expr, new: Expr) -> None:
    """Wherever it stands in the block. `new` may be several conditions, joined by `and`."""

    def change(value: Expr) -> Expr:
        return replaced(value, {old: new})

    def change_all(conditions: Iterable[Expr]) -> list[Expr]:
        return [part for condition in conditions for part in conjuncts(change(condition))]

    block.change_results(change)
    block.where = change_all(block.where)
    block.per = block.per and list(map(change, block.per))
    joins = [step._replace(on=change_all(step.on or ())) for step in block.plan.joins]
    block.plan = Plan(joins, block.where, keys=block.per or ())
    for measure in block.measures:
        measure.value = measure.value and change(measure.value)


def is_lookup(step: b.JoinStep) -> bool:
    """Whether the join finds at most one row of its table, by a key."""
    matched = [field.column.name for field, _ in equated(step.on or ()) if field.source is step.source]
    return is_unique(step.source.table, matched)


def has_windows(block: Block) -> bool:
    return block.has_steps and any(type(node) is b.Over for node in walk_rows(block.results()))


def rejects_nulls(condition: Expr, missing: Iterable[Source] = ()) -> bool:
    """Whether the condition fails for the NULLs that it spells out, or where the `missing` sources have no row."""
    absent = set(missing)
    match condition:
        case b.Junction(operator, parts):
            return (all if operator == "or" else any)(rejects_nulls(part, absent) for part in parts)
        case b.Not(b.Junction(operator, parts)):
            return (any if operator == "or" else all)(rejects_nulls(b.Not(part), absent) for part in parts)
        case b.Not(b.Compare("=", b.Case(), _)):  # IS NOT TRUE and IS DISTINCT FROM, which accept NULL
            return False
        case b.Not(b.Compare() | b.Between() | b.InList() as test):
            return rejects_nulls(test, absent)
        case b.Not(b.IsNull(value, negated)):
            return rejects_nulls(b.IsNull(value, not negated), absent)
        case b.Compare("=", b.Case((b.When(test, t.Number("1")),), t.Number("0")), t.Number("1")):  # IS TRUE
            return rejects_nulls(test, absent)
        case b.Between(value, low, high, False):
            return fails_without(b.Compare(">=", value, low), absent) or fails_without(b.IsNull(high, True), absent)
        case b.InQuery(value):
            return fails_without(b.IsNull(value, True), absent)
    return fails_without(condition, absent)
