"""Text to tree and back."""

import pytest
from hypothesis import given
from lark import Lark

import semql
from semql import tree as t
from semql.language import grammar_text, keywords
from semql.limits import MAX_DEPTH, MAX_LENGTH
from tests.parser.strategies import CONDITIONS, QUERIES, VALUES

CANONICAL = [
    "select distinct a.b, a.*, s.a.b as c filter a.b = 1 or a.b != 2 and not a.b is null",
    "select a.b filter (a.b < 1 or a.b >= 2) and not (a.b > 1 and a.b <= 2)",
    "select a.b filter a.b not between 1 and 2 and a.b not in (select c.d) and a.b is not null",
    "select 1 - (2 - 3) * -4 || 'it''s', -(-1), null, true, false",
    'select "a b"."c""d"->e->"f g", a.order as select order "select" desc nulls first, a.b asc limit 1 offset 2',
    "select a.b most 3 count(a.*) per a.b, a.c via a.d, e, left join f as g on g.h = outer.a.b, cross join i",
    "select sum(all a.b), count(distinct a.b), count(*), group_concat(a.b, '-') least (1 + a.b) per ()",
    "with a as (select 1), b as (select 2 limit 1) select 3 union all select 4 except (select 5 intersect select 6)",
    "select a.b least 2 a.b via right join c, full join d, join e",
    "select percent(count(a.* filter a.b = 1)), avg(sum(a.b filter a.c > 0 per a.d, a.e)), max(a.b per ())",
    'select (revenue filter big per a.b) filter "active customer" and not late',
    "select share(sum(a.b)), share(sum(a.b) within a.c) most 2 median(a.b) within a.c, a.d with ties",
    "select running(sum(a.b) along a.c, a.d), growth(stddev(a.b), 12 along year_quarter(a.c))",
    "select percentile(distinct a.b, 0.9 filter a.c = 1), date_trunc(a.d, quarter)",
    "select rank() over (partition by a.b order by a.c desc), sum(a.b filter a.c = 1) over ()",
    "select lag(a.b, 2, 0) over (order by a.c asc), avg(a.b) over (rows between 2 preceding and unbounded following)",
]
# The words that start a value, a condition or a query, and so are no names where they could do that.
RESERVED = {"all", "by", "case", "distinct", "false", "not", "null", "select", "true", "with"}
COLUMN = t.ColumnRef("a", "b")


@pytest.mark.parametrize("text", CANONICAL)
def test_canonical_text_prints_as_it_was_written(text):
    assert str(semql.parse(text)) == text


@given(QUERIES)
def test_a_printed_query_parses_to_itself(query):
    assert semql.parse(str(query)) == query


@given(VALUES | CONDITIONS)
def test_a_printed_expression_parses_to_itself(expression):
    assert semql.parse_expression(str(expression)) == expression


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("SELECT ((a.b)) -- the value\n\tFilter (a.b <> 1) ORDER a.b", "select a.b filter a.b != 1 order a.b asc"),
        ("select a.b; -- done", "select a.b"),
        ("select year -- of birth\n (a.b)", "select year(a.b)"),
        ("select (sum(a.b) filter a.c = 1 per a.d)", "select sum(a.b filter a.c = 1 per a.d)"),
        ("select percent(revenue filter (big))", "select percent((revenue filter big))"),
        ("select a.b order a.b nulls first, a.c desc nulls last", "select a.b order a.b asc, a.c desc"),
        (
            "select sum(a.b) over (order a.c rows 2 preceding)",
            "select sum(a.b) over (order by a.c asc rows between 2 preceding and current row)",
        ),
    ],
)
def test_other_spellings_give_the_same_tree(text, canonical):
    assert str(semql.parse(text)) == canonical


def test_an_aggregate_is_wrapped_in_its_filter_and_then_its_keys():
    total = t.Filtered(t.Aggregate("sum", COLUMN), t.Output("big"))
    assert semql.parse_expression("sum(a.b filter big per a.b)") == t.Per(total, (COLUMN,))
    assert semql.parse_expression("sum(a.b) filter big") == total


def test_a_condition_alone():
    assert semql.parse_condition("a.b is null") == t.IsNull(COLUMN)
    with pytest.raises(semql.ParseError, match="no condition"):
        semql.parse_condition("a.b + 1")


def test_a_keyword_is_a_name_where_it_cannot_be_a_keyword():
    for word in keywords():
        assert semql.parse(f"select {word}.{word} as {word}").items == (t.Named(t.ColumnRef(word, word), word),)
        assert semql.parse(f"select a.b via join {word}").via == (t.Join("inner", t.TableRef(word)),)
    for word in keywords() - RESERVED:
        name = t.Output(word)
        wanted = t.Select((name,), t.Compare("!=", name, name), t.Superlative("most", name, 2), (name,))
        assert semql.parse(f"select {word} filter {word} <> {word} most 2 {word} per {word}") == wanted


@pytest.mark.parametrize("text", ["select a.b orders.total", "select a.b filter a.b isnull", "select a.b limit1"])
def test_a_keyword_is_a_whole_word(text):
    with pytest.raises(semql.ParseError):
        semql.parse(text)


def test_the_grammar_file_alone_accepts_the_same_language():
    lark = Lark(grammar_text(), parser="lalr")
    for text in [*CANONICAL, "select a.b as year order year"]:
        assert lark.parse(text).data == "start"


@pytest.mark.parametrize(
    "text", ["select 1" + " " * MAX_LENGTH, "select " + "- " * MAX_DEPTH + "1"], ids=["long", "deep"]
)
def test_limits(text):
    with pytest.raises(semql.LimitError):
        semql.parse(text)
