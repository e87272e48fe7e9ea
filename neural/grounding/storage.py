"""The forms in which columns store dates: ISO text, years, Unix times, 20240131, 31/01/2024."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import reduce
from typing import Literal, NamedTuple

from neural.grounding.columns import Columns, StoredColumn
from semql import tree as t
from semql.schema import NUMERIC, TEMPORAL, Table

Change = Callable[[t.Value], t.Value]

_TIME_WORDS = frozenset({"date", "time", "timestamp", "ts", "at", "dt", "datetime", "created", "updated", "epoch"})
_TIME_WORDS |= {"modified", "unix", "dob", "dte", "ymd", "on"}
_ISO = r"[12]\d{3}-[01]\d-[0-3]\d"
_ISO_DAY = "%Y-%m-%d"


def _unchanged(value: t.Value) -> t.Value:
    return value


class Storage(NamedTuple):
    """`sortable` makes a cell sort as time does, to be compared with a day in `form`. `moment` suits date functions.

    A `guess` says what was assumed of a column whose cells are unknown.
    """

    unit: Literal["year", "month", "day", "second"]
    sortable: Change = _unchanged
    moment: Change | None = _unchanged
    form: str = _ISO_DAY
    is_number: bool = False
    guess: str = ""

    def spell(self, day: datetime) -> t.Value:
        text = f"{day:{self.form}}"
        return t.Number(text) if self.is_number else t.String(text)

    def as_moments(self) -> Storage:
        """The same dates, compared in the form that date functions are given."""
        if self.moment is None or self.unit == "month":
            return self
        return self._replace(sortable=self.moment, form=_ISO_DAY, is_number=False)


def storage_of(stored: StoredColumn) -> Storage | None:
    if not stored.samples:
        return _from_declaration(stored)
    kind = stored.column.kind
    is_timely, is_number = kind in TEMPORAL or not _TIME_WORDS.isdisjoint(stored.words), kind in NUMERIC
    if stored.all_match(_ISO + r"([ T].*)?"):
        return Storage("day" if stored.all_match(_ISO) and kind != "datetime" else "second")
    if stored.all_match(r"[12]\d{3}(\.0)?"):
        return Storage("year", moment=None, form="%Y", is_number=is_number)
    if stored.all_match(r"[12]\d{3}-[01]\d"):
        return Storage("month", moment=lambda value: t.Arithmetic("||", value, t.String("-01")), form="%Y-%m")
    if stored.all_match(r"[12]\d{3}/[01]\d/[0-3]\d( .*)?"):
        return Storage("second", moment=_with_hyphens, form="%Y/%m/%d")
    if stored.all_match(r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d") and (is_timely or len(stored.samples) > 9):
        return _compact_days(is_number)
    if stored.all_match(r"(19|20)\d\d(0[1-9]|1[0-2])") and {"month", "period", "ym", "yyyymm"} & {*stored.words}:
        return Storage("month", moment=_first_of_month, form="%Y%m", is_number=is_number)
    if is_timely and (stored.all_match(r"\d{9,10}(\.\d+)?") or stored.all_match(r"\d{12,13}")):
        return _unix_times(in_milliseconds=stored.all_match(r"\d{12,13}"))
    if stored.all_match(r"[0-3]\d[-/.][0-3]\d[-/.][12]\d{3}( .*)?"):
        return _year_last([str(cell).strip() for cell in stored.samples])
    return _from_declaration(stored) if kind in TEMPORAL and _are_dates(stored) else None


def date_columns(table: Table, columns: Columns) -> list[StoredColumn]:
    """Those that hold days or moments."""
    found = ((stored, storage_of(stored)) for stored in map(columns.at, columns.catalog.columns_of(table)))
    return [stored for stored, storage in found if storage and storage.unit in ("day", "second")]


def _are_dates(stored: StoredColumn) -> bool:
    return all(hasattr(cell, "isoformat") for cell in stored.samples)


def _from_declaration(stored: StoredColumn) -> Storage | None:
    kind, words = stored.column.kind, set(stored.words)
    if kind in TEMPORAL:
        return Storage("day" if kind == "date" else "second")
    if "year" in words:
        return Storage("year", moment=None, form="%Y", is_number=kind in NUMERIC)
    if _TIME_WORDS.isdisjoint(words - {"on"}) or stored.is_interval or words & {"by", "zone"}:
        return None
    if kind in ("text", "other"):
        return Storage("second")
    if kind not in NUMERIC or stored.words[-1] == "time" and words.isdisjoint({"create", "created", "unix", "epoch"}):
        return None
    if words & {"key", "id", "sk", "ymd"}:
        return _compact_days(is_number=True)._replace(guess="a day such as 20240131")
    if words & {"ms", "millis"}:
        return _unix_times(in_milliseconds=True)._replace(guess="a Unix time in milliseconds")
    return _unix_times(in_milliseconds=False)._replace(guess="a Unix time in seconds")


def _compact_days(is_number: bool) -> Storage:
    return Storage("day", moment=_rearranging(1, 5, 7), form="%Y%m%d", is_number=is_number)


def _unix_times(in_milliseconds: bool) -> Storage:
    def moment(value: t.Value) -> t.Value:
        return t.Call("from_epoch", (t.Call("div", (value, t.Number("1000"))) if in_milliseconds else value,))

    return Storage("second", moment, moment)


def _year_last(texts: list[str]) -> Storage | None:
    """Only where some cell shows whether the day or the month comes first."""
    is_day_first, is_month_first = (any(text[at : at + 2] > "12" for text in texts) for at in (0, 3))
    if is_day_first == is_month_first:
        return None
    day = _rearranging(7, 4, 1) if is_day_first else _rearranging(7, 1, 4)
    return Storage("day", day, day)


def _with_hyphens(value: t.Value) -> t.Value:
    return t.Call("replace", (value, t.String("/"), t.String("-")))


def _first_of_month(value: t.Value) -> t.Value:
    return _joined(_part(value, 1, 4), t.String("-"), _part(value, 5, 2), t.String("-01"))


def _rearranging(year: int, month: int, day: int) -> Change:
    """To ISO text, from the places at which the three parts start."""
    hyphen = t.String("-")
    return lambda value: _joined(_part(value, year, 4), hyphen, _part(value, month, 2), hyphen, _part(value, day, 2))


def _part(value: t.Value, start: int, length: int) -> t.Value:
    return t.Call("substr", (value, t.Number(str(start)), t.Number(str(length))))


def _joined(*parts: t.Value) -> t.Value:
    return reduce(lambda left, right: t.Arithmetic("||", left, right), parts)
