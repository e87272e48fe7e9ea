"""Rows for programs: exact, whole, and a piece at a time, so that no result is held in memory."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from semql.display.escaping import as_csv, as_json

ROWS_A_PIECE = 500


def csv_pieces(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> Iterator[str]:
    for batch in _batches(chain([columns], rows)):
        piece = io.StringIO()
        csv.writer(piece, lineterminator="\n").writerows(map(as_csv, row) for row in batch)
        yield piece.getvalue()


def json_pieces(about: Mapping[str, Any], columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> Iterator[str]:
    """One object on one line. An export that breaks off is left unclosed, so that it cannot pass for a whole one."""
    encode = json.JSONEncoder(allow_nan=False).encode
    yield encode({**about, "columns": columns}).removesuffix("}") + ', "rows": ['
    separator = ""
    for batch in _batches(rows):
        yield separator + encode(as_json(batch))[1:-1]
        separator = ", "
    yield "]}"


def _batches(rows: Iterable[Sequence[Any]]) -> Iterator[list[Sequence[Any]]]:
    rows = iter(rows)
    while batch := list(islice(rows, ROWS_A_PIECE)):
        yield batch
