"""Values and conditions whose names are resolved. `Expr` lists them all, so mypy finds each `match` that misses one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from semql import tree as t
from semql.schema import Column, ForeignKey, Kind, Table

if TYPE_CHECKING:
    from semql.compiler.ir.blocks import Relation, Select

JoinKind = Literal["inner", "left", "right", "full", "cross"]

ROW = Column("\0row", "integer", nullable=False)  # tells apart the rows of a table that has no key


class Source:
    """One use of a table in a block: `orders AS o`.

    A path's target is a source too, whose `root` is the table that the path starts from. A source that the compiler
    makes `reads` a query, or the UNION ALL of some selects.
    """

    __slots__ = ("alias", "fields", "followed", "reads", "root", "table", "unfiltered")

    def __init__(
        self, table: Table, alias: str | None = None, reads: Relation | tuple[Select, ...] | None = None
    ) -> None:
        self.table = table
        self.alias = alias
        self.reads = reads
        self.root = self
        self.fields: dict[str, Field] = {}
        self.followed: dict[ForeignKey, JoinStep] = {}
        self.unfiltered: frozenset[Table] = frozenset()  # the tables inside whose standing filters this source lies

    def field(self, column: Column) -> Field:
        found = self.fields.get(column.name)
        if found is None:
            found = self.fields[column.name] = Field(self, column)
        return found

    def named(self, name: str) -> Field:
        return self.fields.get(name) or self.field(self.table.column(name))

    def all_fields(self) -> list[Field]:
        return [self.field(column) for column in self.table.columns]

    def follow(self, key: ForeignKey, target: Source | None = None) -> Source:
        """The source that a path along `key` reaches."""
        if key not in self.followed:
            target = target or Source(key.parent)
            target.root = self.root
            self.followed[key] = JoinStep(target, "left", equalities(key, self, target), key)
        return self.followed[key].source

    def paths(self) -> Iterator[JoinStep]:
        for step in self.followed.values():
            yield step
            yield from step.source.paths()

    def identity(self) -> list[Field]:
        """Fields that are never NULL and that tell the rows apart."""
        table = self.table
        filled = (key for key in table.unique if key and not any(table.column(name).nullable for name in key))
        return [self.named(name) for name in table.primary_key or next(filled, ())] or [self.field(ROW)]


class JoinStep(NamedTuple):
    """One line of a FROM clause: `LEFT JOIN source ON ...`. `on` is None while the route is still to be inferred."""

    source: Source
    kind: JoinKind = "inner"
    on: list[Expr] | None = None
    key: ForeignKey | None = None


def equalities(key: ForeignKey, child: Source, parent: Source) -> list[Expr]:
    pairs = zip(key.columns, key.references, strict=True)
    found: list[Expr] = [Compare("=", child.named(column), parent.named(reference)) for column, reference in pairs]
    if key.when:
        found.append(Compare("=", child.named(key.when[0]), t.String(key.when[1])))
    return found


# Values


class Field(t.Node):
    """A column of a source. Each exists once, so fields compare by identity."""

    __slots__ = ("column", "source")

    def __init__(self, source: Source, column: Column) -> None:
        self.source = source
        self.column = column


@dataclass(slots=True, unsafe_hash=True, match_args=False)
class Measure(t.Node):
    """An aggregate. It sees each row of its `owners` once, or with none, the joined rows. No `value` counts rows.

    Its argument belongs to the rows and not to the group, so a walk stops here. Besides SemQL's aggregates there is
    `some`, the largest value in any row of the group, whichever other aggregate that row serves.
    """

    function: str
    value: Expr | None = None
    owners: tuple[Source, ...] = ()
    distinct: bool = False
    separator: str | None = None
    fraction: str | None = None  # of a percentile, as it was written
    condition: Expr | None = None  # `sum(x filter C)`
    unit: tuple[Source | Expr, ...] | None = None  # what it sees once, where that is not a row of the owners

    @property
    def counts_repeats(self) -> bool:
        return not self.distinct and self.function not in ("min", "max", "any", "some")

    @property
    def is_arbitrary(self) -> bool:
        """Whether any row of the group will do, so that the measure needs no rows of its own."""
        return self.function in ("any", "some")


@dataclass(frozen=True, slots=True)
class Negate(t.Node):
    value: Expr


@dataclass(frozen=True, slots=True)
class Arithmetic(t.Node):
    operator: Literal["+", "-", "*", "/", "%", "||"]
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True)
class Call(t.Node):
    name: str
    arguments: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Cast(t.Node):
    value: Expr
    type: t.Word


@dataclass(frozen=True, slots=True)
class When(t.Node):
    condition: Expr
    value: Expr


@dataclass(frozen=True, slots=True)
class Case(t.Node):
    branches: tuple[When, ...]
    otherwise: Expr | None = None


@dataclass(frozen=True, slots=True)
class JsonField(t.Node):
    """`settings->plan->seats`, as a value of this kind."""

    value: Expr
    path: tuple[t.String, ...]
    kind: Kind


@dataclass(frozen=True, slots=True)
class Subquery(t.Node):
    query: Relation


@dataclass(frozen=True, slots=True)
class Row(t.Node):
    """`(a, b)`, before IN."""

    values: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class SortKey(t.Node):
    value: Expr
    descending: bool = False
    nulls_largest: bool = False


class Stage(IntEnum):
    """When a window is computed. A filter may follow each stage, and later windows see only the rows that pass it."""

    PREVIOUS = 0  # then: the conditions that choose which periods are shown
    TOTALS = 1  # `share` and `running`; then: the filters on aggregates
    OVER = 2  # SQL's own windows; then: the filters on them
    RANKING = 3  # `within` and `with ties`; then: the cut


@dataclass(frozen=True, slots=True)
class Over(t.Node):
    """`function(arguments) OVER (...)`. An aggregate with no argument counts rows."""

    function: str
    arguments: tuple[Expr, ...] = ()
    partition: tuple[Expr, ...] = ()
    order: tuple[SortKey, ...] = ()
    frame: t.Frame | None = None
    stage: Stage = Stage.OVER
    distinct: bool = False
    separator: str | None = None
    fraction: str | None = None


# The forms of several steps, and what `steps` turns them into


@dataclass(frozen=True, slots=True, match_args=False)
class PerValue(t.Node):
    """`sum(x per K)`. To the block around it, it is a function of its keys.

    Where it is `regrouped`, which is inside another aggregate, the block's grouping is added to the keys.
    """

    measure: Measure
    keys: tuple[Expr, ...]
    regrouped: bool = False

    def children(self) -> Iterator[t.Node]:
        return iter(self.keys)


@dataclass(frozen=True, slots=True)
class Share(t.Node):
    value: Expr
    within: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Series(t.Node):
    """`running`, or `previous`, from which the binder also makes `change` and `growth`."""

    function: Literal["running", "previous"]
    value: Expr
    along: tuple[Expr, ...]
    places: int = 1


@dataclass(frozen=True, slots=True)
class Lookup(t.Node):
    """A `column` of the row of a grouped query whose first columns are the `keys`. It becomes a left join."""

    source: Source
    column: Column
    keys: tuple[Expr, ...]


# Conditions


@dataclass(frozen=True, slots=True)
class Compare(t.Node):
    operator: Literal["=", "!=", "<", ">", "<=", ">=", "like", "not like"]
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True)
class Same(t.Node):
    """Equal, or both NULL."""

    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True)
class Between(t.Node):
    value: Expr
    low: Expr
    high: Expr
    negated: bool = False


@dataclass(frozen=True, slots=True)
class InQuery(t.Node):
    value: Expr
    query: Relation
    negated: bool = False


@dataclass(frozen=True, slots=True)
class InList(t.Node):
    value: Expr
    options: tuple[Expr, ...]
    negated: bool = False


@dataclass(frozen=True, slots=True)
class IsNull(t.Node):
    value: Expr
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Exists(t.Node):
    query: Relation


@dataclass(frozen=True, slots=True)
class Not(t.Node):
    condition: Expr


@dataclass(frozen=True, slots=True)
class Junction(t.Node):
    operator: Literal["and", "or"]
    parts: tuple[Expr, ...]


Atom: TypeAlias = t.Number | t.String | t.Constant | t.Word
Operation: TypeAlias = Negate | Arithmetic | Call | Cast | Case | JsonField | Subquery | Row
Step: TypeAlias = PerValue | Share | Series | Lookup | Over
Condition: TypeAlias = Compare | Same | Between | InQuery | InList | IsNull | Exists | Not | Junction
Expr: TypeAlias = Field | Measure | Atom | Operation | Step | Condition

NULL, TRUE, FALSE = t.Constant("null"), t.Constant("true"), t.Constant("false")
ZERO, ONE = t.Number("0"), t.Number("1")
