"""DuckDB."""

from __future__ import annotations

from collections.abc import Sequence

from semql.compiler.dialects.base import CAST_JSON_TYPES, GUARDED, Dialect
from semql.compiler.dialects.literals import literal_number
from semql.compiler.dialects.operands import PRODUCT, SUM, Fragment, Operand, function
from semql.compiler.ir.origins import is_interval
from semql.schema import Kind


class DuckDB(Dialect):
    label = "DuckDB"
    reserved = (
        "anti asof at describe lambda pivot pivot_longer pivot_wider positional semi show summarize unpack unpivot"
    )
    row_ids: tuple[str, ...] = ("rowid",)
    hashes_in_lists = True
    nulls_last = (True, True)
    date_codes = {letter: f"%{letter}" for letter in "YmdHMSjwW%"}
    templates = {
        **GUARDED,
        **{part: f"EXTRACT({part.upper()} FROM {{0}})" for part in ("hour", "minute", "second")},
        "weekday": "DAYOFWEEK({0})",
        "epoch": "CAST(FLOOR(EPOCH({0})) AS BIGINT)",
        "from_epoch": "MAKE_TIMESTAMP(CAST(FLOOR({0}) AS BIGINT) * 1000000)",
        "julian_day": Fragment("EPOCH({0}) / 86400 + 2440587.5", SUM),
        "days_between": Fragment("(EPOCH({1}) - EPOCH({0})) / 86400", PRODUCT),
        "date": "CAST({0} AS DATE)",
        "datetime": "CAST({0} AS TIMESTAMP)",
        "today": "CURRENT_DATE",
        "now": "CAST(CURRENT_TIMESTAMP AS TIMESTAMP)",
    }

    def is_float(self, value: Operand) -> bool:
        """`/` is true division for every type."""
        return True

    def aggregate(self, name: str, value: Operand, distinct: str) -> str:
        if name == "sum" and is_interval(value.origin):
            return f"TO_SECONDS(SUM({distinct}EPOCH({value})))"
        return super().aggregate(name, value, distinct)

    def percentile(self, value: Operand, distinct: str, fraction: str) -> str:
        """A percentile of decimals would be cut to their scale."""
        if is_interval(value.origin):
            return f"TO_SECONDS(QUANTILE_CONT({distinct}EPOCH({value}), {fraction}))"
        number = f"{value}" if value.kind == "integer" else f"CAST({value} AS DOUBLE)"
        return f"QUANTILE_CONT({distinct}{number}, {fraction})"

    def json_field(self, value: Operand, path: Sequence[str], kind: Kind) -> str:
        arguments = f"TRY_CAST({value} AS JSON), {self.json_path(path)}"
        text = f"JSON_EXTRACT_STRING({arguments})"
        if kind not in CAST_JSON_TYPES:
            return text
        types = "'BOOLEAN'" if kind == "boolean" else "'BIGINT', 'UBIGINT', 'DOUBLE'"
        return f"CASE WHEN JSON_TYPE({arguments}) IN ({types}) THEN TRY_CAST({text} AS {CAST_JSON_TYPES[kind]}) END"

    def call_div(self, left: Operand, right: Operand) -> str | Fragment:
        if left.kind == right.kind == "integer":
            return Fragment(f"{left:p} // {self.divisor(right)}", PRODUCT)
        return f"CAST(TRUNC({self.divide(left, right).text}) AS BIGINT)"

    def call_round(self, value: Operand, digits: Operand | None = None) -> str:
        if digits is None:
            return function("ROUND", value)
        return function("ROUND", value, digits if literal_number(digits.node) is not None else f"CAST({digits} AS INT)")

    def call_format_date(self, moment: Operand, pattern: Operand) -> str:
        return function("STRFTIME", moment, self.date_pattern(pattern))
