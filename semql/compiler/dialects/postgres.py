"""PostgreSQL."""

from __future__ import annotations

import re
from collections.abc import Sequence

from semql import tree as t
from semql.compiler.dialects.base import GUARDED, Dialect, Types
from semql.compiler.dialects.literals import is_rounded_by_floats, is_small_float
from semql.compiler.dialects.operands import OR, PRODUCT, SUM, TEST, Fragment, Operand, function, placed, whole
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Field
from semql.compiler.ir.kinds import CLOCK_UNITS
from semql.compiler.ir.origins import is_interval, is_money
from semql.compiler.ir.walking import leaves, parts
from semql.schema import NUMERIC, TEMPORAL, Column, Kind

_PARTS = {name: name.upper() for name in ("year", "quarter", "month", "day", "hour", "minute")} | {"weekday": "DOW"}
_FAIL_ON_INFINITY = ("year", "epoch", "julian_day", "days_between")
_NO_EQUALITY = re.compile(r"(json|xml|point|line|lseg|box|path|polygon|circle)(\[\])*")


class Postgres(Dialect):
    label = "PostgreSQL"
    types = Types("BIGINT", "DOUBLE PRECISION", "TEXT")
    folds_names = True
    nulls_last = (True, False)
    infers_union_types = plans_null_safe_joins = False
    lacks_in_windows = ("percentile", "distinct")
    date_codes = {"Y": "YYYY", "m": "MM", "d": "DD", "H": "HH24", "M": "MI", "S": "SS", "j": "DDD", "%": "%"}
    templates = {
        **GUARDED,
        **{name: f"CAST(EXTRACT({part} FROM {{0}}) AS INTEGER)" for name, part in _PARTS.items()},
        "second": "CAST(FLOOR(EXTRACT(SECOND FROM {0})) AS INTEGER)",
        "epoch": "CAST(FLOOR(EXTRACT(EPOCH FROM {0})) AS BIGINT)",
        "from_epoch": "(TO_TIMESTAMP(FLOOR({0})) AT TIME ZONE 'UTC')",
        "julian_day": Fragment("EXTRACT(EPOCH FROM {0}) / 86400 + 2440587.5", SUM),
        "instr": "STRPOS({0}, {1})",
        "sign": "CAST(SIGN({0}) AS INTEGER)",
        "date": "CAST({0} AS DATE)",
        "datetime": "CAST({0} AS TIMESTAMP)",
        "today": "CURRENT_DATE",
        "now": "LOCALTIMESTAMP(0)",
    }

    def call(self, name: str, *arguments: Operand) -> str | Fragment:
        """A date has no hours, and DATE_TRUNC would give it a time zone."""
        unit = arguments[1].word if name == "date_trunc" else name
        if unit in CLOCK_UNITS and arguments[0].kind == "date":
            arguments = (arguments[0].of(b.Call("datetime", (arguments[0].node,))), *arguments[1:])
        sql = super().call(name, *arguments)
        stored = [value for value in arguments if name in _FAIL_ON_INFINITY and _may_be_infinite(value)]
        if not stored:
            return sql
        tests = " AND ".join(function("ISFINITE", value) for value in stored)
        return f"CASE WHEN {tests} THEN {placed(sql, OR)} END"

    def coerced(self, value: Operand, parameter: str) -> Operand:
        if parameter in ("number", "integer") and is_money(value.origin):
            return value.as_type("NUMERIC")
        if parameter == "text" and value.declared_type == "enum":
            return value.as_type("TEXT")
        return super().coerced(value, parameter)

    def alike(self, values: Sequence[Operand]) -> Sequence[Operand]:
        """A string has no type until it meets one, so '19.99' becomes a `real`, and '$5' becomes `money`."""
        types = {value.declared_type for value in values}
        if "money" in types and not any(type(value.node) is t.String for value in values):
            return [self.coerced(value, "number") for value in values]
        if "enum" in types and not _are_one_enum(values):
            return [self.coerced(value, "text") for value in values]
        if any(is_small_float(value, ("real", "float4")) for value in values):
            return [value.of(t.String(f"{value}")) if is_rounded_by_floats(value) else value for value in values]
        return values

    def in_query(self, value: Operand, item: Operand, rows: str) -> tuple[Operand, str]:
        value, wanted = self.compared(value, [item])
        if wanted.declared_type == item.declared_type:
            return value, rows
        return (
            value,
            f"(SELECT CAST(item AS {'NUMERIC' if is_money(item.origin) else 'TEXT'}) FROM {rows} AS part (item))",
        )

    def comparable_type(self, column: Column) -> str | None:
        declared = _NO_EQUALITY.fullmatch(column.declared_type.lower())
        return declared and ("JSONB" if declared[1] == "json" else "TEXT") + (declared[2] or "")

    def cast(self, value: Operand, kind: str) -> str | Fragment:
        if kind != "text" and is_money(value.origin):
            value = value.as_type("NUMERIC")
        if value.kind == "boolean" and kind != "text":
            number = f"CAST({value} AS INTEGER)"
            return number if kind == "integer" else f"CAST({number} AS {self.types.real})"
        return super().cast(value, kind)

    def like(self, value: Operand, pattern: Operand, negation: str) -> Fragment:
        return Fragment(f"{value:v} {negation}ILIKE {_unescaped(pattern)}", TEST)

    def aggregate(self, name: str, value: Operand, distinct: str) -> str:
        if name in ("min", "max") and value.kind == "boolean":
            return function("BOOL_AND" if name == "min" else "BOOL_OR", value)
        if name in ("min", "max") and _has_no_extreme(value):
            direction = "DESC NULLS LAST" if name == "max" else "ASC"
            return f"(ARRAY_AGG({value} ORDER BY {value} {direction}))[1]"
        if name == "sum" and is_money(value.origin):  # it stays money
            return f"SUM({distinct}{value})"
        if name == "stddev" and is_interval(value.origin):
            self.refuse("`stddev` of an interval; take that of epoch(x), its seconds")
        return super().aggregate(name, value, distinct)

    def same(self, left: Operand, right: Operand) -> Fragment:
        """IS NOT DISTINCT FROM would compare every pair of rows. Arrays hash, and hold their NULLs equal."""
        return Fragment(f"ARRAY[{left}] = ARRAY[{right}]", TEST)

    def json_field(self, value: Operand, path: Sequence[str], kind: Kind) -> str:
        is_json = value.declared_type in ("json", "jsonb")
        document = f"{value}" if is_json else f"CASE WHEN LTRIM({value}, E' \\t\\r\\n') LIKE '{{%' THEN {value} END"
        arguments = ", ".join([f"CAST({document} AS JSONB)", *map(self.string, path)])
        text = f"JSONB_EXTRACT_PATH_TEXT({arguments})"
        if kind not in NUMERIC and kind != "boolean":
            return text
        json_type, wanted = ("boolean", "BOOLEAN") if kind == "boolean" else ("number", "NUMERIC")
        test = f"JSONB_TYPEOF(JSONB_EXTRACT_PATH({arguments})) = '{json_type}'"
        field = f"CASE WHEN {test} THEN CAST({text} AS {wanted}) END"
        return f"CAST({field} AS BIGINT)" if kind == "integer" else field

    def position(self, value: Operand) -> str:
        return f"{value}" if _is_small(value) else f"CAST({whole(value)} AS INTEGER)"

    def call_like_exact(self, value: Operand, pattern: Operand) -> Fragment:
        return Fragment(f"{value:v} LIKE {_unescaped(pattern)}", TEST)

    def call_trim(self, *arguments: Operand) -> str:
        return function("BTRIM" if len(arguments) > 1 else "TRIM", *arguments)

    def call_round(self, value: Operand, digits: Operand | None = None) -> str:
        """Only decimals round halves away from zero, and only they take digits."""
        number = f"CAST({value} AS NUMERIC)"
        return function("ROUND", number, self.position(digits)) if digits else function("ROUND", number)

    def call_typed_div(self, left: Operand, right: Operand) -> Fragment:
        return Fragment(f"{left:p} / {self.divisor(right)}", PRODUCT)

    def call_div(self, left: Operand, right: Operand) -> str | Fragment:
        if _is_integer(left) and _is_integer(right):
            return self.call_typed_div(left, right)
        return f"CAST(DIV(CAST({left} AS NUMERIC), CAST({self.divisor(right)} AS NUMERIC)) AS BIGINT)"

    def modulo(self, left: Operand, right: Operand) -> str | Fragment:
        left, right = (v if _is_integer(v) else v.of(b.Cast(v.node, t.Word("integer"))) for v in (left, right))
        return super().modulo(left, right)

    def call_days_between(self, start: Operand, end: Operand) -> str | Fragment:
        if start.kind == end.kind == "date":
            return f"CAST({end:s} - {start:p} AS DOUBLE PRECISION)"
        return Fragment(f"EXTRACT(EPOCH FROM {end:s} - {start:p}) / 86400", PRODUCT)

    def call_format_date(self, moment: Operand, pattern: Operand) -> str:
        return function("TO_CHAR", moment, self.date_pattern(pattern, _as_plain_text))

    def interval(self, count: Operand, unit: str) -> str:
        if isinstance(count.node, t.Number):
            return f"INTERVAL {self.string(f'{count} {unit}')}"
        return f"{count:p} * INTERVAL {self.string(f'1 {unit}')}"


def _may_be_infinite(value: Operand) -> bool:
    return value.kind in TEMPORAL and bool(leaves([value.node]))


def _are_one_enum(values: Sequence[Operand]) -> bool:
    """Whether all are of one enum, or are its labels. Then they compare in the order that it declares."""
    labels = next(value.origin.choices for value in values if value.declared_type == "enum")

    def fits(value: Operand) -> bool:
        if type(value.node) is t.String:
            return value.node.value in labels
        return value.node == b.NULL or (value.declared_type == "enum" and value.origin.choices == labels)

    return all(map(fits, values))


def _unescaped(pattern: Operand) -> str:
    """A backslash in a pattern stands for itself."""
    is_plain = isinstance(pattern.node, t.String) and "\\" not in pattern.node.value
    return f"{pattern:v}" if is_plain else f"{pattern:v} ESCAPE ''"


def _as_plain_text(text: str) -> str:
    if not any(character.isalpha() or character in '"\\' for character in text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _is_small(value: Operand) -> bool:
    """Whether the value is sure to be an INTEGER, and no BIGINT."""
    node = value.node
    if isinstance(node, b.Arithmetic) and node.operator in "+-":
        return _is_small(value.of(node.left)) and _is_small(value.of(node.right))
    return isinstance(node, t.Number) and node.text.isdigit() or getattr(node, "name", "") in ("length", "instr")


def _is_integer(value: Operand) -> bool:
    """Whether the type is an integer's too: a sum of BIGINTs is a decimal, and FLOOR gives a float."""
    if value.kind != "integer":
        return False
    if isinstance(value.node, b.Arithmetic | b.Negate):
        return all(_is_integer(value.of(part)) for part in parts(value.node))
    if type(value.node) is Field:
        return not value.node.source.table.is_view
    return isinstance(value.node, t.Number | b.Cast) or getattr(value.node, "function", "") == "count"


def _has_no_extreme(value: Operand) -> bool:
    """MIN and MAX take neither UUIDs nor bytes."""
    return type(value.node) is Field and value.kind in ("other", "blob") and not is_interval(value.origin)
