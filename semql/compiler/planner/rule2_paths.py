"""Rule 2: `key->column` follows a foreign key, and never drops or repeats a row.

before:  select orders.ship_address_id->city
after:   FROM orders LEFT JOIN address ON orders.ship_address_id = address.id
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan
from semql.compiler.ir.bound import Expr, JoinStep, Source
from semql.compiler.ir.kinds import fails_without
from semql.compiler.ir.walking import fields_in
from semql.compiler.planner.dependencies import is_unique
from semql.compiler.routing.routes import keys_of
from semql.errors import CompileError, did_you_mean
from semql.schema import Column, ForeignKey, Schema, Table


def path_key(schema: Schema, table: Table, column: Column, wanted: str) -> ForeignKey:
    """The key that `table.column->wanted` follows."""
    keys = keys_of(schema, table, column.name)
    if not keys:
        hint = did_you_mean(column.name, (name for key in schema.keys_from(table) for name in key.columns))
        raise CompileError(f"{table.name}.{column.name} is no foreign key, so `->` cannot follow it.{hint}")
    keys = [key for key in keys if key.parent.find(wanted)] or keys[:1]
    keys = [key for key in keys if len(key.columns) == 1] or keys
    if len(keys) > 1:
        raise CompileError(f"{table.name}.{column.name} belongs to several foreign keys. Use `via join ... on ...`.")
    return keys[0]


def fetched(key: ForeignKey, starts: Sequence[Expr], column: Column, conditions: Sequence[Expr] = ()) -> Expr:
    """A path as a subquery, where a left join could repeat rows or would come too late."""
    source = Source(key.parent)
    item = source.field(column)
    pairs = zip(key.references, starts, strict=True)
    where = [*(b.Compare("=", source.named(name), start) for name, start in pairs), *conditions]
    block = Block(
        [item], where=where, core={key.parent: source}, outer=dict.fromkeys(fields_in([*starts, *conditions]))
    )
    if not is_unique(key.parent, key.references):
        block.order, block.limit = [b.SortKey(item)], 1
    block.plan = Plan([JoinStep(source, "inner", [])], where)
    return b.Subquery(block)


def path_joins(source: Source, used: set[Source], where: Sequence[Expr]) -> Iterator[JoinStep]:
    """The joins that lead to the used sources. They are left joins, unless `where` drops what they do not match."""
    for step in source.followed.values():
        onward = [step.source, *(further.source for further in step.source.paths())]
        if not used.isdisjoint(onward):
            is_needed = any(fails_without(condition, onward) for condition in where)
            yield step._replace(kind="inner") if is_needed else step
            yield from path_joins(step.source, used, where)
