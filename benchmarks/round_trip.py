"""Gold SQL to SemQL text and back, compared on the databases' own rows and on generated ones.

    python benchmarks/round_trip.py DATA [SET ...] [--errors]
    python benchmarks/round_trip.py --tpcds FOLDER [--errors]

DATA holds `spider/`, `bird_train/` and `defog/`. A query that several questions share counts for each of them.
FOLDER holds one DuckDB file and a `.sql` file for each query: `dsdgen` and `tpcds_queries` of DuckDB's tpcds extension.
"""

import argparse
import random
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import semql
from neural.datasets import Dataset, read_pairs
from neural.scoring import same_rows
from semql import tree as t
from semql.schema import NUMERIC, Schema

SETS = {
    "dev": ["spider/dev.json"],
    "train": ["spider/train_spider.json", "spider/train_others.json"],
    "bird_train": ["bird_train/train.json"],
    "defog": ["defog/questions_gen.json", "defog/instruct_basic.json"],
}
ROWS = 14  # generated for each table


def generate(schema: Schema, queries: list[str]) -> sqlite3.Connection:
    """Rows that keep the keys, with NULLs, repeats, and the values that the queries compare each column with."""
    chance, connection = random.Random(0), sqlite3.connect(":memory:")
    asked: dict[str, set[Any]] = defaultdict(set)
    for name, text, number in re.findall(
        r"""(\w+) *(?:[=<>!]+|(?i:like)) *(?:["']%?(.*?)%?["']|(\d+))""", "\n".join(queries)
    ):
        asked[name.lower()] |= {int(number) + step for step in (-1, 0, 1)} if number else {text}
    keyed = {(key.child, name) for key in schema.foreign_keys for name in key.columns}
    keyed |= {(key.parent, name) for key in schema.foreign_keys for name in key.references}
    for table in schema.tables:
        columns = [f'"{column.name}" {column.declared_type}' for column in table.columns]
        unique = [f"UNIQUE ({', '.join(map(repr, key))})" for key in (table.primary_key, *table.unique) if key]
        connection.execute(f'CREATE TABLE "{table.name}" ({", ".join(columns + unique)})')
        pools = []
        for column in table.columns:
            is_key = (table, column.name) in keyed or column.name in table.primary_key
            usual: Iterable[Any] = "abcd"
            if is_key or column.kind in NUMERIC:
                usual = range(1, 9) if is_key else chance.sample(range(999), 6)
            null = [None] if column.nullable and column.name not in table.primary_key else []
            pools.append([*usual, *sorted(asked[column.name.lower()], key=str), *null])
        rows = [[chance.choice(pool) for pool in pools] for _ in range(ROWS)]
        connection.executemany(f'INSERT OR IGNORE INTO "{table.name}" VALUES ({", ".join("?" * len(pools))})', rows)
    return connection


def without_limit(sql: str) -> str:
    return re.sub(r"(?i)\s+limit\s+\d+\s*;?\s*$", "", sql)


def measure(sql: str, source: semql.Database | Schema, generated: sqlite3.Connection) -> Iterator[str]:
    """The name of each thing that holds for this query."""
    schema = source if isinstance(source, Schema) else source.schema
    try:
        generated.execute(sql)
    except sqlite3.Error:
        return
    yield "queries that run"
    try:
        query = semql.parse(str(semql.from_sql(sql, schema)))
        back = semql.to_sql(query, schema)
    except semql.SemQLError as error:
        yield "refused"
        yield f"! {error}"
        return
    yield "lift and compile"
    blocks = [node for node in query.walk() if isinstance(node, t.Select)]
    if not any(block.via or block.per is not None for block in blocks):
        yield "need no per or via"
    unlimited = back if without_limit(sql) == sql else without_limit(back)  # a subquery's LIMIT may have moved out
    if same_rows(generated.execute(without_limit(sql)), generated.execute(unlimited), ordered=False):
        yield "same generated rows"
    else:
        yield f"! other generated rows: {sql}\n    {back}"
    if isinstance(source, Schema):
        return
    gold, is_ordered = source.run_sql(sql).rows, bool(re.search(r"(?i)order\s+by[^)]*(\(\S*\)[^)]*)*$", sql))
    yield "same rows" if same_rows(gold, source.run_sql(back).rows, is_ordered) else f"! other rows: {sql}\n    {back}"
    inferred = query.rewrite(lambda node: replace(node, per=None) if isinstance(node, t.Select) else node)
    try:
        if same_rows(gold, source.run(inferred).rows, is_ordered):
            yield "same rows without per"
    except semql.SemQLError:
        return


def measure_tpcds(sql: str, database: semql.Database) -> Iterator[str]:
    gold = database.run_sql(sql).rows
    yield "queries that run"
    try:
        rows = database.run(str(semql.from_sql(sql, database.schema))).rows
    except semql.SemQLError as error:
        yield from ("refused", f"! {error}")
        return
    yield "same rows" if same_rows(gold, rows, ordered=False) else f"! other rows: {sql}"


def measure_set(paths: list[Path]) -> Counter[str]:
    dataset, counts = Dataset(paths[0].parent), Counter[str]()
    by_database: dict[str, Counter[str]] = defaultdict(Counter)
    for pair in (pair for path in paths for pair in read_pairs(path)):
        by_database[pair.db_id][pair.query] += 1
    for db_id, queries in by_database.items():
        generated = generate(dataset.schema(db_id), list(queries))
        for sql, times in queries.items():
            counts.update(dict.fromkeys(measure(sql, dataset.source(db_id), generated), times))
    return counts


def report(name: str, counts: Counter[str], errors: bool) -> None:
    print(name)
    for fact, count in counts.items():
        if not fact.startswith("!"):
            print(f"  {fact:24}{count:6}  {count / counts['queries that run']:7.2%}")
        elif errors:
            print(f"  {fact}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("sets", nargs="*", default=list(SETS))
    parser.add_argument("--tpcds", type=Path, metavar="FOLDER")
    parser.add_argument("--errors", action="store_true")
    arguments = parser.parse_args()
    if not arguments.data and not arguments.tpcds:
        parser.error("give DATA or --tpcds")
    for name in arguments.sets if arguments.data else ():
        report(name, measure_set([arguments.data / file for file in SETS[name]]), arguments.errors)
    if arguments.tpcds:
        with semql.Database(next(arguments.tpcds.glob("*.duckdb")), values=False) as database:
            queries = (path.read_text(encoding="utf-8") for path in sorted(arguments.tpcds.glob("*.sql")))
            report("tpcds", Counter(fact for sql in queries for fact in measure_tpcds(sql, database)), arguments.errors)


if __name__ == "__main__":
    main()
