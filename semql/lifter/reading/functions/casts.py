"""CAST. SemQL's cast to an integer cuts the fraction, as SQLite's does, where the other engines round."""

from __future__ import annotations

from sqlglot import exp

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr
from semql.compiler.ir.functions import DATE_PARTS
from semql.compiler.ir.kinds import value_kind
from semql.lifter.reading.functions.dates import as_date, as_datetime
from semql.lifter.reading.functions.json_fields import typed_field
from semql.lifter.reading.functions.numbers import AS_INTEGER, AS_REAL, to_even
from semql.lifter.reading.number_types import BIGINT, DECIMAL, FLOAT, INTEGER, Family, NumberType
from semql.lifter.reading.reads import TESTED, Reads
from semql.lifter.reading.syntax import Sql, only, refusal
from semql.schema import NUMERIC, TEMPORAL

_TYPE = exp.DataType.Type
_INTEGERS = (_TYPE.TINYINT, _TYPE.SMALLINT, _TYPE.MEDIUMINT, _TYPE.INT, _TYPE.BIGINT, _TYPE.INT128)
_MOMENTS = (_TYPE.DATETIME, _TYPE.TIMESTAMP, _TYPE.TIMESTAMPNTZ)
_PARTS_BY_FORMAT = {spelling: name for name, spelling in DATE_PARTS.items()}


def cast(node: Sql, reads: Reads) -> Expr:
    source, target = only(node, ("this", "to"))["this"], node.to.this
    is_number = target in (*_INTEGERS, _TYPE.DOUBLE, _TYPE.DECIMAL)
    value = (typed_field(source, reads) if is_number or target == _TYPE.BOOLEAN else None) or reads.value(source)
    kind, is_sqlite = value_kind(value), reads.dialect == "sqlite"
    if is_number and not is_sqlite and kind in (*TEMPORAL, "time", "blob"):
        raise refusal(node, "A cast of this type to a number")
    if target in _INTEGERS:
        return reads.types.note(_to_integer(node, value, reads), BIGINT if target == _TYPE.BIGINT else INTEGER)
    if target == _TYPE.DOUBLE or (target == _TYPE.FLOAT and reads.dialect in ("sqlite", "snowflake")):
        return reads.types.note(b.Cast(value, AS_REAL), FLOAT)
    if target == _TYPE.FLOAT:
        raise refusal(node, "A cast to a float of four bytes (DOUBLE has eight)")
    if target == _TYPE.DECIMAL and (kind in NUMERIC or not is_sqlite):
        return value if is_sqlite else _to_decimal(node, value, reads)
    is_one_letter = target in (_TYPE.CHAR, _TYPE.NCHAR) and reads.dialect not in ("sqlite", "mysql", "duckdb")
    if target in exp.DataType.TEXT_TYPES and (is_sqlite or not node.to.expressions) and not is_one_letter:
        return value if kind == "text" and not is_sqlite else b.Cast(value, t.Word("text"))
    if not is_sqlite and target == _TYPE.DATE:
        return as_date(value)
    if not is_sqlite and target in _MOMENTS and not node.to.expressions:
        return as_datetime(value)
    if not is_sqlite and target == _TYPE.BOOLEAN and kind == "boolean":
        return value
    raise refusal(node, "This cast")


def _to_integer(node: Sql, value: Expr, reads: Reads) -> Expr:
    match value:
        case b.Call("format_date", (moment, t.String(spelling))) if spelling in _PARTS_BY_FORMAT:
            return b.Call(_PARTS_BY_FORMAT[spelling], (moment,))
    kind, given = value_kind(value), reads.types.of(value)
    if reads.dialect == "sqlite" or given.scale == 0 or (kind == "text" and reads.dialect != "duckdb"):
        return b.Cast(value, AS_INTEGER)
    if reads.dialect not in TESTED or (given.family == Family.UNKNOWN and kind != "text"):
        raise refusal(node, "A cast to an integer, which may round or cut this value,")
    return b.Cast(to_even(value, reads) if given.family == Family.FLOAT else b.Call("round", (value,)), AS_INTEGER)


def _to_decimal(node: Sql, value: Expr, reads: Reads) -> Expr:
    sizes = [size.name for size in node.to.expressions]
    if not all(size.isdigit() for size in sizes) or (not sizes and reads.dialect not in ("postgres", "mysql")):
        raise refusal(node, "This cast")
    given = reads.types.of(value)
    if not sizes and reads.dialect == "postgres":
        if given.family == Family.DECIMAL:
            return value
        return reads.types.note(b.Cast(value, AS_REAL), DECIMAL._replace(is_quotient=True))
    scale = sizes[1] if sizes[1:] else "0"
    return reads.types.note(b.Call("round", (value, t.Number(scale))), NumberType(Family.DECIMAL, int(scale)))
