"""The columns of a view that DDL defines."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import sqlglot
from sqlglot import exp

from semql.database.reflection.drafts import Draft
from semql.schema import Column, kind_of


def view_columns(query: str, dialect: str, find: Callable[[str, str], Draft | None]) -> list[Column]:
    """None where the query cannot be read. `find` gives the table with a namespace, possibly empty, and a name."""
    try:
        tree = next(iter(sqlglot.parse(query, dialect)), None)
    except (sqlglot.errors.SqlglotError, RecursionError):
        return []
    return _Reader(dialect, find).columns(tree) if isinstance(tree, exp.Query) else []


class _Reader:
    def __init__(self, dialect: str, find: Callable[[str, str], Draft | None]) -> None:
        self.dialect, self.find = dialect, find
        self.defined: dict[str, list[Column]] = {}

    def columns(self, query: exp.Expr) -> list[Column]:
        for definition in query.ctes if isinstance(query, exp.Query) else ():
            self.defined[definition.alias.lower()] = self.columns(definition.this)
        if isinstance(query, exp.SetOperation | exp.Subquery):
            return self.columns(query.this)
        if not isinstance(query, exp.Select):
            return []
        found = [node for node in query.find_all(exp.Table, exp.Subquery, bfs=False) if node.parent_select is query]
        sources = {node.alias_or_name.lower(): self._source(node) for node in found if node.alias_or_name}
        return [column for item in query.selects for column in self._item(item, sources)]

    def _source(self, node: exp.Expr) -> list[Column]:
        if not isinstance(node, exp.Table):
            return self.columns(node)
        draft = self.find(self._name(node.args.get("db")), self._name(node.this))
        return self.defined.get(node.name.lower()) or list(draft.columns.values() if draft else ())

    def _name(self, node: exp.Expr | None) -> str:
        if node is None:
            return ""
        folds = self.dialect == "postgres" and isinstance(node, exp.Identifier) and not node.quoted
        return node.name.lower() if folds else node.name

    def _item(self, item: exp.Expr, sources: dict[str, list[Column]]) -> list[Column]:
        value = item.unalias().unnest()
        owner = value.table.lower() if isinstance(value, exp.Column) else ""
        reachable = [column for name, columns in sources.items() if owner in ("", name) for column in columns]
        if isinstance(value, exp.Star | exp.Column) and value.is_star:
            return [replace(column, nullable=True) for column in reachable]
        alias = self._name(item.args.get("alias"))
        if isinstance(value, exp.Column):
            same = (
                replace(c, name=alias or c.name, nullable=True)
                for c in reachable
                if c.name.lower() == value.name.lower()
            )
            return [next(same, Column(alias or self._name(value.this)))]
        if isinstance(value, exp.Count):
            return [Column(alias, "integer", True, "integer")]
        declared = value.to.sql(self.dialect) if isinstance(value, exp.Cast) else ""
        return [Column(alias, kind_of(declared), True, declared)]
