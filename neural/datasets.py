"""Pairs of question and SQL, and the databases that they ask about."""

from __future__ import annotations

import csv
import io
import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import semql
from semql.errors import SourceError, did_you_mean
from semql.schema import Schema

Record = tuple[str, object]  # where in its file a record is, and the record

_DELIMITERS = ",;\t|"
_FIELDS = {"db_id": "db_id", "question": "question", "query": "query", "sql": "query", "alternatives": "alternatives"}


@dataclass(frozen=True)
class Pair:
    """`db_id` is empty where the file names no database. `alternatives` are other queries that are right too."""

    db_id: str
    question: str
    query: str
    alternatives: tuple[str, ...] = ()


def read_pairs(path: str | os.PathLike[str]) -> list[Pair]:
    """The pairs in a JSON list (`.json`), in JSON lines (`.jsonl`) or in a spreadsheet's text (`.csv`, `.tsv`)."""
    path = Path(path)
    readers = {".json": _json_records, ".jsonl": _jsonl_records, ".csv": _csv_records, ".tsv": _csv_records}
    if path.suffix.lower() not in readers:
        raise SourceError(f"{path}: questions are read from {', '.join(readers)} files. Save it as one of these.")
    pairs = [_pair(record, f"{path}, {place}") for place, record in readers[path.suffix.lower()](path)]
    if not pairs:
        raise SourceError(f"{path} holds no questions.")
    return pairs


def read_text(path: Path) -> str:
    """The text of a UTF-8 file, or an error that says why there is none."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SourceError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SourceError(f"{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None


def _parse_json(text: str, path: Path, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise SourceError(f"{path}, line {first_line + error.lineno - 1}: this is not JSON ({error.msg}).") from None


def _json_list(path: Path) -> list[Any]:
    entries = _parse_json(read_text(path), path)
    if not isinstance(entries, list):
        raise SourceError(f"{path} must hold a JSON list of objects.")
    return entries


def _json_records(path: Path) -> Iterator[Record]:
    for number, entry in enumerate(_json_list(path), 1):
        yield f"entry {number}", entry


def _jsonl_records(path: Path) -> Iterator[Record]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            yield f"line {number}", _parse_json(line, path, number)


def _csv_records(path: Path) -> Iterator[Record]:
    lines = list(io.StringIO(read_text(path)))
    start, delimiter = _find_header(lines, path)
    rows = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        header = _without_padding(next(rows))
        line += 1
        for row in map(_without_padding, rows):
            if len(row) > len(header):
                raise SourceError(f"{path}, line {line}: more cells than the header. Quote text with {delimiter!r}.")
            if row and row != header:
                yield f"line {line}", dict(zip(header, row, strict=False))
            line = start + rows.line_num + 1
    except csv.Error as error:
        raise SourceError(f"{path}, line {line}: a quote is misplaced or never closed ({error}).") from None


def _without_padding(row: list[str]) -> list[str]:
    """Spreadsheets fill rows up with empty cells."""
    return row[: max((number for number, cell in enumerate(row, 1) if cell.strip()), default=0)]


def _find_header(lines: list[str], path: Path) -> tuple[int, str]:
    """The first line that names both needed columns, and the delimiter between them. A title may stand above it."""
    for index, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            if {"question", "query"} <= {_field(cell.strip().strip('"')) for cell in line.split(delimiter)}:
                return index, delimiter
    raise SourceError(f"{path} needs a header line with the columns question and query (or sql).")


def _field(name: str) -> str | None:
    return _FIELDS.get("_".join(name.lower().split()))


def _pair(record: object, place: str) -> Pair:
    if not isinstance(record, dict):
        raise SourceError(f"{place}: expected an object with question and query.")
    # Spider's own files hold a parse tree under `sql`, beside the text under `query`.
    fields = {_field(name): value for name, value in record.items() if not isinstance(value, dict)}
    for name in ("question", "query"):
        if not isinstance(fields.get(name), str) or not fields[name].strip():
            raise SourceError(f"{place}: the {name} is missing or is not text.")
    others = fields.get("alternatives") or []
    alternatives = tuple(map(str, others if isinstance(others, list) else [others]))
    db_id = str(fields.get("db_id") or "").strip()
    return Pair(db_id, " ".join(fields["question"].split()), fields["query"].strip(), alternatives)


class Dataset:
    """The databases of a folder laid out as Spider's download is, or one database that every question asks about."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder)
        self._location = folder
        self._sources: dict[str, semql.Database | Schema] = {}

    def source(self, db_id: str) -> semql.Database | Schema:
        """The database where there are rows to read, else its schema."""
        key = db_id if self.folder.is_dir() else ""
        if key not in self._sources:
            self._sources[key] = self._open(key) if self.folder.is_dir() else semql.Database(self._location)
        return self._sources[key]

    def schema(self, db_id: str) -> Schema:
        source = self.source(db_id)
        return source if isinstance(source, Schema) else source.schema

    def _open(self, db_id: str) -> semql.Database | Schema:
        known = self._own.keys()
        if not db_id and len(known) != 1:
            raise SourceError(f"A question has no db_id, and {self.folder} holds {len(known)} databases.")
        db_id = db_id or next(iter(known))
        found = self._own.get(db_id)
        if not isinstance(found, Path):
            borrowed = self._sibling.get(db_id)
            found = borrowed if isinstance(borrowed, Path) else found or borrowed
        if found is None:
            hint = did_you_mean(db_id, [*known, *self._sibling])
            raise SourceError(f"{self.folder} has no database {db_id}, under database/ or in tables.json.{hint}")
        return semql.Database(found) if isinstance(found, Path) else Schema.from_spider(found)

    @cached_property
    def _own(self) -> dict[str, Path | Mapping[str, Any]]:
        return _databases(self.folder)

    @cached_property
    def _sibling(self) -> dict[str, Path | Mapping[str, Any]]:
        return _databases(self.folder.resolve().parent / "spider")


def _databases(folder: Path) -> dict[str, Path | Mapping[str, Any]]:
    """Each database's SQLite file or, failing that, its entry in `tables.json`. Spider's test split has its own."""
    found: dict[str, Path | Mapping[str, Any]] = {}
    for tables in filter(Path.is_file, [folder / "test_tables.json", folder / "tables.json"]):
        for place, entry in _json_records(tables):
            if not isinstance(entry, dict) or "db_id" not in entry:
                raise SourceError(f"{tables}, {place}: expected an object with a db_id.")
            found[entry["db_id"]] = entry
    files = [*folder.glob("test_database/*/*.sqlite"), *folder.glob("database/*/*.sqlite")]
    return found | {file.stem: file for file in files if file.stem == file.parent.name}
