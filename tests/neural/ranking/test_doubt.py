"""An answer that leaves out part of the question, or rests on a guess, is never sure."""

import pytest

import semql
from tests.neural.grounding.conftest import NOW

COUNT = "select count(visit.*)"


@pytest.mark.parametrize(
    ("question", "proposed", "unused"),
    [
        ("visits over 5", COUNT, ["5"]),
        ("top 3 members with more than 3 visits", "select member.name filter count(visit.*) > 3", ["3"]),
        ("visits over 5 minutes last month", COUNT, ["5 minutes", "last month"]),
        ("visits after 14:00", COUNT, ["14:00"]),
        ('visits called "x y"', COUNT, ["x y"]),
        ("visits to the pool", COUNT, ["pool"]),
        ("visits by Zebedee", COUNT, ["Zebedee"]),
        ("members who never came", "select member.name", ["never"]),
        ("median length", "select sum(visit.length_ms)", ["median"]),
        ("cumulative visits", COUNT, ["cumulative"]),
        ("what percentage of visits", COUNT, ["what percentage"]),
        ("visits for each room", COUNT, ["each room"]),
        ("total height", "select sum(member.credit)", ["height"]),
        ("monthly visits", COUNT, ["monthly"]),
        ("visits by city", "select visit.room, count(visit.*)", ["by city"]),
        ("members with credit > height", "select member.name", [">"]),
        ("the second tallest", "select max(member.height)", ["second"]),
        ("the top 10% by height", "select member.name most 10 member.height", ["top 10%"]),
        ("who has only ever been once", "select member.name filter count(visit.*) = 1", ["only ever"]),
        ("members with at least one visit", "select member.name via visit", []),
        ("the average length per visit", "select avg(visit.length_ms)", []),
        ("visits in November", f"{COUNT} filter month(visit.at) = 11", []),
        ("members with no more than 2 visits", "select member.name filter count(visit.*) <= 2", []),
    ],
)
def test_what_a_query_leaves_out(settle, club, question, proposed, unused):
    candidate = settle(club, question, proposed)
    assert list(map(candidate.coverage.wording.text_of, candidate.left_out)) == unused


@pytest.mark.parametrize(
    ("question", "condition", "reason"),
    [
        ("suspended members", "member.status = 0", "what these codes mean"),
        ("suspended members", "member.status = true", "what these codes mean"),
        ("rich members", "member.credit > 100", "does not say 100"),
        ("members taller than 2 metres", "member.height > 2", "unit of member.height is not known"),
        ("members who live abroad", "member.city = 'abroad'", "No member.city is 'abroad'"),
        ("members who end in the next 2 hours", "member.ends = 'next 2 hours'", "no time of day"),
    ],
)
def test_a_guess_is_unsure_and_says_why(translator, club, decodes, question, condition, reason):
    decodes(f"select member.name filter {condition}")
    found = translator.translate(question, club, today=NOW)
    assert found.unsure and reason in found.notes[0]


def test_unused_words_are_listed_and_make_an_answer_unsure(translator, club, decodes):
    decodes("select sum(visit.length_ms)")
    found = translator.translate("median length of visits", club)
    assert (found.unused, found.unsure) == (("median",), True)


def test_a_value_that_fits_no_column_is_not_dropped_in_silence(translator, club, decodes):
    decodes("select member.name filter member.credit = 'plenty'", "select member.name")
    found = translator.translate("members with plenty", club)
    assert (found.unused, found.unsure) == (("plenty",), True) and "not a number" in found.notes[0]


@pytest.mark.parametrize(
    ("question", "count"),
    [
        ("visits last year", 2),
        ("visits to the Pool since 2026", 2),
        ("visits of more than an hour", 1),
        ("visits older than a year", 1),
    ],
)
def test_a_part_that_has_one_place_is_put_there(translator, club, decodes, question, count):
    decodes(COUNT)
    answer = translator.ask(question, club, today=NOW)
    assert (answer.rows, answer.unused) == ([(count,)], ())


@pytest.mark.parametrize(
    ("question", "key"), [("visits for each room", "visit.room"), ("monthly visits", "year_month(visit.at)")]
)
def test_a_breakdown_that_has_one_reading_is_added(translator, club, decodes, question, key):
    decodes(COUNT)
    assert str(translator.translate(question, club).query) == f"select {key}, count(visit.*)"


def test_a_cell_that_was_listed_beside_another_joins_it(translator, club, decodes):
    decodes("select member.name filter member.city != 'Berlin'")
    assert translator.ask("members not in Berlin or Lyon", club).rows == [("Cy",)]


def test_a_join_on_an_inferred_key_is_said(translator, open_database, decodes):
    script = """CREATE TABLE team (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE player (id INTEGER PRIMARY KEY, team_id INT);
        INSERT INTO team VALUES (1, 'A'), (2, 'B'); INSERT INTO player VALUES (1, 1), (2, 1), (3, 2);"""
    decodes("select team.name, count(player.*)")
    found = translator.translate("players per team", open_database(script))
    assert not found.unsure and "player(team_id) -> team(id) rests on an inferred key" in found.notes[0]
    assert translator.translate("players per team", open_database(script, rows=False)).unsure


def test_the_word_that_has_no_match_is_named(translator, club):
    try:
        said = " ".join(translator.translate("list the lockers", club).notes)
    except semql.UnanswerableError as error:
        said = str(error)
    assert 'Nothing in this database matches "lockers".' in said


@pytest.mark.parametrize(
    ("question", "facts"),
    [
        ("what columns does the plan table have", "plan has the columns id, name, price_cents."),
        ("list all tables", "The tables are .*member"),
    ],
)
def test_a_question_about_the_schema_gets_no_rows(translator, club, question, facts):
    with pytest.raises(semql.UnanswerableError, match=facts):
        translator.translate(question, club)


def test_links_know_their_place_in_the_question_as_it_was_typed(translator, club):
    question = "  members \t in\u200b  berlin"
    links = translator.translate(question, club).links
    assert {(question[link.start : link.end], link.target) for link in links} >= {
        ("members", "member"),
        ("berlin", "member.city = 'Berlin'"),
    }
