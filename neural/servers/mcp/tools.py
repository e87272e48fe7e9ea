"""What each tool does. Only SQL that the compiler wrote against the guarded schema ever reaches the database.

No result holds that SQL, since it spells out the standing filters.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import semql
from neural.servers.mcp.topics import describe
from semql import tree as t
from semql.database.engines.base import Deadline, Row
from semql.database.guarded import GuardedDatabase
from semql.database.settings.tables import find_table
from semql.display.answers import present, streamed
from semql.display.escaping import as_json
from semql.errors import ExecutionError, LimitError, SemQLError

if TYPE_CHECKING:
    from neural.translator import Translator

LONGEST_CELL = 2_000  # characters
LONGEST_ROWS = 60_000  # characters, for all rows of a result
LONGEST_SEARCH = 1_000  # characters of a topic, or of a text to find
MOST_VALUES = 30

Data = dict[str, Any]


class Tools:
    def __init__(self, database: GuardedDatabase, load_translator: Callable[[], Translator], max_rows: int) -> None:
        self._database, self._load_translator, self._max_rows = database, load_translator, max_rows

    def schema(self, topic: str = "") -> Data:
        return describe(self._database, _within_limit(topic))

    def find_values(self, text: str, column: str = "") -> Data:
        schema, index = self._database.schema, self._database.values
        if index is None:
            raise SemQLError("This server may not search cells. The schema lists the values that are declared.")
        matches = index.search(_within_limit(text))
        samples: list[Any] = []
        if column:
            table_name, _, name = column.rpartition(".")
            if not table_name:
                raise SemQLError(f"Write the column as table.column, unlike {column[:100]}.")
            table = find_table(schema, table_name)
            wanted = table.column(name)
            matches = [match for match in matches if match.column is wanted]
            samples = [] if matches else list(index.profile(table, wanted).samples)
        found = {(f"{one.table.full_name}.{one.column.name}", one.value): one.match for one in reversed(matches)}
        values = [{"column": name, "value": value, "match": match} for (name, value), match in reversed(found.items())]
        data: Data = {"values": values[:MOST_VALUES], "truncated": len(values) > MOST_VALUES}
        if samples:
            data["commonest"] = as_json(samples)
        elif not values:
            data["note"] = "No cell was found. Try fewer words, or give `column` to see its commonest values."
        return data

    def ask(self, question: str) -> Data:
        database = self._database
        found = self._load_translator().translate(question, database)
        with self._quiet_errors():
            shown = present(found.query, database)
            unfiltered = database.schema.without_filters()
            data: Data = {
                "reading": semql.to_english(found.query, unfiltered),
                "semql": str(shown.query),
                "sql": semql.to_sql(shown.query, unfiltered),
                "confidence": round(float(found.confidence), 2),
                "unsure": bool(found.unsure),
                "unused": list(found.unused),
                "notes": [*found.key_notes, *shown.remarks],
                "alternatives": [str(other.query) for other in found.alternatives],
            }
            if not database.has_rows:
                return data
            with shown.stream(database) as rows:
                return data | self._capped(shown.columns, rows)

    def run_semql(self, query: str) -> Data:
        return self._run(semql.parse(query))

    def run_sql(self, query: str) -> Data:
        lifted = semql.from_sql(query, self._database.schema)
        findings = [asdict(finding) for finding in semql.check(query, self._database)]
        if not self._database.has_rows:
            return {"findings": findings, "note": "This database is a schema with no rows, so the query was not run."}
        try:
            return {"findings": findings} | self._run(lifted)
        except ExecutionError as error:  # a finding may well be the cause
            raise ExecutionError(" ".join([str(error), *(finding["message"] for finding in findings)])) from None

    def _run(self, query: t.Query) -> Data:
        sql = semql.to_sql(query, self._database.schema)
        with self._quiet_errors(), streamed(self._database, sql) as (columns, rows):
            return self._capped(columns, rows)

    @contextmanager
    def _quiet_errors(self) -> Iterator[None]:
        """An engine may compute a value before it applies a standing filter, and quote the cell if that fails."""
        try:
            yield
        except ExecutionError as error:
            is_timeout = str(error) == str(Deadline(self._database.timeout or 0).error())
            if is_timeout or not any(table.filter for table in self._database.schema.tables):
                raise
            raise ExecutionError(
                "The database could not compute this query, as when a cast meets a bad value."
            ) from None

    def _capped(self, columns: list[str], rows: Iterable[Row]) -> Data:
        kept: list[list[Any]] = []
        room = LONGEST_ROWS
        for row in rows:
            cells = [_shortened(as_json(cell)) for cell in row]
            room -= len(json.dumps(cells, ensure_ascii=False))
            if len(kept) == self._max_rows or (kept and room < 0):
                note = f"Only the first {len(kept)} rows are here, and there are more. Aggregate, filter or use offset."
                return {"columns": columns, "rows": kept, "truncated": True, "note": note}
            kept.append(cells)
        return {"columns": columns, "rows": kept, "truncated": False}


def _within_limit(text: str) -> str:
    if len(text) > LONGEST_SEARCH:
        raise LimitError(f"The text has {len(text):,} characters, and the limit is {LONGEST_SEARCH:,}.")
    return text


def _shortened(cell: Any) -> Any:
    text = json.dumps(cell, ensure_ascii=False) if isinstance(cell, list | dict) else cell
    if isinstance(text, str) and len(text) > LONGEST_CELL:
        return f"{text[:LONGEST_CELL]}... (cut: {len(text):,} characters in all)"
    return cell
