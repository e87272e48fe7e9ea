"""What someone who knows SQL is likely to try, and how SemQL says it."""

from __future__ import annotations

import re

_GROUPING = "Grouping is inferred; `per` overrides it."
_FIRST_ROWS = "Write `limit 5` at the end, or `most 5 value` for the 5 rows with the greatest value."
_BEST_IN_GROUP = "For the best rows of each group, write `most 3 value within key`."
_DATE_PART = "Write `year(d)`, `quarter(d)`, `month(d)`, `day(d)`, `weekday(d)` or `hour(d)`."
_DATE_ADD = "Write `date_add(d, -30, day)`: the date, a whole number, and a unit without quotes."
_CAST = "Write `cast(value as integer)`, `as real` or `as text`, or `date(value)` or `datetime(value)`."
_JSON = "Write a JSON field as `table.column->field`."
_CASE = "Write `case when condition then value else value end`."
_OWN_FILTER = "An aggregate's own condition goes inside it: `sum(x filter condition)`."
_LIKE = "Write `like`, with `%` for any text and `_` for one character. It ignores case."

# Each pattern is matched against `previous @ rest`: the last token that fitted, and the text from the one that did not.
# Where a keyword is given, the advice holds only if that keyword could have stood there.
_HABITS: list[tuple[str, str | None, str]] = [
    (r"^ @ (insert|update|delete|drop|create|alter|truncate|merge)\b", None, "SemQL only reads: start with `select`."),
    (r"^; @ ", None, "Give one query at a time."),
    (r"^recursive @ ", "as", "SemQL has no recursion."),
    (r"^distinct @ on\b|^on @ ", "cast", _BEST_IN_GROUP),
    (r"^(not|is) @ distinct\b", "null", "Write `a = b or (a is null and b is null)`, or `not` before it."),
    (r"^(not|is) @ (true|false)\b", "null", "Write `= true` or `= false`."),
    (r"^filter @ \(\s*where\b|^where @ ", "is", f"Write `filter` without `where`. {_OWN_FILTER}"),
    (r"^\) @ within\s+group\b", None, "Write `percentile(x, 0.9)` or `median(x)`."),
    (r"(^| @ )from\b", None, "SemQL has no FROM: write table.column, and the joins are inferred."),
    (r"(^| @ )where\b", None, "Write `filter`."),
    (r"(^| @ )having\b", None, "Write the condition in `filter`."),
    (r"(^| @ )group\b", None, _GROUPING),
    (r" @ qualify\b", None, f"Write the condition in `filter`. {_BEST_IN_GROUP}"),
    (r"(^| @ )by\b", None, "Write `order` without `by`."),
    (r"(^| @ )top\b| @ fetch\b", None, _FIRST_ROWS),
    (r" @ (inner|left|right|full|cross|natural|join)\b", "via", "Joins are inferred. To state one, write `via join`."),
    (r" @ outer\b", "join", "Write `left join`, `right join` or `full join`, without `outer`."),
    (r" @ using\b", "on", "Write `on` and a condition, or nothing to follow the foreign key."),
    (r" @ over\b", "(", "Write `over (partition by key order by value)`."),
    (r" @ over\b", None, "`over` follows an aggregate or a window function: `sum(x) over (partition by key)`."),
    (r"^over @ | @ window\b", None, "Write each window in full: `over (partition by key order by value)`."),
    (r" @ within\b", None, "`within` follows `most` or `least`, or stands in `share(sum(x) within key)`."),
    (r" @ with\s+ties\b", None, "`with ties` follows `most` or `least`: `most 3 value with ties`."),
    (r" @ \)", "along", "Say what the series runs along: `running(sum(x) along year(d))`."),
    (r"^select @ \*|^(,|distinct) @ \*", None, "Name the table: `table.*`."),
    (r"^interval @ | @ interval\b", None, _DATE_ADD),
    (r"^(date|timestamp) @ '", None, "Write a date as a plain string: `'2025-01-31'`."),
    (r" @ ('|\w+\.)", "week", "The unit comes last and has no quotes: `date_trunc(d, month)`, `date_add(d, 1, day)`."),
    (r" @ ::", None, _CAST),
    (r"^as @ ", "real", _CAST),
    (r"^= @ =", None, "Write `=`."),
    (r" @ (ilike|regexp|rlike|glob|similar)\b| @ ~", "like", _LIKE),
    (r"^- @ >| @ ->", None, _JSON),
    (r" @ [`\[]", None, 'Quote a name with `"`.'),
    (r" @ (/\*|#)|^/ @ \*", None, "A comment starts with `--`."),
    (r"^case @ |^when @ ", "is", _CASE),
    (r" @ minus\b", "except", "Write `except`."),
    (r" @ (filter|order|most|least|limit|per)\b", "union", "The order is `select`, `filter`, a ranking, `per`, `via`."),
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
    "substring mid": "Write `substr(text, start, length)`.",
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
_REST_READ = 40  # characters


def habit_advice(previous: str, rest: str, expected: set[str]) -> str:
    """`previous` is the last token that fitted, `rest` the text after it, and `expected` what could have followed."""
    if expected == {"over"}:
        return f"A window function needs `over (...)`. {_BEST_IN_GROUP}"
    place = f"{previous} @ {rest[:_REST_READ]}".lower()
    for pattern, keyword, advice in _HABITS:
        if (keyword is None or keyword in expected) and re.search(pattern, place):
            return advice
    return ""


def function_advice(name: str) -> str:
    return _ADVICE_BY_FUNCTION.get(name.lower(), "")
