"""A mistake gives one clear message and a non-zero exit, with no traceback, and creates no file."""

import json
import re
import subprocess
import sys

import pytest

DB = "store.sqlite"
COMMANDS = {
    "ask": ["How many customers are there?"],
    "to-sql": ["select customer.name"],
    "from-sql": ["select name from customer"],
    "run": ["select customer.name"],
    "schema": [],
    "grammar": [],
}


@pytest.fixture
def fails(cli, tmp_path):
    def check(message, *arguments, input=None, code=1):
        before = {path: path.read_bytes() for path in tmp_path.iterdir()}
        result = cli(*arguments, input=input)
        assert (result.exit_code, result.stdout, result.stderr.count("Error: ")) == (code, "", 1)
        assert re.search(message, result.stderr)
        assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
        return result.stderr

    return check


@pytest.mark.parametrize("command", COMMANDS)
def test_a_database_that_cannot_be_opened(fails, command, tmp_path):
    (tmp_path / "letter.db").write_text("Dear reader, this is no database. " * 9)
    (tmp_path / "empty.db").touch()
    sources = {
        "missing.sqlite": "There is no file missing.sqlite",
        "missing.sql": "There is no file missing.sql",
        "sqlite:///missing.db": "There is no file missing.db",
        "letter.db": "letter.db: it is not a database",
        "empty.db": "empty.db has no tables",
        ".": "is a folder",
        "": "The database's name is empty",
        "x" * 300: "There is no file",
    }
    for source, message in sources.items():
        fails(message, command, source, *COMMANDS[command])


@pytest.mark.parametrize("command", ["ask", "to-sql", "from-sql", "run"])
def test_empty_or_undecodable_text(fails, command):
    fails("is empty", command, DB, " ")
    fails("The input is empty", command, DB, input="\n")
    fails("not UTF-8", command, DB, input=b"caf\xe9\n")


@pytest.mark.parametrize("command", ["to-sql", "run"])
@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("select customer.name filter", r"Line 1, column 28: .*\n.*\n +\^"),
        ("select customer.nmae", "has no column nmae. Did you mean name"),
        ("select customers.name", "no table customers. Did you mean customer"),
        ("drop table orders", "Line 1, column 1"),
        ("select " + "- " * 3000 + "1", "deep|nest"),
    ],
    ids=["syntax", "column", "table", "write", "depth"],
)
def test_bad_semql(fails, command, query, message):
    fails(message, command, DB, query)


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("select name from", "Line 1"),
        ("select nmae from customer", "nmae"),
        ("delete from orders", "(?i)select|delete"),
    ],
)
def test_bad_sql(fails, sql, message):
    fails(message, "from-sql", DB, sql)


def test_bad_options(fails):
    query = "select customer.name"
    fails("postgrse", "to-sql", DB, query, "--dialect", "postgrse")
    fails("Cannot read missing.toml", "run", DB, query, "--settings", "missing.toml")
    fails("no named schemas", "run", DB, query, "--schema", "sales")
    fails("number of seconds", "run", DB, query, "--timeout", "-1")
    fails("number of seconds", "run", DB, query, "--timeout", "nan")
    fails("--max-rows", "run", DB, query, "--max-rows", "0", code=2)


def test_a_url_in_the_wrong_place_shows_no_password(fails):
    url = "postgresql://me:hunter2@host/name"
    assert "hunter2" not in fails("extra argument", "schema", DB, url, code=2)
    assert "hunter2" not in fails("Line 1", "run", DB, url)
    assert "hunter2" not in fails("no file", "run", "select customer.name", url)
    assert "hunter2" not in fails("Cannot read", "schema", DB, "--settings", url)


def test_a_message_cannot_drive_the_terminal(fails):
    assert "\x1b" not in fails(r"\\x1b", "run", DB, 'select customer."\x1b]0;title\x07"')


def test_a_timeout(fails, shop):
    shop.execute("CREATE VIEW v AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n")
    fails("timed out after 0.05 s", "run", DB, "select max(v.i)", "--timeout", "0.05", "--format", "csv")


def test_ctrl_c(cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("semql.Database.stream_sql", interrupt)
    result = cli("run", DB, "select customer.name")
    assert (result.exit_code, result.output) == (130, "Cancelled.\n")


def test_an_endless_export_streams_and_ends_quietly_when_its_reader_leaves(shop):
    shop.execute("CREATE VIEW v AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n")
    command = [sys.executable, "-m", "semql.cli", "run", DB, "select v.i", "--format", "csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.read(6) == b"i\n1\n2\n"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("command", COMMANDS)
def test_errors_are_json_in_every_command(cli, command):
    missing = cli(command, "missing.sqlite", *COMMANDS[command], "--format", "json")
    assert (missing.exit_code, missing.stdout, json.loads(missing.stderr)["kind"]) == (1, "", "SourceError")
    misused = cli(command, DB, "--format=json", "--nonsense")
    assert (misused.exit_code, json.loads(misused.stderr)["kind"]) == (2, "UsageError")


def test_an_error_in_json_has_its_place_and_no_password(cli):
    error = json.loads(cli("run", DB, "postgresql://me:hunter2@host/name", "--format", "json").stderr)
    assert (error["kind"], error["line"], "hunter2" in error["error"]) == ("ParseError", 1, False)
    assert json.loads(cli("eval", "--data", "nowhere", "--format", "json").stderr)["kind"] == "SourceError"
