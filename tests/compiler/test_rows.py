"""Queries on `clinic.sql` and the rows that each engine must give. Those in `ORDERS` give them in that order."""

import pytest

from semql import UnsupportedError
from tests.compiler.engines import unordered

N = None

GRAIN = {
    "select owner.name, count(pet.*), sum(payment.amount), count(reminder.*)": [
        ("Ana", 2, 120, 2), ("Ana", 1, N, 0), ("Bo", 1, 5, 0), ("Cy", 0, N, 1),
    ],
    "select count(pet.*), sum(payment.amount), max(reminder.channel), avg(dose.mg)": [(6, 126, "text", 11.25)],
    "select sum(payment.amount), count(payment.*) filter pet.weight > 1": [(120, 3)],
    "select pet.species, count(payment.*)": [("dog", 3), ("cat", 4)],
    "select count(visit.*), sum(visit.fee) filter dose.drug in ('a', 'b')": [(3, 180)],
    "select pet.species, avg(owner.credit) filter visit.fee > 0": [("dog", 10), ("cat", 10)],
    "select owner.city, avg(owner.credit), count(pet.*)": [("Cork", 25, 3), ("Lyon", 10, 1), (N, N, 0)],
    "select owner.city, sum(owner.credit) filter pet.id > 0 and sum(owner.credit) > 10": [("Cork", 50)],
    "select owner.city filter pet.id > 0 order sum(owner.credit) desc": [("Cork",), ("Lyon",)],
    "select sum(visit.fee * pet.weight) filter dose.mg > 0": [(4690,)],
    "select sum(visit.fee) - sum(payment.amount) filter owner.id = 1": [(0,)],
    "select sum(all visit.fee), count(*) filter dose.mg > 0": [(230, 4)],
    "select sum(distinct visit.fee), count(distinct pet.name) filter dose.mg > 0": [(130, 1)],
    "select sum(case when pet.species = 'dog' then 1 else 0 end), count(visit.*)": [(3, 5)],
    "select lower(owner.city), sum(owner.credit) filter pet.id > 0": [("cork", 50), ("lyon", 10)],
    "select count(payment.*), sum(owner.credit) filter owner.id > 100": [(0, N)],
    "select owner.name, owner.city, sum(visit.fee), sum(payment.amount) most sum(visit.fee)": [
        ("Ana", "Cork", 120, 120),
    ],
    "with big as (select payment.amount) select sum(big.amount) via join pet on pet.id < 3": [(126,)],
}  # fmt: skip

ZEROS = {
    "select owner.name filter count(pet.*) = 0": [("Cy",)],
    "select owner.id, count(payment.*) filter count(payment.*) < 2": [(2, 0), (3, 1), (4, 0)],
    "select owner.id filter count(dose.*) = 0": [(3,), (4,)],
    "select owner.id filter count(pet.*) = 0 and pet.species = 'dog'": [(3,), (4,)],
    "select owner.id filter count(pet.*) = 1 and count(reminder.*) = 0": [(2,), (3,)],
    "select owner.id filter count(payment.*) = 0 and count(reminder.*) = 0": [(2,)],
    "select pet.name, count(visit.*) filter pet.species = 'dog' least count(visit.*)": [("Lost", 0)],
    "select count(pet.*) filter count(visit.*) = 0": [(2,)],
    "select sum(visit.fee) filter count(dose.*) >= 1": [(180,)],
    "select count(visit.*) filter count(dose.*) = 0": [(2,)],
}

GROUPS = {
    "select pet.name, sum(visit.fee)": [("Rex", 100), ("Rex", 80), ("Tom", 20), ("Stray", 5)],
    "select pet.name, sum(visit.fee) per pet.name": [("Rex", 180), ("Tom", 20), ("Stray", 5)],
    "select pet.name, count(pet.*) filter count(pet.*) > 1": [("Rex", 2)],
    "select owner.*, count(pet.*) filter count(pet.*) > 1": [(1, "Ana", "Cork", 10, 2)],
    "select year(pet.born), count(pet.*) filter year(pet.born) = 2019 or count(pet.*) > 1": [(2019, 1), (2020, 2)],
    "select year(pet.born) + 1, count(pet.*) filter pet.species = 'dog' per year(pet.born)": [(2021, 2), (2022, 1)],
    "select upper(pet.species) as kind, count(pet.*) as n order n, kind desc": [("DOG", 3), ("CAT", 3)],
    "select any(pet.name), count(pet.*) filter pet.name = 'Rex'": [("Rex", 2)],
    "select any(pet.species) filter pet.name = 'Rex'": [("dog",)],
    "select any(pet.neutered), max(pet.neutered) filter pet.name = 'Rex' per pet.name": [(1, 1)],
    "select pet.species filter pet.name = 'Rex' per ()": [("dog",)],
    "select 7 filter count(pet.*) > 2": [(7,)],
    "select 7 per () via pet": [(7,)],
    "select 'all', count(pet.*) per 2": [("all", 6)],
    "select count(pet.*) filter pet.id > 100 per 1": [],
    "select (select count(visit.*) filter visit.pet_id = outer.pet.id), count(pet.*)": [(0, 2), (1, 3), (2, 1)],
    "select pet.owner_id->city, count(pet.*)": [("Cork", 3), ("Lyon", 1), (N, 2)],
    "select (select max(visit.fee) filter visit.pet_id = outer.pet.id), "
    "count(pet.*) filter pet.species = 'dog' per pet.id": [
        (50, 1), (80, 1), (N, 1),
    ],
}  # fmt: skip

JOINS = {
    "select owner.name filter dose.mg = 10": [("Ana",), ("Ana",)],
    "select pet.name, pet.owner_id->name filter pet.id > 3": [("Kit", "Bo"), ("Stray", N), ("Lost", N)],
    "select vet.name, vet.mentor_id->mentor_id->name": [("Maya", N), ("Ben", N), ("Di", "Maya")],
    "select vet.name filter vet.mentor_id->name is null": [("Maya",)],
    "select referral.from_id->name, referral.to_id->name": [("Maya", "Ben"), ("Maya", "Di")],
    "select dose.number->fee filter dose.drug = 'a'": [(50,), (50,), (80,)],
    "select vet.name, count(referral.*) via referral.from_id": [("Maya", 2)],
    "select distinct owner.name via reminder": [("Ana",), ("Cy",)],
    "select owner.id, count(payment.*) via left join payment": [(1, 3), (2, 0), (3, 1), (4, 0)],
    "select owner.id, sum(owner.credit) via left join pet": [(1, 10), (2, 10), (3, 40), (4, N)],
    "select count(owner.*), count(pet.*), count(*) via right join pet on pet.owner_id = owner.id": [(3, 6, 6)],
    "select count(*) via vet, cross join owner": [(12,)],
    "select pet.id, twin.id via join pet as twin on twin.name = pet.name and twin.id > pet.id": [(1, 3)],
}

SUBQUERIES = {
    "select pet.id filter pet.weight > (select avg(pet.weight) filter pet.species = outer.pet.species)": [
        (1,), (2,), (3,),
    ],
    "select owner.id filter not exists (select pet.id filter pet.owner_id = outer.owner.id)": [(4,)],
    "select pet.id filter exists (select visit.fee filter visit.pet_id = outer.pet.id and "
    "exists (select pet.id filter pet.id > outer.outer.pet.id and pet.name = outer.outer.pet.name))": [(1,)],
    "select pet.name filter pet.id in (select visit.pet_id most visit.fee)": [("Rex",)],
    "select owner.city filter owner.credit = (select owner.credit filter owner.name = 'Ana')": [("Cork",), ("Lyon",)],
    "select (select visit.fee order visit.fee offset 1)": [(20,)],
    "with spent as (select pet.owner_id, sum(visit.fee) as fees) select max(spent.fees), count(spent.*)": [(120, 3)],
    "with pet as (select pet.name filter pet.id < 3) select pet.*": [("Rex",), ("Tom",)],
    "with both as (select pet.name, owner.name) select both.name_2 filter both.name = 'Kit'": [("Bo",)],
    "with a as (select vet.id), b as (select a.id filter a.id > 1) select count(b.*)": [(2,)],
    "select vet.id union select owner.id intersect select reminder.owner_id": [(1,), (4,)],
    "select owner.id except (select vet.id except select 1)": [(1,), (4,)],
    "select pet.id most pet.weight union all select vet.id least vet.id": [(1,), (1,)],
    "select 9 union (with a as (select vet.id) select max(a.id))": [(3,), (9,)],
    "select owner.name, (select count(pet.*) filter pet.owner_id = outer.owner.id), sum(payment.amount), "
    "count(reminder.*)": [("Ana", 2, 120, 2), ("Bo", 1, 5, 0), ("Cy", 0, N, 1)],
}  # fmt: skip

ORDERS = {
    "select owner.id order owner.credit, owner.id": [(4,), (1,), (2,), (3,)],
    "select owner.id order owner.credit desc, owner.id": [(3,), (1,), (2,), (4,)],
    "select owner.id order owner.credit nulls last, owner.id limit 2 offset 2": [(3,), (4,)],
    "select owner.id order owner.credit desc nulls first, 2, owner.id offset 1": [(3,), (1,), (2,)],
    "select owner.credit as id order owner.id desc limit 2": [(N,), (40,)],
    "select cast(visit.fee as text) order visit.fee limit 2": [("5",), ("20",)],
    "select distinct pet.name filter pet.weight > 0 order pet.weight desc": [("Rex",), ("Lost",), ("Tom",), ("Stray",)],
    "select distinct pet.name order sum(visit.fee) desc": [("Rex",), ("Tom",), ("Stray",)],
    "select count(Order.*) order Order.count per Order.count": [(1,), (2,)],
    "select owner.id, sum(payment.amount) as s filter count(pet.*) > 0 order s desc nulls first": [
        (2, N), (1, 120), (3, 5),
    ],
}  # fmt: skip

NAMES_AND_VALUES = {
    'select order.select, ORDER."unit price", order.mixedcase, order.user filter order.mixedcase = \'It\'\'s\'': [
        (1, 7, "It's", "u"),
    ],
    'select order.select filter order."a""b" in (\'back\\slash\', \'line\nbreak\')': [(1,), (2,)],
    'select order.select filter order."a""b" like \'%\\%\'': [(1,)],
    "select order.select filter order.mixedcase = '''; DROP TABLE pet; --'": [],
    "select pet.id filter pet.name like 'rE_'": [(1,), (3,)],
    "select pet.id filter pet.name not like '%t%'": [(1,), (3,)],
    "select visit.fee filter visit.fee like '8%'": [(80,)],
    "select pet.id filter like_exact(pet.name, '%t%') = true": [(4,), (5,), (6,)],
    "select count(pet.*), sum(pet.neutered) filter pet.neutered = 1 or pet.neutered = false": [(5, 3)],
    "select pet.id filter pet.born between '2020-01-01' and '2020-02-29'": [(1,), (3,)],
    "select pet.id filter not (pet.id > 2 or pet.id = 1) and pet.id not in (7, 8)": [(2,)],
    "select avg(dose.mg), avg(dose.mg) / 7 filter dose.drug = 'a'": [(35 / 3, 5 / 3)],
    "select group_concat(pet.name, '; '), group_concat(distinct pet.name || ',', '-') filter pet.name = 'Rex'": [
        ("Rex; Rex", "Rex,"),
    ],
    "select group_concat(visit.fee), length(group_concat(distinct visit.number, ' / ')) filter visit.fee = 50": [
        ("50,50", 5),
    ],
}  # fmt: skip

CASES = GRAIN | ZEROS | GROUPS | JOINS | SUBQUERIES | ORDERS | NAMES_AND_VALUES


@pytest.mark.parametrize("query", CASES)
def test_rows(clinic, query):
    arrange = list if query in ORDERS else unordered
    assert arrange(clinic.run(query)) == arrange(CASES[query])
    assert arrange(clinic.run(query, pretty=True)) == arrange(CASES[query])


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        (
            "select (select sum(visit.fee) filter dose.mg > 0 and visit.pet_id = outer.pet.id) filter pet.id < 3",
            [(N,), (100,)],
        ),
        (
            "select (with own as (select visit.fee filter visit.pet_id = outer.pet.id) select max(own.fee)) "
            "filter pet.id < 3",
            [(20,), (50,)],
        ),
    ],
)
def test_what_only_mysql_lacks(clinic, query, rows):
    if clinic.dialect == "mysql":
        with pytest.raises(UnsupportedError, match="MySQL has no exact form of"):
            clinic.run(query)
    else:
        assert unordered(clinic.run(query)) == rows
