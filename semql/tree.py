"""The SemQL syntax tree. Nodes are immutable and hashable, and `str(node)` parses back to an equal node."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, dataclass_transform

T = TypeVar("T")
N = TypeVar("N", bound="Node")


class Node:
    __slots__ = ()
    __match_args__: tuple[str, ...] = ()

    def __str__(self) -> str:
        from semql.printer import show

        return show(self)

    def children(self) -> Iterator[Node]:
        for field in self.__match_args__:
            value = getattr(self, field)
            if isinstance(value, Node):
                yield value
            elif isinstance(value, tuple):
                yield from value

    def walk(self, subqueries: bool = True) -> Iterator[Node]:
        """This node and all below it, in the order of the text."""
        stack = [self]
        while stack:
            current = stack.pop()
            yield current
            below = [c for c in current.children() if subqueries or not isinstance(c, Select | SetOperation | With)]
            stack.extend(reversed(below))

    def rewrite(self: N, change: Callable[[Any], Any]) -> N:
        """A copy in which `change` has replaced every node, children first."""
        fields = []
        for field in self.__match_args__:
            value = getattr(self, field)
            if isinstance(value, Node):
                value = value.rewrite(change)
            elif isinstance(value, tuple):
                value = tuple(child.rewrite(change) for child in value)
            fields.append(value)
        changed: N = change(type(self)(*fields))
        return changed


@dataclass_transform(frozen_default=True)
def _node(cls: type[T]) -> type[T]:
    return dataclass(frozen=True, slots=True)(cls)


# Names


@_node
class TableRef(Node):
    name: str
    namespace: str | None = None


@_node
class ColumnRef(Node):
    """`table.name`. `outer` counts the subqueries that the reference leaves."""

    table: str
    name: str
    namespace: str | None = None
    outer: int = 0


@_node
class Path(Node):
    """`key->name`: a column of the row that a foreign key points to, or a field of a JSON column."""

    key: ColumnRef | Path
    name: str


@_node
class Output(Node):
    """A bare name: the selected item that was named so with `as`, or else one of the schema's definitions."""

    name: str


@_node
class Star(Node):
    table: TableRef


@_node
class Named(Node):
    value: Value
    name: str


# Values


@_node
class Number(Node):
    """An unsigned number, as it was written."""

    text: str


@_node
class String(Node):
    value: str


@_node
class Constant(Node):
    name: Literal["null", "true", "false"]


@_node
class Word(Node):
    """A keyword argument: a unit of time, or the type of a cast."""

    name: str


@_node
class Negate(Node):
    value: Value


@_node
class Arithmetic(Node):
    operator: Literal["+", "-", "*", "/", "%", "||"]
    left: Value
    right: Value


@_node
class Call(Node):
    name: str
    arguments: tuple[Value | Word, ...]


@_node
class Cast(Node):
    value: Value
    type: Word


@_node
class When(Node):
    condition: Condition
    value: Value


@_node
class Case(Node):
    branches: tuple[When, ...]
    otherwise: Value | None = None


@_node
class CountRows(Node):
    """`count(table.*)` counts each row of the table once. Without a table, `count(*)` counts the joined rows."""

    table: TableRef | None = None


@_node
class Aggregate(Node):
    function: Literal["count", "sum", "avg", "min", "max", "any", "group_concat", "median", "percentile", "stddev"]
    value: Value
    quantifier: Literal["distinct", "all"] | None = None
    separator: String | None = None
    fraction: Number | None = None  # of a percentile


@_node
class Filtered(Node):
    """`sum(x filter C)`, or `(A filter C)`: each aggregate in the value sees only its rows that pass."""

    value: Value
    condition: Condition


@_node
class Per(Node):
    """`sum(x per K)`, or `(A per K)`: each aggregate in the value, for the row's own keys. No keys is `per ()`."""

    value: Value
    keys: tuple[Value, ...]


@_node
class Percent(Node):
    """100 times a filtered value, over the same value without its filter."""

    value: Value


@_node
class Share(Node):
    """100 times the value, over its whole for the `within` keys, or for all rows."""

    value: Value
    within: tuple[Value, ...] = ()


@_node
class Series(Node):
    """A value set against those before it. `places` is how far back to look, where that is stated."""

    function: Literal["running", "previous", "change", "growth"]
    value: Value
    along: tuple[Value, ...]
    places: int | None = None


@_node
class Bound(Node):
    """One end of a window's frame. A `distance` of None is unbounded."""

    side: Literal["preceding", "current", "following"]
    distance: int | None = None


@_node
class Frame(Node):
    unit: Literal["rows", "range", "groups"]
    start: Bound
    end: Bound


@_node
class Window(Node):
    """SQL's `function over (...)`. A function that is no aggregate, such as `rank` or `lag`, is a `Call`."""

    function: Call | Aggregate | CountRows | Filtered
    partition: tuple[Value, ...] = ()
    order: tuple[SortKey, ...] = ()
    frame: Frame | None = None


@_node
class Subquery(Node):
    query: Query


# Conditions


@_node
class Compare(Node):
    operator: Literal["=", "!=", "<", ">", "<=", ">=", "like", "not like"]
    left: Value
    right: Value


@_node
class Between(Node):
    value: Value
    low: Value
    high: Value
    negated: bool = False


@_node
class InQuery(Node):
    value: Value
    query: Query
    negated: bool = False


@_node
class InList(Node):
    value: Value
    options: tuple[Value, ...]
    negated: bool = False


@_node
class IsNull(Node):
    value: Value
    negated: bool = False


@_node
class Exists(Node):
    query: Query


@_node
class Not(Node):
    condition: Condition


@_node
class Junction(Node):
    """Two or more parts joined by one operator. Parts with the same operator are flattened into this node."""

    operator: Literal["and", "or"]
    parts: tuple[Condition, ...]

    def __post_init__(self) -> None:
        flat: list[Condition] = []
        for part in self.parts:
            flat += part.parts if isinstance(part, Junction) and part.operator == self.operator else (part,)
        object.__setattr__(self, "parts", tuple(flat))


# Clauses


@_node
class SortKey(Node):
    """NULL sorts as the smallest value, unless `nulls_largest` (`asc nulls last`, `desc nulls first`)."""

    value: Value
    descending: bool = False
    nulls_largest: bool = False


@_node
class Order(Node):
    """`order ... limit ... offset ...`, of which at least one is present."""

    keys: tuple[SortKey, ...] = ()
    limit: int | None = None
    offset: int | None = None


@_node
class Superlative(Node):
    direction: Literal["most", "least"]
    value: Value
    count: int = 1
    within: tuple[Value, ...] = ()
    with_ties: bool = False


@_node
class ViaKey(Node):
    """The join tree must use the foreign key that this column belongs to."""

    column: ColumnRef


@_node
class ViaTable(Node):
    """The join tree must include this table."""

    table: TableRef


@_node
class Join(Node):
    """A table attached after the inferred ones, by `on` or else along foreign keys."""

    kind: Literal["inner", "left", "right", "full", "cross"]
    table: TableRef
    alias: str | None = None
    on: Condition | None = None


# Queries


@_node
class Select(Node):
    """One block. `per` is None where the grouping is inferred, and empty for `per ()`, a single group."""

    items: tuple[Item, ...]
    filter: Condition | None = None
    ranking: Order | Superlative | None = None
    per: tuple[Value, ...] | None = None
    via: tuple[Via, ...] = ()
    distinct: bool = False


@_node
class SetOperation(Node):
    operator: Literal["union", "union all", "intersect", "except"]
    left: Select | SetOperation
    right: Query


@_node
class Definition(Node):
    name: str
    query: Query


@_node
class With(Node):
    definitions: tuple[Definition, ...]
    body: Select | SetOperation


Value = (
    ColumnRef | Path | Output | Number | String | Constant | Negate | Arithmetic | Call | Cast | Case | CountRows
) | (Aggregate | Subquery | Filtered | Per | Percent | Share | Series | Window)
Item = Value | Star | Named
Condition = Compare | Between | InQuery | InList | IsNull | Exists | Not | Junction | Output
Via = ViaKey | ViaTable | Join
Query = Select | SetOperation | With


def conjuncts(condition: Condition | None) -> tuple[Condition, ...]:
    """The parts of a condition between its top-level `and`s."""
    if isinstance(condition, Junction) and condition.operator == "and":
        return condition.parts
    return () if condition is None else (condition,)


def conjoin(*parts: Condition) -> Condition | None:
    if len(parts) > 1:
        return Junction("and", parts)
    return parts[0] if parts else None
