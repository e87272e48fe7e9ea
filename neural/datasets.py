"""Pairs of question and SQL, and the databases that they ask about."""

from __future__ import annotations

import csv
import io
import json
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import semql
from semql.errors import SourceError, did_you_mean
from semql.schema import Schema

Record = tuple[str, object]  # where in its file a record is, and the record

_DELIMITERS = ",;\t|"
_FIELDS = {"db_id": "db_id", "question": "question", "query": "query", "sql": "query", "also": "alternatives"}
_FIELDS |= {name: name for name in ("alternatives", "kind", "ordered")}


@dataclass(frozen=True)
class Pair:
    """`db_id` is empty where the file names no database. `alternatives` are other queries that are right too.

    A `query` of "" marks a question that has no answer. `earlier` is the turn before it in a dialogue. `ordered` says
    whether the order of the rows counts, where the file says so.
    """

    db_id: str
    question: str
    query: str
    alternatives: tuple[str, ...] = ()
    kind: str = ""
    ordered: bool | None = None
    earlier: Pair | None = None


def read_pairs(path: str | os.PathLike[str]) -> list[Pair]:
    """The pairs in a JSON list (`.json`), in JSON lines (`.jsonl`) or in a spreadsheet's text (`.csv`, `.tsv`)."""
    path = Path(path)
    readers = {".json": _json_records, ".jsonl": _jsonl_records, ".csv": _csv_records, ".tsv": _csv_records}
    if path.suffix.lower() not in readers:
        raise SourceError(f"{path}: questions are read from {', '.join(readers)} files. Save it as one of these.")
    pairs = [
        pair for place, record in readers[path.suffix.lower()](path) for pair in _turns(record, f"{path}, {place}")
    ]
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


def _turns(record: object, place: str) -> list[Pair]:
    """The pairs of a dialogue, or the one pair of any other record."""
    if not isinstance(record, dict) or not isinstance(record.get("turns"), list):
        return [_pair(record, place)]
    pairs: list[Pair] = []
    for number, turn in enumerate(record["turns"], 1):
        pair = _pair(turn, f"{place}, turn {number}")
        kind = pair.kind or ("follow-up" if pairs else "opening")
        pairs.append(replace(pair, db_id=str(record.get("db_id", "")), kind=kind, earlier=pairs[-1] if pairs else None))
    return pairs


def _pair(record: object, place: str) -> Pair:
    if not isinstance(record, dict):
        raise SourceError(f"{place}: expected an object with question and query.")
    # Spider's own files hold a parse tree under `sql`, beside the text under `query`.
    fields = {_field(name): value for name, value in record.items() if not isinstance(value, dict)}
    has_no_answer = record.get("query", "") is None
    for name in ("question",) if has_no_answer else ("question", "query"):
        if not isinstance(fields.get(name), str) or not fields[name].strip():
            raise SourceError(f"{place}: the {name} is missing or is not text.")
    others = fields.get("alternatives") or []
    alternatives = tuple(map(str, others if isinstance(others, list) else [others]))
    db_id = str(fields.get("db_id") or "").strip()
    question, query = " ".join(fields["question"].split()), "" if has_no_answer else fields["query"].strip()
    ordered = fields["ordered"] if isinstance(fields.get("ordered"), bool) else None
    return Pair(db_id, question, query, alternatives, str(fields.get("kind") or ""), ordered)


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

    def files_of(self, db_id: str) -> list[Path]:
        """Those that the database is read from."""
        found = self._find(db_id)
        return [found] if isinstance(found, Path) else sorted(self.folder.glob("*tables.json"))

    def _open(self, db_id: str) -> semql.Database | Schema:
        found = self._find(db_id)
        if not isinstance(found, Path):
            return Schema.from_spider(found)
        if found.suffix != ".sql":
            return semql.Database(found)
        file = Path(self._scratch.name, f"{found.stem}.sqlite")
        try:
            with closing(sqlite3.connect(file)) as connection:
                connection.set_authorizer(_stay_in_file)
                connection.executescript("PRAGMA synchronous = OFF;" + read_text(found))
        except sqlite3.Error as error:
            raise SourceError(f"{found}: {error}") from None
        settings = found.with_suffix(".semql.toml")
        return semql.Database(file, settings=settings if settings.exists() else None)

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(ignore_cleanup_errors=True)

    def _find(self, db_id: str) -> Path | Mapping[str, Any]:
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
            raise SourceError(
                f"{self.folder} has no database {db_id}, under database/, as a script or in tables.json.{hint}"
            )
        return found

    @cached_property
    def _own(self) -> dict[str, Path | Mapping[str, Any]]:
        return _databases(self.folder)

    @cached_property
    def _sibling(self) -> dict[str, Path | Mapping[str, Any]]:
        return _databases(self.folder.resolve().parent / "spider")


def _stay_in_file(action: int, *_: str | None) -> int:
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_ATTACH else sqlite3.SQLITE_OK


def _databases(folder: Path) -> dict[str, Path | Mapping[str, Any]]:
    """Each database's SQLite file, or else its script `NAME.sql`, or else its entry in `tables.json`."""
    found: dict[str, Path | Mapping[str, Any]] = {}
    for tables in filter(Path.is_file, [folder / "test_tables.json", folder / "tables.json"]):
        for place, entry in _json_records(tables):
            if not isinstance(entry, dict) or "db_id" not in entry:
                raise SourceError(f"{tables}, {place}: expected an object with a db_id.")
            found[entry["db_id"]] = entry
    files = [*folder.glob("test_database/*/*.sqlite"), *folder.glob("database/*/*.sqlite")]
    found |= {file.stem: file for file in folder.glob("*.sql") if file.stem not in found}
    return found | {file.stem: file for file in files if file.stem == file.parent.name}
