"""Says in words which joins a query has and why, and what the rules decided about its groups."""

from __future__ import annotations

from collections.abc import Iterator

from semql import tree as t
from semql.compiler.ir.bound import Block, Compound, Expr, Field, Link, Relation, Source, measures_in
from semql.compiler.planner.grain import repeats
from semql.compiler.planner.joins import listed


def explain(relation: Relation) -> list[str]:
    return list(dict.fromkeys(line for block in _blocks(relation, set()) for line in _lines(block)))


def _blocks(relation: Relation, seen: set[Relation]) -> Iterator[Block]:
    if relation in seen:
        return
    seen.add(relation)
    inner = list(relation.definitions.values())
    if isinstance(relation, Compound):
        inner += [relation.left, relation.right]
    else:
        block = relation.first
        yield block
        ons = [condition for link in block.joins for condition in link.on or ()]
        values = [
            *block.results(),
            *block.plan.where,
            *block.where,
            *ons,
            *(m.value for m in block.measures if m.value is not None),
        ]
        inner += [node for value in values for node in value.walk() if isinstance(node, Relation)]
    for other in inner:
        yield from _blocks(other, seen)


def _lines(block: Block) -> Iterator[str]:
    plan = block.plan
    joins = [scan.links for scan in plan.scans] or [plan.links]
    described: set[object] = set()
    for link in (link for links in joins for link in links[1:]):
        if (link.key or link.source) not in described or link.source.alias:
            described.add(link.key or link.source)
            yield f"{_join(link)}: {_reason(block, link)}."
    for source in {link.source: None for links in joins for link in links}:
        for path in source.paths():
            yield f"{_join(path)}: `->` follows this key, and keeps the rows that have no partner."
    if plan.kept:
        yield f"Rows with no {' or '.join(sorted(map(_name, plan.kept)))} are kept, because a count of zero can match."
    if plan.subject:
        yield f"The filter on an aggregate is tested for each row of {_name(plan.subject)}."
    for source in plan.rows:
        yield f"Each row of {_name(source)} is its own group, so rows with the same name stay apart."
    for measure in measures_in([*block.items, *plan.having, *(key.value for key in block.order)]):
        if repeats(measure, plan.links, plan.where, plan.keys):
            tables = listed(owner.table for owner in measure.owners)
            yield f"`{measure.function}` sees each row of {tables} once, although the join can repeat it."


def _name(source: Source) -> str:
    return source.alias or source.table.full_name


def _join(link: Link) -> str:
    if link.key:
        return f"Join {link.key}"
    condition = " and ".join(str(part.rewrite(_as_text)) for part in link.on or ())
    return f"Join {_name(link.source)}{' on ' if condition else ''}{condition}"


def _as_text(node: Expr) -> Expr:
    if type(node) is Field:
        return t.ColumnRef(node.source.alias or node.source.table.name, node.column.name)
    return t.Output("subquery") if isinstance(node, Relation) else node


def _reason(block: Block, link: Link) -> str:
    key = link.key
    stated = {join.source.table for join in block.joins}
    if key is None or any(join.source is link.source for join in block.joins):
        return f"`via` states this {link.kind} join"
    if any(field.source.table is key.child and field.column.name in key.columns for field in block.via_keys):
        reason = "`via` names this key"
    elif unnamed := [table for table in (key.child, key.parent) if table not in block.core and table not in stated]:
        reason = f"the best route between the query's tables passes through {listed(unnamed)}"
    else:
        reason = "the query names both tables"
    return f"{reason} (the key is inferred, not declared)" if key.inferred else reason
