"""A query as Spider's measures see it: clauses of terms, with aliases resolved and values set aside."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

AGGREGATES = frozenset({"count", "sum", "avg", "min", "max"})


@dataclass(frozen=True)
class Term:
    """An expression. `kind` is `column`, `table`, `value`, `query`, or sqlglot's key for an operator or function.

    Terms that differ only in `value` are equal.
    """

    kind: str
    args: tuple[Term, ...] = ()
    name: str = ""
    query: Clauses | None = None
    value: object = field(default=None, compare=False)

    def walk(self) -> Iterator[Term]:
        """This term and those in it, without entering subqueries."""
        yield self
        for arg in self.args:
            yield from arg.walk()


@dataclass(frozen=True)
class Conditions:
    """Tests, and the `and`s and `or`s between them."""

    tests: tuple[Term, ...] = ()
    connectives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Clauses:
    """One SELECT. In `a UNION b EXCEPT c`, `a` has `b` as its `rest`, and `b` has `c`."""

    select: tuple[Term, ...]
    distinct: bool = False
    tables: tuple[Term, ...] = ()
    outer_joins: int = 0
    on: Conditions = Conditions()
    where: Conditions = Conditions()
    group: tuple[Term, ...] = ()
    having: Conditions = Conditions()
    order: tuple[Term, ...] = ()
    descending: bool = False
    limit: Term | None = None
    set_operator: str = ""
    rest: Clauses | None = None

    @property
    def tests(self) -> tuple[Term, ...]:
        return self.on.tests + self.where.tests + self.having.tests

    @property
    def connectives(self) -> tuple[str, ...]:
        return self.on.connectives + self.where.connectives + self.having.connectives

    @property
    def is_ordered(self) -> bool:
        return self.rest.is_ordered if self.rest else bool(self.order)

    def blocks(self) -> Iterator[Clauses]:
        """This SELECT and every one nested in it or combined with it."""
        yield self
        for inner in subqueries((*self.select, *self.tables, *self.tests, *self.group, *self.order)):
            yield from inner.blocks()
        if self.rest:
            yield from self.rest.blocks()


def subqueries(terms: tuple[Term, ...]) -> list[Clauses]:
    return [part.query for term in terms for part in term.walk() if part.query]


def operator_of(test: Term) -> str:
    """The operator of a test, under any NOT."""
    return operator_of(test.args[0]) if test.kind == "not" else test.kind
