"""Every query has a reading, and no change to a column, value, operator or aggregate leaves it the same."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

import semql
from semql import tree as t
from semql.display.readback import read_back
from semql.schema import Schema
from tests.compiler.generated.strategies import any_queries, worlds
from tests.parser.strategies import QUERIES

COMPARISONS = ["=", "!=", "<", ">", "<=", ">=", "like", "not like"]
AGGREGATES = ["count", "sum", "avg", "min", "max", "median", "stddev", "any"]


def alterations(node, other_columns):
    """What the node could be in its place."""
    match node:
        case t.ColumnRef():
            return other_columns(node)
        case t.Path(key, name):
            return [t.Path(key, "b" if name == "a" else "a")]
        case t.Number():
            return [t.Number("7")]
        case t.String(value):
            return [t.String(value + "z")]
        case t.Compare():
            return [replace(node, operator=operator) for operator in COMPARISONS]
        case t.Arithmetic():
            return [replace(node, operator=operator) for operator in ["+", "-", "*", "/", "%", "||"]]
        case t.Aggregate(function) if function in AGGREGATES:
            others = [replace(node, function=other) for other in AGGREGATES]
            return others + [replace(node, quantifier=other) for other in (None, "distinct", "all")]
        case t.Series():
            return [replace(node, function=other) for other in ("running", "previous", "change", "growth")]
        case t.Between() | t.InList() | t.InQuery() | t.IsNull():
            return [replace(node, negated=not node.negated)]
        case t.Junction(operator):
            return [replace(node, operator="or" if operator == "and" else "and")]
        case t.Superlative(direction, _, count):
            turned = replace(node, direction="least" if direction == "most" else "most")
            return [turned, replace(node, count=count + 1), replace(node, with_ties=not node.with_ties)]
        case t.SortKey():
            return [replace(node, descending=not node.descending)]
        case t.SetOperation():
            return [replace(node, operator=other) for other in ("union", "union all", "intersect", "except")]
        case t.Join():
            return [replace(node, kind=other) for other in ("inner", "left", "right", "full")]
        case t.Select():
            return [replace(node, distinct=not node.distinct), replace(node, filter=None)]
    return []


def changes(node, other_columns):
    """Each tree that differs from this one in a single node."""
    yield from (other for other in alterations(node, other_columns) if other != node)
    for name in node.__match_args__:
        part = getattr(node, name)
        if isinstance(part, t.Node):
            yield from (replace(node, **{name: other}) for other in changes(part, other_columns))
        elif isinstance(part, tuple):
            for at, child in enumerate(part):
                for other in changes(child, other_columns):
                    yield replace(node, **{name: (*part[:at], other, *part[at + 1 :])})


@settings(max_examples=150)
@given(QUERIES, st.randoms(use_true_random=False))
def test_any_tree_is_read_and_a_change_shows(query, random):
    schema = Schema([])
    reading = read_back(query, schema, {})
    assert reading.endswith(".")
    changed = list(changes(query, lambda column: [replace(column, name="other")]))
    for other in random.sample(changed, min(20, len(changed))):
        assert read_back(other, schema, {}) != reading, other


@settings(max_examples=100)
@given(st.data())
def test_any_query_that_compiles_is_read_and_a_change_shows(data):
    world = data.draw(worlds(standing_filters=True))
    schema, query = world.schema(), semql.parse(str(data.draw(any_queries(world))))
    columns = [t.ColumnRef(table.name, column.name) for table in schema.tables for column in table.columns]
    unused = [column for column in columns if column not in set(query.walk())]
    reading = semql.to_english(query, schema)
    changed = list(changes(query, lambda _: unused))
    for other in data.draw(st.lists(st.sampled_from(changed), min_size=10, max_size=10)):
        assert semql.to_english(other, schema) != reading, other
