"""Time and memory on large databases: 10 million rows, and 1,000 tables.

    python benchmarks/databases.py [FOLDER] [--only rows|tables]

The databases are generated once into FOLDER (about 500 MB), by default under the system's temporary folder.
"""

import argparse
import multiprocessing
import resource
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import product
from pathlib import Path

import semql

ROWS, TABLES = 10_000_000, 1000
QUESTIONS = [
    "How many customers are in germany?",
    "What is the total amount of cancelled orders?",
    "List the names of customers in Sao Paulo.",
    "Which product has the highest price?",
    "How many orders were placed in 2021?",
    "What is the amount of the order with reference R0000077?",
]


def numbers(count: int) -> str:
    return f"with recursive n(i) as (select 1 union all select i + 1 from n where i < {count})"


def one_of(*texts: str) -> str:
    return f"case i % {len(texts)} " + " ".join(f"when {at} then '{text}'" for at, text in enumerate(texts)) + " end"


def shop(rows: int) -> str:
    """Three tables with no declared foreign key and no index."""
    customers, products = rows // 20, rows // 100
    return f"""
    create table customer (id integer primary key, name text, city text, country text);
    create table product (id integer primary key, name text, price real);
    create table orders (
        id integer primary key, customer_id int, product_id int, reference text, status text, amount real, placed date);
    {numbers(customers)} insert into customer select i, 'Client ' || printf('%x', i * 7919),
        {one_of("Berlin", "São Paulo", "Lyon")}, {one_of("Germany", "Brazil", "France")} from n;
    {numbers(products)} insert into product select i, 'Article ' || printf('%x', i * 104729), i % 997 from n;
    {numbers(rows - customers - products)} insert into orders select i, 1 + i * 7919 % {customers},
        1 + i * 104729 % {products}, printf('R%07d', i), {one_of("open", "shipped", "cancelled")}, i % 500,
        {one_of("2020-05-01", "2021-03-03", "2021-11-20", "2022-01-15")} from n;
    """


def wide(*, keys: bool, rows: int) -> str:
    """Tables of ten columns, two of which point to earlier tables."""
    syllables = ["bar", "cel", "dun", "fig", "gor", "hum", "jat", "kol", "mip", "nev"]
    names = ["".join(parts) for parts in product(syllables, repeat=3)][:TABLES]
    script = []
    for at, name in enumerate(names):
        parents = dict.fromkeys([names[at // 2], names[at // 7]] if at else [])
        columns = [f"{parent}_id int references {parent} (id)" if keys else f"{parent}_id int" for parent in parents]
        columns += [f"{word} text" for word in ("name", "status", "note", "city", "kind", "owner", "created")]
        script.append(f"create table {name} (id integer primary key, {', '.join(columns)});")
        cells = ["i"] * len(parents) + [f"'{name} ' || i"] + [one_of("red", "green")] * 6
        if rows:
            script.append(f"{numbers(rows)} insert into {name} select i, {', '.join(cells)} from n;")
    return "\n".join(script)


def generated(path: Path, script: str) -> Path:
    if not path.exists():
        partial = path.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(partial)) as connection:
            connection.executescript(f"pragma journal_mode = off; pragma synchronous = off; begin; {script} commit;")
        partial.rename(path)
    return path


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def translations(path: Path) -> tuple[float, float, float]:
    """Seconds to the first translation, imports and the model included; the median of later ones; peak megabytes."""
    started = time.perf_counter()
    import neural

    translator, database = neural.Translator.load(), semql.Database(path)
    translator.translate(QUESTIONS[0], database)
    first = time.perf_counter() - started
    later = statistics.median(seconds(translator.translate, question, database) for question in QUESTIONS[1:])
    return (
        first,
        later,
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    )


def loading(path: Path) -> tuple[float, int]:
    started = time.perf_counter()
    schema = semql.Schema.load(path)
    return time.perf_counter() - started, len(schema.foreign_keys)


def in_new_process(work: Callable[[Path], tuple[float, ...]], path: Path) -> tuple[float, ...]:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, [path])


def measure_rows(folder: Path) -> None:
    for rows in (1000, ROWS):
        path = generated(folder / f"shop-{rows}.sqlite", shop(rows))
        path.touch()  # which puts the cached value index out of date
        for process in ("first", "second"):
            first, later, peak = in_new_process(translations, path)
            figures = f"first translation {first:.2f} s, later ones {1000 * later:.0f} ms, peak {peak:.0f} MB"
            print(f"{rows:,} rows, {process} process: {figures}")


def measure_tables(folder: Path) -> None:
    (folder / "wide.sql").write_text(wide(keys=True, rows=0))
    sources = {
        "SQLite, keys declared": generated(folder / "wide-declared.sqlite", wide(keys=True, rows=20)),
        "SQLite, keys inferred": generated(folder / "wide-bare.sqlite", wide(keys=False, rows=20)),
        "DDL, keys declared": folder / "wide.sql",
    }
    for title, path in sources.items():
        took, keys = in_new_process(loading, path)
        print(f"{TABLES:,} tables, {title}: {took:.2f} s, {keys:,} keys")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?", default=Path(tempfile.gettempdir()) / "semql-benchmark")
    parser.add_argument("--only", choices=["rows", "tables"])
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, measure in {"tables": measure_tables, "rows": measure_rows}.items():
        if arguments.only in (None, name):
            measure(arguments.folder)


if __name__ == "__main__":
    main()
