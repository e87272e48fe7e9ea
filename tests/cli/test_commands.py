"""`to-sql`, `from-sql`, `run`, `schema` and `grammar`."""

import csv
import io
import json
import subprocess
import sys
from datetime import date, timedelta
from decimal import Decimal

import pytest

from semql.cli.messages import track
from semql.display.escaping import as_csv, as_json
from semql.language import grammar_text

DB = "store.sqlite"


def test_help_lists_every_command(cli):
    listed = [line.split()[0] for line in cli("--help").stdout.partition("Commands:\n")[2].splitlines()]
    assert listed == ["ask", "check", "eval", "from-sql", "grammar", "mcp", "run", "schema", "serve", "to-sql", "train"]


def test_to_sql_and_back(cli):
    query = "select customer.name filter orders.total > 50"
    sql = cli("to-sql", DB, query).stdout
    assert "JOIN" in sql
    assert cli("from-sql", DB, input=sql).stdout == query + "\n"
    assert cli("to-sql", DB, query, "--pretty").stdout.count("\n") > 2
    assert "EXTRACT" in cli("to-sql", DB, "select year(orders.placed)", "--dialect", "postgres").stdout


def test_to_sql_with_no_join_imports_nothing_heavy(shop):
    code = f"""
import sys, semql.cli
semql.cli.main(["to-sql", "{DB}", "select customer.city, count(customer.*)"], standalone_mode=False)
print(sorted({{"torch", "neural", "numpy", "networkx", "sqlalchemy", "rapidfuzz"}} & sys.modules.keys()))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("\n[]\n")


def test_a_bad_piped_line_does_not_stop_the_rest(cli):
    lines = "\ufeffselect max(orders.id)\r\n\r\nselect nothing.here\r\nselect min(orders.id)"
    result = cli("run", DB, "--format", "json", input=lines)
    assert [json.loads(line)["rows"] for line in result.stdout.splitlines()] == [[[4]], [[1]]]
    assert json.loads(result.stderr)["input_line"] == 3
    assert cli("run", DB, input=lines).stderr.startswith("Error: input line 3: There is no table nothing.")
    assert result.exit_code == 1


def test_a_table(cli):
    assert cli("run", DB, "select customer.id, customer.city").stdout.splitlines() == [
        "id  city",
        "--  ---------",
        " 1  São Paulo",
        " 2  Köln",
        " 3  Cork",
        " 4  NULL",
        "(4 rows)",
    ]


def test_a_table_shows_its_cap_and_exports_have_none(cli):
    def run(*options):
        return cli("run", DB, "select customer.id", "--max-rows", *options).stdout

    assert run("3").splitlines()[-2:] == [
        " 3",
        "(the first 3 rows; there are more: raise --max-rows, or use --format csv for all)",
    ]
    assert run("4").endswith("(4 rows)\n")
    assert run("1", "--format", "csv") == "id\n1\n2\n3\n4\n"
    answer = json.loads(run("1", "--format", "json"))
    assert list(answer) == ["semql", "sql", "columns", "rows"]
    assert answer["rows"] == [[1], [2], [3], [4]]


def test_an_export_that_breaks_off_cannot_pass_for_a_whole_one(cli, shop):
    shop.execute("""CREATE VIEW v AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
        SELECT json(CASE WHEN i < 1500 THEN i ELSE 'bad' END) AS x FROM n""")
    result = cli("run", DB, "select v.x", "--format", "json")
    assert (result.exit_code, "malformed JSON" in result.stderr) == (1, True)
    with pytest.raises(json.JSONDecodeError):
        json.loads(result.stdout)


@pytest.mark.parametrize("format", ["table", "csv", "json"])
def test_cells_and_names_cannot_drive_the_terminal(cli, shop, format):
    controls = "\x1b\x9b\r\x07\x7f\u202e"
    shop.execute(f"""CREATE TABLE t ("a{controls}" TEXT); INSERT INTO t VALUES ('b{controls}')""")
    shown = cli("run", DB, "select t.*", "--format", format).stdout_bytes + cli("schema", DB).stdout_bytes
    assert not set(shown.decode()) & set(controls)


def test_csv_keeps_formulas_as_text_and_all_else_as_it_is(cli, shop):
    shop.execute("""CREATE TABLE t ("=a"); INSERT INTO t VALUES
        ('=1+1'), ('+cmd'), (' @x'), ('-2+3'), (-5), ('-5.5'), ('a,"b"' || char(10) || 'c'), (x'00ff'), (NULL)""")
    rows = csv.reader(io.StringIO(cli("run", DB, "select t.*", "--format", "csv").stdout))
    assert [cell for (cell,) in rows] == [
        "'=a",
        "'=1+1",
        "'+cmd",
        "' @x",
        "'-2+3",
        "-5",
        "-5.5",
        'a,"b"\nc',
        "\\x00ff",
        "",
    ]


@pytest.mark.parametrize(
    ("cell", "in_json", "in_csv"),
    [
        (Decimal("1.50"), 1.5, "1.50"),
        (Decimal("1E+3"), 1000, "1000"),
        (Decimal("0.12345678901234567890123"), "0.12345678901234567890123", "0.12345678901234567890123"),
        (float("inf"), "inf", "inf"),
        (date(2021, 3, 3), "2021-03-03", "2021-03-03"),
        (timedelta(hours=-1), "-1:00:00", "'-1:00:00"),
        ({"a": [Decimal(1), None]}, {"a": [1, None]}, '{"a": [1, null]}'),
    ],
)
def test_cells_that_servers_give(cell, in_json, in_csv):
    assert (as_json(cell), as_csv(cell)) == (in_json, in_csv)


@pytest.fixture
def refunds(shop):
    shop.execute('CREATE TABLE "re""fund]" (order_id INT); INSERT INTO "re""fund]" VALUES (1)')


def test_schema_says_which_keys_are_declared(cli, refunds):
    assert cli("schema", DB).stdout.splitlines()[-3:] == [
        "Foreign keys",
        "  orders(customer_id) -> customer(id)  declared",
        '  re"fund](order_id) -> orders(id)  inferred',
    ]
    assert "inferred" not in cli("schema", DB, "--no-infer-keys").stdout
    data = json.loads(cli("schema", DB, "--format", "json").stdout)
    assert [key["origin"] for key in data["foreign_keys"]] == ["declared", "inferred"]


def test_schema_as_mermaid(cli, refunds):
    assert cli("schema", DB, "--format", "mermaid").stdout.splitlines() == [
        "flowchart LR",
        '  t0["customer"]',
        '  t1["orders"]',
        '  t2["re#34;fund#93;"]',
        '  t1 -->|"customer_id"| t0',
        '  t2 -.->|"order_id"| t1',
    ]


def test_settings_reach_every_command(cli, tmp_path):
    (tmp_path / "s.toml").write_text('[tables]\norders.hidden = true\ncustomer.name = "client"')
    assert "also called client" in cli("schema", DB, "--settings", "s.toml").stdout
    assert '"placed"' in cli("grammar", DB).stdout
    assert '"placed"' not in cli("grammar", DB, "--settings", "s.toml").stdout


def test_grammar_without_a_database(cli):
    assert cli("grammar").stdout == grammar_text()


def test_long_work_shows_progress_only_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr("semql.cli.messages.PATIENCE", 0)
    assert (list(track([1, 2])), capsys.readouterr().err) == ([1, 2], "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert list(track([1, 2])) == [1, 2]
    assert "Reading values" in capsys.readouterr().err


def test_queries_as_json_come_with_their_reading(cli):
    expected = {
        "semql": "select customer.name",
        "sql": "SELECT name FROM customer",
        "reading": "Name of each customer.",
    }
    assert json.loads(cli("to-sql", DB, expected["semql"], "--format", "json").stdout) == expected
    assert json.loads(cli("from-sql", DB, expected["sql"], "--format", "json").stdout) == expected


def test_schema_shows_what_the_settings_say(cli, tmp_path):
    (tmp_path / "store.semql.toml").write_text("""
        define.revenue = "sum(orders.total)"
        tables.orders.filter = "orders.total > 0"
        tables.orders.columns = { total = { unit = "cents" }, id = { values = { 1 = "first" } } }""")
    shown = cli("schema", DB).stdout
    for text in ("orders  -- only rows where orders.total > 0", "-- in cents", "-- 1 = first", "revenue = sum("):
        assert text in shown
    assert json.loads(cli("schema", DB, "--format", "json").stdout)["definitions"] == {"revenue": "sum(orders.total)"}


def test_what_was_left_out_of_a_file_is_said(cli, monkeypatch):
    monkeypatch.setattr("semql.Database.notes", ["A closing row is left out."])
    assert cli("schema", DB).stderr == "Note: A closing row is left out.\n"
    assert json.loads(cli("schema", DB, "--format", "json").stderr) == {"note": "A closing row is left out."}
