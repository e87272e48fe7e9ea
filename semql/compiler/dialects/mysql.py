"""MySQL and MariaDB. Only what MySQL 8.0.17, MariaDB 10.5 and their successors all accept is written."""

from __future__ import annotations

import re
import struct
from collections.abc import Sequence

from semql import tree as t
from semql.compiler.dialects.base import Dialect, Types
from semql.compiler.dialects.literals import is_rounded_by_floats, is_small_float, literal_number, numeric_field
from semql.compiler.dialects.operands import PRODUCT, SUM, TEST, Fragment, Operand, function
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Field
from semql.schema import NUMERIC, Kind

_EXACT = "CONVERT({0} USING utf8mb4) COLLATE utf8mb4_bin"  # the usual collations ignore case
_UNSIGNED = re.compile(r"unsigned|zerofill|^year|^serial")
_STARTS = {
    "year": "MAKEDATE(YEAR({0}), 1)",
    "quarter": "DATE_ADD(MAKEDATE(YEAR({0}), 1), INTERVAL QUARTER({0}) - 1 QUARTER)",
    "month": "DATE(DATE_FORMAT({0}, '%Y-%m-01'))",
    "week": "DATE_SUB(DATE({0}), INTERVAL WEEKDAY({0}) DAY)",
    "day": "DATE({0})",
    "hour": "CAST(DATE_FORMAT({0}, '%Y-%m-%d %H:00:00') AS DATETIME)",
    "minute": "CAST(DATE_FORMAT({0}, '%Y-%m-%d %H:%i:00') AS DATETIME)",
    "second": "CAST(DATE_FORMAT({0}, '%Y-%m-%d %H:%i:%s') AS DATETIME)",
}


class MySQL(Dialect):
    label = "MySQL"
    types = Types("SIGNED", "DOUBLE", "CHAR")
    reserved = """
        current_role delete_domain_id do_domain_ids general ignore_domain_ids ignore_server_ids master_heartbeat_period
        page_checksum parse_vcol_expr position ref_system_id slow stats_auto_recalc stats_persistent stats_sample_pages
        portion sql_buffer_result sql_cache sql_no_cache
        external library manual master_demote_to_replica master_demote_to_slave parallel sets
    """
    no_limit = "18446744073709551615"
    nulls_last = None
    lacks_aggregates = ("percentile",)
    lacks_in_windows = ("percentile", "group_concat", "distinct", "groups", "default")
    has_intersect = has_lateral = limits_in_lists = groups_expressions = False
    date_codes = {letter: f"%{letter}" for letter in "YmdHSjw%"} | {"M": "%i"}
    templates = {
        "year": "EXTRACT(YEAR FROM {0})",  # YEAR() is unsigned in MySQL 9
        "length": "CHAR_LENGTH({0})",
        "instr": f"INSTR({_EXACT}, {{1}})",
        "weekday": Fragment("DAYOFWEEK({0}) - 1", SUM),
        "epoch": "TIMESTAMPDIFF(SECOND, '1970-01-01', {0})",
        "from_epoch": "TIMESTAMPADD(SECOND, FLOOR({0}), TIMESTAMP '1970-01-01 00:00:00')",
        "julian_day": Fragment("TIMESTAMPDIFF(SECOND, '1970-01-01', {0}) / 86400e0 + 2440587.5", SUM),
        "days_between": Fragment("TIMESTAMPDIFF(SECOND, {0}, {1}) / 86400e0", PRODUCT),
        "datetime": "CAST({0} AS DATETIME)",
        "today": "CURRENT_DATE",
    }

    @property
    def lacks_joins(self) -> tuple[str, ...]:
        return ("full",)

    def coerced(self, value: Operand, parameter: str) -> Operand:
        if parameter in ("datetime", "clock"):
            return super().coerced(value, parameter)
        if parameter not in ("number", "integer"):
            return value
        if type(value.node) is b.JsonField:
            return value.of(numeric_field(value.node))
        if value.kind == "integer" and _UNSIGNED.search(value.declared_type):  # a negative result would be an error
            return value.as_type("DECIMAL(65)" if value.declared_type.startswith(("bigint", "serial")) else "SIGNED")
        return value

    def moment_at(self, time: Operand) -> Operand:
        return time.spelled("TIMESTAMP('2000-01-01', {0})")

    def alike(self, values: Sequence[Operand]) -> Sequence[Operand]:
        if not any(is_small_float(value, ("float", "float4")) for value in values):
            return values
        return [_as_stored_float(value) if is_rounded_by_floats(value) else value for value in values]

    def truncated(self, value: Operand) -> str:
        """A cast rounds a number, but reads a text only up to its point."""
        return f"{value}" if value.kind == "text" else f"TRUNCATE({value}, 0)"

    def divisor(self, value: Operand) -> str:
        return f"{value:a}"

    def is_float(self, value: Operand) -> bool:
        """A quotient or an average of exact numbers keeps only four more digits."""
        return type(value.node) is Field and value.kind == "real" and value.node.source.reads is None

    def concat(self, parts: list[Operand]) -> str:
        return function("CONCAT", *parts)

    def like(self, value: Operand, pattern: Operand, negation: str) -> Fragment:
        lowered = pattern.node.value.lower() if isinstance(pattern.node, t.String) else None
        pattern = pattern.of(b.Call("lower", (pattern.node,)) if lowered is None else t.String(lowered))
        return Fragment(f"LOWER({value}) {negation}LIKE {self.doubled_backslashes(pattern)}", TEST)

    def aggregate(self, name: str, value: Operand, distinct: str) -> str:
        if name in ("avg", "stddev") and not self.is_float(value):
            value = value.of(b.Cast(value.node, t.Word("real")))
        if name == "sum" and type(value.node) is Field:  # a decimal, so it needs no cast to a signed type
            return f"SUM({distinct}{value})"
        return super().aggregate(name, value, distinct)

    def same(self, left: Operand, right: Operand) -> Fragment:
        return Fragment(f"{left:v} <=> {right:v}", TEST)

    def json_field(self, value: Operand, path: Sequence[str], kind: Kind) -> str:
        document = f"{value}" if value.declared_type == "json" else f"CASE WHEN JSON_VALID({value}) THEN {value} END"
        field = f"JSON_EXTRACT({document}, {self.json_path(path)})"
        test, text = f"CASE WHEN JSON_TYPE({field})", f"JSON_UNQUOTE({field})"
        if kind == "boolean":
            return f"{test} = 'BOOLEAN' THEN {text} = 'true' END"
        if kind in NUMERIC:
            wanted = self.types.integer if kind == "integer" else self.types.real
            return f"{test} IN ('INTEGER', 'UNSIGNED INTEGER', 'DOUBLE', 'DECIMAL') THEN CAST({text} AS {wanted}) END"
        return f"{test} != 'NULL' THEN {text} END"

    def group_concat(self, value: Operand, distinct: str, separator: str) -> str:
        return f"GROUP_CONCAT({distinct}{value}{'' if separator == ',' else ' SEPARATOR ' + self.string(separator)})"

    def call_like_exact(self, value: Operand, pattern: Operand) -> Fragment:
        return Fragment(f"{_EXACT.format(value)} LIKE {self.doubled_backslashes(pattern)}", TEST)

    def call_div(self, left: Operand, right: Operand) -> Fragment:
        return Fragment(f"{left:p} DIV {right:a}", PRODUCT)

    def call_round(self, value: Operand, *digits: Operand) -> str:
        """Only decimals round halves away from zero."""
        return function("ROUND", value if value.kind == "integer" else f"CAST({value} AS DECIMAL(65, 15))", *digits)

    def call_greatest(self, *values: Operand) -> str:
        return function("GREATEST", *values)

    def call_least(self, *values: Operand) -> str:
        return function("LEAST", *values)

    def call_trim(self, text: Operand, characters: Operand | None = None) -> str:
        return self._trimmed(text, characters, "BOTH", r"\A{0}|{0}\z") if characters else f"TRIM({text})"

    def call_ltrim(self, text: Operand, characters: Operand | None = None) -> str:
        return self._trimmed(text, characters, "LEADING", r"\A{0}") if characters else f"LTRIM({text})"

    def call_rtrim(self, text: Operand, characters: Operand | None = None) -> str:
        return self._trimmed(text, characters, "TRAILING", r"{0}\z") if characters else f"RTRIM({text})"

    def _trimmed(self, text: Operand, characters: Operand, side: str, ends: str) -> str:
        """TRIM removes a whole string, and not each of its characters."""
        if not isinstance(characters.node, t.String):
            self.refuse("trimming characters that are not given as a string")
        if len(characters.node.value) < 2:
            return f"TRIM({side} {characters} FROM {text})"
        pattern = "(?-i)" + ends.format(f"[{re.escape(characters.node.value)}]+")
        return function("REGEXP_REPLACE", text, self.string(pattern), "''")

    def call_format_date(self, moment: Operand, pattern: Operand) -> str:
        return function("DATE_FORMAT", moment, self.date_pattern(pattern))

    def call_date_trunc(self, moment: Operand, unit: Operand) -> str:
        return _STARTS[unit.word].format(moment)

    def shifted(self, moment: Operand, count: Operand, unit: str) -> str:
        return f"DATE_ADD({moment}, INTERVAL {count:a} {unit.upper()})"


def _as_stored_float(number: Operand) -> Operand:
    """The nearest float of four bytes, in full. In MySQL 8.0, a cast to FLOAT does not round what it compares."""
    (stored,) = struct.unpack("f", struct.pack("f", literal_number(number.node)))
    digits = t.Number(f"{abs(stored):.16e}")
    return number.of(digits if stored > 0 else b.Negate(digits))
