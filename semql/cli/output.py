"""What the commands print: a query, or rows as a table, which is capped, or as CSV or JSON, which are whole."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from semql.cli.messages import say
from semql.display.exports import csv_pieces, json_pieces

if TYPE_CHECKING:
    from semql.database.engines.base import Row
    from semql.display.answers import Field

format_option = click.option(
    "--format",
    type=click.Choice(["table", "json", "csv"]),
    default="table",
    show_default=True,
    help="json and csv hold every row, with no rounding.",
)
text_format_option = click.option("--format", type=click.Choice(["text", "json"]), default="text", show_default=True)
max_rows_option = click.option(
    "--max-rows",
    type=click.IntRange(min=1),
    default=100,
    show_default=True,
    metavar="N",
    help="Rows that a table shows.",
)


def write_text(text: str) -> None:
    """Exactly as it is for a program, since an escape would change a string in a query."""
    if sys.stdout.isatty():
        say(text)
    else:
        click.echo(text, color=True)


def write_data(data: Mapping[str, Any]) -> None:
    click.echo(json.dumps(data))


def write_rows(
    fields: Sequence[Field], rows: Iterable[Row], format: str, max_rows: int, about: Mapping[str, Any]
) -> None:
    """`about` goes into the JSON object, before its columns and rows."""
    columns = [field.heading for field in fields]
    if format == "csv":
        sys.stdout.writelines(csv_pieces(columns, rows))
    elif format == "json":
        try:
            sys.stdout.writelines(json_pieces(about, columns, rows))
        finally:
            sys.stdout.write("\n")
    else:
        _write_table(fields, list(islice(rows, min(max_rows + 1, sys.maxsize))), max_rows)
    sys.stdout.flush()


def _write_table(fields: Sequence[Field], rows: Sequence[Row], max_rows: int) -> None:
    from semql.display.tables import text_table
    from semql.display.wording import counted

    headings, *lines = text_table(fields, rows[:max_rows], cuts_long_cells=sys.stdout.isatty() and len(fields) > 1)
    say(headings, bold=True)
    say("\n".join(lines))
    if len(rows) > max_rows:
        say(f"(the first {max_rows:,} rows; there are more: raise --max-rows, or use --format csv for all)", bold=True)
    else:
        say(f"({counted(len(rows), 'row')})", dim=True)
