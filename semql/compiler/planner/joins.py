"""The sources of a block in the order of its FROM clause: the inferred core, and then the stated joins."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from semql import tree as t
from semql.compiler.ir.bound import Block, JoinKind, Link, Source, equalities
from semql.compiler.planner.routes import Hint, KeyColumn, Request, Tree, cost, router
from semql.errors import CompileError, NoJoinPathError
from semql.schema import ForeignKey, Schema, Table

MAX_CHOICES = 24


class Tie(Exception):
    """Several trees fit one block. Each of `options` is the `via` items to add for one of them."""

    select: t.Select | None = None

    def __init__(self, tables: Iterable[Table], options: list[list[t.Via]]) -> None:
        self.problem = f"Several joins of {listed(tables)} fit equally well. Choose one:"
        self.options = options


class Core:
    """A tree of sources."""

    def __init__(self, sources: dict[Table, Source], tree: Tree = ()) -> None:
        self.neighbours: dict[Source, list[tuple[ForeignKey, Source]]] = {source: [] for source in sources.values()}
        for key in tree:
            for table in (key.child, key.parent):
                if table not in sources:
                    sources = {**sources, table: Source(table)}
                    self.neighbours[sources[table]] = []
            child, parent = sources[key.child], sources[key.parent]
            self.neighbours[child].append((key, parent))
            self.neighbours[parent].append((key, child))

    def links(self, wanted: Collection[Source]) -> list[Link]:
        """The FROM clause of a connected part of the tree."""
        for source in self.neighbours:
            if source in wanted:
                return [Link(source, "inner", []), *self.attach([source], wanted)]
        return []

    def attach(self, placed: Iterable[Source], wanted: Collection[Source], kind: JoinKind = "inner") -> list[Link]:
        """Links for the wanted sources, outwards from those that are placed."""
        order = list(placed)
        seen = set(order)
        links = []
        for source in order:
            for key, other in self.neighbours.get(source, ()):
                if other in wanted and other not in seen:
                    child, parent = (other, source) if key.child is other.table else (source, other)
                    links.append(Link(other, kind, equalities(key, child, parent), key))
                    seen.add(other)
                    order.append(other)
        return links

    def span(self, sources: Iterable[Source]) -> frozenset[Source]:
        """The smallest connected part that holds those of `sources` that are in the tree."""
        kept = set(sources)
        degrees = {source: len(others) for source, others in self.neighbours.items()}
        ends = [source for source, degree in degrees.items() if degree < 2 and source not in kept]
        for source in ends:
            del degrees[source]
            for _, other in self.neighbours[source]:
                if other in degrees:
                    degrees[other] -= 1
                    if degrees[other] == 1 and other not in kept:
                        ends.append(other)
        return frozenset(degrees)


def listed(tables: Iterable[Table]) -> str:
    *others, last = dict.fromkeys(table.full_name for table in tables)
    return f"{', '.join(others)} and {last}" if others else last


def aggregated_tables(block: Block) -> frozenset[Table]:
    core = block.core
    return frozenset([s.table for measure in block.measures for s in measure.owners if core.get(s.table) is s])


def infer_core(block: Block, schema: Schema) -> Core:
    if len(block.core) < 2 and not block.via_keys:
        return Core(block.core)
    stated = {link.source.table for link in block.joins if link.source.alias is None}
    columns = tuple(column for column in _key_columns(block) if not _route_ends(schema, column) & stated)
    if not block.core or (len(block.core) == 1 and not columns):
        return Core(block.core)
    request = Request(tuple(block.core), columns, aggregated_tables(block))
    trees = router(schema).trees(request)
    if len(trees) != 1:
        raise _failure(schema, request, trees)
    if stated and (crossed := [end for key in trees[0] for end in (key.child, key.parent) if end in stated]):
        name = crossed[0].full_name
        raise CompileError(f"{listed(block.core)} meet in {name}, which `join` adds only later. Write `via {name}`.")
    return Core(block.core, trees[0])


def _key_columns(block: Block) -> list[KeyColumn]:
    return [(field.source.table, field.column.name) for field in block.via_keys]


def _route_ends(schema: Schema, column: KeyColumn) -> set[Table]:
    table, name = column
    return {table, *(key.parent for key in schema.keys_from(table) if name in key.columns)}


def _failure(schema: Schema, request: Request, trees: list[Tree]) -> Exception:
    if trees:
        hints = (router(schema).hints(request, tree) for tree in trees[:MAX_CHOICES])
        return Tie(request.tables, [[via_item(hint) for hint in option] for option in hints if option])
    if request.columns and router(schema).trees(Request(request.tables)):
        return NoJoinPathError("No one tree of joins uses all the keys in `via`. For a second role, write key->column.")
    return NoJoinPathError(
        f"No foreign keys connect {listed(request.tables)}. State the join: `via join table on ...`."
    )


def via_item(hint: Hint) -> t.Via:
    if isinstance(hint, Table):
        return t.ViaTable(t.TableRef(hint.name, hint.namespace))
    return t.ViaKey(t.ColumnRef(hint[0].name, hint[1], hint[0].namespace))


def stated_links(block: Block, core: Core, schema: Schema) -> list[Link]:
    """The block's `join` items, each with its condition, and with the tables that a route passes through."""
    links: list[Link] = []
    placed = list(core.neighbours)
    for link in block.joins:
        if not placed:
            if link.on or link.kind not in ("inner", "cross"):
                raise CompileError(f"There is no table before {link.source.table.full_name} to join it to.")
            added = [Link(link.source, "inner", [])]
        elif link.on is None:
            added = _routed(link, placed, _key_columns(block), schema)
        else:
            added = [link]
        links += added
        placed += [link.source for link in added]
    return links


def _routed(link: Link, placed: list[Source], columns: list[KeyColumn], schema: Schema) -> list[Link]:
    table = link.source.table
    own = tuple(column for column in columns if table in _route_ends(schema, column))
    found = routes_to(table, placed, schema, own)
    if not found:
        raise NoJoinPathError(f"No foreign key leads to {table.full_name} from the tables before it. Add `on ...`.")
    if len(found) > 1:
        options = [router(schema).hints(Request((start.table, table), own), tree) for start, tree in found]
        keys = [_last_key(table, tree) for _, tree in found]
        if len(set(keys)) < len(keys) or link.source.alias or not any(options):
            raise CompileError(f"Several routes lead to {table.full_name} from the tables before it. Add `on ...`.")
        raise Tie([found[0][0].table, table], [[via_item((key.child, key.columns[0]))] for key in keys])
    start, tree = found[0]
    route = Core({start.table: start, table: link.source}, tree)
    return route.attach([start], route.neighbours, link.kind)


def _last_key(table: Table, tree: Tree) -> ForeignKey:
    return next(key for key in tree if table in (key.child, key.parent))


def routes_to(
    table: Table, placed: Sequence[Source], schema: Schema, columns: tuple[KeyColumn, ...] = ()
) -> list[tuple[Source, Tree]]:
    """The best routes to a table, each from one of the placed sources and through none of the others."""
    tables = {source.table for source in placed}
    costs = {}
    for start in placed:
        if start.table is not table:
            for tree in router(schema).trees(Request((start.table, table), columns)):
                if all(end in (start.table, table) or end not in tables for k in tree for end in (k.child, k.parent)):
                    costs[start, tree] = (any(key.inferred for key in tree), *cost(tree, (start.table, table)))
    least = min(costs.values(), default=None)
    return [route for route in costs if costs[route] == least]


def padded_sources(links: Iterable[Link]) -> set[Source]:
    """The sources that an outer join may fill with NULLs."""
    padded: set[Source] = set()
    before: list[Source] = []
    for source, kind, _, _ in links:
        if kind in ("left", "full"):
            padded.add(source)
        if kind in ("right", "full"):
            padded.update(before)
        before.append(source)
    return padded
