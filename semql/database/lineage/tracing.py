"""The columns that each output of one SQL query is computed from.

sqlglot's own `lineage` drops what it cannot follow, such as `to_json(users)`. Here that would be a leak, so this one
then answers with every column that the query could read.
"""

from __future__ import annotations

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.qualify import qualify
from sqlglot.optimizer.scope import Scope, traverse_scope

from semql.database.lineage.places import Place, place_of
from semql.errors import UnknownNameError
from semql.schema import Schema, Table


def trace_query(sql: str, schema: Schema, namespace: str | None = None) -> list[set[Place]] | None:
    """The sources of each output, in order, or None for SQL that cannot be read. `namespace` is searched first."""
    try:
        query = sqlglot.parse_one(sql, dialect=schema.dialect)
        if isinstance(query, exp.Create):
            query = query.expression
        if not isinstance(query, exp.Query) or query.find(exp.Columns, exp.Pivot):
            return None
        return _Tracer(query, schema, namespace).outputs()
    except (sqlglot.errors.SqlglotError, UnknownNameError, RecursionError):
        return None


def _only_tells_presence(node: exp.Expr) -> bool:
    return isinstance(node, exp.Count | exp.Exists) or (isinstance(node, exp.Is) and type(node.expression) is exp.Null)


class _Tracer:
    def __init__(self, query: exp.Query, schema: Schema, namespace: str | None) -> None:
        self._tables: dict[str, Table] = {}
        for identifier in query.find_all(exp.Identifier):
            identifier.set("this", identifier.name.lower())
        for scope in traverse_scope(query):
            for node in scope.tables:
                if isinstance(node.this, exp.Identifier) and (node.db or node.name not in scope.cte_sources):
                    self._register(node, schema, namespace)
        for column in query.find_all(exp.Column):
            column.set("db", None)
        known: dict[str, object] = {
            name: {c.name.lower(): "unknown" for c in table.columns} for name, table in self._tables.items()
        }
        self._query = qualify(query, schema=known, validate_qualify_columns=False)
        self._scopes = {id(scope.expression): scope for scope in traverse_scope(self._query)}
        self._everything = {place_of(table, column) for table in self._tables.values() for column in table.columns}
        self._visited: set[int] = set()

    def _register(self, node: exp.Table, schema: Schema, namespace: str | None) -> None:
        """Gives a table of the schema a plain name of its own, so that namespaces play no further part."""
        table = schema.find(node.name, node.db or namespace)
        if table is None and not node.db:
            table = schema.find(node.name)
        if table:
            if not node.alias:
                node.set("alias", exp.TableAlias(this=node.this))
            name = f"semql_table_{len(self._tables)}"
            self._tables[name] = table
            node.set("this", exp.to_identifier(name))
        node.set("db", None)
        node.set("catalog", None)

    def outputs(self) -> list[set[Place]]:
        found = []
        for position in range(len(self._query.selects)):
            self._visited.clear()
            found.append(self._output(self._query, position))
        return found

    def _output(self, query: exp.Expr, position: int) -> set[Place]:
        query = query.unnest()
        if isinstance(query, exp.SetOperation) and not query.args.get("by_name"):
            return self._output(query.this, position) | self._output(query.expression, position)
        if not isinstance(query, exp.Select) or position >= len(query.selects) or id(query) not in self._scopes:
            return self._everything
        return self._inside(query.selects[position], self._scopes[id(query)])

    def _inside(self, value: exp.Expr, scope: Scope) -> set[Place]:
        if id(value) in self._visited or _only_tells_presence(value):  # the first, in a recursive query
            return set()
        self._visited.add(id(value))
        if isinstance(value, exp.Star | exp.TableColumn) or (isinstance(value, exp.Column) and value.is_star):
            return self._everything
        if isinstance(value, exp.Column):
            return self._column(value, scope)
        if isinstance(value, exp.Query):
            return set().union(*(self._output(value, position) for position in range(len(value.selects))))
        return set().union(*(self._inside(part, scope) for part in value.iter_expressions()))

    def _column(self, column: exp.Column, scope: Scope) -> set[Place]:
        while column.table not in scope.sources and scope.parent:
            scope = scope.parent
        source = scope.sources.get(column.table)
        if source is None:
            return self._everything
        if isinstance(source, Scope):
            names = source.expression.named_selects if isinstance(source.expression, exp.Query) else []
            if column.name in names:
                return self._output(source.expression, names.index(column.name))
            return self._inside(source.expression, scope)
        if not isinstance(source.this, exp.Identifier):  # a function, such as json_each
            return self._inside(source.this, scope)
        table = self._tables.get(source.name)
        if table is None:
            return {Place(f"{source.name} (outside the schema)", column.name)}
        found = table.find(column.name)
        return {place_of(table, found)} if found else self._everything
