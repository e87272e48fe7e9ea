"""Dates and periods as people write them: "March 3, 2021", "Q2 2023", "last month", "past 2 hours", "May 1-20"."""

from __future__ import annotations

import re
from datetime import date, datetime, time

from neural.text.calendar import (
    DAY,
    MONTHS,
    MONTHS_IN,
    SECONDS_IN,
    WEEKDAYS,
    Period,
    around,
    midnight,
    shift,
    starting,
)
from neural.text.clock import read_hours
from neural.text.numerals import read_number
from neural.text.quantities import read_quantities

_SHIFTS = {"this": 0, "current": 0, "last": -1, "previous": -1, "prior": -1, "next": 1, "coming": 1, "upcoming": 1}
_DAYS = {"today": 0, "tonight": 0, "yesterday": -1, "tomorrow": 1}
_DAYS |= {f"{day}s": days for day, days in _DAYS.items()} | {"day before yesterday": -2, "day after tomorrow": 2}
_ABBREVIATIONS = {"yr": "year", "qtr": "quarter", "mo": "month", "mth": "month", "wk": "week"}
_TO_DATE = {"ytd": "year", "qtd": "quarter", "mtd": "month", "wtd": "week"}
_DECADES = {"twenties": 20, "thirties": 30, "forties": 40, "fifties": 50}
_DECADES |= {"sixties": 60, "seventies": 70, "eighties": 80, "nineties": 90}
_UNIT = f"({'|'.join(MONTHS_IN | SECONDS_IN)})"
_SHIFT = f"({'|'.join(_SHIFTS)})"
_MONTH = f"({'|'.join(MONTHS)})"
_YEAR = r"([12]\d{3})"
_TIME = r"(\d\d?:\d\d[\d:.]*(?: ?[ap]m)?|[\d.]+ ?[ap] ?m|noon|midday|midnight|morning|afternoon|evening)"
_WITH_WEEKDAY = re.compile(rf"^(?:{'|'.join(WEEKDAYS)}),? (?=.*\d)(?=.*{_MONTH})", re.IGNORECASE)  # "Friday, May 3"
_JOINING = """the of in at on to through thru until till ago back from now past trailing rolling full complete whole
    calendar so far date before after start beginning end weekend night couple a an and qtr mth"""

# Besides numbers, units and times of day, the words of which a period is made.
PERIOD_WORDS = frozenset(
    [*MONTHS, *WEEKDAYS, *MONTHS_IN, *SECONDS_IN, *_SHIFTS, *_DAYS, *_TO_DATE, *_DECADES, *_JOINING.split()]
)


def read_periods(text: str, today: date) -> list[Period]:
    """What the whole text can mean: nothing, one period, or two for a date such as 01/02/2024.

    `today` may be a datetime. A plain date stands for its last second, as far as hours and minutes are concerned.
    """
    if re.search(r"(?<![:\d])\d+ (in|on) (?!\d{4})|, *[a-z]", text, re.IGNORECASE) and not _WITH_WEEKDAY.match(text):
        return []  # "over 5 in March", "the day before, last week"
    text = _tidy(_WITH_WEEKDAY.sub("", text))
    return _read_one(text, today) or _as_range(text, today)


def read_range(low: str, high: str, today: date) -> tuple[Period, Period] | None:
    """Both ends of a range, where one may leave its month or year to the other.

    "March 1" and "20, 2026" are two days of March 2026. "November" and "February 2026" start in 2025.
    """
    low, high = _with_year_in_digits(_tidy(low), today), _with_year_in_digits(_tidy(high), today)
    (low, low_year), (high, high_year) = _without_year(low), _without_year(high)
    low, high = _with_month(low, high), _with_month(high, low)

    def read(part: str, year: int | None) -> Period | None:
        periods = _read_one(f"{part} {year}" if year else part, today) or _read_one(part, today)
        return periods[0] if periods else None

    first, last = read(low, low_year or high_year), read(high, high_year or low_year)
    if first and last and not (low_year or high_year) and _is_part_of_year(low) and _is_part_of_year(high):
        low_year = first.start.year
        last = read(high, low_year)
    if first and last and last.end <= first.start:
        if high_year and not low_year:
            first = read(low, high_year - 1)
        elif low_year and not high_year:
            last = read(high, low_year + 1)
        elif low in ("now", "today") and not high_year:
            last = read(high, last.start.year + 1)
    return (first, last) if first and last else None


def read_ends(text: str, today: date) -> tuple[Period, Period] | None:
    """Of a range in one phrase: "March 1-20", "2019 to 2021"."""
    text = _tidy(text)
    for joint in re.finditer(r" (?:to|through|thru|until|till) | ?- ?", text):
        ends = read_range(text[: joint.start()], text[joint.end() :], today)
        if ends and ends[0].start < ends[1].start:
            return ends
    return None


def _with_year_in_digits(text: str, today: date) -> str:
    """ "August last year" is "August 2025"."""
    m = re.fullmatch(rf"(.+) {_SHIFT} year", text)
    return f"{m[1]} {today.year + _SHIFTS[m[2]]}" if m and _is_part_of_year(m[1]) else text


def read_length(text: str) -> tuple[int, str] | None:
    """A length of time as a whole number of the calendar's units: "30 days", "24h", "1.5 years" as 18 months."""
    for amount, unit in read_quantities(text):
        if unit and unit.dimension == "time" and amount > 0:
            name = unit.name.removesuffix("s")
            if amount % 1 == 0 and name in MONTHS_IN | SECONDS_IN:
                return int(amount), name
            if name in MONTHS_IN and (months := amount * MONTHS_IN[name]) % 1 == 0:
                return int(months), "month"
            return int(amount * unit.size), "second"
    return None


def _tidy(text: str) -> str:
    text = re.sub(r"(?<=\d)t(?=\d\d:)|(?<=:\d\d)z$| utc$", " ", text.lower().replace("–", "-").replace("’", "'"))
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b|\b(the|in|on|at)\b|,|(?<=[a-z])\.", " ", text)
    text = re.sub(r"(?<!week)(?<!start)(?<!beginning)(?<!end) of\b", " ", text)
    text = re.sub(r"[a-z]+", lambda match: _ABBREVIATIONS.get(match[0], match[0]), text)
    text = re.sub(r"'(\d\d)\b", lambda match: f" {_full_year(match[1])}", text)
    return " ".join(text.split())


def _full_year(digits: str) -> int:
    """Two digits are a year from 1969 to 2068, as POSIX has it."""
    return int(digits) if len(digits) > 2 else datetime.strptime(digits, "%y").year


def _read_one(text: str, today: date) -> list[Period]:
    now = today if isinstance(today, datetime) else datetime.combine(today, time.max)
    try:
        return _read(text, now.replace(microsecond=0, tzinfo=None))
    except (ValueError, OverflowError):  # no such day
        return []


def _read(text: str, now: datetime) -> list[Period]:
    if m := re.fullmatch(r"(\d\d?)([-/.])(\d\d?)\2([12]\d{3}|(?<=/)\d\d)", text):
        a, b, year = int(m[1]), int(m[3]), _full_year(m[4])
        readings = dict.fromkeys([f"{year}-{a}-{b}", f"{year}-{b}-{a}"])
        return [period for reading in readings for period in _read_one(reading, now)]
    if period := _absolute(text) or _relative(text, now) or _counted(text, now) or _named(text, now):
        return [period]
    return _with_time(text, now)


def _absolute(text: str) -> Period | None:
    if m := re.fullmatch(rf"(?:(?:calendar )?year )?{_YEAR}", text):
        return starting(datetime(int(m[1]), 1, 1), "year")
    if m := re.fullmatch(r"([12]\d\d0)'?s|'?([2-9]0)'?s", text):
        return starting(datetime(int(m[1] or f"19{m[2]}"), 1, 1), "decade")
    if text in _DECADES:
        return starting(datetime(1900 + _DECADES[text], 1, 1), "decade")
    if m := re.fullmatch(r"(1\d|2[01]) century", text):
        return starting(datetime(int(m[1]) * 100 - 100, 1, 1), "century")
    if m := re.fullmatch(rf"{_YEAR}[-/.](\d\d?)(?:[-/.](\d\d?))?", text):
        return starting(datetime(int(m[1]), int(m[2]), int(m[3] or 1)), "day" if m[3] else "month")
    if m := re.fullmatch(rf"(\d\d?)/{_YEAR}", text):
        return starting(datetime(int(m[2]), int(m[1]), 1), "month")
    part, year = _without_year(text)
    return _part_of_year(part, year) if year else None


def _without_year(text: str) -> tuple[str, int | None]:
    if m := re.fullmatch(rf"(\S+(?: \S+)*?)[ -]{_YEAR}", text):
        return m[1], int(m[2])
    if m := re.fullmatch(rf"{_YEAR}(?: |-?(?=[a-z]))(.+)", text):
        return m[2], int(m[1])
    return text, None


def _with_month(text: str, other: str) -> str:
    month = re.search(rf"\b{_MONTH}\b", other)
    return f"{month[0]} {text}" if month and re.fullmatch(r"\d\d?", text) else text


def _is_part_of_year(text: str) -> bool:
    try:
        return _part_of_year(text, 2000) is not None
    except ValueError:
        return False


def _part_of_year(text: str, year: int) -> Period | None:
    """A day, a week, a month, a quarter or a half of a given year."""
    if m := re.fullmatch(rf"(?:(\d\d?)[ -])?{_MONTH}(?: (\d\d?))?", text):
        day = m[1] or m[3]
        if m[1] and m[3]:
            return None
        return starting(datetime(year, MONTHS[m[2]], int(day or 1)), "day" if day else "month")
    if m := re.fullmatch(r"(?:week |w)(\d\d?)", text):
        return starting(datetime.fromisocalendar(year, int(m[1]), 1), "week")
    if m := re.fullmatch(r"(q|h|quarter )([1-4])|(\w+) (quarter|half)", text):
        unit = "quarter" if (m[1] or m[4])[0] == "q" else "half"
        number = str(12 // MONTHS_IN[unit]) if m[3] in ("last", "final") else read_number(m[2] or m[3])
        if number and number.isdigit():
            return starting(datetime(year, (int(number) - 1) * MONTHS_IN[unit] + 1, 1), unit)
    return None


def _relative(text: str, now: datetime) -> Period | None:
    """A period of the calendar, found from today: "yesterday", "last month", "March last year", "year to date"."""
    if text in _DAYS:
        return starting(midnight(now) + _DAYS[text] * DAY, "day")
    if text == "now":
        return starting(now, "second")._replace(is_point=True)
    if text == "last night":
        return starting(shift(midnight(now), "hour", -6), "hour", 12)
    m = re.fullmatch(rf"(?:this )?{_UNIT}[ -](?:to[ -]date|so far)|so far this {_UNIT}", text)
    if unit := (m[1] or m[2] if m else _TO_DATE.get(text)):
        return Period(around(now, unit).start, midnight(now) + DAY)
    if m := re.fullmatch(rf"{_UNIT} before last", text):
        return around(shift(now, m[1], -2), m[1])
    if m := re.fullmatch(rf"(?:(.+) )?{_SHIFT} (?:calendar |full )?{_UNIT}", text):
        if m[3] in ("hour", "minute", "second") and _SHIFTS[m[2]]:
            return None  # "the last hour" is the 60 minutes up to now
        period = around(shift(now, m[3], _SHIFTS[m[2]]), m[3])
        if m[1] is None:
            return period
        if m[3] == "year" and (part := _part_of_year(m[1], period.start.year)):
            return part
    if m := re.fullmatch(r"(start|beginning|end) of (.+)", text):
        whole = [around(now, m[2])] if m[2] in MONTHS_IN | SECONDS_IN else _read(m[2], now)
        if whole:
            return starting(whole[0].end - DAY if m[1] == "end" else whole[0].start, "day")
    if (m := re.fullmatch(r"week of (.+)", text)) and (days := _read(m[1], now)):
        return around(days[0].start, "week") if days[0].end - days[0].start == DAY else None
    return None


def _counted(text: str, now: datetime) -> Period | None:
    """A length of time, counted from now: "last 30 days", "next 2 hours", "3 full months", "a week ago"."""
    if m := re.fullmatch(r"(last|past|previous|prior|trailing|rolling|next|coming|upcoming) (.+)", text):
        said, calendar = re.subn(r"\b(full|complete|whole|calendar) ", "", m[2])
        length = read_length(said) or read_length(f"1 {said}")
        if length is None:
            return None
        count, unit = length
        is_ahead = _SHIFTS.get(m[1]) == 1
        if calendar:
            current = around(now, unit)
            return starting(current.end if is_ahead else shift(current.start, unit, -count), unit, count)
        start, end = (now, shift(now, "second", 1)) if _is_short(unit) else around(now, "day")[:2]
        return Period(start, shift(end, unit, count)) if is_ahead else Period(shift(start, unit, -count), end)
    if (m := re.fullmatch(r"(.+) (ago|back|from now|from today)", text)) and (length := read_length(m[1])):
        count, unit = length
        moment = shift(now, unit, count if m[2].startswith("from") else -count)
        return starting(moment, unit)._replace(is_point=True) if _is_short(unit) else around(moment, "day")
    return None


def _is_short(unit: str) -> bool:
    return unit in ("hour", "minute", "second")


def _named(text: str, now: datetime) -> Period | None:
    """A part of the year or of the week. Without "next", it is the latest one: "March", "Q3", "last Friday"."""
    m = re.fullmatch(rf"(?:{_SHIFT} )?(.+)", text)
    if m is None:
        return None
    direction, name, today = _SHIFTS.get(m[1]), m[2], midnight(now)
    if m[1] and (name in WEEKDAYS or name == "weekend"):
        days_from_monday = 5 if name == "weekend" else (WEEKDAYS[name] - 1) % 7
        current = starting(around(now, "week").start + days_from_monday * DAY, "day", 2 if name == "weekend" else 1)
        weeks = _steps(current, direction, today)
        return Period(shift(current.start, "week", weeks), shift(current.end, "week", weeks))
    if this_year := _part_of_year(name, now.year):
        return _part_of_year(name, now.year + _steps(this_year, direction, today))
    return None


def _steps(current: Period, direction: int | None, today: datetime) -> int:
    """How many years or weeks lie between the current one's March or Friday and the one that is meant."""
    if direction is None:
        return -1 if current.start > today else 0
    if direction < 0:
        return -1 if current.end > today else 0
    return 1 if direction > 0 and current.start <= today else 0


def _with_time(text: str, now: datetime) -> list[Period]:
    """A day and a time, in either order: "2025-06-02 12:00", "3pm yesterday", "this morning"."""
    if m := re.fullmatch(rf"(.+?) {_TIME}", text):
        day, hours = m[1], read_hours(m[2])
    elif m := re.fullmatch(rf"{_TIME} (.+)", text):
        day, hours = m[2], read_hours(m[1])
    else:
        return []
    periods = _read("today" if day == "this" else day, now)
    days = [start for start, end, _ in periods if end - start == DAY]
    return [Period(start + hours.start, start + hours.end, hours.is_point) for start in days] if hours else []


def _as_range(text: str, today: date) -> list[Period]:
    ends = read_ends(text, today)
    return [Period(ends[0].start, ends[1].start if ends[1].is_point else ends[1].end)] if ends else []
