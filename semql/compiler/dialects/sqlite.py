"""SQLite, whose behaviour the other dialects follow. Dates are ISO text."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence

from semql import tree as t
from semql.compiler.dialects.base import Dialect, Types, starts_month
from semql.compiler.dialects.literals import literal_number
from semql.compiler.dialects.midnight import exact_at_midnight
from semql.compiler.dialects.operands import PRODUCT, SUM, TEST, Fragment, Operand, function, whole
from semql.compiler.ir import bound as b
from semql.compiler.ir.functions import DATE_PARTS
from semql.compiler.ir.kinds import CLOCK_UNITS
from semql.schema import NUMERIC, Kind

_STARTS = {
    "year": "DATE({0}, 'start of year')",
    "quarter": "DATE({0}, 'start of month', -((STRFTIME('%m', {0}) - 1) % 3) || ' months')",
    "month": "DATE({0}, 'start of month')",
    "week": "DATE({0}, '-6 days', 'weekday 1')",
    "day": "DATE({0})",
    "hour": "STRFTIME('%Y-%m-%d %H:00:00', {0})",
    "minute": "STRFTIME('%Y-%m-%d %H:%M:00', {0})",
    "second": "DATETIME({0})",
}
_GLOB = {"[": "[[]", "*": "[*]", "?": "[?]", "%": "*", "_": "?"}


class SQLite(Dialect):
    label = "SQLite"
    types = Types("INTEGER", "REAL", "TEXT")
    strict = False
    reads_unknown_names_as_text = True
    row_ids = ("rowid", "_rowid_", "oid")
    no_limit = "-1"
    lacks_aggregates = ("percentile", "stddev")
    lacks_in_windows = ("percentile", "distinct")
    templates = {
        **{
            part: f"CAST(STRFTIME('{code}', {{0}}) AS INTEGER)" for part, code in (DATE_PARTS | {"epoch": "%s"}).items()
        },
        "quarter": Fragment("(CAST(STRFTIME('%m', {0}) AS INTEGER) + 2) / 3", PRODUCT),
        "typed_div": Fragment("{0:p} / {1:a}", PRODUCT),
        "from_epoch": "DATETIME({0}, 'unixepoch')",
        "julian_day": "JULIANDAY({0})",
        "days_between": Fragment("JULIANDAY({1}) - JULIANDAY({0})", SUM),
        "format_date": "STRFTIME({1}, {0})",
        "today": "DATE('now')",
        "now": "DATETIME('now')",
    }

    @property
    def lacks_joins(self) -> tuple[str, ...]:
        return ("right", "full") if _is_before_3_39() else ()

    @property
    def needs_keys_for_having(self) -> bool:
        return _is_before_3_39()

    def exact_test(self, test: b.Compare | b.Between | b.InList) -> b.Expr:
        return exact_at_midnight(test)

    def coerced(self, value: Operand, parameter: str) -> Operand:
        return value

    def cast(self, value: Operand, kind: str) -> str:
        return f"CAST({value} AS {getattr(self.types, kind)})"

    def divisor(self, value: Operand) -> str:
        return f"{value:a}"

    def modulo(self, left: Operand, right: Operand) -> Fragment:
        return Fragment(f"{left:p} % {right:a}", PRODUCT)

    def like(self, value: Operand, pattern: Operand, negation: str) -> Fragment:
        return Fragment(f"{value:v} {negation}LIKE {pattern:v}", TEST)

    def same(self, left: Operand, right: Operand) -> Fragment:
        return Fragment(f"{left:v} IS {right:v}", TEST)

    def json_field(self, value: Operand, path: Sequence[str], kind: Kind) -> str:
        """Any column may hold text that is no JSON, on which the functions fail."""
        arguments = f"CASE WHEN JSON_VALID({value}) THEN {value} END, {self.json_path(path)}"
        field = f"JSON_EXTRACT({arguments})"
        if kind == "text":
            truths = "WHEN 'true' THEN 'true' WHEN 'false' THEN 'false'"  # which would be 1 and 0
            return f"CASE JSON_TYPE({arguments}) {truths} ELSE CAST({field} AS TEXT) END"
        if kind in NUMERIC or kind == "boolean":
            types = "'true', 'false'" if kind == "boolean" else "'integer', 'real'"
            return f"CASE WHEN JSON_TYPE({arguments}) IN ({types}) THEN {field} END"
        return field

    def group_concat(self, value: Operand, distinct: str, separator: str) -> str:
        if separator == ",":
            return f"GROUP_CONCAT({distinct}{value})"
        if not distinct:
            return f"GROUP_CONCAT({value}, {self.string(separator)})"
        # DISTINCT takes no separator, so a control character marks the commas that are to be replaced.
        marked = f"GROUP_CONCAT(DISTINCT {value:a} || CHAR(31))"
        return f"RTRIM(REPLACE({marked}, CHAR(31) || ',', {self.string(separator)}), CHAR(31))"

    def call_like_exact(self, value: Operand, pattern: Operand) -> Fragment:
        if isinstance(pattern.node, t.String):
            glob = self.string(pattern.node.value.translate(str.maketrans(_GLOB)))
        else:
            glob = f"{pattern}"
            for old, new in _GLOB.items():
                glob = function("REPLACE", glob, self.string(old), self.string(new))
        return Fragment(f"{value:v} GLOB {glob}", TEST)

    def call_div(self, left: Operand, right: Operand) -> str | Fragment:
        quotient = Fragment(f"{left:p} / {right:a}", PRODUCT)
        return quotient if left.kind == right.kind == "integer" else f"CAST({quotient.text} AS INTEGER)"

    def call_greatest(self, *values: Operand) -> str:
        return function("MAX", *values)

    def call_least(self, *values: Operand) -> str:
        return function("MIN", *values)

    def call_substr(self, text: Operand, start: Operand, length: Operand | None = None) -> str:
        return function("SUBSTR", text, start, length) if length else function("SUBSTR", text, start)

    def call_date(self, moment: Operand) -> str:
        return function("DATE", *self._unfolded(moment))

    def call_datetime(self, moment: Operand) -> str:
        return function("DATETIME", *self._unfolded(moment))

    def call_date_trunc(self, moment: Operand, unit: Operand) -> str:
        return _STARTS[unit.word].format(moment)

    def call_date_add(self, moment: Operand, count: Operand, unit: Operand) -> str:
        """The plain sum, or the last day of the month where that runs over."""
        name = unit.word
        plain = self._modified(moment, name, self._step(count, name))
        if name not in ("month", "year") or starts_month(moment.node):
            return plain
        back = f"(1 - STRFTIME('%d', {moment})) || ' days'"
        return function(
            "MIN", plain, self._modified(moment, name, back, self._step(count, name), "'+1 month'", "'-1 day'")
        )

    def call_add_months(self, moment: Operand, count: Operand) -> str:
        return self._modified(moment, "month", self._step(count, "month"))

    def _modified(self, moment: Operand, unit: str, *modifiers: str) -> str:
        name = "DATE" if moment.kind == "date" and unit not in CLOCK_UNITS else "DATETIME"
        return function(name, *self._unfolded(moment), *modifiers)

    def _unfolded(self, moment: Operand) -> list[str]:
        """The moment as the arguments of a date function: a start, and the steps from it."""
        match moment.node:
            case b.Call("now"):
                return ["'now'"]
            case b.Call("add_months", (start, count)):
                return [*self._unfolded(moment.of(start)), self._step(moment.of(count), "month")]
            case b.Call("date_add", (start, count, t.Word(unit))) if unit not in ("month", "year"):
                return [*self._unfolded(moment.of(start)), self._step(moment.of(count), unit)]
        return [f"{moment}"]

    def _step(self, count: Operand, unit: str) -> str:
        factor, unit = (7, "day") if unit == "week" else (1, unit)
        known = literal_number(count.node)
        if known is not None and abs(known) < 1e15:
            return self.string(f"{int(known) * factor:+} {unit}s")
        amount = f"({whole(count):p} * {factor})" if factor > 1 else f"{whole(count):a}"
        return f"{amount} || {self.string(f' {unit}s')}"


def _is_before_3_39() -> bool:
    """Python's own SQLite is the one that runs the query."""
    return sqlite3.sqlite_version_info < (3, 39)
