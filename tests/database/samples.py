"""Chinook, Sakila and Northwind, loaded into a server from their published scripts.

Sakila has no MySQL script of rows, and Northwind's is another edition, so MariaDB gets those from the SQLite files.
"""

import re

import semql

SCRIPTS = {
    ("postgres", "chinook"): ["postgresql.sql"],
    ("postgres", "sakila"): ["postgresql-schema.sql", "postgresql-data.sql"],
    ("postgres", "northwind"): ["postgresql.sql"],
    ("mysql", "chinook"): ["mysql.sql"],
    ("mysql", "sakila"): ["mysql-schema.sql"],
}
# The scripts must fill the test's own database, as the test's own user.
ELSEWHERE = re.compile(r"^((DROP|CREATE) (DATABASE|SCHEMA)|USE|\\c) .*|.* OWNER TO .*|\bsakila\.", re.MULTILINE)
TYPES = {"integer": "INT", "real": "DOUBLE", "number": "DECIMAL(12, 4)", "blob": "LONGBLOB"}
TYPES |= {"date": "DATE", "datetime": "DATETIME"}


def load(server, name, folder, original):
    for script in SCRIPTS.get((server.dialect, name), []):
        text = ELSEWHERE.sub("", (folder / "scripts" / name / script).read_text(encoding="utf-8-sig"))
        server.client({"postgres": "psql", "mysql": "mariadb"}[server.dialect], script=text)
    if server.dialect == "mysql" and name != "chinook":
        copy(original, server)
    if server.dialect == "postgres":
        server.execute("ANALYZE")


def listed(names):
    return ", ".join(f'"{name}"' for name in names)


def definition(table, keys):
    long_text = {"Notes", "HomePage", "Description"}
    parts = [f'"{c.name}" {TYPES.get(c.kind, "TEXT" if c.name in long_text else "VARCHAR(99)")}' for c in table.columns]
    parts.append(f"PRIMARY KEY ({listed(table.primary_key)})")
    parts += [f'FOREIGN KEY ({listed(k.columns)}) REFERENCES "{k.parent.name}" ({listed(k.references)})' for k in keys]
    return f'CREATE TABLE IF NOT EXISTS "{table.name}" ({", ".join(parts)})'


def copy(original, server):
    triggers = server.fetch("SELECT trigger_name FROM information_schema.triggers WHERE trigger_schema = database()")
    with server.connect() as connection, connection.cursor() as cursor:
        cursor.execute("SET foreign_key_checks = 0")
        for (trigger,) in triggers:  # Sakila's would date every row today
            cursor.execute(f"DROP TRIGGER {trigger}")
        for table in (table for table in original.schema.tables if not table.is_view):
            cursor.execute(definition(table, original.schema.keys_from(table)))
            result = original.run_sql(f'SELECT * FROM "{table.name}"')
            marks = ", ".join(["%s"] * len(result.columns))
            cursor.executemany(f'INSERT INTO "{table.name}" ({listed(result.columns)}) VALUES ({marks})', result.rows)


def respelled(query, schema):
    """The editions spell one name as `"Order Details"`, `order_details` or `OrderDetails`."""

    def plain(name):
        return re.sub(r'[ _"]', "", name).lower()

    names = {plain(named.name): named.name for table in schema.tables for named in (table, *table.columns)}
    dotted = r'(?:"[^"]+"|[A-Za-z]\w*)(?=\.)|(?<=[.>])[A-Za-z]\w*'
    return semql.parse(re.sub(dotted, lambda found: f'"{names[plain(found[0])]}"', query))
