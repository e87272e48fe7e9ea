"""The values and conditions of one SELECT, as bound expressions."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, Protocol

from sqlglot import exp

from semql import tree as t
from semql.compiler.binder.expressions import one_column
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Relation
from semql.compiler.ir.bound import FALSE, NULL, ONE, TRUE, ZERO, Expr, Field, Measure
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import conjuncts, holds
from semql.errors import CompileError
from semql.lifter.reading import aggregates
from semql.lifter.reading.functions import call
from semql.lifter.reading.scope import Defined, Scope
from semql.lifter.reading.syntax import Sql, bare, only, refusal
from semql.schema import NUMERIC

_COMPARISONS: dict[type, Literal["=", "!=", "<", ">", "<=", ">="]] = {
    exp.EQ: "=",
    exp.NEQ: "!=",
    exp.LT: "<",
    exp.GT: ">",
    exp.LTE: "<=",
    exp.GTE: ">=",
}
_OPERATORS: dict[type, Literal["+", "-", "*", "%", "||"]] = {
    exp.Add: "+",
    exp.Sub: "-",
    exp.Mul: "*",
    exp.Mod: "%",
    exp.DPipe: "||",
}
_NUMBER = re.compile(r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


class Statement(Protocol):
    """The reader of the whole text."""

    sql: str
    dialect: str

    def query(self, node: Sql, parent: Scope | None, defined: Defined) -> Relation: ...
    def spend(self) -> None: ...


class Expressions:
    def __init__(self, statement: Statement, scope: Scope) -> None:
        self.statement, self.scope, self.dialect = statement, scope, statement.dialect
        self.windows: dict[str, Sql] = {}  # the WINDOW clause, by case-folded name

    def value(self, node: Sql) -> Expr:
        self.statement.spend()
        kind = type(node)
        if kind in _VALUES:
            return _VALUES[kind](self, node)
        if kind in _CONDITIONS:
            yes, no = (ONE, ZERO) if self.dialect in ("sqlite", "mysql") else (TRUE, FALSE)
            return b.Case((b.When(self.condition(node), yes), b.When(b.Not(self.condition(node)), no)))
        if node is None:
            raise CompileError("A value is missing.")
        return call(node, self.value, self.dialect)

    def condition(self, node: Sql) -> Expr:
        node = bare(node)
        if type(node) in _CONDITIONS:
            return _CONDITIONS[type(node)](self, node)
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

    def _column(self, node: Sql) -> Expr:
        parts = only(node, ("this", "table", "db"))
        name = parts["this"]
        if type(name) is not exp.Identifier:
            raise refusal(node, "A star inside an expression")
        found = self.scope.find(name.this, node.table, node.db if parts.get("db") else "")
        if found is not None:
            return found
        is_double_quoted = name.quoted and self.statement.sql[name.meta.get("start", 0)] == '"'
        if self.dialect == "sqlite" and is_double_quoted and not node.table:
            return t.String(name.this)
        raise self.scope.unknown(name.this, node.table)

    def _literal(self, node: Sql) -> Expr:
        if node.is_string:
            return t.String(node.this)
        if not _NUMBER.fullmatch(str(node.this)):
            raise refusal(node, "This number")
        return t.Number(str(node.this))

    def _arithmetic(self, node: Sql) -> Expr:
        if exp.Interval in (type(node.this), type(node.expression)):
            return call(node, self.value, self.dialect)
        left, right = self.value(node.this), self.value(node.expression)
        if type(node) in (exp.Add, exp.Sub) and self.dialect != "sqlite":
            kinds = value_kind(left), value_kind(right)
            if kinds == ("date", "date") and type(node) is exp.Sub and self.dialect != "mysql":
                return b.Cast(b.Call("days_between", (right, left)), t.Word("integer"))
            if {"date", "datetime", "time"}.intersection(kinds):
                raise refusal(node, "Arithmetic on dates without INTERVAL")
        match left, right:
            case b.Call("julian_day", (end,)), b.Call("julian_day", (start,)) if type(node) is exp.Sub:
                return b.Call("days_between", (start, end))
        return b.Arithmetic(_OPERATORS[type(node)], left, right)

    def _division(self, node: Sql) -> Expr:
        left, right = self.value(node.this), self.value(node.expression)
        if type(right) is b.Call and right.name == "nullif" and right.arguments[1] == ZERO:
            right = right.arguments[0]  # a division by zero is NULL anyway
        if not node.args.get("typed") or "real" in (value_kind(left), value_kind(right)):
            return b.Arithmetic("/", left, right)
        return b.Call("typed_div", (left, right))

    def _case(self, node: Sql) -> Expr:
        branches = []
        for branch in [node] if type(node) is exp.If else node.args["ifs"]:
            if type(node) is exp.Case and node.this:
                test: Expr = b.Compare("=", self.value(node.this), self.value(branch.this))
            else:
                test = self.condition(branch.this)
            branches.append(b.When(test, self.value(branch.args["true"])))
        otherwise = node.args.get("default") or node.args.get("false")
        if not branches:
            raise CompileError("CASE has no WHEN.")
        return b.Case(tuple(branches), self.value(otherwise) if otherwise and type(otherwise) is not exp.Null else None)

    def _aggregate(self, node: Sql) -> Expr:
        measure = aggregates.aggregate(node, self)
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
        return call(node, self.value, self.dialect)

    def _query(self, node: Sql) -> Relation:
        return self.statement.query(node, self.scope, self.scope.defined)

    def _compare(self, node: Sql) -> Expr:
        operator, right = _COMPARISONS[type(node)], node.expression
        if (operator, type(right)) in (("=", exp.Any), ("!=", exp.All)) and isinstance(right.this, exp.Query):
            return b.InQuery(self.value(node.this), one_column(self._query(right.this)), operator == "!=")
        return b.Compare(operator, self.value(node.this), self.value(right))

    def _junction(self, node: Sql) -> Expr:
        parts = tuple(map(self.condition, node.flatten(unnest=False)))
        return b.Junction("and" if type(node) is exp.And else "or", parts)

    def _like(self, node: Sql) -> Expr:
        negated = only(node, ("this", "expression", "negate")).get("negate")
        value, pattern = self.value(node.this), self.value(node.expression)
        text = pattern.value if type(pattern) is t.String else None
        if self.dialect not in ("sqlite", "duckdb") and (text is None or "\\" in text):
            raise refusal(node, "A LIKE pattern that may hold a backslash")
        minds_case = type(node) is exp.Like and self.dialect not in ("sqlite", "mysql")
        if minds_case and (text is None or text.lower() != text.upper()):
            return b.Compare("!=" if negated else "=", b.Call("like_exact", (value, pattern)), TRUE)
        return b.Compare("not like" if negated else "like", value, pattern)

    def _between(self, node: Sql) -> Expr:
        parts = only(node, ("this", "low", "high"))
        value, low, high = (self.value(parts.get(name)) for name in ("this", "low", "high"))
        return b.Between(value, low, high)

    def _in(self, node: Sql) -> Expr:
        parts, value = only(node, ("this", "query", "expressions")), self.value(node.this)
        if parts.get("query"):
            return b.InQuery(value, one_column(self._query(parts["query"])))
        options = tuple(map(self.value, node.expressions))
        return b.InList(value, options) if options else b.Compare("=", ZERO, ONE)

    def _is(self, node: Sql) -> Expr:
        parts, right = only(node, ("this", "expression", "negate")), node.expression
        test: Expr
        if type(right) is exp.Null:
            test = b.IsNull(self.value(node.this))
        else:
            if type(right) is exp.Boolean:
                test = self.condition(node.this)
                test = test if right.this else _negation(test)
            else:
                nulls = b.Junction("and", tuple(b.IsNull(self.value(side)) for side in (node.this, right)))
                test = b.Junction("or", (b.Compare("=", self.value(node.this), self.value(right)), nulls))
            test = b.Compare("=", b.Case((b.When(test, ONE),), ZERO), ONE)
        return _negation(test) if parts.get("negate") or type(node) is exp.NullSafeNEQ else test


def _negation(test: Expr) -> Expr:
    match test:
        case b.Between() | b.InList() | b.InQuery() | b.IsNull():
            return replace(test, negated=not test.negated)
        case b.Compare("like", value, pattern):
            return b.Compare("not like", value, pattern)
    return b.Not(test)


Method = Callable[[Expressions, Sql], Expr]
_VALUES: dict[type, Method] = {
    exp.Column: Expressions._column,
    exp.Literal: Expressions._literal,
    exp.Null: lambda *_: NULL,
    exp.Boolean: lambda _, node: TRUE if node.this else FALSE,
    exp.Paren: lambda self, node: self.value(node.this),
    exp.Neg: lambda self, node: b.Negate(self.value(node.this)),
    exp.Subquery: lambda self, node: b.Subquery(one_column(self._query(node))),
    exp.Div: Expressions._division,
    exp.Anonymous: Expressions._anonymous,
    exp.Window: Expressions._window,
    **dict.fromkeys(_OPERATORS, Expressions._arithmetic),
    **dict.fromkeys((exp.Case, exp.If), Expressions._case),
    **dict.fromkeys(aggregates.AGGREGATE_NODES, Expressions._aggregate),
}
_CONDITIONS: dict[type, Method] = {
    exp.Not: lambda self, node: _negation(self.condition(node.this)),
    exp.Between: Expressions._between,
    exp.In: Expressions._in,
    exp.Exists: lambda self, node: b.Exists(self._query(only(node, ("this",))["this"])),
    **dict.fromkeys(_COMPARISONS, Expressions._compare),
    **dict.fromkeys((exp.And, exp.Or), Expressions._junction),
    **dict.fromkeys((exp.Like, exp.ILike), Expressions._like),
    **dict.fromkeys((exp.Is, exp.NullSafeEQ, exp.NullSafeNEQ), Expressions._is),
}
