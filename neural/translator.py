"""English to SemQL: the network proposes, grounding fits each proposal to the question and the cells, ranking picks."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from typing import TYPE_CHECKING

import semql
from neural.answer import Answer, answer
from neural.grounding.columns import Columns
from neural.grounding.follow_ups import with_period_said
from neural.grounding.mending.definitions import find_all_defined
from neural.grounding.saved import is_same_question, recall
from neural.grounding.saved.file import database_name, read_saved
from neural.grounding.stand_ins import StandIns
from neural.grounding.wording import Wording
from neural.proposals import LONGEST_QUESTION, Proposer
from neural.ranking.candidates import CandidateMaker
from neural.ranking.links import links
from neural.ranking.pool import CandidatePool
from neural.ranking.verdict import built_on, decide, refuse_schema_question
from neural.text.commands import orders_a_change
from neural.translation import Reading, Translation
from semql.errors import SemQLError, UnanswerableError
from semql.schema import Column, Schema, Table

if TYPE_CHECKING:
    from semql.database import Database


class Translator:
    """Threads may share one."""

    def __init__(self, proposer: Proposer) -> None:
        self.proposer, self.description = proposer, proposer.description
        self._stand_ins = lru_cache(maxsize=32)(StandIns)

    @staticmethod
    def load(folder: str | os.PathLike[str] | None = None) -> Translator:
        """The shipped model, or the one in a folder that `semql train` wrote."""
        return Translator(Proposer.load(folder))

    def translate(
        self, question: str, database: Database | Schema, *, today: date | None = None, after: Translation | None = None
    ) -> Translation:
        """Raises `UnanswerableError` where there is no answer.

        `today` is the date, or the datetime, that "last month" and "the last 2 hours" count from. `after` is the
        answer before this one, which the question may follow up.
        """
        if orders_a_change(question[:LONGEST_QUESTION]):
            raise UnanswerableError("This asks for a change to the database, and SemQL only reads.")
        pool = self.candidates(question, database, today=today, after=after)
        found = self._decide(pool) if isinstance(database, Schema) else self._with_saved_pairs(question, pool, database)
        if after and found.is_follow_up:
            found = built_on(found, after)
        return replace(found, links=links(question, pool.maker.wording, pool.maker.odds))

    def translate_many(self, questions: Iterable[str], database: Database | Schema) -> list[Translation | SemQLError]:
        """A translation for each question, or the error that it raised."""
        found: list[Translation | SemQLError] = []
        for question in questions:
            try:
                found.append(self.translate(question, database))
            except SemQLError as error:
                found.append(error)
        return found

    def ask(
        self, question: str, database: Database, *, today: date | None = None, after: Translation | None = None
    ) -> Answer:
        """The translation with its rows, as a colleague would give them: see `Answer`."""
        if isinstance(database, Schema):
            raise SemQLError("A Schema has no rows. Give `ask` a Database, or use `translate`.")
        return answer(self.translate(question, database, today=today, after=after), database)

    def candidates(
        self, question: str, database: Database | Schema, *, today: date | None = None, after: Translation | None = None
    ) -> CandidatePool:
        """Everything that the network found for a question, before any of it is weighed."""
        if isinstance(database, Schema):
            schema, cell_index, is_secret = database, None, _is_marked_secret
        else:
            schema, cell_index, is_secret = database.schema, database.values, database.is_secret
        shown = self._stand_ins(schema, cell_index, not self.proposer.featurizer.reads_context)
        earlier = shown.as_shown(after.label or after.query) if after else None
        today = today or datetime.now()
        if earlier and len(question) <= LONGEST_QUESTION:
            question = with_period_said(question, earlier, today)
        found = self.proposer.propose(question, shown.schema, shown.cell_index, earlier)
        earlier = earlier if found.is_follow_up else None
        defined = find_all_defined(found.words, found.mentions, found.catalog)
        wording = Wording(found.text, found.words, found.asked, found.mentions, found.catalog, defined, today, earlier)
        odds = dict(zip(found.items, found.relevance[len(found.words) :].tolist(), strict=True))
        maker = CandidateMaker(wording, Columns(found.catalog, shown.cell_index), shown, is_secret, odds)
        candidates = maker.candidates(found.hypotheses) or maker.candidates(found.search_wider())
        return CandidatePool(maker, candidates, found.refusal, knows_absence=self.proposer.featurizer.reads_context)

    def _decide(self, pool: CandidatePool) -> Translation:
        refuse_schema_question(pool.maker.wording, pool.maker.schema)
        return decide(pool, self.description)

    def _with_saved_pairs(self, question: str, pool: CandidatePool, database: Database) -> Translation:
        """A saved pair wins, and the network's answer is then another reading."""
        pairs, name = read_saved(database.examples) if database.examples else (), database_name(database)
        own = [pair for pair in pairs if pair.database.casefold() in ("", name.casefold())]
        recalled = recall(own, pool.maker.wording, pool.maker.columns, pool.maker.schema) if own else None
        if recalled is None:
            found = self._decide(pool)
            passed_over = [pair for pair in pairs if is_same_question(pair, question)][:1]
            notes = [f"The pair in {pair.place} is not used: it does not fit this database." for pair in passed_over]
            return replace(found, notes=(*found.notes, *notes))
        query, sql, pair = recalled
        others = []
        with suppress(UnanswerableError):
            guess = self._decide(pool)
            others = [Reading(guess.query, guess.sql, 0.0)] if guess.sql != sql else []
        note = f'From the saved pair "{pair.question}" ({pair.place}).'
        reading = semql.to_english(query, pool.maker.schema)
        return Translation(query, sql, 1.0, False, tuple(others), notes=(note,), reading=reading)


def _is_marked_secret(table: Table, column: Column) -> bool:
    return column.secret
