"""Writes the scans of a plan as one derived table, which the block then groups as if it were a plain table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from semql.compiler.ir.bound import Block, Expr, Field, Link, Measure, Source, fields_in, unused
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.plan import Plan, Scan
from semql.compiler.planner.derived import own_name
from semql.compiler.writer.expressions import Values
from semql.compiler.writer.tables import from_clause, name_sources
from semql.schema import NUMERIC, Column, Table

if TYPE_CHECKING:
    from semql.compiler.writer import Writer


def group_by(values: Values, keys: Sequence[Expr], carried: Sequence[Field], block: Block) -> str:
    """Constants split no group, and SQL would read a number as the place of a selected item."""
    varying = [key for key in keys if any(field not in block.outer for field in fields_in([key]))]
    if values.dialect.strict:
        varying += [field for field in carried if field not in varying]
    return f"GROUP BY {values.listed(varying) or '1 = 1'}"


def stacked(writer: Writer, block: Block, parent: Values | None) -> tuple[Plan, dict[Expr, Expr]]:
    """A plan that reads the stack, and what stands in that plan for the block's keys, fields and measures."""
    writer.check_derived(block)
    plan = block.plan
    shared = list(dict.fromkeys([*plan.keys, *plan.carried]))
    slots = list(dict.fromkeys((number, v) for number, scan in enumerate(plan.scans) for v in scan.values.values()))
    taken: set[str] = set()
    columns = [
        Column(unused(own_name(value) or "value", taken), value_kind(value))
        for value in [*shared, *(value for _, value in slots)]
    ]
    source = Source(Table("scans" if len(plan.scans) > 1 else "once", tuple(columns), is_view=True))
    fields = dict(zip([*shared, *slots], map(source.field, columns), strict=True))

    substitutes: dict[Expr, Expr] = {value: fields[value] for value in shared}
    for number, scan in enumerate(plan.scans):
        for measure, value in scan.values.items():
            function = "min" if measure.function == "any" else measure.function
            substitutes[measure] = replace(measure, function=function, value=fields[number, value])
    substitutes.update({field: substitutes[Measure("min", field)] for field in plan.loose})

    arms = [_scan(Values(writer, parent), block, number, shared, slots, columns) for number in range(len(plan.scans))]
    writer.inline[source.table] = writer.nested(writer.lines(["", "UNION ALL", ""]).join(arms))
    keys, carried = [fields[key] for key in plan.keys], [fields[field] for field in plan.carried]
    return Plan([Link(source, "inner", [])], [], plan.having, keys, carried), substitutes


def _scan(
    values: Values, block: Block, number: int, shared: list[Expr], slots: list[tuple[int, Expr]], columns: list[Column]
) -> str:
    """One arm of the stack. It fills the columns of its own measures, and leaves the others NULL."""
    scan = block.plan.scans[number]
    name_sources(values, scan.links, block.outer)
    cells = [(number, value) for value in shared] + slots
    items = []
    for (owner, value), column in zip(cells, columns, strict=True):
        text = values.write(value) if owner == number else "NULL"
        if number == 0 and owner > 1 and not values.dialect.infers_union_types:
            text = _typed_null(Values(values.writer, values.parent), block, block.plan.scans[owner], value)
        is_named = number > 0 or (owner == 0 and type(value) is Field and value.column.name == column.name)
        items.append(text if is_named else f"{text} AS {values.dialect.name(column.name)}")
    lines = [f"WHERE {values.all_of(scan.where)}"] if scan.where else []
    if scan.once:
        keys = list(dict.fromkeys([*scan.once, *block.plan.keys]))
        fixed = [field for field in fields_in(scan.values.values()) if field not in block.outer]
        lines.append(group_by(values, keys, list(dict.fromkeys([*block.plan.carried, *fixed])), block))
    return values.writer.lines([f"SELECT {', '.join(items)}", *from_clause(values, scan.links, scan.where), *lines])


def _typed_null(values: Values, block: Block, scan: Scan, value: Expr) -> str:
    if value_kind(value) in NUMERIC:
        return "CAST(NULL AS INTEGER)"
    name_sources(values, scan.links, block.outer)
    return f"(SELECT {values.write(value)} {' '.join(from_clause(values, scan.links, []))} WHERE FALSE)"
