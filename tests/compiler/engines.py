"""The engines, each able to hold a copy of a small SQLite database."""

import datetime
import decimal
import os
import sqlite3
import tempfile
import uuid
from types import SimpleNamespace

import pytest
from sqlglot import exp

import semql

TYPES = {"integer": "INTEGER", "number": "DECIMAL(12, 2)", "boolean": "BOOLEAN", "date": "DATE", "text": "VARCHAR(200)"}


class Engine:
    """Tables are made without constraints, so that keys may dangle."""

    types = TYPES | {"real": "DOUBLE PRECISION", "datetime": "TIMESTAMP"}

    def __init__(self):
        self.name = f"compiler_{uuid.uuid4().hex}"
        self.connection = self.connect()
        self.tables = []

    def execute(self, sql):
        cursor = self.connection.cursor()
        cursor.execute(sql)
        return cursor

    def quote(self, name):
        return exp.to_identifier(name, quoted=True).sql(self.dialect)

    def load(self, schema, rows):
        """`rows` holds a list of tuples for each table's name."""
        for name in self.tables:
            self.execute(f"DROP TABLE {name}")
        self.schema, self.tables = schema, [self.quote(table.name) for table in schema.tables]
        for table, name in zip(schema.tables, self.tables, strict=True):
            columns = ", ".join(f"{self.quote(column.name)} {self.types[column.kind]}" for column in table.columns)
            self.execute(self.creation(name, columns))
            if rows[table.name]:
                values = [", ".join(map(self.literal, row, table.columns)) for row in rows[table.name]]
                self.execute(f"INSERT INTO {name} VALUES ({'), ('.join(values)})")

    def creation(self, name, columns):
        return f"CREATE TABLE {name} ({columns})"

    def literal(self, value, column):
        return exp.convert(bool(value) if column.kind == "boolean" and value is not None else value).sql(self.dialect)

    def run(self, query, **options):
        sql = semql.to_sql(query, self.schema, self.dialect, **options)
        try:
            return [tuple(map(plain, row)) for row in self.execute(sql).fetchall()]
        except Exception as error:
            error.add_note(f"{query}\n{sql}")
            raise

    def close(self):
        self.connection.close()


class SQLite(Engine):
    dialect = "sqlite"

    def connect(self):
        return sqlite3.connect(":memory:")


class DuckDB(Engine):
    dialect = "duckdb"

    def connect(self):
        return pytest.importorskip("duckdb").connect(config={"threads": 1})

    def execute(self, sql):
        return self.connection.execute(sql)


class Postgres(Engine):
    dialect = "postgres"

    def connect(self):
        url = server_url("SEMQL_TEST_POSTGRES")
        connection = pytest.importorskip("psycopg").connect(
            host=url.host, port=url.port, user=url.username, password=url.password, dbname=url.database, autocommit=True
        )
        connection.execute("SET jit = off")
        return connection

    def creation(self, name, columns):
        return f"CREATE TEMPORARY TABLE {name} ({columns})"


class MySQL(Engine):
    dialect = "mysql"
    types = Engine.types | {"datetime": "DATETIME"}

    def connect(self):
        url = server_url("SEMQL_TEST_MYSQL")
        self.connection = pytest.importorskip("pymysql").connect(
            host=url.host, port=url.port, user=url.username, password=url.password, autocommit=True
        )
        self.execute(f"CREATE DATABASE {self.name} CHARACTER SET utf8mb4")
        self.execute(f"USE {self.name}")
        self.execute("SET sql_mode = 'ONLY_FULL_GROUP_BY,STRICT_ALL_TABLES'")
        return self.connection

    def creation(self, name, columns):
        return f"CREATE TABLE {name} ({columns}) ENGINE = MEMORY"

    def close(self):
        self.execute(f"DROP DATABASE {self.name}")
        super().close()


class Spark(Engine):
    """A session in this process, shared by all tests. Tables are views of their rows."""

    dialect = "spark"
    types = Engine.types | {"text": "STRING", "real": "DOUBLE"}

    def connect(self):
        settings = {
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.driver.host": "127.0.0.1",
            "spark.sql.warehouse.dir": tempfile.gettempdir(),
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            "spark.sql.shuffle.partitions": "1",
            "spark.sql.session.timeZone": "UTC",
            "spark.sql.codegen.wholeStage": "false",  # compiling takes longer than these few rows do
            "spark.sql.codegen.factoryMode": "NO_CODEGEN",
            "spark.sql.adaptive.enabled": "false",
        }
        return (
            pytest.importorskip("pyspark.sql")
            .SparkSession.builder.master("local[1]")
            .config(map=settings)
            .getOrCreate()
        )

    def execute(self, sql):
        return SimpleNamespace(fetchall=self.connection.sql(sql).collect)

    def load(self, schema, rows):
        self.schema = schema
        for table in schema.tables:
            names = [self.quote(column.name) for column in table.columns]
            typed = [
                f"CAST({name} AS {self.types[column.kind]}) AS {name}"
                for name, column in zip(names, table.columns, strict=True)
            ]
            cells = rows[table.name] or [(None,) * len(names)]
            values = "), (".join(", ".join(map(self.literal, row, table.columns)) for row in cells)
            self.execute(
                f"CREATE OR REPLACE TEMPORARY VIEW {self.quote(table.name)} AS SELECT {', '.join(typed)} "
                f"FROM VALUES ({values}) AS cells({', '.join(names)}) WHERE {bool(rows[table.name])}"
            )

    def run(self, query, **options):
        if "outer.outer" in query:
            pytest.skip("refused for Spark")
        return super().run(query, **options)

    def close(self):
        """The session takes seconds to start, so it is kept until the process ends."""


def server_url(variable):
    if not os.environ.get(variable):
        pytest.skip(f"needs a server in {variable}; .ci/servers starts one")
    from sqlalchemy import make_url

    return make_url(os.environ[variable])


def plain(value):
    """A cell as SQLite would give it, with fractions rounded."""
    if isinstance(value, float | decimal.Decimal):
        return round(float(value), 6)
    return str(value) if isinstance(value, datetime.date) else value


def unordered(rows):
    return sorted((tuple(map(plain, row)) for row in rows), key=lambda row: [(cell is not None, cell) for cell in row])


def read_script(path):
    """The schema and the rows that a SQLite script makes."""
    schema = semql.Schema.load(path)
    connection = sqlite3.connect(":memory:")
    connection.executescript(path.read_text(encoding="utf-8"))
    rows = {table.name: connection.execute(f'SELECT * FROM "{table.name}"').fetchall() for table in schema.tables}
    connection.close()
    return schema, rows
