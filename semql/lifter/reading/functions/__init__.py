"""Each engine's functions and operators as SemQL's portable ones."""

from __future__ import annotations

from sqlglot import exp

from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr
from semql.lifter.reading.functions import casts, dates, json_fields, numbers, texts
from semql.lifter.reading.reads import KNOWN, Readers, Reads
from semql.lifter.reading.syntax import Sql, bare, only, refusal

_SAME_EVERYWHERE = (
    exp.Add,
    exp.Sub,
    exp.Mul,
    exp.Div,
    exp.Neg,
    exp.Abs,
    exp.Coalesce,
    exp.Nullif,
    exp.Lower,
    exp.Upper,
)


def call(node: Sql, reads: Reads) -> Expr:
    if reads.dialect not in KNOWN and type(node) not in _SAME_EVERYWHERE:
        raise refusal(node, f"What {reads.dialect} makes of this")
    if type(node) not in _READERS:
        raise refusal(node)
    return _READERS[type(node)](node, reads)


def _sum(node: Sql, reads: Reads) -> Expr:
    if any(dates.is_interval(bare(side)) for side in (node.this, node.expression)):
        return dates.plus_interval(node, reads)
    left, right = reads.value(node.this), reads.value(node.expression)
    return dates.arithmetic(node, left, right, reads) or b.Arithmetic(
        "+" if type(node) is exp.Add else "-", left, right
    )


def _choice(node: Sql, reads: Reads) -> Expr:
    """COALESCE, GREATEST and LEAST. In PostgreSQL and DuckDB, the last two skip NULLs."""
    skips_nulls = only(node, ("this", "expressions", "is_nvl", "is_null", "ignore_nulls")).get("ignore_nulls")
    name, values = type(node).__name__.lower(), [reads.value(part) for part in (node.this, *node.expressions)]
    if len(values) == 1:
        return values[0]
    if not skips_nulls:
        return b.Call(name, tuple(values))
    values = [reads.repeated(value, len(values)) for value in values]
    return b.Call(name, tuple(b.Call("coalesce", (*values[i:], *values[:i])) for i in range(len(values))))


def _nullif(node: Sql, reads: Reads) -> Expr:
    parts = only(node, ("this", "expression"))
    return b.Call("nullif", (reads.value(parts.get("this")), reads.value(parts.get("expression"))))


_READERS: Readers = {
    **dict.fromkeys((exp.Add, exp.Sub), _sum),
    **dict.fromkeys((exp.Coalesce, exp.Greatest, exp.Least), _choice),
    exp.Nullif: _nullif,
    exp.Cast: casts.cast,
    **numbers.READERS,
    **texts.READERS,
    **dates.READERS,
    **json_fields.READERS,
}
