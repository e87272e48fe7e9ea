"""A table's cells as text in DuckDB, before its extra rows are taken out and its columns get their types."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from semql.database.engines.duckdb_access import literal
from semql.database.files.cells.forms import TEXT_NULLS, is_among, trimmed
from semql.database.files.options import Options
from semql.errors import LimitError

MAX_COLUMNS = 2000
_BATCH_CELLS = 500_000


@dataclass
class Staged:
    """The table `staged` has the columns c0, c1 and so on, and its `rowid` keeps the file's order.

    - `label`: the file, or the file and the sheet, for messages.
    - `locate`: from a column's position and a cell's text to its first place, such as "line 12".
    - `separator`: of a text file. It says something about the decimal mark.
    - `marks`: the decimal mark of the columns whose numbers were stored as numbers, and so are not in doubt.
    - `notes`: what the user should know about how the file was read.
    """

    connection: Any
    label: str
    options: Options
    names: list[str]
    locate: Callable[[int, str], str]
    separator: str = ""
    marks: dict[int, str] = field(default_factory=dict)
    units: dict[int, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if len(self.names) > MAX_COLUMNS:
            raise LimitError(f"{self.label} has {len(self.names):,} columns, and the limit is {MAX_COLUMNS:,}.")

    @property
    def columns(self) -> list[str]:
        return [f"c{position}" for position in range(len(self.names))]

    @property
    def nulls(self) -> tuple[str, ...]:
        """The texts that are empty cells in any column."""
        return (*TEXT_NULLS, *self.options.nulls)

    def fetch(self, sql: str) -> list[tuple[Any, ...]]:
        rows: list[tuple[Any, ...]] = self.connection.execute(sql).fetchall()
        return rows

    def place(self, position: int, cell: str) -> str:
        return ", ".join(filter(None, [self.label, self.locate(position, cell)]))

    def note(self, text: str) -> None:
        self.notes.append(f"{self.label}: {text}.")

    def cleaned(self, cell: str) -> str:
        """The SQL for what is staged of a cell as the file has it."""
        return f"CASE WHEN NOT {is_among(cell, self.nulls)} THEN {trimmed(cell)} END"

    def fill_from_sql(self, cells: list[str], source: str) -> None:
        items = ", ".join(f"{self.cleaned(cell)} AS {name}" for cell, name in zip(cells, self.columns, strict=True))
        self.connection.execute(f"CREATE OR REPLACE TEMP TABLE staged AS SELECT {items} FROM {source}")

    def fill_from_rows(self, rows: Iterable[list[str]]) -> None:
        """A short row ends in NULLs. Batches go over as JSON, since the driver binds single values far more slowly."""
        self.connection.execute("CREATE OR REPLACE TEMP TABLE unstaged (cells VARCHAR[])")
        remaining, shape = iter(rows), literal('[["VARCHAR"]]')
        while batch := list(islice(remaining, _BATCH_CELLS // len(self.names))):
            text = json.dumps(batch, ensure_ascii=False)
            self.connection.execute(f"INSERT INTO unstaged SELECT unnest(from_json(?, {shape}))", [text])
        items = ", ".join(f"cells[{position}] AS {name}" for position, name in enumerate(self.columns, 1))
        self.fill_from_sql(self.columns, f"(SELECT {items} FROM unstaged)")
        self.connection.execute("DROP TABLE unstaged")


def shown(cell: str) -> str:
    return json.dumps(cell if len(cell) <= 60 else cell[:57] + "...", ensure_ascii=False)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
