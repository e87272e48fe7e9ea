"""Tables, columns and foreign keys. Names are looked up without regard to case; an exact spelling wins."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from semql.errors import UnknownNameError, did_you_mean

if TYPE_CHECKING:
    import networkx as nx

    from semql import tree as t

# `number` is a column that may hold whole and fractional numbers (NUMERIC, DECIMAL); `other` is anything unknown.
Kind = Literal["text", "integer", "real", "number", "boolean", "date", "datetime", "time", "blob", "other"]
NUMERIC: frozenset[Kind] = frozenset({"integer", "real", "number"})
TEMPORAL: frozenset[Kind] = frozenset({"date", "datetime"})

_KINDS: tuple[tuple[str, Kind], ...] = (
    (r"\[\d*\]$|^(array|interval|(multi)?(point|linestring)|struct|map|union)\b|(range|vector)$", "other"),
    (r"^(enum|set)\b|char|text|clob|string", "text"),
    (r"^bool|^bit$|^bit\(1\)|^tinyint\(1\)", "boolean"),
    (r"datetime|timestamp", "datetime"),
    (r"^date", "date"),
    (r"^time", "time"),
    (r"int|serial|^year", "integer"),
    (r"real|floa|doub", "real"),
    (r"^num|^dec|money", "number"),
    (r"blob|binary|bytea|image", "blob"),
)


@lru_cache(maxsize=4096)
def kind_of(declared_type: str) -> Kind:
    """The kind of values that a column declared with this SQL type holds."""
    return next((kind for pattern, kind in _KINDS if re.search(pattern, declared_type, re.IGNORECASE)), "other")


def name_words(name: str) -> list[str]:
    """The lower-case words of a name in snake_case, CamelCase or with spaces: `ShipViaID2` is ship, via, id, 2."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])(?![A-Z]s\b)", " ", name)
    return re.findall(r"[^\W\d_]+|\d+|[%#$]", spaced.lower())


@dataclass(frozen=True, eq=False)
class Column:
    """`readable` and `synonyms` are what people call the column, where that is not its name.

    `choices` are the values that an enum or a CHECK declares. `codes` pair a stored value with what it means, as
    (2, "paid"). `json_fields` are the fields seen in a JSON column. A `secret` is never indexed or shown unasked;
    `Database.is_secret` also knows of those that only later rows give away.
    """

    name: str
    kind: Kind = "other"
    nullable: bool = True
    declared_type: str = ""
    comment: str = ""
    readable: str = ""
    synonyms: tuple[str, ...] = ()
    unit: str = ""
    choices: tuple[str, ...] = ()
    codes: tuple[tuple[int | str, str], ...] = ()
    json_fields: tuple[tuple[str, Kind], ...] = ()
    secret: bool = False


@dataclass(frozen=True, eq=False)
class Table:
    """`namespace` is None for a table that SQL reaches by its name alone. Keys hold exact column names.

    `has_hidden` says that the real table has more columns than these, so that SQL's `*` would show too much.
    `filter` is a standing condition: the table is read as if its other rows did not exist.
    `view_sql` is the query of a view, or the statement that made it, where the user may read it.
    """

    name: str
    columns: tuple[Column, ...]
    primary_key: tuple[str, ...] = ()
    unique: tuple[tuple[str, ...], ...] = ()
    namespace: str | None = None
    is_view: bool = False
    comment: str = ""
    readable: str = ""
    synonyms: tuple[str, ...] = ()
    has_hidden: bool = False
    filter: t.Condition | None = None
    view_sql: str = ""

    def __repr__(self) -> str:
        return f"Table({self.full_name!r})"

    @property
    def full_name(self) -> str:
        return f"{self.namespace}.{self.name}" if self.namespace else self.name

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        return {c.name.casefold(): c for c in reversed(self.columns)} | {c.name: c for c in self.columns}

    def find(self, name: str) -> Column | None:
        return self._by_name.get(name) or self._by_name.get(name.casefold())

    def column(self, name: str) -> Column:
        found = self.find(name)
        if found is None:
            hint = did_you_mean(name, (c.name for c in self.columns))
            raise UnknownNameError(f"Table {self.full_name} has no column {name}.{hint}")
        return found


@dataclass(frozen=True, eq=False)
class ForeignKey:
    """`child.columns` point to `parent.references`. An inferred key is one that nobody declared.

    A `doubtful` key was inferred from the names or from the rows, but not from both.
    `when` is a column of the child and a text: a polymorphic key holds only in the rows where the column has the text.
    """

    child: Table
    columns: tuple[str, ...]
    parent: Table
    references: tuple[str, ...]
    inferred: bool = False
    doubtful: bool = False
    when: tuple[str, str] | None = None

    def __str__(self) -> str:
        child = f"{self.child.full_name}({', '.join(self.columns)})"
        return f"{child} -> {self.parent.full_name}({', '.join(self.references)})"


class Schema:
    """An immutable description of a database. `dialect` is sqlglot's name for its SQL.

    `default_namespace` is where the tables without a namespace live, such as PostgreSQL's `public`.
    `definitions` give a name to a value or a condition, which a query may then use as a bare name.
    """

    def __init__(
        self,
        tables: Iterable[Table],
        foreign_keys: Iterable[ForeignKey] = (),
        dialect: str = "sqlite",
        default_namespace: str = "",
        definitions: Mapping[str, t.Value | t.Condition] | None = None,
    ) -> None:
        self.definitions = dict(definitions or {})
        self.tables = tuple(tables)
        distinct = {(k.child, k.parent, frozenset(zip(k.columns, k.references, strict=True))): k for k in foreign_keys}
        self.foreign_keys = tuple(distinct.values())
        self.dialect = dialect
        self.default_namespace = default_namespace
        self._by_name: dict[str, list[Table]] = {}
        self._keys_from: dict[Table, list[ForeignKey]] = {table: [] for table in self.tables}
        self._keys_to: dict[Table, list[ForeignKey]] = {table: [] for table in self.tables}
        for table in self.tables:
            self._by_name.setdefault(table.name.casefold(), []).append(table)
        for key in self.foreign_keys:
            self._keys_from[key.child].append(key)
            self._keys_to[key.parent].append(key)

    def __repr__(self) -> str:
        return f"<Schema: {len(self.tables)} tables, {len(self.foreign_keys)} foreign keys, {self.dialect}>"

    # These two are shorthand for the database layer, which lies above this module and imports it. Nothing else here
    # may reach upwards, so they look it up by name when they are called.

    @staticmethod
    def load(source: str | os.PathLike[str]) -> Schema:
        """The schema that `Database(source)` has, with its settings and its inferred keys."""
        with import_module("semql.database").Database(source) as database:
            schema: Schema = database.schema
        return schema

    @staticmethod
    def from_spider(entry: Mapping[str, Any]) -> Schema:
        """The schema that one entry of Spider's `tables.json` describes."""
        schema: Schema = import_module("semql.database.reflection.spider").read_spider(entry)
        return schema

    def with_tables(self, changed: Mapping[Table, Table]) -> Schema:
        """A copy with each table replaced. One that is not listed is left out, as is a key that loses a column."""

        def keeps(table: Table, names: Iterable[str]) -> bool:
            return table in changed and {column.name for column in changed[table].columns}.issuperset(names)

        keys = [
            replace(key, child=changed[key.child], parent=changed[key.parent])
            for key in self.foreign_keys
            if keeps(key.child, key.columns) and keeps(key.parent, key.references)
        ]
        return Schema(changed.values(), keys, self.dialect, self.default_namespace, self.definitions)

    def without_filters(self) -> Schema:
        return self.with_tables({table: replace(table, filter=None) for table in self.tables})

    def with_keys(self, foreign_keys: Iterable[ForeignKey]) -> Schema:
        return Schema(self.tables, foreign_keys, self.dialect, self.default_namespace, self.definitions)

    def with_definitions(self, definitions: Mapping[str, t.Value | t.Condition]) -> Schema:
        return Schema(self.tables, self.foreign_keys, self.dialect, self.default_namespace, definitions)

    def find(self, name: str, namespace: str | None = None) -> Table | None:
        found = self._by_name.get(name.casefold(), [])
        if namespace is not None:
            found = [t for t in found if (t.namespace or self.default_namespace).casefold() == namespace.casefold()]
        if len(found) > 1:
            found = [t for t in found if t.namespace == namespace] or found
            found = [t for t in found if t.name == name] or found
        if len(found) > 1:
            raise UnknownNameError(f"{name} fits several tables: write {' or '.join(t.full_name for t in found)}.")
        return found[0] if found else None

    def table(self, name: str, namespace: str | None = None) -> Table:
        found = self.find(name, namespace)
        if found is None:
            wanted = f"{namespace}.{name}" if namespace else name
            hint = did_you_mean(wanted, (t.full_name for t in self.tables))
            raise UnknownNameError(f"There is no table {wanted}.{hint}")
        return found

    def definition(self, name: str) -> t.Value | t.Condition | None:
        return self.definitions.get(name) or self._definitions_by_name.get(name.casefold())

    @cached_property
    def _definitions_by_name(self) -> dict[str, t.Value | t.Condition]:
        return {name.casefold(): meaning for name, meaning in self.definitions.items()}

    def keys_from(self, table: Table) -> list[ForeignKey]:
        """The foreign keys that `table` holds."""
        return self._keys_from.get(table, [])

    def keys_to(self, table: Table) -> list[ForeignKey]:
        """The foreign keys that point to `table`."""
        return self._keys_to.get(table, [])

    @cached_property
    def graph(self) -> nx.MultiDiGraph[Table]:
        """The tables, with an edge from child to parent for each foreign key. The edge's key is the `ForeignKey`."""
        import networkx as nx

        graph: nx.MultiDiGraph[Table] = nx.MultiDiGraph()
        graph.add_nodes_from(self.tables)
        for key in self.foreign_keys:
            graph.add_edge(key.child, key.parent, key=key)
        return graph
