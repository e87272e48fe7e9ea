"""The kinds that each function takes and gives."""

from __future__ import annotations

from typing import Literal, NamedTuple

from semql.schema import Kind

# `number` takes any numeric kind, `datetime` a date too, and `unit` a `Word`.
Parameter = Literal["text", "number", "integer", "datetime", "unit", "any"]


class Function(NamedTuple):
    """The last `optional` parameters may be left out; a `variadic` function repeats its last.

    The result `same` is the common kind of the arguments, and `first` that of the first argument.
    """

    parameters: tuple[Parameter, ...]
    result: Kind | Literal["same", "first"]
    optional: int = 0
    variadic: bool = False

    def takes(self, count: int) -> bool:
        return len(self.parameters) - self.optional <= count and (self.variadic or count <= len(self.parameters))


DATE_PARTS = {"year": "%Y", "month": "%m", "day": "%d", "weekday": "%w", "hour": "%H", "minute": "%M", "second": "%S"}
UNITS = ("year", "quarter", "month", "week", "day", "hour", "minute", "second")

FUNCTIONS: dict[str, Function] = {
    **dict.fromkeys(("lower", "upper"), Function(("text",), "text")),
    "length": Function(("text",), "integer"),
    **dict.fromkeys(("trim", "ltrim", "rtrim"), Function(("text", "text"), "text", optional=1)),
    "substr": Function(("text", "integer", "integer"), "text", optional=1),
    "replace": Function(("text", "text", "text"), "text"),
    "instr": Function(("text", "text"), "integer"),
    "like_exact": Function(("text", "text"), "boolean"),
    **dict.fromkeys(("abs", "floor", "ceil"), Function(("number",), "same")),
    "round": Function(("number", "integer"), "real", optional=1),
    **dict.fromkeys(("sqrt", "ln", "exp", "sin", "cos", "acos", "radians"), Function(("number",), "real")),
    "sign": Function(("number",), "integer"),
    "power": Function(("number", "number"), "real"),
    "div": Function(("number", "number"), "integer"),
    "typed_div": Function(("number", "number"), "same"),
    **dict.fromkeys(("coalesce", "greatest", "least"), Function(("any", "any"), "same", variadic=True)),
    "nullif": Function(("any", "any"), "first"),
    **dict.fromkeys((*DATE_PARTS, "quarter", "epoch"), Function(("datetime",), "integer")),
    "date": Function(("datetime",), "date"),
    "datetime": Function(("datetime",), "datetime"),
    "from_epoch": Function(("number",), "datetime"),
    "julian_day": Function(("datetime",), "real"),
    **dict.fromkeys(("year_month", "year_quarter"), Function(("datetime",), "text")),
    "today": Function((), "date"),
    "now": Function((), "datetime"),
    "format_date": Function(("datetime", "text"), "text"),
    "date_add": Function(("datetime", "integer", "unit"), "datetime"),
    "add_months": Function(("datetime", "integer"), "datetime"),
    "date_trunc": Function(("datetime", "unit"), "datetime"),
    "days_between": Function(("datetime", "datetime"), "real"),
}

# The functions that only `over` takes. Every aggregate can stand there too.
WINDOW_FUNCTIONS: dict[str, Function] = {
    **dict.fromkeys(("row_number", "rank", "dense_rank"), Function((), "integer")),
    **dict.fromkeys(("percent_rank", "cume_dist"), Function((), "real")),
    "ntile": Function(("integer",), "integer"),
    **dict.fromkeys(("lag", "lead"), Function(("any", "integer", "any"), "first", optional=2)),
    **dict.fromkeys(("first_value", "last_value"), Function(("any",), "first")),
    "nth_value": Function(("any", "integer"), "first"),
}

AGGREGATES = ("count", "sum", "avg", "min", "max", "any", "group_concat", "median", "percentile", "stddev")
