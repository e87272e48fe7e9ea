"""Throw-away databases that a test may write to, one class an engine. Scripts are in standard SQL."""

import os
import shutil
import sqlite3
import subprocess
import uuid
from contextlib import closing

import pytest
import sqlalchemy

SHOP = """
CREATE TABLE customer (id INTEGER PRIMARY KEY, name VARCHAR(40) NOT NULL, city VARCHAR(40), country VARCHAR(40));
CREATE TABLE orders (
    id INTEGER PRIMARY KEY, customer_id INTEGER, total DECIMAL(8, 2), placed DATE,
    FOREIGN KEY (customer_id) REFERENCES customer (id)
);
INSERT INTO customer VALUES
    (1, 'Ana', 'São Paulo', 'Brazil'), (2, 'Bernd', 'Köln', 'Germany'),
    (3, 'O''Neil', 'Cork', 'Ireland'), (4, 'Greta', NULL, 'Germany');
INSERT INTO orders VALUES
    (1, 1, 100.5, '2021-03-03'), (2, 1, 40, '2021-04-01'), (3, 2, 70, '2022-01-15'), (4, NULL, NULL, '2022-02-01');
"""


class SQLite:
    dialect = "sqlite"

    def __init__(self, folder):
        self.path = folder / "store.sqlite"
        self.source = str(self.path)

    def execute(self, script):
        with closing(sqlite3.connect(self.path)) as connection:
            connection.executescript(f"PRAGMA synchronous = off; {script}")
        return self

    def drop(self):
        self.path.unlink(missing_ok=True)


class DuckDB(SQLite):
    dialect = "duckdb"

    def __init__(self, folder):
        self.path = folder / "store.duckdb"
        self.source = str(self.path)

    def execute(self, script):
        with pytest.importorskip("duckdb").connect(self.source) as connection:
            connection.execute(script)
        return self


class Server:
    def __init__(self, _folder):
        if self.variable not in os.environ:
            pytest.skip(f'needs {self.variable}, which eval "$(.ci/servers)" sets')
        self.name = f"test_{uuid.uuid4().hex[:12]}"
        self.url = self._admin = sqlalchemy.make_url(os.environ[self.variable])
        self.execute(f"CREATE DATABASE {self.name}")
        self.url = self._admin.set(database=self.name)
        self.source = self.source_with()

    def source_with(self, **changes):
        return self.url.set(**changes).render_as_string(hide_password=False)

    def execute(self, script):
        self.fetch(script)
        return self

    def client(self, program, *options, script=None):
        """What one of the server's own programs prints when it is run on this database."""
        if not shutil.which(program):
            pytest.skip(f"needs {program}")
        url = self.url
        command = [program, *self.login(url.username), "-h", url.host, f"--port={url.port}", *options, url.database]
        environment = os.environ | {"PGPASSWORD": url.password, "MYSQL_PWD": url.password}
        done = subprocess.run(command, input=script, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout


class Postgres(Server):
    dialect, variable = "postgres", "SEMQL_TEST_POSTGRES"

    def login(self, user):
        return ["-U", user]

    def connect(self):
        return pytest.importorskip("psycopg").connect(self.source_with(drivername="postgresql"), autocommit=True)

    def fetch(self, script):
        with self.connect() as connection:
            cursor = connection.execute(script)
            return cursor.fetchall() if cursor.description else []

    def sessions(self):
        """The id of each other session on this database, and whether it is running a query."""
        others = "datname = current_database() AND pid != pg_backend_pid() AND backend_type = 'client backend'"
        return dict(self.fetch(f"SELECT pid, state = 'active' FROM pg_stat_activity WHERE {others}"))

    def drop_connections(self):
        for session in self.sessions():
            self.execute(f"SELECT pg_terminate_backend({session}, 5000)")

    def drop(self):
        self.url = self._admin
        self.execute(f"DROP DATABASE {self.name} WITH (FORCE)").execute(f"DROP ROLE IF EXISTS {self.name}")


class MariaDB(Server):
    dialect, variable = "mysql", "SEMQL_TEST_MYSQL"

    def login(self, user):
        return ["--no-defaults", "--default-character-set=utf8mb4", "-u", user]

    def connect(self):
        driver = pytest.importorskip("pymysql")
        return driver.connect(
            **self.url.translate_connect_args(username="user"),
            autocommit=True,
            client_flag=driver.constants.CLIENT.MULTI_STATEMENTS,
            sql_mode="ANSI_QUOTES,NO_BACKSLASH_ESCAPES",
        )

    def fetch(self, script):
        with self.connect() as connection, connection.cursor() as cursor:
            cursor.execute(script)
            return list(cursor.fetchall())

    def sessions(self):
        others = "db = database() AND id != connection_id() AND command != 'Killed'"
        return dict(self.fetch(f"SELECT id, command = 'Query' FROM information_schema.processlist WHERE {others}"))

    def drop_connections(self):
        for session in self.sessions():
            self.execute(f"BEGIN NOT ATOMIC DECLARE CONTINUE HANDLER FOR 1094 DO 0; KILL {session}; END")

    def drop(self):
        self.execute(f"DROP USER IF EXISTS {self.name}; DROP DATABASE {self.name}")
