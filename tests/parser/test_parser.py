"""Text to tree and back, checked against Lark's own parser."""

import re

import pytest

import semql
from semql.limits import MAX_DEPTH, MAX_LENGTH
from tests.compiler.test_functions import VALUES
from tests.compiler.test_rows import CASES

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
]
TEXTS = [*CANONICAL, *CASES, *(f"select {value}" for value in VALUES)]


@pytest.mark.parametrize("text", CANONICAL)
def test_canonical_text_prints_as_it_was_written(text):
    assert str(semql.parse(text)) == text


def test_a_printed_tree_parses_to_itself():
    for tree in map(semql.parse, TEXTS):
        assert semql.parse(str(tree)) == tree


def test_case_spaces_comments_and_parentheses_do_not_matter():
    text = "SELECT ((a.b)) -- the value\n\tFilter (a.b <> 1) ORDER a.b"
    assert semql.parse(text) == semql.parse("select a.b filter a.b != 1 order a.b asc")


def test_an_error_has_a_line_a_column_and_a_caret():
    with pytest.raises(semql.ParseError) as raised:
        semql.parse("select a.b\nfilter a.b == 1")
    assert (raised.value.line, raised.value.column) == (2, 13)
    assert str(raised.value).splitlines()[1:] == ["  filter a.b == 1", "              ^"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The query ends too early. Expected select or with."),
        ("select a.b from a", "SemQL has no FROM"),
        ("select a.b where a.b = 1", "Write `filter`"),
        ("select a.b order by a.b", "Write `order` without `by`"),
        ("select a.b fitler a.b = 1", "Did you mean filter?"),
        ("select lenght(a.b)", "There is no function lenght. Did you mean length"),
        ("select 'a", "This quote is never closed"),
        ("select a.b.c.d", "too many parts"),
        ("select a.b limit 99999999999999999999", "too large"),
        ("select a.b most 2 - a.b", "use parentheses"),
    ],
)
def test_an_error_says_what_to_write(text, message):
    with pytest.raises(semql.ParseError, match=re.escape(message)):
        semql.parse(text)


@pytest.mark.parametrize(
    "text", ["select 1" + " " * MAX_LENGTH, "select " + "- " * MAX_DEPTH + "1"], ids=["long", "deep"]
)
def test_limits(text):
    with pytest.raises(semql.LimitError):
        semql.parse(text)
