"""A chart of an answer, for a notebook, a file or the page. Matplotlib is loaded only when one is drawn."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from semql.display.answers import Presentation
from semql.display.charts.choice import MOST_POINTS, Plot, choose_plot
from semql.display.escaping import as_html, printable
from semql.errors import SemQLError
from semql.output_file import OutputFile

if TYPE_CHECKING:
    from semql.database.engines.base import Row

__all__ = ["MOST_POINTS", "NO_CHART", "Chart", "chart_of", "format_of", "svg_element"]

FORMATS = ("png", "svg", "pdf", "html")
NO_CHART = "No chart fits this result. A chart needs one number, or a number for each period or group."
WIDTH = 720  # pixels


@dataclass(frozen=True, repr=False)
class Chart:
    plot: Plot
    title: str

    def __repr__(self) -> str:
        return f"<Chart, {self.kind}: {self.plot.measure}>"

    @property
    def kind(self) -> str:
        """`number`, `line` or `bars`."""
        return self.plot.kind

    def to_bytes(self, format: str) -> bytes:
        """A whole file in one of `FORMATS`, which refers to no other."""
        from semql.display.charts.drawing import draw

        if format != "html":
            return draw(self.plot, format, WIDTH, printable(self.title)).data
        head = f'<!doctype html>\n<meta charset="utf-8">\n<title>{as_html(self.title)}</title>\n'
        return (head + self._repr_svg_()).encode()

    def save(self, path: str | os.PathLike[str]) -> None:
        """In the format that the name ends in. A file that SemQL did not write is never replaced."""
        format = format_of(path)
        OutputFile(path).write_bytes(self.to_bytes(format))

    def _repr_svg_(self) -> str:
        return svg_element(self.to_bytes("svg"))


def chart_of(presentation: Presentation, rows: Sequence[Row], title: str) -> Chart | None:
    """None where no chart fits. Of a long result, `rows` need only be the first `MOST_POINTS` and one more."""
    plot = choose_plot(presentation.fields, rows[:MOST_POINTS], presentation.ranked_by, len(rows) <= MOST_POINTS)
    return Chart(plot, title) if plot else None


def format_of(path: str | os.PathLike[str]) -> str:
    format = Path(path).suffix.lower().removeprefix(".")
    if format not in FORMATS:
        raise SemQLError(f"A chart's name must end in .png, .svg, .pdf or .html, unlike {path}.")
    return format


def svg_element(file: bytes) -> str:
    """Without the XML prologue, so that it can stand inside a page."""
    text = file.decode()
    return text[text.index("<svg") :]
