"""All trees that connect some tables with the fewest unnamed shared parents, and then the fewest unnamed tables.

The graph falls apart at its bridges. In each part, an A* search grows a tree one path at a time, always towards the
wanted table that is farthest from it.

named:  product, address        keys:  line -> product, line -> orders, orders -> address twice
gives:  two trees, each with the two bridges and one of the two keys to address
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain, count, product
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from semql.compiler.routing.graphs import drop_detours, split_at_bridges
from semql.errors import LimitError
from semql.limits import MAX_JOIN_SEARCH
from semql.schema import ForeignKey, Table

if TYPE_CHECKING:
    from semql.compiler.routing.graphs import Graph

Distances = dict[tuple[Table, bool], int]
_SHARED = 1 << 20  # the cost of an unnamed shared parent; any other unnamed table costs 1


class _Partial(NamedTuple):
    """`referenced` counts, for each table of the tree, the keys that point to it. A path is on its way to `target`."""

    cost: int
    keys: tuple[ForeignKey, ...]
    referenced: dict[Table, int]
    tip: Table
    target: Table


def cheapest_trees(graph: Graph, named: list[Table]) -> list[tuple[ForeignKey, ...]]:
    """`graph` is connected and holds every named table. It is used up."""
    drop_detours(graph, set(named))
    bridges, parts = split_at_bridges(graph, named)
    wanted = dict.fromkeys([*named, *(end for key in bridges for end in (key.child, key.parent))])
    pointed = Counter(key.parent for key in bridges)
    choices = []
    for part in parts:
        ends = [table for table in wanted if table in part]
        drop_detours(part, wanted)
        choices.append(list(_Search(part, ends, set(named), pointed).trees()))
    _check_work(prod(map(len, choices)) * (1 + len(bridges)))
    return [(*bridges, *chain(*chosen)) for chosen in product(*choices)]


def _check_work(work: int) -> None:
    if work > MAX_JOIN_SEARCH:
        raise LimitError("Too many routes connect these tables to compare them all. Name the joins with `via`.")


class _Search:
    """Connects the `wanted` tables of one part. `pointed` counts the keys that point to a table from outside it."""

    def __init__(self, graph: Graph, wanted: Sequence[Table], named: set[Table], pointed: Counter[Table]) -> None:
        self.named, self.pointed = named, pointed
        self.edges = {table: [(key, other) for _, other, key in graph.edges(table, keys=True)] for table in graph}
        self.start = wanted[0]
        self.wanted = set(wanted)
        self.distances = {target: self._distances(target) for target in wanted[1:]}

    def _step_cost(self, table: Table, referenced: bool, key: ForeignKey, other: Table) -> int:
        """`referenced` says that exactly one key points to `table`, so that a second makes it a shared parent."""
        shared = key.parent not in self.named and (referenced if key.parent is table else self.pointed.get(other) == 1)
        return shared * _SHARED + (other not in self.wanted)

    def _is_referenced(self, table: Table, key: ForeignKey) -> bool:
        """Whether exactly one key points to a table that the tree has just reached by `key`."""
        return self.pointed.get(table, 0) + (key.parent is table) == 1

    def _distances(self, target: Table) -> Distances:
        found: Distances = {}
        order = count(2)
        heap = [(0, 0, target, False), (0, 1, target, True)]
        while heap:
            cost, _, table, referenced = heappop(heap)
            if (table, referenced) in found:
                continue
            found[table, referenced] = cost
            for key, before in self.edges[table]:
                if self._is_referenced(table, key) == referenced:
                    for state in (False, True):
                        if (before, state) not in found:
                            step = self._step_cost(before, state, key, table)
                            heappush(heap, (cost + step, next(order), before, state))
        return found

    def trees(self) -> Iterator[tuple[ForeignKey, ...]]:
        order = count(1)
        heap = [(0, 0, _Partial(0, (), {self.start: self.pointed[self.start]}, self.start, self.start))]
        best = None
        work = 0
        while heap and (best is None or heap[0][0] <= best):
            bound, _, partial = heappop(heap)
            if partial.tip is partial.target and self.wanted <= partial.referenced.keys():
                best = partial.cost
                yield partial.keys
                continue
            for estimate, grown in self._grow(partial):
                heappush(heap, (max(bound, estimate), -next(order), grown))
                work += 1 + len(grown.keys) // 100
            _check_work(work)

    def _grow(self, partial: _Partial) -> Iterator[tuple[int, _Partial]]:
        cost, keys, referenced, tip, target = partial
        tips = [tip]
        if tip is target:
            tips = list(referenced)
            states = [(table, number == 1) for table, number in referenced.items()]
            missing = [table for table in self.distances if table not in referenced]
            target = max(missing, key=lambda table: min(map(self.distances[table].__getitem__, states)))
        for table in tips:
            for key, other in self.edges[table]:
                if other not in referenced:
                    total = cost + self._step_cost(table, referenced[table] == 1, key, other)
                    counts = {**referenced, other: self.pointed.get(other, 0)}
                    counts[key.parent] += 1
                    estimate = total + self.distances[target][other, counts[other] == 1]
                    yield estimate, _Partial(total, (*keys, key), counts, other, target)
