"""An error says where the text went wrong, and what to write."""

import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import semql

WORDS = ["select", "filter", "most", "over", "sum", "rank", "a.b", "a.b.c.d", "x", "1", "->", "--", *"'\"(),;-=*\0"]


def test_an_error_has_a_line_a_column_and_a_caret():
    with pytest.raises(semql.ParseError) as raised:
        semql.parse("select a.b\nfilter a.b == 1")
    assert (raised.value.line, raised.value.column) == (2, 13)
    assert str(raised.value).splitlines()[1:] == ["  filter a.b == 1", "              ^"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The query ends too early. Expected select or with."),
        ("select a.b filter", "Expected a value such as table.column or a condition."),
        ("select (a.b 1)", "Unexpected `1`. Expected an operator, filter, per or `)`."),
        ("select a.b fitler a.b = 1", "Did you mean filter?"),
        ("select lenght(a.b)", "There is no function lenght. Did you mean length"),
        ("select 'a", "This quote is never closed"),
        ("select a.b.c.d", "too many parts"),
        ("select a.b limit 99999999999999999999", "too large"),
        ("select a.b most 2 - a.b", "use parentheses"),
        ("select a.b filter a.c", "A value alone is no condition"),
        ("select a.b > 1", "A condition is no value"),
        ("select round(a.b, 1, 2)", "Write `round(value[, value])`."),
        ("select percentile(a.b filter a.c = 1, 0.9)", "Write `percentile(value, 0.9 [filter condition]"),
        ("select running(sum(a.b))", "`running(sum(x) along year(d))`"),
        ("select sum(a.b per a.c) over ()", "`per` or `over`, and not both"),
        ("select a.b per a.b most a.c", "The order is `select`, `filter`, a ranking, `per`, `via`."),
        ("select a.b from a", "SemQL has no FROM"),
        ("select a.b, FROM a", "SemQL has no FROM"),
        ("select * from a", "`table.*`"),
        ("select a.b where a.b = 1", "Write `filter`"),
        ("select a.b order by a.b", "Write `order` without `by`"),
        ("select a.b group by a.b", "Grouping is inferred"),
        ("select a.b having count(a.*) > 1", "Write the condition in `filter`"),
        ("select top 5 a.b", "`most 5 value`"),
        ("select a.b over (partition by a.c)", "`over` follows an aggregate or a window function"),
        ("select rank()", "A window function needs `over (...)`"),
        ("select count(*) filter (where a.b = 1)", "`sum(x filter condition)`"),
        ("select strftime('%Y', a.b)", "There is no function strftime. Write `year(d)`"),
        ("select percentile_cont(0.5) within group (order by a.b)", "`percentile(x, 0.9)`"),
        ("select left(a.b, 2)", "`substr(text, start, length)`"),
        ("select date_trunc('month', a.b)", "The unit comes last"),
        ("select now() - interval '3 days'", "`date_add(d, -30, day)`"),
        ("select a.b::int", "`cast(value as integer)`"),
        ("select a.b->>'c'", "`table.column->field`"),
        ("select a.b left join c", "`via join`"),
        ("select 1; select 2", "one query at a time"),
        ("delete from a", "SemQL only reads"),
    ],
)
def test_an_error_says_what_to_write(text, message):
    with pytest.raises(semql.ParseError, match=re.escape(message)):
        semql.parse(text)


@settings(max_examples=300)
@given(st.sampled_from([semql.parse, semql.parse_expression]), st.lists(st.sampled_from(WORDS), max_size=8))
def test_any_text_parses_or_gets_a_parse_error(parse, words):
    for opening in ("", "select "):
        with contextlib.suppress(semql.ParseError):
            parse(opening + " ".join(words))
