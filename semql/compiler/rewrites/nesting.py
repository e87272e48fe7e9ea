"""Makes one select read from another."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Select, name_for, unused
from semql.compiler.ir.bound import Expr, Field, JoinStep, Measure, Source
from semql.compiler.ir.kinds import is_never_null, value_kind
from semql.compiler.ir.origins import column_for
from semql.compiler.ir.walking import walk
from semql.schema import Table


def reading(name: str, selects: Sequence[Select], contents: Sequence[Expr]) -> Source:
    """A source for the UNION ALL of the selects, whose columns hold these values. It names the first's items."""
    first = selects[0]
    taken: set[str] = set()
    columns = []
    for value, wanted in zip(contents, first.names, strict=True):
        is_filled = len(selects) == 1 and is_never_null(value, first.joins)
        columns.append(column_for(value, unused(wanted or name_for(value), taken), value_kind(value), not is_filled))
    first.names = [column.name for column in columns]
    return Source(Table(name, tuple(columns), is_view=True), reads=tuple(selects))


def from_only(source: Source) -> list[JoinStep]:
    return [JoinStep(source, "inner", [])]


def varies(value: Expr, outer: Collection[Field]) -> bool:
    """Whether a value can differ between the rows or the groups of one select."""
    return any(
        isinstance(node, Measure | b.Over) or (type(node) is Field and node not in outer) for node in walk([value])
    )
