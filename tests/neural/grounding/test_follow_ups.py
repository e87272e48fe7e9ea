"""In a follow-up, the earlier query's values keep their meaning, and only the new words must be used."""

import pytest

import semql
from neural.grounding.columns import Columns
from neural.grounding.stand_ins import StandIns
from neural.grounding.wording import Wording
from neural.linking import link_names
from neural.linking.catalog import Catalog
from neural.linking.question import following, read_question
from neural.ranking.candidates import CandidateMaker
from tests.neural.grounding.conftest import NOW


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
    catalog = Catalog(club.schema, club.values)
    asked = read_question(text, catalog, club.values)
    question = following(asked, semql.parse(f"select plan.name filter {earlier}"), catalog, club.values)
    mentions = [*question.cells, *link_names(asked.words, catalog)]
    wording = Wording(question.text, question.words, question.asked, mentions, catalog, (), NOW)
    stand_ins = StandIns(club.schema, club.values, for_definitions=False)
    maker = CandidateMaker(wording, Columns(catalog, club.values), stand_ins, club.is_secret, {})
    candidate = maker.settle(semql.parse(f"select count(plan.*) filter {proposed}"))
    assert (str(candidate.query.filter), candidate.left_out, candidate.findings.doubts) == (grounded, [], [])
