"""What the six rules decide for one block. The writer turns it into SQL without deciding anything."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from semql.compiler.ir.bound import Expr, Field, Link, Measure, Source


class Scan(NamedTuple):
    """One pass over joined rows. It gives each measure a value, and with `once`, one row for each of those keys."""

    links: list[Link]
    where: list[Expr]
    values: dict[Measure, Expr]
    once: list[Field] | None = None


class Plan(NamedTuple):
    """`links` and `where` give the rows, unless one join cannot serve every measure; then `scans` are stacked.

    `keys` make the groups. `carried` fields are fixed by them, and `loose` fields are not. `rewritten` holds the
    measures that SQL must spell differently. `rows` are grouped as rows, and `kept` sources may have no partner.
    """

    links: list[Link]
    where: list[Expr]
    having: Sequence[Expr] = ()
    keys: Sequence[Expr] = ()
    carried: Sequence[Field] = ()
    loose: Sequence[Field] = ()
    rewritten: Mapping[Measure, Measure] = MappingProxyType({})
    scans: Sequence[Scan] = ()
    rows: Sequence[Source] = ()
    kept: Collection[Source] = ()
    subject: Source | None = None
