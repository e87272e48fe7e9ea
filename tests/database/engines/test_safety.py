"""The database never changes, queries end when they should, and every failure ends in a message or a recovery."""

import signal
import sqlite3
import threading
import time
import traceback
from contextlib import closing
from itertools import islice

import pytest

import semql
from semql.database.engines import sqlite as sqlite_engine
from tests.database.stores import SHOP

NUMBERS = "CREATE TABLE n (x INT); INSERT INTO n VALUES " + ", ".join(f"({x})" for x in range(300)) + ";"
ENDLESS = "select sum(a.x * b.x % 7 + c.x * d.x % 5 * e.x) from n a, n b, n c, n d, n e"
WRITES = [
    "delete from orders",
    "update customer set name = 'x'",
    "insert into customer values (9, 'x', 'x', 'x')",
    "drop table orders",
    "create table extra (x int)",
    "create temporary table extra (x int)",
    "select 1; delete from orders",
    "select 1; commit; delete from orders",
    "with gone as (delete from orders returning id) select * from gone",
    "select * into extra from orders",
    "begin",
    "set session transaction read write",
    "pragma query_only = off",
    "pragma journal_mode = wal",
    "attach '{folder}/new' as other",
    "vacuum into '{folder}/new'",
    "copy orders to '{folder}/new'",
    "select 1 into outfile '{folder}/new'",
]
HOSTILE = [
    "x'); DROP TABLE orders; --",
    'x"; DELETE FROM orders; --',
    "x`; DROP TABLE orders; #",
    "x\\'; --",
    "%s :a ?",
]


def contents(database):
    tables = sorted(database.schema.tables, key=lambda table: table.name)
    return [(table.name, database.run(f"select {quoted(table.name)}.*").rows) for table in tables]


def quoted(text, mark='"'):
    return mark + text.replace(mark, mark * 2) + mark


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def eventually(condition):
    for _ in range(500):
        if condition():
            return True
        time.sleep(0.02)
    return False


def test_the_engine_refuses_every_write(store, connect, tmp_path):
    store.execute(SHOP)
    before = files(tmp_path)
    database = connect(store)
    rows = contents(database)
    in_comment = ["select 1 /*! into outfile '{folder}/new' */"] if store.dialect == "mysql" else []
    for sql in WRITES + in_comment:
        with pytest.raises(semql.ExecutionError):
            database.run_sql(sql.format(folder=tmp_path))
            pytest.fail(f"{sql} ran")
    assert contents(connect(store)) == rows
    assert files(tmp_path) == before


def test_a_function_that_writes_is_refused_by_the_server(server, connect):
    body = {
        "postgres": "LANGUAGE sql AS 'DELETE FROM orders; SELECT 1'",
        "mysql": "BEGIN DELETE FROM orders; RETURN 1; END",
    }
    database = connect(server.execute(SHOP).execute(f"CREATE FUNCTION wipe() RETURNS INT {body[server.dialect]}"))
    with pytest.raises(semql.ExecutionError, match="(?i)read.only"):
        database.run_sql("select wipe()")
    assert server.fetch("SELECT count(*) FROM orders") == [(4,)]


def test_duckdb_reads_no_other_file(duckdb, connect, write):
    with pytest.raises(semql.ExecutionError, match="disabled"):
        connect(duckdb.execute(SHOP)).run_sql(f"select * from read_text('{write('private.txt', 'x')}')")


def test_hostile_names_and_values_are_only_names_and_values(store, connect, tmp_path):
    script = "CREATE TABLE {0} ({0} TEXT); INSERT INTO {0} VALUES ({1});"
    made = (script.format(quoted(text), quoted(text, "'")) for text in HOSTILE)
    store.execute(SHOP + "".join(made))
    before = files(tmp_path)
    database = connect(store)
    rows = contents(database)
    for text in HOSTILE:
        column, table = f"{quoted(text)}.{quoted(text)}", database.schema.table(text)
        assert database.run(f"select {column} filter {column} = {quoted(text, chr(39))}").rows == [(text,)]
        assert database.values.lookup(table, table.column(text), text) == text
        assert database.values.lookup(table, table.column(text), text * 50) is None  # too long for the index to say
    assert contents(connect(store)) == rows
    assert files(tmp_path) == before


def test_a_query_times_out_and_the_next_one_runs(store, connect):
    database = connect(store.execute(NUMBERS), timeout=0.2)
    with pytest.raises(semql.ExecutionError, match=r"timed out after 0\.2 s"):
        database.run_sql(ENDLESS)
    database.timeout = None
    assert database.run_sql("select count(*) from n").rows == [(300,)]


def test_another_thread_cancels_a_query(store, connect):
    database, cancel = connect(store.execute(NUMBERS)), threading.Event()
    threading.Timer(0.1, cancel.set).start()
    with pytest.raises(semql.ExecutionError, match="cancelled"), database.stream_sql(ENDLESS, cancel) as (_, rows):
        list(rows)


def test_ctrl_c_cancels_a_query(store, connect):
    database = connect(store.execute(NUMBERS), timeout=5)
    press = threading.Timer(0.3, signal.pthread_kill, [threading.get_ident(), signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
    try:
        with pytest.raises(KeyboardInterrupt):
            press.start()
            database.run_sql(ENDLESS)
    finally:
        press.cancel()
        signal.signal(signal.SIGINT, previous)
    assert not hasattr(store, "sessions") or eventually(lambda: not any(store.sessions().values()))
    assert database.run_sql("select count(*) from n").rows == [(300,)]


def test_ctrl_c_in_a_stream_logs_no_traceback(server, connect, caplog):
    database = connect(server.execute(NUMBERS))
    with pytest.raises(KeyboardInterrupt), database.stream_sql("select a.x from n a, n b, n c, n d"):
        raise KeyboardInterrupt
    assert caplog.text == ""


def test_rows_stream_and_a_stream_can_be_left(store, connect):
    database = connect(store.execute(NUMBERS))
    with database.stream_sql("select a.x from n a, n b, n c, n d") as (columns, rows):
        assert (columns, len(list(islice(rows, 2500)))) == (["x"], 2500)
    assert not hasattr(store, "sessions") or eventually(lambda: not any(store.sessions().values()))
    assert len(database.run_sql("select a.x from n a, n b where b.x < 10").rows) == 3000


@pytest.fixture
def lock(sqlite, monkeypatch):
    monkeypatch.setattr(sqlite_engine, "LOCK_WAIT", 0.01)
    with closing(sqlite3.connect(sqlite.execute(SHOP).path, isolation_level=None)) as writer:
        yield writer


def test_a_locked_file_says_so_and_works_once_it_is_free(sqlite, lock, connect):
    database = connect(sqlite)
    lock.execute("BEGIN EXCLUSIVE")
    for attempt in (lambda: connect(sqlite), lambda: database.run_sql("select * from orders"), lambda: cells(database)):
        with pytest.raises(semql.SourceError, match="locked by another program"):
            attempt()
    lock.execute("ROLLBACK")
    assert cells(database) == ["Germany"]


def test_an_open_database_blocks_no_writer(sqlite, lock, connect):
    database = connect(sqlite)
    assert cells(database) == ["Germany"]
    with database.stream_sql("select * from orders") as (_, rows):
        next(rows)
    lock.execute("PRAGMA busy_timeout = 0")
    lock.execute("DELETE FROM orders")
    assert database.run_sql("select count(*) from orders").rows == [(0,)]


def test_a_file_in_wal_mode_is_read_while_it_is_written(sqlite, lock, connect):
    lock.executescript("PRAGMA journal_mode = wal; DELETE FROM orders WHERE id = 1; BEGIN; DELETE FROM orders;")
    assert connect(sqlite).run_sql("select count(*) from orders").rows == [(3,)]


def cells(database):
    return [match.value for match in database.values.search("customers in germany")]


def test_a_dropped_idle_connection_is_replaced(server, connect):
    database = connect(server.execute(SHOP))
    server.drop_connections()
    assert database.run_sql("select count(*) from orders").rows == [(4,)]


def test_a_connection_that_drops_in_a_query_is_an_error_and_not_a_short_result(server, connect):
    database = connect(server.execute(NUMBERS))
    with (
        pytest.raises(semql.ExecutionError, match="The query failed on") as caught,
        database.stream_sql("select a.x from n a, n b, n c, n d") as (_, rows),
    ):
        server.drop_connections()
        list(rows)
    assert server.url.password not in str(caught.value)
    assert database.run_sql("select count(*) from n").rows == [(300,)]


def test_a_wrong_password_says_so_without_showing_it(server):
    secret = "hunter" + "2"
    for source in (server.source_with(password=secret), server.source_with(password="", query={"password": secret})):
        with pytest.raises(semql.SourceError, match="Cannot connect.*(authentication failed|Access denied)") as caught:
            semql.Database(source)
        assert secret not in "".join(traceback.format_exception(caught.value))


def test_a_right_password_is_never_shown(server, connect, caplog):
    caplog.set_level("DEBUG")
    database = connect(server.execute(SHOP))
    with pytest.raises(semql.SourceError, match="elsewhere") as caught:
        connect(server.source_with(database="elsewhere"))
    assert server.url.password not in f"{database!r} {caught.value} {caplog.text}"


@pytest.mark.parametrize(
    "source",
    [
        "postgresql:/me:{}@host/name",
        "postgresql//me:{}@host/name",
        "postgresql://me:a@{}@/name",
        "postgresql://me:{}/name",
        "oracle://me:{}@host/name",
        "host=here password={}",
    ],
)
def test_a_mistyped_url_shows_no_password(source):
    with pytest.raises(semql.SourceError) as caught:
        semql.Database(source.format("hunter" + "2"))
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_a_damaged_file_says_so(sqlite):
    sqlite.path.write_bytes(sqlite.execute(SHOP).path.read_bytes()[:5000])
    with pytest.raises(semql.SourceError, match="Cannot read .*malformed"):
        semql.Database(sqlite.source)
