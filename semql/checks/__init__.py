"""What will silently go wrong in a SQL query.

The lifter reads the SQL into blocks that mean just what it says. Each module of `faults` looks for its fault there, and
mends the block where the intent is clear, so that later checks see the cause only once. The compiler then writes the
mended blocks as SQL.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from semql.checks.faults.dates import check_last_days
from semql.checks.faults.division import check_divisions
from semql.checks.faults.grouping import check_grouping
from semql.checks.faults.joins import check_joins
from semql.checks.faults.literals import check_literals
from semql.checks.faults.not_in import check_not_in
from semql.checks.faults.outer_joins import check_outer_joins
from semql.checks.faults.repeats import check_repeats
from semql.checks.findings import Finding
from semql.checks.inspection import Inspection, stripped
from semql.checks.rows import Rows
from semql.compiler import to_sql
from semql.compiler.ir.blocks import Block, Relation
from semql.compiler.ir.walking import blocks_in
from semql.errors import LimitError, SemQLError
from semql.lifter import from_sql
from semql.lifter.reading.queries import Reader
from semql.lifter.reading.scope import Defined, Scope
from semql.lifter.reading.syntax import Sql, parse_sql
from semql.lifter.unbinder import Unbinder
from semql.limits import MAX_DEPTH
from semql.schema import Schema, Table

if TYPE_CHECKING:
    from semql.database import Database

__all__ = ["Finding", "check"]


def check(sql: str, database: Database | Schema, dialect: str | None = None) -> list[Finding]:
    """The faults of one SQL query, which is in the database's own dialect unless given. The query is never run.

    SQL that cannot be lifted gives a finding of the kind `unchecked`. With a `Schema`, no cell is read.
    """
    schema = database if isinstance(database, Schema) else database.schema
    dialect = dialect or schema.dialect
    rows = Rows(None if isinstance(database, Schema) else database)
    inspection = Inspection(stripped(schema).unfiltered, rows)
    mended, obstacles = None, []
    try:
        mended = _inspect(sql, stripped(schema).keyless, dialect, inspection)
    except (SemQLError, RecursionError) as error:
        may_lift_unmended = inspection.mended and not isinstance(error, LimitError)
        obstacle = _why_not_lifted(sql, schema, dialect) if may_lift_unmended else _reason(error)
        if obstacle:
            obstacles.append(f"The query could not be checked. {obstacle}")
    obstacles += [f"The cells of {name} could not be checked in time." for name in rows.too_slow]
    found = [replace(one, sql=mended) if one in inspection.mended else one for one in inspection.findings]
    return found + [Finding("unchecked", obstacle) for obstacle in obstacles]


def _inspect(sql: str, keyless: Schema, dialect: str, inspection: Inspection) -> str | None:
    """The mended SQL, if anything was mended. Without keys the lifter states every join, so no mend can move one."""
    statement, read_dialect = parse_sql(sql, dialect)
    relation = _InspectingReader(sql, keyless, read_dialect, inspection).query(statement, None, {})
    for block in blocks_in([relation]):
        check_repeats(block, inspection)
    return to_sql(Unbinder().query(relation), keyless, dialect) if inspection.mended else None


def _why_not_lifted(sql: str, schema: Schema, dialect: str) -> str | None:
    """None if the SQL lifts as it was written, so that only its mended form was at fault."""
    try:
        from_sql(sql, schema, dialect)
    except SemQLError as error:
        return _reason(error)
    return None


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, SemQLError) else f"It nests more than {MAX_DEPTH} levels deep."


class _InspectingReader(Reader):
    """Shows each block to the checks once its derived tables are merged into it, and before it is settled."""

    def __init__(self, sql: str, schema: Schema, dialect: str, inspection: Inspection) -> None:
        super().__init__(sql, schema, dialect)
        self.inspection = inspection

    def derived(
        self, node: Sql, alias: Sql, parent: Scope | None, defined: Defined, *, is_read_once: bool
    ) -> tuple[Table, Relation]:
        table, relation = super().derived(node, alias, parent, defined, is_read_once=is_read_once)
        self.inspection.note_derived(table, relation)
        return table, relation

    def _select(self, node: Sql, scope: Scope) -> Block:
        block, inspection = super()._select(node, scope), self.inspection
        check_joins(block, inspection)
        check_outer_joins(block, inspection)
        check_not_in(block, inspection)
        check_grouping(block, inspection, node, self.dialect)
        check_literals(block, inspection)
        check_last_days(block, inspection)
        check_divisions(block, inspection, node)
        return block
