"""A query at each stage: the bound `Block`, the `Plan` that the rules make for it, and the `Select` that is printed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import NamedTuple

from semql import tree as t
from semql.compiler.ir.bound import ROW, Call, Expr, Field, JoinStep, Measure, Over, PerValue, SortKey, Source, Stage
from semql.schema import ForeignKey, Table

_NOUNS = {"sum": "total", "count": "number", "avg": "average", "some": "is_shown", "percentile": "percentile"}


class Relation(t.Node):
    """A query. Seen from the enclosing block, its children are the `outer` fields that it uses."""

    __slots__ = ("definitions", "outer")

    def __init__(self) -> None:
        self.definitions: dict[Table, Relation] = {}  # its `with`
        self.outer: dict[Field, None] = {}

    def children(self) -> Iterator[t.Node]:
        return iter(self.outer)

    @property
    def first(self) -> Block:
        """The block that names the columns."""
        raise NotImplementedError


class Compound(Relation):
    """A set operation."""

    __slots__ = ("left", "operator", "right")

    def __init__(self, operator: str, left: Relation, right: Relation) -> None:
        super().__init__()
        self.operator, self.left, self.right = operator, left, right
        self.outer = left.outer | right.outer

    @property
    def first(self) -> Block:
        return self.left.first


class Rebound(Relation):
    """A subquery that a rewrite has moved, with what each of its outer fields is called in the new place."""

    __slots__ = ("passed", "query")

    def __init__(self, query: Relation, passed: dict[Field, Expr]) -> None:
        super().__init__()
        self.query, self.passed = query, passed

    @staticmethod
    def of(query: Relation, change: Callable[[Expr], Expr]) -> Relation:
        before: dict[Field, Expr] = {name: name for name in query.outer}
        inner = query
        if isinstance(query, Rebound):
            before, inner = query.passed, query.query
        passed = {name: change(value) for name, value in before.items()}
        return query if passed == before else Rebound(inner, passed)

    def children(self) -> Iterator[t.Node]:
        return iter(self.passed.values())

    @property
    def first(self) -> Block:
        return self.query.first


class Cut(NamedTuple):
    """`most 3 x within K with ties`: a ranking that LIMIT cannot make."""

    places: int
    within: tuple[Expr, ...] = ()
    with_ties: bool = False


class Route(NamedTuple):
    """The joins of the block that another was made from. The new block keeps to them, if they reach its tables."""

    tree: tuple[ForeignKey, ...]
    tables: Collection[Table]
    limiting: tuple[Source, ...]  # the tables that only `via` brings in


@dataclass(eq=False, slots=True, match_args=False)
class Block(Relation):
    """One `select`, with its names resolved."""

    items: list[Expr] = field(default_factory=list)
    names: dict[int, str] = field(default_factory=dict)  # `as`, by the item's place
    headings: dict[int, str] = field(default_factory=dict)  # for the forms whose SQL is no heading to read
    stars: dict[int, Source] = field(default_factory=dict)  # where each `table.*` starts
    distinct: bool = False
    where: list[Expr] = field(default_factory=list)  # the filter's parts on rows,
    having: list[Expr] = field(default_factory=list)  # on aggregates,
    qualify: list[Expr] = field(default_factory=list)  # and on windows
    order: list[SortKey] = field(default_factory=list)
    least: bool = False
    limit: int | None = None
    offset: int | None = None
    cut: Cut | None = None
    per: list[Expr] | None = None
    measures: list[Measure] = field(default_factory=list)
    core: dict[Table, Source] = field(default_factory=dict)  # the named sources that inference joins
    attached: dict[Table, Source] = field(default_factory=dict)  # those that only an aggregate's own filter names
    via_tables: tuple[Source, ...] = ()
    bridges: tuple[Source, ...] = ()  # the tree passes through these, but unlike `via` they limit no aggregate
    via_keys: tuple[Field, ...] = ()
    joins: list[JoinStep] = field(default_factory=list)  # `via join`
    route: Route | None = None
    has_steps: bool = False  # whether it holds a form of several steps
    written: t.Select | None = None  # the text's own block, unless the compiler made this one
    depth: int = 0  # how many blocks it was made from, one from the other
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
        within = self.cut.within if self.cut else ()
        return [*self.items, *self.having, *self.qualify, *[key.value for key in self.order], *within]

    def change_results(self, change: Callable[[Expr], Expr]) -> None:
        self.items = [change(item) for item in self.items]
        self.having = [change(part) for part in self.having]
        self.qualify = [change(part) for part in self.qualify]
        self.order = [replace(key, value=change(key.value)) for key in self.order]
        self.cut = self.cut and self.cut._replace(within=tuple(map(change, self.cut.within)))


class Scan(NamedTuple):
    """One pass over joined rows, as one arm of a UNION ALL.

    SELECT <the plan's keys>, <arguments> FROM <joins> WHERE <where> GROUP BY <once>, <the plan's keys>
    """

    joins: list[JoinStep]
    where: list[Expr]
    arguments: dict[Measure, Expr]
    once: list[Expr] | None = None


class Plan(NamedTuple):
    """What the rules decide for one block, whatever the engine."""

    joins: list[JoinStep]  # FROM orders JOIN customer ON ...
    where: list[Expr]
    having: Sequence[Expr] = ()
    keys: Sequence[Expr] = ()  # GROUP BY customer.id
    dependent: Sequence[Expr] = ()  # customer.name, which has one value in such a group
    arbitrary: Sequence[Expr] = ()  # orders.status, which has several, so that any of them is taken
    rewritten: Mapping[Measure, Measure] = MappingProxyType({})  # count(customer.*) as COUNT(DISTINCT customer.id)
    scans: Sequence[Scan] = ()  # in place of `joins` and `where`, if one join cannot serve every measure
    groups: Sequence[Expr] = ()  # the keys, before those that the others fix were left out
    grouped_rows: Sequence[Source] = ()  # customer, whose label stands for its row
    optional: Collection[Source] = ()  # orders, which a customer may lack because a count of zero can match
    untested: Mapping[Measure, Sequence[Expr]] = MappingProxyType({})  # the conditions on those, for other measures
    subject: Source | None = None  # customer, if only aggregates are selected and each customer is tested
    subject_test: Block | None = None  # the subquery that tests it
    trees: Sequence[tuple[ForeignKey, ...]] = ()  # rule 1's tree, or one for each of several fact tables
    lookups: Mapping[PerValue, Expr] = MappingProxyType({})  # where each `per` value is read from
    shown: Sequence[Expr] = ()  # chooses periods, once `previous` has seen them all


@dataclass(eq=False, slots=True)
class Select:
    """One SELECT of SQL, clause by clause. `names` are those that the result's columns must have, where any."""

    items: list[Expr]
    names: list[str | None]
    joins: list[JoinStep]
    where: list[Expr]
    keys: list[Expr] | None = None  # None where rows are not grouped, and empty for a single group
    having: list[Expr] = field(default_factory=list)
    order: list[SortKey] = field(default_factory=list)
    limit: int | None = None
    offset: int | None = None
    distinct: bool = False
    stars: Mapping[int, Source] = field(default_factory=dict)
    outer: Collection[Field] = ()

    def results(self) -> list[Expr]:
        return [*self.items, *self.having, *[key.value for key in self.order]]

    def change_results(self, change: Callable[[Expr], Expr]) -> None:
        self.items = [change(item) for item in self.items]
        self.having = [change(part) for part in self.having]
        self.order = [replace(key, value=change(key.value)) for key in self.order]


def own_name(item: Expr | None) -> str | None:
    """The name that a selected value has without `as`."""
    if type(item) is Measure and item.function == "any":
        item = item.value
    return item.column.name if type(item) is Field and item.column is not ROW else None


def name_for(value: Expr) -> str:
    """A name for a column that the compiler makes, which tells the SQL's reader what it holds."""
    if type(value) is Over and value.stage is Stage.RANKING:
        return "place"
    if type(value) is Measure and value.function in ("min", "max") and own_name(value.value):
        return name_for(value.value or value)
    if isinstance(value, Measure | Over):
        return _NOUNS.get(value.function, "value")
    return value.name if type(value) is Call and value.name != "coalesce" else own_name(value) or "value"


def column_names(block: Block) -> list[str]:
    taken: set[str] = set()
    return [
        unused(block.names.get(index) or own_name(item) or f"column{index + 1}", taken)
        for index, item in enumerate(block.items)
    ]


def unused(name: str, taken: set[str]) -> str:
    """`name`, numbered if need be so that it is not among the case-folded names in `taken`, to which it is added."""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name[:50]}_{number}"
    taken.add(candidate.casefold())
    return candidate


def padded_sources(joins: Iterable[JoinStep]) -> set[Source]:
    """The sources that an outer join may fill with NULLs."""
    padded: set[Source] = set()
    before: list[Source] = []
    for source, kind, _, _ in joins:
        if kind in ("left", "full"):
            padded.add(source)
        if kind in ("right", "full"):
            padded.update(before)
        before.append(source)
    return padded
