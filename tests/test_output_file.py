import os

import pytest
from click.testing import CliRunner

import semql
from neural.cli.evaluate import evaluate
from semql.output_file import OutputFile
from tests.database.stores import SHOP, SQLite


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    root = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: root / name)


def test_only_its_own_unchanged_file_is_replaced(tmp_path):
    path = tmp_path / "report.txt"
    OutputFile(path).write(["first"])
    OutputFile(path).write(["second ", "Ł"])
    assert path.read_text("utf-8") == "second Ł"
    path.write_text("second, with my notes")
    with pytest.raises(semql.SourceError, match="changed since"):
        OutputFile(path)
    assert list(tmp_path.iterdir()) == [path]


def test_an_input_is_kept_under_any_name_even_if_semql_wrote_it(tmp_path):
    OutputFile(tmp_path / "wrong.jsonl").write(["{}"])
    (tmp_path / "link").symlink_to(tmp_path / "wrong.jsonl")
    with pytest.raises(semql.SourceError, match="is an input"):
        OutputFile(tmp_path / "link", inputs=[None, tmp_path / "wrong.jsonl"])


def test_a_file_that_appears_during_the_work_is_kept(tmp_path):
    output = OutputFile(tmp_path / "report.txt")
    output.path.write_text("mine")
    with pytest.raises(semql.SourceError, match="did not write"):
        output.write(["report"])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_device_is_written_to_and_not_replaced():
    OutputFile(os.devnull).write(["report"])
    assert not os.path.isfile(os.devnull)


@pytest.mark.parametrize("report", ["store.sqlite", "corrections.jsonl"])
def test_the_report_of_an_evaluation_replaces_no_data(report, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    SQLite(tmp_path).execute(SHOP)
    (tmp_path / "corrections.jsonl").write_text('{"question": "Who?", "query": "select customer.name"}\n')
    (tmp_path / "q.csv").write_text("question,sql\nWho?,SELECT name FROM customer\n")
    (tmp_path / "p.txt").write_text("SELECT name FROM customer\n")
    before = (tmp_path / report).read_bytes()
    arguments = f"--data sqlite:///store.sqlite --questions q.csv --predictions p.txt --report {report}"
    assert "would overwrite" in str(CliRunner().invoke(evaluate, arguments).exception)
    assert (tmp_path / report).read_bytes() == before
