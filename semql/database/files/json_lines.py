"""JSON lines, or a JSON array of objects. Each key is a column, and one that holds objects or lists stays JSON."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import duckdb

from semql.database.engines.duckdb_access import file_literal, literal
from semql.database.files.cells.forms import JSON
from semql.database.files.columns import choose_forms
from semql.database.files.options import Options
from semql.database.files.staging import Staged, shown
from semql.database.files.tables import LoadedTable, create_table
from semql.errors import SourceError


def load_json(path: Path, label: str, connection: Any, options: Options) -> LoadedTable | None:
    """None for a file with no objects."""
    _read_records(path, label, connection)
    odd = connection.execute("SELECT rowid + 1, record FROM records WHERE NOT prefix(record, '{') LIMIT 1").fetchall()
    if odd:
        raise SourceError(f"{label}, record {odd[0][0]}: {shown(odd[0][1])} is not a JSON object.")
    key_lists = connection.execute("SELECT json_keys(record) FROM records GROUP BY ALL ORDER BY min(rowid)").fetchall()
    keys = list(dict.fromkeys(key for (listed,) in key_lists for key in listed))
    if not keys:
        return None
    pointers = [literal("/" + key.replace("~", "~0").replace("/", "~1")) for key in keys]

    def locate(position: int, cell: str) -> str:
        found = staged.fetch(f"SELECT min(rowid) + 1 FROM staged WHERE c{position} = {literal(cell)}")
        return f"record {found[0][0]}"

    staged = Staged(connection, label, options, keys, locate)
    listed = ", ".join(pointers)
    each_type = ", ".join(f"list(DISTINCT types[{at}])" for at in range(1, len(keys) + 1))
    types = staged.fetch(f"SELECT {each_type} FROM (SELECT json_type(record, [{listed}]) AS types FROM records)")[0]
    nested = {at: JSON for at, found in enumerate(types) if "OBJECT" in found or "ARRAY" in found}
    staged.marks = {at: "." for at, found in enumerate(types) if "DOUBLE" in found}
    cells = [
        f"nullif(json_extract(record, {pointer})::VARCHAR, 'null')" if at in nested else f"texts[{at + 1}]"
        for at, pointer in enumerate(pointers)
    ]
    items = ", ".join(f"{cell} AS {column}" for cell, column in zip(cells, staged.columns, strict=True))
    texts = f"SELECT record, json_extract_string(record, [{listed}]) AS texts FROM records"
    staged.fill_from_sql(staged.columns, f"(SELECT {items} FROM ({texts}))")
    connection.execute("DROP TABLE temp.records")
    return create_table(staged, choose_forms(staged, fixed=nested))


def _read_records(path: Path, label: str, connection: Any) -> None:
    try:
        connection.execute(f"""CREATE OR REPLACE TEMP TABLE records AS SELECT json AS record
            FROM read_json_objects({file_literal(path)}, format = 'auto', hive_partitioning = false)""")
    except duckdb.InvalidInputException:
        if path.suffix.lower() != ".json":
            _refuse_first_bad_line(path, label)  # DuckDB's own message may be a line off
        raise


def _refuse_first_bad_line(path: Path, label: str) -> None:
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(file, 1):
                try:
                    json.loads(line.strip() or "{}")
                except (ValueError, RecursionError):
                    raise SourceError(f"{label}, line {number}: {shown(line.strip())} is not JSON.") from None
    except UnicodeError:
        raise SourceError(f"{label} is not UTF-8 text. Save it as UTF-8.") from None
