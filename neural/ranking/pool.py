"""All candidates for one question, and how they are weighed."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

from neural.ranking.candidates import Candidate, CandidateMaker
from neural.ranking.evidence import Evidence, weigh

# Whatever a model's own weights, a query that uses every part of the question comes before one that does not.
UNUSED_PART = 2.0


class CandidatePool(NamedTuple):
    """`refusal` is the network's probability that there is no answer.

    A network that `knows_absence` was taught to refuse questions about what a database does not hold.
    """

    maker: CandidateMaker
    candidates: list[Candidate]
    refusal: float
    knows_absence: bool

    def ranked(self, weights: Mapping[str, float]) -> list[tuple[Candidate, float]]:
        """The candidates, best first, each with its share of the belief in all of them."""
        scores = [weigh(c.evidence, weights) - UNUSED_PART * c.evidence["parts_unused"] for c in self.candidates]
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
