"""English to SemQL: link, encode, search, ground, rank."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from neural.grounding import Cells
from neural.linking import Match, Mention, text_of
from neural.proposals import LONGEST_QUESTION, Proposer
from neural.ranking.candidates import Candidate, Context
from neural.ranking.evidence import Evidence, weigh
from neural.text.commands import orders_a_change
from neural.translation import Answer, Link, Reading, Translation
from semql.errors import SemQLError, UnanswerableError
from semql.schema import Schema

if TYPE_CHECKING:
    from semql.database import Database

UNSURE = 0.5  # an answer with less confidence is marked unsure
REFUSAL = 0.9  # the network's probability of refusing, past which there is no answer


class Study(NamedTuple):
    """Everything that was found for a question, before any of it is weighed."""

    context: Context
    candidates: list[Candidate]
    refusal: float

    def ranked(self, weights: dict[str, float]) -> list[tuple[Candidate, float]]:
        """The candidates, best first, each with its share of the belief in all of them."""
        scores = [weigh(candidate.evidence, weights) for candidate in self.candidates]
        odds = [math.exp(score - max(scores)) for score in scores]
        return sorted(zip(self.candidates, (x / sum(odds) for x in odds), strict=True), key=lambda pair: -pair[1])

    def doubts(self, best: Candidate, share: float) -> Evidence:
        """The evidence on whether the best candidate is right."""
        probability = math.exp(best.evidence["log_probability"])
        return best.evidence | {
            "bias": 1.0,
            "log_odds": _log_odds(probability, 1e-4),
            "share": _log_odds(share, 1e-2),
            "refusal": math.log(self.refusal + 1e-4) / 5,
            "likely_refusal": self.refusal,
        }


def _log_odds(probability: float, margin: float) -> float:
    return math.log((probability + margin) / (max(0.0, 1 - probability) + margin))


class Translator:
    """Threads may share one."""

    def __init__(self, proposer: Proposer) -> None:
        self.proposer, self.description = proposer, proposer.description

    @staticmethod
    def load(folder: str | os.PathLike[str] | None = None) -> Translator:
        """The shipped model, or the one in a folder that `semql train` wrote."""
        return Translator(Proposer.load(folder))

    def translate(self, question: str, database: Database | Schema, *, today: date | None = None) -> Translation:
        """Raises `UnanswerableError` where there is no answer. `today` is what "last month" counts from."""
        if orders_a_change(question[:LONGEST_QUESTION]):
            raise UnanswerableError("This asks for a change to the database, and SemQL only reads.")
        study = self.study(question, database, today)
        if study.refusal > REFUSAL:
            raise UnanswerableError("This does not look like a question that a query of this database can answer.")
        if not study.candidates:
            raise UnanswerableError("No query that SemQL can write fits this question. Try other words.")
        (best, share), *others = study.ranked(self.description.ranking)
        log_odds = weigh(study.doubts(best, share), self.description.confidence)
        confidence = (1 + math.tanh(log_odds / 2)) / 2
        is_open = bool(best.evidence.get("ambiguous_joins") or best.evidence.get("ambiguous_dates"))
        confidence = min(confidence, 1 / (1 + len(best.rivals))) if is_open else confidence
        readings = {sql: Reading(q, sql, confidence * is_open, note) for q, sql, note in study.context.offers(best)}
        for other, part in others:
            doubt = min(confidence, (1 - confidence) * part)
            readings.setdefault(other.sql, Reading(other.query, other.sql, doubt))
        notes = list(dict.fromkeys(best.notes))
        read, known = len(study.context.items), len(study.context.cells.catalog.items)
        notes += [f"Of {known:,} tables and columns, the {read} that best fit the question were read."] * (read < known)
        unsure = is_open or confidence < UNSURE
        links = _links(study.context)
        return Translation(best.query, best.sql, confidence, unsure, tuple(readings.values()), links, tuple(notes))

    def translate_many(self, questions: Iterable[str], database: Database | Schema) -> list[Translation | SemQLError]:
        """A translation for each question, or the error that it raised."""
        found: list[Translation | SemQLError] = []
        for question in questions:
            try:
                found.append(self.translate(question, database))
            except SemQLError as error:
                found.append(error)
        return found

    def ask(self, question: str, database: Database, *, today: date | None = None) -> Answer:
        """The translation, with its rows."""
        if isinstance(database, Schema):
            raise SemQLError("A Schema has no rows. Give `ask` a Database, or use `translate`.")
        translation = self.translate(question, database, today=today)
        result = replace(database.run_sql(translation.sql), semql=str(translation.query))
        return Answer(**vars(translation), result=result)

    def study(self, question: str, database: Database | Schema, today: date | None = None) -> Study:
        schema, values = (database, None) if isinstance(database, Schema) else (database.schema, database.values)
        found = self.proposer.propose(question, schema, values)
        cells = Cells(found.catalog, values)
        context = Context(
            found.text, found.words, found.mentions, cells, found.items, found.relevance, today or date.today()
        )
        candidates = context.candidates(found.hypotheses) or context.candidates(found.search_wider())
        return Study(context, candidates, found.refusal)


def _links(context: Context) -> tuple[Link, ...]:
    """Each span's best matches among the items that were read."""
    read = set(context.items)
    mentions = sorted((m for m in context.mentions if m.item in read), key=lambda m: (m.span, -m.match))
    best: dict[int, Match] = {}
    for mention in mentions:
        for word in range(mention.span.first, mention.span.last + 1):
            best[word] = max(best.get(word, mention.match), mention.match)

    def link(mention: Mention) -> Link:
        target = f"{context.cells.catalog.items[mention.item]}{f' = {mention.value!r}' * (mention.value is not None)}"
        return Link(
            text_of(context.question, context.words, mention.span), target, mention.match.name.lower().replace("_", " ")
        )

    return tuple(dict.fromkeys(link(m) for m in mentions if m.match >= min(best[m.span.first], Match.VALUE)))
