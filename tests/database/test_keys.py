"""Foreign keys that nobody declared."""

import subprocess
import sys

import pytest

import semql
from benchmarks.keys import count, spider
from tests.database.stores import SHOP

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
        ("orders (id INT PRIMARY KEY)", "sort_order INT, display_order INT, order_count INT, order_index INT", None),
        ("ratings (id INT PRIMARY KEY)", "rating INT", None),
        ("versions (id INT PRIMARY KEY)", "version_number INT, version INT, lock_version INT", None),
        ("calendar (date_key INT PRIMARY KEY)", "date_key INT", "x(date_key) -> calendar(date_key)"),
        ("daypart (daypart_key INT PRIMARY KEY)", "due_date_key INT", None),
        ("bill_line (bill_line_sk INT PRIMARY KEY)", "line_no INT", None),
        ("password_resets (email TEXT PRIMARY KEY)", "id INT PRIMARY KEY, email TEXT UNIQUE", None),
        ("tracks (id INT PRIMARY KEY)", "track_no INT", None),
        ("room (room_no INT PRIMARY KEY)", "room_no INT", "x(room_no) -> room(room_no)"),
        ("items (id INT PRIMARY KEY)", "item_id INT, item_type TEXT", None),
        ("users (id INT PRIMARY KEY)", "owner_id INT, owner_type TEXT", None),
        ("accounts (id INT PRIMARY KEY)", "account_id INT, account_type TEXT", "x(account_id) -> accounts(id)"),
        (
            "customers (tenant_id INT, id INT, PRIMARY KEY (tenant_id, id))",
            "tenant_id INT, id INT, customer_id INT, PRIMARY KEY (tenant_id, id)",
            "x(tenant_id, customer_id) -> customers(tenant_id, id)",
        ),
        ("customers (tenant_id INT, id INT, PRIMARY KEY (tenant_id, id))", "customer_id INT", None),
        ("customers (tenant_id INT, id INT, PRIMARY KEY (tenant_id, id))", "id INT, tenant_id INT", None),
        ("events (id INT, day DATE, PRIMARY KEY (id, day))", "event_id INT", "x(event_id) -> events(id)"),
        (
            "site_event (event_id TEXT PRIMARY KEY)",
            "event_id TEXT PRIMARY KEY, site_event_id TEXT",
            "x(site_event_id) -> site_event(event_id)",
        ),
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


def test_a_sheet_that_lists_its_things_by_name(sqlite, connect):
    sqlite.execute("""
        CREATE TABLE Herd ("Goat Name" TEXT, Breed TEXT); INSERT INTO Herd VALUES ('Ivy', 'x'), ('Nan', 'x');
        CREATE TABLE Fields (Name TEXT, Acres INT); INSERT INTO Fields VALUES ('Top', 1), ('Low', 2);
        CREATE TABLE Milk (Day DATE, "Goat Name" TEXT, Field TEXT, Breed TEXT);
        INSERT INTO Milk VALUES ('2025-01-01', 'Ivy', 'Top', 'x'), ('2025-01-02', 'Ivy', 'Low', 'x')""")
    assert inferred(connect(sqlite)) == {"Milk(Goat Name) -> Herd(Goat Name)", "Milk(Field) -> Fields(Name)"}


@pytest.mark.parametrize("ids", [(1, 2, 3), (101, 102, 103), (1010, 1020, 1030)])
def test_an_id_of_something_else_fits_by_chance(sqlite, connect, ids):
    rows = ", ".join(f"({number})" for number in ids)
    sqlite.execute(f"""CREATE TABLE products (id INTEGER PRIMARY KEY); INSERT INTO products VALUES {rows};
        CREATE TABLE sales (store_id INT); INSERT INTO sales VALUES {rows}""")
    assert inferred(connect(sqlite)) == set()


def test_a_key_is_doubtful_unless_names_and_rows_both_support_it(sqlite, connect):
    sqlite.execute("""
        CREATE TABLE airport (code TEXT PRIMARY KEY); INSERT INTO airport VALUES ('CDG'), ('LHR'), ('JFK');
        CREATE TABLE person (ssn TEXT PRIMARY KEY); INSERT INTO person VALUES ('a');
        CREATE TABLE trip (origin TEXT, airport_code TEXT, ssn TEXT); CREATE TABLE gate (airport_code TEXT);
        INSERT INTO trip VALUES ('CDG', 'LHR', 'a'), ('LHR', 'LHR', 'a'), ('JFK', NULL, 'a')""")
    doubtful = {f"{key.child.name}.{key.columns[0]}": key.doubtful for key in connect(sqlite).schema.foreign_keys}
    assert doubtful == {"trip.origin": True, "trip.airport_code": False, "trip.ssn": False, "gate.airport_code": True}


def test_the_rows_must_agree_with_a_composite_key_as_a_whole(store, connect):
    store.execute("""
        CREATE TABLE customers (tenant_id INT, id INT, PRIMARY KEY (tenant_id, id));
        CREATE TABLE orders (tenant_id INT, customer_id INT); CREATE TABLE crossed (tenant_id INT, customer_id INT);
        INSERT INTO customers VALUES (1, 1), (2, 2);
        INSERT INTO orders VALUES (1, 1), (2, 2), (2, NULL); INSERT INTO crossed VALUES (1, 2), (2, 1), (2, 1)""")
    assert inferred(connect(store)) == {"orders(tenant_id, customer_id) -> customers(tenant_id, id)"}


def test_a_polymorphic_pair_joins_with_its_type(store, connect):
    store.execute("""
        CREATE TABLE posts (id INT PRIMARY KEY, title VARCHAR(9)); INSERT INTO posts VALUES (1, 'Bread');
        CREATE TABLE videos (id INT PRIMARY KEY, title VARCHAR(9)); INSERT INTO videos VALUES (1, 'Knots');
        CREATE TABLE comments (commentable_type VARCHAR(20), commentable_id INT);
        INSERT INTO comments VALUES ('Blog::Post', 1), ('Video', 1), ('Video', 1), ('Gone', 1)""")
    database = connect(store)
    assert {key.parent.name: key.when for key in database.schema.foreign_keys} == {
        "posts": ("commentable_type", "Blog::Post"),
        "videos": ("commentable_type", "Video"),
    }
    assert database.run("select posts.title, count(comments.*)").rows == [("Bread", 1)]


TPC_H = {
    "region": "r_regionkey r_name",
    "nation": "n_nationkey n_regionkey",
    "part": "p_partkey p_size",
    "supplier": "s_suppkey s_nationkey",
    "partsupp": "ps_partkey ps_suppkey ps_availqty",
    "customer": "c_custkey c_nationkey",
    "orders": "o_orderkey o_custkey o_shippriority",
    "lineitem": "l_orderkey l_partkey l_suppkey l_linenumber",
}


@pytest.mark.parametrize("has_rows", [True, False])
def test_names_with_a_prefix_for_each_table(sqlite, connect, write, has_rows):
    script = ""
    for table, names in TPC_H.items():
        first_cells = (1, 1, 2) if table in ("partsupp", "lineitem") else (1, 2, 3)
        rows = ", ".join(str((first, *[n] * names.count(" "))) for n, first in enumerate(first_cells, 1))
        script += f"CREATE TABLE {table} ({names.replace(' ', ' INT, ')} INT); INSERT INTO {table} VALUES {rows};"
    keys = connect(sqlite.execute(script) if has_rows else write("tpch.sql", script)).schema.foreign_keys
    assert {f"{key.columns[0]} {key.references[0]}" for key in keys} == {
        *("n_regionkey r_regionkey", "s_nationkey n_nationkey", "c_nationkey n_nationkey", "o_custkey c_custkey"),
        *("ps_partkey p_partkey", "ps_suppkey s_suppkey"),
        *("l_orderkey o_orderkey", "l_partkey p_partkey", "l_suppkey s_suppkey"),
    }


def test_a_parent_counts_as_unique_for_as_long_as_it_is(sqlite, connect):
    sqlite.execute("""CREATE TABLE team (id INT, city TEXT); INSERT INTO team VALUES (1, 'Cork'), (2, 'Cork');
        CREATE TABLE game (team_id INT, goals INT); INSERT INTO game VALUES (1, 3), (2, 4)""")
    database = connect(sqlite)
    result = database.run("select team.city, sum(game.goals)")
    assert result.rows == [("Cork", 7)] and result.sql.count("SELECT") == 1
    sqlite.execute("INSERT INTO team VALUES (2, 'Cork')")
    assert database.schema.table("team").unique == ()


def test_networkx_is_not_loaded_to_open_a_schema_with_its_keys_declared(sqlite):
    code = f"import semql, sys; semql.Database({sqlite.execute(SHOP).source!r}); print('networkx' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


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
    assert right >= 0.88 * declared
    assert right >= 0.95 * found
