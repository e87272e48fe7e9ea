"""What the dialects share: the spellings of standard SQL, and the facts about an engine that the writer asks for."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Literal, NamedTuple, NoReturn

from semql import tree as t
from semql.compiler.dialects.literals import field_beside, literal_beside, literal_number, numeric_field
from semql.compiler.dialects.operands import CONCAT, PRODUCT, SUM, TEST, Fragment, Operand, function, whole
from semql.compiler.dialects.quoting import Quoting
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import NULL, ONE, ZERO, Expr
from semql.compiler.ir.kinds import CLOCK_UNITS
from semql.compiler.ir.origins import is_interval
from semql.errors import UnsupportedError
from semql.schema import Column, Kind

BREAK = "\0"  # stands for a line break until the text is finished; no name or string holds it


class Types(NamedTuple):
    integer: str
    real: str
    text: str


class Dialect:
    """A function is spelled by its entry in `templates`, or by the method `call_NAME`, or else as NAME(arguments).

    In a template, `{0:a}` is the first argument with parentheses unless it is an atom; `Operand` lists the others.
    """

    label: str
    types: ClassVar[Types] = Types("BIGINT", "DOUBLE", "TEXT")
    templates: ClassVar[Mapping[str, str | Fragment]] = {}
    date_codes: ClassVar[Mapping[str, str]] = {}  # the engine's own code for each letter of a strftime pattern
    reserved = ""
    folds_names = False
    strict = True  # types are checked, and a grouped query names only its groups
    row_ids: tuple[str, ...] = ()  # names of a hidden column that tells rows apart
    no_limit = ""  # the LIMIT that an OFFSET needs
    nulls_last: tuple[bool, bool] | None = (False, True)  # by default, ascending and descending; None has no NULLS
    has_intersect = True  # and EXCEPT
    mixes_set_operations = True  # `a UNION b EXCEPT c` needs no parentheses
    reads_unknown_names_as_text = False  # where they are in quotes, and have no table before them
    has_lateral = True  # a derived table may name the rows of an enclosing query
    limits_in_lists = True  # `IN (SELECT ... LIMIT n)` runs
    hashes_in_lists = False  # `x IN (SELECT ...)` is as quick as a join even inside a CASE, however long the list
    groups_expressions = True  # an expression of GROUP BY may hold a subquery, and may be part of another
    groups_subqueries = True  # a grouped query may select a subquery that names its keys
    sees_all_outer_rows = True  # a subquery may name the rows of any query around it, and not just of the nearest
    plans_null_safe_joins = True  # a join on `same` is planned as well as one on `=`
    infers_union_types = True  # a column that is NULL in the first two arms of a union takes its type from a later one
    lacks_aggregates: tuple[str, ...] = ()  # `percentile` or `stddev`, which a rewrite then computes from windows
    lacks_in_windows: tuple[str, ...] = ()  # aggregates, `distinct`, a frame's unit, or `default` for that of `lag`

    def __init__(self, name: str) -> None:
        self._quoting = Quoting(name, self.folds_names, self.reserved)
        self.name: Callable[[str], str] = self._quoting.name

    @property
    def lacks_joins(self) -> tuple[str, ...]:
        """`right` or `full`, which a rewrite then makes from left joins."""
        return ()

    @property
    def needs_keys_for_having(self) -> bool:
        return False

    def string(self, value: str) -> str:
        return self._quoting.string(value)

    def finish(self, sql: str, pretty: bool) -> str:
        return sql.replace(BREAK, "\n") if pretty else sql

    def refuse(self, what: str) -> NoReturn:
        raise UnsupportedError(f"{self.label} has no exact form of {what}.")

    def call(self, name: str, *arguments: Operand) -> str | Fragment:
        template = self.templates.get(name)
        if isinstance(template, str):
            return template.format(*arguments)
        if template:
            return Fragment(template.text.format(*arguments), template.binding)
        method: Callable[..., str | Fragment] | None = getattr(self, f"call_{name}", None)
        return method(*arguments) if method else function(name.upper(), *arguments)

    def coerced(self, value: Operand, parameter: str) -> Operand:
        """The value in the type that a function or an operator takes."""
        if parameter in ("number", "integer") and type(value.node) is b.JsonField and value.kind != "text":
            value = value.of(numeric_field(value.node))
        if parameter == "text" and value.kind != "text":
            return value.of(b.Cast(value.node, t.Word("text")))
        if parameter in ("number", "integer") and value.kind in ("text", "boolean"):
            return value.of(b.Cast(value.node, t.Word("real" if value.kind == "text" else "integer")))
        if parameter in ("datetime", "clock") and value.kind not in ("date", "datetime"):
            return self._as_moment(value, parameter)
        return value

    def _as_moment(self, value: Operand, parameter: str) -> Operand:
        """The parameter `clock` is that of `hour`, which also takes a time of day."""
        if value.kind == "time":
            return value if parameter == "clock" else self.moment_at(value)
        return value if is_interval(value.origin) else value.of(b.Call("datetime", (value.node,)))

    def moment_at(self, time: Operand) -> Operand:
        """A time of day, on the day that SQLite gives it."""
        return time.spelled("(DATE '2000-01-01' + {0:p})")

    def exact_test(self, test: b.Compare | b.Between | b.InList) -> Expr:
        """The test itself, or one that means the same and that the engine gets right."""
        return test

    def compared(self, value: Operand, others: Sequence[Operand]) -> Sequence[Operand]:
        """A value and those that it is compared with, in types that the engine compares rightly."""
        pairs = [(value.node, others[0].node), *((other.node, value.node) for other in others)]
        nodes = [field_beside(*pair) for pair in pairs]
        if self.strict:
            nodes = [literal_beside(node, other) for node, (_, other) in zip(nodes, pairs, strict=True)]
        return self.alike([value.of(node) for node in nodes])

    def in_query(self, value: Operand, item: Operand, rows: str) -> tuple[Operand, str]:
        """The two sides of IN. `rows` is the subquery's text, and `item` stands for one of its values."""
        return value.of(field_beside(value.node, item.node)), rows

    def alike(self, values: Sequence[Operand]) -> Sequence[Operand]:
        """Values that must have one type, such as the outcomes of a CASE or the sides of a comparison."""
        return values

    def comparable_type(self, column: Column) -> str | None:
        """The type to read the column as where rows are compared, if the engine cannot compare its own."""
        return None

    def cast(self, value: Operand, kind: str) -> str | Fragment:
        if kind == "integer" and value.kind not in ("integer", "boolean") and value.node != NULL:
            return f"CAST({self.truncated(self.coerced(value, 'number'))} AS {self.types.integer})"
        return f"CAST({value} AS {getattr(self.types, kind)})"

    def truncated(self, value: Operand) -> str:
        return f"TRUNC({value})"

    def divisor(self, value: Operand) -> str:
        """Division by zero gives NULL."""
        return f"{value:a}" if literal_number(value.node) else f"NULLIF({value}, 0)"

    def divide(self, left: Operand, right: Operand) -> Fragment:
        if is_interval(left.origin):
            return self._divided_interval(left, right)
        exact = self.is_float(left) or self.is_float(right)
        dividend = f"{left:p}" if exact else f"CAST({left} AS {self.types.real})"
        return Fragment(f"{dividend} / {self.divisor(right)}", PRODUCT)

    def _divided_interval(self, left: Operand, right: Operand) -> Fragment:
        if not is_interval(right.origin):
            return Fragment(f"{left:p} / {self.divisor(right)}", PRODUCT)
        return Fragment(f"EXTRACT(EPOCH FROM {left}) / NULLIF(EXTRACT(EPOCH FROM {right}), 0)", PRODUCT)

    def is_float(self, value: Operand) -> bool:
        return value.kind == "real"

    def modulo(self, left: Operand, right: Operand) -> str | Fragment:
        return Fragment(f"{whole(left):p} % {self.divisor(whole(right))}", PRODUCT)

    def concat(self, parts: list[Operand]) -> str | Fragment:
        return Fragment(" || ".join(f"{self.coerced(part, 'text'):a}" for part in parts), CONCAT)

    def like(self, value: Operand, pattern: Operand, negation: str) -> Fragment:
        return Fragment(f"{value:v} {negation}ILIKE {pattern:v}", TEST)

    def doubled_backslashes(self, pattern: Operand) -> str:
        """A backslash in a pattern stands for itself."""
        if isinstance(pattern.node, t.String):
            return self.string(pattern.node.value.replace("\\", "\\\\"))
        return function("REPLACE", pattern, self.string("\\"), self.string("\\\\"))

    def aggregate(self, name: str, value: Operand, distinct: str) -> str:
        if name in ("sum", "avg", "stddev"):
            value = self.coerced(value, "number")
        return f"{'STDDEV_SAMP' if name == 'stddev' else name.upper()}({distinct}{value})"

    def percentile(self, value: Operand, distinct: str, fraction: str) -> str:
        return f"PERCENTILE_CONT({fraction}) WITHIN GROUP (ORDER BY {self.coerced(value, 'number')})"

    def same(self, left: Operand, right: Operand) -> Fragment:
        """Equal, or both NULL, in a form that the engine can join on quickly."""
        return Fragment(f"{left:v} IS NOT DISTINCT FROM {right:v}", TEST)

    def json_field(self, value: Operand, path: Sequence[str], kind: Kind) -> str | Fragment:
        """The field as a value of this kind. It is NULL where it is missing, JSON's null, or of another kind."""
        raise NotImplementedError

    def json_path(self, path: Sequence[str]) -> str:
        if any(character in '"\\' for step in path for character in step):
            self.refuse("a JSON field whose name holds a quote or a backslash")
        return self.string("$" + "".join(f'."{step}"' for step in path))

    def group_concat(self, value: Operand, distinct: str, separator: str) -> str:
        return f"STRING_AGG({distinct}{self.coerced(value, 'text')}, {self.string(separator)})"

    def call_like_exact(self, value: Operand, pattern: Operand) -> str | Fragment:
        return Fragment(f"{value:v} LIKE {pattern:v}", TEST)

    def call_typed_div(self, left: Operand, right: Operand) -> str | Fragment:
        return self.call("div", left, right) if left.kind == right.kind == "integer" else self.divide(left, right)

    def call_greatest(self, *values: Operand) -> str | Fragment:
        return _unless_null("GREATEST", values)

    def call_least(self, *values: Operand) -> str | Fragment:
        return _unless_null("LEAST", values)

    def call_substr(self, text: Operand, start: Operand, length: Operand | None = None) -> str | Fragment:
        """A negative start counts from the end. What lies outside the text is left out."""
        first: Expr = start.node
        count = length.node if length else None
        known = literal_number(first)
        if known is None or known < 1:
            size: Expr = b.Call("length", (text.node,))
            from_end = b.Arithmetic("+", b.Arithmetic("+", size, ONE), first)
            if known is None:
                first = b.Case((b.When(b.Compare("<", first, ZERO), from_end),), first)
            elif known < 0:
                first = from_end
            if count:
                count = b.Arithmetic("-", b.Arithmetic("+", count, _clamped(first, ">", ONE)), ONE)
            first = _clamped(first, "<", ONE)
        bounds = [first, _clamped(count, "<", ZERO)] if count else [first]
        return function("SUBSTR", text, *(self.position(text.of(bound)) for bound in bounds))

    def position(self, value: Operand) -> str:
        """A place or a length in a text."""
        return f"{whole(value)}"

    def call_date_add(self, moment: Operand, count: Operand, unit: Operand) -> str | Fragment:
        return self.shifted(moment, whole(count), unit.word)

    def call_add_months(self, moment: Operand, count: Operand) -> str | Fragment:
        """A day that the month lacks runs over into the next month."""
        if starts_month(moment.node):
            return self.shifted(moment, whole(count), "month")
        days = b.Arithmetic("-", b.Call("day", (moment.node,)), ONE)
        first = b.Call("date_add", (moment.node, b.Negate(days), t.Word("day")))
        moved = b.Call("date_add", (first, count.node, t.Word("month")))
        return self.shifted(moment.of(moved), moment.of(days), "day")

    def shifted(self, moment: Operand, count: Operand, unit: str) -> str | Fragment:
        """The engine's own addition, which stops at the end of a month."""
        sign, count = ("-", count.of(count.node.value)) if type(count.node) is b.Negate else ("+", count)
        text = f"{moment:s} {sign} {self.interval(count, unit)}"
        return f"CAST({text} AS DATE)" if moment.kind == "date" and unit not in CLOCK_UNITS else Fragment(text, SUM)

    def interval(self, count: Operand, unit: str) -> str:
        return (
            f"INTERVAL {count} {unit.upper()}" if type(count.node) is t.Number else f"INTERVAL ({count}) {unit.upper()}"
        )

    def call_date_trunc(self, moment: Operand, unit: Operand) -> str:
        start = function("DATE_TRUNC", self.string(unit.word), moment)
        return start if unit.word in CLOCK_UNITS else f"CAST({start} AS DATE)"

    def call_year_month(self, moment: Operand) -> str | Fragment:
        return self.call("format_date", moment, moment.of(t.String("%Y-%m")))

    def call_year_quarter(self, moment: Operand) -> str | Fragment:
        year = b.Call("format_date", (moment.node, t.String("%Y")))
        return self.concat([moment.of(part) for part in (year, t.String("-Q"), b.Call("quarter", (moment.node,)))])

    def date_pattern(self, pattern: Operand, plain: Callable[[str], str] = str) -> str:
        """A strftime pattern in the engine's codes. `plain` protects the text between them."""
        if not isinstance(pattern.node, t.String):
            self.refuse("a date format that is not a string")

        def translate(part: re.Match[str]) -> str:
            if part[0][0] != "%":
                return plain(part[0])
            return self.date_codes.get(part[0][1:]) or self.refuse(f"{part[0]} in a date format")

        return self.string(re.sub(r"%.?|[^%]+", translate, pattern.node.value, flags=re.DOTALL))


# Outside these ranges, some engines fail where others give NULL.
GUARDED: dict[str, str | Fragment] = {
    "sqrt": "CASE WHEN {0:v} >= 0 THEN SQRT({0}) END",
    "ln": "CASE WHEN {0:v} > 0 THEN LN({0}) END",
    "acos": "CASE WHEN {0:v} BETWEEN -1 AND 1 THEN ACOS({0}) END",
}
CAST_JSON_TYPES: dict[Kind, str] = {"boolean": "BOOLEAN", "integer": "BIGINT", "real": "DOUBLE", "number": "DOUBLE"}


def starts_month(node: Expr) -> bool:
    return type(node) is b.Call and node.name == "date_trunc" and node.arguments[1] in (t.Word("month"), t.Word("year"))


def _clamped(value: Expr, beyond: Literal["<", ">"], bound: t.Number) -> Expr:
    known = literal_number(value)
    if known is not None:
        return bound if (known < float(bound.text)) == (beyond == "<") else value
    return b.Case((b.When(b.Compare(beyond, value, bound), bound),), value)


def _unless_null(name: str, values: tuple[Operand, ...]) -> str:
    tests = [f"{value:v} IS NOT NULL" for value in values if type(value.node) not in (t.Number, t.String)]
    return f"CASE WHEN {' AND '.join(tests)} THEN {function(name, *values)} END" if tests else function(name, *values)
