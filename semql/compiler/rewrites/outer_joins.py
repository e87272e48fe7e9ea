"""Right and full joins, for an engine that has only left joins.

before:  FROM a FULL JOIN b ON c
after:   FROM (SELECT ... FROM a LEFT JOIN b ON c
               UNION ALL SELECT ... FROM b LEFT JOIN (SELECT ..., <a number> AS n FROM a) ON c WHERE n IS NULL)

A right join is the second of those selects, without its test.
"""

from __future__ import annotations

from collections.abc import Sequence

from semql.compiler.dialects.base import Dialect
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Select
from semql.compiler.ir.bound import Expr, JoinStep, Source
from semql.compiler.ir.walking import replaced
from semql.compiler.rewrites.joins import move_fields
from semql.compiler.rewrites.nesting import from_only, reading


def as_left_joins(select: Select, dialect: Dialect) -> None:
    while places := [place for place, step in enumerate(select.joins) if step.kind in dialect.lacks_joins]:
        before, step, after = select.joins[: places[0]], select.joins[places[0]], select.joins[places[0] + 1 :]
        if step.kind == "right" and len(before) == 1:
            select.joins = [*from_only(step.source), JoinStep(before[0].source, "left", step.on), *after]
            continue
        fields = _fields_of([*before, step])
        arms = [_from_the_right(before, step, fields, select)]
        if step.kind == "full":
            arms.insert(0, _select(fields, [*before, step._replace(kind="left")], select))
        source = reading("joined", arms, arms[0].items)
        select.joins = [*from_only(source), *after]
        move_fields(select, _columns(fields, source))


def _from_the_right(before: list[JoinStep], step: JoinStep, fields: list[Expr], select: Select) -> Select:
    """Each row of the joined table with its partners, or for a full join, only those that have none."""
    left_fields = _fields_of(before)
    # Any value that is never NULL would show that there is a partner, but MySQL 8.0 gets a constant's test wrong.
    marker = [b.Over("row_number")] if step.kind == "full" else []
    rows = _select([*left_fields, *marker], before, select)
    left = reading("earlier", [rows], rows.items)
    columns = _columns(left_fields, left)
    on = [replaced(condition, columns) for condition in step.on or ()]
    joins = [*from_only(step.source), JoinStep(left, "left", on)]
    arm = _select([columns.get(field, field) for field in fields], joins, select)
    if step.kind == "full":
        arm.where = [b.IsNull(left.all_fields()[-1])]
    return arm


def _fields_of(joins: Sequence[JoinStep]) -> list[Expr]:
    return [field for step in joins for field in step.source.fields.values()]


def _select(items: list[Expr], joins: list[JoinStep], around: Select) -> Select:
    items = list(items) or [b.ONE]
    return Select(items, [None] * len(items), joins, [], outer=around.outer)


def _columns(fields: list[Expr], source: Source) -> dict[Expr, Expr]:
    return dict(zip(fields, source.all_fields(), strict=False))
