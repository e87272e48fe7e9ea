"""`semql ask`, with a question, with piped questions, and at its prompt."""

import json
import stat
import subprocess
import sys
from dataclasses import replace

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input

import neural
from neural.cli.ask import ask
from neural.cli.completion import Names
from semql import Database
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


def test_the_prompt_exports_defines_and_starts_afresh(typing, tmp_path):
    (tmp_path / "mine.csv").write_text("my work")
    define = [":define revenue = sum(orders.total)", ":define", ":run select customer.name, revenue"]
    exports = [":export", ":export all.json", ":export chart.svg", ":export mine.csv", ":export notes.txt"]
    shown = typing(*define, *exports, ":define x = sum(orders.totl)", ":new", ":export")
    assert "revenue = sum(orders.total)\n" in shown.out
    assert (tmp_path / "answer.csv").read_text() == "Customer name,Revenue\nAna,140.5\nBernd,70\n"
    assert json.loads((tmp_path / "all.json").read_text())["rows"] == [["Ana", 140.5], ["Bernd", 70]]
    assert ">Bernd<" in (tmp_path / "chart.svg").read_text()
    assert (tmp_path / "mine.csv").read_text() == "my work"
    assert all(text in shown.err for text in ("did not write", "must end in", "no column totl", "no answer yet"))


def test_a_refused_question_can_be_answered_by_hand_and_saved(typing, tmp_path):
    shown = typing(QUESTION, "Delete all orders.", ":save", ":run select orders.id", ":save")
    assert "nothing to save" in shown.err
    assert json.loads((tmp_path / "corrections.jsonl").read_text())["question"] == "Delete all orders."


@pytest.mark.parametrize(
    ("typed", "completions"),
    [
        (":ex", [":export", ":explain"]),
        ("how many cus", ["customer", "customer_id"]),
        ("customers by COU", ["country"]),
        (":run select ord", ["orders"]),
        (":run select sum(orders.t", ["orders.total"]),
        ("how many ", []),
    ],
)
def test_tab_completes_names(shop, typed, completions):
    with Database(DB) as database:
        found = Names(database, [":export", ":explain", ":new"]).get_completions(Document(typed), None)
        assert [completion.text for completion in found] == completions


def test_an_answer_is_ranked_rounded_and_tied_while_programs_get_it_exactly(cli, shop, decodes):
    shop.execute("UPDATE orders SET total = 70.0049 WHERE id IN (1, 3); DELETE FROM orders WHERE id = 2")
    decodes("select customer.name most avg(orders.total)")
    question = "customer with the highest average total"
    lines = cli("ask", DB, question).stdout.splitlines()
    assert lines[4] == "Customer name  Average order total"
    assert sorted(lines[6:8]) == ["Ana                          70.00", "Bernd                        70.00"]
    assert lines[8:] == ["(2 rows)", "", "Note: 1 more row ties for the last place, and is shown too."]
    answer = json.loads(cli("ask", DB, question, "--format", "json").stdout)
    assert (sorted(answer["rows"]), answer["unused"]) == ([["Ana", 70.0049], ["Bernd", 70.0049]], [])
    assert answer["reading"] == "Name of each customer; the one with the highest average order total."
    assert cli("ask", DB, question, "--no-run").stdout.startswith("SELECT customer.name FROM")


def test_unused_words_come_last_and_routine_notes_only_when_asked_for(cli, scripted, monkeypatch):
    found = translator().translate(QUESTION, Database(DB))
    found = replace(found, unused=("jazz",), notes=("A routine note.",), details=("A routine note.",))
    monkeypatch.setattr(neural.Translator, "translate", lambda *_, **__: found)
    shown = cli("ask", DB, QUESTION).stdout
    assert shown.endswith('The answer takes no account of "jazz".\n') and "routine" not in shown
    assert "A routine note." in cli("ask", DB, QUESTION, "--explain").stdout
    assert json.loads(cli("ask", DB, QUESTION, "--format", "json").stdout)["unused"] == ["jazz"]


def test_chart(cli, decodes, loads, tmp_path):
    decodes("select customer.country, count(customer.*)")
    question = "number of customers by country"
    assert "Germany" in cli("ask", DB, question, "--chart", "chart.svg").stdout
    assert ">Germany<" in (tmp_path / "chart.svg").read_text()
    (tmp_path / "link.png").symlink_to(DB)
    assert "which is an input" in cli("ask", DB, question, "--chart", "link.png").stderr
    assert "must end in" in cli("ask", DB, question, "--chart", DB).stderr
    assert cli("ask", DB, "--chart", "chart.svg", input=question).exit_code == 2
    decodes("select customer.name")
    result = cli("ask", DB, "customer names", "--chart", "none.svg")
    assert (result.exit_code, "No chart fits" in result.stderr, (tmp_path / "none.svg").exists()) == (1, True, False)


def test_ask_loads_no_web_or_chart_library(shop):
    code = f"""
import sys, semql.cli
semql.cli.main(["ask", "{DB}", "How many customers are there?"], standalone_mode=False)
print(sorted({{"flask", "werkzeug", "waitress", "matplotlib", "prompt_toolkit"}} & sys.modules.keys()))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("\n[]\n")
