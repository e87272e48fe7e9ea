"""INTERSECT and EXCEPT, for an engine that lacks them. Groups, like those two, hold NULLs equal.

before:  SELECT city FROM shop EXCEPT SELECT city FROM customer
after:   SELECT city FROM (SELECT city, 1 AS side FROM shop UNION ALL SELECT city, 2 FROM customer)
         GROUP BY city HAVING MAX(side) = 1
"""

from __future__ import annotations

from collections.abc import Sequence

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Compound, Relation, Select
from semql.compiler.ir.bound import Expr, Measure, Source
from semql.compiler.planner.derived import derived_table
from semql.compiler.rewrites.nesting import from_only, reading

_LEFT, _RIGHT = t.Number("1"), t.Number("2")


def as_groups(compound: Compound, columns: Sequence[str]) -> Select:
    arms = [_marked(compound.left, _LEFT), _marked(compound.right, _RIGHT)]
    source = reading("sides", arms, arms[0].items)
    items: list[Expr] = [*source.all_fields()]
    side = items.pop()
    first, last = Measure("min", side), Measure("max", side)
    test = b.Compare("<", first, last) if compound.operator == "intersect" else b.Compare("=", last, _LEFT)
    return Select(items, [*columns] or [None] * len(items), from_only(source), [], keys=list(items), having=[test])


def _marked(relation: Relation, side: Expr) -> Select:
    source = Source(derived_table("part", relation), reads=relation)
    names = [column.name for column in source.table.columns]
    return Select([*source.all_fields(), side], [*names, "side"], from_only(source), [])
