"""CSV and its kin. Python's reader says what a file holds, and on which line. DuckDB's reads large regular files."""

from __future__ import annotations

import codecs
import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import duckdb

from semql.database.engines.duckdb_access import file_literal, literal
from semql.database.files.cells.forms import TEXT
from semql.database.files.cells.numbers import looks_like_number
from semql.database.files.extra_rows import remove_extra_rows
from semql.database.files.header import HEAD_ROWS, NumberedRow, find_header
from semql.database.files.options import Options
from semql.database.files.staging import Staged, counted, shown
from semql.database.files.tables import LoadedTable, create_from_file, create_table
from semql.errors import LimitError, SourceError

LARGE = 1_000_000  # bytes
FIRST_ROWS = 5000  # of a large file, from which the forms of its columns are chosen
MAX_LINE = 2_000_000  # characters
_SEPARATORS = "\t;|,"  # a tie goes to the one that text is least likely to hold
_UNREADABLE = (duckdb.InvalidInputException, duckdb.ConversionException)


class DelimitedFile:
    def __init__(self, path: Path, label: str, options: Options) -> None:
        self.path, self.label, self.options = path, label, options
        self.is_utf8 = codecs.lookup(options.encoding).name in ("utf-8", "utf-8-sig")
        csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
        lines = list(islice(self._lines(), HEAD_ROWS))
        self.is_empty = not any(re.search(r'[^\s,;|"]', line) for line in chain(lines, self._lines()))
        if lines and "\0" in lines[0]:
            raise self._not_text()
        declared = re.fullmatch(r'"?sep=(.)"?[,;\t]*\r?\n?', lines[0], re.IGNORECASE) if lines else None
        self.first_line = 2 if declared else 1
        self.separator = options.separator or (declared[1] if declared else _likeliest_separator(lines))

    def _lines(self) -> Iterator[str]:
        try:
            with self.path.open(encoding="utf-8-sig" if self.is_utf8 else self.options.encoding, newline="") as file:
                for line in iter(partial(file.readline, MAX_LINE), ""):
                    if len(line) == MAX_LINE:
                        raise LimitError(f"{self.label} has a line of more than {MAX_LINE:,} characters.")
                    yield line
        except UnicodeError:
            raise self._not_text() from None

    def _not_text(self) -> SourceError:
        problem = f"This is not {self.options.encoding.upper()} text."
        remedy = 'Save it as UTF-8, or set its encoding, such as encoding = "windows-1252" or "utf-16",'
        return self.options.refusal(self.label, problem, remedy)

    def _rows(self) -> Iterator[NumberedRow]:
        lines = islice(self._lines(), self.first_line - 1, self.options.last_row)
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
        line = self.first_line
        try:
            for cells in reader:
                yield line, cells
                line = self.first_line + reader.line_num
        except csv.Error:
            raise SourceError(
                f"{self.label}, line {line}: A quoted cell does not end where it should. "
                'Close its quotes, and write any quote inside it as "".'
            ) from None

    def load(self, connection: Any) -> LoadedTable:
        rows = self._rows()
        head = list(islice(rows, HEAD_ROWS + (self.options.header_row or 0)))
        if not any(cell.strip() for _, cells in head for cell in cells):
            raise self.options.refusal(self.label, "Its first rows are empty.", "Set header_row")
        header = find_header(head, self.label, self.options)

        def staging() -> Staged:
            locate = partial(self._locate, header.start)
            staged = Staged(connection, self.label, self.options, header.names, locate, self.separator)
            staged.units = header.units
            for note in header.notes:
                staged.note(note)
            return staged

        is_large = self.path.stat().st_size > LARGE and header.start < len(head)
        if is_large and self.is_utf8 and not self.options.last_row and self.separator.isascii():
            source = self._source(staging().columns, header.start + self.first_line - 1)
            with suppress(*_UNREADABLE, SourceError):
                if loaded := self._load_in_one_pass(staging(), header.start, source):
                    return loaded
            with suppress(*_UNREADABLE):  # as with rows of different lengths, or mixed line ends
                staged = staging()
                staged.fill_from_sql(staged.columns, source)
                return create_table(staged, remove_extra_rows(staged)[0])
        staged = staging()
        staged.fill_from_rows(self._checked(chain(head[header.start :], rows), staged))
        return create_table(staged, remove_extra_rows(staged)[0])

    def _source(self, columns: list[str], skipped: int) -> str:
        types = ", ".join(f"{column}: 'VARCHAR'" for column in columns)
        return f"""read_csv({file_literal(self.path)}, auto_detect = false, header = false, skip = {skipped},
            delim = {literal(self.separator)}, quote = '"', escape = '"', columns = {{{types}}}, strict_mode = true,
            compression = 'none', hive_partitioning = false)"""

    def _load_in_one_pass(self, staged: Staged, start: int, source: str) -> LoadedTable | None:
        staged.fill_from_rows(cells for _, cells in islice(self._rows(), start, start + FIRST_ROWS))
        choices, has_extra_rows = remove_extra_rows(staged)
        if has_extra_rows or not all(choice.is_firm or choice.form is TEXT for choice in choices):
            return None
        return create_from_file(staged, choices, source)

    def _checked(self, rows: Iterable[NumberedRow], staged: Staged) -> Iterator[list[str]]:
        width, short = len(staged.names), []
        for line, cells in rows:
            if len(cells) > width and any(cell.strip() for cell in cells[width:]):
                raise self.options.refusal(
                    f"{self.label}, line {line}",
                    f"{shown(self.separator.join(cells))} has {len(cells)} cells, and the header has {width}.",
                    f"Put quotes around a cell that holds {shown(self.separator)}, or set separator or header_row",
                )
            if 1 < len(cells) < width and staged.names[len(cells)]:
                short.append(line)
            yield cells
        if short:
            staged.note(f"the missing cells of {counted(len(short), 'short row')}, from line {short[0]}, are empty")

    def _locate(self, start: int, position: int, cell: str) -> str:
        rows = islice(self._rows(), start, None)
        return next((f"line {line}" for line, row in rows if "".join(row[position:][:1]).strip() == cell), "")


def _likeliest_separator(lines: list[str]) -> str:
    """The one that splits the most rows into equally many cells."""
    filled = [line.strip() for line in lines if line.strip()]
    if len(filled) > 1 and "," not in filled[0] and all(_is_one_number(line) for line in filled[1:]):
        return ";"  # one column, with decimal commas

    def regular_rows(separator: str) -> int:
        with suppress(csv.Error):
            lengths = Counter(map(len, csv.reader(lines, delimiter=separator, skipinitialspace=True)))
            split = [count for length, count in lengths.items() if length > 1]
            # Titles and notes are not split, but neither are most rows where the character is only a part of some text.
            if separator == "," or sum(split) * 2 >= lengths[1]:
                return max(split, default=0)
        return 0

    counts = {separator: regular_rows(separator) for separator in _SEPARATORS}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ","


def _is_one_number(line: str) -> bool:
    return looks_like_number(line) and line.count(",") <= 1 and " " not in line
