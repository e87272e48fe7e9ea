"""A conversation, with a model that reads follow-ups and with one that does not."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import semql
from neural.session import Session
from neural.session.examples import example_questions
from tests.database.scripted import decodes, translator  # noqa: F401
from tests.database.stores import SHOP, SQLite

BEST, OTHER = "select customer.name", "select customer.city"


class FollowingUp:
    """Takes a question that starts with "only" for a follow-up, and notes what each came after."""

    def __init__(self):
        self.afters = []

    def translate(self, question, database, after=None):
        self.afters.append(after and str(after.query))
        found = translator().translate(question, database)
        return replace(found, is_follow_up=after is not None and question.startswith("only"))


@pytest.fixture
def session(tmp_path, decodes):  # noqa: F811
    decodes(BEST, OTHER)
    with semql.Database(SQLite(tmp_path).execute(SHOP).source) as database:
        yield Session(FollowingUp(), database)


def test_each_question_comes_after_the_answer_that_stands(session):
    session.ask("customers")
    session.read("only half a quest")
    session.pick(2)
    session.ask("customers")
    session.edit("select orders.id")
    with pytest.raises(semql.UnanswerableError):
        session.ask("Delete all orders.")
    session.ask("customers")
    session.new()
    session.ask("customers")
    assert session.translator.afters == [None, BEST, OTHER, "select orders.id", "select orders.id", None]


def test_a_follow_up_is_saved_with_what_it_follows(session):
    session.ask("Which customers?")
    assert session.ask("only their names").question == "Which customers, only their names"
    assert session.ask("all customers").question == "all customers"


def test_a_saved_correction_holds_at_once(session):
    session.ask("list the customers")
    session.edit("select customer.country")
    assert session.save().endswith("It holds from now on.")
    assert str(session.ask("list the customers").chosen.query) == "select customer.country"


def test_a_pair_saved_elsewhere_says_that_it_is_not_in_use(session, tmp_path):
    session.ask("list the customers")
    assert "name that file as `examples`" in session.save(tmp_path / "other.jsonl")


def test_the_first_reading_can_be_picked_again(session):
    first = session.ask("customers").chosen
    assert session.pick(2).chosen.reading == "City of each customer."
    assert session.pick(1).chosen is first


def test_example_questions_are_of_several_kinds_and_are_answered(tmp_path):
    with closing(sqlite3.connect(tmp_path / "bakery.sqlite")) as connection:
        connection.executescript((Path(__file__).parents[3] / "examples/bakery.sql").read_text("utf-8"))
    with semql.Database(tmp_path / "bakery.sqlite") as database:
        questions = example_questions(translator(), database)
        answers = [translator().ask(question, database) for question in questions]
    assert len(questions) >= 4
    assert all(answer.rows and not answer.unsure for answer in answers)
    assert {"line", "bars", "number"} <= {answer.chart().kind for answer in answers}
