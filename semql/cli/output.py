"""Rows as a table, which is capped, or as CSV or JSON, which are whole and streamed."""

from __future__ import annotations

import csv
import json
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain, islice
from typing import Any

import click

from semql.cli.messages import say
from semql.database import Database
from semql.database.engines.base import Row
from semql.display.escaping import as_csv, as_json, as_text, printable

WIDEST = 80  # characters of a cell, on a terminal

format_option = click.option(
    "--format",
    type=click.Choice(["table", "json", "csv"]),
    default="table",
    show_default=True,
    help="json and csv hold every row.",
)
max_rows_option = click.option(
    "--max-rows",
    type=click.IntRange(min=1),
    default=100,
    show_default=True,
    metavar="N",
    help="Rows that a table shows.",
)


def write_rows(database: Database, sql: str, format: str, max_rows: int, fields: dict[str, Any]) -> None:
    """Runs the query. `fields` go into the JSON object, before its columns and rows."""
    with database.stream_sql(sql) as (columns, rows):
        rows = chain(list(islice(rows, 1)), rows)  # a query that fails at once prints nothing
        if format == "json":
            write_json(fields, columns, rows)
        elif format == "csv":
            write_csv(columns, rows)
        else:
            write_table(columns, list(islice(rows, min(max_rows + 1, sys.maxsize))), max_rows)
    sys.stdout.flush()


def write_json(fields: dict[str, Any], columns: list[str], rows: Iterable[Row]) -> None:
    """One line. An export that breaks off is left unclosed, so that it cannot pass for a whole one."""
    encode = json.JSONEncoder(allow_nan=False).encode
    sys.stdout.write(encode(fields | {"columns": columns})[:-1] + ', "rows": [')
    try:
        for number, row in enumerate(rows):
            sys.stdout.write(", " * bool(number) + encode(as_json(row)))
        sys.stdout.write("]}")
    finally:
        sys.stdout.write("\n")


def write_csv(columns: list[str], rows: Iterable[Row]) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows(map(as_csv, row) for row in chain([columns], rows))


def write_table(columns: list[str], rows: Sequence[Row], max_rows: int) -> None:
    shown, widest = rows[:max_rows], WIDEST if sys.stdout.isatty() and len(columns) > 1 else sys.maxsize
    texts = [[_cell(value, widest) for value in row] for row in (columns, *shown)]
    widths = [min(WIDEST, max(map(_width, column))) for column in zip(*texts, strict=True)]
    numeric = [
        bool(shown) and all(isinstance(row[at], int | float | Decimal | None) for row in shown)
        for at in range(len(columns))
    ]
    lines = ["  ".join(map(_padded, row, widths, numeric)).rstrip() for row in texts]
    say(lines[0], bold=True)
    say("\n".join(["  ".join("-" * width for width in widths), *lines[1:]]))
    if len(rows) > max_rows:
        say(f"(the first {max_rows:,} rows; there are more: raise --max-rows, or use --format csv for all)", bold=True)
    else:
        say(f"({len(rows):,} row{'s' * (len(rows) != 1)})", dim=True)


def _cell(value: Any, widest: int) -> str:
    text = "NULL" if value is None else f"{value:.15g}" if isinstance(value, float) else printable(as_text(value))
    return text if len(text) <= widest else text[: widest - 1] + "…"


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text[:WIDEST])


def _padded(text: str, width: int, to_the_right: bool) -> str:
    padding = " " * (width - _width(text))
    return padding + text if to_the_right else text + padding
