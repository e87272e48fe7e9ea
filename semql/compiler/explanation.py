"""Which joins a planned query has and why, and what the rules decided about its groups: as data, and in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Relation
from semql.compiler.ir.bound import Field, JoinStep, Source
from semql.compiler.ir.walking import as_syntax, blocks_in, joins_of, measures_in, walk
from semql.compiler.planner.rule1_joins import listed
from semql.compiler.planner.rule5_grain import repeats
from semql.compiler.routing.routes import tables_of
from semql.schema import ForeignKey, Table


class Decisions(NamedTuple):
    keys: tuple[ForeignKey, ...]  # that the block joins along, for any of its aggregates; paths are left out
    rows: tuple[Table, ...]  # grouped as rows, by rule 4
    subject: Table | None  # whose rows a filter on an aggregate tests one by one
    kept: tuple[Table, ...]  # that may have no partner, by rule 3


def decisions_in(relation: Relation) -> dict[t.Select, Decisions]:
    return {block.written: _decisions(block) for block in blocks_in([relation]) if block.written}


def _decisions(block: Block) -> Decisions:
    plan = block.plan
    made = [inner for inner in blocks_in([block]) if inner.written is None]
    keys = {step.key: None for part in (block, *made) for step in joins_of(part) if step.key}
    kept = sorted({source.table for source in plan.optional}, key=lambda table: table.full_name)
    rows = tuple(source.table for source in plan.grouped_rows)
    return Decisions(tuple(keys), rows, plan.subject.table if plan.subject else None, tuple(kept))


def keys_in(relation: Relation) -> list[ForeignKey]:
    steps = [step for block in blocks_in([relation]) for step in joins_of(block)]
    return list({line.key: None for step in steps for line in (step, *step.source.paths()) if line.key})


def explain(relation: Relation) -> list[str]:
    blocks = blocks_in([relation])
    described: set[object] = set()
    lines: list[str] = []
    for block in blocks:
        if block.written:
            described = set()  # a block that the compiler made repeats the joins of its own
        lines += _joins(block, described)
        if block.written or block.plan.optional:
            lines += _groups(block)
        if block.written:
            lines += _steps(block)
    return list(dict.fromkeys(lines))


def _joins(block: Block, described: set[object]) -> Iterator[str]:
    plan = block.plan
    for joins in [scan.joins for scan in plan.scans] or [plan.joins]:
        for step in joins if joins and joins[0].key else joins[1:]:
            if step.source.reads is None and ((step.key or step.source) not in described or step.source.alias):
                described.add(step.key or step.source)
                yield f"{_join(step)}: {_reason(block, step)}."
    for source in {step.source: None for step in joins_of(block)}:
        for path in source.paths():
            yield f"{_join(path)}: `->` follows this key, and keeps the rows that have no partner."
        for table in (source.table, *(path.source.table for path in source.paths())):
            if table.filter is not None:
                yield f"{table.full_name} is read through its standing filter, {table.filter}."


def _groups(block: Block) -> Iterator[str]:
    plan = block.plan
    if len(plan.trees) > 1:
        facts = listed(owner.table for measure in block.measures for owner in measure.owners)
        yield f"The aggregates of {facts} are each joined to the groups and the conditions by their own keys."
    if plan.optional:
        missing = " or ".join(sorted({_name(source) for source in plan.optional}))
        yield f"Rows with no {missing} are kept, because a count of zero can match."
    if plan.subject:
        yield f"The filter on an aggregate is tested for each row of {_name(plan.subject)}."
    for source in plan.grouped_rows:
        yield f"Each row of {_name(source)} is its own group, so rows with the same name stay apart."
    for measure in measures_in([*block.items, *plan.having, *(key.value for key in block.order)]):
        joins = next((s.joins for s in plan.scans if measure in s.arguments and len(plan.trees) > 1), plan.joins)
        if measure.unit is None and repeats(measure, joins, plan.where, plan.keys):
            tables = listed(owner.table for owner in measure.owners)
            yield f"`{measure.function}` sees each row of {tables} once, although the join can repeat it."


def _steps(block: Block) -> Iterator[str]:
    plan = block.plan
    for value in plan.lookups:
        keys = _in_words(value.keys) or "all rows"
        again = ", within each group" if value.regrouped and plan.keys else ""
        yield f"`{value.measure.function}` is computed apart for {'each ' if value.keys else ''}{keys}{again}."
    if plan.shown:
        yield "The conditions on the periods only choose which are shown, so earlier periods can be looked up."
    names = {node.source.table.name for node in walk(block.results()) if type(node) is b.Lookup}
    if "added" in names:
        yield "`running` counts each row or value in the first period in which it occurs."
    if "whole" in names or any(type(n) is b.Subquery and n.query.first.depth for n in walk(block.results())):
        yield "The whole of a share is computed apart, since it is not the sum of the groups."
    if block.cut and block.cut.within:
        yield f"The ranking starts afresh for each {_in_words(block.cut.within)}."


def _in_words(keys: tuple[b.Expr, ...]) -> str:
    return " and ".join(str(_as_text(key)) for key in keys)


def _name(source: Source) -> str:
    return source.alias or source.table.full_name


def _join(step: JoinStep) -> str:
    if step.key:
        return f"Join {step.key}"
    condition = " and ".join(str(_as_text(part)) for part in step.on or ())
    return f"Join {_name(step.source)}{' on ' if condition else ''}{condition}"


def _as_text(node: Any) -> Any:
    """A bound value as a syntax tree, to be shown and not to be parsed."""
    match node:
        case tuple():
            return tuple(map(_as_text, node))
        case Field():
            name = "row" if node.column is b.ROW else node.column.name
            return t.ColumnRef(node.source.alias or node.source.table.name, name)
        case b.JsonField():
            return t.Path(_as_text(node.value), "->".join(step.value for step in node.path))
        case Relation():
            return t.Output("subquery")
        case b.Measure() | b.PerValue() | b.Lookup() | b.Over():
            return t.Output("value")
    return as_syntax(node, _as_text) if isinstance(node, t.Node) else node


def _reason(block: Block, step: JoinStep) -> str:
    key = step.key
    stated = {join.source.table for join in block.joins}
    if key is None or any(join.source is step.source for join in block.joins):
        return f"`via` states this {step.kind} join"
    joined = {*block.core, *(table for tree in block.plan.trees for table in tables_of(tree))}
    if any(field.source.table is key.child and field.column.name in key.columns for field in block.via_keys):
        reason = "`via` names this key"
    elif block.attached and step.source.table not in joined:
        reason = "an aggregate's own filter needs it, and it removes no rows"
    elif unnamed := [table for table in (key.child, key.parent) if table not in block.core and table not in stated]:
        reason = f"the best route between the query's tables passes through {listed(unnamed)}"
    else:
        reason = "the query names both tables"
    return f"{reason} (the key is inferred, not declared)" if key.inferred else reason
