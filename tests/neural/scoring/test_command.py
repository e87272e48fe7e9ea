import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

import neural
import semql
from neural.cli.evaluate import evaluate
from tests.neural.scoring.conftest import MUSIC

GOLD = {
    "Who sings?": "SELECT name FROM singer",
    "Who is French?": "SELECT name FROM singer WHERE country = 'France'",
    "Who is oldest?": "SELECT name FROM singer ORDER BY age DESC LIMIT 1",
    "How many songs are there?": "SELECT count(*) FROM song",
}


@pytest.fixture(autouse=True)
def dev(data, monkeypatch):
    monkeypatch.chdir(data.parent)
    entries = [{"db_id": "music", "question": question, "query": query} for question, query in GOLD.items()]
    (data / "dev.json").write_text(json.dumps(entries))


@pytest.fixture
def run(tmp_path):
    def run(arguments, predictions=None):
        if predictions is not None:
            (tmp_path / "predictions.txt").write_text("".join(line + "\n" for line in predictions))
            arguments += " --predictions predictions.txt"
        return CliRunner().invoke(evaluate, arguments, catch_exceptions=False)

    return run


class FakeTranslator:
    ANSWERS = {
        "Who sings?": ("SELECT name FROM singer", 0.9),
        "Who is French?": ("SELECT name FROM singer", 0.2),
        "Who is oldest?": (GOLD["Who is oldest?"], 0.8),
    }

    @classmethod
    def load(cls, folder=None):
        assert folder == "mine"
        return cls()

    def translate(self, question, source, today, after):
        if question not in self.ANSWERS:
            raise semql.UnanswerableError("That is not about this database.")
        sql, confidence = self.ANSWERS[question]
        return SimpleNamespace(sql=sql, query="select singer.name", confidence=confidence, unsure=confidence < 0.5)


def test_a_file_of_sql_and_semql(run, tmp_path):
    lines = ["select singer.name", "SELECT name FROM singer WHERE country = 'Sweden'\tmusic", "select singer.nam", ""]
    figures = json.loads(run("--data spider --format json --report wrong.jsonl", lines).stdout)
    assert (figures["questions"], figures["exact_match"], figures["execution"]) == (4, 0.5, 0.25)
    assert figures["by_hardness"]["medium"] == {"questions": 1, "exact_match": 0, "execution": 0}
    assert figures["by_hardness"]["extra"]["execution"] is None
    assert (figures["errors"]["execution"]["value"], figures["errors"]["exact_match"]["value"]) == (1, 0)
    assert "most_confident" not in figures
    wrong = [json.loads(line) for line in (tmp_path / "wrong.jsonl").read_text().splitlines()]
    assert [(entry["number"], entry["class"]) for entry in wrong] == [(2, "value"), (3, "invalid"), (4, "refused")]
    assert wrong[0]["semql"] == "select singer.name filter singer.country = 'Sweden'"
    assert "Did you mean name" in wrong[1]["problem"]


def test_a_model(run, tmp_path, monkeypatch):
    monkeypatch.setitem(vars(neural), "Translator", FakeTranslator)
    figures = json.loads(run("--data spider --model mine --format json").stdout)
    assert (figures["execution"], figures["refused"], figures["unsure"]) == (0.5, 0.25, 0.25)
    assert figures["most_confident"] == {"share": 0.7, "questions": 3, "exact_match": 2 / 3, "execution": 2 / 3}
    table = run("--data spider --model mine --report wrong.txt").stdout
    assert ["all", "4", "50.0%", "50.0%"] in [line.split() for line in table.splitlines()]
    assert "Refused: 25.0%. Unsure: 25.0%." in table
    report = (tmp_path / "wrong.txt").read_text()
    for part in ("Who is French?", "'France'", "select singer.name", "0.2", "column", "not about this database"):
        assert part in report
    assert "Who sings?" not in report


def test_a_schema_without_rows_gives_exact_match_only(run, tmp_path):
    (tmp_path / "music.sql").write_text(MUSIC.split("INSERT")[0])
    arguments = "--data music.sql --questions spider/dev.json"
    figures = json.loads(run(arguments + " --format json", GOLD.values()).stdout)
    assert (figures["exact_match"], figures["execution"], figures["errors"]["execution"]) == (1, None, None)
    assert "No execution accuracy" in run(arguments, GOLD.values()).stdout


def test_a_failing_gold_query_is_named_and_left_out(run, data):
    (data / "own.csv").write_text("question,sql\nWho?,SELECT name FROM singer\nWhat?,SELECT nothing_here FROM song\n")
    result = run("--data spider --questions own.csv --format json", ["SELECT name FROM singer"] * 2)
    figures = json.loads(result.stdout)
    assert (figures["questions"], figures["skipped"], figures["execution"]) == (1, 1, 1)
    assert "Question 2" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "lines", "message"),
    [
        ("--data spider", 3, "each of 4 questions, but has 3"),
        ("--data spider", 5, "each of 4 questions, but has 5"),
        ("--data nowhere", 4, "no nowhere.dev.json"),
        ("--data spider --report nowhere/wrong.txt", 4, "Cannot write"),
        ("--data spider --report predictions.txt", 4, "would overwrite"),
    ],
)
def test_bad_input(run, arguments, lines, message):
    with pytest.raises(semql.SourceError, match=message):
        run(arguments, ["SELECT name FROM singer"] * lines)


def test_a_model_and_predictions_exclude_each_other(run):
    result = run("--data spider --model mine", [])
    assert result.exit_code == 2
    assert "not both" in result.stderr


def test_the_command_imports_nothing_heavy_until_it_runs():
    code = "import sys, neural.cli.evaluate; print({'sqlglot', 'tqdm', 'numpy', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
