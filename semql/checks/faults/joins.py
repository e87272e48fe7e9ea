"""A join on columns that are no key where a key exists, or on a part of a composite key.

before:  FROM orders o JOIN customer c ON c.id = o.id
after:   FROM orders JOIN customer ON orders.customer_id = customer.id
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from semql.checks.blocks import conditions_of, nodes_of, replace_in, sources_of
from semql.checks.findings import name_of, spelled
from semql.checks.inspection import Inspection
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Field, Source, equalities
from semql.compiler.ir.walking import all_of, fields_in, roots_of
from semql.compiler.planner.dependencies import equated, is_unique
from semql.schema import Column, ForeignKey, Schema, Table


class _Equality(NamedTuple):
    left: Field
    right: Field
    written: Expr


class _KeyUse(NamedTuple):
    """A foreign key between two sources, with the pairs of its columns that the query does not equate."""

    key: ForeignKey
    child: Source
    parent: Source
    missing: list[tuple[Field, Field]]

    def __str__(self) -> str:
        return " and ".join(map(spelled, equalities(self.key, self.child, self.parent)))


class _Classes:
    """Things that are connected, directly or through others."""

    def __init__(self) -> None:
        self._members: dict[object, set[object]] = {}

    def connect(self, one: object, other: object) -> None:
        merged = self._members.get(one, {one}) | self._members.get(other, {other})
        self._members.update(dict.fromkeys(merged, merged))

    def are_connected(self, one: object, other: object) -> bool:
        return other in self._members.get(one, ())


def check_joins(block: Block, inspection: Inspection) -> None:
    """The joins of FROM, and those that tie a subquery to the query around it."""
    if len(block.plan.joins) > 1 or block.outer:
        _Joins(block, inspection).check()
    for node in nodes_of(block):
        if type(node) is b.InQuery and type(node.value) is Field and isinstance(node.query, Block):
            one, other = inspection.stored(node.value), inspection.stored(node.query.items[0])
            if one and other and _identify_different_things(one, other, inspection.schema):
                inspection.report("wrong_join", _mismatch(one, other))


class _Joins:
    def __init__(self, block: Block, inspection: Inspection) -> None:
        self.block, self.inspection, self.schema = block, inspection, inspection.schema
        self.conditions = conditions_of(block)
        self.equal = _Classes()
        for field, other in equated(self.conditions):
            self.equal.connect(field, other)

    def check(self) -> None:
        by_pair: dict[frozenset[Source], list[_Equality]] = {}
        for condition in self.conditions:
            match condition:
                case b.Compare("=", Field() as left, Field() as right) if left.source is not right.source:
                    by_pair.setdefault(frozenset((left.source, right.source)), []).append(
                        _Equality(left, right, condition)
                    )
        keyed = _Classes()
        for one, other in combinations(dict.fromkeys([*sources_of(self.block), *roots_of(self.block.outer)]), 2):
            if any(not use.missing for use in self._uses(one, other)):
                keyed.connect(one, other)
        for pair, written in by_pair.items():
            if not keyed.are_connected(*pair):  # else these equalities only filter rows that keys have joined
                self._check_pair(written)

    def _uses(self, one: Source, other: Source) -> Iterator[_KeyUse]:
        for child, parent in ((one, other), (other, one)):
            for key in self.schema.keys_from(child.table):
                if key.parent is parent.table:
                    pairs = zip(map(child.named, key.columns), map(parent.named, key.references), strict=True)
                    yield _KeyUse(key, child, parent, [pair for pair in pairs if not self.equal.are_connected(*pair)])

    def _check_pair(self, written: list[_Equality]) -> None:
        one, other = written[0].left.source, written[0].right.source
        uses = [use for use in self._uses(one, other) if not use.key.doubtful]
        begun = [use for use in uses if len(use.missing) < len(use.key.columns)]
        if one.table is other.table and all(left.column is right.column for left, right, _ in written):
            return  # rows of one table that have something in common
        if begun:
            self._check_part(begun, written)
            return
        stored = [(self.inspection.stored(left), self.inspection.stored(right)) for left, right, _ in written]
        pairs = [(left, right) for left, right in stored if left and right]
        if len(pairs) < len(stored):
            return
        if any(self._are_alike(left, right) for left, right in pairs):
            self._check_siblings(written)
        elif uses and not self._is_other_key(written):
            self._report_other_columns(uses, written)
        elif all(_identify_different_things(left, right, self.schema) for left, right in pairs):
            self.inspection.report("wrong_join", _mismatch(*pairs[0]))
        elif len(pairs) == 1 and not uses:  # as where a derived table passes a foreign key on
            for pointer, target in (pairs[0], pairs[0][::-1]):
                table = target.source.table
                if table is not pointer.source.table and table in _homes(pointer, self.schema):
                    message = f"{spelled(pointer)} is joined to {spelled(target)}, but points to the table's key."
                    self.inspection.report("wrong_join", message)

    def _check_part(self, begun: list[_KeyUse], written: list[_Equality]) -> None:
        use = min(begun, key=lambda one: len(one.missing))
        matched = set(use.key.references) - {parent.column.name for _, parent in use.missing}
        if is_unique(use.parent.table, matched) or all(self._is_deliberate(*pair) for pair in use.missing):
            return
        is_only_fit = sum(len(other.missing) == len(use.missing) for other in begun) == 1
        is_mended = is_only_fit and len(written) <= len(matched)
        if is_mended:
            first = written[0].written
            self._rewrite(first, [first, *(b.Compare("=", *pair) for pair in use.missing)])
        message = (
            f"The join of {name_of(use.child)} and {name_of(use.parent)} uses only a part of their key, "
            f"so it matches rows that do not belong together. The whole key is {use}."
        )
        self.inspection.report("wrong_join", message, is_mended=is_mended)

    def _is_deliberate(self, child: Field, parent: Field) -> bool:
        """Whether the query chooses the parent's column in another way, or compares the two."""
        if any(field is parent and child.source not in roots_of([other]) for field, other in equated(self.conditions)):
            return True
        return any({child, parent}.issubset(fields_in([condition])) for condition in self.conditions)

    def _check_siblings(self, written: list[_Equality]) -> None:
        """Two tables with the same composite key to a third, joined on a part that identifies nothing."""
        one, other = written[0].left.source, written[0].right.source
        if any(_homes(field, self.schema) for equality in written for field in equality[:2]):
            return
        for key in self.schema.keys_from(one.table):
            for twin in self.schema.keys_from(other.table):
                if key.parent is twin.parent and key.references == twin.references:
                    pairs = list(zip(map(one.named, key.columns), map(other.named, twin.columns), strict=True))
                    if 0 < sum(self.equal.are_connected(*pair) for pair in pairs) < len(pairs):
                        whole = " and ".join(spelled(b.Compare("=", *pair)) for pair in pairs)
                        message = f"The join of {name_of(one)} and {name_of(other)} uses only a part of {whole}."
                        self.inspection.report("wrong_join", message)

    def _are_alike(self, one: Field, other: Field) -> bool:
        return not _ancestry(one, self.schema).keys().isdisjoint(_ancestry(other, self.schema))

    def _is_other_key(self, written: list[_Equality]) -> bool:
        """A unique code or address is as good a key as the one that is declared."""
        for side in (written[0].left.source, written[0].right.source):
            names = {field.column.name for one in written for field in one[:2] if field.source is side}
            is_natural = is_unique(side.table, names) and not names.issuperset(side.table.primary_key or [""])
            if is_natural and not any(_identify_different_things(*one[:2], self.schema) for one in written):
                return True
        return False

    def _report_other_columns(self, uses: list[_KeyUse], written: list[_Equality]) -> None:
        is_mended = len(uses) == 1 and len(written) == 1
        if is_mended:
            self._rewrite(written[0].written, equalities(uses[0].key, uses[0].child, uses[0].parent))
        message = (
            f"The join on {' and '.join(spelled(one.written) for one in written)} follows no key, so it matches "
            f"rows that do not belong together. The tables are linked by {', or by '.join(map(str, uses))}."
        )
        self.inspection.report("wrong_join", message, is_mended=is_mended)

    def _rewrite(self, old: Expr, new: list[Expr]) -> None:
        replace_in(self.block, old, all_of(new))
        own = sources_of(self.block)
        self.block.outer.update({field: None for field in fields_in(new) if field.source not in own})


def _ancestry(field: Field, schema: Schema) -> dict[Column, Table]:
    """The column, and all that it points to through foreign keys."""
    found = {field.column: field.source.table}
    waiting = [field.column]
    while waiting:
        column = waiting.pop()
        for key in schema.keys_from(found[column]):
            if column.name in key.columns:
                target = key.parent.column(key.references[key.columns.index(column.name)])
                if target not in found:
                    found[target] = key.parent
                    waiting.append(target)
    return found


def _homes(field: Field, schema: Schema) -> list[Table]:
    """The tables of which the column's value identifies a row."""
    ancestry = _ancestry(field, schema).items()
    return [table for column, table in ancestry if table.primary_key == (column.name,)]


def _identify_different_things(one: Field, other: Field, schema: Schema) -> bool:
    """Keys of different tables, between which the schema knows another way. Namesakes hint at an undeclared key."""
    if not _ancestry(one, schema).keys().isdisjoint(_ancestry(other, schema)):
        return False
    names = {one.column.name.casefold(), other.column.name.casefold()}
    homes, other_homes = _homes(one, schema), _homes(other, schema)
    if not homes or not other_homes or (len(names) == 1 and names != {"id"}):
        return False
    return _are_linked(homes[0], other_homes[0], schema)


def _are_linked(start: Table, end: Table, schema: Schema) -> bool:
    reached, waiting = {start}, [start]
    while waiting and end not in reached:
        table = waiting.pop()
        keys = [key for key in (*schema.keys_from(table), *schema.keys_to(table)) if not key.doubtful]
        new = {neighbour for key in keys for neighbour in (key.child, key.parent)} - reached
        reached |= new
        waiting += new
    return end in reached


def _mismatch(one: Field, other: Field) -> str:
    return (
        f"{spelled(one)} and {spelled(other)} are keys of different things, "
        "so matching them pairs rows that do not belong together."
    )
