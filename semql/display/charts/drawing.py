"""Draws a plot with Matplotlib, which only this module imports. One point of a figure is one pixel of a page."""

from __future__ import annotations

import io
import math
import re
import textwrap
import threading
import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple

import matplotlib.style
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from semql.display.charts.choice import Plot

# Each is clear on white and on a dark page.
COLOURS = ("#3d7de0", "#e8833a", "#26a489", "#c85fa5", "#8d73e0", "#c7a11e", "#dd5a5e", "#7d8b99")
_INK, _FAINT = "#39424e", "#e3e6ea"
_FONT_SIZE = 12
_LETTER_WIDTH = 7.2
_OTHER_SCRIPTS = ("Noto Sans CJK JP", "Microsoft YaHei", "PingFang SC", "Arial Unicode MS")
_STYLE = {
    "text.parse_math": False,  # a cell with two dollar signs is text
    "svg.fonttype": "none",
    "svg.hashsalt": "semql",
    "font.size": _FONT_SIZE,
    "text.color": _INK,
    "xtick.color": _INK,
    "ytick.color": _INK,
    "grid.color": _FAINT,
    "axes.axisbelow": True,
    **{f"axes.spines.{side}": False for side in ("left", "right", "top", "bottom")},
}
_lock = threading.Lock()  # Matplotlib's settings are global


class Point(NamedTuple):
    """A place in the picture, from its top left, and what it stands for."""

    x: float
    y: float
    text: str


class Picture(NamedTuple):
    data: bytes
    points: list[Point]


def draw(plot: Plot, format: str, width: int, title: str = "", transparent: bool = False) -> Picture:
    installed = font_manager.fontManager.get_font_names()
    fonts = ["DejaVu Sans", *(name for name in _OTHER_SCRIPTS if name in installed), "sans-serif"]
    with _lock, matplotlib.style.context(["default", _STYLE, {"font.family": fonts}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # in SVG, the reader's own fonts have it
        heading = textwrap.wrap(_drawable(title), int(width / _LETTER_WIDTH / 1.1), max_lines=4, placeholder=" …")
        height = _height(plot, width) + (20 * len(heading) + 30 if heading else 0)
        figure = Figure(figsize=(width / 72, height / 72), dpi=72, layout="constrained")
        if heading:
            figure.set_layout_engine("constrained", w_pad=0.15, h_pad=0.12)  # a file has no page around it
            figure.suptitle("\n".join(heading), x=0.015, ha="left", fontsize=_FONT_SIZE + 1)
        if title and plot.note:
            figure.supxlabel(plot.note, x=0.01, ha="left", fontsize=_FONT_SIZE - 1)
        axes = figure.add_subplot()
        points = {"number": _number, "line": _line, "bars": _bars}[plot.kind](axes, plot, width)
        if len(plot.series) > 1:
            _legend(axes, plot, width)
        file = io.BytesIO()
        figure.savefig(file, format=format, dpi=144 if format == "png" else 72, transparent=transparent)
        places = [axes.transData.transform(point[:2]) for point in points]
    in_picture = [Point(round(x, 1), round(height - y, 1), p.text) for p, (x, y) in zip(points, places, strict=True)]
    return Picture(file.getvalue(), in_picture)


def _drawable(text: str, longest: int = 1000) -> str:
    """Cut short, and without the two characters beside the controls that XML forbids."""
    text = re.sub("[\ufffe\uffff]", "\ufffd", text)
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _legend_columns(plot: Plot, width: int) -> int:
    longest = max(len(_series_name(one.name, width)) for one in plot.series)
    return max(1, min(len(plot.series), int(0.7 * width // (longest * _LETTER_WIDTH + 36))))


def _series_name(name: str, width: int) -> str:
    return _drawable(name, int(0.6 * width / _LETTER_WIDTH))


def _height(plot: Plot, width: int) -> int:
    count = len(plot.series)
    legend = 0 if count == 1 else 8 + 20 * math.ceil(count / _legend_columns(plot, width))
    if plot.kind == "bars":
        return legend + 16 + len(plot.labels) * (28 if count == 1 else 15 * count + 12)
    return legend + (130 if plot.kind == "number" else min(280, int(0.65 * width)))


def _legend(axes: Axes, plot: Plot, width: int) -> None:
    axes.legend(
        [Patch(color=colour) for colour in COLOURS[: len(plot.series)]],
        [f" {_series_name(one.name, width)}" for one in plot.series],  # without the space, `_a` would be left out
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=_legend_columns(plot, width),
        frameon=False,
        handlelength=0.7,
        handletextpad=0.2,
        columnspacing=1.2,
        borderpad=0,
    )


def _number(axes: Axes, plot: Plot, width: int) -> list[Point]:
    axes.set_axis_off()
    caption = ": ".join(filter(None, (plot.labels[0], plot.measure)))
    axes.text(0, 0.6, _drawable(plot.series[0].texts[0], 24), fontsize=44, weight="bold", va="center", color=COLOURS[0])
    axes.text(0, 0.15, _drawable(caption, int(width / _LETTER_WIDTH)), va="center")
    return []


def _bars(axes: Axes, plot: Plot, width: int) -> list[Point]:
    """Bars lie on their side, so that names can be read, and each has its value at its end."""
    count, points = len(plot.series), []
    thickness = 0.68 if count == 1 else 0.8 / count
    for number, (series, colour) in enumerate(zip(plot.series, COLOURS, strict=False)):
        places = [row + (number - (count - 1) / 2) * thickness for row in range(len(plot.labels))]
        axes.barh(places, [value or 0 for value in series.values], thickness, color=colour)
        for place, value, text, label in zip(places, series.values, series.texts, plot.labels, strict=True):
            end = max(value or 0, 0)  # a negative bar has its value beside the axis, clear of the names
            size = _FONT_SIZE if count == 1 else _FONT_SIZE - 2
            axes.annotate(text, (end, place), (5, 0), textcoords="offset points", va="center", fontsize=size)
            if count > 1 and value is not None:
                points.append(Point(value, place, f"{label}\n{series.name}: {text}"))
    longest = int(0.38 * width / _LETTER_WIDTH)
    axes.set_yticks(range(len(plot.labels)), [_drawable(label, longest) for label in plot.labels])
    axes.set_ylim(len(plot.labels) - 0.5, -0.5)
    values = [value for series in plot.series for value in series.values if value]
    axes.set_xlim(min([0, *values]), max([0, *values]) if values else 1)
    axes.set_xticks([])
    axes.tick_params(length=0, pad=8)
    return points


def _line(axes: Axes, plot: Plot, width: int) -> list[Point]:
    points = []
    is_sparse = len(plot.places) * 14 < width
    for series, colour in zip(plot.series, COLOURS, strict=False):
        values = [math.nan if value is None else value for value in series.values]
        dots = [is_sparse or _is_alone(series.values, at) for at in range(len(values))]
        axes.plot(plot.places, values, color=colour, linewidth=2, marker="o", markersize=4.5, markevery=dots)
        for place, value, text, label in zip(plot.places, series.values, series.texts, plot.labels, strict=True):
            if value is not None:
                points.append(Point(place, value, f"{label}\n{series.name}: {text}"))
    axes.update_datalim([(plot.places[0], 0)])  # an axis that does not start at zero makes small changes look large
    axes.margins(x=0.02, y=0.05)
    axes.autoscale_view()
    ticks = _spaced(plot.places, (width - 80) / (max(map(len, plot.labels)) * _LETTER_WIDTH + 22))
    axes.set_xticks([plot.places[at] for at in ticks], [_drawable(plot.labels[at], 24) for at in ticks])
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=_are_whole(points)))
    unit = "%" if plot.is_percentage else ""
    axes.yaxis.set_major_formatter(lambda value, _: _short(value) + unit)
    axes.grid(axis="y", gid="grid")
    axes.tick_params(length=0, pad=7)
    return points


def _is_alone(values: Sequence[Any], at: int) -> bool:
    """A point with no neighbour has no line, so it needs a dot."""
    return all(values[other] is None for other in (at - 1, at + 1) if 0 <= other < len(values))


def _are_whole(points: list[Point]) -> bool:
    return all(point.y.is_integer() for point in points)


def _spaced(places: Sequence[float], most: float) -> list[int]:
    """The places whose labels fit side by side."""
    gap = (places[-1] - places[0]) / max(1.0, most)
    chosen = [0]
    for at, place in enumerate(places):
        if place - places[chosen[-1]] > gap:
            chosen.append(at)
    return chosen


def _short(value: float) -> str:
    for size, letter in ((1e12, "T"), (1e9, "B"), (1e6, "M")):
        if abs(value) >= size:
            return f"{value / size:.4g}{letter}"
    return f"{value:,.8g}"
