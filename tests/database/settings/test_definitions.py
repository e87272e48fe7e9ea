"""The user's own words: definitions, standing filters, labels and units, and the file that keeps them."""

import os
import stat

import pytest

import semql
from tests.database.stores import SHOP

WORDS = """\
# Ours. Ask Ana before changing it.
examples = "pairs.jsonl"

[define]
revenue = "sum(orders.total)"  # with tax
"average order" = "revenue / count(orders.*)"

[tables.customer]
filter = "customer.country != 'Brazil'"

[tables.orders.columns]
customer_id = { values = { 1 = "first", 2 = "second" } }
total = { unit = "Cents" }

[tables.customer.columns]
city.values = { 01 = "north", X = "none" }
"""


@pytest.fixture
def shop(sqlite):
    return sqlite.execute(SHOP)


def test_the_file_beside_a_database_is_found_and_read(shop, connect, write, tmp_path):
    write("store.semql.toml", WORDS)
    (tmp_path / "link.db").symlink_to(shop.path)
    for source in (shop, f"sqlite:///{shop.path}", tmp_path / "link.db", write("store.sql", SHOP)):
        database = connect(source)
        orders, customer = database.schema.table("orders"), database.schema.table("customer")
        assert str(database.schema.definition("Average Order")) == "revenue / count(orders.*)"
        assert str(customer.filter) == "customer.country != 'Brazil'"
        assert orders.column("customer_id").codes == ((1, "first"), (2, "second"))
        assert customer.column("city").codes == (("01", "north"), ("X", "none"))
        assert (orders.column("total").unit, database.examples) == ("cents", tmp_path / "pairs.jsonl")
    assert connect(shop, settings=os.devnull).schema.definitions == {}


def test_cells_that_a_standing_filter_excludes_are_no_values(store, connect, write):
    store.execute(f"{SHOP} CREATE VIEW roster AS SELECT name AS who FROM customer")
    database = connect(store, settings=write("s.toml", WORDS))
    assert [match.value for match in database.values.search("Ana in the roster")] == ["Ana"]
    customer = database.schema.table("customer")
    assert [match.value for match in database.values.search("Ana, Bernd or Brazil")] == ["Bernd"]
    assert database.values.lookup(customer, customer.column("name"), "ana") is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("sum(orders.total)", "sum(orders.totl)", 'line 5: the definition of "revenue".*Did you mean total'),
        ("sum(orders.total)", "sum(", 'line 5: the definition of "revenue"'),
        ('"sum(orders.total)"', "7", "line 5: revenue in .define. must be text"),
        ('"sum(orders.total)"', "'\"average order\"'", 'line 5: .* cycle: "revenue" uses "average order", which uses'),
        ("revenue /", "revenu /", 'line 6: the definition of "average order".*Did you mean revenue'),
        ('"average order"', "Revenue", "line 6: .*twice"),
        ("customer.country", "customer.nation", "line 9: the filter of customer.*no column nation"),
        ("sum(orders.total)", "sum(sum(orders.total))", 'line 5: the definition of "revenue"'),
        ("customer.country != 'Brazil'", "count(customer.*) > 1", "line 9: the filter of customer"),
        ('unit = "Cents"', "hidden = true", "line 5: .*orders.total is hidden"),
        ("{ 1 =", "{ one =", "line 12: customer_id holds numbers"),
        ('"second"', "2", "line 12: 2 in .* must be text"),
        ("unit", "units", "line 13: .*Did you mean unit"),
        ("pairs.jsonl", "nowhere/pairs.jsonl", "line 2: examples must name a file"),
    ],
)
def test_a_mistake_is_named_by_its_line(shop, connect, write, old, new, message):
    write("store.semql.toml", WORDS.replace(old, new))
    with pytest.raises(semql.SourceError, match=f"store.semql.toml, {message}"):
        connect(shop)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_define_keeps_the_file_as_it_was_and_holds_at_once(shop, connect, write, line_end):
    path = write("store.semql.toml", WORDS.replace("\n", line_end))
    path.chmod(0o600)
    database = connect(shop)
    database.define("big order", "orders.total > 50")
    database.define("Revenue", "sum(orders.total) / 1.2")
    assert str(database.schema.definition("big order")) == "orders.total > 50"
    assert database.run('select count(orders.*) filter "big order"').rows == [(2,)]
    expected = WORDS.replace('total)"', 'total) / 1.2"').replace('*)"\n', '*)"\n"big order" = "orders.total > 50"\n')
    assert path.read_bytes() == expected.replace("\n", line_end).encode()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("text", [None, "", "tables.orders.name = 'sale'", "define = { a = '1' }", "Define.a = '1'"])
def test_define_adds_to_any_layout(shop, connect, write, text):
    if text is not None:
        write("store.semql.toml", text)
    connect(shop).define("quoted", "customer.name = 'a \"b\" \\ c'")
    assert str(connect(shop).schema.definition("quoted")) == "customer.name = 'a \"b\" \\ c'"


@pytest.mark.parametrize("mistake", [("x", "orders.nope"), ("revenue", '"average order"'), ("x", "1 +"), (" ", "1")])
def test_a_mistake_in_define_changes_nothing(shop, connect, write, mistake, tmp_path):
    path = write("store.semql.toml", WORDS)
    database = connect(shop)
    schema = database.schema
    with pytest.raises(semql.SourceError):
        database.define(*mistake)
    assert (path.read_text(), database.schema) == (WORDS, schema)
    assert set(tmp_path.iterdir()) == {path, shop.path}


def test_a_server_needs_a_file_to_define_in(postgres, connect):
    with pytest.raises(semql.SemQLError, match="no settings file"):
        connect(postgres.execute(SHOP)).define("one", "1")


def test_a_file_for_saved_pairs_is_named_on_demand(shop, connect, write, tmp_path):
    write("store.semql.toml", "[tables.orders]\nname = 'sale'\n")
    assert connect(shop).keep_examples() == connect(shop).examples == tmp_path / "corrections.jsonl"
