"""A query whose names are resolved: the syntax tree's own nodes, with fields, measures and blocks as leaves."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from semql import tree as t
from semql.schema import Column, ForeignKey, Table

if TYPE_CHECKING:
    from semql.compiler.ir.plan import Plan

Expr: TypeAlias = Any  # a value or a condition of `semql.tree`, with the leaves of this module
JoinKind = Literal["inner", "left", "right", "full", "cross"]

ROW = Column("\0row", "integer", nullable=False)  # tells apart the rows of a table that has no key


class Source:
    """One use of a table in a block. A path's target is a source too, whose `root` is the table it starts from."""

    __slots__ = ("alias", "fields", "lookups", "root", "table")

    def __init__(self, table: Table, alias: str | None = None) -> None:
        self.table = table
        self.alias = alias
        self.root = self
        self.fields: dict[str, Field] = {}
        self.lookups: dict[ForeignKey, Link] = {}

    def field(self, column: Column) -> Field:
        found = self.fields.get(column.name)
        if found is None:
            found = self.fields[column.name] = Field(self, column)
        return found

    def named(self, name: str) -> Field:
        return self.fields.get(name) or self.field(self.table.column(name))

    def follow(self, key: ForeignKey, target: Source | None = None) -> Source:
        """The source that a path along `key` reaches."""
        if key not in self.lookups:
            target = target or Source(key.parent)
            target.root = self.root
            self.lookups[key] = Link(target, "left", equalities(key, self, target), key)
        return self.lookups[key].source

    def paths(self) -> Iterator[Link]:
        for link in self.lookups.values():
            yield link
            yield from link.source.paths()

    def identity(self) -> list[Field]:
        """Fields that are never NULL and that tell the rows apart."""
        table = self.table
        filled = (key for key in table.unique if key and not any(table.column(name).nullable for name in key))
        return [self.named(name) for name in table.primary_key or next(filled, ())] or [self.field(ROW)]


class Leaf(t.Node):
    __slots__ = ()

    def rewrite(self, change: Callable[[Any], Any]) -> Any:
        return change(self)


class Field(Leaf):
    """A column of a source. Each exists once, so fields compare by identity."""

    __slots__ = ("column", "source")

    def __init__(self, source: Source, column: Column) -> None:
        self.source = source
        self.column = column


@dataclass(slots=True, unsafe_hash=True, match_args=False)
class Measure(Leaf):
    """An aggregate. It sees each row of its `owners` once, or with none, the joined rows. No `value` counts rows."""

    function: str
    value: Expr = None
    owners: tuple[Source, ...] = ()
    distinct: bool = False
    separator: str | None = None

    @property
    def counts_repeats(self) -> bool:
        return not self.distinct and self.function not in ("min", "max", "any")


@dataclass(frozen=True, slots=True)
class Row(t.Node):
    values: tuple[Expr, ...]


class Link(NamedTuple):
    """How a source is attached to those before it. `on` is None while the route is still to be inferred."""

    source: Source
    kind: JoinKind = "inner"
    on: list[Expr] | None = None
    key: ForeignKey | None = None


class Relation(Leaf):
    """A query. Seen from the enclosing block, its children are the `outer` fields that it uses."""

    __slots__ = ("definitions", "outer")

    def __init__(self) -> None:
        self.definitions: dict[Table, Relation] = {}
        self.outer: dict[Field, None] = {}

    def children(self) -> Iterator[t.Node]:
        return iter(self.outer)

    @property
    def first(self) -> Block:
        """The block that names the columns."""
        raise NotImplementedError


class Compound(Relation):
    __slots__ = ("left", "operator", "right")

    def __init__(self, operator: str, left: Relation, right: Relation) -> None:
        super().__init__()
        self.operator, self.left, self.right = operator, left, right
        self.outer = left.outer | right.outer

    @property
    def first(self) -> Block:
        return self.left.first


@dataclass(eq=False, slots=True)
class Block(Relation):
    """One `select`. `core` holds the sources that inference joins, and `stars` where each `table.*` starts."""

    items: list[Expr] = field(default_factory=list)
    names: dict[int, str] = field(default_factory=dict)
    stars: dict[int, Source] = field(default_factory=dict)
    distinct: bool = False
    where: list[Expr] = field(default_factory=list)
    having: list[Expr] = field(default_factory=list)
    order: list[t.SortKey] = field(default_factory=list)
    least: bool = False
    limit: int | None = None
    offset: int | None = None
    per: list[Expr] | None = None
    measures: list[Measure] = field(default_factory=list)
    core: dict[Table, Source] = field(default_factory=dict)
    via_tables: tuple[Source, ...] = ()
    via_keys: tuple[Field, ...] = ()
    joins: list[Link] = field(default_factory=list)
    definitions: dict[Table, Relation] = field(default_factory=dict)
    outer: dict[Field, None] = field(default_factory=dict)
    plan: Plan = field(init=False)

    @property
    def first(self) -> Block:
        return self

    @property
    def is_grouped(self) -> bool:
        return bool(self.measures) or self.per is not None

    def results(self) -> list[Expr]:
        """Everything that is computed for each group."""
        return [*self.items, *self.having, *[key.value for key in self.order]]


def equalities(key: ForeignKey, child: Source, parent: Source) -> list[Expr]:
    pairs: Iterable[tuple[Expr, Expr]] = zip(
        map(child.named, key.columns), map(parent.named, key.references), strict=True
    )
    return [t.Compare("=", column, reference) for column, reference in pairs]


def leaves(expressions: Iterable[Expr]) -> list[Expr]:
    """The measures in these expressions, and the fields outside them."""
    found = []
    for expression in expressions:
        kind = type(expression)
        if kind is Field or kind is Measure:
            found.append(expression)
        elif kind is t.Compare:
            found += leaves((expression.left, expression.right))
        elif kind is not t.Number and kind is not t.String:
            found += leaves(expression.children())
    return found


def fields_in(expressions: Iterable[Expr]) -> list[Field]:
    return [leaf for leaf in leaves(expressions) if type(leaf) is Field]


def measures_in(expressions: Iterable[Expr]) -> list[Measure]:
    return [leaf for leaf in leaves(expressions) if type(leaf) is Measure]


def roots_of(expressions: Iterable[Expr]) -> list[Source]:
    """The sources that these expressions name outside any measure, each once."""
    return list({leaf.source.root: None for leaf in leaves(expressions) if type(leaf) is Field})


def unused(name: str, taken: set[str]) -> str:
    """`name`, numbered if need be so that it is not among the case-folded names in `taken`, to which it is added."""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name[:50]}_{number}"
    taken.add(candidate.casefold())
    return candidate
