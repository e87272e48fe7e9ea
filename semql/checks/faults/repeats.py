"""An aggregate over rows that a join repeats.

before:  SELECT SUM(o.total) FROM orders o JOIN order_line l ON l.order_id = o.id
after:   SELECT SUM(total) FROM (SELECT orders.total FROM orders JOIN order_line ON ... GROUP BY orders.id) AS once
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from semql import tree as t
from semql.checks.blocks import has_windows, is_lookup, sources_of
from semql.checks.findings import name_of, spelled
from semql.checks.inspection import Inspection
from semql.checks.multiplicity import Multiplicity, fixed_fields
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import NULL, ZERO, Expr, Field, Measure, Source
from semql.compiler.ir.kinds import outcomes
from semql.compiler.ir.walking import conjuncts, parts, roots_of, walk
from semql.compiler.planner.dependencies import equated

_SENSITIVE_WINDOWS = ("sum", "avg", "count", "percentile", "stddev")
_TESTS_FOR_ANY = {("=", "0"), ("!=", "0"), (">", "0"), (">=", "1"), ("<", "1")}


def check_repeats(block: Block, inspection: Inspection) -> None:
    """The block is settled, so an aggregate is mended by giving it its own tables, each of whose rows it sees once."""
    sources = sources_of(block)
    if len(sources) < 2 and not any(map(inspection.query_of, sources)):
        return
    for measure in block.measures:
        if measure.counts_repeats and not _only_tests_for_any(measure, block):
            _check(measure, measure, block.plan.keys, block, inspection)
    if not block.is_grouped and not block.distinct and block.has_steps:
        for node in walk(block.results()):
            if type(node) is b.Over and node.function in _SENSITIVE_WINDOWS and node.arguments and not node.distinct:
                _check(node, Measure(node.function, node.arguments[0]), node.partition, block, inspection)


def _check(written: Expr, measure: Measure, keys: Sequence[Expr], block: Block, inspection: Inspection) -> None:
    joined = Multiplicity(block, inspection, _own_conditions(measure.value))
    amounts = [field for field in _amounts(measure.value) if field.source in joined.sources]
    owners = roots_of(amounts)
    if not owners or (measure.function == "count" and _counts_joined_rows(amounts, keys, joined)):
        if measure.function in ("count", "sum"):
            _check_combinations(written, keys, joined)
        return
    given: list[Expr | Source] = [*owners, *keys]
    if measure.function == "avg":  # rows that hang from the group repeat all of its rows alike
        given += _hanging_from(keys, owners, joined)
    repeating = joined.repeating(given)
    if repeating is None:
        _check_inside(written, amounts, keys, joined)
        return
    named = [source for source in roots_of(filter(None, [measure.value])) if source in joined.sources]
    lacks_condition = not joined.is_joined_to(repeating, joined.fixed_by(joined.sources))  # that is the real fault
    is_mended = written is measure and not lacks_condition and joined.fixed_by(given).issuperset(named)
    if is_mended:
        measure.owners = tuple(named)
        block.per = list(keys)
    inspection.report("repeated_rows", _message(written, owners, repeating), is_mended=is_mended)


def _message(written: Expr, owners: list[Source], repeating: Source) -> str:
    return (
        f"{spelled(written)} takes in a row of {' and '.join(map(name_of, owners))} several times, "
        f"because the join repeats it for each matching row of {name_of(repeating)}."
    )


def _amounts(value: Expr | None) -> list[Field]:
    """The columns that are added up. Those that a CASE only tests just choose among the rows."""
    if value is None or type(value) is Field:
        return [value] if value else []
    below = outcomes(value) if type(value) is b.Case else parts(value)
    return [field for part in below for field in _amounts(part)]


def _own_conditions(value: Expr | None) -> list[Expr]:
    if type(value) is b.Case and len(value.branches) == 1 and value.otherwise in (None, NULL, ZERO):
        return conjuncts(value.branches[0].condition)
    return []


def _only_tests_for_any(measure: Measure, block: Block) -> bool:
    """`HAVING COUNT(x) > 0` holds however often a row is counted."""
    tests = [
        node
        for node in walk(block.results())
        if type(node) is b.Compare and node.left is measure and type(node.right) is t.Number
        if (node.operator, node.right.text) in _TESTS_FOR_ANY
    ]
    return measure.function == "count" and len(tests) == sum(node is measure for node in walk(block.results()))


def _counts_joined_rows(counted: list[Field], keys: Sequence[Expr], joined: Multiplicity) -> bool:
    """`COUNT(c.id)` is an idiom for `COUNT(*)` where c is the group, or is looked up by a left join."""
    if not joined.undetermined(counted, joined.fixed_by(keys)):
        return True
    step = next(step for step in joined.block.plan.joins if step.source is counted[0].source)
    return step.kind == "left" and is_lookup(step)


def _hanging_from(keys: Sequence[Expr], owners: list[Source], joined: Multiplicity) -> list[Source]:
    """The sources that are joined to what the group fixes, and to no more of the owners' rows than that."""
    group, owned = joined.fixed_by(keys), joined.fixed_by([*keys, *owners])
    if group.issuperset(owners):
        return joined.sources
    return [
        source
        for source in joined.sources
        if joined.is_joined_to(source, group) and fixed_fields(source, group) == fixed_fields(source, owned)
    ]


def _check_combinations(written: Expr, keys: Sequence[Expr], joined: Multiplicity) -> None:
    """A count of joined rows is of no table's rows where two tables hang from one parent."""
    sources = joined.sources
    is_about_pairs = len({source.table for source in sources}) < len(sources)
    if len(sources) < 2 or is_about_pairs or any(map(joined.has_other_ties, sources)):
        return
    repeating: dict[Source, None] = {}
    for source in sources:
        other = joined.repeating([source, *keys])
        if other is None or not _hangs_by_key(other, joined):
            return
        repeating[other] = None
    names = " and ".join(map(name_of, repeating))
    message = f"{spelled(written)} counts every combination of the rows of {names}, which the join multiplies."
    joined.inspection.report("repeated_rows", message)


def _hangs_by_key(source: Source, joined: Multiplicity) -> bool:
    matched = {
        field.column.name
        for field, other in equated(joined.conditions)
        if field.source is source and type(other) is Field
    }
    return any(matched.issuperset(key.columns) for key in joined.inspection.schema.keys_from(source.table))


def _check_inside(written: Expr, amounts: list[Field], keys: Iterable[Expr], joined: Multiplicity) -> None:
    """The join may lie in a derived table that could not be merged, such as a CTE that is read twice."""
    inspection, source = joined.inspection, amounts[0].source
    query = inspection.query_of(source)
    if not isinstance(query, Block) or any(field.source is not source for field in amounts):
        return
    if query.is_grouped or query.distinct or query.limit is not None or has_windows(query):
        return
    inner = Multiplicity(query, inspection)
    inner_amounts = [field for amount in amounts for field in _amounts(query.items[inspection.place_of(amount)])]
    inner_keys = [query.items[inspection.place_of(field)] for field in fixed_fields(source, joined.fixed_by(keys))]
    owners = [owner for owner in roots_of(inner_amounts) if owner in inner.sources]
    if not owners:
        return
    if getattr(written, "function", "") != "sum" and inner.fixed_by(inner_keys).issuperset(owners):
        return
    if repeating := inner.repeating([*owners, *inner_keys]):
        inspection.report("repeated_rows", _message(written, owners, repeating))
    else:
        _check_inside(written, inner_amounts, inner_keys, inner)
