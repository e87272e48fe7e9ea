"""Schemas read from files of DDL."""

import sqlite3
from contextlib import closing

import pytest

import semql
from tests.database.stores import SHOP

EXTRAS = {
    "sqlite": """
        CREATE TABLE [Order Lines] (
            "order" INT REFERENCES ORDERS, `no` INT NOT NULL, größe TEXT DEFAULT 'a;b' CHECK (größe != ')'),
            PRIMARY KEY ("order", `no`)); -- it's a comment
        CREATE TABLE log (id INTEGER PRIMARY KEY AUTOINCREMENT, line TEXT, twice INT AS (id * 2));
        CREATE TRIGGER logged AFTER INSERT ON orders BEGIN INSERT INTO log (line) VALUES ('x'); SELECT 1; END;
        CREATE UNIQUE INDEX partial ON customer (city) WHERE id > 2;
        CREATE VIRTUAL TABLE notes USING fts5(body, tokenize = 'porter');
    """,
    "postgres": """
        CREATE SCHEMA "Sales";
        CREATE TYPE mood AS ENUM ('ok'); CREATE DOMAIN price AS NUMERIC(8, 2);
        CREATE TABLE "Sales"."Order Lines" (
            "order" INT REFERENCES orders, no SERIAL, größe TEXT DEFAULT 'a;b', m mood, p price, tags TEXT[],
            at TIMESTAMPTZ NOT NULL, n INT GENERATED ALWAYS AS IDENTITY, PRIMARY KEY ("order", no));
        COMMENT ON COLUMN "Sales"."Order Lines".größe IS 'It''s the size'; COMMENT ON TABLE orders IS 'Orders; all';
        CREATE TABLE reading (id INT PRIMARY KEY, buyer INT REFERENCES customer) PARTITION BY RANGE (id);
        CREATE TABLE reading_low PARTITION OF reading FOR VALUES FROM (0) TO (10);
        CREATE MATERIALIZED VIEW totals AS SELECT customer_id, count(*) AS n FROM orders GROUP BY 1;
        CREATE FUNCTION f() RETURNS void LANGUAGE sql AS 'CREATE TABLE inside (x INT);';
        CREATE UNIQUE INDEX lowered ON customer (lower(city));
        ALTER TABLE orders ENABLE ROW LEVEL SECURITY; GRANT SELECT ON orders TO PUBLIC;
    """,
    "mysql": """
        CREATE TABLE "Order Lines" (
            "order" INT, no INT UNSIGNED, größe ENUM('a;b', 'c') COMMENT 'It''s the size', "key" BOOLEAN,
            body TEXT CHARACTER SET latin1, at TIMESTAMP NOT NULL DEFAULT NOW() ON UPDATE NOW(),
            PRIMARY KEY ("order", no), FULLTEXT (body),
            FOREIGN KEY ("order") REFERENCES orders (id)) COMMENT 'Lines; all';
        CREATE TRIGGER checked BEFORE INSERT ON orders FOR EACH ROW BEGIN SET NEW.total = 1; SET NEW.id = 2; END;
    """,
}
COMMON = f"""{SHOP}
    CREATE UNIQUE INDEX named ON customer (name, country);
    CREATE VIEW germans AS SELECT id, name AS who FROM customer WHERE country = 'Germany';
"""


def outline(schema):
    """What a file and a live database must agree on. A view's types and NULLs are the server's own conclusions."""
    tables = {
        table.full_name: [column.name for column in table.columns]
        if table.is_view
        else (
            [(column.name, column.kind, column.nullable, column.comment, column.choices) for column in table.columns],
            table.primary_key,
            set(table.unique),
            table.comment,
        )
        for table in schema.tables
    }
    return schema.dialect, tables, {str(key) for key in schema.foreign_keys}


def dump(store, rows):
    if store.dialect == "sqlite":
        with closing(sqlite3.connect(store.path)) as connection:
            return "".join(f"{sql};\n" for (sql,) in connection.execute("SELECT sql FROM sqlite_master") if sql)
    program, no_rows = {"postgres": ("pg_dump", "--schema-only"), "mysql": ("mysqldump", "--no-data")}[store.dialect]
    return store.client(program) if rows else store.client(program, no_rows)


def test_a_dump_has_the_schema_of_its_database_however_it_is_saved(live, connect, write):
    expected = outline(connect(live.execute(COMMON).execute(EXTRAS[live.dialect]), infer_keys=False).schema)
    text = dump(live, rows=False)
    saved = {
        "clean.sql": text,
        "with rows.sql": dump(live, rows=True),
        "CRLF.SQL": text.replace("\n", "\r\n"),
        "bom.ddl": "\ufeff" + text,
        "pasted.sql": text.replace("CREATE TABLE ", "\ufeffCREATE\u00a0TABLE\u00a0"),
        "lower.sql": text.replace("CREATE TABLE", "create table").replace("PRIMARY KEY", "Primary Key"),
    }
    for name, content in saved.items():
        assert outline(connect(write(name, content), infer_keys=False).schema) == expected, name


def test_a_script_that_a_person_wrote(write):
    script = """
        create table Team (Id integer primary key, /* a ; here */ Name text not null);
        CREATE TABLE IF NOT EXISTS player (id int, team int);
        create table scratch (x int); drop table scratch; create temp table mine (x int);
        alter table PLAYER add column born date;
        alter table player add constraint plays foreign key (TEAM) references team (ID);
        alter table player add foreign key (id) references nowhere (id);
        create view broken as select from where;
        create view roster (who, since) as select t.name, p.born from team t join player p on p.team = t.id
    """
    schema = semql.Schema.load(write("script.sql", script))
    assert {table.name: [(c.name, c.kind) for c in table.columns] for table in schema.tables} == {
        "Team": [("Id", "integer"), ("Name", "text")],
        "player": [("id", "integer"), ("team", "integer"), ("born", "date")],
        "roster": [("who", "text"), ("since", "date")],
    }
    assert [str(key) for key in schema.foreign_keys] == ["player(team) -> Team(Id)"]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("", "has no tables"),
        ("Dear reader, this is no SQL.", "has no tables"),
        ("create table a (x int);\ncreate table b (x int,", r"line 2: this \( is never closed"),
        ("create table a (x text default 'oops);", "line 1: this ' has no partner"),
        ("create table a (x int);\nalter table a rename to b;", "line 2: this renames or drops"),
        ("create table a (x int)\ncreate table b (x int)", "line 2: a ; is missing"),
        ("create table größe (x int);".encode("latin-1"), "line 1: this is not UTF-8"),
        ("create table a (x int);".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_file_that_cannot_be_read_rightly_says_why(write, script, message):
    with pytest.raises(semql.SourceError, match=f"bad.sql.*{message}"):
        semql.Schema.load(write("bad.sql", script))


SQL_SERVER = """USE [Shop]
GO
SET ANSI_NULLS ON
GO
CREATE TYPE [dbo].[Phone] FROM [nvarchar](25) NULL
GO
CREATE TABLE [dbo].[Team]([Id] [int] IDENTITY(1,1) NOT NULL, [Tel] [dbo].[Phone], [Name] [nvarchar](max) NULL,
 CONSTRAINT [PK_Team] PRIMARY KEY CLUSTERED ([Id] ASC) WITH (PAD_INDEX = OFF) ON [PRIMARY]) ON [PRIMARY]
INSERT [dbo].[Team] ([Id], [Name]) VALUES (1, N'Ready, set,
GO
')
IF OBJECT_ID('Player') IS NULL BEGIN CREATE TABLE Player (Side int, Role varchar(9), Fit [bit]); END
go
CREATE PROCEDURE [dbo].[Report] AS BEGIN SET NOCOUNT ON; CREATE TABLE Scratch (x int); DROP TABLE Team; END
GO
ALTER TABLE [dbo].[Player] ADD DEFAULT ((1)) FOR [Fit]
ALTER TABLE [dbo].[Player] WITH CHECK ADD CONSTRAINT [FK] FOREIGN KEY([Side]) REFERENCES [dbo].[Team] ([Id])
GO
ALTER TABLE [dbo].[Player] CHECK CONSTRAINT [FK]
GO
ALTER TABLE [dbo].[Player] WITH NOCHECK ADD CHECK (([Role]=N'keeper' OR [Role]='back'))
GO
CREATE VIEW [dbo].[Roster] AS SELECT [Role] AS [Place] FROM [dbo].[Player]
GO
"""


def test_a_script_for_sql_server(write):
    schema = semql.Schema.load(write("script.sql", SQL_SERVER))
    assert {table.full_name: [(c.name, c.kind) for c in table.columns] for table in schema.tables} == {
        "Team": [("Id", "integer"), ("Tel", "text"), ("Name", "text")],
        "Player": [("Side", "integer"), ("Role", "text"), ("Fit", "boolean")],
        "Roster": [("Place", "text")],
    }
    assert [str(key) for key in schema.foreign_keys] == ["Player(Side) -> Team(Id)"]
    assert schema.table("Player").column("Role").choices == ("keeper", "back")
    assert "TOP 1" in semql.to_sql("select Team.Name most 1 Team.Id", schema)


def test_a_key_added_with_check_is_kept(connect, write):
    script = """CREATE TABLE a (id INT PRIMARY KEY); CREATE TABLE b (x INT);
        ALTER TABLE b WITH CHECK ADD CONSTRAINT fk FOREIGN KEY (x) REFERENCES a (id);"""
    assert [str(key) for key in connect(write("a.sql", script)).schema.foreign_keys] == ["b(x) -> a(id)"]


def test_the_rows_of_a_dump_may_hold_any_bytes(write):
    dump = b"-- MySQL dump\nCREATE TABLE `a` (`b` blob);\nINSERT INTO `a` VALUES (_binary '\x89\xff\\'\\0;');\n"
    schema = semql.Schema.load(write("dump.sql", dump + b"CREATE TABLE `c` (`d` int);"))
    assert [table.name for table in schema.tables] == ["a", "c"]


def test_ddl_has_no_rows(connect, write):
    database = connect(write("shop.sql", SHOP))
    assert (database.has_rows, database.values) == (False, None)
    with pytest.raises(semql.ExecutionError, match="only describes a schema"):
        database.run_sql("select 1")
