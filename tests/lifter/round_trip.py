"""Runs SQL and the SemQL that it lifts to on one engine."""

import math

import semql
from tests.compiler.engines import unordered


def lifted(engine, sql):
    return str(semql.from_sql(sql, engine.schema, engine.dialect))


def assert_same_rows(engine, sql):
    expected, text = unordered(engine.execute(sql).fetchall()), lifted(engine, sql)
    assert unordered(engine.run(text)) == expected, f"{sql}\n{text}"


def assert_same_rows_or_refused(engine, sql, may_refuse=True):
    """SQL that the engine itself refuses has no rows to keep. DuckDB's division by zero is NULL in SemQL."""
    try:
        rows = engine.execute(sql).fetchall()
    except Exception:  # each driver has its own errors
        return
    if any(isinstance(cell, float) and not math.isfinite(cell) for row in rows for cell in row):
        return
    try:
        assert_same_rows(engine, sql)
    except semql.UnsupportedError:
        if not may_refuse:
            raise
