"""Definitions, standing filters and JSON fields: what a schema says beyond its tables and keys."""

import re
from dataclasses import replace

import pytest

import semql
from semql.compiler import check_definition, check_filter, expand_definitions
from semql.parser import parse_condition, parse_expression
from semql.schema import Column, Schema, Table
from tests.compiler.engines import unordered
from tests.compiler.test_steps import ROWS, SCHEMA

DEFINITIONS = {
    "revenue": "sum(item.qty * plant.price)",
    "Basket Value": "revenue / count(basket.*)",
    "real": "buyers.is_test = 0",
    "generous": "real and basket.tip > 3",
    "regular": "count(basket.*) > 1",
    "worth": "item.qty * plant.price",
    "same as real": "real",
}


def configured(definitions=DEFINITIONS, **filters):
    schema = SCHEMA.with_definitions({name: parse_expression(text) for name, text in definitions.items()})
    changed = {name: replace(schema.table(name), filter=parse_condition(text)) for name, text in filters.items()}
    return schema.with_tables({table: changed.get(table.name, table) for table in schema.tables})


DEFINED = {
    'select revenue, "basket value"': [(106, 106 / 7)],
    "select basket.id filter generous": [(3,), (5,)],
    'select buyers.id filter regular and "same as real"': [(1,)],
    "select (revenue filter not real), round(percent(revenue filter generous))": [(10, 51)],
    "select avg((revenue per basket.id)), max(worth)": [(106 / 6, 36)],
    "select real, count(buyers.*)": [(False, 1), (True, 3)],
    "select basket.tip * 2 as revenue, revenue + 1 filter revenue < 3": [(2, 3)],
    "with r as (select basket.id, revenue) select max(r.revenue)": [(36,)],
}

FILTERED = {
    "select buyers.*": [(1, "Ana", 0, 3), (2, "Ana", 0, None), (4, "Cy", 0, 1)],
    "select sum(basket.tip) via buyers": [(23,)],
    "select buyers.id, buyers.referrer_id->id": [(1, None), (2, None), (4, 1)],
    "select basket.id, buyers.id filter basket.id in (3, 4) via left join buyers": [(3, 2), (4, None)],
    "select count(basket.*), count(buyers.id) via right join basket on basket.buyer_id = buyers.id": [(7, 2)],
    "select b.id, basket.id filter basket.id is null via right join buyers as b on basket.buyer_id = b.id": [(4, None)],
    "select basket.id filter basket.id < 5 and count(buyers.*) = 0": [(4,)],
    "select basket.id filter basket.buyer_id not in (select buyers.id)": [(4,), (7,)],
    "select count(basket.* filter buyers.id > 1), avg(count(basket.* per buyers.id))": [(1, 4 / 3)],
}


@pytest.mark.parametrize("query", DEFINED)
def test_definitions(engine, query):
    engine.load(schema := configured(), ROWS)
    assert unordered(engine.run(query)) == unordered(DEFINED[query])
    if not query.startswith("with"):
        assert unordered(engine.run(expand_definitions(semql.parse(query), schema))) == unordered(DEFINED[query])


@pytest.mark.parametrize("query", FILTERED)
def test_a_standing_filter_holds_wherever_the_table_is_read(engine, query):
    engine.load(configured(buyers="real"), ROWS)
    assert unordered(engine.run(query)) == unordered(FILTERED[query])


@pytest.mark.parametrize(
    ("filters", "total"),
    [
        ({"basket": "plant.kind = 'leaf'"}, 11),
        ({"basket": "basket.buyer_id->id is not null", "buyers": "real"}, 23),
        ({"basket": "basket.id in (select max(basket.id) per basket.buyer_id)"}, 116),
        ({"basket": "buyers.id < 3", "buyers": "basket.tip > 10"}, 19),
    ],
)
def test_a_standing_filter_may_read_other_tables_and_its_own(engine, filters, total):
    engine.load(configured(**filters), ROWS)
    assert engine.run("select sum(basket.tip)") == [(total,)]


@pytest.mark.parametrize(
    ("definitions", "message"),
    [
        ({"a": "b + 1", "b": "a + 1"}, "uses itself: a -> b -> a"),
        ({"a": "plant.prise"}, "Did you mean price?"),
        ({"a": "sum(b)", "b": "count(plant.*)"}, "cannot hold another"),
        ({"a": "b and plant.id = 1", "b": "plant.price"}, "Expected a condition"),
        ({"a": "n1 + n1", "n40": "1"} | {f"n{n}": f"n{n + 1} + n{n + 1}" for n in range(1, 40)}, "too long"),
    ],
)
def test_a_bad_definition_is_found_when_checked(definitions, message):
    with pytest.raises(semql.SemQLError, match=re.escape(message)):
        check_definition("a", configured(definitions))


def test_a_standing_filter_holds_no_aggregate():
    schema = configured(buyers="regular")
    with pytest.raises(semql.CompileError, match="needs a subquery"):
        check_filter(schema.table("buyers"), schema)


def test_json_fields_have_the_kinds_of_their_values(engine):
    fields = (("seats", "integer"), ("Plan", "text"), ("since", "date"), ("limits", "other"))
    cells = [
        '{"seats": 10, "Plan": "pro", "since": "2024-02-01", "limits": {"files": 12}}',
        '{"seats": 9, "Plan": "pro", "limits": {"files": 3}}',
        '{"seats": null}',
        None,
    ]
    engine.load(Schema([Table("a", (Column("j", "text", json_fields=fields),))]), {"a": [(cell,) for cell in cells]})
    assert unordered(engine.run("select a.j->plan, max(a.j->seats)")) == [(None, None), ("pro", 10)]
    assert engine.run("select year(a.j->since) filter a.j->limits->files > 5") == [(2024,)]
    with pytest.raises(semql.UnknownNameError, match="Did you mean seats?"):
        engine.run("select a.j->seat")
