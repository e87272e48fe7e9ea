"""Where a column's cells are not what its type suggests: `''` and `N/A` among numbers, `$1,200`, `9999-12-31`."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from datetime import date
from typing import Any, NamedTuple

from semql.schema import NUMERIC, Column

MOST = 8  # cells of each sort
ISOLATED = 20  # years; a date that programs use for "none" is real if another lies this near

_PLACEHOLDER = re.compile(r"[-–—?.]{1,3}|#?n/?a|n\.a\.|null|none|nil|nan|unknown|missing|tb[acd]|\\n|#[a-z/0]+[!?]")
_NUMBER = r"\s*[-+]?(?:[$€£¥₹] ?)?[-+]?(?:{digits})(?: ?[$€£¥₹%])?\s*"
_WITH_POINT = re.compile(_NUMBER.format(digits=r"(?:\d{1,3}(?:(?:,\d\d)*[, \xa0']\d{3})+|\d+)(?:\.\d*)?|\.\d+"))
_WITH_COMMA = re.compile(_NUMBER.format(digits=r"(?:\d{1,3}(?:[. \xa0']\d{3})+|\d+)(?:,\d+)?"))
_DATE = re.compile(
    r"""(?: (?P<year>\d{4})[-/]\d\d[-/]\d\d | \d\d?[-/.]\d\d?[-/.](?P<year_after>\d{4}) )
    (?: (?P<separator>[T ]) (?P<time>\d\d?:[\d:.]+) (?P<zone>[ ]?(?:Z|UTC|[-+]\d\d(?::?\d\d)?))? (?:[ ][AP]M)? )?""",
    re.VERBOSE,
)
_COMPACT_DATE = re.compile(r"(?:19|20)\d\d[01]\d[0-3]\d")
_NO_COMPACT_DATE = ("0", "00000000", "99991231", "99999999")
_ENDLESS = ("infinity", "-infinity")
_USUAL_FOR_NONE = ("1753-01-01", "1899-12-30", "1899-12-31", "1900-01-01", "1970-01-01", "2099-12-31", "2100-01-01")


class Quirks(NamedTuple):
    """Cells are given as they are stored, except that a date is its text.

    - `blanks`: empty or all white space.
    - `placeholders`: other texts that stand for no value among numbers or dates, such as `N/A`.
    - `sentinels`: dates that stand for none, such as `9999-12-31`.
    - `numbers_as_text`: the cells are numbers, and some are stored as text. Taking `number_marks` out of one leaves a
      plain number, with a comma for its point if `decimal_comma`.
    - `time_separators` and `zones`: what stands before and after the time in timestamps that are stored as text.
    """

    blanks: tuple[str, ...] = ()
    placeholders: tuple[str, ...] = ()
    sentinels: tuple[Any, ...] = ()
    numbers_as_text: bool = False
    number_marks: tuple[str, ...] = ()
    decimal_comma: bool = False
    time_separators: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()

    def merged(self, other: Quirks) -> Quirks:
        """The quirks of two parts of one column."""
        both: list[Any] = [
            _few((*one, *two)) if isinstance(one, tuple) and isinstance(two, tuple) else one or two
            for one, two in zip(self, other, strict=True)
        ]
        return Quirks(*both)


def quirks_of(column: Column, cells: Collection[Any]) -> Quirks:
    """`cells` are distinct, and none is NULL."""
    texts = [cell for cell in cells if type(cell) is str]
    blanks = [text for text in texts if not text.strip()]
    placeholders = [text for text in texts if len(text) < 10 and _PLACEHOLDER.fullmatch(text.strip().lower())]
    no_values = {*blanks, *placeholders}
    real = [cell for cell in cells if cell not in no_values] if no_values else list(cells)
    found = (_as_dates(real, column) or _as_numbers(real, column)) if real else None
    if found is None:
        return Quirks(_few(blanks))
    return found._replace(blanks=_few(blanks), placeholders=_few([*placeholders, *found.placeholders]))


def _few(cells: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(cells))[:MOST]


def _as_numbers(cells: list[Any], column: Column) -> Quirks | None:
    texts = [cell for cell in cells if type(cell) is str]
    for form, point in ((_WITH_POINT, "."), (_WITH_COMMA, ",")):
        if all(map(form.fullmatch, texts)):
            marks = set("".join(texts)) - set(f"0123456789+-{point}")
            if len(marks & set("$€£¥₹%")) > 1:  # amounts that cannot be added up
                return None
            return Quirks(numbers_as_text=bool(texts), number_marks=tuple(sorted(marks)), decimal_comma=point == ",")
    words = [text for text in texts if not any(map(str.isdigit, text))] if column.kind in NUMERIC else []
    if 0 < len(words) <= min(MOST, len(cells) // 2):  # a column declared for numbers, with `absent` here and there
        found = _as_numbers([cell for cell in cells if cell not in words], column)
        return found and found._replace(placeholders=tuple(words))
    return None


def _as_dates(cells: list[Any], column: Column) -> Quirks | None:
    if all(_COMPACT_DATE.fullmatch(str(cell)) or str(cell) in _NO_COMPACT_DATE for cell in cells):
        sentinels = [cell for cell in cells if str(cell) in _NO_COMPACT_DATE]
        return Quirks(sentinels=_few(sentinels)) if 0 < len(sentinels) < len(cells) else None
    dates = []
    for cell in cells:
        if isinstance(cell, str | date) and (found := _DATE.fullmatch(str(cell).strip())):
            dates.append((cell, found))
        elif cell not in _ENDLESS:
            return None
    years = {_year(found) for _, found in dates if not _is_usual_for_none(found)}
    if re.search("birth|born|dob", column.name, re.IGNORECASE):
        years.add(1970)  # whose first day is some people's birthday
    sentinels = [str(cell) for cell, found in dates if _is_sentinel(found, years)]
    written = [found for cell, found in dates if type(cell) is str and found["time"]]
    return Quirks(
        sentinels=_few([*sentinels, *(cell for cell in cells if cell in _ENDLESS)]),
        time_separators=_few(found["separator"] for found in written),
        zones=_few(found["zone"] for found in written if found["zone"]),
    )


def _year(found: re.Match[str]) -> int:
    return int(found["year"] or found["year_after"])


def _is_usual_for_none(found: re.Match[str]) -> bool:
    return found[0][:10] in _USUAL_FOR_NONE


def _is_sentinel(found: re.Match[str], years: set[int]) -> bool:
    year = _year(found)
    if year <= 1 or year >= 2999:
        return True
    return _is_usual_for_none(found) and bool(years) and all(abs(year - other) >= ISOLATED for other in years)
