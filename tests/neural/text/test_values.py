"""Numbers, amounts, times of day and symbols as people write them."""

import pytest

from neural.text.aliases import country_names
from neural.text.clock import read_hours
from neural.text.cues import comparison_of, find_negations
from neural.text.numerals import read_number
from neural.text.phrases import find_phrases
from neural.text.quantities import convert, read_quantities
from neural.text.units import UNITS, units_in_name
from neural.text.words import split


def test_numbers():
    written = {"1,200": "1200", "2.5k": "2500", "five": "5", "twenty five": "25", "3rd": "3", "a dozen": "12"}
    written |= {"5kg": "5", "1,2": None, "many": None, "1990s": None}
    assert {text: read_number(text) for text in written} == written


@pytest.mark.parametrize(
    ("text", "unit", "amount"),
    [
        ("$50", "cents", 5000),
        ("-$2.5k", "dollars", -2500),
        ("50 cents", "dollars", 0.5),
        ("5 minutes", "ms", 300_000),
        ("half an hour", "minutes", 30),
        ("an hour and a half", "minutes", 90),
        ("1h30m", "minutes", 90),
        ("5m", "seconds", 300),
        ("5m", "cm", 500),
        ("2 pounds", "pence", 200),
        ("2 pounds", "grams", 907.18474),
        ("10 MB", "bytes", 10 * 1024 * 1024),
        ("2 years", "months", 24),
        ("10 per cent", "fraction", 0.1),
    ],
)
def test_an_amount_in_another_unit(text, unit, amount):
    assert float(convert(read_quantities(text), UNITS[unit])[0]) == amount


def test_a_length_is_no_weight():
    assert convert(read_quantities("5 km"), UNITS["kg"]) is None


def test_the_unit_in_a_name():
    names = {"duration ms": "milliseconds", "weight in kg": "kilograms", "minutes played": "minutes"}
    names |= {"cents per km": "cents", "min price": None, "birth year": None, "order day": None}
    found = {name: units_in_name(name.split()) for name in names}
    assert {name: units[0].name if units else None for name, units in found.items()} == names


def test_times_of_day():
    times = {"14:00": "14:00:00", "2.30 pm": "14:30:00", "12am": "0:00:00", "noon": "12:00:00", "evening": "18:00:00"}
    assert {text: str(read_hours(text).start) for text in times} == times
    assert [read_hours(text) for text in ("14", "25:00", "13pm", "2.30")] == [None] * 4


def test_a_symbol_becomes_words_at_its_own_place():
    assert [tuple(word) for word in split("x<=5")] == [("x", 0, 1), ("at", 1, 3), ("most", 1, 3), ("5", 3, 4)]
    assert [word.text for word in split("10+ A+ 2+2")] == ["10", "or", "more", "A", "+", "2", "+", "2"]


@pytest.mark.parametrize(
    ("question", "phrases"),
    [
        ("below -100 or from 10-20", ["number -100", "number 10", "number 20"]),
        ("over $2.5k in the last 2 hours", ["quantity $2.5k", "period last 2 hours"]),
        ("on May 6, 2024 after 14:00", ["period May 6, 2024", "clock 14:00"]),
        ("between March 1 and 20, 2026", ["period March 1", "period 20, 2026"]),
        ("May I see 'O'Brien' and \"tmp_\"", ["quoted O'Brien", "quoted tmp_"]),
        ("more than 5 in March", ["number 5", "period March"]),
        ("top 10 March 2024", ["number 10", "period March 2024"]),
        ("per week this year", ["period this year"]),
        ("stays that end this week", ["period this week"]),
        ("first name, and orders a day", []),
    ],
)
def test_phrases(question, phrases):
    assert [f"{phrase.kind} {phrase.text}" for phrase in find_phrases(question, split(question))] == phrases


@pytest.mark.parametrize(
    ("question", "operator"),
    [
        ("no more than 5", "<="),
        ("greater than or equal to 5", ">="),
        ("5 orders or fewer", "<="),
        ("≥ 5", ">="),
        ("under 5 or over 10", "<"),
        ("in 2020 or later", ">="),
        ("through the end of March", "<="),
    ],
)
def test_the_operator_of_a_value(question, operator):
    words = split(question)
    value = find_phrases(question, words)[0].span
    assert comparison_of([word.text.lower() for word in words], value).operator == operator


def test_negations():
    words = [word.text for word in split("no-shows who haven't paid , other than guests")]
    assert ["".join(words[span.first : span.last + 1]) for span in find_negations(words)] == ["haven't", "otherthan"]


def test_countries():
    assert [country_names(text)[:2] for text in ("Spain", "Dutch", "UK", "jpn", "Narnia")] == [
        ["ES", "ESP"],
        ["NL", "NLD"],
        ["GB", "GBR"],
        ["JP", "JPN"],
        [],
    ]
