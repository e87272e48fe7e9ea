from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neural.text.calendar import born_at_age
from neural.text.periods import PERIOD_WORDS, read_periods, read_range
from neural.text.phrases import find_phrases
from neural.text.words import split

NOW = datetime(2026, 7, 15, 17)  # a Wednesday


def ends(period):
    return " ".join(moment.isoformat().removesuffix("T00:00:00") for moment in period[:2])


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("1997", "1997-01-01 1998-01-01"),
        ("the 90s", "1990-01-01 2000-01-01"),
        ("3rd of March, 2021", "2021-03-03 2021-03-04"),
        ("Friday, May 3, 2024", "2024-05-03 2024-05-04"),
        ("Q1'25", "2025-01-01 2025-04-01"),
        ("second half of last year", "2025-07-01 2026-01-01"),
        ("week 1 2026", "2025-12-29 2026-01-05"),
        ("week of March 3", "2026-03-02 2026-03-09"),
        ("March", "2026-03-01 2026-04-01"),
        ("September", "2025-09-01 2025-10-01"),
        ("next March", "2027-03-01 2027-04-01"),
        ("last Friday", "2026-07-10 2026-07-11"),
        ("last weekend", "2026-07-11 2026-07-13"),
        ("last qtr", "2026-04-01 2026-07-01"),
        ("year to date", "2026-01-01 2026-07-16"),
        ("end of last month", "2026-06-30 2026-07-01"),
        ("past 30 days", "2026-06-15 2026-07-16"),
        ("last 3 full months", "2026-04-01 2026-07-01"),
        ("18 months ago", "2025-01-15 2025-01-16"),
        ("last 2 hours", "2026-07-15T15:00:00 2026-07-15T17:00:01"),
        ("last hour", "2026-07-15T16:00:00 2026-07-15T17:00:01"),
        ("yesterday afternoon", "2026-07-14T12:00:00 2026-07-14T18:00:00"),
        ("2025-06-02T12:00:00Z", "2025-06-02T12:00:00 2025-06-02T12:00:01"),
        ("March 1-20, 2026", "2026-03-01 2026-03-21"),
        ("2019-2021", "2019-01-01 2022-01-01"),
    ],
)
def test_a_period(text, period):
    assert list(map(ends, read_periods(text, NOW))) == [period]


@pytest.mark.parametrize("text", ["February 30", "Q5 2020", "last 9999999 years", "5 in March", "Monday", "30 days"])
def test_what_is_no_period(text):
    assert read_periods(text, NOW) == []


def test_a_date_may_have_two_readings():
    assert [str(period.start.date()) for period in read_periods("01/02/2024", NOW)] == ["2024-01-02", "2024-02-01"]
    assert len(read_periods("13/02/2024", NOW)) == 1


def test_a_plain_date_counts_hours_from_its_end():
    assert ends(read_periods("last 24 hours", date(2026, 7, 15))[0]) == "2026-07-14T23:59:59 2026-07-16"


@pytest.mark.parametrize(
    ("low", "high", "whole"),
    [
        ("March 1", "20, 2026", "2026-03-01 2026-03-21"),
        ("1", "15 June 2024", "2024-06-01 2024-06-16"),
        ("November", "February 2026", "2025-11-01 2026-03-01"),
        ("November 2024", "February", "2024-11-01 2025-03-01"),
        ("June", "September", "2026-06-01 2026-10-01"),
        ("June", "August of last year", "2025-06-01 2025-09-01"),
        ("today", "the end of September", "2026-07-15 2026-10-01"),
    ],
)
def test_the_ends_of_a_range_share_a_month_or_a_year(low, high, whole):
    first, last = read_range(low, high, NOW)
    assert ends((first.start, last.end)) == whole


def test_an_age_lasts_from_one_birthday_to_the_next():
    assert ends(born_at_age(18, NOW)) == "2007-07-16 2008-07-16"


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*sorted(PERIOD_WORDS), "0", "5", "31", "2024", "1e9", "9" * 30, "-", "9:30"])))
def test_any_words_give_periods_that_run_forwards(words):
    text = " ".join(words)
    for phrase in find_phrases(text, split(text)):
        assert all(period.start < period.end for period in read_periods(phrase.text, NOW))
