"""Sets that are judged by rows alone: scripts as databases, kinds, dialogues, and questions with no answer."""

import json
from types import SimpleNamespace

import pytest

import semql
from neural.datasets import Dataset, read_pairs
from neural.scoring.answers import Answer, model_answers
from neural.scoring.evaluation import evaluate
from neural.scoring.rows import holds_rows
from tests.neural.scoring.conftest import MUSIC


@pytest.mark.parametrize(
    ("rows", "ordered", "is_right"),
    [
        ([(2.0004, "x", "b"), (1, "y", "a")], False, True),
        ([(2.0004, "x", "b"), (1, "y", "a")], True, False),
        ([(1, "x", "a"), (2, "y", "b")], True, True),
        ([(1, "b"), (2, "a")], False, False),
        ([("a",), ("b",)], False, False),
        ([("a", 1), ("b", 2.01)], False, False),
        ([("a", 1), ("b", 2), ("b", 2)], False, False),
    ],
)
def test_some_columns_must_be_the_gold_rows(rows, ordered, is_right):
    assert holds_rows([("a", 1), ("b", 2)], rows, ordered) is is_right


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "music.sql").write_text(MUSIC)
    return tmp_path


def read(folder, records):
    (folder / "questions.json").write_text(json.dumps(records))
    return read_pairs(folder / "questions.json")


def test_figures_by_kind_with_the_unanswerable_apart(folder):
    asked = {"db_id": "music", "question": "?", "ordered": False}
    pairs = read(
        folder,
        [
            asked | {"kind": "lookup", "query": "SELECT name FROM singer"},
            asked | {"kind": "count", "query": "SELECT 9", "also": ["SELECT count(*) FROM song"]},
            asked | {"kind": "count", "query": "SELECT 9"},
            asked | {"kind": "unanswerable", "query": None},
            asked | {"kind": "unanswerable", "query": None},
        ],
    )
    sure, unsure = Answer("SELECT 3", confidence=0.9), Answer("SELECT 3", confidence=0.1, unsure=True)
    answers = [Answer("SELECT age, name FROM singer", confidence=0.8), unsure, sure, unsure, sure]
    summary = evaluate(pairs, answers, Dataset(folder)).summary()
    assert {kind: row["execution"] for kind, row in summary["by_kind"].items()} == {"count": 0.5, "lookup": 1}
    assert (summary["questions"], summary["unanswerable"]["execution"]) == (3, 0.5)
    assert (summary["sure"]["share"], summary["sure"]["execution"]) == (2 / 3, 0.5)


def test_a_turn_follows_the_last_answer_of_its_own_dialogue(folder):
    def dialogue(*questions):
        return {"db_id": "music", "turns": [{"question": question, "query": "SELECT 1"} for question in questions]}

    pairs, seen = read(folder, [dialogue("a", "refused", "c"), dialogue("d")]), []

    def translate(question, source, today, after):
        seen.append(after and after.query)
        if question == "refused":
            raise semql.UnanswerableError("No.")
        return SimpleNamespace(sql="SELECT 1", query=question, confidence=1, unsure=False)

    list(model_answers(SimpleNamespace(translate=translate), pairs, Dataset(folder)))
    assert seen == [None, "a", "a", None]
    assert [pair.kind for pair in pairs] == ["opening", "follow-up", "follow-up", "opening"]


def test_a_script_writes_no_other_file(folder):
    (folder / "music.sql").write_text(f"ATTACH '{folder / 'other.sqlite'}' AS other; CREATE TABLE other.t(x);")
    with pytest.raises(semql.SourceError, match="not authorized"):
        Dataset(folder).source("music")
    assert not (folder / "other.sqlite").exists()
