"""Rule 1: the tree of foreign keys that joins a block's tables.

before:  select product.name filter customer.country = 'IE'
after:   FROM product JOIN order_line ON ... JOIN orders ON ... JOIN customer ON ...
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from semql import tree as t
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import JoinKind, JoinStep, Source, equalities
from semql.compiler.ir.walking import roots_of
from semql.compiler.routing.routes import Hint, KeyColumn, Request, Tree, pruned, router, tables_of
from semql.errors import CompileError, NoJoinPathError
from semql.schema import ForeignKey, Schema, Table

MAX_CHOICES = 24


class Tie(Exception):
    """Several trees fit one block. Each of `options` is the `via` items to add for one of them."""

    select: t.Select | None = None

    def __init__(self, tables: Iterable[Table], options: Iterable[Iterable[Hint] | None]) -> None:
        self.problem = f"Several joins of {listed(tables)} fit equally well. Choose one:"
        self.options = [[_via_item(hint) for hint in option] for option in options if option]


class Core:
    """The sources that inference joins, as a tree. A table that is not `named` gets a `spare` source, or a new one."""

    def __init__(
        self, named: Mapping[Table, Source], tree: Tree = (), spare: Mapping[Table, Source] | None = None
    ) -> None:
        self.tree = tree
        self.neighbours: dict[Source, list[tuple[ForeignKey, Source]]] = {source: [] for source in named.values()}
        sources = dict(named)
        for key in tree:
            for table in (key.child, key.parent):
                if table not in sources:
                    sources[table] = spare[table] if spare and table in spare else Source(table)
                    self.neighbours[sources[table]] = []
            child, parent = sources[key.child], sources[key.parent]
            self.neighbours[child].append((key, parent))
            self.neighbours[parent].append((key, child))

    def joins(self, wanted: Collection[Source]) -> list[JoinStep]:
        """The FROM clause of a connected part of the tree."""
        for source in self.neighbours:
            if source in wanted:
                return [JoinStep(source, "inner", []), *self.attach([source], wanted)]
        return []

    def attach(self, placed: Iterable[Source], wanted: Collection[Source], kind: JoinKind = "inner") -> list[JoinStep]:
        """Joins for the wanted sources, outwards from those that are placed."""
        order = list(placed)
        seen = set(order)
        joins = []
        for source in order:
            for key, other in self.neighbours.get(source, ()):
                if other in wanted and other not in seen:
                    child, parent = (other, source) if key.child is other.table else (source, other)
                    joins.append(JoinStep(other, kind, equalities(key, child, parent), key))
                    seen.add(other)
                    order.append(other)
        return joins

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


def keep_named_tables(block: Block) -> None:
    """Narrows the core to the sources that the block names, and sets apart those that only own filters name."""
    candidates = block.core | block.attached
    named = set(named_sources(block))
    if block.route:
        needed = set(named_sources(replace(block, via_tables=block.route.limiting)))
        if all(table in block.route.tables for table, source in candidates.items() if source in needed):
            named, block.via_tables = needed, block.route.limiting
        else:
            block.route = None
    if block.route is None:
        named.update(field.source for field in block.via_keys)
    tested = roots_of([measure.condition for measure in block.measures if measure.condition])
    if not named.intersection(candidates.values()) and not block.joins:
        named.update(tested)  # count(* filter C) has no other table
    block.core = {table: source for table, source in candidates.items() if source in named}
    block.attached = {table: source for table, source in candidates.items() if source not in named}


def named_sources(block: Block) -> Iterator[Source]:
    """The sources that the block names outside its aggregates' own filters and the keys in `via`."""
    yield from roots_of([*block.results(), *block.where, *(block.per or ())])
    yield from roots_of([condition for step in block.joins for condition in step.on or ()])
    yield from (*block.via_tables, *block.bridges)
    for measure in block.measures:
        yield from measure.owners
        yield from roots_of([measure.value] if measure.value else [])


def best_trees(block: Block, schema: Schema) -> list[Tree]:
    """One tree, or several that tie."""
    if block.route:
        return [pruned(block.route.tree, block.core)]
    if not block.core or (len(block.core) == 1 and not block.via_keys):
        return [()]
    request = _request(block, schema)
    if len(block.core) == 1 and not request.columns:
        return [()]
    trees = router(schema).trees(request)
    if not trees:
        raise no_route(request, schema)
    if block.joins and len(trees) == 1 and (crossed := tables_of(trees[0]) & _stated_tables(block)):
        name = min(table.full_name for table in crossed)
        raise CompileError(f"{listed(block.core)} meet in {name}, which `join` adds only later. Write `via {name}`.")
    return trees


def tie_among(block: Block, trees: list[Tree], schema: Schema) -> Tie:
    request = _request(block, schema)
    return Tie(request.tables, [router(schema).hints(request, tree) for tree in trees[:MAX_CHOICES]])


def no_route(request: Request, schema: Schema) -> NoJoinPathError:
    if request.columns and router(schema).trees(Request(request.tables)):
        return NoJoinPathError("No one tree of joins uses all the keys in `via`. For a second role, write key->column.")
    return NoJoinPathError(
        f"No foreign keys connect {listed(request.tables)}. State the join: `via join table on ...`."
    )


def _request(block: Block, schema: Schema) -> Request:
    stated = _stated_tables(block)
    columns = tuple(column for column in key_columns(block) if not route_ends(schema, column) & stated)
    return Request(tuple(block.core), columns, aggregated_tables(block))


def _stated_tables(block: Block) -> set[Table]:
    return {step.source.table for step in block.joins if step.source.alias is None}


def key_columns(block: Block) -> list[KeyColumn]:
    return [(field.source.table, field.column.name) for field in block.via_keys]


def route_ends(schema: Schema, column: KeyColumn) -> set[Table]:
    table, name = column
    return {table, *(key.parent for key in schema.keys_from(table) if name in key.columns)}


def _via_item(hint: Hint) -> t.Via:
    if isinstance(hint, Table):
        return t.ViaTable(t.TableRef(hint.name, hint.namespace))
    return t.ViaKey(t.ColumnRef(hint[0].name, hint[1], hint[0].namespace))
