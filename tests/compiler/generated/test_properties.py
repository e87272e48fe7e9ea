"""`to_sql` against the evaluator and against a search of all join trees, on generated schemas, rows and queries."""

import os
from collections import Counter
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import semql
from semql.compiler.routing.routes import Request, router
from semql.schema import Column, ForeignKey, Schema, Table
from tests.compiler.engines import unordered
from tests.compiler.generated import strategies
from tests.compiler.generated.evaluator import evaluate

SCALE = int(os.environ.get("SEMQL_TEST_SCALE", "1"))  # multiplies the number of examples


@pytest.mark.parametrize("queries", strategies.KINDS, ids=lambda kind: kind.__name__)
def test_rows_agree_with_the_evaluator(engine, queries):
    @settings(max_examples=SCALE * (60 if engine.dialect == "sqlite" else 8))
    @given(strategies.worlds(standing_filters=True), st.data())
    def check(world, data):
        engine.load(world.schema(), world.stored_rows())
        for query in data.draw(st.lists(queries(world), min_size=1, max_size=8)):
            rows, expected = unordered(engine.run(str(query))), unordered(evaluate(world, query))
            assert rows == expected, f"{query}\n{semql.to_sql(str(query), engine.schema, engine.dialect)}"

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


@st.composite
def graphs(draw):
    """A schema whose keys may form cycles, run in parallel or point to their own table, and some of its tables."""
    columns = (Column("id"), *(Column(f"k{number}") for number in range(8)))
    tables = st.sampled_from(drawn := [Table(f"t{n}", columns, ("id",)) for n in range(draw(st.integers(3, 6)))])
    ends = draw(st.lists(st.tuples(tables, tables), min_size=2, max_size=8))
    keys = [ForeignKey(child, (f"k{n}",), parent, ("id",)) for n, (child, parent) in enumerate(ends)]
    return Schema(drawn, keys), draw(st.lists(tables, min_size=2, max_size=3, unique=True))


@settings(max_examples=SCALE * 200)
@given(graphs())
def test_the_join_tree_is_the_best_of_all(graph):
    schema, named = graph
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
