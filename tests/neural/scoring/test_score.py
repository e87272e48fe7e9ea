from decimal import Decimal

import pytest

from neural.scoring import GoldError, same_rows, score

JOINED = "FROM singer JOIN song ON singer.id = song.singer_id"
NAMES = "SELECT name FROM singer"


@pytest.mark.parametrize(
    ("gold", "predicted"),
    [
        ("SELECT name, age FROM singer", 'select T1.AGE, "T1"."name" from Singer as T1;'),
        (f"{NAMES} WHERE age > 1 AND country = 'a'", f'{NAMES} WHERE (country = "b") AND age > -2'),
        (f"{NAMES} WHERE age != 1", f"{NAMES} WHERE age <> 1"),
        (f"{NAMES} WHERE name NOT LIKE 'a'", f"{NAMES} WHERE NOT name LIKE 'b'"),
        (f"{NAMES} WHERE age IN (1, 2)", f"{NAMES} WHERE age IN (3)"),
        ("SELECT DISTINCT count(DISTINCT name) FROM singer", "SELECT count(name) AS n FROM singer"),
        (f"SELECT singer.id {JOINED}", "SELECT s.singer_id FROM song s JOIN singer ON singer.age = s.year"),
        (f"SELECT name {JOINED}", "SELECT name FROM song JOIN singer"),
        (f"{NAMES} ORDER BY age LIMIT 1", f"{NAMES} ORDER BY age ASC LIMIT 3"),
        (
            "SELECT country, count(*) FROM singer GROUP BY country ORDER BY count(*) DESC",
            "SELECT country, count(*) AS age FROM singer GROUP BY 1 ORDER BY age DESC",
        ),
        (f"SELECT max(name) FROM ({NAMES})", "WITH t (n) AS (SELECT name FROM singer) SELECT max(n) FROM t"),
        (f"{NAMES} UNION SELECT name FROM singer WHERE age > 1", f"{NAMES} UNION {NAMES} s WHERE s.age > 2"),
    ],
)
def test_queries_that_match_exactly(music, gold, predicted):
    verdict = score(gold, predicted, music.schema)
    assert (verdict.exact_match, verdict.execution, verdict.mistake) == (True, None, None)


@pytest.mark.parametrize(
    ("gold", "predicted", "mistake"),
    [
        (NAMES, "SELECT country FROM singer", "column"),
        (NAMES, "SELECT nickname FROM singer", "column"),
        (f"{NAMES} WHERE age > 1", NAMES, "column"),
        (f"{NAMES} WHERE age = (SELECT max(age) FROM singer)", f"{NAMES} ORDER BY age DESC LIMIT 1", "nesting"),
        (f"{NAMES} EXCEPT {NAMES}", f"{NAMES} INTERSECT {NAMES}", "nesting"),
        (f"{NAMES} UNION {NAMES}", f"{NAMES} UNION ALL {NAMES}", "nesting"),
        (f"{NAMES} UNION {NAMES} UNION {NAMES}", f"{NAMES} UNION {NAMES} UNION SELECT title FROM song", "column"),
        (f"{NAMES} UNION {NAMES} ORDER BY name", f"{NAMES} UNION {NAMES} ORDER BY 1 DESC", "operator"),
        (f"{NAMES} WHERE age > 1", f"{NAMES} WHERE age >= 1", "operator"),
        (f"{NAMES} WHERE age > 1 OR id = 1", f"{NAMES} WHERE age > 1 AND id = 1", "operator"),
        (f"{NAMES} WHERE age IS NULL", f"{NAMES} WHERE age IS NOT NULL", "operator"),
        (f"{NAMES} WHERE name LIKE 'a'", f"{NAMES} WHERE name NOT LIKE 'a'", "operator"),
        (f"{NAMES} ORDER BY age", f"{NAMES} ORDER BY age DESC", "operator"),
        (f"{NAMES} ORDER BY age", f"{NAMES} ORDER BY age LIMIT 1", "operator"),
        ("SELECT max(age), min(id) FROM singer", "SELECT min(age), max(id) FROM singer", "operator"),
        ("SELECT foo(age) FROM singer", "SELECT bar(age) FROM singer", "operator"),
        (
            f"{NAMES} WHERE age > (SELECT avg(age) FROM singer)",
            f"{NAMES} WHERE age > (SELECT min(age) FROM singer)",
            "operator",
        ),
        (NAMES, f"SELECT name {JOINED}", "join"),
        (f"SELECT name {JOINED}", f"SELECT name {JOINED.replace('JOIN', 'LEFT JOIN')}", "join"),
        (f"{NAMES} GROUP BY id", f"{NAMES} GROUP BY name", "grouping"),
        (f"{NAMES} ORDER BY age, id", f"{NAMES} ORDER BY id, age", "other"),
    ],
)
def test_queries_that_differ_and_their_class(music, gold, predicted, mistake):
    verdict = score(gold, predicted, music.schema)
    assert (verdict.exact_match, verdict.mistake) == (False, mistake)


@pytest.mark.parametrize(
    ("gold", "predicted", "mistake"),
    [
        (f"{NAMES} WHERE country = 'France'", f"{NAMES} WHERE country = 'france'", "value"),
        (f"{NAMES} ORDER BY age LIMIT 1", f"{NAMES} ORDER BY age LIMIT 2", "value"),
        ("SELECT DISTINCT country FROM singer", "SELECT country FROM singer", "operator"),
        (f"SELECT name {JOINED}", "SELECT name FROM singer JOIN song ON singer.id = song.id", "join"),
    ],
)
def test_mistakes_that_only_the_rows_show(music, gold, predicted, mistake):
    verdict = score(gold, predicted, music)
    assert (verdict.exact_match, verdict.execution, verdict.mistake) == (True, False, mistake)


@pytest.mark.parametrize(
    ("sql", "level"),
    [
        (f"{NAMES} WHERE age > 1", "easy"),
        ("SELECT name, age FROM singer", "medium"),
        (f"{NAMES} ORDER BY age LIMIT 1", "medium"),
        (f"{NAMES} WHERE age > 1 OR name LIKE 'a'", "hard"),
        (f"{NAMES} WHERE id NOT IN (SELECT singer_id FROM song)", "hard"),
        (f"{NAMES} EXCEPT {NAMES}", "hard"),
        ("SELECT count(*) FROM singer WHERE id NOT IN (SELECT singer_id FROM song)", "extra"),
        (f"SELECT name {JOINED} GROUP BY singer.id ORDER BY count(*) DESC LIMIT 1", "extra"),
    ],
)
def test_hardness(music, sql, level):
    assert score(sql, sql, music.schema).hardness == level


@pytest.mark.parametrize(
    ("gold", "predicted", "ordered", "same"),
    [
        ([], [], True, True),
        ([], [(None,)], False, False),
        ([(1,)], [], False, False),
        ([(1, "a"), (2, "b")], [["b", 2.0], ["a", 1.0]], False, True),
        ([(1, "a"), (2, "b")], [("b", 2), ("a", 1)], True, False),
        ([(1, "a"), (2, "b")], [("a", 1), ("b", 2)], True, True),
        ([(1, "a"), (2, "b")], [(1, "b"), (2, "a")], False, False),
        ([(1, 2), (3, 4)], [(1, 2), (4, 3)], False, False),
        ([(1, 2, "a"), (2, 1, "b")], [(2, 1, "a"), (1, 2, "b")], False, True),
        ([(1,), (1,), (2,)], [(1,), (2,), (2,)], False, False),
        ([(1,)], [(1, 1)], False, False),
        ([(1,)], [("1",)], False, False),
        ([(0.1 + 0.2,)], [(Decimal("0.3"),)], False, True),
        ([(0.3,)], [(0.3001,)], False, False),
        ([(10**15,)], [(10**15 + 1.0,)], False, False),
        ([([1, 2], {"a": 1})], [({"a": 1}, [1, 2])], False, True),
        ([(None,) * 40 + (1,)], [(None,) * 40 + (2,)], False, False),
    ],
)
def test_same_rows(gold, predicted, ordered, same):
    assert same_rows(gold, predicted, ordered) is same


def test_row_order_counts_only_where_the_gold_query_orders(music):
    assert score(NAMES, f"{NAMES} ORDER BY age", music).execution
    assert not score(f"{NAMES} ORDER BY age", NAMES, music).execution


def test_an_alternative_is_right_too(music):
    verdict = score(NAMES, "SELECT id FROM singer", music, alternatives=["SELECT id FROM singer"])
    assert (verdict.exact_match, verdict.execution) == (True, True)


@pytest.mark.parametrize(
    "predicted",
    ["SELECT FROM WHERE", "SELECT 'a", "", "DELETE FROM singer", f"{NAMES}; {NAMES}", "SELECT nickname FROM singer"],
)
def test_a_broken_prediction_is_wrong_and_says_why(music, predicted):
    verdict = score(NAMES, predicted, music)
    assert (verdict.exact_match, verdict.execution, verdict.mistake) == (False, False, "invalid")
    assert verdict.problem


def test_a_refusal_is_wrong_even_where_the_gold_query_has_no_rows(music):
    verdict = score(f"{NAMES} WHERE age > 99", None, music)
    assert (verdict.exact_match, verdict.execution, verdict.mistake) == (False, False, "refused")


def test_an_endless_prediction_is_cut_short(music):
    verdict = score(NAMES, "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n", music)
    assert (verdict.execution, verdict.problem) == (False, "")


def test_a_gold_query_that_does_not_run_is_an_error(music):
    with pytest.raises(GoldError, match="nickname"):
        score("SELECT nickname FROM singer", NAMES, music)
