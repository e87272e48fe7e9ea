"""`semql ask`, with a question, with piped questions, and at its prompt."""

import json
import stat
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input

import neural
from neural.cli.ask import ask
from tests.database.scripted import translator
from tests.database.stores import SHOP

DB = "store.sqlite"
QUESTION = "Which customers in germany have orders?"
BEST = "select customer.name filter customer.country = 'Germany' and orders.total > 0"
READING = 'Name of customers whose country is "Germany", for orders whose total is more than 0; one row for each order.'
OTHER_READING = 'City of each customer whose country is "Germany".'
OTHER = "select customer.city filter customer.country = 'Germany'"


@pytest.fixture
def loads(monkeypatch):
    """The folders that a model was loaded from. The model itself is loaded once for all tests."""
    loaded, asked = translator(), []
    monkeypatch.setattr(neural.Translator, "load", lambda folder: asked.append(folder) or loaded)
    return asked


@pytest.fixture
def scripted(decodes, loads):
    decodes(BEST.replace("Germany", "germany"), OTHER)


def test_the_real_model_answers_in_json(cli):
    answer = json.loads(cli("ask", DB, "How many customers are there?", "--format", "json").stdout)
    assert {"semql", "sql", "columns", "rows", "confidence", "unsure", "alternatives"} <= answer.keys()
    assert json.loads(cli("run", DB, answer["semql"], "--format", "json").stdout)["rows"] == answer["rows"]
    assert 0 <= answer["confidence"] <= 1


def test_a_table_comes_after_its_reading_and_its_queries(cli, scripted):
    reading, semql, sql, *table = cli("ask", DB, QUESTION).stdout.splitlines()
    assert reading == READING
    assert (semql, sql) == (f"SemQL: {BEST}", "SQL:   " + cli("to-sql", DB, BEST).stdout.strip())
    assert table == ["", "Name", "-----", "Bernd", "(1 row)"]


def test_csv_and_no_run_keep_standard_output_for_programs(cli, scripted, monkeypatch):
    monkeypatch.setattr("neural.ranking.verdict.UNSURE", 2)
    result = cli("ask", DB, QUESTION, "--format", "csv", "--explain")
    assert result.stdout == "Name\nBernd\n"
    assert "not sure" in result.stderr and BEST in result.stderr
    monkeypatch.setattr("semql.Database.stream_sql", lambda *_: pytest.fail("the query ran"))
    assert cli("ask", DB, QUESTION, "--no-run").stdout == cli("to-sql", DB, BEST).stdout
    assert "rows" not in json.loads(cli("ask", DB, QUESTION, "--no-run", "--format", "json").stdout)


def test_an_unsure_answer_says_so_last_and_lists_the_others(cli, scripted, monkeypatch):
    monkeypatch.setattr("neural.ranking.verdict.UNSURE", 2)
    lines = cli("ask", DB, QUESTION).stdout.splitlines()
    assert lines[-1].startswith("I am not sure")
    assert lines[lines.index("Other readings:") + 1].startswith(f"  2. {OTHER_READING}")


def test_explain(cli, scripted):
    shown = cli("ask", DB, QUESTION, "--explain").stdout
    assert "  \"germany\" -> customer.country = 'Germany'  (value)\n" in shown
    assert "Tree:\n  Select\n    items: customer.name\n    filter: Junction and\n      Compare =\n" in shown
    assert "customer_id" in shown.partition("Joins:")[2].partition("Confidence")[0]
    assert f"2. {OTHER_READING}" in shown and f"     {OTHER}\n" in shown
    answer = json.loads(cli("ask", DB, QUESTION, "--explain", "--format", "json").stdout)
    assert {"text": "customers", "target": "customer", "kind": "exact"} in answer["links"]
    assert answer["joins"]
    assert [other["semql"] for other in answer["alternatives"]] == [OTHER]


def test_ddl_gives_queries_and_no_rows(cli, scripted, tmp_path):
    (tmp_path / "shop.sql").write_text(SHOP, encoding="utf-8")
    assert cli("ask", "shop.sql", QUESTION).stdout.endswith("No rows: this file only describes a schema.\n")
    assert json.loads(cli("ask", "shop.sql", QUESTION, "--format", "json").stdout)["rows"] is None


def test_no_values_leaves_a_value_as_it_was_typed(cli, scripted):
    assert "'germany'" in cli("ask", DB, QUESTION, "--no-values", "--no-run").stdout


def test_piped_questions_load_the_model_once_and_go_on_after_a_refusal(cli, scripted, loads):
    result = cli("ask", DB, "--format", "json", input=f"{QUESTION}\nDelete all orders.\n{QUESTION}\n")
    assert [json.loads(line)["rows"] for line in result.stdout.splitlines()] == [[["Bernd"]]] * 2
    assert json.loads(result.stderr)["input_line"] == 2
    assert (result.exit_code, loads) == (3, [None])


def test_a_missing_model_is_one_error(cli):
    result = cli("ask", DB, "--model", "nowhere", input=f"{QUESTION}\n{QUESTION}\n")
    assert (result.exit_code, result.stdout, result.stderr.count("Error: ")) == (1, "", 1)
    assert "nowhere" in result.stderr


@pytest.fixture
def typing(shop, scripted, capsys, monkeypatch, tmp_path):
    """Types lines at the prompt, then Ctrl-D, and gives what was printed."""
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("platformdirs.user_state_path", lambda name: tmp_path / "state" / name)

    def session(*lines):
        with create_pipe_input() as keys, create_app_session(keys):
            keys.send_text("".join(f"{line}\r" for line in lines) + "\x04")
            ask.main([DB], standalone_mode=False)
        return capsys.readouterr()

    return session


def test_the_prompt_loads_the_model_once_and_keeps_a_private_history(typing, loads, tmp_path):
    assert typing(QUESTION, "", QUESTION, ":quit", QUESTION).out.count("Bernd") == 2
    assert loads == [None]
    history = tmp_path / "state" / "semql" / "history"
    assert QUESTION in history.read_text()
    assert stat.S_IMODE(history.stat().st_mode) == 0o600


def test_a_wrong_answer_is_no_dead_end(typing, cli, tmp_path):
    edit = [":edit", " and customer.id = 4"]
    shown = typing(QUESTION, ":more", "2", ":save", *edit, ":save", ":run select orders.id", ":save mine.jsonl").out
    assert f"2. {OTHER_READING}" in shown and f"     {OTHER}\n" in shown
    assert f"SemQL: {OTHER} and customer.id = 4\n" in shown

    def saved(name):
        pairs = [json.loads(line) for line in (tmp_path / name).read_text().splitlines()]
        return [(pair["question"], cli("from-sql", DB, pair["query"]).stdout.strip()) for pair in pairs]

    assert saved("corrections.jsonl") == [(QUESTION, OTHER), (QUESTION, f"{OTHER} and customer.id = 4")]
    assert saved("mine.jsonl") == [(QUESTION, "select orders.id")]


def test_mistakes_at_the_prompt_do_not_end_it(typing, shop):
    before = shop.path.read_bytes()
    mistakes = {
        ":more": "no answer yet",
        ":save": "nothing to save",
        "Delete all orders.": "only reads",
        ":explian": "Did you mean :explain",
        ":run select customer.nmae": "no column nmae",
        "half a line\x03": "Cancelled",
        QUESTION: "",
        ":pick 9": "from 1 to 2",
        f":save {DB}": "must end in .jsonl",
        ":save no/where.jsonl": "Cannot write",
    }
    shown = typing(*mistakes, ":explain", ":schema", ":help")
    assert [message for message in mistakes.values() if message not in shown.err] == []
    assert all(text in shown.out for text in ("Tree:", "Foreign keys", ":pick N"))
    assert shop.path.read_bytes() == before
