"""NOT IN over values that can be NULL, which is then true for no row.

before:  WHERE id NOT IN (SELECT customer_id FROM orders)
after:   WHERE id NOT IN (SELECT customer_id FROM orders WHERE customer_id IS NOT NULL)
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from semql import tree as t
from semql.checks.blocks import expressions_of, has_windows, rejects_nulls, replace_in
from semql.checks.findings import spelled
from semql.checks.inspection import Inspection
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Compound, Relation, padded_sources
from semql.compiler.ir.bound import NULL, Expr, Field, Measure
from semql.compiler.ir.kinds import outcomes
from semql.compiler.ir.walking import inputs, is_filled, measures_in, parts, replaced


def check_not_in(block: Block, inspection: Inspection) -> None:
    for test in list(_exclusions(expressions_of(block), is_negated=False)):
        if type(test) is b.InQuery:
            _check_subquery(test, inspection)
        elif type(test) is b.InList and NULL in test.options:
            options = tuple(option for option in test.options if option != NULL)
            if options:
                replace_in(block, test, replace(test, options=options))
            message = f"The list after {spelled(test.value)} NOT IN holds NULL, so the test is true for no row."
            inspection.report("null_in_not_in", message, is_mended=bool(options))


def _exclusions(expressions: Iterable[Expr], is_negated: bool) -> Iterator[b.InQuery | b.InList]:
    """Each NOT IN, however its NOT is placed."""
    for node in expressions:
        if isinstance(node, b.InQuery | b.InList) and node.negated != is_negated:
            yield node
        if type(node) is b.Not:
            yield from _exclusions([node.condition], not is_negated)
        elif type(node) is b.Junction:
            yield from _exclusions(node.parts, is_negated)
        elif type(node) is b.Case and _is_truth_value(node):
            yield from _exclusions([node.branches[0].condition], False)
        elif type(node) is not Field:
            yield from _exclusions(inputs(node) if type(node) is Measure else parts(node), False)


def _is_truth_value(case: b.Case) -> bool:
    """A condition that stands as a value is lifted to a CASE of it and of its negation."""
    return len(case.branches) == 2 and type(case.branches[1].condition) is b.Not and case.otherwise is None


def _check_subquery(test: b.InQuery, inspection: Inspection) -> None:
    culprits = _nullable_blocks(test.query, 0, inspection)
    if not culprits:
        return
    is_mended = all(block.limit is None and block.offset is None and not has_windows(block) for block in culprits)
    listed = culprits[0].items[0]
    for block in culprits if is_mended else ():
        guard = is_filled(block.items[0])
        if measures_in([guard]):
            block.having = [*block.having, guard]
        else:
            block.where = [*block.where, guard]
    message = (
        f"{spelled(listed)} can be NULL, and one NULL in the subquery makes {spelled(test.value)} NOT IN (...) "
        "true for no row. Leave the NULLs out, or write NOT EXISTS."
    )
    inspection.report("null_in_not_in", message, is_mended=is_mended)


def _nullable_blocks(query: Relation, place: int, inspection: Inspection) -> list[Block]:
    """The blocks from which a NULL can reach this column of the query's result."""
    if not isinstance(query, Compound):
        block = query.first
        return [block] if _can_be_null(block.items[place], block, inspection) else []
    left, right = (_nullable_blocks(side, place, inspection) for side in (query.left, query.right))
    if query.operator == "except" or (query.operator == "intersect" and right):
        return left
    return [] if query.operator == "intersect" else left + right


def _can_be_null(value: Expr, block: Block, inspection: Inspection) -> bool:
    inner_joins = [step for step in block.plan.joins if step.kind == "inner"]
    padded = padded_sources(block.plan.joins)
    tests = [*block.where, *block.having]
    tests += [part for step in inner_joins if step.source not in padded for part in step.on or ()]
    if any(rejects_nulls(changed) for test in tests if (changed := replaced(test, {value: NULL})) != test):
        return False

    def below(values: Iterable[Expr]) -> Iterator[bool]:
        return (_can_be_null(one, block, inspection) for one in values)

    match value:
        case Field():
            is_padded = value.source in padded and not any(rejects_nulls(test, [value.source]) for test in tests)
            return is_padded or _holds_null(value, inspection)
        case Measure():
            return value.function != "count" and bool(block.plan.keys) and any(below(inputs(value)))
        case b.Case():
            return NULL in outcomes(value)
        case b.Call("coalesce", arguments):
            return all(below(arguments))
        case b.Call("nullif", _):
            return True
        case b.Call() | b.Arithmetic() | b.Negate() | b.Cast() | b.JsonField():
            return any(below(parts(value)))
    return value == NULL


def _holds_null(field: Field, inspection: Inspection) -> bool:
    table = field.source.table
    if query := inspection.query_of(field.source):
        return bool(_nullable_blocks(query, inspection.place_of(field), inspection))
    if table.is_view:  # which declares nothing of its columns
        return bool(inspection.rows.has_cell(field, t.IsNull))
    return field.column.nullable and field.column.name not in table.primary_key
