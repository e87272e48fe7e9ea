"""Eight tables in a schema of a thousand."""

import random

import pytest

import semql
from semql.schema import Column, ForeignKey, Schema, Table


def make_schema(rng, parent_of, cycles, has_hub=False):
    columns = tuple(map(Column, ("id", "a", "b", "tenant")))
    tables = [Table(f"t{number}", columns, ("id",)) for number in range(1000)]
    keys = [(number, "a", parent_of(number)) for number in range(1, 1000)]
    keys += [(number, "b", max(0, parent_of(number) - 3)) for number in rng.sample(range(1, 1000), cycles)]
    keys += [(number, "tenant", 0) for number in range(1, 1000) if has_hub]
    return Schema(tables, [ForeignKey(tables[child], (name,), tables[parent], ("id",)) for child, name, parent in keys])


def anywhere(rng, schema):
    return rng.sample(schema.tables, 8)


def close_together(rng, schema):
    found = [rng.choice(schema.tables)]
    while len(set(found)) < 14:
        table = rng.choice(found)
        key = rng.choice(schema.keys_from(table) + schema.keys_to(table))
        found += [key.child, key.parent]
    return rng.sample(list(dict.fromkeys(found)), 8)


def select(tables):
    return "select " + ", ".join(f"{table.name}.id" for table in tables)


@pytest.mark.parametrize(
    ("shape", "cycles", "choose"),
    [("tree", 0, anywhere), ("tree", 20, anywhere), ("chain", 20, anywhere), ("hub", 0, anywhere)]
    + [("tree", 300, close_together), ("hub", 0, close_together)],
)
def test_joins_are_found_within_the_limit(shape, cycles, choose):
    rng = random.Random(0)
    schema = make_schema(
        rng, (lambda number: number - 1) if shape == "chain" else rng.randrange, cycles, shape == "hub"
    )
    for _ in range(2):
        query = select(choose(rng, schema))
        try:
            readings = [semql.to_sql(query, schema)]
        except semql.AmbiguousJoinError as error:
            readings = [semql.to_sql(choice, schema) for choice in error.choices[:2]]
            assert readings[0] != readings[1]
        assert all(sql.count(" JOIN ") >= 7 for sql in readings)


def test_far_tables_among_many_cycles_reach_the_limit():
    rng = random.Random(0)
    schema = make_schema(rng, rng.randrange, 500)
    with pytest.raises(semql.LimitError, match="Name the joins with `via`"):
        semql.to_sql(select(anywhere(rng, schema)), schema)
