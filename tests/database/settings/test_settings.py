"""The TOML file of keys, names and what to hide."""

import pytest

import semql
from semql.display.schemas import schema_data
from tests.database.stores import SHOP

SETTINGS = """\
[keys]
add = ["note.about -> customer.id"]
remove = ["orders(customer_id) -> customer(id)", "note.order_id -> orders.id"]

[tables.customer]
name = "client"
synonyms = ["buyer", "Käufer"]

[tables.customer.columns]
country = { name = "nation" }
city = { hidden = true }

[tables.salary]
hidden = true
"""


@pytest.fixture
def load(sqlite, connect, write):
    sqlite.execute(f"{SHOP} CREATE TABLE note (about INT, order_id INT); CREATE TABLE salary (customer_id INT)")
    return lambda text: connect(sqlite, settings=write("settings.toml", text))


def test_keys_are_added_and_removed_whether_declared_or_inferred(load):
    keys = load(SETTINGS).schema.foreign_keys
    assert [(str(key), key.inferred) for key in keys] == [("note(about) -> customer(id)", False)]


def test_the_names_in_a_key_may_be_quoted(load):
    schema = load("""keys.add = ['"note"."about" -> "customer"("id")']""").schema
    assert "note(about) -> customer(id)" in map(str, schema.foreign_keys)


def test_names_and_synonyms(load):
    customer = load(SETTINGS).schema.table("customer")
    assert (customer.readable, customer.synonyms) == ("client", ("buyer", "Käufer"))
    assert customer.column("country").readable == "nation"


def test_what_is_hidden_cannot_be_named_shown_or_found(load):
    database = load(SETTINGS)
    assert database.run("select customer.* filter customer.id = 3").rows == [(3, "O'Neil", "Ireland")]
    assert database.values.search("cork") == []
    for query in ("select customer.city", "select salary.*"):
        with pytest.raises(semql.UnknownNameError):
            database.run(query)


def test_hiding_a_key_column_hides_its_key(load):
    schema = load("tables.customer.columns.id.hidden = true").schema
    assert schema.table("customer").primary_key == ()
    assert schema.keys_to(schema.table("customer")) == []


@pytest.mark.parametrize(
    "saved",
    [
        SETTINGS.replace("\n", "\r\n"),
        "\ufeff" + SETTINGS,
        SETTINGS.rstrip(),
        SETTINGS.replace("customer", "CUSTOMER").replace("tables", "Tables").replace("hidden", "Hidden"),
    ],
    ids=["crlf", "bom", "no final newline", "letter case"],
)
def test_files_as_editors_save_them(load, saved):
    assert schema_data(load(saved).schema) == schema_data(load(SETTINGS).schema)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tables", "line 1|end of document"),
        ("[table.customer]", "unknown option table. Did you mean tables"),
        ("tables.salary.hiden = true", "unknown option hiden. Did you mean hidden"),
        ("tables.salary.hidden = 'no'", "must be true or false"),
        ("tables.salary.synonyms = 'pay'", "must be a list of texts"),
        ("tables.salary = true", "must be a section"),
        ("tables.salry.hidden = true", "no table salry. Did you mean salary"),
        ("tables.customer.columns.cty.hidden = true", "no column cty. Did you mean city"),
        ("keys.add = ['note.about']", "is no key"),
        ("keys.add = ['note(about, order_id) -> customer(id)']", "is no key"),
        ("keys.add = ['note.about -> note.about']", "points at itself"),
        (SETTINGS.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_file(load, text, message):
    with pytest.raises(semql.SourceError, match=f"settings.toml.*({message})"):
        load(text)
