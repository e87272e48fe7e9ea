"""The six rules by brute force, on a schema whose keys form a tree. It shares no code with the compiler.

A joined row maps each table to the number of its row, so identical rows stay distinct.
"""

import operator
from dataclasses import dataclass
from itertools import product
from math import prod

TESTS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, ">=": operator.ge}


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

    def __str__(self):
        return f"{self.table}.{self.key.columns[-1]}->{self.name}" if self.key else f"{self.table}.{self.name}"


@dataclass(frozen=True)
class Aggregate:
    """A function of the product of some columns. With none, it counts the rows of `table`."""

    function: str
    columns: tuple = ()
    table: str | None = None
    distinct: bool = False

    @property
    def tables(self):
        return {column.table for column in self.columns} or {self.table}

    def __str__(self):
        return (
            f"{self.function}({'distinct ' * self.distinct}{' * '.join(map(str, self.columns)) or self.table + '.*'})"
        )


@dataclass(frozen=True)
class Comparison:
    value: Column | Aggregate
    symbol: str
    number: int

    def holds(self, value):
        return value is None if self.symbol == "null" else value is not None and TESTS[self.symbol](value, self.number)

    def __str__(self):
        return f"{self.value} is null" if self.symbol == "null" else f"{self.value} {self.symbol} {self.number}"


@dataclass(frozen=True)
class Query:
    """Each part of `where` is comparisons joined by `or`."""

    columns: tuple
    aggregates: tuple
    where: tuple
    having: tuple
    per: tuple | None
    via: tuple

    def __str__(self):
        parts = [f"({' or '.join(map(str, part))})" for part in self.where] + list(map(str, self.having))
        clauses = [("select", ", ", self.columns + self.aggregates), ("filter", " and ", parts)]
        clauses += [("per", ", ", self.per), ("via", ", ", self.via)]
        return " ".join(f"{word} {glue.join(map(str, items))}" for word, glue, items in clauses if items)


def named(where):
    return {comparison.value.table for part in where for comparison in part}


class World:
    def __init__(self, rows, keys):
        """`rows` holds a list of dicts for each table. A table's label is `name`."""
        self.rows, self.keys = rows, keys

    def route(self, start, end, before=None):
        """The tables from one to the other, or None."""
        if start == end:
            return [start]
        for key in self.keys:
            for here, there in ((key.child, key.parent), (key.parent, key.child)):
                if here == start and there != before and (rest := self.route(there, end, start)):
                    return [start, *rest]
        return None

    def span(self, tables):
        return sorted({table for start in tables for end in tables for table in self.route(start, end)})

    def matches(self, key, child, parent):
        return all(
            child[a] is not None and child[a] == parent[b] for a, b in zip(key.columns, key.references, strict=True)
        )

    def cell(self, joined, column):
        """Rule 2."""
        row = self.rows[column.table][joined[column.table]]
        if column.key:
            row = next((other for other in self.rows[column.key.parent] if self.matches(column.key, row, other)), {})
        return row.get(column.name)

    def join(self, tables, where):
        """Rule 1."""
        tables = self.span(set(tables) | named(where))
        keys = [key for key in self.keys if key.child in tables and key.parent in tables]
        for numbers in product(*(range(len(self.rows[table])) for table in tables)):
            joined = dict(zip(tables, numbers, strict=True))
            row = {table: self.rows[table][joined[table]] for table in tables}
            if all(self.matches(key, row[key.child], row[key.parent]) for key in keys) and all(
                any(test.holds(self.cell(joined, test.value)) for test in part) for part in where
            ):
                yield joined

    def has_several(self, table, aggregates):
        """Whether the route from the table to an aggregated one ever steps from a parent to its child."""
        downward = {(key.parent, key.child) for key in self.keys}
        routes = [self.route(table, other) for aggregate in aggregates for other in aggregate.tables]
        return any(step in downward for route in routes for step in zip(route, route[1:], strict=False))

    def optional(self, anchors, tables, having):
        """Rule 3: each branch that may be empty, with the table that it hangs from."""
        fixed = self.span(anchors)
        routes = {table: min((self.route(start, table) for start in fixed), key=len) for table in self.span(tables)}
        sides = []
        for top in sorted(routes.keys() - fixed, key=lambda table: len(routes[table])):
            branch = {table for table, route in routes.items() if top in route}
            tests = [test for test in having if test.value.tables & branch]
            counts = [test for test in tests if test.value.function == "count"]
            accepts = all(test.holds(0 if test in counts else None) for test in tests)
            if counts and accepts and not any(top in other for other, _ in sides):
                sides.append((branch, routes[top][-2]))
        return sides

    def seen(self, owners, required, where, sides):
        """Rule 5: the joined rows for an aggregate. Other aggregates' tables and optional branches remove none."""
        absent = {table for branch, _ in sides if not branch & owners for table in branch}
        tables = (required | owners | {stem for _, stem in sides}) - absent
        return self.join(tables, [part for part in where if not named([part]) & absent])

    def compute(self, aggregate, rows):
        once = {tuple(joined[table] for table in sorted(aggregate.tables)): joined for joined in rows}
        cells = [[self.cell(joined, column) for column in aggregate.columns] for joined in once.values()]
        values = [prod(factors) for factors in cells if None not in factors]
        values = set(values) if aggregate.distinct else values
        if aggregate.function == "count":
            return len(values)
        functions = {"sum": sum, "min": min, "max": max, "avg": lambda values: sum(values) / len(values)}
        return functions[aggregate.function](values) if values else None

    def groups(self, query, key_of, anchors, sides, keep=lambda joined: True):
        """One joined row of each group that passes the filter, and the values of the selected aggregates."""
        aggregates = [*query.aggregates, *(test.value for test in query.having)]
        members, samples = {}, {} if anchors else {(): None}
        for aggregate in dict.fromkeys([*aggregates, *[None] * bool(anchors and (sides or not aggregates))]):
            for joined in filter(
                keep, self.seen(aggregate.tables if aggregate else set(), anchors | set(query.via), query.where, sides)
            ):
                samples[key_of(joined)] = joined
                members.setdefault((key_of(joined), aggregate), []).append(joined)
        for key, sample in samples.items():
            values = {aggregate: self.compute(aggregate, members.get((key, aggregate), [])) for aggregate in aggregates}
            if all(test.holds(values[test.value]) for test in query.having):
                yield sample, tuple(values[aggregate] for aggregate in query.aggregates)

    def evaluate(self, query):
        aggregates = [*query.aggregates, *(test.value for test in query.having)]
        anchors = {column.table for column in query.columns + (query.per or ())}
        tables = anchors.union(query.via, named(query.where), *(aggregate.tables for aggregate in aggregates))
        if not aggregates and query.per is None:
            return [tuple(self.cell(row, column) for column in query.columns) for row in self.join(tables, query.where)]
        if not anchors:
            for subject in (column for a in query.aggregates for column in [c.table for c in a.columns] or [a.table]):
                if below := tuple(test for test in query.having if self.has_several(subject, [test.value])):
                    return self.for_each_row(query, subject, below, tables)
        sides = self.optional(anchors, tables, query.having) if anchors else []

        # Rules 4 and 6.
        labelled = {column.table for column in query.columns if column.name == "name" and not column.key}
        rows = [] if query.per else sorted(table for table in labelled if self.has_several(table, aggregates))

        def key_of(joined):
            return (*(joined[table] for table in rows), *(self.cell(joined, c) for c in query.per or query.columns))

        groups = self.groups(query, key_of, anchors, sides)
        return [(*(self.cell(sample, column) for column in query.columns), *values) for sample, values in groups]

    def for_each_row(self, query, subject, below, tables):
        """Rule 4: where only aggregates are selected, a filter on a table below picks rows of the selected table."""
        sides = self.optional({subject}, tables, below)
        test = Query((), (), query.where, below, None, query.via)
        passing = {sample[subject] for sample, _ in self.groups(test, operator.itemgetter(subject), {subject}, sides)}
        others = tuple(test for test in query.having if test not in below)
        rest = Query((), query.aggregates, query.where, others, None, (*query.via, subject))
        return [
            values for _, values in self.groups(rest, lambda _: (), set(), sides, lambda row: row[subject] in passing)
        ]
