"""Names as words, and the small pieces of English that sentences are made of."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from semql import english
from semql.schema import Column, Table

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_BREAKS = re.compile(r"[\s_]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])(?![A-Z]s\b)")
_TABLE_MARKS = re.compile("^(dim|fact|fct|tbl) | (dim|fact|fct|tbl)$")


def words_of(name: str) -> str:
    """`UnitPrice`, `unit_price` and `UNIT_PRICE` are `unit price`. Signs stay, and so does an acronym among words."""
    words = []
    for word in filter(None, _BREAKS.split(name)):
        is_acronym = word.isupper() and not name.isupper()
        words.append("ID" if word.lower() == "id" else _lowered(word, is_acronym))
    return " ".join(words) or f'"{name}"'


def _lowered(word: str, is_acronym: bool) -> str:
    return word if is_acronym else word.lower()


def column_words(column: Column) -> str:
    return column.readable or words_of(column.name)


def table_noun(table: Table) -> str:
    """What one row is called: `dim_customers` holds a `customer`."""
    noun = _inflected(table.readable or _TABLE_MARKS.sub("", words_of(table.name), count=1), english.singular)
    return f"{noun} member" if noun in ("staff", "personnel") else noun


def plural(noun: str) -> str:
    return _inflected(noun, english.plural)


def _inflected(noun: str, inflect: Callable[[str], str]) -> str:
    """Only an English word changes: not a number, an acronym or another script."""
    return inflect(noun) if re.search(r"(^| )[a-z]{2,}$", noun) else noun


def possessive(noun: str) -> str:
    return f"{noun}'" if re.search("[^su]s$", noun) else f"{noun}'s"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(parts: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *before, final = list(parts) or [""]
    return f"{', '.join(before)} {last} {final}" if before else final


def ordinal(number: str) -> str:
    """`1st`, `12th`, `99.5th`."""
    is_teen = number[-2:-1] == "1"
    return number + ("th" if is_teen else {"1": "st", "2": "nd", "3": "rd"}.get(number[-1], "th"))


def counted(count: int, noun: str) -> str:
    """`1 row`, `2,000 rows`."""
    return f"{count:,} {noun if count == 1 else plural(noun)}"
