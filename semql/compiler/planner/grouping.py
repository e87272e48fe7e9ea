"""Rule 4: the groups of a block."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from semql.compiler.ir.bound import Block, Expr, Field, Measure, Source, leaves, measures_in
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.labels import names_row


def plain_values(block: Block) -> list[Expr]:
    """The selected values that are neither aggregates nor constants; of a mixed one, its columns."""
    values: list[Expr] = []
    for item in block.items:
        found = leaves([item])
        fields = [leaf for leaf in found if type(leaf) is Field and leaf not in block.outer]
        if fields:
            values += fields if any(type(leaf) is Measure for leaf in found) else [item]
    return list(dict.fromkeys(values))


def infer_keys(block: Block, dependencies: Dependencies) -> tuple[list[Expr], list[Source]]:
    """The values to group by, and the sources whose rows the selected columns name."""
    values = plain_values(block)
    selected: dict[Source, set[str]] = {}
    for value in values:
        if type(value) is Field:
            selected.setdefault(value.source, set()).add(value.column.name)
    rows = [
        source
        for source, columns in selected.items()
        if names_row(source.table, columns) and _has_several(source, block.measures, dependencies)
    ]
    if not rows:
        return values, rows
    keys: list[Expr] = []
    for value in values:
        keys += value.source.identity() if type(value) is Field and value.source in rows else [value]
    return list(dict.fromkeys(keys)), rows


def _has_several(source: Source, measures: Iterable[Measure], dependencies: Dependencies) -> bool:
    """Whether an aggregated table can have several rows for one row of `source`."""
    known = dependencies.closure([source], constants=False)
    return any(not known.issuperset(m.owners or dependencies.sources) for m in measures if m.function != "any")


def without_needless(keys: list[Expr], dependencies: Dependencies) -> list[Expr]:
    """The keys without the columns of a row that the other keys fix."""
    for key in reversed(keys):
        rest = [other for other in keys if other is not key]
        if rest and type(key) is Field and key.source in dependencies.closure(rest, constants=False):
            keys = rest
    return keys


def find_subject(block: Block, dependencies: Dependencies) -> tuple[Source, list[Expr]] | None:
    """Where only aggregates are selected: the table whose rows some filter parts test one by one, and those parts."""
    for measure in measures_in(block.items):
        for source in measure.owners:
            parts = [part for part in block.having if _has_several(source, _owned([part]), dependencies)]
            if parts:
                return source, parts
    return None


def _owned(parts: Collection[Expr]) -> list[Measure]:
    return [measure for measure in measures_in(parts) if measure.owners]
