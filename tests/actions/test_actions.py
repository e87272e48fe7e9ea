"""Trees, actions and masks, on generated schemas and random walks."""

import contextlib
import sqlite3

import pytest
from hypothesis import Phase, given, note, settings

import semql
from semql import actions as a
from semql import tree as t
from semql.schema import Column, ForeignKey, Schema, Table
from tests.compiler.test_properties import GENERATORS, SCALE
from tests.parser.test_parser import TEXTS

NAMES = ["id", "name", "order", "Unit Price", "outer", 'a"b', "città", "select", "x1"]
STRINGS = ["", "it's", "%a_", "2024-02-29", "x\ny", '"; DROP TABLE t; --']
KINDS = ["integer", "integer", "real", "text", "date", "boolean"]


def make_schema(rng):
    """Keys may form cycles, run in parallel, point to their own table, or leave tables unconnected."""
    tables = []
    for name in rng.sample(NAMES, rng.randint(1, 5)):
        columns = [Column(column, rng.choice(KINDS)) for column in rng.sample(NAMES[1:], rng.randint(1, 4))]
        tables.append(Table(name, (Column("id", "integer"), *columns), rng.choice([("id",), ("id",), ()])))
    children = [rng.choice(tables) for _ in range(rng.randint(0, 6))]
    pointers = {(child, rng.choice(child.columns).name): rng.choice(tables) for child in children}
    return Schema(tables, [ForeignKey(child, (name,), parent, ("id",)) for (child, name), parent in pointers.items()])


def walk(rng, options, names):
    """Any option may be taken. Ending is made likelier, so that queries stay small."""
    state, actions = a.State.start(), []
    while not state.done:
        values = {"STRING": STRINGS, "NUMBER": ["0", "2", "1.5"], "COUNT": [0, 2, 3], "NAME": names}
        allowed = list(options(state, [a.WriteValue(value) for value in values.get(state.slot.terminal, [])]))
        assert allowed, f"dead end after {actions}"
        short = [x for x in allowed if x in (a.End(), *map(a.ApplyRule, ("column", "select", "count_rows", "eq")))]
        actions.append(rng.choice(short if short and rng.random() < 0.6 + len(actions) / 150 else allowed))
        state = state.apply(actions[-1])
    return state.query, actions


@settings(phases=[Phase.generate], max_examples=SCALE * 300)
@given(GENERATORS)
def test_text_tree_and_actions_are_inverses(rng):
    def options(state, values):
        table, column = rng.choice(NAMES), rng.choice(NAMES)
        namespace = rng.choice([None, None, rng.choice(NAMES)])
        reference = t.ColumnRef(table, column, namespace, rng.choice([0, 0, 0, 1]) * (state.rule.name == "column"))
        pointers = [a.SelectColumn(reference), a.SelectTable(t.TableRef(table, namespace)), a.FollowKey(column)]
        for action in [a.End(), *map(a.ApplyRule, sorted(state.slot.rules)), *pointers, *values]:
            with contextlib.suppress(a.ActionError):
                state.apply(action)
                yield action

    query, _ = walk(rng, options, NAMES)
    assert a.from_actions(a.to_actions(query)) == query
    if not any(isinstance(node, t.ViaTable) and node.table.namespace for node in query.walk()):  # `via a.b` is a key
        assert semql.parse(str(query)) == query


def test_every_example_of_the_language_goes_to_actions_and_back():
    for query in map(semql.parse, TEXTS):
        assert a.from_actions(a.to_actions(query)) == query


@settings(phases=[Phase.generate], max_examples=SCALE * 200)
@given(GENERATORS)
def test_any_walk_through_the_masks_runs_on_sqlite(rng):
    schema = make_schema(rng)
    masks = a.Masks(schema, depth=rng.randint(4, 8))

    def options(state, values):
        mask = masks.after(state)
        return [*mask, *(value for value in values if value in mask)]

    query, actions = walk(rng, options, [])
    note(str(query))
    assert a.from_actions(actions) == semql.parse(str(query))
    with contextlib.closing(sqlite3.connect(":memory:")) as connection:
        for table in schema.tables:
            name, *columns = ('"' + named.name.replace('"', '""') + '"' for named in (table, *table.columns))
            connection.execute(f"CREATE TABLE {name} ({', '.join(columns)})")
            connection.execute(f"INSERT INTO {name} VALUES ({', '.join('1' * len(columns))})")
        sql = semql.to_sql(query, schema)
        note(sql)
        connection.execute(sql).fetchall()


def test_masks_know_types_widths_and_joins():
    person = Table("person", (Column("id", "integer"), Column("born", "date")), ("id",))
    trip = Table("trip", (Column("driver", "integer"), Column("guest", "integer")))
    lonely = Table("lonely", (Column("id", "integer"),))
    keys = [ForeignKey(trip, (name,), person, ("id",)) for name in ("driver", "guest")]
    masks = a.Masks(Schema([person, trip, lonely], keys))

    def allowed(text):
        state = a.State.start()
        for action in a.to_actions(semql.parse(text)):
            if action not in masks.after(state):
                return False
            state = state.apply(action)
        return True

    assert allowed("select person.born, count(trip.*) filter trip.guest->born > '2000' via trip.driver")
    assert not allowed("select person.born, count(trip.*)")
    assert not allowed("select sum(person.born)")
    assert not allowed("select max(count(trip.*))")
    assert not allowed("select person.id, lonely.id")
    assert not allowed("select person.id->born")
    assert not allowed("select person.id union select trip.*")


def test_an_action_out_of_place_is_an_error():
    with pytest.raises(a.ActionError, match="cannot fill"):
        a.from_actions([a.ApplyRule("sum")])
    with pytest.raises(a.ActionError, match="end inside"):
        a.from_actions([a.ApplyRule("select")])
