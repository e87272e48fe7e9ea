"""What the masks need to know of a definition, or of any finished value, without compiling it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, cast

from semql import tree as t
from semql.compiler import kind_of_value
from semql.schema import Kind, Schema, Table


class Traits(NamedTuple):
    """Those of a value or condition with its definitions written out, and its subqueries left aside."""

    is_condition: bool
    kind: Kind
    tables: tuple[Table, ...]
    has_aggregate: bool  # other than under `per`, which makes it a plain value
    is_after_grouping: bool  # it holds a share, a series or a window
    along: tuple[t.Value, ...]  # the keys of its series, which must be selected
    per_depth: int

    @property
    def is_plain(self) -> bool:
        return not self.has_aggregate and not self.is_after_grouping


def traits_of(node: t.Value | t.Condition, schema: Schema) -> Traits:
    meaning = _written_out(node, schema)
    nodes = list(meaning.walk(subqueries=False))
    is_condition = isinstance(meaning, t.Condition)
    return Traits(
        is_condition=is_condition,
        kind="boolean" if is_condition else kind_of_value(cast(t.Value, meaning), schema),
        tables=tuple(table for part in nodes if (table := table_named(part, schema))),
        has_aggregate=_has_aggregate(meaning),
        is_after_grouping=any(isinstance(part, t.Share | t.Series | t.Window) for part in nodes),
        along=tuple(key for part in nodes if isinstance(part, t.Series) for key in part.along),
        per_depth=_per_depth(meaning),
    )


def table_named(node: t.Node, schema: Schema) -> Table | None:
    if isinstance(node, t.ColumnRef):
        return schema.table(node.table, node.namespace)
    return schema.table(node.name, node.namespace) if isinstance(node, t.TableRef) else None


def _written_out(node: t.Node, schema: Schema) -> t.Node:
    def replaced(part: t.Node) -> t.Node:
        meaning = schema.definition(part.name) if isinstance(part, t.Output) else None
        return _written_out(meaning, schema) if meaning else part

    return node.rewrite(replaced)


def _own_children(node: t.Node) -> Iterator[t.Node]:
    return (child for child in node.children() if not isinstance(child, t.Query))


def _has_aggregate(node: t.Node) -> bool:
    if isinstance(node, t.Per):
        return False
    return isinstance(node, t.Aggregate | t.CountRows) or any(map(_has_aggregate, _own_children(node)))


def _per_depth(node: t.Node) -> int:
    below = max(map(_per_depth, _own_children(node)), default=0)
    return below + 1 if isinstance(node, t.Per) else below
