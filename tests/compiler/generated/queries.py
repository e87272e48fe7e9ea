"""Queries as the evaluator knows them. `str` gives their SemQL."""

import operator
from dataclasses import dataclass

TESTS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, ">=": operator.ge}


def listed(items):
    return ", ".join(map(str, items))


def tables_of(items):
    return {table for item in items for table in item.tables}


def all_of(where):
    """Each part of a filter is comparisons joined by `or`."""
    return [f"({' or '.join(map(str, part))})" for part in where]


@dataclass(frozen=True)
class Key:
    child: str
    columns: tuple
    parent: str
    references: tuple


@dataclass(frozen=True)
class Column:
    """`table.name`, or with a key, `table.key->name`."""

    table: str
    name: str
    key: Key | None = None

    @property
    def tables(self):
        return {self.table}

    def __str__(self):
        return f"{self.table}.{self.key.columns[-1]}->{self.name}" if self.key else f"{self.table}.{self.name}"


@dataclass(frozen=True)
class Month:
    table: str

    @property
    def tables(self):
        return {self.table}

    def __str__(self):
        return f"year_month({self.table}.day)"


@dataclass(frozen=True)
class Aggregate:
    """A function of the product of some values. With none, it counts the rows of `table`."""

    function: str
    columns: tuple = ()
    table: str | None = None
    distinct: bool = False
    where: tuple = ()

    @property
    def tables(self):
        return tables_of(self.columns) or {self.table}

    def __str__(self):
        words = ["distinct"] if self.distinct else []
        words.append(" * ".join(map(str, self.columns)) or f"{self.table}.*")
        if self.function == "percentile":
            words.append(", 0.3")
        if self.where:
            words += ["filter", " and ".join(all_of(self.where))]
        return f"{self.function}({' '.join(words)})"


@dataclass(frozen=True)
class Per:
    aggregate: Aggregate
    keys: tuple

    @property
    def tables(self):
        return tables_of(self.keys)

    def __str__(self):
        return f"({self.aggregate} per {listed(self.keys) or '()'})"


@dataclass(frozen=True)
class Percent:
    aggregate: Aggregate

    def __str__(self):
        return f"percent({self.aggregate})"


@dataclass(frozen=True)
class Share:
    aggregate: Aggregate
    within: tuple

    def __str__(self):
        return f"share({self.aggregate} within {listed(self.within)})" if self.within else f"share({self.aggregate})"


@dataclass(frozen=True)
class Series:
    function: str
    aggregate: Aggregate
    along: Column | Month
    places: int = 1

    def __str__(self):
        places = "" if self.places == 1 else f", {self.places}"
        return f"{self.function}({self.aggregate}{places} along {self.along})"


@dataclass(frozen=True)
class Comparison:
    value: object
    symbol: str
    literal: int | str

    @property
    def tables(self):
        return self.value.tables

    def holds(self, value):
        return value is None if self.symbol == "null" else value is not None and TESTS[self.symbol](value, self.literal)

    def __str__(self):
        return f"{self.value} is null" if self.symbol == "null" else f"{self.value} {self.symbol} {self.literal!r}"


@dataclass(frozen=True)
class Most:
    """Ties are kept, since SQL may cut them anywhere."""

    places: int
    value: object
    within: tuple

    def __str__(self):
        within = f" within {listed(self.within)}" if self.within else ""
        return f"most {self.places} {self.value}{within} with ties"


@dataclass(frozen=True)
class Query:
    columns: tuple
    results: tuple = ()  # aggregates, and the forms made of them
    where: tuple = ()
    having: tuple = ()
    per: tuple | None = None
    via: tuple = ()
    most: Most | None = None

    def __str__(self):
        clauses = [f"select {listed(self.columns + self.results)}"]
        if self.where or self.having:
            clauses.append("filter " + " and ".join([*all_of(self.where), *map(str, self.having)]))
        if self.most:
            clauses.append(str(self.most))
        if self.per:
            clauses.append(f"per {listed(self.per)}")
        if self.via:
            clauses.append(f"via {listed(self.via)}")
        return " ".join(clauses)
