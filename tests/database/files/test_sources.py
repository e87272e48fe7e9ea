"""Folders, Parquet and JSON lines, files that change, and what a query can reach."""

from datetime import date

import duckdb
import pytest

from semql import ExecutionError, LimitError, SourceError


@pytest.fixture
def parquet(tmp_path):
    def written(name, query):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        duckdb.connect().execute(f"COPY ({query}) TO '{tmp_path / name}' (FORMAT parquet)")
        return tmp_path / name

    return written


def names(database):
    return sorted(table.name for table in database.schema.tables)


def test_a_folder_has_keys_between_its_files_and_gains_no_file(tmp_path, write, parquet, connect):
    parquet("customers.parquet", "SELECT * FROM (VALUES (1, 'Ann'), (2, 'Bo')) t(id, name)")
    write("orders.CSV", "id,customer_id,net\n7,1,5\n8,1,6\n9,2,1\n")
    for other in ("readme.txt", "~$open.xlsx", ".hidden.csv", "corrections.jsonl"):
        write(other, '{"a": 1}')
    before = set(tmp_path.iterdir())
    database = connect(tmp_path)
    assert names(database) == ["customers", "orders"]
    assert sorted(database.run("select customers.name, sum(orders.net)").rows) == [("Ann", 11), ("Bo", 1)]
    assert tmp_path / "orders.CSV" in database.inputs
    assert set(tmp_path.iterdir()) == before


def test_names_that_collide(tmp_path, write, workbook, connect):
    workbook(staged=[["a"], [1]], sales=[["a"], [2]])
    write("sales.csv", "a\n3\n")
    write("Sales.jsonl", '{"a": 4}')
    write("records.jsonl", '{"a": 5}')
    database = connect(tmp_path)
    assert names(database) == ["Sales_jsonl", "records", "sales_csv", "staged", "t_sales"]
    assert [database.run_sql(f"FROM {name}").rows[0][0] for name in names(database)] == [4, 5, 3, 1, 2]


@pytest.mark.parametrize("name", ["t[1]", "t*", "t?", "year=1/t"])
def test_a_name_is_no_pattern(name, write, parquet, connect, monkeypatch):
    monkeypatch.setattr("semql.database.files.delimited.LARGE", 0)
    for stem, value in (("t1", 1), (name, 2)):
        paths = parquet(f"{stem}.parquet", f"SELECT {value} a"), write(f"{stem}.csv", f"a\n{value}\n")
        paths += (write(f"{stem}.jsonl", f'{{"a": {value}}}'),)
    assert [connect(path).run_sql(f'FROM "{path.stem}"').rows for path in paths] == [[(2,)]] * 3


def test_a_folder_named_as_parquet_is_one_table(tmp_path, parquet, connect):
    for year in (2023, 2024):
        parquet(f"t.parquet/year={year}/part.parquet", "SELECT 5 net")
    assert connect(tmp_path / "t.parquet").run_sql("FROM t ORDER BY year").rows == [(5, 2023), (5, 2024)]


def test_json_lines_keep_nested_values_and_late_keys(write, connect):
    lines = (
        '\ufeff{"day": "2024-03-01", "net": 1.234, "plan": {"seats": 3}}\n\n{"net": "2", "a/b": true, "plan": null}\n'
    )
    database = connect(write("t.jsonl", lines))
    assert database.run_sql("FROM t").rows == [(date(2024, 3, 1), 1.234, '{"seats":3}', None), (None, 2, None, True)]
    assert database.schema.tables[0].column("plan").json_fields == (("seats", "integer"),)
    with pytest.raises(SourceError, match="line 2|record 2"):
        connect(write("t.jsonl", '{"a": 1}\n{"a": \n{"a": 3}\n'))


def test_a_file_is_read_again_only_after_a_change(tmp_path, write, connect):
    write("t.csv", "a\n1\n")
    database = connect(tmp_path)
    assert database.schema is database.schema
    write("t.csv", "a,b\n1,20\n")
    write("u.csv", "c\n1\n")
    assert database.run("select t.b").rows == [(20,)]
    assert names(database) == ["t", "u"]


@pytest.mark.parametrize("source", ["t.csv", "t.parquet", "views.duckdb"])
@pytest.mark.parametrize(
    "sql",
    [
        "FROM read_text('{folder}/private.txt')",
        "FROM '{folder}/private.parquet'",
        "FROM glob('{folder}/*')",
        "COPY (SELECT 1) TO '{folder}/t.parquet'",
        "SET enable_external_access = true",
    ],
)
def test_a_query_reaches_no_other_file(tmp_path, write, parquet, connect, source, sql):
    write("t.csv", "a\n1\n")
    parquet("private.parquet", "SELECT 1 a")
    with duckdb.connect(tmp_path / "views.duckdb") as views:
        views.execute(f"CREATE VIEW t AS FROM '{parquet('t.parquet', 'SELECT 1 a')}'")
        views.execute(f"CREATE VIEW u AS FROM read_text('{write('private.txt', 'x')}')")
    database = connect(tmp_path / source)
    assert database.run_sql("FROM t").rows == [(1,)]
    with pytest.raises(ExecutionError):
        database.run_sql(sql.format(folder=tmp_path))
    settings = ("enable_external_access", "autoinstall_known_extensions", "autoload_known_extensions")
    assert not any(database.run_sql(f"SELECT current_setting('{name}')").rows[0][0] for name in settings)


@pytest.mark.parametrize(
    "source", ["read_parquet('{}/p/*.parquet')", "read_parquet(['{}/p/a.parquet'])", "'p/a.parquet'", "'p/*.parquet'"]
)
def test_a_view_over_parquet_is_read(tmp_path, parquet, connect, monkeypatch, source):
    parquet("p/a.parquet", "SELECT 7 a")
    with monkeypatch.context() as inside, duckdb.connect(tmp_path / "views.duckdb") as views:
        inside.chdir(tmp_path)
        views.execute(f"CREATE VIEW t AS FROM {source.format(tmp_path)}")
    for database in [connect(tmp_path / "views.duckdb") for _ in range(2)]:
        assert database.run("select t.a").rows == [(7,)]


def test_a_file_too_large_for_the_memory_is_refused_unread(write, connect):
    write("t.semql.toml", '[files]\nmemory_limit = "1MB"')
    with pytest.raises(LimitError, match="Convert it to Parquet"):
        connect(write("t.csv", b"\xff" * 600_000))


@pytest.mark.parametrize(
    "line", ['dates = "us"', 'separator = ";;"', 'encoding = "x"', "header_row = -1", "tables.u.skip = true", "sep = 1"]
)
def test_a_mistake_in_the_settings_is_named_by_line(write, connect, line):
    write("t.semql.toml", f"[files]\n{line}")
    with pytest.raises(SourceError, match="t.semql.toml, line 2"):
        connect(write("t.csv", "a\n1\n"))
