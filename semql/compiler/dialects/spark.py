"""Spark SQL, in a form that also runs in its ANSI mode."""

from __future__ import annotations

import re
from collections.abc import Sequence

from semql.compiler.dialects.base import CAST_JSON_TYPES, GUARDED, Dialect, Types
from semql.compiler.dialects.literals import is_rounded_by_floats, is_small_float, literal_number
from semql.compiler.dialects.operands import PRODUCT, SUM, TEST, Fragment, Operand, function
from semql.compiler.ir.kinds import CLOCK_UNITS
from semql.schema import Kind

_EPOCH = "TIMESTAMP '1970-01-01 00:00:00'"


class Spark(Dialect):
    label = "Spark"
    types = Types("BIGINT", "DOUBLE", "STRING")
    reserved = "anti minus semi"
    folds_names = True
    groups_expressions = groups_subqueries = sees_all_outer_rows = False
    lacks_in_windows = ("group_concat", "distinct", "groups")
    date_codes = {"Y": "yyyy", "m": "MM", "d": "dd", "H": "HH", "M": "mm", "S": "ss", "j": "DDD", "%": "%"}
    templates = {
        **GUARDED,
        "sign": "CAST(SIGN({0}) AS INT)",
        "weekday": Fragment("DAYOFWEEK({0}) - 1", SUM),
        "epoch": f"TIMESTAMPDIFF(SECOND, {_EPOCH}, {{0}})",
        "from_epoch": f"TIMESTAMPADD(SECOND, FLOOR({{0}}), {_EPOCH})",
        "julian_day": Fragment(f"TIMESTAMPDIFF(SECOND, {_EPOCH}, {{0}}) / 86400 + 2440587.5", SUM),
        "days_between": Fragment("TIMESTAMPDIFF(SECOND, {0}, {1}) / 86400", PRODUCT),
        "date": "CAST({0} AS DATE)",
        "datetime": "CAST({0} AS TIMESTAMP)",
        "today": "CURRENT_DATE()",
        "now": "CURRENT_TIMESTAMP()",
    }

    def string(self, value: str) -> str:
        """Spark would put a setting or an environment variable in the place of `${name}`."""
        return super().string(value).replace("${", "$\\{")

    def alike(self, values: Sequence[Operand]) -> Sequence[Operand]:
        """A FLOAT is read as the number that it shows. That is also right for a table that holds it as a DOUBLE."""
        if not any(map(is_rounded_by_floats, values)):
            return values
        shown = "CAST(CAST({0} AS STRING) AS DOUBLE)"
        return [value.spelled(shown) if is_small_float(value, ("float", "real")) else value for value in values]

    def moment_at(self, time: Operand) -> Operand:
        return time.spelled("CAST(CONCAT('2000-01-01 ', {0}) AS TIMESTAMP)")

    def truncated(self, value: Operand) -> str:
        """The cast does it."""
        return f"{value}"

    def is_float(self, value: Operand) -> bool:
        """A number with a point is a decimal, and a quotient of decimals keeps few digits."""
        return False

    def like(self, value: Operand, pattern: Operand, negation: str) -> Fragment:
        return Fragment(f"{value:v} {negation}ILIKE {self.doubled_backslashes(pattern)}", TEST)

    def aggregate(self, name: str, value: Operand, distinct: str) -> str:
        if name == "avg" and value.kind == "number":  # that of decimals keeps only four more digits
            value = value.as_type(self.types.real)
        return super().aggregate(name, value, distinct)

    def percentile(self, value: Operand, distinct: str, fraction: str) -> str:
        return f"PERCENTILE({distinct}{self.coerced(value, 'number')}, {fraction})"

    def json_field(self, value: Operand, path: Sequence[str], kind: Kind) -> str:
        if any(character in "'?" for step in path for character in step):
            self.refuse("a JSON field whose name holds a quote or a question mark")
        text = function("GET_JSON_OBJECT", value, self.string("$" + "".join(f"['{step}']" for step in path)))
        return f"TRY_CAST({text} AS {CAST_JSON_TYPES[kind]})" if kind in CAST_JSON_TYPES else text

    def group_concat(self, value: Operand, distinct: str, separator: str) -> str:
        texts = f"COLLECT_LIST({distinct}{self.coerced(value, 'text')})"
        return f"CASE WHEN COUNT({value}) > 0 THEN ARRAY_JOIN({texts}, {self.string(separator)}) END"

    def call_like_exact(self, value: Operand, pattern: Operand) -> Fragment:
        return Fragment(f"{value:v} LIKE {self.doubled_backslashes(pattern)}", TEST)

    def call_div(self, left: Operand, right: Operand) -> str | Fragment:
        if left.kind == right.kind == "integer":
            return Fragment(f"{left:p} DIV {self.divisor(right)}", PRODUCT)
        return f"CAST({self.divide(left, right).text} AS BIGINT)"

    def call_round(self, value: Operand, *digits: Operand) -> str | Fragment:
        """ROUND takes its digits only as a constant."""
        if not digits or literal_number(digits[0].node) is not None:
            return function("ROUND", value, *digits)
        scale = f"POWER(10, {digits[0]})"
        return Fragment(f"ROUND({value:p} * {scale}) / {scale}", PRODUCT)

    def call_trim(self, text: Operand, characters: Operand | None = None) -> str:
        return f"TRIM(BOTH {characters:v} FROM {text:v})" if characters else f"TRIM({text})"

    def call_ltrim(self, text: Operand, characters: Operand | None = None) -> str:
        return f"TRIM(LEADING {characters:v} FROM {text:v})" if characters else f"LTRIM({text})"

    def call_rtrim(self, text: Operand, characters: Operand | None = None) -> str:
        return f"TRIM(TRAILING {characters:v} FROM {text:v})" if characters else f"RTRIM({text})"

    def call_format_date(self, moment: Operand, pattern: Operand) -> str:
        return function("DATE_FORMAT", moment, self.date_pattern(pattern, _as_plain_text))

    def shifted(self, moment: Operand, count: Operand, unit: str) -> str:
        """DATE_ADD would drop the time of day."""
        text = function("TIMESTAMPADD", unit.upper(), count, moment)
        return f"CAST({text} AS DATE)" if moment.kind == "date" and unit not in CLOCK_UNITS else text


def _as_plain_text(text: str) -> str:
    """In a pattern of Java's, letters and some signs are codes unless they are quoted."""
    escaped = text.replace("'", "''")
    return f"'{escaped}'" if re.search(r"[A-Za-z\[\]{}#]", text) else escaped
