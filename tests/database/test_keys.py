"""Foreign keys that nobody declared."""

import pytest

import semql
from benchmarks.keys import count, spider

TEAM = "CREATE TABLE team (id INT PRIMARY KEY, name VARCHAR(9)); INSERT INTO team VALUES (1, 'A'), (2, 'B'), (3, 'C');"


def inferred(database):
    return {str(key) for key in database.schema.foreign_keys if key.inferred}


@pytest.mark.parametrize(
    ("parent", "child", "key"),
    [
        ("customers (id INT PRIMARY KEY)", "customer_id INT", "x(customer_id) -> customers(id)"),
        ("Categories (CategoryID INT PRIMARY KEY)", "CategoryID INT", "x(CategoryID) -> Categories(CategoryID)"),
        ("address (id INT PRIMARY KEY)", "ship_address_id INT", "x(ship_address_id) -> address(id)"),
        ("dim_store (store_key INT)", "store_key INT", "x(store_key) -> dim_store(store_key)"),
        ("department (id INT PRIMARY KEY)", "dept_id INT", "x(dept_id) -> department(id)"),
        ("book (isbn TEXT PRIMARY KEY)", "isbn TEXT", "x(isbn) -> book(isbn)"),
        ("people (id INT PRIMARY KEY)", "person_id INT", "x(person_id) -> people(id)"),
        ("other (a INT)", "id INT PRIMARY KEY, parent_id INT", "x(parent_id) -> x(id)"),
        (
            "line (order_id INT, line_no INT, PRIMARY KEY (order_id, line_no))",
            "order_id INT, line_no INT",
            "x(order_id, line_no) -> line(order_id, line_no)",
        ),
        ("customer (id INT PRIMARY KEY)", "id INT PRIMARY KEY", None),
        ("product (id INT PRIMARY KEY)", "product_quantity INT, num_products INT", None),
    ],
)
def test_from_names_alone(parent, child, key, connect, write):
    database = connect(write("schema.sql", f"CREATE TABLE {parent}; CREATE TABLE x ({child});"))
    assert inferred(database) == ({key} if key else set())


def test_the_rows_confirm_or_refute_a_name(store, connect):
    store.execute(f"""{TEAM}
        CREATE TABLE player (name VARCHAR(9), team_id INT);
        INSERT INTO player VALUES ('Ana', 1), ('Bo', 2), ('Cy', 3), ('Orphan', 9), ('Free', NULL);
        CREATE TABLE imported (team_id INT); INSERT INTO imported VALUES (70), (80);
    """)
    database = connect(store)
    assert inferred(database) == {"player(team_id) -> team(id)"}
    assert database.run("select player.name filter team.name = 'B'").rows == [("Bo",)]
    with pytest.raises(semql.NoJoinPathError):
        connect(store, infer_keys=False).run("select player.name filter team.name = 'B'")


def test_values_alone_make_a_key_only_where_chance_would_not(sqlite, connect):
    sqlite.execute(f"""{TEAM}
        CREATE TABLE airport (code TEXT PRIMARY KEY); INSERT INTO airport VALUES ('CDG'), ('LHR'), ('JFK'), ('GRU');
        CREATE TABLE flight (origin TEXT, stops_made INT); INSERT INTO flight VALUES ('CDG', 1), ('LHR', 2), ('JFK', 3);
    """)
    assert inferred(connect(sqlite)) == {"flight(origin) -> airport(code)"}


def test_a_column_named_after_a_table_points_to_no_other(sqlite, connect):
    sqlite.execute("""
        CREATE TABLE team (year INT, team_id TEXT); INSERT INTO team VALUES (1, 'AA'), (2, 'AA');
        CREATE TABLE team_franchise (franchise_id TEXT PRIMARY KEY); INSERT INTO team_franchise VALUES ('AA');
        CREATE TABLE game (day INT, team_id TEXT); INSERT INTO game VALUES (1, 'AA');
    """)
    assert not any(key.startswith("game") for key in inferred(connect(sqlite)))


def test_types_that_a_server_cannot_compare_make_no_key(postgres, connect):
    assert inferred(connect(postgres.execute(f"{TEAM} CREATE TABLE player (team_id UUID)"))) == set()


CHAIN = """
    CREATE TABLE region (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE city (id INTEGER PRIMARY KEY, region_id INT REFERENCES region);
    CREATE TABLE store (id INTEGER PRIMARY KEY, city_id INT REFERENCES city);
    CREATE TABLE sale (id INTEGER PRIMARY KEY, store_id INT REFERENCES store, region_id INT, amount INT);
"""


def test_an_inferred_key_never_changes_a_query_that_compiled_without_it(sqlite, connect):
    sqlite.execute(f"{CHAIN} CREATE TABLE audit (region_id INT, sale_id INT)")
    database, bare = connect(sqlite), connect(sqlite, infer_keys=False)
    assert inferred(database) == {"audit(region_id) -> region(id)", "audit(sale_id) -> sale(id)"}
    for query in ("select region.name, sale.amount", "select region.name, sum(sale.amount)"):
        assert database.run(query).sql == bare.run(query).sql


def test_a_view_never_shortens_a_route(sqlite, connect, write):
    query = "select region.name, sale.amount"
    before = connect(sqlite.execute(CHAIN)).run(query).sql
    sqlite.execute("CREATE VIEW report AS SELECT id AS sale_id, region_id FROM sale")
    settings = write("s.toml", 'keys.add = ["report.sale_id -> sale.id", "report.region_id -> region.id"]')
    assert connect(sqlite).run(query).sql == connect(sqlite, settings=settings).run(query).sql == before


def test_most_hidden_keys_are_found_and_few_others(shared):
    data = shared / "data"
    right, found, declared = count([*spider(data, "dev.json"), *data.glob("samples/database/*/*.sqlite")], rows=True)
    assert right >= 0.85 * declared
    assert right >= 0.95 * found
