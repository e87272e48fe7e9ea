"""Rule 4: the groups of a block.

before:  select customer.name, count(orders.*)
after:   GROUP BY customer.id
"""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator, Sequence

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan
from semql.compiler.ir.bound import Expr, Field, JoinStep, Measure, Source
from semql.compiler.ir.walking import fields_in, holds, measures_in, parts, walk
from semql.compiler.planner.dependencies import Dependencies
from semql.compiler.planner.labels import names_row


def grouped(block: Block, joins: list[JoinStep], dependencies: Dependencies) -> Plan:
    """A plan with the block's groups. Its rows are still the plain join."""
    rows: list[Source] = []
    if block.per is None:
        named = plain_values(block)
        rows = [source for source in labelled(named) if has_several(source, block.measures, dependencies)]
        groups = with_identities(named, rows)
        keys = _without_needless(groups, dependencies)
    else:
        groups = keys = list(dict.fromkeys(block.per))
    results = [*block.results(), *groups] if block.has_steps else block.results()
    ungrouped = list(dict.fromkeys(value for value in columns_in(results, set(keys)) if value not in block.outer))
    arbitrary = ungrouped
    if keys and ungrouped:
        # The filter may yet move into an outer join, where it fixes nothing.
        sure = Dependencies(joins, ()) if block.where and (block.having or block.least) else dependencies
        known = sure.closure(keys)
        arbitrary = [value for value in ungrouped if sure.undetermined([value], known)]
    dependent = [value for value in ungrouped if value not in arbitrary]
    return Plan(joins, block.where, block.having, keys, dependent, arbitrary, groups=groups, grouped_rows=rows)


def plain_values(block: Block) -> list[Expr]:
    """The selected values that are neither aggregates nor constants, and the `within` keys."""
    candidates = block.items
    if block.has_steps:
        candidates = list(_outside_windows(block.items))
        candidates += [key for node in walk(block.results()) if type(node) is b.Share for key in node.within]
        candidates += block.cut.within if block.cut else ()
    found: list[Expr] = []
    for item in candidates:
        found += columns_in([item]) if measures_in([item]) else [item]
    return [value for value in dict.fromkeys(found) if any(f not in block.outer for f in fields_in([value]))]


def _outside_windows(items: Iterable[Expr]) -> Iterator[Expr]:
    """What a window is computed from counts as selected, but the window does not."""
    for item in items:
        if type(item) is b.Series:
            yield from _outside_windows([item.value])
        elif holds([item], b.Over, b.Share, b.Series):
            yield from _outside_windows(parts(item))
        else:
            yield item


def columns_in(expressions: Iterable[Expr], keys: Container[Expr] = ()) -> Iterator[Expr]:
    """The fields and `per` values that lie outside any measure and any of the keys."""
    for expression in expressions:
        if expression in keys:
            continue
        if type(expression) is Field or (type(expression) is b.PerValue and expression.keys):
            yield expression
        elif type(expression) is not Measure:
            yield from columns_in(parts(expression), keys)


def labelled(keys: Iterable[Expr]) -> list[Source]:
    """The sources whose label is among the keys."""
    selected: dict[Source, set[str]] = {}
    for key in keys:
        if type(key) is Field:
            selected.setdefault(key.source, set()).add(key.column.name)
    return [source for source, columns in selected.items() if names_row(source.table, columns)]


def with_identities(keys: Sequence[Expr], rows: Collection[Source]) -> list[Expr]:
    """The keys, with the columns of each of these sources replaced by what tells its rows apart."""
    found: list[Expr] = []
    for key in keys:
        found += key.source.identity() if type(key) is Field and key.source in rows else [key]
    return list(dict.fromkeys(found))


def has_several(source: Source, measures: Iterable[Measure], dependencies: Dependencies) -> bool:
    """Whether an aggregated table can have several rows for one row of `source`."""
    known = dependencies.closure([source], constants=False)
    return any(not known.issuperset(m.owners or dependencies.sources) for m in measures if not m.is_arbitrary)


def _without_needless(keys: list[Expr], dependencies: Dependencies) -> list[Expr]:
    """The keys without the columns of a row that the other keys fix."""
    for key in reversed(keys):
        rest = [other for other in keys if other is not key]
        if rest and type(key) is Field and key.source in dependencies.closure(rest, constants=False):
            keys = rest
    return keys


def find_subject(block: Block, dependencies: Dependencies) -> tuple[Source, list[Expr]] | None:
    """Where only aggregates are selected: the table whose rows some filter parts test one by one, and those parts."""
    if not block.having or len(dependencies.sources) == 1 or block.per is not None or plain_values(block):
        return None
    candidates = [part for part in block.having if not holds([part], b.Share, b.Series)]
    for measure in measures_in(block.items):
        for source in measure.owners:
            tests = [part for part in candidates if has_several(source, _owned(part), dependencies)]
            if tests:
                return source, tests
    return None


def _owned(part: Expr) -> list[Measure]:
    return [measure for measure in measures_in([part]) if measure.owners]
