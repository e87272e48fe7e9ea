"""The functions of text."""

from __future__ import annotations

from functools import reduce

from sqlglot import exp

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import ONE, ZERO, Expr
from semql.compiler.ir.kinds import value_kind
from semql.lifter.reading.functions.numbers import literal_integer, whole_number
from semql.lifter.reading.reads import Readers, Reads
from semql.lifter.reading.syntax import Sql, only, refusal

_PLAIN = {
    exp.Lower: ("lower", ("this",)),
    exp.Upper: ("upper", ("this",)),
    exp.Length: ("length", ("this",)),
    exp.Replace: ("replace", ("this", "expression", "replacement")),
}
_EMPTY = t.String("")


def has_letters(value: Expr) -> bool:
    """Whether the text may hold something that a collation holds equal to something else."""
    return type(value) is not t.String or not value.value.isascii() or value.value.lower() != value.value.upper()


def _plain(node: Sql, reads: Reads) -> Expr:
    name, keys = _PLAIN[type(node)]
    if node.args.get("binary") and reads.dialect == "mysql":
        raise refusal(node, "A length in bytes (CHAR_LENGTH counts characters)")
    parts = only(node, (*keys, "binary", "null_terminated"))
    if not all(map(parts.get, keys)):
        raise refusal(node)
    return b.Call(name, tuple(reads.value(parts[key]) for key in keys))


def _position(node: Sql, reads: Reads) -> Expr:
    parts = only(node, ("this", "substr"))
    text, part = reads.value(parts.get("this")), reads.value(parts.get("substr"))
    if reads.dialect == "mysql" and has_letters(part):
        raise refusal(node, "A search that follows MySQL's collation (LIKE lifts)")
    return b.Call("instr", (text, part))


def _least(value: Expr) -> int | None:
    """A number that the value is never below."""
    match value:
        case b.Call("instr" | "length"):
            return 0
        case b.Arithmetic("+" | "-" as operator, left, right):
            first = _least(left)
            second = _least(right) if operator == "+" else literal_integer(right)
            if first is not None and second is not None:
                return first + second if operator == "+" else first - second
    return literal_integer(value)


def _is_at_least(value: Expr, bound: int) -> bool:
    least = _least(value)
    return least is not None and least >= bound


def _substring(node: Sql, reads: Reads) -> Expr:
    """SemQL's is SQLite's: a negative start counts from the end, and place 0 lies just before the text."""
    parts = only(node, ("this", "start", "length", "null_terminated"))
    text, start = reads.value(parts.get("this")), reads.value(parts.get("start"))
    length = [reads.value(parts["length"])] if parts.get("length") else []
    dialect = reads.dialect
    if dialect != "sqlite" and any(reads.types.of(number).scale != 0 for number in (start, *length)):
        raise refusal(node, "SUBSTRING with a place that is no integer")
    if dialect == "duckdb" and length and not _is_at_least(length[0], 0) and start != ONE:
        raise refusal(node, "SUBSTRING with a length that may be negative")
    if dialect == "sqlite" or _is_at_least(start, 1) or (dialect in ("postgres", "duckdb") and _is_at_least(start, 0)):
        return b.Call("substr", (text, start, *length))
    place = literal_integer(start)
    if dialect == "postgres" and place is not None:  # the places before the text count towards the length
        return b.Call("substr", (text, ONE, *(b.Arithmetic("-", count, whole_number(1 - place)) for count in length)))
    if dialect == "mysql" and place is not None:  # a start before the text gives nothing
        nothing = b.Call("substr", (reads.repeated(text, 3), ONE, ZERO))
        is_inside = b.Compare(">=", b.Call("length", (text,)), whole_number(-place))
        return b.Case((b.When(is_inside, b.Call("substr", (text, start, *length))),), nothing) if place else nothing
    if dialect == "duckdb" and not length:
        return b.Call("substr", (text, start))
    raise refusal(node, "SUBSTRING with a start that may lie before the text")


def _end(node: Sql, reads: Reads) -> Expr:
    """LEFT and RIGHT. For a negative count, some engines leave off that many."""
    parts = only(node, ("this", "expression", "negative_length_returns_empty"))
    text, count = reads.value(parts.get("this")), reads.value(parts.get("expression"))
    size = literal_integer(count)
    if type(node) is exp.Left and (
        _is_at_least(count, 0) or (reads.dialect == "mysql" and value_kind(count) == "integer")
    ):
        return b.Call("substr", (text, ONE, count))
    if type(node) is exp.Right and size and size > 0:
        return b.Call("substr", (text, whole_number(-size)))
    raise refusal(node, "LEFT or RIGHT with a count that may be negative")


def _trim(node: Sql, reads: Reads) -> Expr:
    parts, removed = only(node, ("this", "expression", "position")), node.expression
    if reads.dialect == "mysql" and removed and not (removed.is_string and len(removed.this) == 1):
        raise refusal(node, "TRIM of a whole string")
    name = {"LEADING": "ltrim", "TRAILING": "rtrim"}.get(str(parts.get("position")).upper(), "trim")
    return b.Call(name, tuple(reads.value(part) for part in (node.this, removed) if part))


def _pieces(node: Sql, reads: Reads) -> list[Expr]:
    values = [reads.value(part) for part in only(node, ("expressions", "safe", "coalesce")).get("expressions") or ()]
    if not values or (reads.dialect == "postgres" and "boolean" in map(value_kind, values)):
        raise refusal(node, "CONCAT of nothing, or of PostgreSQL's `t` and `f`,")
    return [value if value_kind(value) == "text" else b.Cast(value, t.Word("text")) for value in values]


def _joined(pieces: list[Expr]) -> Expr:
    return reduce(lambda left, right: b.Arithmetic("||", left, right), pieces)


def _or_empty(text: Expr) -> Expr:
    return text if type(text) is t.String else b.Call("coalesce", (text, _EMPTY))


def _concat(node: Sql, reads: Reads) -> Expr:
    pieces = _pieces(node, reads)
    return _joined(list(map(_or_empty, pieces)) if node.args.get("coalesce") else pieces)


def _concat_with_separator(node: Sql, reads: Reads) -> Expr:
    """Each piece that is not NULL comes after a separator, and the first separator is cut off."""
    separator, *pieces = _pieces(node, reads)
    if type(separator) is not t.String or not pieces or reads.dialect not in ("postgres", "duckdb", "mysql"):
        raise refusal(node)
    whole = _joined([_or_empty(b.Arithmetic("||", separator, piece)) for piece in pieces])
    return b.Call("substr", (whole, whole_number(len(separator.value) + 1)))


def _first_part(node: Sql, reads: Reads) -> Expr:
    """SPLIT_PART(text, mark, 1), and the second part, which is the first of what follows the mark."""
    parts = only(node, ("this", "delimiter", "part_index"))
    text, mark, index = (reads.value(parts.get(key)) for key in ("this", "delimiter", "part_index"))
    if reads.dialect not in ("postgres", "duckdb") or type(mark) is not t.String or len(mark.value) != 1:
        raise refusal(node)
    if literal_integer(index) not in (1, 2):
        raise refusal(node, "SPLIT_PART past the second part")

    def end_of_first(whole: Expr) -> Expr:
        return b.Call("instr", (b.Arithmetic("||", reads.repeated(whole, 2), mark), mark))

    if index != ONE:
        text = b.Call("substr", (text, b.Arithmetic("+", end_of_first(text), ONE)))
    return b.Call("substr", (text, ONE, b.Arithmetic("-", end_of_first(text), ONE)))


READERS: Readers = {
    **dict.fromkeys(_PLAIN, _plain),
    **dict.fromkeys((exp.Left, exp.Right), _end),
    exp.DPipe: lambda node, reads: b.Arithmetic("||", reads.value(node.this), reads.value(node.expression)),
    exp.StrPosition: _position,
    exp.Substring: _substring,
    exp.Trim: _trim,
    exp.Concat: _concat,
    exp.ConcatWs: _concat_with_separator,
    exp.SplitPart: _first_part,
}
