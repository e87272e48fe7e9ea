"""Which tables the declared keys leave unconnected. Only those may get an inferred key."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from semql.schema import Schema, Table


class Connections:
    """networkx is slow to load, so it is asked only where the tables' own keys do not settle the matter."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def is_alone(self, table: Table) -> bool:
        return not self._schema.keys_from(table) and not self._schema.keys_to(table)

    def may_connect(self, child: Table, parent: Table) -> bool:
        if self.is_alone(child) or self.is_alone(parent):
            return True
        if child is parent or any(key.parent is parent for key in self._schema.keys_from(child)):
            return False
        return self._component[child] != self._component[parent]

    def are_all_connected(self, tables: Sequence[Table]) -> bool:
        return not any(map(self.is_alone, tables)) and len({self._component[table] for table in tables}) == 1

    @cached_property
    def _component(self) -> dict[Table, int]:
        import networkx as nx

        components = nx.weakly_connected_components(self._schema.graph)
        return {table: number for number, tables in enumerate(components) for table in tables}
