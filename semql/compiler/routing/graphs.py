"""Graphs of tables and keys, and the reductions that leave a search for join trees only the real choices."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable

from semql.schema import ForeignKey, Table

Graph = dict[Table, list[tuple[ForeignKey, Table]]]


class Groups:
    """Disjoint sets of tables. Each table starts alone."""

    def __init__(self, keys: Iterable[ForeignKey] = ()) -> None:
        self._above: dict[Table, Table] = {}
        for key in keys:
            self.merge(key.child, key.parent)

    def leader(self, table: Table) -> Table:
        above = self._above
        while table in above:
            above[table] = above.get(above[table], above[table])
            table = above[table]
        return table

    def merge(self, table: Table, into: Table) -> None:
        if self.leader(table) is not self.leader(into):
            self._above[self.leader(table)] = self.leader(into)


def reachable(start: Table, edges: Callable[[Table], list[tuple[ForeignKey, Table]]]) -> Graph:
    graph: Graph = {}
    waiting = [start]
    while waiting:
        table = waiting.pop()
        if table not in graph:
            graph[table] = edges(table)
            waiting += [other for _, other in graph[table]]
    return graph


def without_detours(graph: Graph, named: Container[Table]) -> Graph:
    """Drops the unnamed tables that lead nowhere, and those that only point to two tables that a key joins directly."""
    neighbours = {table: {other for _, other in edges} for table, edges in graph.items()}

    def is_detour(table: Table) -> bool:
        if len(neighbours[table]) != 2:
            return len(neighbours[table]) < 2
        one, other = neighbours[table]
        return other in neighbours[one] and all(key.child is table for key, end in graph[table] if end in neighbours)

    waiting = list(graph)
    while waiting:
        table = waiting.pop()
        if table in neighbours and table not in named and is_detour(table):
            for other in neighbours.pop(table):
                neighbours[other].discard(table)
                waiting.append(other)
    return {table: [edge for edge in graph[table] if edge[1] in neighbours] for table in neighbours}


def split_at_bridges(graph: Graph, named: list[Table]) -> tuple[list[ForeignKey], list[Graph]]:
    """The keys that every tree of the named tables holds, and the parts with cycles that such a tree passes through."""
    order = [named[0]]
    upward: dict[Table, tuple[ForeignKey, Table]] = {}
    depths = {named[0]: 0}
    parts = Groups()  # the leader of a part is its table nearest to the first
    for table in order:
        for key, other in graph[table]:
            if other not in depths:
                upward[other], depths[other] = (key, table), depths[table] + 1
                order.append(other)
            elif table not in upward or key is not upward[table][0]:
                while (a := parts.leader(table)) is not (b := parts.leader(other)):
                    deeper = a if depths[a] > depths[b] else b
                    parts.merge(deeper, upward[deeper][1])
    bridges = []
    used: dict[Table, Graph] = {named[0]: {}}
    for table in named:
        while (leader := parts.leader(table)) not in used:
            used[leader] = {}
            key, table = upward[leader]
            bridges.append(key)
    for table in order:
        if (leader := parts.leader(table)) in used:
            used[leader][table] = [edge for edge in graph[table] if parts.leader(edge[1]) is leader]
    return bridges, [part for part in used.values() if len(part) > 1]
