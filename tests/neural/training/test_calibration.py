"""The weights of ranking and confidence, fitted to trials whose pattern is known."""

import math
import random
from types import SimpleNamespace

from neural.ranking.evidence import weigh
from neural.ranking.pool import CandidatePool
from neural.runtime.config import NetworkConfig
from neural.runtime.folder import Description
from neural.training.calibration import FEWEST, calibrate
from neural.training.trials import Trial

START = Description(NetworkConfig(), [])


def candidate(probability, **evidence):
    return SimpleNamespace(evidence={"log_probability": math.log(probability), "parts_unused": 0, **evidence})


def trial(candidates, right):
    return Trial(None, "", CandidatePool(None, candidates, 0.0, True), right)


def test_ranking_learns_what_marks_a_wrong_candidate():
    trials = [trial([candidate(0.5 + n / 1e4, odd=1), candidate(0.4)], [False, True]) for n in range(400)]
    fitted = calibrate(START, trials)
    assert trials[0].pool.ranked(START.ranking)[0][0].evidence.get("odd")
    assert not trials[0].pool.ranked(fitted.ranking)[0][0].evidence.get("odd")


def test_confidence_comes_near_the_share_that_is_right():
    chance = random.Random(0)
    shares = {0.99: 0.8, 0.6: 0.3}  # a network that is too sure of itself
    trials = [
        trial([candidate(said), candidate(0.001)], [chance.random() < share, False])
        for said, share in shares.items()
        for _ in range(500)
    ]
    fitted = calibrate(START, trials)
    for pool, share in zip((trials[0].pool, trials[-1].pool), shares.values(), strict=True):
        log_odds = weigh(pool.doubts(*pool.ranked(fitted.ranking)[0]), fitted.confidence)
        assert abs(1 / (1 + math.exp(-log_odds)) - share) < 0.06


def test_too_few_trials_change_nothing():
    assert calibrate(START, [trial([candidate(0.5), candidate(0.4)], [False, True])] * (FEWEST - 1)) == START
