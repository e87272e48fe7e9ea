"""From a corpus's files to the steps that the decoder learns."""

import random
from itertools import islice

import pytest

import semql
from neural.datasets import Pair
from neural.linking.catalog import Catalog
from neural.search.vocabulary import Vocabulary, current_symbols
from neural.text.words import Span, text_of
from neural.training.data.check import problems
from neural.training.data.composed import compose
from neural.training.data.corpus.files import find_databases
from neural.training.data.examples import Teacher, UnsaidValueError
from neural.training.data.variation import reworded

FILES = {
    "kiln.sql": """CREATE TABLE potter(id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE pot(id INTEGER PRIMARY KEY, potter_id INT REFERENCES potter(id), state TEXT, grade INT,
          price_cents INT, made DATE, sold DATE, doubled INT);""",
    "kiln.toml": """
        [rows.potter]
        _rows = 6
        name = "@name"
        [rows.pot]
        _rows = 80
        state = ["fired", "cracked", "A"]
        grade = [1, 2]
        price_cents = "100..9000"
        made = "2024-01-01..2026-01-01"
        sold = "made + 1..9 days ?30"
        doubled = "= 2 * price_cents"
        [things.pot]
        nouns = ["pot/pots"]
        label = "pot.id"
        dates = { "pot.made" = ["made"] }
        totals = { "sum(pot.price_cents)" = ["sales"] }
        numbers = { "pot.price_cents" = ["price"] }
        groups = { "potter.name" = ["potter/potters"], "pot.state" = ["state/states"] }
        conditions = { "pot.state = 'cracked'" = ["broken *"], "potter.name = ?" = ["* by ?"] }""",
    "kiln.semql.toml": """
        define = { takings = "sum(pot.price_cents)" }
        tables.pot.columns.grade.values = { 1 = "gallery", 2 = "seconds" }""",
    "kiln.tsv": "pots by Oona Vale\tselect pot.id filter potter.name = 'Oona Vale'\n"
    "> how many is that\tselect count(pot.*) filter potter.name = 'Oona Vale'\n"
    "glazed pots\tselect pot.id filter pot.state = 'glazed'\n"
    "will it rain\trefuse\n",
}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return find_databases(folder)[0]


@pytest.fixture(scope="module")
def database(corpus, tmp_path_factory):
    return corpus.build(tmp_path_factory.mktemp("rows"))


@pytest.fixture
def teacher(database):
    return Teacher(Catalog(database.schema, database.values), database.values, Vocabulary(current_symbols()))


def copied(example):
    question = example.question
    return [text_of(question.text, question.words, s.answer) for s in example.steps if isinstance(s.answer, Span)]


def test_the_rows_follow_their_recipe_and_are_the_same_each_time(corpus, database, tmp_path):
    checks = "SELECT count(*), min(doubled = 2 * price_cents), min(sold > made), max(sold IS NULL) FROM pot"
    assert database.run_sql(checks).rows == [(80, 1, 1, 1)]
    assert database.run("select count(potter.*) filter potter.name = 'Oona Vale'").rows == [(1,)]
    assert corpus.build(tmp_path).run("select pot.*").rows == database.run("select pot.*").rows


def test_the_checker_names_a_value_that_no_row_has(corpus):
    assert list(problems(corpus)) == ["glazed pots: no row has pot.state = 'glazed'"]


@pytest.mark.parametrize(
    ("question", "label", "written", "spans", "choices"),
    [
        ("Cracked pots", "pot.state = 'cracked'", "pot.state = 'Cracked'", ["Cracked"], []),
        ("broken pots", "pot.state = 'cracked'", "pot.state = 'cracked'", [], ["cracked"]),
        ("a pot that is approved", "pot.state = 'A'", "pot.state = 'A'", [], ["A"]),
        ("gallery pots", "pot.grade = 1", "pot.grade = 'gallery'", ["gallery"], []),
        ("flawed pots", "pot.grade = 2", "pot.grade = 'seconds'", [], ["seconds"]),
        ("pots over 50 dollars", "pot.price_cents > '$50'", "pot.price_cents > 50", ["50"], []),
        ("pots older than 30 days", "pot.made < '30 days ago'", "pot.made < '30 days'", ["30 days"], []),
        ("pots under 18", "pot.made > '18 years ago'", "pot.made > 18", ["18"], []),
        ("pots below -5", "pot.doubled < -5", "pot.doubled < 5", ["5"], []),
        ("takings over 9", "takings > 9", "takings > 9", ["takings", "9"], []),
        ("sales over 9", "takings > 9", "sum(pot.price_cents) > 9", ["9"], []),
    ],
)
def test_a_value_is_copied_where_it_is_said_and_else_chosen(question, label, written, spans, choices, teacher):
    example = teacher.example(Pair("", question, ""), semql.parse(f"select pot.id filter {label}"))
    assert str(example.query.filter) == written
    assert copied(example) == spans
    assert [choice.text for choice in example.choices] == choices


def test_a_value_from_nowhere_names_the_symbol_that_would_teach_it(teacher):
    with pytest.raises(UnsaidValueError) as raised:
        teacher.example(Pair("", "dear pots", ""), semql.parse("select pot.id filter pot.price_cents > 4500"))
    assert raised.value.symbol == "number:4500"


def test_a_follow_up_copies_from_the_earlier_query_however_it_is_reworded(corpus, teacher):
    _, example = (teacher.example(pair, semql.parse(pair.query)) for pair in corpus.pairs[:2])
    assert example.follows
    assert example.question.text == "how many is that | id filter name = 'Oona Vale'"
    assert all(copied(reworded(example, random.Random(seed))) == ["Oona Vale"] for seed in range(50))


def test_composed_pairs_cover_the_forms_of_several_steps(corpus, teacher):
    examples = list(islice(compose(corpus.recipe["things"], teacher, random.Random(0)), 200))
    labels = " ".join(str(example.query) for example in examples)
    assert all(form in labels for form in ("share(", "percent(", " within ", "running(", "growth(", " per "))
    assert any(example.follows for example in examples) and any(example.question.defined for example in examples)
    assert len({example.question.text for example in examples}) > 180
