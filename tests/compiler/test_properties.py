"""`to_sql` against the evaluator and against a search of all join trees, on generated schemas, rows and queries."""

import os
import random
from collections import Counter
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import Phase, given, note, settings
from hypothesis import strategies as st

import semql
from semql.compiler.routing.routes import Request, router
from semql.schema import Column, ForeignKey, Schema, Table
from tests.compiler import evaluator as e
from tests.compiler.engines import unordered

SCALE = int(os.environ.get("SEMQL_TEST_SCALE", "1"))  # multiplies the number of examples
GENERATORS = st.integers(0, 2**32).map(random.Random)


def make_world(rng):
    """Up to five tables in a tree. Each has a simple key, a composite key or, if nothing points to it, maybe none."""
    names = [f"t{number}" for number in range(rng.randint(2, 5))]
    edges = [rng.sample([name, rng.choice(names[:place])], 2) for place, name in enumerate(names) if place]
    shapes = {name: [("id",), ("id", "part")] + [()] * all(name != parent for _, parent in edges) for name in names}
    primary = {name: rng.choice(shapes[name]) for name in names}
    keys = [e.Key(c, tuple(f"{p}_{column}" for column in primary[p]), p, primary[p]) for c, p in edges]
    identities = {0: [()] * 4, 1: [(1,), (2,), (3,), (4,)], 2: [(1, 1), (1, 2), (2, 1), (2, 2)]}
    rows, tables = {}, {}
    for name in names:
        own = [key for key in keys if key.child == name]
        rows[name] = []
        for identity in identities[len(primary[name])][: rng.choice([0, 2, 3, 3, 4, 4, 4, 4])]:
            row = dict(zip(primary[name], identity, strict=True))
            row |= {column: rng.choice([1, 1, 2, 3, None]) for column in ("name", "a", "b")}
            for key in own:
                targets = identities[len(key.columns)]
                target = rng.choice([*targets, *targets[:2] * 3, (None, 1), (9, 9)])
                row |= dict(zip(key.columns, target, strict=False))
            rows[name].append(row)
        columns = [*primary[name], "name", "a", "b", *(column for key in own for column in key.columns)]
        tables[name] = Table(name, tuple(Column(column, "integer") for column in columns), primary[name])
    foreign = [ForeignKey(tables[key.child], key.columns, tables[key.parent], key.references) for key in keys]
    return e.World(rows, keys), Schema(tables.values(), foreign)


def make_query(rng, world):
    tables = list(world.rows)

    def some(make, *counts):
        return tuple(make() for _ in range(rng.choice(counts)))

    def column(table=None, names=("a", "b")):
        table = table or rng.choice(tables)
        keys = [key for key in world.keys if key.child == table]
        if keys and rng.random() < 0.15:
            return e.Column(table, rng.choice("ab"), rng.choice(keys))
        return e.Column(table, rng.choice(names))

    def aggregate(counts=0.35):
        if rng.random() < counts:
            return e.Aggregate("count", table=rng.choice(tables))
        function = rng.choice(["sum", "sum", "avg", "count", "min", "max"])
        return e.Aggregate(function, some(column, 1, 1, 1, 2), distinct=rng.random() < 0.15)

    def row_test():
        table = rng.choice(tables)
        return some(lambda: e.Comparison(column(table), rng.choice(["!=", "<", ">=", "null"]), rng.randint(1, 3)), 1, 2)

    def group_test():
        return e.Comparison(aggregate(0.7), rng.choice(list(e.TESTS)), rng.randint(0, 2))

    columns = some(lambda: column(names=("name", "name", "a")), 0, 1, 1, 2)
    aggregates = some(aggregate, *([0] if columns else []), 1, 1, 2, 3)
    per = (*columns, column()) if rng.random() < 0.15 else None
    via = some(lambda: rng.choice(tables), 0, 0, 0, 0, 0, 1)
    return e.Query(columns, aggregates, some(row_test, 0, 0, 1, 1, 2), some(group_test, 0, 0, 1, 1, 2), per, via)


def test_rows_agree_with_the_evaluator(engine):
    @settings(phases=[Phase.generate], max_examples=SCALE * (150 if engine.dialect == "sqlite" else 15))
    @given(GENERATORS)
    def check(rng):
        world, schema = make_world(rng)
        engine.load(schema, {name: [tuple(row.values()) for row in rows] for name, rows in world.rows.items()})
        for _ in range(20):
            query = make_query(rng, world)
            rows, expected = unordered(engine.run(str(query))), unordered(world.evaluate(query))
            if rows != expected:
                note([*map(str, schema.foreign_keys), str(query), semql.to_sql(str(query), schema, engine.dialect)])
            assert rows == expected

    check()


def best_trees(schema, named, aggregated):
    """Rule 1, by trying every set of keys."""
    costs = {}
    for size in range(1, len(schema.tables)):
        for keys in combinations(schema.foreign_keys, size):
            graph = nx.MultiGraph([(key.child, key.parent) for key in keys])
            if set(named) <= set(graph) and nx.is_tree(graph) and all(graph.degree[t] > 1 or t in named for t in graph):
                shared = [table for table, count in Counter(key.parent for key in keys).items() if count > 1]
                distance = sum(nx.shortest_path_length(graph, start, end) for start in aggregated for end in named)
                costs[frozenset(keys)] = (len(set(shared) - set(named)), size, len(shared), distance)
    return {keys for keys, cost in costs.items() if cost == min(costs.values())}


@settings(phases=[Phase.generate], max_examples=SCALE * 150)
@given(GENERATORS)
def test_the_join_tree_is_the_best_of_all(rng):
    columns = (Column("id"), *(Column(f"k{number}") for number in range(8)))
    tables = [Table(f"t{number}", columns, ("id",)) for number in range(rng.randint(3, 6))]
    keys = [ForeignKey(rng.choice(tables), (f"k{n}",), rng.choice(tables), ("id",)) for n in range(rng.randint(3, 8))]
    schema = Schema(tables, keys)
    named = rng.sample(tables, rng.randint(2, 3))
    expected = best_trees(schema, named, named[:1])
    assert set(map(frozenset, router(schema).trees(Request(tuple(named), (), frozenset(named[:1]))))) == expected

    query = f"select count({named[0].name}.*) filter " + " and ".join(f"{table.name}.id > 0" for table in named[1:])
    if not expected:
        with pytest.raises(semql.NoJoinPathError):
            semql.to_sql(query, schema)
    elif len(expected) > 1:
        with pytest.raises(semql.AmbiguousJoinError) as raised:
            semql.to_sql(query, schema)
        assert len({semql.to_sql(choice, schema) for choice in raised.value.choices}) == len(expected)
