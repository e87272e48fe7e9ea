"""An answer as a file: all its rows as CSV or JSON, or its chart."""

from __future__ import annotations

import os
import threading
from collections.abc import Generator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from neural.session.turns import Turn
from semql.display import charts
from semql.display.answers import Presentation, present
from semql.display.exports import csv_pieces, json_pieces
from semql.errors import SemQLError
from semql.output_file import OutputFile

if TYPE_CHECKING:
    from semql.database import Database

ROW_FORMATS = ("csv", "json")


def export(turn: Turn, database: Database, path: str | os.PathLike[str]) -> None:
    """In the format that the name ends in. No input is replaced, nor any file that SemQL did not write."""
    format = Path(path).suffix.lower().removeprefix(".")
    if format not in (*ROW_FORMATS, *charts.FORMATS):
        raise SemQLError(f"The name must end in .csv or .json, or for a chart in .png, .svg, .pdf or .html: {path}.")
    file = OutputFile(Path(path).expanduser(), database.inputs)
    shown = present(turn.chosen.query, database)
    if format in ROW_FORMATS:
        file.write(row_pieces(turn, shown, database, format))
        return
    with shown.stream(database) as rows:
        chart = charts.chart_of(shown, list(islice(rows, charts.MOST_POINTS + 1)), turn.chosen.reading)
    if chart is None:
        raise SemQLError(charts.NO_CHART)
    file.write_bytes(chart.to_bytes(format))


def row_pieces(
    turn: Turn, shown: Presentation, database: Database, format: str, cancel: threading.Event | None = None
) -> Generator[str, None, None]:
    """The text of the file, a piece at a time. The query has started by the first piece."""
    with shown.stream(database, cancel) as rows:
        if format == "csv":
            yield from csv_pieces(shown.columns, rows)
        else:
            yield from json_pieces(turn.as_data(database.schema, shown), shown.columns, rows)
            yield "\n"
