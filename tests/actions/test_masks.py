"""The masks allow what has a meaning on the schema, and nothing else."""

import contextlib
import sqlite3

import pytest
from hypothesis import given, note, settings

import semql
from semql import actions as a
from semql.schema import Column, ForeignKey, Schema, Table
from tests.actions.strategies import walks

PREFERENCES = Column("prefs", declared_type="JSON", json_fields=(("seats", "integer"), ("since", "date")))
PERSON = Table("person", (Column("id", "integer"), Column("born", "date"), PREFERENCES), ("id",))
TRIP = Table("trip", (Column("driver", "integer"), Column("guest", "integer"), Column("fare", "real")))
LONELY = Table("lonely", (Column("id", "integer"),))
DEFINITIONS = {
    "takings": "sum(trip.fare)",
    "average fare": "takings / count(trip.*)",
    "birthday": "person.born",
    "dear": "trip.fare > 50",
    "busy": "count(trip.*) > 5",
    "hermits": "count(lonely.*)",
}


@pytest.fixture(scope="module")
def schema():
    keys = [ForeignKey(TRIP, (name,), PERSON, ("id",)) for name in ("driver", "guest")]
    definitions = {name: semql.parse_expression(text) for name, text in DEFINITIONS.items()}
    return Schema([PERSON, TRIP, LONELY], keys, definitions=definitions)


def allows(masks, text):
    state = a.State.start()
    for action in a.to_actions(semql.parse(text)):
        if action not in masks.after(state):
            return False
        state = state.apply(action)
    return True


def test_a_block_ends_only_once_its_joins_are_settled(schema):
    text = "select person.born, count(trip.*) filter trip.guest->born > '2000'"
    assert allows(a.Masks(schema), f"{text} via trip.driver")
    assert not allows(a.Masks(schema), text)
    assert allows(a.Masks(schema, joins=False), text)


@pytest.mark.parametrize(
    "text",
    [
        "percent(count(trip.* filter dear))",
        "avg(sum(trip.fare per trip.driver))",
        "count(trip.* filter trip.fare > avg(trip.fare per ()))",
        "trip.driver, share(100 * takings / count(trip.*) within trip.guest)",
        "year(person.born), growth(count(person.*), 2 along year(person.born))",
        "birthday, running(takings along birthday)",
        "trip.guest most 2 takings within trip.driver with ties",
        '("AVERAGE FARE" filter dear) filter busy',
        "percentile(trip.fare, 0.9), year(birthday)",
        "sum(person.prefs->seats), year(trip.guest->prefs->since)",
    ],
)
def test_allowed(schema, text):
    assert allows(a.Masks(schema, joins=False), f"select {text}")


@pytest.mark.parametrize(
    "text",
    [
        "sum(person.born)",
        "max(count(trip.*))",
        "person.id, lonely.id",
        "person.id->born",
        "person.id union select trip.*",
        "(trip.fare filter dear)",
        "(1 + 2 per trip.driver)",
        "percent(takings)",
        "sum(trip.fare filter busy)",
        "sum(trip.fare per count(trip.*))",
        "avg(share(takings))",
        "running(takings along trip.driver)",
        "year(person.born), running(takings along month(person.born))",
        "trip.driver, previous(takings, 0 along trip.driver)",
        "trip.guest most trip.fare within takings",
        "percentile(trip.fare, 90)",
        "dear",
        "trip.fare filter takings",
        "max(takings)",
        "sum(birthday)",
        "takings, hermits",
        "hermits, trip.fare",
        "profit",
        "person.prefs->colour",
        "sum(person.prefs->since)",
        "rank() over ()",
    ],
)
def test_refused(schema, text):
    assert not allows(a.Masks(schema, joins=False), f"select {text}")


@settings(max_examples=200)
@given(walks())
def test_any_walk_through_the_masks_runs_on_sqlite(walk):
    schema, query = walk
    note(str(query))
    assert semql.parse(str(query)) == query
    with contextlib.closing(sqlite3.connect(":memory:")) as connection:
        for table in schema.tables:
            name, *columns = ('"' + named.name.replace('"', '""') + '"' for named in (table, *table.columns))
            connection.execute(f"CREATE TABLE {name} ({', '.join(columns)})")
            connection.execute(f"INSERT INTO {name} VALUES ({', '.join('1' for _ in columns)})")
        sql = semql.to_sql(query, schema)
        note(sql)
        connection.execute(sql).fetchall()
