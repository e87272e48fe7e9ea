"""All trees that connect some tables with the fewest unnamed shared parents, and then the fewest unnamed tables.

An A* search grows a tree one path at a time, always towards the named table that is farthest from it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from semql.errors import LimitError
from semql.limits import MAX_JOIN_SEARCH
from semql.schema import ForeignKey, Table

Graph = dict[Table, list[tuple[ForeignKey, Table]]]
Distances = dict[tuple[Table, bool], int]
_SHARED = 1 << 20  # the cost of an unnamed shared parent; any other unnamed table costs 1


class _Partial(NamedTuple):
    """`referenced` counts, for each table of the tree, the keys that point to it. A path is on its way to `target`."""

    cost: int
    keys: tuple[ForeignKey, ...]
    referenced: dict[Table, int]
    tip: Table
    target: Table


def reachable(start: Table, edges: Callable[[Table], list[tuple[ForeignKey, Table]]]) -> Graph:
    graph: Graph = {}
    waiting = [start]
    while waiting:
        table = waiting.pop()
        if table not in graph:
            graph[table] = edges(table)
            waiting += [other for _, other in graph[table]]
    return graph


def cheapest_trees(graph: Graph, named: Sequence[Table]) -> list[tuple[ForeignKey, ...]]:
    """`graph` is connected and holds every named table."""
    graph = _without_dead_ends(graph, set(named))
    keys = {key: None for edges in graph.values() for key, _ in edges}
    return [tuple(keys)] if len(keys) == len(graph) - 1 else list(_Search(graph, named).trees())


def _without_dead_ends(graph: Graph, named: set[Table]) -> Graph:
    neighbours = {table: {other for _, other in edges} for table, edges in graph.items()}
    ends = list(graph)
    while ends:
        table = ends.pop()
        if table in neighbours and table not in named and len(neighbours[table]) < 2:
            for other in neighbours.pop(table):
                neighbours[other].discard(table)
                ends.append(other)
    return {table: [edge for edge in graph[table] if edge[1] in neighbours] for table in neighbours}


class _Search:
    def __init__(self, graph: Graph, named: Sequence[Table]) -> None:
        self.graph = graph
        self.start = named[0]
        self.named = set(named)
        self.distances = {target: self._distances(target) for target in named[1:]}

    def _step_cost(self, table: Table, referenced: bool, key: ForeignKey, other: Table) -> int:
        """`referenced` says that exactly one key points to `table`, so that a second makes it a shared parent."""
        shared = referenced and key.parent is table and table not in self.named
        return shared * _SHARED + (other not in self.named)

    def _distances(self, target: Table) -> Distances:
        found: Distances = {}
        order = count(2)
        heap = [(0, 0, target, False), (0, 1, target, True)]
        while heap:
            cost, _, table, referenced = heappop(heap)
            if (table, referenced) in found:
                continue
            found[table, referenced] = cost
            for key, before in self.graph[table]:
                if (key.parent is table) == referenced:
                    for state in (False, True):
                        if (before, state) not in found:
                            step = self._step_cost(before, state, key, table)
                            heappush(heap, (cost + step, next(order), before, state))
        return found

    def trees(self) -> Iterator[tuple[ForeignKey, ...]]:
        order = count(1)
        heap = [(0, 0, _Partial(0, (), {self.start: 0}, self.start, self.start))]
        best = None
        work = 0
        while heap and (best is None or heap[0][0] <= best):
            bound, _, partial = heappop(heap)
            if partial.tip is partial.target and self.named <= partial.referenced.keys():
                best = partial.cost
                yield partial.keys
                continue
            for estimate, grown in self._grow(partial):
                heappush(heap, (max(bound, estimate), -next(order), grown))
                work += 1 + len(grown.keys) // 100
            if work > MAX_JOIN_SEARCH:
                raise LimitError("Too many routes connect these tables to compare them all. Name the joins with `via`.")

    def _grow(self, partial: _Partial) -> Iterator[tuple[int, _Partial]]:
        cost, keys, referenced, tip, target = partial
        tips = [tip]
        if tip is target:
            tips = list(referenced)
            states = [(table, number == 1) for table, number in referenced.items()]
            missing = [table for table in self.distances if table not in referenced]
            target = max(missing, key=lambda table: min(map(self.distances[table].__getitem__, states)))
        for table in tips:
            for key, other in self.graph[table]:
                if other not in referenced:
                    total = cost + self._step_cost(table, referenced[table] == 1, key, other)
                    counts = {**referenced, other: 0}
                    counts[key.parent] += 1
                    estimate = total + self.distances[target][other, key.parent is other]
                    yield estimate, _Partial(total, (*keys, key), counts, other, target)
