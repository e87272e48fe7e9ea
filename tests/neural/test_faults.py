"""The questions that the first release answered wrongly, with the shipped model."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import permutations

import semql
from neural.scoring import same_rows
from tests.neural.conftest import make_database


def holds(rows, wanted):
    """Extra columns are allowed."""
    choices = permutations(range(len(rows[0])), len(wanted[0])) if rows else ()
    return any(same_rows(wanted, [[row[i] for i in columns] for row in rows], False) for columns in choices)


def test_none_is_wrong_and_sure(translator, shared, tmp_path):
    wrong_and_sure = []
    for number, case in enumerate(json.loads((shared / "faults/questions.json").read_text(encoding="utf-8"))):
        if case["open_as"] == "postgres":
            continue
        script = shared / "faults" / case["db"]
        file = make_database(tmp_path / f"{number}.sqlite", script.read_text(encoding="utf-8"))
        today = datetime.fromisoformat(case.get("now", "2026-07-15"))
        with semql.Database(script if case["open_as"] == "ddl" else file) as database:
            try:
                found = translator.translate(case["question"], database, today=today)
            except semql.UnanswerableError:
                continue
        with closing(sqlite3.connect(file)) as connection:
            rows, wanted = (connection.execute(sql).fetchall() for sql in (found.sql, case["query"]))
        if not found.unsure and not holds(rows, wanted):
            wrong_and_sure.append(f"{case['question']}: {found.query}")
    assert wrong_and_sure == []
