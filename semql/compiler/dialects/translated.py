"""The dialects that sqlglot writes, by translation from DuckDB's."""

from __future__ import annotations

from collections.abc import Sequence

import sqlglot
from sqlglot.errors import ErrorLevel, SqlglotError

from semql import tree as t
from semql.compiler.dialects.base import CAST_JSON_TYPES, Dialect
from semql.compiler.dialects.duckdb import DuckDB
from semql.compiler.dialects.literals import spelled_kind
from semql.compiler.dialects.operands import PRODUCT, SUM, Fragment, Operand
from semql.compiler.ir import bound as b
from semql.compiler.ir.kinds import CLOCK_UNITS
from semql.errors import UnsupportedError, did_you_mean
from semql.schema import TEMPORAL, Kind

_EPOCH = "DATE_DIFF('second', TIMESTAMP '1970-01-01 00:00:00', CAST({0} AS TIMESTAMP))"
_LIKE_TRINO = ("trino", "presto", "athena")
# The reserved words that sqlglot does not quote.
_RESERVED = dict.fromkeys(
    _LIKE_TRINO,
    "current_path grouping json_array json_exists json_object json_query json_table json_value listagg normalize skip "
    "trim uescape unnest",
) | {
    "snowflake": "connect current following increment match_condition minus of row rows sample start trigger try_cast "
    "whenever"
}


class Translated(DuckDB):
    row_ids = ()
    folds_names = True
    hashes_in_lists = mixes_set_operations = False
    # Engines number weekdays and start weeks differently, so these count days and seconds from a known moment.
    templates = {
        **{name: template for name, template in DuckDB.templates.items() if name != "datetime"},
        "weekday": Fragment("(DATE_DIFF('day', DATE '1970-01-04', CAST({0} AS DATE)) % 7 + 7) % 7", PRODUCT),
        "epoch": _EPOCH,
        "julian_day": Fragment(f"{_EPOCH} / 86400 + 2440587.5", SUM),
        "days_between": Fragment(
            "DATE_DIFF('second', CAST({0} AS TIMESTAMP), CAST({1} AS TIMESTAMP)) / 86400", PRODUCT
        ),
    }

    def __init__(self, name: str) -> None:
        known = [dialect.value for dialect in sqlglot.Dialects if dialect.value]
        if name not in known:
            raise UnsupportedError(f"There is no dialect {name!r}.{did_you_mean(name, known)}")
        self.reserved = f"{DuckDB.reserved} {_RESERVED.get(name, '')}"
        super().__init__("duckdb")
        self.label = name

    def finish(self, sql: str, pretty: bool) -> str:
        text = super().finish(sql, pretty)
        try:
            return sqlglot.transpile(text, "duckdb", self.label, pretty=pretty, unsupported_level=ErrorLevel.RAISE)[0]
        except SqlglotError as error:
            raise UnsupportedError(f"sqlglot cannot write this query for {self.label}: {error}") from None

    def alike(self, values: Sequence[Operand]) -> Sequence[Operand]:
        """Trino reads no string as a date or a time. BigQuery must, since only it knows the column's time zone."""
        kinds = {value.kind for value in values}
        if self.label not in _LIKE_TRINO or kinds.isdisjoint({*TEMPORAL, "time"}):
            return values
        return [_as_temporal(value, value.node, kinds) if type(value.node) is t.String else value for value in values]

    def call_datetime(self, value: Operand) -> str:
        if type(value.node) is t.String and spelled_kind(value.node) == "datetime":
            value = value.of(t.String(value.node.value.replace("T", " ")))  # Trino takes no T
        return f"CAST({value} AS TIMESTAMP)"

    def aggregate(self, name: str, value: Operand, distinct: str) -> str:
        """Without what DuckDB needs to sum intervals."""
        return Dialect.aggregate(self, name, value, distinct)

    def group_concat(self, value: Operand, distinct: str, separator: str) -> str:
        """Trino's LISTAGG needs an order."""
        if self.label != "trino":
            return super().group_concat(value, distinct, separator)
        text = self.coerced(value, "text")
        return f"STRING_AGG({distinct}{text}, {self.string(separator)} ORDER BY {text})"

    def like(self, value: Operand, pattern: Operand, negation: str) -> Fragment:
        if isinstance(pattern.node, t.String) and "\\" in pattern.node.value:
            self.refuse("a backslash in a `like` pattern")
        return super().like(value, pattern, negation)

    def json_field(self, value: Operand, path: Sequence[str], kind: Kind) -> str:
        text = f"JSON_EXTRACT_STRING({value}, {self.json_path(path)})"
        return f"TRY_CAST({text} AS {CAST_JSON_TYPES[kind]})" if kind in CAST_JSON_TYPES else text

    def shifted(self, moment: Operand, count: Operand, unit: str) -> str:
        is_date = moment.kind == "date" and unit not in CLOCK_UNITS
        start = f"{moment}" if is_date else f"CAST({moment} AS TIMESTAMP)"
        text = f"DATE_ADD({start}, {count}, {self.string(unit.upper())})"
        return f"CAST({text} AS DATE)" if is_date else text

    def call_date_trunc(self, moment: Operand, unit: Operand) -> str:
        if unit.word != "week":
            return super().call_date_trunc(moment, unit)
        from_sunday = b.Call("weekday", (moment.node,))
        from_monday = b.Arithmetic("%", b.Arithmetic("+", from_sunday, t.Number("6")), t.Number("7"))
        return self.shifted(moment.of(b.Call("date", (moment.node,))), moment.of(b.Negate(from_monday)), "day")


def _as_temporal(value: Operand, string: t.String, kinds: set[Kind]) -> Operand:
    if "time" in kinds:
        return value.as_type("TIME")
    if kinds & TEMPORAL == {"date"} and spelled_kind(string) == "date":
        return value.as_type("DATE")
    return value.of(b.Call("datetime", (string,)))
