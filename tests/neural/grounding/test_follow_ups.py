"""In a follow-up, the earlier query's values keep their meaning, and only the new words must be used."""

import pytest

import semql
from neural.grounding.columns import Columns
from neural.grounding.follow_ups import with_period_said
from neural.grounding.stand_ins import StandIns
from neural.grounding.wording import Wording
from neural.linking import link_names
from neural.linking.catalog import Catalog
from neural.linking.question import following, read_question
from neural.ranking.candidates import CandidateMaker
from tests.neural.grounding.conftest import NOW


def follow(club, earlier, text, proposed):
    catalog, earlier = Catalog(club.schema, club.values), semql.parse(earlier)
    asked = read_question(text, catalog, club.values)
    question = following(asked, earlier, catalog, club.values)
    mentions = [*question.cells, *link_names(asked.words, catalog)]
    wording = Wording(question.text, question.words, question.asked, mentions, catalog, (), NOW, earlier)
    stand_ins = StandIns(club.schema, club.values, for_definitions=False)
    maker = CandidateMaker(wording, Columns(catalog, club.values), stand_ins, club.is_secret, {})
    return maker.settle(semql.parse(proposed))


@pytest.mark.parametrize(
    ("earlier", "text", "proposed", "grounded"),
    [
        ("plan.price_cents > '$20'", "how many", "plan.price_cents > 20", "plan.price_cents > 2000"),
        ("plan.price_cents > 2000", "how many", "plan.price_cents > 2000", "plan.price_cents > 2000"),
        ("plan.price_cents > '$20'", "and under $30?", "plan.price_cents > 30", "plan.price_cents < 3000"),
        ("visit.at < '30 days ago'", "how many", "visit.at < '30 days'", "visit.at < '2026-06-15'"),
        ("member.credit < -100", "how many", "member.credit < 100", "member.credit < -100"),
        ("plan.price_cents > '$20' and plan.id > 1", "drop the $20 limit", "plan.id > 1", "plan.id > 1"),
    ],
)
def test_a_follow_up(club, earlier, text, proposed, grounded):
    candidate = follow(club, f"select plan.name filter {earlier}", text, f"select count(plan.*) filter {proposed}")
    assert (str(candidate.query.filter), candidate.left_out, candidate.findings.doubts) == (grounded, [], [])


@pytest.mark.parametrize(
    ("text", "proposed", "kept"),
    [
        ("just the gym", "visit.room = 'gym'", "visit.room = 'Gym' and member.city = 'Berlin'"),
        (
            "just the gym",
            "member.city != 'Berlin' and visit.room = 'gym'",
            "member.city = 'Berlin' and visit.room = 'Gym'",
        ),
        ("just Lyon", "member.city = 'Lyon'", "member.city = 'Lyon'"),
        ("only the gym, in any city", "visit.room = 'gym'", "visit.room = 'Gym'"),
    ],
)
def test_narrowing_keeps_the_earlier_conditions(club, text, proposed, kept):
    candidate = follow(
        club, "select visit.id filter member.city = 'Berlin'", text, f"select visit.id filter {proposed}"
    )
    assert str(candidate.query.filter) == kept


def test_a_pattern_is_kept_as_it_was(club):
    candidate = follow(
        club, "select item.id filter item.sku like '5%'", "how many", "select count(item.*) filter item.sku like '%5%%'"
    )
    assert str(candidate.query.filter) == "item.sku like '5%'"


@pytest.mark.parametrize(
    ("condition", "text", "said"),
    [
        ("visit.at = 'last month'", "and the month before?", "and May 2026?"),
        ("visit.at = 'January 2026'", "What about the previous month", "and December 2025?"),
        ("year(visit.at) = 2024", "the year after that?", "and 2025?"),
        ("visit.at = 'Q2 2026'", "and the same quarter last year?", "and Q2 2025?"),
        ("visit.at = 'this year so far'", "a year earlier?", "and 2025-01-01 to 2025-07-15?"),
        ("visit.at > '2024'", "and the year before?", "and the year before?"),
        ("visit.at = '2025'", "compare it with the year before", "compare it with the year before"),
    ],
)
def test_a_step_in_time_is_taken_from_the_earlier_period(condition, text, said):
    assert with_period_said(text, semql.parse(f"select visit.id filter {condition}"), NOW) == said
