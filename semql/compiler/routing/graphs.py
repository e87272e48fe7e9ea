"""The part of the key graph that a join may use, and the reductions that leave only the real choices.

networkx takes a fifth of a second to load, so only the first query with a join imports this module.
"""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, TypeAlias

import networkx as nx

from semql.schema import ForeignKey, Schema, Table

if TYPE_CHECKING:
    Graph: TypeAlias = nx.MultiGraph[Table]  # an edge's key is its `ForeignKey`


def graph_of(keys: Iterable[ForeignKey], tables: Iterable[Table] = ()) -> Graph:
    graph: Graph = nx.MultiGraph()
    graph.add_nodes_from(tables)
    for key in keys:
        graph.add_edge(key.child, key.parent, key)
    return graph


def keys_in(graph: Graph) -> list[ForeignKey]:
    return [key for _, _, key in graph.edges(keys=True)]


def component_numbers(graph: Graph) -> dict[Table, int]:
    return {table: number for number, tables in enumerate(nx.connected_components(graph)) for table in tables}


def search_graph(
    schema: Schema, named: list[Table], forced: set[ForeignKey], avoided: Container[Table]
) -> Graph | None:
    """The first of ever wider parts of the schema's graph that connects the named tables.

    An inferred key only links what declared keys leave apart, and no key may close a cycle with forced ones.
    """
    whole = schema.graph
    if any(table not in whole for table in named):
        return None
    joined = nx.utils.UnionFind()
    for key in forced:
        joined.union(key.child, key.parent)

    def is_usable(key: ForeignKey, islands: dict[Table, int] | None) -> bool:
        if key in forced:
            return True
        if key.child is key.parent or (forced and joined[key.child] is joined[key.parent]):
            return False
        return not key.inferred or (islands is not None and islands[key.child] != islands[key.parent])

    for islands in _islands(schema):
        for tables in _ever_more_tables(schema, named, avoided):
            keys = (key for _, parent, key in whole.out_edges(tables, keys=True) if parent in tables)
            graph = graph_of((key for key in keys if is_usable(key, islands)), named)
            reached = nx.node_connected_component(graph, named[0])
            if reached.issuperset(named):
                graph.remove_nodes_from([table for table in graph if table not in reached])
                return graph
    return None


def _islands(schema: Schema) -> Iterator[dict[Table, int] | None]:
    """First None, for declared keys alone. Then the groups of tables that those connect, for inferred keys to link."""
    yield None
    declared = [key for key in schema.foreign_keys if not key.inferred]
    if len(declared) < len(schema.foreign_keys):
        yield component_numbers(graph_of(declared, schema.tables))


def _ever_more_tables(schema: Schema, named: list[Table], avoided: Container[Table]) -> Iterator[Collection[Table]]:
    yield dict.fromkeys(named)
    others = [table for table in schema.tables if table not in avoided]
    yield dict.fromkeys([*named, *(table for table in others if not table.is_view)])
    if any(table.is_view for table in others):
        yield dict.fromkeys([*named, *others])


def total_distance(tree: Iterable[ForeignKey], starts: Iterable[Table], ends: Collection[Table]) -> int:
    graph = graph_of(tree, ends)
    distances = [nx.single_source_shortest_path_length(graph, start) for start in starts if start in graph]
    return sum(steps.get(end, 0) for steps in distances for end in ends)


def drop_detours(graph: Graph, named: Container[Table]) -> None:
    """Drops the unnamed tables that lead nowhere, and those that only point to two tables that a key joins directly."""

    def is_detour(table: Table) -> bool:
        neighbours = graph[table]
        if len(neighbours) != 2:
            return len(neighbours) < 2
        keys = (key for parallel in neighbours.values() for key in parallel)
        return graph.has_edge(*neighbours) and all(key.child is table for key in keys)

    waiting = list(graph)
    while waiting:
        table = waiting.pop()
        if table in graph and table not in named and is_detour(table):
            waiting += graph[table]
            graph.remove_node(table)


def split_at_bridges(graph: Graph, named: list[Table]) -> tuple[list[ForeignKey], list[Graph]]:
    """The keys that every tree of the named tables holds, and the parts with cycles that such a tree passes through."""
    if graph.number_of_edges() < len(graph):  # a tree, whose leaves are all named
        return keys_in(graph), []
    bridges = {frozenset(ends) for ends in nx.bridges(graph)}
    paths = nx.single_source_shortest_path(graph, named[0])
    steps = dict.fromkeys(step for table in named for step in pairwise(paths[table]))
    crossed = [key for one, other in steps if {one, other} in bridges for key in graph[one][other]]

    inside = [key for key in keys_in(graph) if {key.child, key.parent} not in bridges]
    part_of = component_numbers(graph_of(inside))
    parts: dict[int, list[ForeignKey]] = {part_of[one]: [] for one, other in steps if {one, other} not in bridges}
    for key in inside:
        if part_of[key.child] in parts:
            parts[part_of[key.child]].append(key)
    return crossed, [graph_of(keys) for keys in parts.values()]
