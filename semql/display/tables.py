"""Rows as a table to read, in a terminal or in a notebook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from semql.display.answers import Field
from semql.display.cells import aligns_right, readable
from semql.display.escaping import as_html, printable
from semql.display.wording import counted

if TYPE_CHECKING:
    from semql.database.engines.base import Row

WIDEST = 80  # characters; a longer cell does not widen its column
NOTEBOOK_ROWS = 50


def readable_columns(fields: Sequence[Field], rows: Sequence[Row]) -> list[tuple[list[str], bool]]:
    """For each column, the texts of its cells and whether they align to the right."""
    columns = [[row[place] for row in rows] for place in range(len(fields))]
    return [(readable(field, cells), aligns_right(field, cells)) for field, cells in zip(fields, columns, strict=True)]


def text_table(fields: Sequence[Field], rows: Sequence[Row], cuts_long_cells: bool) -> list[str]:
    """The lines: headings, a rule, and one for each row."""
    columns = []
    for field, (texts, to_the_right) in zip(fields, readable_columns(fields, rows), strict=True):
        texts = [printable(field.heading), *texts]
        if cuts_long_cells:
            texts = [text if len(text) <= WIDEST else text[: WIDEST - 1] + "…" for text in texts]
        width = min(WIDEST, max(map(_width, texts)))
        texts.insert(1, "-" * width)
        columns.append([_padded(text, width, to_the_right) for text in texts])
    return ["  ".join(line).rstrip() for line in zip(*columns, strict=True)]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # its tables are slow to load

    return max(0, wcswidth(text[:WIDEST]))


def _padded(text: str, width: int, to_the_right: bool) -> str:
    padding = " " * (width - _width(text))
    return padding + text if to_the_right else text + padding


def html_table(fields: Sequence[Field], rows: Sequence[Row]) -> str:
    """The first rows, and how many there are."""
    columns = readable_columns(fields, rows[:NOTEBOOK_ROWS])
    sides = ["right" if to_the_right else "left" for _, to_the_right in columns]

    def html_row(tag: str, texts: Iterable[str]) -> str:
        pairs = zip(texts, sides, strict=True)
        cells = (f'<{tag} style="text-align: {side}">{as_html(text)}</{tag}>' for text, side in pairs)
        return f"<tr>{''.join(cells)}</tr>"

    head = html_row("th", (field.heading for field in fields))
    body = "".join(html_row("td", texts) for texts in zip(*(texts for texts, _ in columns), strict=True))
    count = counted(len(rows), "row")
    caption = f"The first {NOTEBOOK_ROWS} of {count}" if len(rows) > NOTEBOOK_ROWS else count
    return f"<table><thead>{head}</thead><tbody>{body}</tbody></table><p>{caption}</p>"
