"""SQL's values and conditions as bound expressions."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sqlglot import exp

from semql import tree as t
from semql.compiler.binder.expressions import one_column
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Relation
from semql.compiler.ir.bound import Expr, Field, Measure
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import conjuncts, measures_in
from semql.errors import CompileError, LimitError
from semql.lifter.functions import call
from semql.lifter.scope import Defined, Scope
from semql.lifter.syntax import Sql, bare, only, refusal
from semql.limits import MAX_EXPANSION
from semql.schema import NUMERIC, Schema

_ZERO, _ONE, _TRUE = t.Number("0"), t.Number("1"), t.Constant("true")
_COMPARISONS: dict[type, Any] = {exp.EQ: "=", exp.NEQ: "!=", exp.LT: "<", exp.GT: ">", exp.LTE: "<=", exp.GTE: ">="}
_OPERATORS: dict[type, Any] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Mod: "%", exp.DPipe: "||"}
_AGGREGATES = {exp.Count: "count", exp.Sum: "sum", exp.Avg: "avg", exp.Min: "min", exp.Max: "max"}
_AGGREGATES |= {exp.GroupConcat: "group_concat", exp.AnyValue: "any"}
_AGGREGATE_PARTS = ("this", "big_int", "separator", "null_separator_is_empty")
_NUMBER = re.compile(r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


class Expressions:
    def __init__(self, sql: str, schema: Schema, dialect: str) -> None:
        self.sql, self.schema, self.dialect = sql, schema, dialect
        self.definition_names: set[str] = set()
        self.budget = len(sql) + MAX_EXPANSION  # some forms are read twice, and nesting multiplies that

    def query(self, node: Sql, parent: Scope | None, defined: Defined, names: Sql = None) -> Relation:
        raise NotImplementedError

    def value(self, node: Sql, scope: Scope) -> Expr:
        self.budget -= 1
        if self.budget < 0:
            raise LimitError(f"Written in SemQL, the query would grow by more than {MAX_EXPANSION:,} parts.")
        kind = type(node)
        if kind in _VALUES:
            return _VALUES[kind](self, node, scope)
        if kind in _CONDITIONS:
            yes, no = (_ONE, _ZERO) if self.dialect in ("sqlite", "mysql") else (_TRUE, t.Constant("false"))
            return b.Case((b.When(self.condition(node, scope), yes), b.When(b.Not(self.condition(node, scope)), no)))
        if node is None:
            raise CompileError("A value is missing.")
        return call(node, lambda part: self.value(part, scope), self.dialect)

    def condition(self, node: Sql, scope: Scope) -> Expr:
        node = bare(node)
        if type(node) in _CONDITIONS:
            return _CONDITIONS[type(node)](self, node, scope)
        value = self.value(node, scope)
        kind = value_kind(value)
        if self.dialect not in ("sqlite", "mysql") and kind not in NUMERIC:
            return b.Compare("=", value, _TRUE)
        is_number = kind in (*NUMERIC, "boolean") and not (self.dialect == "sqlite" and type(value) is Field)
        return b.Compare("!=", value if is_number else b.Cast(value, t.Word("real")), _ZERO)  # any column may hold text

    def conjuncts(self, node: Sql, scope: Scope) -> list[Expr]:
        """SQLite's parser in sqlglot puts TRUE where a join has no ON."""
        if type(node) is exp.Boolean and node.this:
            return []
        return conjuncts(self.condition(node, scope))

    def _column(self, node: Sql, scope: Scope) -> Expr:
        parts = only(node, ("this", "table", "db"))
        name = parts["this"]
        if type(name) is not exp.Identifier:
            raise refusal(node, "A star inside an expression")
        found = scope.find(name.this, node.table, node.db if parts.get("db") else "")
        if found is not None:
            return found
        if self.dialect == "sqlite" and name.quoted and not node.table and self.sql[name.meta.get("start", 0)] == '"':
            return t.String(name.this)
        raise scope.unknown(name.this, node.table)

    def _literal(self, node: Sql, _: Scope) -> Expr:
        if node.is_string:
            return t.String(node.this)
        if not _NUMBER.fullmatch(str(node.this)):
            raise refusal(node, "This number")
        return t.Number(str(node.this))

    def _arithmetic(self, node: Sql, scope: Scope) -> Expr:
        if exp.Interval in (type(node.this), type(node.expression)):
            return call(node, lambda part: self.value(part, scope), self.dialect)
        left, right = self.value(node.this, scope), self.value(node.expression, scope)
        if type(node) in (exp.Add, exp.Sub) and self.dialect != "sqlite":
            kinds = value_kind(left), value_kind(right)
            if kinds == ("date", "date") and type(node) is exp.Sub and self.dialect != "mysql":
                return b.Cast(b.Call("days_between", (right, left)), t.Word("integer"))
            if {"date", "datetime", "time"}.intersection(kinds):
                raise refusal(node, "Arithmetic on dates without INTERVAL")
        return b.Arithmetic(_OPERATORS[type(node)], left, right)

    def _division(self, node: Sql, scope: Scope) -> Expr:
        left, right = self.value(node.this, scope), self.value(node.expression, scope)
        if not node.args.get("typed") or "real" in (value_kind(left), value_kind(right)):
            return b.Arithmetic("/", left, right)
        return b.Call("typed_div", (left, right))

    def _case(self, node: Sql, scope: Scope) -> Expr:
        branches = []
        for branch in [node] if type(node) is exp.If else node.args["ifs"]:
            if type(node) is exp.Case and node.this:
                test = b.Compare("=", self.value(node.this, scope), self.value(branch.this, scope))
            else:
                test = self.condition(branch.this, scope)
            branches.append(b.When(test, self.value(branch.args["true"], scope)))
        otherwise = node.args.get("default") or node.args.get("false")
        if not branches:
            raise CompileError("CASE has no WHEN.")
        return b.Case(
            tuple(branches), self.value(otherwise, scope) if otherwise and type(otherwise) is not exp.Null else None
        )

    def _aggregate(self, node: Sql, scope: Scope) -> Expr:
        test = None
        if type(node) is exp.Filter:
            node, test = node.this, self.condition(node.expression.this, scope)
        if type(node) not in _AGGREGATES:
            raise refusal(node)
        parts, function = only(node, _AGGREGATE_PARTS), _AGGREGATES[type(node)]
        argument, separator = parts.get("this"), parts.get("separator")
        distinct = type(argument) is exp.Distinct
        if distinct:
            argument, *others = only(argument, ("expressions",))["expressions"] or [None]
            if others or argument is None or function == "any":
                raise refusal(node, "DISTINCT over several values")
        if separator and not separator.is_string:
            raise refusal(node, "A separator that is no plain string")
        counts_rows = argument is None or type(argument) is exp.Star or type(argument) is exp.Literal
        value = None if function == "count" and counts_rows and not distinct else self.value(argument, scope)
        if test:
            value = b.Case((b.When(test, value or _ONE),))
        if value and measures_in([value]):
            raise CompileError("An aggregate cannot hold another.")
        scope.block.measures.append(Measure(function, value, (), distinct, separator.this if separator else None))
        return scope.block.measures[-1]

    def _anonymous(self, node: Sql, scope: Scope) -> Expr:
        if node.name.lower() == "total" and len(node.expressions) == 1 and self.dialect == "sqlite":
            total = self._aggregate(exp.Sum(this=node.expressions[0]), scope)
            return b.Cast(b.Call("coalesce", (total, _ZERO)), t.Word("real"))
        return call(node, lambda part: self.value(part, scope), self.dialect)

    def _subquery(self, node: Sql, scope: Scope) -> Relation:
        return one_column(self.query(node, scope, scope.defined))

    def _compare(self, node: Sql, scope: Scope) -> Expr:
        operator, right = _COMPARISONS[type(node)], node.expression
        if (operator, type(right)) in (("=", exp.Any), ("!=", exp.All)) and isinstance(right.this, exp.Query):
            return b.InQuery(self.value(node.this, scope), self._subquery(right.this, scope), operator == "!=")
        return b.Compare(operator, self.value(node.this, scope), self.value(right, scope))

    def _junction(self, node: Sql, scope: Scope) -> Expr:
        parts = tuple(self.condition(part, scope) for part in node.flatten(unnest=False))
        return b.Junction("and" if type(node) is exp.And else "or", parts)

    def _not(self, node: Sql, scope: Scope) -> Expr:
        return _negation(self.condition(node.this, scope))

    def _like(self, node: Sql, scope: Scope) -> Expr:
        negated = only(node, ("this", "expression", "negate")).get("negate")
        value, pattern = self.value(node.this, scope), self.value(node.expression, scope)
        text = pattern.value if type(pattern) is t.String else None
        if self.dialect not in ("sqlite", "duckdb") and (text is None or "\\" in text):
            raise refusal(node, "A LIKE pattern that may hold a backslash")
        minds_case = type(node) is exp.Like and self.dialect not in ("sqlite", "mysql")
        if minds_case and (text is None or text.lower() != text.upper()):
            return b.Compare("!=" if negated else "=", b.Call("like_exact", (value, pattern)), _TRUE)
        return b.Compare("not like" if negated else "like", value, pattern)

    def _between(self, node: Sql, scope: Scope) -> Expr:
        parts = only(node, ("this", "low", "high"))
        value, low, high = (self.value(parts.get(name), scope) for name in ("this", "low", "high"))
        return b.Between(value, low, high)

    def _in(self, node: Sql, scope: Scope) -> Expr:
        parts, value = only(node, ("this", "query", "expressions")), self.value(node.this, scope)
        if parts.get("query"):
            return b.InQuery(value, self._subquery(parts["query"], scope))
        options = tuple(self.value(option, scope) for option in node.expressions)
        return b.InList(value, options) if options else b.Compare("=", _ZERO, _ONE)

    def _is(self, node: Sql, scope: Scope) -> Expr:
        parts, right = only(node, ("this", "expression", "negate")), node.expression
        test: Expr
        if type(right) is exp.Null:
            test = b.IsNull(self.value(node.this, scope))
        else:
            if type(right) is exp.Boolean:
                test = self.condition(node.this, scope)
                test = test if right.this else _negation(test)
            else:
                nulls = b.Junction("and", tuple(b.IsNull(self.value(side, scope)) for side in (node.this, right)))
                test = b.Junction("or", (b.Compare("=", self.value(node.this, scope), self.value(right, scope)), nulls))
            test = b.Compare("=", b.Case((b.When(test, _ONE),), _ZERO), _ONE)
        return _negation(test) if parts.get("negate") or type(node) is exp.NullSafeNEQ else test

    def _exists(self, node: Sql, scope: Scope) -> Expr:
        query = self.query(only(node, ("this",))["this"], scope, scope.defined)
        return b.Exists(query)


def _negation(test: Expr) -> Expr:
    match test:
        case b.Between(value, low, high, negated):
            return b.Between(value, low, high, not negated)
        case b.InList() | b.InQuery():
            return replace(test, negated=not test.negated)
        case b.IsNull(value, negated):
            return b.IsNull(value, not negated)
        case b.Compare("like", value, pattern):
            return b.Compare("not like", value, pattern)
    return b.Not(test)


Read = Callable[[Expressions, Sql, Scope], Expr]
_VALUES: dict[type, Read] = {
    exp.Column: Expressions._column,
    exp.Literal: Expressions._literal,
    exp.Null: lambda *_: t.Constant("null"),
    exp.Boolean: lambda _, node, __: t.Constant("true" if node.this else "false"),
    exp.Paren: lambda self, node, scope: self.value(node.this, scope),
    exp.Neg: lambda self, node, scope: b.Negate(self.value(node.this, scope)),
    exp.Subquery: lambda self, node, scope: b.Subquery(self._subquery(node, scope)),
    exp.Div: Expressions._division,
    exp.Anonymous: Expressions._anonymous,
    **dict.fromkeys(_OPERATORS, Expressions._arithmetic),
    **dict.fromkeys((exp.Case, exp.If), Expressions._case),
    **dict.fromkeys((*_AGGREGATES, exp.Filter), Expressions._aggregate),
}
_CONDITIONS: dict[type, Read] = {
    exp.Not: Expressions._not,
    exp.Between: Expressions._between,
    exp.In: Expressions._in,
    exp.Exists: Expressions._exists,
    **dict.fromkeys(_COMPARISONS, Expressions._compare),
    **dict.fromkeys((exp.And, exp.Or), Expressions._junction),
    **dict.fromkeys((exp.Like, exp.ILike), Expressions._like),
    **dict.fromkeys((exp.Is, exp.NullSafeEQ, exp.NullSafeNEQ), Expressions._is),
}
