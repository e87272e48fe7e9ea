"""Floors under the shipped model's accuracy. Each is a few points below its figure, since CPUs round differently."""

from datetime import date
from pathlib import Path

import pytest

from neural.datasets import Dataset, read_pairs
from neural.scoring.answers import model_answers
from neural.scoring.evaluation import evaluate

VALIDATION = Path(__file__).parents[2] / "benchmarks" / "validation"


def measure(translator, file, every=1):
    pairs, dataset = read_pairs(file)[::every], Dataset(file.parent)
    return evaluate(pairs, model_answers(translator, pairs, dataset, date(2026, 7, 15)), dataset).summary()


@pytest.mark.parametrize("style", ["app", "star", "legacy", "sheet"])
def test_each_style_of_database(translator, style):
    found = measure(translator, VALIDATION / style / "questions.json", every=3)
    assert found["skipped"] == 0
    assert found["execution"] >= 0.6


def test_everyday_questions(translator, shared):
    found = measure(translator, shared / "data/everyday/questions.json")
    assert found["execution"] >= 0.87
    assert found["by_kind"]["steps"]["execution"] >= 0.72
    assert found["sure"]["execution"] >= 0.92
    assert found["unanswerable"]["execution"] >= 0.85


def test_follow_ups(translator, shared):
    found = measure(translator, shared / "data/everyday/dialogues.json")
    assert found["by_kind"]["follow-up"]["execution"] >= 0.82


def test_spider(translator, shared):
    assert measure(translator, shared / "data/spider/dev.json", every=8)["execution"] >= 0.72
