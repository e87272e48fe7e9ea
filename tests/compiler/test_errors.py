"""What has no SQL gives a `SemQLError` that says what to write, and gives it quickly."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import semql
from semql import tree as t
from semql.compiler import explain_joins
from semql.limits import MAX_DEPTH, MAX_LENGTH
from tests.compiler.engines import SQLite
from tests.compiler.generated.test_properties import SCALE
from tests.compiler.test_functions import VALUES
from tests.compiler.test_rows import CASES

MISTAKES = {
    "select pets.name": "There is no table pets. Did you mean pet?",
    "select pet.wieght": "Table pet has no column wieght. Did you mean weight?",
    "select species": "Did you mean pet.species?",
    "select pet.name->id": "pet.name is no foreign key",
    "select pet.owner_id->town": "Table owner has no column town",
    "select outer.pet.id": "there is no query around pet.id",
    "select pet.id, order.user": "No foreign keys connect pet and Order. State the join: `via join table on ...`",
    "select sum(count(pet.*))": "Give the inner one its keys",
    "select pet.id per count(pet.*)": "`per` cannot hold an aggregate",
    "select count(*)": "Write count(table.*)",
    "select pet.id union select vet.*": "select 1 and 3 columns",
    "select 1 filter 1 in (select vet.*)": "selects one column, not 3",
    "select vet.id via vet.mentor_id": "Write vet.mentor_id->column",
    "select pet.id via pet.name": "pet.name is no foreign key. State the join",
    "select pet.id via join vet, join vet": "Give each use its own name with `as`",
    "select pet.id via join vet on vet.id = owner.id, join owner": "names owner, which is joined later",
    "with a as (select 1), A as (select 2) select 3": "defines A twice",
    "select 'a\0b'": "SQL cannot hold a NUL character",
    'select 1 as ""': "A name cannot be empty",
}


@pytest.mark.parametrize("query", MISTAKES, ids=ascii)
def test_the_message_says_what_to_write(schema, query):
    with pytest.raises(semql.SemQLError, match=re.escape(MISTAKES[query])):
        semql.to_sql(query, schema)


def test_an_unknown_dialect(schema):
    with pytest.raises(semql.UnsupportedError, match="Did you mean postgres"):
        semql.to_sql("select 1", schema, "postgers")


@pytest.mark.parametrize(
    "item",
    [
        t.Number("1; DROP TABLE pet"),
        t.Cast(t.Number("1"), t.Word("blob")),
        t.Call("load_extension", (t.String("x"),)),
        t.Call("date_trunc", (t.Number("1"), t.Word("century"))),
        t.Call("date_trunc", (t.Number("1"), t.String("day"))),
        t.Call("abs", (t.Word("day"),)),
        t.Aggregate("total", t.ColumnRef("pet", "id")),
    ],
    ids=str,
)
def test_a_tree_built_by_hand_carries_no_raw_sql(schema, item):
    with pytest.raises(semql.CompileError):
        semql.to_sql(t.Select((item,)), schema)


def test_the_choices_of_an_ambiguous_join_are_complete_queries(schema):
    block = "select vet.name filter referral.id = "
    with pytest.raises(semql.AmbiguousJoinError) as raised:
        semql.to_sql(f"{block}1 union select pet.name filter pet.name in ({block}2)", schema)
    choices = raised.value.choices
    assert len({semql.to_sql(str(choice), schema) for choice in choices}) == len(choices) == 4
    assert all(f"\n  {choice}" in str(raised.value) for choice in choices)


def test_a_stated_join_can_be_ambiguous(schema):
    with pytest.raises(semql.AmbiguousJoinError) as raised:
        explain_joins("select vet.name via left join referral", schema)
    assert [semql.to_sql(choice, schema).split(" ON ")[1] for choice in raised.value.choices] == [
        "referral.from_id = vet.id",
        "referral.to_id = vet.id",
    ]


def nest(pattern, times, core):
    for _ in range(times):
        core = pattern.format(core)
    return core


TOO_LARGE = {
    "long": "select " + "1, " * MAX_LENGTH,
    "deep": "select " + nest("abs({})", MAX_DEPTH, "1"),
    "unions": " union ".join(["select 1"] * 3000),
    "doubled by a dialect": "select " + nest("greatest(pet.name, {})", 30, f"lower('{'x' * 9000}')"),
    "doubled by rule 5": nest(
        f"select sum(visit.fee) + sum(payment.amount) filter pet.name = '{'x' * 3000}' and pet.id in ({{}})",
        25,
        "select 1",
    ),
    "repeated by name": f"select coalesce({'pet.id, ' * 5000}1) as x filter {'x > 1 or ' * 5000}x > 1",
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_past_a_limit_the_error_comes_quickly(schema, name):
    with pytest.raises(semql.LimitError):
        semql.to_sql(TOO_LARGE[name], schema, "postgres")


def test_a_deep_tree_is_a_limit_error(schema):
    value = t.Number("1")
    for _ in range(20_000):
        value = t.Negate(value)
    with pytest.raises(semql.LimitError):
        semql.to_sql(t.Select((value,)), schema)


@pytest.mark.parametrize("dialect", ["sqlite", "postgres", "trino"])
def test_large_queries_within_the_limits_compile(schema, dialect):
    subqueries = nest("select pet.id filter pet.id in ({})", 40, "select 1")
    assert semql.to_sql(subqueries, schema, dialect).count("SELECT") == 41
    assert semql.to_sql("select " + nest("abs({})", 95, "1"), schema, dialect).count("ABS") == 95
    assert semql.to_sql("select 1 filter " + " or ".join(["pet.id = 1"] * 500), schema, dialect).count(" OR ") == 499


TOKEN = re.compile(r"""'[^']*'|(?:\w+|"[^"]*")(?:\.(?:\w+|\*|"[^"]*"))*|->\w+|[<>!|=]+|\S""")
TEXTS = [TOKEN.findall(text) for text in [*CASES, *(f"select {value}" for value in VALUES)]]


@st.composite
def mangled(draw):
    """A valid query, with some columns swapped for others or some tokens for pieces of another query."""
    tokens = list(draw(st.sampled_from(TEXTS)))
    for _ in range(draw(st.integers(1, 3))):
        place, donor = draw(st.integers(0, len(tokens) - 1)), draw(st.sampled_from(TEXTS))
        if draw(st.booleans()):
            pieces = [donor[draw(st.integers(0, len(donor) - 1)) :][:4], [draw(st.characters(max_codepoint=0x250))]]
            tokens[place : place + draw(st.integers(0, 2))] = draw(st.sampled_from(pieces))
        else:
            places = [index for index, token in enumerate(tokens) if "." in token] or [place]
            columns = [token for token in donor if "." in token] or ["1"]
            tokens[draw(st.sampled_from(places))] = draw(st.sampled_from(columns))
    return " ".join(tokens)


def test_mangled_text_gives_sql_that_runs_or_a_semql_error(clinic_data):
    engine = SQLite()
    engine.load(*clinic_data)
    outcomes = []

    @settings(max_examples=SCALE * 1000)
    @given(mangled(), st.sampled_from(["postgres", "mysql", "duckdb"]))
    def check(text, dialect):
        try:
            engine.run(text)
            explain_joins(text, engine.schema)
            outcomes.append(semql.to_sql(text, engine.schema, dialect))
        except semql.SemQLError as error:
            assert str(error)

    check()
    engine.close()
    assert len(outcomes) > 100
