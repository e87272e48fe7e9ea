"""What an engine's manual asks of the text, where the tests may have no such engine to run it on."""

import pytest

import semql
from semql.schema import Column, Schema, Table

KINDS = {"name": "text", "day": "date", "seen": "datetime", "opens": "time"}
SCHEMA = Schema([Table("t", tuple(Column(name, kind) for name, kind in KINDS.items()))])
MIXED = "select t.name union select 'a' except select 'b'"


@pytest.mark.parametrize(
    ("dialect", "query", "part"),
    [
        ("trino", "select t.name filter t.day > '2024-01-31'", "day > CAST('2024-01-31' AS DATE)"),
        ("trino", "select t.name filter t.day in ('2024-01-31')", "IN (CAST('2024-01-31' AS DATE))"),
        ("trino", "select t.name filter t.seen < '2024-01-31T09:00:00'", "CAST('2024-01-31 09:00:00' AS TIMESTAMP)"),
        ("trino", "select t.name filter t.opens between '09:00' and '10:00'", "AND CAST('10:00' AS TIME)"),
        ("athena", "select t.name filter '2024-01-31' < max(t.day)", "CAST('2024-01-31' AS DATE) < MAX(day)"),
        ("trino", "select group_concat(t.name, '; ')", "LISTAGG(name, '; ') WITHIN GROUP (ORDER BY name"),
        ("trino", "select group_concat(distinct t.name)", "LISTAGG(DISTINCT name, ',') WITHIN GROUP (ORDER BY name"),
        ("bigquery", MIXED, "(SELECT name FROM t UNION DISTINCT SELECT 'a') EXCEPT DISTINCT SELECT 'b'"),
        ("bigquery", "select 1 union all select 2 union select 3", "(SELECT 1 UNION ALL SELECT 2) UNION DISTINCT"),
        ("spark", "select date_add(t.seen, 1, day)", "TIMESTAMPADD(DAY, 1, seen)"),
        ("spark", "select date_trunc(t.seen, week)", "CAST(DATE_TRUNC('week', seen) AS DATE)"),
        ("spark", "select format_date(t.seen, '%Y at %H')", r"'yyyy\' at \'HH'"),
        ("spark", "select '${env:HOME}'", r"'$\{env:HOME}'"),
    ],
)
def test_spelling(dialect, query, part):
    assert part in semql.to_sql(query, SCHEMA, dialect)


@pytest.mark.parametrize(
    ("dialect", "quote", "words"),
    [
        ("mysql", "`", "library manual parallel external sets"),
        ("snowflake", '"', "minus row rows sample start"),
        ("trino", '"', "listagg skip trim"),
    ],
)
def test_reserved_words_are_quoted(dialect, quote, words):
    for word in words.split():
        schema, name = Schema([Table(word, (Column(word),))]), quote + word + quote
        assert semql.to_sql(f'select "{word}"."{word}"', schema, dialect) == f"SELECT {name} FROM {name}"


def test_each_of_an_engines_keywords_can_name_a_table_and_a_column(listing_store, connect):
    keywords = {
        "mysql": "SELECT word FROM information_schema.keywords",
        "postgres": "SELECT word FROM pg_get_keywords()",
        "duckdb": "SELECT keyword_name FROM duckdb_keywords()",
    }[listing_store.dialect]
    database = connect(listing_store.execute("CREATE TABLE seven (id INT); INSERT INTO seven VALUES (7)"))
    words = sorted({word.lower() for (word,) in database.run_sql(keywords).rows if word.isidentifier()})
    for start in range(0, len(words), 40):
        batch = [f'"{word}"' for word in words[start : start + 40]]
        tables = ", ".join(f"{name} as (select seven.id as {name})" for name in batch)
        values = ", ".join(f"(select {name}.{name})" for name in batch)
        assert database.run(f"with {tables} select {values}").rows == [(7,) * len(batch)]
