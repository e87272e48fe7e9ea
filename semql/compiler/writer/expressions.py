"""Writes the values and conditions of one SELECT, and gives its tables their names."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from semql import tree as t
from semql.compiler.dialects.operands import AND, ATOM, CONCAT, NOT, OR, PRODUCT, SUM, TEST, Operand, Sql, placed
from semql.compiler.ir.bound import ROW, Expr, Field, Measure, Row, Source, unused
from semql.compiler.ir.functions import FUNCTIONS
from semql.errors import CompileError

if TYPE_CHECKING:
    from semql.compiler.dialects.base import Dialect
    from semql.compiler.writer import Writer

_NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_LEAVES = frozenset({Field, t.String, t.Number})
_CONSTANTS = {"null": "NULL", "true": "TRUE", "false": "FALSE"}
_TRUE, _FALSE = t.Constant("true"), t.Constant("false")
_TRUTHS: dict[Expr, Expr] = {t.Number("1"): _TRUE, t.Number("0"): _FALSE}
_BITS = {truth: bit for bit, truth in _TRUTHS.items()}


class Values:
    """`names` holds each source's name in this SELECT. With `bare`, a column needs no table unless it is `shadowed`.

    Outside aggregates, `substitutes` stand in for some values: those that a grouped SELECT cannot name as they are.
    """

    __slots__ = ("bare", "dialect", "names", "parent", "reached", "shadowed", "substitutes", "writer")

    def __init__(self, writer: Writer, parent: Values | None) -> None:
        self.writer, self.parent = writer, parent
        self.dialect: Dialect = writer.dialect
        self.names: dict[Source, str] = {}
        self.bare = False
        self.shadowed: Mapping[str, Expr] = {}  # the values that `AS` names, by case-folded name
        self.substitutes: Mapping[Expr, Expr] = {}
        self.reached: set[Source] = set()

    def write(self, node: Expr, binding: int = OR) -> str:
        if self.substitutes and node in self.substitutes:
            return self.plainly(self.write, self.substitutes[node], binding)
        kind = type(node)
        sql = _WRITERS[kind](self, node)
        self.writer.spend(sql if kind in _LEAVES else "")
        return sql if type(sql) is str else placed(sql, binding)

    def plainly(self, write: Callable[..., str], *arguments: Any) -> str:
        """What `write` gives without substitutes."""
        substitutes, self.substitutes = self.substitutes, {}
        text = write(*arguments)
        self.substitutes = substitutes
        return text

    def listed(self, nodes: Iterable[Expr]) -> str:
        return ", ".join([self.write(node) for node in nodes])

    def all_of(self, conditions: list[Expr]) -> str:
        if len(conditions) == 1:
            return self.write(conditions[0])
        return " AND ".join([self.write(condition, AND) for condition in conditions])

    def qualified(self, node: Expr) -> str:
        """The value with a table before each column."""
        bare, self.bare = self.bare, False
        text = self.write(node)
        self.bare = bare
        return text

    def table_of(self, field: Field) -> str:
        """The name of the table through which a subquery sees the field."""
        seen = self.substitutes.get(field, field)
        source = (seen.value if type(seen) is Measure else seen).source
        return self.names[source] if source in self.names or not self.parent else self.parent.table_of(field)

    def row_name(self, source: Source) -> str:
        """The column that tells apart the rows of a table with no key: the engine's own, or else a numbering."""
        return self.row_id(source) or unused("row_id", {column.name.casefold() for column in source.table.columns})

    def row_id(self, source: Source) -> str | None:
        table = source.table
        if table.is_view or table.has_hidden:
            return None
        return next((name for name in self.dialect.row_ids if not table.find(name)), None)

    def _field(self, field: Field) -> str:
        source = field.source
        table = self.names.get(source)
        if table is None:
            assert self.parent
            return self.parent.qualified(field)
        name = self.row_name(source) if field.column is ROW else field.column.name
        if self.bare and (not self.shadowed or self.shadowed.get(name.casefold(), field) is field):
            return self.dialect.name(name)
        self.reached.add(source)
        return f"{self.dialect.name(table)}.{self.dialect.name(name)}"

    def _measure(self, measure: Measure) -> str | Sql:
        if self.substitutes:
            return self.plainly(self.write, measure, ATOM)
        if measure.value is None:
            return "COUNT(*)"
        value, distinct = Operand(measure.value, self), "DISTINCT " if measure.distinct else ""
        if measure.function == "any":
            return self.dialect.aggregate("min", value, "") if self.dialect.strict else f"{value:a}"
        if measure.function == "group_concat":
            return self.dialect.group_concat(value, distinct, "," if measure.separator is None else measure.separator)
        return self.dialect.aggregate(measure.function, value, distinct)

    def _number(self, number: t.Number) -> str:
        if not _NUMBER.fullmatch(number.text):
            raise CompileError(f"{number.text!r} is not a number.")
        return number.text

    def _operand(self, node: Expr, parameter: str) -> Operand:
        return self.dialect.coerced(Operand(node, self), parameter)

    def _negate(self, node: t.Negate) -> str:
        text = f"{self._operand(node.value, 'number'):a}"
        return f"-({text})" if text[0] == "-" else f"-{text}"

    def _arithmetic(self, node: t.Arithmetic) -> str | Sql:
        if node.operator == "||":
            return self.dialect.concat([Operand(part, self) for part in self._joined_texts(node)])
        left, right = self._operand(node.left, "number"), self._operand(node.right, "number")
        match node.operator:
            case "+" | "-":
                return Sql(f"{left:s} {node.operator} {right:p}", SUM)
            case "*":
                return Sql(f"{left:p} * {right:a}", PRODUCT)
            case "/":
                return self.dialect.divide(left, right)
        return self.dialect.modulo(left, right)

    def _joined_texts(self, node: t.Arithmetic) -> list[Expr]:
        left = node.left
        if type(left) is t.Arithmetic and left.operator == "||" and not self.substitutes.get(left):
            return [*self._joined_texts(left), node.right]
        return [left, node.right]

    def _call(self, call: t.Call) -> str | Sql:
        parameters = FUNCTIONS[call.name].parameters
        if call.name in ("date", "datetime"):
            parameters = ("any",)
        last = len(parameters) - 1
        operands = [self._operand(node, parameters[min(i, last)]) for i, node in enumerate(call.arguments)]
        return self.dialect.call(call.name, *operands)

    def _case(self, case: t.Case) -> str:
        branches = [f"WHEN {self.write(when.condition)} THEN {self.write(when.value)}" for when in case.branches]
        otherwise = "" if case.otherwise is None else f" ELSE {self.write(case.otherwise)}"
        return f"CASE {' '.join(branches)}{otherwise} END"

    def _beside(self, node: Expr, other: Expr) -> str:
        """One side of a comparison. A literal takes the type of the other side, where the engine insists on it."""
        if self.dialect.strict and type(node) in (t.Number, t.Constant):
            kind = Operand(other, self).kind
            if kind == "text" and type(node) is t.Number and type(other) is Field:
                node = t.String(node.text)
            elif kind == "boolean":
                node = _TRUTHS.get(node, node)
            elif kind == "integer":
                node = _BITS.get(node, node)
        return self.write(node, CONCAT)

    def _compare(self, node: t.Compare) -> str | Sql:
        operator, left, right = node.operator, node.left, node.right
        if operator.endswith("like"):
            negation = "NOT " if operator == "not like" else ""
            return self.dialect.like(self._operand(left, "text"), self._operand(right, "text"), negation)
        if type(left) is t.Call and left.name == "like_exact" and operator in ("=", "!=") and right == _TRUE:
            return Sql(self.write(left), TEST) if operator == "=" else Sql(f"NOT {self.write(left)}", NOT)
        return Sql(f"{self._beside(left, right)} {operator} {self._beside(right, left)}", TEST)

    def _between(self, node: t.Between) -> Sql:
        bounds = f"{self._beside(node.low, node.value)} AND {self._beside(node.high, node.value)}"
        return self._test(node.value, node.negated, f"BETWEEN {bounds}")

    def _in_list(self, node: t.InList) -> Sql:
        options = ", ".join([self._beside(option, node.value) for option in node.options])
        return self._test(node.value, node.negated, f"IN ({options})")

    def _in_query(self, node: Expr) -> Sql:
        return self._test(node.value, node.negated, f"IN {self.writer.list_query(node.query, self)}")

    def _test(self, value: Expr, negated: bool, test: str) -> Sql:
        return Sql(f"{self.write(value, CONCAT)} {'NOT ' * negated}{test}", TEST)

    def _is_null(self, node: t.IsNull) -> Sql:
        return Sql(f"{self.write(node.value, CONCAT)} IS {'NOT ' * node.negated}NULL", TEST)

    def _junction(self, node: t.Junction) -> Sql:
        word, binding = (" AND ", AND) if node.operator == "and" else (" OR ", OR)
        return Sql(word.join([self.write(part, binding) for part in node.parts]), binding)


_WRITERS: dict[type, Callable[[Values, Any], str | Sql]] = {
    Field: Values._field,
    Measure: Values._measure,
    t.Number: Values._number,
    t.String: lambda values, node: values.dialect.string(node.value),
    t.Constant: lambda _, node: _CONSTANTS[node.name],
    t.Negate: Values._negate,
    t.Arithmetic: Values._arithmetic,
    t.Call: Values._call,
    t.Cast: lambda values, node: values.dialect.cast(Operand(node.value, values), node.type.name),
    t.Case: Values._case,
    t.Subquery: lambda values, node: values.writer.value_query(node.query, values),
    t.Compare: Values._compare,
    t.Between: Values._between,
    t.InList: Values._in_list,
    t.InQuery: Values._in_query,
    t.IsNull: Values._is_null,
    t.Exists: lambda values, node: f"EXISTS {values.writer.nested(values.writer.query(node.query, values))}",
    t.Not: lambda values, node: Sql(f"NOT {values.write(node.condition, TEST)}", NOT),
    t.Junction: Values._junction,
    Row: lambda values, node: f"({values.listed(node.values)})",
}
