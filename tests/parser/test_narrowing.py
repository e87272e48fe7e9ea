"""The grammar narrowed to a database's names, checked with llguidance itself."""

import random

import pytest

import semql
from semql.parser.narrowing import narrowed_grammar
from semql.schema import Column, Table

llguidance = pytest.importorskip("llguidance")

DDL = """
CREATE SCHEMA hr;
CREATE TABLE customer (id INT PRIMARY KEY, name TEXT, "Größe" INT, "say ""hi""/\\" TEXT);
CREATE TABLE "Order Details" (buyer INT REFERENCES customer, "select" INT);
CREATE TABLE hr.person (pay INT);
"""
DEFINITIONS = {"payroll": "sum(hr.person.pay)", "well paid": "hr.person.pay > 9", "null": "1"}
END = 256


class Bytes:
    """A tokenizer with one token a byte."""

    eos_token_id, bos_token_id, special_token_ids = END, None, [END]
    tokens = [bytes([number]) for number in range(END)] + [b"<end>"]

    def __call__(self, text):
        return list(text.encode() if isinstance(text, str) else text)


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    path = tmp_path_factory.mktemp("narrowing") / "schema.sql"
    path.write_text(DDL, encoding="utf-8")
    loaded = semql.Schema.load(path)
    account = Table("account", (Column("settings", json_fields=(("seats", "integer"),)),))
    definitions = {name: semql.parse_expression(text) for name, text in DEFINITIONS.items()}
    schema = semql.Schema([*loaded.tables, account], loaded.foreign_keys, definitions=definitions)
    grammar = llguidance.LLMatcher.grammar_from_lark(narrowed_grammar(schema))
    assert llguidance.LLMatcher.validate_grammar(grammar) == ""
    return llguidance.LLMatcher(llguidance.LLTokenizer(llguidance.TokenizerWrapper(Bytes())), grammar, log_level=0)


def accepts(start, text):
    matcher = start.deep_copy()
    return matcher.consume_tokens(list(text.encode())) and matcher.is_accepting()


@pytest.mark.parametrize(
    "text",
    [
        "select customer.name",
        "SELECT Customer.NAME, customer.*",
        'select customer.Größe, customer."say ""hi""/\\"',
        'select "Order Details".buyer->name filter "Order Details".select >= -1.5 order customer.id desc limit 3',
        "select hr.person.pay filter hr.person.pay not in (select customer.id filter customer.name like 'O''N%')",
        "select customer.name, count(distinct customer.id) as c1 most 2 c1 per customer.name via hr.person",
        "select customer.id - -1, (customer.id + 1) * 2 union all select year(today()), cast('1' as integer)",
        "with t1 as (select customer.id as c1) select t1.c1 via left join customer as t2 on t2.id = t1.c1",
        "select case when customer.id is null then 'a' else 'b' end filter exists (select outer.customer.id)",
        'select payroll, "null", account.settings->seats filter "well paid" and not "well paid";',
        "select percent(count(customer.* filter customer.id > 1)), avg(sum(hr.person.pay per ()))",
        "select growth(payroll, 12 along customer.id) most payroll within customer.id with ties",
        "select rank() over (), rank() over (order by customer.id), count(*) over (rows 1 preceding)",
    ],
)
def test_queries_about_the_database_are_accepted(start, text):
    assert accepts(start, text)
    assert accepts(start, str(semql.parse(text)))


@pytest.mark.parametrize(
    "text",
    [
        "select client.name",
        "select customer.pay",
        "select customer.name from customer",
        "selectcustomer.name",
        'select "Order Details".buyer->pay',
        "select customer.id --1",
        "select customer.name filter",
        "select customer.name filter payroll",
        'select "well paid"',
        "select revenue",
    ],
)
def test_other_text_is_refused(start, text):
    assert not accepts(start, text)


def test_whatever_the_grammar_allows_parses(start):
    """Random walks, which lean towards ending so that they do."""
    choose, finished = random.Random(0), 0
    for _ in range(300):
        matcher, text = start.deep_copy(), b""
        while len(text) < 120 and not (matcher.is_accepting() and choose.random() < 0.1):
            bias = matcher.compute_logit_bias()
            allowed = [byte for byte in range(32, 127) if bias[byte]]
            if not allowed:
                break
            text += bytes(
                [choose.choices(allowed, [0.2 if b in b" (" else 9 if b in b"')\"" else 1 for b in allowed])[0]]
            )
            matcher.consume_token(text[-1])
        if matcher.is_accepting():
            assert semql.parse(text.decode()), text
            finished += 1
    assert finished > 30
