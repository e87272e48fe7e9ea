"""What someone who knows SQL is likely to try, and how SemQL says it."""

from __future__ import annotations

import re
from typing import NamedTuple

_CLAUSE = r"(filter|order|most|least|limit|per)\b"
_WINDOW = "Write each window in full: `over (partition by key order by value)`."
_FIRST_ROWS = "Write `limit 5` at the end, or `most 5 value` for the 5 rows with the greatest value."
_BEST_IN_GROUP = "For the best rows of each group, write `most 3 value within key`."
_DATE_PART = "Write `year(d)`, `quarter(d)`, `month(d)`, `day(d)`, `weekday(d)` or `hour(d)`."
_DATE_ADD = "Write `date_add(d, -30, day)`: the date, a whole number, and a unit without quotes."
_CAST = "Write `cast(value as integer)`, `as real` or `as text`, or `date(value)` or `datetime(value)`."
_JSON = "Write a JSON field as `table.column->field`."
_CASE = "Write `case when condition then value else value end`."
_OWN_FILTER = "An aggregate's own condition goes inside it: `sum(x filter condition)`."
_LIKE = "Write `like`, with `%` for any text and `_` for one character. It ignores case."


class Habit(NamedTuple):
    """Advice for a failure that meets all the conditions given. The patterns are regular expressions."""

    advice: str
    at: str = ""  # how the text starts where it stops fitting
    after: str = ".*"  # the last token that did fit
    expecting: str = ""  # a keyword that could have stood there


def _at_or_after(advice: str, word: str) -> list[Habit]:
    """Where a value is due, a stray word passes as a bare name, and it is the next token that fails."""
    return [Habit(advice, at=rf"{word}\b"), Habit(advice, after=word)]


# The first that fits is given.
_HABITS = [
    Habit("SemQL only reads: start with `select`.", r"(insert|update|delete|drop|create|alter|merge)\b", after=""),
    Habit("Give one query at a time.", after=";"),
    Habit("SemQL has no recursion.", after="recursive"),
    Habit(_BEST_IN_GROUP, r"on\b", after="distinct"),
    Habit("Write `a = b or (a is null and b is null)`, or `not` before it.", r"distinct\b", after="is|not"),
    Habit("Write `= true` or `= false`.", r"(true|false)\b", after="is|not"),
    Habit(f"Write `filter` without `where`. {_OWN_FILTER}", after="where"),
    Habit("Write `percentile(x, 0.9)` or `median(x)`.", r"within\s+group\b"),
    *_at_or_after("SemQL has no FROM: write table.column, and the joins are inferred.", "from"),
    Habit("Write `filter`.", r"where\b"),
    *_at_or_after("Write the condition in `filter`.", "having"),
    *_at_or_after("Grouping is inferred; `per` overrides it.", "group"),
    Habit(f"Write the condition in `filter`. {_BEST_IN_GROUP}", r"qualify\b"),
    Habit("Write `per`.", r"(partition\s+)?by\b", expecting="per"),
    *_at_or_after("Write `order` without `by`.", "by"),
    *_at_or_after(_FIRST_ROWS, "(top|fetch)"),
    Habit("Joins are inferred. To state one, write `via join`.", r"((left|right|full|inner|cross)\s+)?join\b"),
    Habit("Write `left join`, `right join` or `full join`, without `outer`.", r"outer\b", expecting="join"),
    Habit("Write `on` and a condition, or nothing to follow the foreign key.", r"using\b", expecting="on"),
    Habit("`over` follows an aggregate or a window function: `sum(x) over (partition by key)`.", r"over\b"),
    Habit(_WINDOW, after="over"),
    Habit(_WINDOW, r"window\b"),
    Habit("`within` follows `most` or `least`, or stands in `share(sum(x) within key)`.", r"within\b"),
    Habit("`with ties` follows `most` or `least`: `most 3 value with ties`.", r"with\s+ties\b"),
    Habit("Say what the series runs along: `running(sum(x) along year(d))`.", r"\)", expecting="along"),
    Habit("Name the table: `table.*`.", r"\*", expecting="table.*"),
    *_at_or_after(_DATE_ADD, "interval"),
    Habit("Write a date as a plain string: `'2025-01-31'`.", "'", after="date|timestamp"),
    Habit("The unit comes last and has no quotes: `date_trunc(d, month)`.", r"'|\w+\.", expecting="week"),
    Habit(_CAST, "::"),
    Habit(_CAST, expecting="real"),
    Habit("Write `=`.", "=", after="="),
    Habit("Write `and`.", "&&", expecting="and"),
    Habit("Compare with the subquery's `max` or `min`, or write `in`.", r"(all|some)\s*\(", after="[<>!=]+"),
    Habit(_LIKE, r"(ilike|regexp|rlike|glob|similar)\b|~", expecting="like"),
    Habit(_JSON, ">", after="-"),
    Habit(
        "A condition is no value. Put it in `filter`, or in `case when ... then 1 else 0 end`.", "[<>=]", expecting="as"
    ),
    Habit('Quote a name with `"`.', r"[`\[]"),
    Habit("A comment starts with `--`.", r"/\*|#"),
    Habit("A comment starts with `--`.", r"\*", after="/"),
    Habit(_CASE, after="case"),
    Habit("Write `limit N offset N`.", r",\s*[0-9]", after="[0-9]+", expecting="offset"),
    Habit("Write `except`.", r"minus\b", expecting="except"),
    Habit("The order is `select`, `filter`, a ranking, `per`, `via`.", _CLAUSE, expecting="union"),
]

_FUNCTIONS = {
    "strftime to_char date_format format format_timestamp": (
        "Write `year(d)`, `month(d)`, `year_month(d)`, `year_quarter(d)`, or `format_date(d, '%Y-%m-%d')`."
    ),
    "extract date_part datepart dayofweek dayofmonth": _DATE_PART,
    "week weekofyear yearweek": "Write `date_trunc(d, week)`.",
    "datediff date_diff timestampdiff age": "Write `days_between(earlier, later)`.",
    "dateadd date_sub adddate timestampadd": _DATE_ADD,
    "julianday": "Write `julian_day(d)`, or `days_between(earlier, later)`.",
    "getdate sysdate current_timestamp": "Write `now()`.",
    "curdate current_date": "Write `today()`.",
    "to_date str_to_date convert try_cast to_number": _CAST,
    "ifnull isnull nvl": "Write `coalesce(a, b)`.",
    "if iif iff decode": _CASE,
    "concat concat_ws": "Write `a || b`.",
    "substring mid left right": "Write `substr(text, start, length)`.",
    "len char_length": "Write `length(text)`.",
    "position strpos charindex locate": "Write `instr(text, part)`.",
    "contains starts_with ends_with regexp_like": _LIKE,
    "mod": "Write `a % b`.",
    "pow": "Write `power(a, b)`.",
    "log": "Write `ln(x)`.",
    "average mean": "Write `avg(x)`.",
    "total": "Write `sum(x)`.",
    "string_agg listagg array_agg": "Write `group_concat(x, ', ')`.",
    "any_value first last": f"Write `any(x)`. {_BEST_IN_GROUP}",
    "arg_max arg_min argmax argmin max_by min_by": f"Write `most value` or `least value`. {_BEST_IN_GROUP}",
    "count_if countif sum_if sumif": _OWN_FILTER,
    "percentile_cont percentile_disc quantile quantile_cont approx_percentile": "Write `percentile(x, 0.9)`.",
    "stddev_samp stdev std": "Write `stddev(x)`.",
    "variance var_samp": "Write `power(stddev(x), 2)`.",
    "cumsum cumulative running_total": "Write `running(sum(x) along key)`.",
    "ratio_to_report": "Write `share(sum(x))`.",
    "json_extract json_value json_extract_path_text get_json_object": _JSON,
    "rollup cube grouping": "SemQL has no subtotals: join two blocks with `union all`.",
    "top": _FIRST_ROWS,
}
_ADVICE_BY_FUNCTION = {name: advice for names, advice in _FUNCTIONS.items() for name in names.split()}


def habit_advice(previous: str, rest: str, expected: set[str]) -> str:
    """`previous` is the last token that fitted, `rest` the text after it, and `expected` what could have followed."""
    if expected == {"over"}:
        return f"A window function needs `over (...)`. {_BEST_IN_GROUP}"
    for habit in _HABITS:
        if habit.expecting and habit.expecting not in expected:
            continue
        if re.fullmatch(habit.after, previous, re.IGNORECASE | re.DOTALL) and re.match(habit.at, rest, re.IGNORECASE):
            return habit.advice
    return ""


def function_advice(name: str) -> str:
    return _ADVICE_BY_FUNCTION.get(name.lower(), "")
