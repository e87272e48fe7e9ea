"""Tables whose keys form a tree, and their joins by brute force.

A joined row maps each table to the number of its row, so identical rows stay distinct.
"""

from dataclasses import dataclass, field
from itertools import product

import semql
from semql import schema as s
from tests.compiler.generated.queries import Month


@dataclass(eq=False)
class World:
    """`rows` holds a list of dicts for each table, and `filters` a standing test for some. `name` is the label."""

    columns: dict
    primary_keys: dict
    keys: list
    rows: dict
    filters: dict = field(default_factory=dict)

    def schema(self):
        tables = {}
        for name, columns in self.columns.items():
            typed = tuple(s.Column(column, "date" if column == "day" else "integer") for column in columns)
            standing = semql.parse(f"select 1 filter {self.filters[name]}").filter if name in self.filters else None
            tables[name] = s.Table(name, typed, self.primary_keys[name], filter=standing)
        keys = [s.ForeignKey(tables[k.child], k.columns, tables[k.parent], k.references) for k in self.keys]
        return s.Schema(tables.values(), keys)

    def stored_rows(self):
        return {name: [tuple(map(row.get, self.columns[name])) for row in rows] for name, rows in self.rows.items()}

    def visible(self, table):
        """The numbers of the rows that pass the standing filter."""
        test = self.filters.get(table)
        return [number for number, row in enumerate(self.rows[table]) if not test or test.holds(row[test.value.name])]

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
        return {table for start in tables for end in tables for table in self.route(start, end)}

    def join(self, tables):
        """Rule 1."""
        tables = sorted(self.span(tables))
        keys = [key for key in self.keys if key.child in tables and key.parent in tables]
        for numbers in product(*map(self.visible, tables)):
            joined = dict(zip(tables, numbers, strict=True))
            row = {table: self.rows[table][joined[table]] for table in tables}
            if all(matches(key, row[key.child], row[key.parent]) for key in keys):
                yield joined

    def cell(self, joined, column):
        """Rule 2."""
        row = self.rows[column.table][joined[column.table]]
        if isinstance(column, Month):
            return row["day"] and row["day"][:7]
        if column.key:
            parents = (self.rows[column.key.parent][number] for number in self.visible(column.key.parent))
            row = next((parent for parent in parents if matches(column.key, row, parent)), {})
        return row.get(column.name)

    def has_several(self, table, others):
        """Whether the route from the table to one of the others ever steps from a parent to its child."""
        downward = {(key.parent, key.child) for key in self.keys}
        routes = [self.route(table, other) for other in others]
        return any(step in downward for route in routes for step in zip(route, route[1:], strict=False))


def matches(key, child, parent):
    return all(child[a] is not None and child[a] == parent[b] for a, b in zip(key.columns, key.references, strict=True))
