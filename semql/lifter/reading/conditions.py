"""Comparisons and the other tests. Where SemQL would compare two values in its own way, a cast says the engine's."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from sqlglot import exp

from semql import tree as t
from semql.compiler.dialects.literals import spelled_kind
from semql.compiler.dialects.midnight import exact_at_midnight
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import ONE, TRUE, ZERO, Expr, Field
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.origins import origin
from semql.compiler.ir.walking import all_of, any_of, parts, rebuilt
from semql.lifter.reading.functions.dates import unwrapped
from semql.lifter.reading.functions.numbers import AS_REAL, literal_integer
from semql.lifter.reading.functions.texts import has_letters
from semql.lifter.reading.reads import KNOWN, Readers, Reads
from semql.lifter.reading.syntax import Sql, bare, only, refusal
from semql.schema import NUMERIC, TEMPORAL

COMPARISONS: dict[type, Literal["=", "!=", "<", ">", "<=", ">="]] = {
    exp.EQ: "=",
    exp.NEQ: "!=",
    exp.LT: "<",
    exp.GT: ">",
    exp.LTE: "<=",
    exp.GTE: ">=",
}
_FOUR_BYTES = {"postgres": re.compile(r"real|float4"), "mysql": re.compile(r"float\b")}
_MINDS_CASE = re.compile(r"_bin\b|_cs\b|binary|blob")  # in the type of a MySQL column

Test = b.Compare | b.Between | b.InList


def negation(test: Expr) -> Expr:
    match test:
        case b.Between() | b.InList() | b.InQuery() | b.IsNull():
            return replace(test, negated=not test.negated)
        case b.Compare("like", value, pattern):
            return b.Compare("not like", value, pattern)
    return b.Not(test)


def as_engine_compares(test: Test, dialect: str) -> Expr:
    if dialect == "sqlite":
        return test if exact_at_midnight(test) is test else _as_texts(test)
    values = parts(test)
    return rebuilt(test, lambda value: _beside(value, values, dialect))


def _as_texts(test: Test) -> Expr:
    """In SQLite '2024-01-31 00:00:00' comes after '2024-01-31'. A column is left alone if it can be, for its index."""
    values = parts(test)
    kept = values[1] if type(test) is b.Compare and type(values[0]) is not Field else values[0]

    def as_text(value: Expr) -> Expr:
        is_other_kind = spelled_kind(value) in TEMPORAL and spelled_kind(value) != spelled_kind(kept)
        return b.Cast(value, t.Word("text")) if is_other_kind else value

    return rebuilt(test, as_text)


def _beside(value: Expr, compared: Sequence[Expr], dialect: str) -> Expr:
    """One of the compared values, of which the first meets each of the rest."""
    kind, others = value_kind(value), compared[1:] if value is compared[0] else compared[:1]
    if dialect in ("mysql", "duckdb") and kind == "text" and type(value) is not t.String:
        meets_number = any(value_kind(other) in NUMERIC for other in others)
        return b.Cast(value, AS_REAL) if meets_number else value  # SemQL would read the number as a text
    if dialect in _FOUR_BYTES and _FOUR_BYTES[dialect].match(origin(value).declared_type.lower()):
        has_fraction = any(type(other) in (t.Number, b.Negate) and literal_integer(other) is None for other in others)
        return b.Cast(value, AS_REAL) if has_fraction else value  # SemQL would round the number to four bytes
    if dialect in ("postgres", "duckdb") and type(value) is t.String and spelled_kind(value) == "datetime":
        return b.Call("date", (value,)) if "date" in map(value_kind, others) else value
    has_text_with_time = any(type(other) is t.String and spelled_kind(other) != "date" for other in others)
    return value if has_text_with_time else unwrapped(value)


def compare(node: Sql, reads: Reads) -> Expr:
    operator, left, right = COMPARISONS[type(node)], bare(node.this), bare(node.expression)
    if (operator, type(right)) in (("=", exp.Any), ("!=", exp.All)) and type(bare(right.this)) is exp.Array:
        listed = _listed(
            reads.value(left), only(bare(right.this), ("expressions", "value_constructor"))["expressions"], reads
        )
        return listed if operator == "=" else negation(listed)
    if operator in ("=", "!=") and type(left) is exp.Tuple:
        return (
            _rows_equal(node, left, right, reads) if operator == "=" else b.Not(_rows_equal(node, left, right, reads))
        )
    return as_engine_compares(b.Compare(operator, reads.value(left), reads.value(right)), reads.dialect)


def equal(left: Expr, right: Expr, reads: Reads) -> Expr:
    return as_engine_compares(b.Compare("=", left, right), reads.dialect)


def _rows_equal(node: Sql, left: Sql, right: Sql, reads: Reads) -> Expr:
    if (
        type(right) is not exp.Tuple
        or not 0 < len(left.expressions) == len(right.expressions)
        or reads.dialect == "duckdb"
    ):
        raise refusal(node, "This comparison of rows")
    pairs = zip(left.expressions, right.expressions, strict=True)
    return all_of([equal(reads.value(one), reads.value(other), reads) for one, other in pairs])


def in_list(node: Sql, reads: Reads) -> Expr:
    only(node, ("this", "expressions"))
    if type(node.this) is exp.Tuple and node.expressions:
        return any_of([_rows_equal(node, node.this, row, reads) for row in node.expressions])
    return _listed(reads.value(node.this), node.expressions, reads)


def _listed(value: Expr, options: Sequence[Sql], reads: Reads) -> Expr:
    if not options:
        return b.Compare("=", ZERO, ONE)
    test = b.InList(value, tuple(map(reads.value, options)))
    if reads.dialect == "mysql" and len({value_kind(option) == "text" for option in test.options}) > 1:
        value = reads.repeated(value, len(options))  # it meets the texts as a text, and the numbers as a number
        return any_of([equal(value, option, reads) for option in test.options])
    return as_engine_compares(test, reads.dialect)


def _between(node: Sql, reads: Reads) -> Expr:
    given = only(node, ("this", "low", "high"))
    value, low, high = (reads.value(given.get(name)) for name in ("this", "low", "high"))
    return as_engine_compares(b.Between(value, low, high), reads.dialect)


def _junction(node: Sql, reads: Reads) -> Expr:
    tests = tuple(map(reads.condition, node.flatten(unnest=False)))
    return b.Junction("and" if type(node) is exp.And else "or", tests)


def _like(node: Sql, reads: Reads) -> Expr:
    negated = only(node, ("this", "expression", "negate")).get("negate")
    value, pattern, dialect = reads.value(node.this), reads.value(node.expression), reads.dialect
    if dialect not in ("sqlite", "duckdb") and (type(pattern) is not t.String or "\\" in pattern.value):
        raise refusal(node, "A LIKE pattern that may hold a backslash")
    if dialect not in KNOWN:
        raise refusal(node, f"What {dialect} makes of LIKE")
    if dialect == "mysql":
        minds_case = bool(_MINDS_CASE.search(origin(value).declared_type.lower()))
    else:
        minds_case = type(node) is exp.Like and dialect != "sqlite"
    if minds_case and has_letters(pattern):
        return b.Compare("!=" if negated else "=", b.Call("like_exact", (value, pattern)), TRUE)
    return b.Compare("not like" if negated else "like", value, pattern)


def _has_part(node: Sql, reads: Reads) -> Expr:
    """CONTAINS and STARTS_WITH."""
    given = only(node, ("this", "expression"))
    text, part = reads.value(given.get("this")), reads.value(given.get("expression"))
    if reads.dialect not in ("postgres", "duckdb") or value_kind(text) != "text":
        raise refusal(node)
    place = b.Call("instr", (text, part))
    return b.Compare(">", place, ZERO) if type(node) is exp.Contains else b.Compare("=", place, ONE)


def _is(node: Sql, reads: Reads) -> Expr:
    """All but IS NULL become a CASE, which is never NULL itself."""
    given, right = only(node, ("this", "expression", "negate")), node.expression
    test: Expr
    if type(right) is exp.Null:
        test = b.IsNull(reads.value(node.this))
    else:
        if type(right) is exp.Boolean and type(node) is exp.Is:
            holds = reads.condition(node.this) if right.this else negation(reads.condition(node.this))
        else:
            sides = [reads.repeated(reads.value(side), 2) for side in (node.this, right)]
            holds = any_of([equal(sides[0], sides[1], reads), all_of([b.IsNull(side) for side in sides])])
        test = b.Compare("=", b.Case((b.When(holds, ONE),), ZERO), ONE)
    return negation(test) if given.get("negate") or type(node) is exp.NullSafeNEQ else test


READERS: Readers = {
    exp.Not: lambda node, reads: negation(reads.condition(node.this)),
    exp.Between: _between,
    exp.In: in_list,
    **dict.fromkeys(COMPARISONS, compare),
    **dict.fromkeys((exp.And, exp.Or), _junction),
    **dict.fromkeys((exp.Like, exp.ILike), _like),
    **dict.fromkeys((exp.Contains, exp.StartsWith), _has_part),
    **dict.fromkeys((exp.Is, exp.NullSafeEQ, exp.NullSafeNEQ), _is),
}
