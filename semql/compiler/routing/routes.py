"""The tree of foreign keys that joins some tables, and the fewest hints that make it another tree."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from semql.errors import CompileError
from semql.schema import ForeignKey, Schema, Table

Tree = tuple[ForeignKey, ...]
KeyColumn = tuple[Table, str]
Hint = Table | KeyColumn
_REMEMBERED = 4096
_FEW_KEYS = 6


class Request(NamedTuple):
    """The tables to join, the columns whose keys must be used, the tables that aggregates name, and those to avoid."""

    tables: tuple[Table, ...]
    columns: tuple[KeyColumn, ...] = ()
    aggregated: frozenset[Table] = frozenset()
    avoided: frozenset[Table] = frozenset()

    def with_hints(self, hints: Sequence[Hint]) -> Request:
        tables = (*self.tables, *(hint for hint in hints if isinstance(hint, Table)))
        columns = (*self.columns, *(hint for hint in hints if not isinstance(hint, Table)))
        return self._replace(tables=tables, columns=columns)


def keys_of(schema: Schema, table: Table, column: str) -> list[ForeignKey]:
    """The foreign keys that a column belongs to: the declared ones, if it has any."""
    keys = [key for key in schema.keys_from(table) if column in key.columns]
    return [key for key in keys if not key.inferred] or keys


def router(schema: Schema) -> Router:
    """The schema's router, which lives as long as the schema."""
    found: Router | None = vars(schema).get("_router")
    return found or vars(schema).setdefault("_router", Router(schema))


class Router:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.rank = {key: number for number, key in enumerate(schema.foreign_keys)}
        self.known: dict[Request, list[Tree]] = {}

    def connected_to(self, table: Table) -> Collection[Table]:
        """The tables that keys connect with this one, itself included, in the schema's order."""
        has_keys = self.schema.keys_from(table) or self.schema.keys_to(table)
        return self._components[table] if has_keys else (table,)

    @cached_property
    def _components(self) -> dict[Table, dict[Table, None]]:
        from semql.compiler.routing.graphs import component_numbers

        numbers = component_numbers(self.schema.graph.to_undirected(as_view=True))
        components: dict[int, dict[Table, None]] = defaultdict(dict)
        for table in self.schema.tables:
            components[numbers[table]][table] = None
        return {table: components[number] for table, number in numbers.items()}

    def trees(self, request: Request) -> list[Tree]:
        """The best trees: none if no keys connect the tables, several if they tie."""
        found = self.known.get(request)
        if found is None:
            if len(self.known) > _REMEMBERED:
                self.known.clear()
            found = self.known[request] = self._best(request)
        return found

    def _best(self, request: Request) -> list[Tree]:
        from semql.compiler.routing.graphs import search_graph, total_distance
        from semql.compiler.routing.steiner import cheapest_trees

        costs: dict[Tree, tuple[int, ...]] = {}
        for forced in islice(product(*(self._usable_keys(*column) for column in request.columns)), 64):
            named = list(dict.fromkeys([*request.tables, *(end for key in forced for end in (key.child, key.parent))]))
            graph = search_graph(self.schema, named, set(forced), request.avoided)
            trees = [tree for tree in cheapest_trees(graph, named) if set(forced) <= set(tree)] if graph else []
            for tree in trees:
                distance = total_distance(tree, request.aggregated, named) if len(trees) > 1 else 0
                costs[self.ordered(tree)] = (*cost(tree, named), distance)
        least = min(costs.values(), default=None)
        return sorted((tree for tree in costs if costs[tree] == least), key=lambda t: [self.rank[key] for key in t])

    def ordered(self, keys: Iterable[ForeignKey]) -> Tree:
        return tuple(sorted(keys, key=self.rank.__getitem__))

    def _usable_keys(self, table: Table, column: str) -> list[ForeignKey]:
        keys = keys_of(self.schema, table, column)
        if not keys:
            raise CompileError(f"{table.name}.{column} is no foreign key. State the join: `via join table on ...`.")
        if all(key.parent is table for key in keys):
            raise CompileError(f"{table.name}.{column} points to its own table. Write {table.name}.{column}->column.")
        return [key for key in keys if key.parent is not table]

    def hints(self, request: Request, tree: Tree) -> list[Hint] | None:
        """What `via` must add so that `tree` is the only best tree, or None if nothing does."""
        if self.trees(request) == [tree]:
            return []
        degrees = Counter(end for key in tree for end in (key.child, key.parent))
        unnamed = [table for table in degrees if table not in request.tables]
        hints: list[Hint] = [table for table in unnamed if degrees[table] == 1]
        columns = {key: self._telling_column(key) for key in tree}
        options: list[Hint] = [*unnamed, *columns.values()]
        options = [hint for hint in options if hint not in hints]

        def settled(hints: list[Hint]) -> bool:
            return self.trees(request.with_hints(hints)) == [tree]

        def disputed(hints: list[Hint]) -> list[Hint]:
            rivals = self.trees(request.with_hints(hints))
            return [column for key, column in columns.items() if any(key not in rival for rival in rivals)]

        if len(tree) > _FEW_KEYS:
            # Each trial is a search, so a large tree gets the keys that are in dispute, or else all its keys.
            trials = [hints + disputed([])] if len(self.trees(request)) * len(tree) <= _FEW_KEYS**2 else []
            trials.append([*columns.values()])
            return next((trial for trial in trials if settled(trial)), None)
        while not settled(hints):
            if not options:
                return None
            likely = [hint for hint in disputed(hints) if hint in options] or options
            hints.append(next((hint for hint in options if settled([*hints, hint])), likely[0]))
            options.remove(hints[-1])
        for hint in list(hints):
            rest = [other for other in hints if other != hint]
            if (rest or request.tables) and settled(rest):
                hints = rest
        return hints

    def _telling_column(self, key: ForeignKey) -> KeyColumn:
        return key.child, min(key.columns, key=lambda column: len(keys_of(self.schema, key.child, column)))


def tables_of(tree: Iterable[ForeignKey]) -> set[Table]:
    return {end for key in tree for end in (key.child, key.parent)}


def pruned(tree: Tree, wanted: Collection[Table]) -> Tree:
    """The smallest part of a tree that holds those of the wanted tables that are in it."""
    while True:
        degrees = Counter(end for key in tree for end in (key.child, key.parent))
        spare = {table for table, degree in degrees.items() if degree == 1 and table not in wanted}
        if not spare:
            return tree
        tree = tuple(key for key in tree if key.child not in spare and key.parent not in spare)


def cost(tree: Tree, named: Collection[Table]) -> tuple[int, ...]:
    """The first three of rule 1's criteria."""
    shared = [table for table, number in Counter(key.parent for key in tree).items() if number > 1]
    return sum(table not in named for table in shared), len(tree), len(shared)
