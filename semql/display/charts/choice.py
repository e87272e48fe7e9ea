"""Which chart fits the shape of a result.

one row, one measure                     one big number
a period and a measure                   a line
groups and a measure, or a ranking       bars
a second breakdown, or like measures     a series for each
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from semql.display.answers import Field
from semql.display.cells import is_number, is_numeric, readable
from semql.display.escaping import printable
from semql.display.wording import listed

if TYPE_CHECKING:
    from semql.database.engines.base import Row

MOST_POINTS = 5000  # rows that a chart is chosen from
MOST_BARS = 30
MOST_SERIES = 8
_MOST_BARS_IN_SERIES = 60
_LIKE_SIZES = 20  # measures share an axis unless one is this many times the size of another
_LARGEST = 1e100


class Series(NamedTuple):
    """A value and its text for each of the chart's labels. None where there is no row."""

    name: str
    values: list[float | None]
    texts: list[str]


@dataclass(frozen=True)
class Plot:
    """What to draw. `places` put a line's labels on its axis, and `note` says what the chart leaves out."""

    kind: Literal["number", "line", "bars"]
    measure: str
    labels: list[str]
    series: list[Series]
    places: Sequence[float] = ()
    is_percentage: bool = False
    note: str = ""


class _Column(NamedTuple):
    field: Field
    cells: list[Any]
    texts: list[str]

    def numbers(self) -> list[float | None]:
        return [float(cell) if is_number(cell) and -_LARGEST < cell < _LARGEST else None for cell in self.cells]

    def size(self) -> float:
        return max((abs(number) for number in self.numbers() if number), default=0.0)

    def as_series(self) -> Series:
        return Series(printable(self.field.heading), self.numbers(), self.texts)


def choose_plot(fields: Sequence[Field], rows: Sequence[Row], ranked_by: int | None, is_whole: bool) -> Plot | None:
    """`is_whole` says that the result has no more rows than these."""
    columns = []
    for place, field in enumerate(fields):
        cells = [row[place] for row in rows]
        columns.append(_Column(field, cells, readable(field, cells)))
    measures = [column for column in columns if column.field.is_measure and is_numeric(column.cells)]
    keys = [column for column in columns if not any(column is measure for measure in measures)]
    if not measures:
        return None
    if len(rows) == 1 and len(measures) == 1 and len(keys) <= 2:
        return _plot("number", _labels(keys) or [""], measures)
    ranking = [measure for measure in measures if ranked_by is not None and measure is columns[ranked_by]]
    if len(rows) == 1 or not keys or (len(keys) > 3 and not ranking):
        return None
    measures = _like(ranking[0] if ranking else measures[0], measures)
    periods = [key for key in keys if key.field.period]
    others = [key for key in keys if not key.field.period]
    if periods and not ranking and periods[0].field.period != "weekday":
        return _line(periods, others, measures) if is_whole else None
    if ranking:
        return _bars(_plot("bars", _labels(_telling(keys)), measures), is_whole)
    return _grouped_bars(keys, measures, is_whole)


def _plot(kind: Literal["number", "line", "bars"], labels: list[str], measures: list[_Column]) -> Plot:
    series = [measure.as_series() for measure in measures]
    heading = listed(one.name for one in series)
    return Plot(kind, heading, labels, series, is_percentage=measures[0].field.is_percentage)


def _labels(keys: Sequence[_Column]) -> list[str]:
    return [", ".join(texts) for texts in zip(*(key.texts for key in keys), strict=True)]


def _telling(keys: list[_Column]) -> list[_Column]:
    """The first few columns that say which row is which. Names do that better than keys."""
    return ([key for key in keys if not key.field.is_identifier or key.field.period] or keys)[:2]


def _like(lead: _Column, measures: list[_Column]) -> list[_Column]:
    """The measures that can share the lead's axis: sums beside sums of about its size, and not a count beside them."""

    def is_like(other: _Column) -> bool:
        smaller, larger = sorted((lead.size(), other.size()))
        return other.field.scale == lead.field.scale and larger <= _LIKE_SIZES * smaller

    return [measure for measure in measures if measure is lead or is_like(measure)][:MOST_SERIES]


def _by_second_key(plot: Plot, names: list[str]) -> Plot | None:
    """One series for each name, from a plot that has a label for each row. None where rows share both."""
    labels = list(dict.fromkeys(plot.labels))
    source = plot.series[0]
    row_of = {pair: row for row, pair in enumerate(zip(names, plot.labels, strict=True))}
    if len(row_of) < len(names):
        return None
    sizes = dict.fromkeys(names, 0.0)
    for name, value in zip(names, source.values, strict=True):
        sizes[name] += abs(value or 0)
    largest = sorted(sizes, key=lambda name: -sizes[name])[:MOST_SERIES]
    series = []
    for name in (name for name in sizes if name in largest):
        rows = [row_of.get((name, label)) for label in labels]
        values = [None if row is None else source.values[row] for row in rows]
        series.append(Series(name, values, ["" if row is None else source.texts[row] for row in rows]))
    note = f"The {MOST_SERIES} largest of {len(sizes):,} series." if len(sizes) > MOST_SERIES else ""
    return replace(plot, measure=source.name, labels=labels, series=series, note=note)


def _grouped_bars(keys: list[_Column], measures: list[_Column], is_whole: bool) -> Plot | None:
    counts = [len(set(key.texts)) for key in keys]
    if len(keys) == 2 and is_whole and max(counts) < len(keys[0].texts) and min(counts) <= MOST_SERIES:
        first, second = keys if counts[1] <= MOST_SERIES else reversed(keys)
        if plot := _by_second_key(_plot("bars", first.texts, measures), second.texts):
            return _bars(plot, is_whole)
    is_plain_list = all(measure.field.is_stored for measure in measures) and len(keys[0].texts) > MOST_BARS
    return None if is_plain_list else _bars(_plot("bars", _labels(_telling(keys)), measures), is_whole)


def _bars(plot: Plot, is_whole: bool) -> Plot:
    most = min(MOST_BARS, _MOST_BARS_IN_SERIES // len(plot.series))
    if len(plot.labels) <= most:
        return plot
    series = [Series(one.name, one.values[:most], one.texts[:most]) for one in plot.series]
    note = f"The first {most} of {len(plot.labels):,}." if is_whole else f"The first {most}."
    return replace(plot, labels=plot.labels[:most], series=series, note=note)


def _line(periods: list[_Column], others: list[_Column], measures: list[_Column]) -> Plot | None:
    labels = [" ".join(texts) for texts in zip(*(period.texts for period in periods), strict=True)]
    times = [tuple(_time(period.field, period.cells[row]) for period in periods) for row in range(len(labels))]
    plot: Plot | None = _plot("line", labels, measures)
    if plot and len(set(labels)) < len(labels):
        plot = _by_second_key(plot, _labels(others)) if others else None
    elif any(len(set(other.texts)) == len(labels) for other in others):  # a list of things that each have a date
        return _grouped_bars(others, measures, is_whole=True)
    if plot is None:
        return None
    time_of = dict(zip(labels, times, strict=True))
    dated = [at for at, label in enumerate(plot.labels) if None not in time_of[label]]
    if len(dated) < 2:
        return _grouped_bars([*others, *periods], measures, is_whole=True)
    places = _places([time_of[plot.labels[at]] for at in dated], [period.field for period in periods])
    points = sorted(zip(places, dated, strict=True))
    series = [
        Series(one.name, [one.values[at] for _, at in points], [one.texts[at] for _, at in points])
        for one in plot.series
    ]
    note = plot.note if len(dated) == len(plot.labels) else f"{plot.note} Rows with no date are left out.".strip()
    labels = [plot.labels[at] for _, at in points]
    return replace(plot, labels=labels, series=series, places=[place for place, _ in points], note=note)


def _time(field: Field, cell: Any) -> float | str | None:
    """A number that keeps the distance between periods, or else text that keeps their order."""
    if cell is None or is_number(cell):
        return None if cell is None else float(cell)
    text = str(cell).strip()
    if field.order:
        return next((at for at, name in enumerate(field.order) if name.lower().startswith(text.lower())), None)
    if found := re.fullmatch(r"(\d{4})-(Q?)(\d\d?)", text):
        return int(found[1]) + (int(found[3]) - 1) / (4 if found[2] else 12)
    with suppress(ValueError):
        return (datetime.fromisoformat(text).replace(tzinfo=None) - datetime.min).total_seconds()
    return float(text) if text.isdecimal() else text


def _places(times: list[tuple[Any, ...]], fields: list[Field]) -> list[float]:
    """Where each period lies on the axis, so that a missing month leaves its room."""
    if all(is_number(part) for time in times for part in time):
        if len(fields) == 1:
            return [time[0] for time in times]
        if [field.period for field in fields] == ["year", "month"]:
            return [12 * year + month for year, month in times]
    coarsest_first = sorted(range(len(fields)), key=lambda at: fields[at].coarseness)
    order = sorted(times, key=lambda time: [(isinstance(time[at], str), time[at]) for at in coarsest_first])
    place_of = {time: float(place) for place, time in enumerate(order)}
    return [place_of[time] for time in times]
