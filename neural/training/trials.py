"""A model's candidates on databases that it has not seen, each judged right or wrong."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import semql
from neural.datasets import Pair
from neural.grounding.findings import UnfitValueError
from neural.ranking.pool import CandidatePool
from neural.scoring.verdict import score, score_rows
from neural.training.data.corpus.files import TODAY
from neural.training.data.sources import Subject
from neural.translation import Translation
from neural.translator import Translator

MISPLACED = 0.05  # the share of questions that are also asked of another database
MOST_PAIRS = 60  # of a database that is not from the corpus, so that those do not outweigh it


class Trial(NamedTuple):
    """`gold` is the right SQL, and None where the question has no answer."""

    pair: Pair
    gold: str | None
    pool: CandidatePool
    right: list[bool]  # for each candidate


def try_out(translator: Translator, subjects: Sequence[Subject], seed: int = 0) -> Iterator[Trial]:
    """Only where a verdict can be trusted: on a database with rows. A follow-up comes after the right answer."""
    chance = random.Random(seed)
    databases = [(s, s.about) for s in subjects if isinstance(s.about, semql.Database) and s.about.has_rows]
    for subject, database in databases:
        pairs = list(subject.weights)
        for pair in pairs if subject.is_corpus else chance.sample(pairs, min(MOST_PAIRS, len(pairs))):
            with suppress(semql.SemQLError, UnfitValueError):
                yield _trial(translator, subject, database, pair)
                other, elsewhere = chance.choice(databases)
                if other.name != subject.name and not pair.earlier and chance.random() < MISPLACED:
                    pool = translator.candidates(pair.question, elsewhere, today=TODAY)
                    yield Trial(Pair(other.name, pair.question, ""), None, pool, [False] * len(pool.candidates))


def _trial(translator: Translator, subject: Subject, database: semql.Database, pair: Pair) -> Trial:
    before = subject.label(pair.earlier) if pair.earlier else None
    after = Translation(before, "", confidence=1.0, unsure=False) if before else None
    pool = translator.candidates(pair.question, database, today=TODAY, after=after)
    label = subject.label(pair)
    if label is None:
        return Trial(pair, None, pool, [False] * len(pool.candidates))
    if not subject.is_corpus:
        return Trial(
            pair, pair.query, pool, [bool(score(pair.query, c.sql, database).execution) for c in pool.candidates]
        )
    gold = pool.maker.settle(label).sql
    # Made rows are few, and an empty result or a zero agrees with too many wrong queries.
    is_telling = any(cell for row in database.run_sql(gold).rows for cell in row)
    right = [
        candidate.sql == gold or (is_telling and bool(score_rows([gold], candidate.sql, database, False).execution))
        for candidate in pool.candidates
    ]
    return Trial(pair, gold, pool, right)
