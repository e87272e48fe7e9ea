"""Dates and times as people write them: `2024-03-01`, `1/3/24 2:05 PM`, `Friday, March 1st, 2024`, `45352`."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date

from semql.database.engines.duckdb_access import literal
from semql.database.files.cells.forms import CELL, Form, matching, replacing

YEARS_AHEAD = 20  # a year of two digits is at most this far in the future

_CLOCK = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?i:[ " + "\u202f" + r"]?[ap]m)?"
_ZONE = r" ?(?:Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)"
_TIME = rf"(?:T|,? +){_CLOCK}(?:{_ZONE})?"
_WEEKDAY = r"(?i:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )"
_MONTH = (
    r"(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_YEAR = r"(?:\d{4}|\d\d)"
_YEAR_FIRST = r"\d{4}(?:-\d\d?-|/\d\d?/|\.\d\d?\.|年\d\d?月)\d\d?日?"
_NAMED = rf"{_WEEKDAY}?(?:{_DAY}[-/ ]?{_MONTH},?[-/ ]?{_YEAR}|{_MONTH}[-/ ]{_DAY},?[-/ ]{_YEAR})"
_CLEAR = f"{_YEAR_FIRST}|{_NAMED}"
_CLEAR_FORMATS = ["%d %b %y", "%d %b %Y", "%b %d %y", "%b %d %Y"]
# With points, the year has four digits or all parts have two, since 1.2.10 is a version.
_EITHER_WAY = rf"\d\d?(?:/\d\d?/|-\d\d?-){_YEAR}|\d\d?\. ?\d\d?\. ?\d{{4}}|\d\d\.\d\d\.\d\d"
_STYLES = {
    "day-first": (_EITHER_WAY, ["%d %m %y", "%d %m %Y"]),
    "month-first": (_EITHER_WAY, ["%m %d %y", "%m %d %Y"]),
    "year-first": (r"\d\d-\d\d-\d\d", ["%y %m %d"]),
}
_SERIAL = r"[1-6]\d{4}"  # days since 1900, as spreadsheets count them: 1927 to 2091
_ANY_DATE = re.compile(f"(?:{_CLEAR}|{_EITHER_WAY})(?:{_TIME})?")


def _time_of(text: str) -> str:
    twelve_hours = "['%I:%M%p', '%I:%M:%S%p', '%I:%M:%S.%f%p']"
    parsed = f"try_strptime({replacing('[^0-9:.apmAPM]', '', text)}, {twelve_hours})"
    return f"CASE WHEN {text} ILIKE '%m' THEN CAST({parsed} AS TIME) ELSE TRY_CAST({text} AS TIME) END"


TIME = Form("TIME", _CLOCK, _time_of(CELL))
_ISO_DATE = Form(
    "DATE",
    r"\d{4}-\d\d-\d\d",
    f"TRY_CAST({CELL} AS DATE)",
    shortcut=f"CASE WHEN strlen({CELL}) = 10 THEN TRY_CAST({CELL} AS DATE) END",
)
_ISO_MOMENT = Form(
    "TIMESTAMP",
    _ISO_DATE.pattern + r"(?:[T ]\d\d:\d\d:\d\d(?:\.\d+)?Z?)?",
    f"TRY_CAST({CELL} AS TIMESTAMP)",
    shortcut=f"CASE WHEN {CELL} LIKE '____-__-_____:__:__' THEN TRY_CAST({CELL} AS TIMESTAMP) END",
)


def looks_like_date(cell: str) -> bool:
    return _ANY_DATE.fullmatch(cell) is not None


def date_forms(sample: list[str], takes_serials: bool, is_past: bool, is_year_first: bool) -> list[Form]:
    """The narrowest first. `is_past` says that no year of two digits is in the future, as with birthdays."""
    last_year = date.today().year + (0 if is_past else YEARS_AHEAD)
    styles = {"": (_CLEAR, []), **_STYLES}
    if is_year_first:
        styles["year-first"] = (r"\d\d[-/.]\d\d?[-/.]\d\d?", _STYLES["year-first"][1])
    forms = [
        _form(style, pattern, formats, has_time, last_year)
        for has_time in (False, True)
        for style, (pattern, formats) in styles.items()
    ]
    if any(re.search(rf"{_CLOCK} ?[-+]\d", cell) for cell in sample):
        forms = [replace(form, remark="has offsets from UTC, and is read in UTC") for form in forms]
    if takes_serials and any(re.match(_SERIAL, cell) for cell in sample):
        forms = [_with_serials(form) for form in forms]
    return [_ISO_DATE, _ISO_MOMENT, *forms]


def _form(style: str, pattern: str, formats: list[str], has_time: bool, last_year: int) -> Form:
    day = _day_of(replacing(f"{_TIME}$", "") if has_time else CELL, formats, last_year)
    pattern = f"(?:{_CLEAR}|{pattern})"
    if not has_time:
        return Form("DATE", pattern, day, style, _shortcut(style))
    clock = f"coalesce(nullif(regexp_extract({CELL}, {literal(_CLOCK)}), ''), '00:00')"
    offset = literal(rf"{_CLOCK} ?([-+])(\d\d):?(\d\d)?$")
    sign, hours, minutes = (f"regexp_extract({CELL}, {offset}, {group})" for group in (1, 2, 3))
    ahead = f"CAST({sign} || '0' || {hours} AS INT) * 60 + CAST({sign} || '0' || {minutes} AS INT)"
    return Form("TIMESTAMP", f"{pattern}(?:{_TIME})?", f"{day} + {_time_of(clock)} - to_minutes({ahead})", style)


def _day_of(text: str, formats: list[str], last_year: int) -> str:
    """`Friday, March 1st, 2024` becomes `Mar 1 2024` before it is parsed, and `01/03/24` becomes `01 03 24`."""
    words = replacing(rf"^{_WEEKDAY}", "", text)
    words = replacing(r"(\d)(?:st|nd|rd|th)", r"\1", words)
    words = replacing(r"([A-Za-z]{3})[A-Za-z]*", r" \1 ", words)
    words = f"trim({replacing('[^0-9A-Za-z]+', ' ', words)})"
    listed = ", ".join(map(literal, [*formats, *_CLEAR_FORMATS]))
    day = f"try_strptime({words}, [{listed}])"
    centuries = f"CAST(floor(({last_year} - year({day})) / 100) AS INT)"
    return f"""CAST(CASE
        WHEN {matching(_YEAR_FIRST, text)} THEN try_strptime({words}, '%Y %m %d')
        WHEN {matching(".*[0-9]{4}", text)} THEN {day}
        ELSE {day} + to_years(100 * {centuries}) END AS DATE)"""


def _shortcut(style: str) -> str:
    if style not in ("day-first", "month-first"):
        return "NULL"
    parts = _STYLES[style][1][-1].split()
    cases = (
        f"WHEN {CELL} LIKE '%{mark}____' THEN CAST(try_strptime({CELL}, '{mark.join(parts)}') AS DATE)" for mark in "/."
    )
    return f"CASE WHEN strlen({CELL}) < 8 OR {CELL} LIKE '%/__' OR {CELL} LIKE '%.__' THEN NULL {' '.join(cases)} END"


def _with_serials(form: Form) -> Form:
    serial = _SERIAL if form.type == "DATE" else _SERIAL + r"(?:\.\d+)?"
    moment = f"TIMESTAMP '1899-12-30' + to_seconds(round(CAST({CELL} AS DOUBLE) * 86400))"
    conversion = f"CASE WHEN {matching(serial)} THEN CAST({moment} AS {form.type}) ELSE {form.conversion} END"
    remark = "holds a spreadsheet's day numbers, which are read as dates"
    return replace(form, pattern=f"{form.pattern}|{serial}", conversion=conversion, remark=remark)
