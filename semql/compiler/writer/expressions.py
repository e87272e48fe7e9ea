"""Prints the values and conditions of one select."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import Protocol, assert_never

from semql import tree as t
from semql.compiler.dialects.base import Dialect
from semql.compiler.dialects.operands import AND, ATOM, NOT, OR, PRODUCT, SUM, TEST, Fragment, Operand, placed
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Rebound, Relation, unused
from semql.compiler.ir.bound import ROW, TRUE, Expr, Field, Measure, Source
from semql.compiler.ir.functions import FUNCTIONS, WINDOW_FUNCTIONS
from semql.compiler.ir.kinds import CLOCK_UNITS
from semql.compiler.ir.walking import walk_rows
from semql.errors import CompileError
from semql.schema import Table

_NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_LEAVES = frozenset({Field, t.String, t.Number})
_CONSTANTS = {"null": "NULL", "true": "TRUE", "false": "FALSE"}


class Statement(Protocol):
    """What a select needs of the statement around it."""

    dialect: Dialect

    def spend(self, leaf: Sized) -> None: ...
    def table_name(self, table: Table) -> str: ...
    def lines(self, texts: list[str]) -> str: ...
    def nested(self, sql: str) -> str: ...
    def query(self, relation: Relation, parent: Printer | None) -> str: ...
    def value_query(self, relation: Relation, parent: Printer) -> str: ...
    def list_query(self, relation: Relation, parent: Printer) -> str: ...
    def derived_table(self, source: Source, parent: Printer | None) -> str: ...


class Printer:
    __slots__ = ("bare", "compares_rows", "dialect", "names", "parent", "passed", "shadowed", "statement")

    def __init__(self, statement: Statement, parent: Printer | None, compares_rows: bool = False) -> None:
        self.statement, self.parent, self.dialect = statement, parent, statement.dialect
        self.compares_rows = compares_rows  # it groups them, or is a part of a set operation
        self.names: dict[Source, str] = {}  # each source's name in this select
        self.bare = False  # a column needs no table before it,
        self.shadowed: Mapping[str, Expr] = {}  # unless AS gives its case-folded name to another value
        self.passed: Mapping[Field, Expr] = {}  # what the parent calls the outer fields of a moved subquery

    def write(self, node: Expr, binding: int = OR) -> str:
        sql = self._field(node) if type(node) is Field else self._spelled(node)
        self.statement.spend(sql if type(node) in _LEAVES else "")
        return sql if type(sql) is str else placed(sql, binding)

    def listed(self, nodes: Iterable[Expr]) -> str:
        return ", ".join([self.write(node) for node in nodes])

    def all_of(self, conditions: Sequence[Expr]) -> str:
        if len(conditions) == 1:
            return self.write(conditions[0])
        return " AND ".join([self.write(condition, AND) for condition in conditions])

    def qualified(self, node: Expr) -> str:
        """The value with a table before each column."""
        bare, self.bare = self.bare, False
        text = self.write(node, ATOM)
        self.bare = bare
        return text

    def sort_key(self, key: b.SortKey, text: str, is_filled: bool = False) -> str:
        text += " DESC" if key.descending else ""
        last, default = key.descending != key.nulls_largest, self.dialect.nulls_last
        if is_filled or last == (key.descending if default is None else default[key.descending]):
            return text
        if default is None:
            return f"{self.write(b.IsNull(key.value, negated=not last))}, {text}"
        return f"{text} NULLS {'LAST' if last else 'FIRST'}"

    def tables_behind(self, field: Field) -> list[str]:
        """The names of the tables through which a subquery sees the field."""
        if field.source in self.names or self.parent is None:
            return [self.names[field.source]]
        seen = [node for node in walk_rows([self.passed.get(field, field)]) if type(node) is Field]
        return [name for other in seen for name in self.parent.tables_behind(other)]

    def row_name(self, source: Source) -> str:
        """The column that tells apart the rows of a table with no key: the engine's own, or else a numbering."""
        return self.row_id(source) or unused("row_id", {column.name.casefold() for column in source.table.columns})

    def row_id(self, source: Source) -> str | None:
        table = source.table
        if table.is_view or table.has_hidden:
            return None
        return next((name for name in self.dialect.row_ids if not table.find(name)), None)

    def _spelled(self, node: Expr) -> str | Fragment:
        """The commonest nodes come first."""
        match node:
            case b.Compare() | b.Between() | b.InList():
                exact = self.dialect.exact_test(node)
                return self._comparison(node) if exact is node else self._spelled(exact)
            case t.String():
                return self.dialect.string(node.value)
            case Measure():
                return self._aggregate(node, node.value)
            case t.Number():
                return _number(node.text)
            case Field():
                return self._field(node)
            case b.Junction(operator, parts):
                word, binding = (" AND ", AND) if operator == "and" else (" OR ", OR)
                return Fragment(word.join([self.write(part, binding) for part in parts]), binding)
            case b.InQuery():
                return self._in_query(node)
            case b.Subquery(query):
                return self.statement.value_query(*self._subquery(query))
            case b.Arithmetic():
                return self._arithmetic(node)
            case b.Call():
                return self._call(node)
            case t.Constant(name):
                return _CONSTANTS[name]
            case b.Negate(value):
                text = f"{self._operand(value, 'number'):a}"
                return f"-({text})" if text[0] == "-" else f"-{text}"
            case b.Cast(value, word):
                return self.dialect.cast(Operand(value, self), word.name)
            case b.Case():
                return self._case(node)
            case b.IsNull(value, negated):
                return self._test(Operand(value, self), False, "IS NOT NULL" if negated else "IS NULL")
            case b.Exists(query):
                return f"EXISTS {self.statement.nested(self.statement.query(*self._subquery(query)))}"
            case b.Not(condition):
                return Fragment(f"NOT {self.write(condition, TEST)}", NOT)
            case b.Same(left, right):
                return self.dialect.same(Operand(left, self), Operand(right, self))
            case b.Row(members):
                return f"({self.listed(members)})"
            case b.JsonField(value, path, kind):
                return self.dialect.json_field(Operand(value, self), [step.value for step in path], kind)
            case b.Over():
                return self._window(node)
            case t.Word() | b.PerValue() | b.Share() | b.Series() | b.Lookup():
                raise AssertionError(f"an earlier stage should have replaced this {type(node).__name__}")
        assert_never(node)

    def _field(self, field: Field) -> str:
        source = field.source
        table = self.names.get(source)
        if table is None:
            assert self.parent
            is_far = self.parent.names and source not in self.parent.names and field not in self.passed
            if is_far and not self.dialect.sees_all_outer_rows:
                self.dialect.refuse("`outer.outer`: a subquery can name only the nearest query around it")
            return self.parent.qualified(self.passed.get(field, field))
        name = self.row_name(source) if field.column is ROW else field.column.name
        text = self.dialect.name(name)
        is_clear = not self.shadowed or self.shadowed.get(name.casefold(), field) is field
        if not (self.bare and is_clear) or (self.dialect.reads_unknown_names_as_text and text != name):
            text = f"{self.dialect.name(table)}.{text}"
        comparable = self.compares_rows and self.dialect.comparable_type(field.column)
        return f"CAST({text} AS {comparable})" if comparable else text

    def _subquery(self, query: Relation) -> tuple[Relation, Printer]:
        """The query, and the printer that names its outer fields."""
        if not isinstance(query, Rebound):
            return query, self
        between = Printer(self.statement, self)
        between.passed = query.passed
        return query.query, between

    def _aggregate(self, node: Measure | b.Over, argument: Expr | None) -> str:
        if argument is None:
            return "COUNT(*)"
        value, distinct = Operand(argument, self), "DISTINCT " if node.distinct else ""
        if node.function == "any":
            return f"{value:a}"
        if node.function == "group_concat":
            return self.dialect.group_concat(value, distinct, "," if node.separator is None else node.separator)
        if node.fraction is not None:
            return self.dialect.percentile(value, distinct, _number(node.fraction))
        return self.dialect.aggregate(node.function, value, distinct)

    def _window(self, window: b.Over) -> str:
        if window.function in WINDOW_FUNCTIONS:
            function = f"{window.function.upper()}({self.listed(window.arguments)})"
        else:
            function = self._aggregate(window, next(iter(window.arguments), None))
        clauses = []
        if window.partition:
            clauses.append(f"PARTITION BY {self.listed(window.partition)}")
        if window.order:
            clauses.append(f"ORDER BY {', '.join(self.sort_key(key, self.write(key.value)) for key in window.order)}")
        if window.frame:
            start, end = _frame_end(window.frame.start), _frame_end(window.frame.end)
            clauses.append(f"{window.frame.unit.upper()} BETWEEN {start} AND {end}")
        return f"{function} OVER ({' '.join(clauses)})"

    def _operand(self, node: Expr, parameter: str) -> Operand:
        return self.dialect.coerced(Operand(node, self), parameter)

    def _arithmetic(self, node: b.Arithmetic) -> str | Fragment:
        if node.operator == "||":
            return self.dialect.concat([Operand(part, self) for part in _joined_texts(node)])
        left, right = self._operand(node.left, "number"), self._operand(node.right, "number")
        match node.operator:
            case "+" | "-":
                return Fragment(f"{left:s} {node.operator} {right:p}", SUM)
            case "*":
                return Fragment(f"{left:p} * {right:a}", PRODUCT)
            case "/":
                return self.dialect.divide(left, right)
        return self.dialect.modulo(left, right)

    def _call(self, call: b.Call) -> str | Fragment:
        parameters: tuple[str, ...] = FUNCTIONS[call.name].parameters
        if call.name in ("date", "datetime"):
            parameters = ("any",)
        elif call.name in CLOCK_UNITS:
            parameters = ("clock",)
        elif parameters == ("any", "any"):
            return self.dialect.call(call.name, *self._alike(call.arguments))
        last = len(parameters) - 1
        operands = [self._operand(node, parameters[min(i, last)]) for i, node in enumerate(call.arguments)]
        return self.dialect.call(call.name, *operands)

    def _alike(self, nodes: Iterable[Expr]) -> Sequence[Operand]:
        return self.dialect.alike([Operand(node, self) for node in nodes])

    def _case(self, case: b.Case) -> str:
        words = [f"WHEN {self.write(when.condition)} THEN" for when in case.branches]
        results = [when.value for when in case.branches]
        if case.otherwise is not None:
            words.append("ELSE")
            results.append(case.otherwise)
        parts = [f"{word} {result}" for word, result in zip(words, self._alike(results), strict=True)]
        return f"CASE {' '.join(parts)} END"

    def _comparison(self, node: b.Compare | b.Between | b.InList) -> str | Fragment:
        if isinstance(node, b.Compare):
            return self._compare(node)
        if isinstance(node, b.Between):
            value, low, high = self._compared(node.value, node.low, node.high)
            return self._test(value, node.negated, f"BETWEEN {low:v} AND {high:v}")
        value, *options = self._compared(node.value, *node.options)
        return self._test(value, node.negated, f"IN ({', '.join([f'{option:v}' for option in options])})")

    def _in_query(self, node: b.InQuery) -> Fragment:
        value, rows = Operand(node.value, self), self.statement.list_query(*self._subquery(node.query))
        if type(node.value) is not b.Row:
            value, rows = self.dialect.in_query(value, value.of(b.Subquery(node.query)), rows)
        return self._test(value, node.negated, f"IN {rows}")

    def _compared(self, value: Expr, *others: Expr) -> Sequence[Operand]:
        return self.dialect.compared(Operand(value, self), [Operand(other, self) for other in others])

    def _compare(self, node: b.Compare) -> str | Fragment:
        operator, left, right = node.operator, node.left, node.right
        if operator.endswith("like"):
            negation = "NOT " if operator == "not like" else ""
            return self.dialect.like(self._operand(left, "text"), self._operand(right, "text"), negation)
        if type(left) is b.Call and left.name == "like_exact" and operator in ("=", "!=") and right == TRUE:
            return Fragment(self.write(left), TEST) if operator == "=" else Fragment(f"NOT {self.write(left)}", NOT)
        first, second = self._compared(left, right)
        return Fragment(f"{first:v} {operator} {second:v}", TEST)

    def _test(self, value: Operand, negated: bool, test: str) -> Fragment:
        return Fragment(f"{value:v} {'NOT ' if negated else ''}{test}", TEST)


def _number(text: str) -> str:
    if not _NUMBER.fullmatch(text):
        raise CompileError(f"{text!r} is not a number.")
    return text


def _joined_texts(node: Expr) -> list[Expr]:
    return [*_joined_texts(node.left), node.right] if type(node) is b.Arithmetic and node.operator == "||" else [node]


def _frame_end(end: t.Bound) -> str:
    if end.side == "current":
        return "CURRENT ROW"
    return f"{'UNBOUNDED' if end.distance is None else format(end.distance, 'd')} {end.side.upper()}"
