"""Times of day as people write them: "14:00", "2.30 pm", "noon", "morning"."""

from __future__ import annotations

import re
from datetime import timedelta
from typing import NamedTuple

from neural.text.numerals import read_number

_PARTS_OF_DAY = {"morning": (0, 12), "afternoon": (12, 18), "evening": (18, 24)}
_NAMED = {"noon": "12:00", "midday": "12:00", "midnight": "00:00"}
_TIME = re.compile(r"(\d\d?|[a-z]+?)(?:([:.])(\d\d)(?::(\d\d)(?:\.\d+)?)?)? ?(?:([ap])\.? ?m\.?|(o ?'? ?clock))?")

CLOCK_WORDS = frozenset({*_PARTS_OF_DAY, *_NAMED, "mornings", "afternoons", "evenings", "am", "pm", "o", "clock"})


class Hours(NamedTuple):
    """A part of any day, counted from midnight, from `start` up to, and without, `end`.

    A `point` is a time on the clock. "After 2pm" counts from its start, and "at 2pm" lasts to its end.
    """

    start: timedelta
    end: timedelta
    is_point: bool = True


def read_hours(text: str) -> Hours | None:
    """The time or the part of the day that the whole text says. A bare number is none."""
    text = " ".join(text.lower().split())
    if part := _PARTS_OF_DAY.get(text.removeprefix("the ").removesuffix("s")):
        return Hours(timedelta(hours=part[0]), timedelta(hours=part[1]), is_point=False)
    match = _TIME.fullmatch(_NAMED.get(text, text))
    if match is None:
        return None
    said, separator, minutes, seconds, half, oclock = match.groups()
    number = read_number(said)
    if not (number and number.isdigit() and (separator == ":" or half or oclock)):
        return None
    hour = int(number)
    if hour > (12 if half else 23) or int(minutes or 0) > 59 or int(seconds or 0) > 59:
        return None
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    start = timedelta(hours=hour, minutes=int(minutes or 0), seconds=int(seconds or 0))
    if seconds:
        return Hours(start, start + timedelta(seconds=1))
    return Hours(start, start + (timedelta(minutes=1) if minutes else timedelta(hours=1)))
