"""The SDK's own client drives each tool."""

import asyncio
import json
import re
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

import neural
import semql
from semql.database.guarded import GuardedDatabase
from tests.checks.shop import SHOP
from tests.database.conftest import postgres  # noqa: F401
from tests.database.stores import SQLite

mcp = pytest.importorskip("mcp")

from neural.servers.mcp import make_server, topics, wording  # noqa: E402

STAFF = """
CREATE TABLE staff (id INTEGER PRIMARY KEY, name TEXT, town TEXT, nickname TEXT, password TEXT, is_test INTEGER);
CREATE TABLE vault (id INTEGER PRIMARY KEY, item TEXT);
CREATE TABLE badge (id INTEGER PRIMARY KEY, label TEXT, motto TEXT, api_key TEXT);
CREATE TABLE door (id INTEGER PRIMARY KEY, place TEXT, password TEXT);
CREATE VIEW everyone AS SELECT id, name, town FROM staff;
CREATE VIEW towns AS SELECT count(*) AS n FROM everyone;
CREATE VIEW stash AS SELECT item FROM vault;
CREATE VIEW badges AS SELECT label, upper(motto) AS slogan, lower(api_key) AS proof FROM badge;
INSERT INTO staff VALUES (1, 'Ines', 'Porto', 'Zebrafish', 'Zebrapass', 0), (2, 'Zebratest', 'Zebraville', 'x', 'y', 1);
INSERT INTO vault VALUES (1, 'Zebragold');
INSERT INTO badge VALUES (1, 'Gold', 'Zebramotto', 'Zebrakey');
INSERT INTO door VALUES (1, 'Zebrahall', NULL)
"""
SETTINGS = """
[define]
revenue = "sum(line.qty * product.price)"
leak = "max(staff.password)"
"longer leak" = "leak || 'x'"
[tables]
vault.hidden = true
staff = { filter = "staff.is_test = 0", columns.nickname.hidden = true }
badge.columns.motto.hidden = true
door.filter = "door.password is not null"
"""


@pytest.fixture(scope="module")
def translator():
    return neural.Translator.load()


@pytest.fixture
def store(tmp_path):
    (tmp_path / "store.semql.toml").write_text(SETTINGS)
    return SQLite(tmp_path).execute(f"{SHOP}; {STAFF}")


@pytest.fixture
def serve(translator):
    """Gives a function that calls one tool of a server for the source."""
    with ExitStack() as stack:

        def served(source, max_rows=100, **options):
            server = make_server(stack.enter_context(GuardedDatabase(source, **options)), lambda: translator, max_rows)

            async def call(tool, arguments):
                async with mcp.Client(server) as client:
                    result = await client.call_tool(tool, arguments)
                assert json.loads(result.content[0].text) == result.structured_content
                assert result.is_error == ("error" in result.structured_content)
                return result.structured_content

            return lambda tool, **arguments: asyncio.run(call(tool, arguments))

        yield served


@pytest.fixture
def call(serve, store):
    return serve(store.source)


def test_the_command_serves_every_tool_on_standard_streams(store):
    program = "from neural.cli.mcp import mcp; mcp()"
    command = mcp.StdioServerParameters(
        command=sys.executable, args=["-c", program, store.source], cwd=Path(__file__).parents[3]
    )
    calls = {
        "schema": {"topic": "revenue"},
        "find_values": {"text": "germny"},
        "ask": {"question": "How many customers are there?"},
        "run_semql": {"query": "select revenue"},
        "run_sql": {"query": "SELECT sum(total) FROM orders JOIN line ON order_id = id"},
    }

    async def drive():
        async with mcp.Client(command) as client:
            assert [tool.name for tool in (await client.list_tools()).tools] == list(calls)
            return [(await client.call_tool(*one)).structured_content for one in calls.items()]

    schema, values, answer, by_semql, by_sql = asyncio.run(drive())
    assert "revenue = sum(line.qty * product.price)" in schema["schema"]
    assert "line(product_id) -> product(id)" in schema["schema"]
    assert {"column": "customer.country", "value": "Germany", "match": "typo"} in values["values"]
    assert (answer["rows"], by_semql["rows"], by_sql["rows"]) == ([[3]], [[36.75]], [[441]])
    assert [finding["kind"] for finding in by_sql["findings"]] == ["repeated_rows"]


REFUSED_SQL = [
    *(f"SELECT {name} FROM staff" for name in ("nickname", '"nickname"', "password", "passwort", "nicknam", "rowid")),
    *(f"SELECT * FROM {name}" for name in ("vault", "vaul", "stash", "everyone", "towns", "door", "sqlite_master")),
    "SELECT slogan FROM badges",
    "SELECT proof FROM badges",
    "SELECT id FROM staff WHERE password LIKE 'Z%'",
    "SELECT id FROM staff ORDER BY nickname",
    "SELECT a.id FROM staff a JOIN staff b USING (password)",
    "SELECT * FROM pragma_table_info('staff')",
    "SELECT sqlite_version()",
    "DELETE FROM staff",
    "SELECT 1; DROP TABLE staff",
]


def test_nothing_hidden_is_reached_through_any_tool(call):
    refused = [call("run_sql", query=sql) for sql in REFUSED_SQL]
    refused += [call("run_semql", query=f"select {item}") for item in ("staff.password", "leak", '"longer leak"')]
    refused += [call("find_values", text="x", column=name) for name in ("staff.password", "everyone.name")]
    assert all("error" in result and result["next"] for result in refused)
    assert not re.search("Did you mean [^?]*(password|nickname|vault|leak)", json.dumps(refused))

    described = call("schema", topic="staff password nickname vault leak")
    assert not re.search("password|nickname|vault|leak|motto|api_key|everyone|slogan|proof", json.dumps(described))
    assert call("run_sql", query="SELECT * FROM staff")["rows"] == [[1, "Ines", "Porto", 0]]
    assert call("run_semql", query="select badges.*")["rows"] == [["Gold"]]
    for text in ("Zebrafish", "Zebrapass", "Zebratest", "Zebragold", "Zebrakey", "everyone Zebraville", "Zebrahall"):
        assert call("find_values", text=text)["values"] == []

    others = [call("find_values", text="q", column="staff.town")]
    others += [call("run_sql", query=f"SELECT id FROM staff WHERE {name} = 'Sebratest'") for name in ("name", "town")]
    others += [call("ask", question=f"Show {what}") for what in ("all staff", "staff passwords", "everyone", "leak")]
    assert "zebra" not in json.dumps([refused, described, others]).lower()


def test_a_column_that_new_rows_give_away_is_hidden_from_then_on(call, store):
    assert call("run_sql", query="SELECT label FROM badge")["rows"] == [["Gold"]]
    store.execute(f"INSERT INTO badge (label) VALUES ('$2b$12${'a' * 53}')")
    assert "error" in call("run_sql", query="SELECT label FROM badge")


def test_an_engines_error_quotes_no_filtered_cell(serve, postgres, tmp_path):  # noqa: F811
    postgres.execute("CREATE TABLE t (id INT, a TEXT); INSERT INTO t VALUES (1, '1'), (2, 'Zebra')")
    (tmp_path / "t.toml").write_text("[tables.t]\nfilter = 't.id + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 = 1'")
    call = serve(postgres.source, settings=tmp_path / "t.toml")
    assert "Zebra" not in json.dumps(call("run_sql", query="SELECT id FROM t WHERE CAST(a AS INTEGER) = 1"))


def test_rows_and_cells_are_capped_visibly(serve, store):
    call = serve(store.source, max_rows=3)
    assert call("run_semql", query="select customer.id")["truncated"] is False
    capped = call("run_semql", query="select orders.id")
    assert (len(capped["rows"]), capped["truncated"]) == (3, True)
    assert call("run_semql", query=f"select '{'x' * 5000}'")["rows"][0][0].endswith("(cut: 5,000 characters in all)")


def test_a_query_times_out(serve, store):
    tables = ", ".join(f"line AS l{number}" for number in range(16))
    assert "timed out" in serve(store.source, timeout=0.2)("run_sql", query=f"SELECT count(*) FROM {tables}")["error"]


def test_an_error_says_what_to_write_next(call):
    result = call("run_semql", query="select customer.nmae")
    assert "Did you mean name?" in result["error"]
    assert "Call schema" in result["next"]


def test_a_large_schema_is_cut_to_the_topic(serve, tmp_path):
    columns = ", ".join(f"field_{number} TEXT" for number in range(30))
    (tmp_path / "wide.sql").write_text("".join(f"CREATE TABLE log_{n} ({columns});" for n in range(150)) + SHOP)
    result = serve(tmp_path / "wide.sql")("schema", topic="products that customers bought")
    assert len(result["schema"]) <= topics.LONGEST_TEXT
    assert "line(order_id) -> orders(id)" in result["schema"]
    assert "are not described" in result["note"]


def test_the_examples_of_the_card_compile(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "language.md").read_text(encoding="utf-8")
    (tmp_path / "shop.sql").write_text(re.search(r"```sql\n(CREATE.*?)```", page, re.DOTALL)[1])
    schema = semql.Schema.load(tmp_path / "shop.sql")
    examples = re.findall(r"^  (select [^\[].*)", wording.CARD, re.MULTILINE)
    assert len([semql.to_sql(example, schema) for example in examples]) == 10
