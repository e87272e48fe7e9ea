"""The rows that tie with the last one of a ranking. SQL's LIMIT drops them by chance, which a reader cannot see."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import islice, takewhile
from typing import NamedTuple

from semql import tree as t
from semql.database.engines.base import Row

MOST_SHOWN = 10  # more rows that tie are only counted
MOST_COUNTED = 10_000
LONGEST_RANKING = 1000  # rows; the end of a longer one is not looked at

Run = Callable[[t.Select], AbstractContextManager[Iterator[Row]]]


class Cut(NamedTuple):
    """A ranking's rows, the block that gives just these rows, and what to say of its ties."""

    select: t.Select
    rows: list[Row]
    remark: str = ""


def cut_with_ties(select: t.Select, place: int, run: Run) -> Cut | None:
    """`place` is the column that the block ranks by. None where it has no cut to look at."""
    match select.ranking:
        case t.Superlative(with_ties=True):
            return None
        case t.Superlative(within=(_, *_)) as ranking:
            return _cut_in_groups(select, replace(select, ranking=replace(ranking, with_ties=True)), run)
        case t.Superlative(count=count) | t.Order((_,), int(count), None) if 0 < count <= LONGEST_RANKING:
            return _single_cut(select, count, place, run)
    return None


def _single_cut(select: t.Select, count: int, place: int, run: Run) -> Cut:
    """One query with a higher limit. That costs the database little, where a rank for every row would cost a sort."""
    with run(_limited(select, count + MOST_COUNTED + 1)) as found:
        rows = list(islice(found, count))
        ties = takewhile(lambda row: row[place] == rows[-1][place], found)
        shown = list(islice(ties, MOST_SHOWN))
        tied = len(shown) + sum(1 for _ in ties)
    if tied == 0:
        return Cut(select, rows)
    if tied <= MOST_SHOWN:
        return Cut(_including(select, count + tied), rows + shown, _shown(tied))
    return Cut(select, rows, _left_out(tied))


def _cut_in_groups(select: t.Select, with_ties: t.Select, run: Run) -> Cut | None:
    with run(select) as found:
        rows = list(islice(found, LONGEST_RANKING + 1))
    if len(rows) > LONGEST_RANKING:
        return None
    with run(with_ties) as found:
        wider = list(islice(found, len(rows) + MOST_SHOWN))
        tied = len(wider) - len(rows) + sum(1 for _ in islice(found, MOST_COUNTED))
    if tied <= 0:
        return Cut(select, rows)
    return Cut(with_ties, wider, _shown(tied)) if tied <= MOST_SHOWN else Cut(select, rows, _left_out(tied))


def _limited(select: t.Select, count: int) -> t.Select:
    if isinstance(select.ranking, t.Superlative):
        return replace(select, ranking=replace(select.ranking, count=count))
    assert select.ranking is not None
    return replace(select, ranking=replace(select.ranking, limit=count))


def _including(select: t.Select, count: int) -> t.Select:
    """The block that gives the ties too. `order ... limit` has no `with ties`, so its limit is raised."""
    if isinstance(select.ranking, t.Superlative):
        return replace(select, ranking=replace(select.ranking, with_ties=True))
    return _limited(select, count)


def _shown(count: int) -> str:
    if count == 1:
        return "1 more row ties for the last place, and is shown too."
    return f"{count} more rows tie for the last place, and are shown too."


def _left_out(count: int) -> str:
    how_many = f"{count:,}" if count <= MOST_COUNTED else f"Over {MOST_COUNTED:,}"
    return f"{how_many} more rows tie for the last place, and are not shown."
