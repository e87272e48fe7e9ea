"""Runs SQL and the SemQL that it lifts to on one engine."""

import semql
from tests.compiler.engines import unordered


def lifted(engine, sql):
    return str(semql.from_sql(sql, engine.schema, engine.dialect))


def assert_same_rows(engine, sql):
    expected, text = unordered(engine.execute(sql).fetchall()), lifted(engine, sql)
    assert unordered(engine.run(text)) == expected, f"{sql}\n{text}"


def assert_same_rows_or_refused(engine, sql):
    """SQL that the engine itself refuses has no rows to keep."""
    try:
        engine.execute(sql).fetchall()
    except Exception:  # each driver has its own errors
        return
    try:
        assert_same_rows(engine, sql)
    except semql.UnsupportedError:
        return
