"""Makes the scans of a plan into one derived table, which the select then groups as if it were a plain table.

before:  select orders.id, sum(payment.amount), sum(line.qty)
after:   SELECT id, SUM(amount), SUM(qty) FROM (
           SELECT orders.id, payment.amount, NULL AS qty FROM orders JOIN payment ...
           UNION ALL SELECT orders.id, NULL, line.qty FROM orders JOIN line ...) GROUP BY id
"""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from semql import tree as t
from semql.compiler.dialects.base import Dialect
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan, Scan, Select
from semql.compiler.ir.bound import NULL, Expr, Measure
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.origins import is_interval, is_money, origin
from semql.compiler.ir.walking import replaced
from semql.compiler.planner.rule4_grouping import columns_in
from semql.compiler.rewrites.grouping import EXTREMES, group_by
from semql.compiler.rewrites.nesting import from_only, reading
from semql.schema import NUMERIC


class Slot(NamedTuple):
    """A column of the stack. The scans with these numbers fill it, and the others leave it NULL."""

    scans: tuple[int, ...]
    value: Expr


def stack_scans(select: Select, plan: Plan, dialect: Dialect) -> None:
    every_scan = tuple(range(len(plan.scans)))
    shared = {value: Slot(every_scan, value) for value in [*plan.keys, *plan.dependent]}
    measured = {
        measure: Slot(tuple(number for number in every_scan if measure in plan.scans[number].arguments), value)
        for scan in plan.scans
        for measure, value in scan.arguments.items()
    }
    slots = list(dict.fromkeys([*shared.values(), *measured.values()]))
    arms = [_arm(number, slots, plan, select, dialect) for number in every_scan]
    source = reading("scans" if len(arms) > 1 else "once", arms, [slot.value for slot in slots])
    fields = dict(zip(slots, source.all_fields(), strict=True))

    replacements: dict[Expr, Expr] = {value: fields[slot] for value, slot in shared.items()}
    for measure, slot in measured.items():
        function = EXTREMES.get(measure.function, measure.function)
        replacements[measure] = replace(measure, function=function, value=fields[slot], condition=None, unit=None)
    replacements.update({value: replacements[Measure("min", value)] for value in plan.arbitrary})
    keys, dependent = [replacements[key] for key in plan.keys], [replacements[value] for value in plan.dependent]
    select.joins, select.where, select.keys = from_only(source), [], group_by(keys, dependent, (), dialect)
    select.change_results(lambda value: replaced(value, replacements))


def _arm(number: int, slots: list[Slot], plan: Plan, select: Select, dialect: Dialect) -> Select:
    scan = plan.scans[number]
    items: list[Expr] = []
    for slot in slots:
        if number in slot.scans:
            items.append(slot.value)
        elif number == 0 and slot.scans[0] > 1 and not dialect.infers_union_types:
            items.append(_typed_null(slot.value, plan.scans[slot.scans[0]], plan, select))
        else:
            items.append(NULL)
    arm = Select(items, [None] * len(items), scan.joins, scan.where, outer=select.outer)
    if scan.once is not None:
        fixed = [value for value in columns_in(scan.arguments.values()) if value not in select.outer]
        keys = list(dict.fromkeys([*scan.once, *plan.keys]))
        arm.keys = group_by(keys, list(dict.fromkeys([*plan.dependent, *fixed])), select.outer, dialect)
    return arm


def _typed_null(value: Expr, scan: Scan, plan: Plan, select: Select) -> Expr:
    """NULL of the value's type: a number's, or else that of a subquery with no rows."""
    stored = origin(value)
    if value_kind(value) in NUMERIC and not is_money(stored) and not is_interval(stored):
        return b.Cast(NULL, t.Word("integer"))
    block = Block([value], has_steps=bool(plan.lookups), outer=dict.fromkeys(select.outer))
    block.plan = Plan(scan.joins, [b.FALSE], lookups=plan.lookups)
    return b.Subquery(block)
