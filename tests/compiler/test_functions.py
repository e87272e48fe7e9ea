"""Each operator and function gives one answer on all four engines."""

import datetime

import pytest

from semql.compiler.ir.functions import FUNCTIONS
from semql.language import grammar_text
from tests.compiler.engines import plain

# The row is Rex's first visit: weight 30.5, born 2020-01-31, fee 50, number 1, seen 2024-01-31 09:30:15 (a Wednesday).
ROW = "filter visit.pet_id = 1 and visit.number = 1 and pet.id = 1"
VALUES = {
    "year_quarter('2024-08-31')": "2024-Q3",
    "date_trunc('2024-08-31', quarter)": "2024-07-01",
    "date_add(date('2024-08-31'), 2, quarter)": "2025-02-28",
    "7 / 2": 3.5,
    "visit.fee / 3": 50 / 3,
    "1.0 / 3 * 3": 1,
    "visit.fee / (visit.number - 1)": None,
    "pet.weight / 0": None,
    "100 / (10 / 4)": 40,
    "10 - (4 - 1) * -2": 16,
    "-(-visit.fee) - -1": 51,
    "-7 % 3": -1,
    "pet.weight % 4": 2,
    "visit.fee % 0": None,
    "div(-7, 2)": -3,
    "div(pet.weight, -4)": -7,
    "div(7, 0)": None,
    "2 * div(7, 2)": 6,
    "div(year(pet.born), 100)": 20,
    "typed_div(visit.fee, 4)": 12,
    "typed_div(pet.weight, 2)": 15.25,
    "typed_div(1, 0)": None,
    "pet.name || '-' || visit.fee + 1": "Rex-51",
    "pet.name || null": None,
    "1 || 2": "12",
    "cast(pet.weight + 0.25 as integer)": 30,
    "cast(-2.7 as integer)": -2,
    "cast('12' as integer) + cast('1.5' as real)": 13.5,
    "cast(visit.fee as text)": "50",
    "cast(pet.neutered as integer) + cast(pet.neutered as real)": 2,
    "case when visit.fee > 60 then 'a' when visit.fee > 40 then 'b' end": "b",
    "lower(pet.name) || upper(pet.name)": "rexREX",
    "length('héé') + length(visit.fee)": 5,
    "trim('  a ') || ltrim(' b ') || rtrim(' c ')": "ab  c",
    "trim('xyaXyx', 'xy') || ltrim('00100', '0') || rtrim('a]^-', '-^]')": "aX100a",
    "substr('abcdef', 2, 3) || substr('abcdef', 5)": "bcdef",
    "substr('abcdef', -2) || substr('abcdef', -3, 2)": "efde",
    "substr('abc', 0, 2) || substr('abc', -5, 3) || substr('abc', -5)": "aaabc",
    "substr('abcdef', visit.number - 3, visit.number)": "e",
    "substr('a b', 1, instr('a b', ' ') - 1) || substr('ab', 1, instr('ab', ' ') - 1)": "a",
    "substr(pet.born, 1, 4)": "2020",
    "replace('aAa', 'a', 'b')": "bAb",
    "instr('aAb', 'A') * 10 + instr('a', 'z')": 20,
    "case when like_exact('a*[', 'a*_') = true and like_exact(pet.name, lower(pet.name)) = false then 1 end": 1,
    "abs(-3) + sign(-pet.weight)": 2,
    "round(pet.weight) + round(-2.5)": 28,
    "round(visit.fee / 3, 2)": 16.67,
    "round(pet.weight / 3, visit.number)": 10.2,
    "floor(-pet.weight) + ceil(pet.weight) + floor(7) % 4": 3,
    "sqrt(16) + power(2, 3)": 12,
    "coalesce(sqrt(-visit.fee), ln(visit.number - 1), acos(visit.fee), 5)": 5,
    "ln(exp(2)) + sin(radians(90)) + cos(0) + acos(1)": 4,
    "nullif(visit.fee, 50)": None,
    "greatest(1, visit.fee, 7) + least(visit.fee, 7)": 57,
    "greatest(visit.fee, nullif(visit.number, 1))": None,
    "year(pet.born) * 100 + month(pet.born)": 202001,
    "quarter('2020-12-01') * 100 + day(pet.born)": 431,
    "weekday(visit.seen) * 10 + weekday('2024-03-03')": 30,
    "hour(visit.seen) * 10000 + minute(visit.seen) * 100 + second(visit.seen)": 93015,
    "hour(pet.born)": 0,
    "date(visit.seen)": "2024-01-31",
    "datetime(pet.born)": "2020-01-31 00:00:00",
    "year_month(visit.seen)": "2024-01",
    "format_date(visit.seen, '%d/%m/%Y at %H:%M:%S, day %j 100%%')": "31/01/2024 at 09:30:15, day 031 100%",
    "epoch(visit.seen)": 1706693415,
    "from_epoch(1706693415)": "2024-01-31 09:30:15",
    "julian_day(pet.born)": 2458879.5,
    "days_between(pet.born, '2020-03-01')": 30,
    "days_between(pet.born, date(visit.seen)) / 2": 730.5,
    "days_between('2024-01-30 21:30:15', visit.seen)": 0.5,
    "date_add(pet.born, 1, day)": "2020-02-01",
    "date_add(pet.born, -2, week)": "2020-01-17",
    "date_add(pet.born, visit.number, week)": "2020-02-07",
    "date_add(pet.born, 1, month)": "2020-02-29",
    "date_add(date('2020-02-29'), 1, year)": "2021-02-28",
    "date_add(visit.seen, -visit.number - 1, month)": "2023-11-30 09:30:15",
    "date_add(date_trunc(visit.seen, month), -1, month)": "2023-12-01",
    "date_add(pet.born, 90, minute)": "2020-01-31 01:30:00",
    "date_add(date_add(visit.seen, -10, hour), 45, second)": "2024-01-30 23:31:00",
    "add_months(pet.born, 1)": "2020-03-02",
    "add_months(visit.seen, visit.number + 2)": "2024-05-01 09:30:15",
    "add_months(date('2020-03-15'), -1)": "2020-02-15",
    "date_trunc(visit.seen, year)": "2024-01-01",
    "date_trunc(visit.seen, week)": "2024-01-29",
    "date_trunc('2024-03-04', week)": "2024-03-04",
    "date_trunc(visit.seen, day)": "2024-01-31",
    "date_trunc(visit.seen, hour)": "2024-01-31 09:00:00",
    "date_trunc(pet.born, hour)": "2020-01-31 00:00:00",
    "date_trunc(visit.seen, minute)": "2024-01-31 09:30:00",
    "date_trunc(visit.seen, second)": "2024-01-31 09:30:15",
    "floor(days_between(today(), now()))": 0,
}


@pytest.mark.parametrize("value", VALUES)
def test_value(clinic, value):
    assert clinic.run(f"select {value} {ROW}") == [(plain(VALUES[value]),)]


def test_today(clinic):
    ((today,),) = clinic.run("select today()")
    assert abs(datetime.date.fromisoformat(today) - datetime.date.today()).days <= 1


def test_a_sum_of_integers_divides_as_an_integer(clinic):
    assert clinic.run("select div(sum(visit.fee), count(visit.*) + 1), sum(visit.fee) % 7") == [(34, 2)]


def test_every_function_is_in_the_grammar_and_is_run():
    assert grammar_text().count("-> call_") == len(FUNCTIONS)
    for name in FUNCTIONS:
        assert f"-> call_{name}\n" in grammar_text()
        assert any(f"{name}(" in value for value in VALUES)
