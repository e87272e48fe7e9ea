"""`from_sql` on generated schemas, rows and SQL."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import semql
from tests.compiler.engines import read_script
from tests.compiler.generated.strategies import worlds
from tests.compiler.generated.test_properties import SCALE
from tests.lifter.conftest import TYPES
from tests.lifter.generated_queries import any_queries, idioms
from tests.lifter.generated_values import SCOPES, value_queries
from tests.lifter.round_trip import assert_same_rows_or_refused
from tests.lifter.test_examples import LIFTS


@pytest.mark.parametrize("queries", [any_queries, idioms], ids=lambda kind: kind.__name__)
def test_generated_queries_keep_their_rows(engine, queries):
    @settings(max_examples=SCALE * (60 if engine.dialect == "sqlite" else 10))
    @given(worlds(), st.data())
    def check(world, data):
        engine.load(world.schema(), world.stored_rows())
        for sql in data.draw(st.lists(queries(engine.schema), min_size=1, max_size=6)):
            # SemQL has no `distinct` aggregate of the rows that an outer join pads, and MySQL lacks several constructs.
            assert_same_rows_or_refused(engine, sql, may_refuse="(DISTINCT" in sql or engine.dialect == "mysql")

    check()


def test_generated_values_keep_their_meaning(engine):
    engine.load(*read_script(TYPES))

    @settings(max_examples=SCALE * 100)
    @given(value_queries(engine.dialect))
    def check(sql):
        assert_same_rows_or_refused(engine, sql)

    check()


def test_names_have_each_engines_scope(engine):
    engine.load(*read_script(TYPES))
    for sql in SCOPES:
        assert_same_rows_or_refused(engine, sql)


_WORDS = [sql.replace("(", "( ").replace(")", " )").split() for sql, _ in LIFTS]
_SPARE = st.sampled_from([word for words in _WORDS for word in words] + list("'\"`.;-["))
_EDITS = st.tuples(st.integers(0, 40), st.integers(0, 1), st.lists(_SPARE, max_size=1))


@settings(max_examples=SCALE * 500)
@given(
    st.sampled_from(_WORDS),
    st.lists(_EDITS, min_size=1, max_size=3),
    st.sampled_from(["sqlite", "postgres", "mysql", "duckdb"]),
)
def test_mangled_sql_gives_a_query_or_a_semql_error(shop, words, edits, dialect):
    words = list(words)
    for place, removed, added in edits:
        words[place % len(words) : place % len(words) + removed] = added
    with contextlib.suppress(semql.SemQLError):
        query = semql.from_sql(" ".join(words), shop.schema, dialect)
        assert semql.parse(str(query)) == query
