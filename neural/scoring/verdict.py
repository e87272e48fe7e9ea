"""Score one prediction against its gold query."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from neural.scoring.clauses import Clauses
from neural.scoring.exact import exact_match
from neural.scoring.hardness import Hardness, hardness
from neural.scoring.mistakes import Mistake, classify
from neural.scoring.reader import read_clauses
from neural.scoring.rows import holds_rows, same_rows
from semql.database import Database
from semql.errors import SemQLError, SourceError
from semql.schema import Schema


class GoldError(SourceError):
    """A gold query that cannot be read or run, so that no prediction can be judged by it."""


@dataclass(frozen=True)
class Verdict:
    """`execution` is None without rows to run on. `mistake` is None if no measure fails.

    A verdict by rows alone has no `hardness` and no `exact_match`.
    """

    hardness: Hardness | None
    exact_match: bool | None
    execution: bool | None
    mistake: Mistake | None = None
    problem: str = ""  # why the prediction cannot be read or run


@dataclass(frozen=True)
class _Gold:
    clauses: Clauses
    rows: Sequence[Sequence[object]]


def score(gold: str, predicted: str | None, source: Database | Schema, alternatives: Sequence[str] = ()) -> Verdict:
    """Judge `predicted` SQL, or a refusal (None). It may agree with `gold` or with one of `alternatives`."""
    schema = source if isinstance(source, Schema) else source.schema
    database = source if isinstance(source, Database) and source.has_rows else None
    golds = [_read_gold(sql, schema, database) for sql in (gold, *alternatives)]
    level, failed = hardness(golds[0].clauses), False if database else None
    if predicted is None:
        return Verdict(level, False, failed, "refused")
    matches = False
    try:
        clauses = read_clauses(predicted, schema)
        matches = any(exact_match(right.clauses, clauses, schema) for right in golds)
        execution = _gives_gold_rows(predicted, golds, database) if database else None
    except SemQLError as error:
        return Verdict(level, matches, failed, "invalid", str(error))
    is_right = matches and execution is not False
    return Verdict(level, matches, execution, None if is_right else classify(golds[0].clauses, clauses, schema))


def score_rows(golds: Sequence[str], predicted: str | None, database: Database, ordered: bool) -> Verdict:
    """Right if some of the prediction's columns are the rows of one of the gold queries."""
    try:
        wanted = [database.run_sql(sql).rows for sql in golds]
    except SemQLError as error:
        raise GoldError(f"The gold query fails. {error}") from error
    if predicted is None:
        return Verdict(None, None, False, "refused")
    try:
        rows = _first_rows(predicted, max(map(len, wanted)), database)
    except SemQLError as error:
        return Verdict(None, None, False, "invalid", str(error))
    is_right = any(holds_rows(gold, rows, ordered) for gold in wanted)
    return Verdict(None, None, is_right, None if is_right else "other")


def _read_gold(sql: str, schema: Schema, database: Database | None) -> _Gold:
    try:
        return _Gold(read_clauses(sql, schema), database.run_sql(sql).rows if database else ())
    except SemQLError as error:
        raise GoldError(f"The gold query fails. {error}") from error


def _gives_gold_rows(sql: str, golds: list[_Gold], database: Database) -> bool:
    rows = _first_rows(sql, max(len(gold.rows) for gold in golds), database)
    return any(same_rows(gold.rows, rows, gold.clauses.is_ordered) for gold in golds)


def _first_rows(sql: str, most: int, database: Database) -> list[Sequence[object]]:
    """One row more than any gold query has settles it, so a runaway join is cut short."""
    with database.stream_sql(sql) as (_, stream):
        return list(islice(stream, most + 1))
