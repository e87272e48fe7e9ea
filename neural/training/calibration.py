"""Fits how candidates are ranked, and how confident an answer is, on databases that the network has not seen."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

import torch
import torch.nn.functional as F
from torch import Tensor

from neural.ranking.evidence import Evidence
from neural.runtime.folder import Description
from neural.training.trials import Trial

FEWEST = 100  # questions; with fewer, a model keeps the weights that it has
# How strongly the weights are held to their starting values, by cross-validation over the held-out databases.
_RANKING_RESTRAINT, _CONFIDENCE_RESTRAINT = 100.0, 8.0


def calibrate(description: Description, tried: Iterable[Trial]) -> Description:
    trials = [trial for trial in tried if trial.right]
    mixed = [trial for trial in trials if any(trial.right) and not all(trial.right)]
    if len(trials) < FEWEST or not mixed:
        return description
    sizes = [len(trial.right) for trial in mixed]
    right = torch.nn.utils.rnn.pad_sequence([torch.tensor(trial.right) for trial in mixed], batch_first=True)

    def ranking_loss(scores: Tensor) -> Tensor:
        table = torch.nn.utils.rnn.pad_sequence(list(scores.split(sizes)), batch_first=True, padding_value=-1e4)
        return (table.logsumexp(1) - table.masked_fill(~right, -1e4).logsumexp(1)).sum()

    ranking = _fit(
        [c.evidence for trial in mixed for c in trial.pool.candidates],
        ranking_loss,
        description.ranking,
        _RANKING_RESTRAINT,
    )
    doubts, verdicts = [], []
    for _, _, pool, rights in trials:
        best, share = pool.ranked(ranking)[0]
        doubts.append(pool.doubts(best, share))
        verdicts.append(float(rights[pool.candidates.index(best)]))

    def confidence_loss(scores: Tensor) -> Tensor:
        return F.binary_cross_entropy_with_logits(scores, torch.tensor(verdicts), reduction="sum")

    return replace(description, ranking=ranking, confidence=_fit(doubts, confidence_loss, {}, _CONFIDENCE_RESTRAINT))


def _fit(
    rows: list[Evidence], loss: Callable[[Tensor], Tensor], start: dict[str, float], restraint: float
) -> dict[str, float]:
    names = sorted({name for row in rows for name in row})
    table = torch.tensor([[float(row.get(name, 0)) for name in names] for row in rows])
    prior = torch.tensor([start.get(name, 0.0) for name in names])
    weights = prior.clone().requires_grad_()
    optimizer = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def total() -> Tensor:
        optimizer.zero_grad()
        value = loss(table @ weights) + restraint * (weights - prior).square().sum()
        value.backward()
        return value

    optimizer.step(total)
    return {name: round(weight, 4) for name, weight in zip(names, weights.tolist(), strict=True)}
