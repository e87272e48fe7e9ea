"""Finding the cells that a question mentions."""

import sqlite3
import stat
from contextlib import closing

import pytest

import semql
from semql.database.cell_index import cache, index, scan
from semql.database.engines.server import ServerEngine
from semql.database.engines.sqlite import SQLiteEngine
from tests.database.stores import SHOP, SQLite

CELLS = [
    *["Germany", "São Paulo", "Ireland", "Maria", "Led Zeppelin", "O'Neil", "C++", "C", "PG-13", "US", "Manager"],
    *["Rock & Roll", "Łódź", "1.5", "The Dark Side of the Moon", "Stationery"],
]


@pytest.fixture(scope="module")
def things(tmp_path_factory):
    rows = ", ".join("('" + cell.replace("'", "''") + "')" for cell in CELLS * 2)
    store = SQLite(tmp_path_factory.mktemp("things")).execute(f"CREATE TABLE t (x TEXT); INSERT INTO t VALUES {rows}")
    with semql.Database(store.source) as database:
        yield database.values


def found(values, question, **options):
    return [(question[m.start : m.end], m.value, m.match) for m in values.search(question, **options)]


def cells(database, question):
    return [match.value for match in database.values.search(question) if match.match != "partial"]


def place(database, table, column):
    return database.schema.table(table), database.schema.table(table).column(column)


@pytest.mark.parametrize(
    ("typed", "cell", "match"),
    [
        ("germany", "Germany", "exact"),
        ("Sao Paulo", "São Paulo", "exact"),
        ("Sa\u0303o Paulo", "São Paulo", "exact"),
        ("lodz", "Łódź", "exact"),
        ("O’Neil", "O'Neil", "exact"),
        ("c++", "C++", "exact"),
        ("pg13", "PG-13", "exact"),
        ("rock and roll", "Rock & Roll", "exact"),
        ("managers", "Manager", "exact"),
        ("US", "US", "exact"),
        ("Germnay", "Germany", "typo"),
        ("Led Zepelin", "Led Zeppelin", "typo"),
        ("dark side", "The Dark Side of the Moon", "partial"),
    ],
)
def test_spellings_of_a_cell(things, typed, cell, match):
    assert found(things, f"Which are from {typed}?")[0] == (typed, cell, match)


@pytest.mark.parametrize("typed", ["Iceland", "Mario", "us", "15", "France", "", "?!", "\x00"])
def test_a_value_that_is_in_no_cell_is_not_swapped_for_another(things, typed):
    assert found(things, f"Which are from {typed}?") == []


def test_a_real_word_is_no_misspelling(things):
    assert found(things, "stationary") == [("stationary", "Stationery", "typo")]
    assert found(things, "stationary", is_word={"stationary"}.__contains__) == []


def test_search_profile_and_lookup(store, connect):
    database = connect(store.execute(SHOP))
    values, city, country = database.values, place(database, "customer", "city"), place(database, "customer", "country")
    assert [(m.table, m.column, m.value) for m in values.search("in koln")] == [(*city, "Köln")]
    assert values.profile(*country) == (False, ("Germany", "Brazil", "Ireland"), True, False)
    assert values.profile(*city).has_nulls
    assert (values.lookup(*city, "SAO PAULO"), values.lookup(*city, "Germany")) == ("São Paulo", None)


def test_the_index_notices_changes(live, connect, monkeypatch):
    monkeypatch.setattr(ServerEngine, "poll_seconds", 0)
    monkeypatch.setattr(index, "QUICK_BUILD", 60)
    database = connect(live.execute(SHOP))
    assert cells(database, "peru or ireland") == ["Ireland"]
    live.execute("UPDATE customer SET country = 'Peru' WHERE id = 3")
    assert cells(database, "peru or ireland") == ["Peru"]


def test_a_slow_index_is_kept_for_a_while_but_asks_the_database(sqlite, connect, monkeypatch):
    database = connect(sqlite.execute(SHOP))
    country = place(database, "customer", "country")
    assert not database.values.profile(*country).has_nulls
    monkeypatch.setattr(database.values._snapshot, "keep_until", float("inf"))
    sqlite.execute("INSERT INTO customer VALUES (5, 'A', NULL, 'Peru'), (6, 'B', NULL, NULL)")
    assert database.values.lookup(*country, "peru") == "Peru"
    assert database.values.profile(*country).has_nulls


def test_beyond_the_budget_categories_are_read_to_the_end_and_names_are_looked_up(store, connect, monkeypatch):
    monkeypatch.setattr(scan, "FIRST_ROWS", 100)
    rows = ", ".join(f"({n}, 'McName{n}', '{'open' if n < 299 else 'Lost'}')" for n in range(300))
    store.execute(f"CREATE TABLE t (id INT PRIMARY KEY, name TEXT, status TEXT); INSERT INTO t VALUES {rows}")
    database = connect(store)
    assert cells(database, "mcname5, mcname250 and lost") == ["McName5", "Lost"]
    assert database.values.lookup(*place(database, "t", "name"), "mcname250") == "McName250"
    assert database.values.profile(*place(database, "t", "name")).has_nulls  # unknown, so assumed


def test_memory_and_time_are_bounded(sqlite, connect, monkeypatch):
    monkeypatch.setattr(scan, "TEXTS", 200)
    monkeypatch.setattr(scan, "SECONDS", 2)
    sqlite.execute("""
        CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) i FROM n;
        CREATE TABLE t AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1000)
            SELECT 'w' || i AS word, printf('%.5000c', 'x') || i AS essay FROM n;
    """)
    database = connect(sqlite)
    assert 0 < sum(bool(cells(database, f"w{n}")) for n in range(1000)) <= 200
    assert database.values.profile(*place(database, "t", "essay")).samples == ()


def test_a_view_counts_only_where_it_adds_a_value_or_is_named(sqlite, connect):
    sqlite.execute(f"{SHOP} CREATE VIEW contacts AS SELECT country, 'Customers' AS sort, 'Gold' AS tier FROM customer")
    values = connect(sqlite).values
    assert [(m.table.name, m.value) for m in values.search("gold customers in germany")] == [
        ("contacts", "Gold"),
        ("customer", "Germany"),
    ]
    assert {m.table.name for m in values.search("contacts in germany")} == {"customer", "contacts"}


def test_without_values_no_cell_is_read(sqlite, connect, monkeypatch):
    sqlite.execute("CREATE TABLE team (id INTEGER PRIMARY KEY); CREATE TABLE player (team_id INT)")
    monkeypatch.setattr(SQLiteEngine, "cursor", lambda *_: pytest.fail("a query ran"))
    database = connect(sqlite, values=False)
    assert database.values is None
    assert [str(key) for key in database.schema.foreign_keys] == ["player(team_id) -> team(id)"]


def test_a_large_file_is_scanned_once_into_a_private_cache(sqlite, connect, cache_folder, tmp_path, monkeypatch):
    sqlite.execute(
        f"{SHOP} UPDATE orders SET total = x'00ff' WHERE id = 4; UPDATE orders SET total = 9e999 WHERE id = 3"
    )

    def seen():
        database = connect(sqlite)
        profiles = [database.values.profile(t, column) for t in database.schema.tables for column in t.columns]
        return found(database.values, "Germnay or cork"), profiles

    first = seen()
    monkeypatch.setattr(cache, "scan", lambda *_: pytest.fail("scanned again"))
    assert seen() == first
    assert [stat.S_IMODE(path.stat().st_mode) for path in (cache_folder, *cache_folder.iterdir())] == [0o700, 0o600]
    assert list(tmp_path.iterdir()) == [sqlite.path]


def test_a_small_file_is_not_cached(sqlite, connect, cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "SMALLEST", 1_000_000)
    assert cells(connect(sqlite.execute(SHOP)), "cork") == ["Cork"]
    assert not cache_folder.exists()


@pytest.mark.parametrize("mode", ["delete", "wal"])
def test_the_cache_notices_changes(sqlite, connect, cache_folder, mode):
    with closing(sqlite3.connect(sqlite.execute(SHOP).path, isolation_level=None)) as writer:
        writer.execute(f"PRAGMA journal_mode = {mode}")
        assert cells(connect(sqlite), "cork or lima") == ["Cork"]
        writer.execute("UPDATE customer SET city = 'Lima' WHERE id = 3")
        assert cells(connect(sqlite), "cork or lima") == ["Lima"]
    assert len(list(cache_folder.iterdir())) == 1


def test_the_cache_gives_no_hidden_cell(sqlite, connect, cache_folder, write):
    assert cells(connect(sqlite.execute(SHOP)), "cork") == ["Cork"]
    assert cells(connect(sqlite, settings=write("s.toml", "tables.customer.columns.city.hidden = true")), "cork") == []


@pytest.mark.parametrize("damage", [lambda _: b"", lambda b: b[:-9], lambda b: b[:90] + bytes([b[90] ^ 1]) + b[91:]])
def test_a_damaged_cache_is_replaced(sqlite, connect, cache_folder, damage):
    cells(connect(sqlite.execute(SHOP)), "cork")
    (file,) = cache_folder.iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert cells(connect(sqlite), "cork") == ["Cork"]
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(sqlite, connect, cache_folder):
    cache_folder.parent.write_text("a file where the folder should be")
    assert cells(connect(sqlite.execute(SHOP)), "cork") == ["Cork"]


@pytest.mark.parametrize("step", ["semql.database.cell_index.scan._keep", "os.replace"])
def test_an_indexing_run_that_is_cut_off_spoils_no_later_one(sqlite, connect, cache_folder, monkeypatch, step):
    def interrupt(*_):
        raise KeyboardInterrupt

    database = connect(sqlite.execute(SHOP))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(step, interrupt)
        cells(database, "cork")
    assert cells(database, "cork") == cells(connect(sqlite), "cork") == ["Cork"]
