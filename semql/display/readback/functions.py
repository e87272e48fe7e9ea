"""The words for each function and aggregate. `{0}` is the first argument."""

from __future__ import annotations

from semql.display.wording import listed

# For one date: what the result is called. It is followed by `of order date`, or by a verb, as in `year placed`.
DATE_PARTS = {
    "year": "year",
    "year_quarter": "quarter",
    "year_month": "month",
    "date": "day",
    "quarter": "quarter of the year",
    "month": "month of the year",
    "day": "day of the month",
    "weekday": "day of the week",
    "hour": "hour",
    "minute": "minute",
    "second": "second",
}

AGGREGATES = {
    "sum": "total",
    "avg": "average",
    "min": "lowest",
    "max": "highest",
    "median": "median",
    "any": "any one",
    "stddev": "standard deviation of",
    "group_concat": "list of",
}
DATE_AGGREGATES = AGGREGATES | {"min": "earliest", "max": "latest"}

# By name and number of arguments.
_FUNCTIONS = {
    ("lower", 1): "{0} in lower case",
    ("upper", 1): "{0} in upper case",
    ("length", 1): "length of {0}",
    ("trim", 1): "{0} without spaces at its ends",
    ("trim", 2): "{0} without the characters of {1} at its ends",
    ("ltrim", 1): "{0} without spaces at its start",
    ("ltrim", 2): "{0} without the characters of {1} at its start",
    ("rtrim", 1): "{0} without spaces at its end",
    ("rtrim", 2): "{0} without the characters of {1} at its end",
    ("substr", 2): "{0} from character {1} on",
    ("substr", 3): "{2} characters of {0} from character {1} on",
    ("replace", 3): "{0} with {1} replaced by {2}",
    ("instr", 2): "position of {1} in {0}",
    ("like_exact", 2): "whether {0} matches the pattern {1} in the same letter case",
    ("abs", 1): "{0} without its sign",
    ("floor", 1): "{0} rounded down",
    ("ceil", 1): "{0} rounded up",
    ("round", 1): "{0} rounded to a whole number",
    ("round", 2): "{0} rounded to {1} decimals",
    ("sqrt", 1): "square root of {0}",
    ("ln", 1): "natural logarithm of {0}",
    ("exp", 1): "e to the power of {0}",
    ("sin", 1): "sine of {0}",
    ("cos", 1): "cosine of {0}",
    ("acos", 1): "arc cosine of {0}",
    ("radians", 1): "{0} in radians",
    ("sign", 1): "sign of {0}",
    ("power", 2): "{0} to the power of {1}",
    ("div", 2): "{0} ÷ {1} without the fraction",
    ("typed_div", 2): "{0} ÷ {1} (without the fraction if both are whole numbers)",
    ("nullif", 2): "{0} unless it is {1}",
    ("epoch", 1): "{0} in seconds since 1970",
    ("from_epoch", 1): "the time {0} seconds after 1970 began",
    ("datetime", 1): "{0} as a date and time",
    ("julian_day", 1): "Julian day of {0}",
    ("today", 0): "today",
    ("now", 0): "now",
    ("format_date", 2): "{0} written as {1}",
    ("date_add", 3): "{1} {2}s after {0}",
    ("add_months", 2): "{1} months after {0} (running past the end of a short month)",
    ("date_trunc", 2): "start of the {1} of {0}",
    ("days_between", 2): "days from {0} to {1}",
    ("row_number", 0): "row number",
    ("rank", 0): "rank",
    ("dense_rank", 0): "rank without gaps",
    ("percent_rank", 0): "rank on a scale from 0 to 1",
    ("cume_dist", 0): "fraction of the rows up to this one and its ties",
    ("ntile", 1): "place among {0} equal groups",
    ("lag", 1): "{0} of the row before",
    ("lag", 2): "{0} from {1} rows before",
    ("lag", 3): "{0} from {1} rows before (or else {2})",
    ("lead", 1): "{0} of the row after",
    ("lead", 2): "{0} from {1} rows after",
    ("lead", 3): "{0} from {1} rows after (or else {2})",
    ("first_value", 1): "first {0}",
    ("last_value", 1): "last {0}",
    ("nth_value", 2): "{0} of row number {1}",
}


def call_words(name: str, arguments: list[str]) -> str:
    if template := _FUNCTIONS.get((name, len(arguments))):
        return template.format(*arguments)
    if name == "coalesce":
        return " or else ".join(arguments)
    return f"{name.replace('_', ' ')} of {listed(arguments)}"
