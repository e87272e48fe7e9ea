"""Score a list of answers, and sum up the verdicts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from neural.datasets import Dataset, Pair
from neural.scoring.answers import Answer
from neural.scoring.hardness import LEVELS
from neural.scoring.mistakes import MISTAKES
from neural.scoring.verdict import GoldError, Verdict, score, score_rows
from semql.errors import SourceError
from semql.schema import Schema

MEASURES = ("exact_match", "execution")
CONFIDENT_SHARE = 0.7


@dataclass(frozen=True)
class Outcome:
    number: int  # of the question in its file, from 1
    pair: Pair
    answer: Answer
    verdict: Verdict


@dataclass
class Evaluation:
    """`skipped` names each question whose gold query fails. Those count in no figure.

    Questions that have no answer count apart, as right where they are refused or marked unsure.
    """

    outcomes: list[Outcome] = field(default_factory=list)
    unanswerable: list[Outcome] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def summary(self) -> dict[str, Any]:
        """The figures, as `semql eval --format json` prints them."""
        levels = {level: [o for o in self.outcomes if o.verdict.hardness == level] for level in LEVELS}
        names = sorted({outcome.pair.kind for outcome in self.outcomes} - {""})
        kinds = {kind: [o for o in self.outcomes if o.pair.kind == kind] for kind in names}
        return {
            **_accuracy(self.outcomes),
            "skipped": len(self.skipped),
            "by_hardness": {level: _accuracy(outcomes) for level, outcomes in levels.items()},
            "by_kind": {kind: _accuracy(outcomes) for kind, outcomes in kinds.items()},
            "unanswerable": _accuracy(self.unanswerable),
            "errors": {measure: _errors(self.outcomes, measure) for measure in MEASURES},
            **_calibration(self.outcomes),
        }


def evaluate(pairs: Sequence[Pair], answers: Iterable[Answer], dataset: Dataset) -> Evaluation:
    evaluation = Evaluation()
    for number, (pair, answer) in enumerate(zip(pairs, answers, strict=True), 1):
        if not pair.query:
            is_honest = answer.sql is None or answer.unsure
            verdict = Verdict(None, None, is_honest, None if is_honest else "other")
            evaluation.unanswerable.append(Outcome(number, pair, answer, verdict))
            continue
        try:
            evaluation.outcomes.append(Outcome(number, pair, answer, _judge(pair, answer, dataset)))
        except GoldError as error:
            evaluation.skipped.append(f"Question {number}: {error}")
    if not evaluation.outcomes:
        raise SourceError("\n".join(["No question can be scored.", *evaluation.skipped[:1]]))
    return evaluation


def _judge(pair: Pair, answer: Answer, dataset: Dataset) -> Verdict:
    source = dataset.source(pair.db_id)
    if pair.ordered is None or isinstance(source, Schema):
        verdict = score(pair.query, answer.sql, source, pair.alternatives)
    else:
        verdict = score_rows((pair.query, *pair.alternatives), answer.sql, source, pair.ordered)
    if answer.sql is None:
        return replace(verdict, mistake="invalid" if answer.semql else "refused", problem=answer.problem)
    return verdict


def _share(flags: Iterable[bool | None]) -> float | None:
    known = [flag for flag in flags if flag is not None]
    return sum(known) / len(known) if known else None


def _accuracy(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    return {"questions": len(outcomes)} | {m: _share(getattr(o.verdict, m) for o in outcomes) for m in MEASURES}


def _errors(outcomes: Sequence[Outcome], measure: str) -> dict[str, int] | None:
    if _accuracy(outcomes)[measure] is None:
        return None
    counts = Counter(o.verdict.mistake for o in outcomes if getattr(o.verdict, measure) is False)
    return {mistake: counts[mistake] for mistake in MISTAKES}


def _calibration(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """How well a model knows when it is right. A file of predictions has no confidence."""
    if any(o.answer.confidence is None for o in outcomes):
        return {}
    ranked = sorted(outcomes, key=lambda o: (o.answer.sql is None, -(o.answer.confidence or 0.0)))
    sure = [o for o in outcomes if o.answer.sql is not None and not o.answer.unsure]
    return {
        "sure": {"share": len(sure) / len(outcomes)} | _accuracy(sure),
        "most_confident": {"share": CONFIDENT_SHARE} | _accuracy(ranked[: round(CONFIDENT_SHARE * len(ranked))]),
        "refused": _share(o.answer.sql is None for o in outcomes),
        "unsure": _share(o.answer.unsure for o in outcomes),
    }
