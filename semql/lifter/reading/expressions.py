"""The values and conditions of one SELECT: names, literals and subqueries here, and the rest by their readers."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Protocol

from sqlglot import exp

from semql import tree as t
from semql.compiler.binder.expressions import one_column
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Relation
from semql.compiler.ir.bound import FALSE, NULL, ONE, TRUE, ZERO, Expr, Field, Measure
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import conjuncts, holds, walk_rows
from semql.errors import CompileError
from semql.lifter.reading import aggregates, conditions
from semql.lifter.reading.functions import call
from semql.lifter.reading.number_types import NumberTypes
from semql.lifter.reading.scope import Defined, Outputs, Scope
from semql.lifter.reading.syntax import Sql, bare, only, refusal
from semql.schema import NUMERIC

_NUMBER = re.compile(r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


class Statement(Protocol):
    """The reader of the whole text."""

    sql: str
    dialect: str
    types: NumberTypes

    def query(self, node: Sql, parent: Scope | None, defined: Defined) -> Relation: ...

    def spend(self, parts: int) -> None: ...


class Expressions:
    def __init__(self, statement: Statement, scope: Scope) -> None:
        self.statement, self.scope = statement, scope
        self.dialect, self.types = statement.dialect, statement.types
        self.windows: dict[str, Sql] = {}

    def value(self, node: Sql) -> Expr:
        self.statement.spend(1)
        kind = type(node)
        if kind in _VALUES:
            return _VALUES[kind](self, node)
        if kind in conditions.READERS or kind is exp.Exists:
            yes, no = (ONE, ZERO) if self.dialect in ("sqlite", "mysql") else (TRUE, FALSE)
            return b.Case((b.When(self.condition(node), yes), b.When(b.Not(self.condition(node)), no)))
        if node is None:
            raise CompileError("A value is missing.")
        return call(node, self)

    def condition(self, node: Sql) -> Expr:
        node = bare(node)
        if test := self._test_of_subquery(node):
            return test
        if type(node) in conditions.READERS:
            return conditions.READERS[type(node)](node, self)
        value = self.value(node)
        kind = value_kind(value)
        if self.dialect not in ("sqlite", "mysql") and kind not in NUMERIC:
            return b.Compare("=", value, TRUE)
        is_number = kind in (*NUMERIC, "boolean") and not (self.dialect == "sqlite" and type(value) is Field)
        return b.Compare("!=", value if is_number else b.Cast(value, t.Word("real")), ZERO)  # any column may hold text

    def conjuncts(self, node: Sql) -> list[Expr]:
        """SQLite's parser in sqlglot puts TRUE where a join has no ON."""
        if type(node) is exp.Boolean and node.this:
            return []
        return conjuncts(self.condition(node))

    def sort_key(self, node: Sql, value: Expr | None = None) -> b.SortKey:
        parts = only(node, ("this", "desc", "nulls_first"))
        value, descending = value or self.value(node.this), bool(parts.get("desc"))
        may_be_null = getattr(value, "function", "") not in ("count", "row_number", "rank", "dense_rank")
        return b.SortKey(value, descending, may_be_null and descending == bool(parts["nulls_first"]))

    def repeated(self, value: Expr, times: int) -> Expr:
        self.statement.spend(times * sum(1 for _ in walk_rows([value])))
        return value

    def _column(self, node: Sql) -> Expr:
        parts = only(node, ("this", "table", "db"))
        identifier = parts["this"]
        if type(identifier) is not exp.Identifier:
            raise refusal(node, "A star inside an expression")
        name = identifier.this.lower() if self.dialect == "postgres" and not identifier.quoted else identifier.this
        found = self.scope.find(name, node.table, node.db if parts.get("db") else "")
        if found is not None:
            return found if type(found) is Field else self.repeated(found, 1)
        is_double_quoted = identifier.quoted and self.statement.sql[identifier.meta.get("start", 0)] == '"'
        if self.dialect == "sqlite" and is_double_quoted and not node.table and not self.scope.has_hidden_columns():
            return t.String(name)
        raise self.scope.unknown(name, node.table)

    def _literal(self, node: Sql) -> Expr:
        if node.is_string:
            return t.String(node.this)
        if not _NUMBER.fullmatch(str(node.this)):
            raise refusal(node, "This number")
        return t.Number(str(node.this))

    def _case(self, node: Sql) -> Expr:
        branches = []
        for branch in [node] if type(node) is exp.If else node.args["ifs"]:
            if type(node) is exp.Case and node.this:
                test = conditions.equal(self.value(node.this), self.value(branch.this), self)
            else:
                test = self.condition(branch.this)
            branches.append(b.When(test, self.value(branch.args.get("true"))))
        otherwise = node.args.get("default") or node.args.get("false")
        if not branches:
            raise CompileError("CASE has no WHEN.")
        return b.Case(tuple(branches), self.value(otherwise) if otherwise and type(otherwise) is not exp.Null else None)

    def _aggregate(self, node: Sql) -> Expr:
        """Inside an aggregate, a column wins over a selected name."""
        outside = self.scope.sees_outputs
        self.scope.sees_outputs = min(outside, Outputs.AFTER_COLUMNS)
        measure = aggregates.aggregate(node, self)
        self.scope.sees_outputs = outside
        if measure.value and holds([measure.value], Measure, b.Over):
            raise CompileError("An aggregate cannot hold another, or a window function.")
        self.scope.block.measures.append(measure)
        return measure

    def _window(self, node: Sql) -> Expr:
        self.scope.block.has_steps = True
        return aggregates.window(node, self)

    def _anonymous(self, node: Sql) -> Expr:
        if node.name.lower() == "total" and len(node.expressions) == 1 and self.dialect == "sqlite":
            total = self._aggregate(exp.Sum(this=node.expressions[0]))
            return b.Cast(b.Call("coalesce", (total, ZERO)), t.Word("real"))
        return call(node, self)

    def _query(self, node: Sql) -> Relation:
        return self.statement.query(node, self.scope, self.scope.defined)

    def _test_of_subquery(self, node: Sql) -> Expr | None:
        """EXISTS, IN, `= ANY` and `<> ALL`."""
        kind = type(node)
        if node is None:
            return None
        if kind is exp.Exists:
            return b.Exists(self._query(only(node, ("this",))["this"]))
        if kind is exp.In and node.args.get("query"):
            query = only(node, ("this", "query"))["query"]
        elif (kind, type(node.args.get("expression"))) in ((exp.EQ, exp.Any), (exp.NEQ, exp.All)):
            query = node.expression.this
        else:
            return None
        if not isinstance(query, exp.Query):
            return None
        return b.InQuery(self.value(node.this), one_column(self._query(query)), kind is exp.NEQ)


_VALUES: dict[type, Callable[[Expressions, Sql], Expr]] = {
    exp.Column: Expressions._column,
    exp.Literal: Expressions._literal,
    exp.Null: lambda *_: NULL,
    exp.Boolean: lambda _, node: TRUE if node.this else FALSE,
    exp.Paren: lambda self, node: self.value(node.this),
    exp.Subquery: lambda self, node: b.Subquery(one_column(self._query(node))),
    exp.Anonymous: Expressions._anonymous,
    exp.Window: Expressions._window,
    **dict.fromkeys((exp.Case, exp.If), Expressions._case),
    **dict.fromkeys(aggregates.AGGREGATE_NODES, Expressions._aggregate),
}
