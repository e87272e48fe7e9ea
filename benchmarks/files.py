"""Time and memory on data files: small ones, a large CSV file, and a Parquet file larger than the memory allowed.

    python benchmarks/files.py [--megabytes 1000]

The files are generated into a temporary folder, which is removed. Each measurement has a new process, and includes
its imports.
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

QUESTIONS = ["top 5 customers by revenue", "total revenue by region"]
ROWS_PER_MEGABYTE = 16_400


def generate(path: Path, rows: int, extra_column: str = "") -> None:
    import duckdb

    duckdb.execute(f"""COPY (
        SELECT i + 1 AS order_id, DATE '2020-01-01' + (i % 1500)::INT AS order_date,
            'Customer ' || (i * 7919 % 50000) AS customer, ['North', 'South', 'East'][i % 3 + 1] AS region,
            'Product ' || (i % 997) AS product, i % 20 + 1 AS quantity, (i * 31 % 100000) / 100 AS revenue
            {extra_column}
        FROM range({rows}) t(i)) TO '{path}'""")


def generate_workbook(path: Path, source: Path) -> None:
    import duckdb
    import openpyxl

    rows = duckdb.execute(f"FROM '{source}'")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("sales")
    for row in [[column[0] for column in rows.description], *rows.fetchall()]:
        sheet.append(row)
    book.save(path)


class Clock:
    def __init__(self) -> None:
        self.wall, self.cpu = time.perf_counter(), time.process_time()

    def report(self, what: str) -> float:
        wall, cpu = time.perf_counter() - self.wall, time.process_time() - self.cpu
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
        print(f"{what:46} {wall:6.2f} s {cpu:6.2f} s of CPU {peak:6.0f} MB", flush=True)
        return cpu


def duckdb_load(path: Path) -> float:
    clock = Clock()
    import duckdb

    duckdb.execute(f"SET enable_progress_bar = false; CREATE TABLE sales AS FROM '{path}'")
    return clock.report("DuckDB's own load")


def open_only(path: Path) -> float:
    clock = Clock()
    import semql

    semql.Database(path)
    return clock.report(f"Open {path.name}")


def answers(path: Path) -> float:
    clock = Clock()
    import neural
    import semql

    database = semql.Database(path, timeout=None)
    clock.report(f"Open {path.name}, {path.stat().st_size / 1e6:.0f} MB")
    translator = neural.Translator.load()
    translator.ask(QUESTIONS[0], database)
    first = clock.report("  up to the first answer")
    clock, before = Clock(), bytes_read()
    translator.ask(QUESTIONS[1], database)
    clock.report(f"  the next answer, which reads {(bytes_read() - before) / 1e6:.1f} MB")
    return first


def bytes_read() -> int:
    """By this process, on Linux."""
    counters = Path("/proc/self/io")
    return int(counters.read_text().split()[1]) if counters.exists() else 0


def in_new_process(function: Callable[..., float | None], *arguments: object) -> float:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result() or 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=1000)
    megabytes = parser.parse_args().megabytes
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small = [folder / f"10000_rows.{suffix}" for suffix in ("csv", "jsonl", "parquet", "xlsx")]
        for path in small[:-1]:
            in_new_process(generate, path, 10_000)
        in_new_process(generate_workbook, small[-1], small[0])
        for path in small:
            in_new_process(open_only, path)

        large = folder / "sales.csv"
        in_new_process(generate, large, megabytes * ROWS_PER_MEGABYTE)
        baseline = in_new_process(duckdb_load, large)
        print(f"  {in_new_process(answers, large) / baseline:.2f} times the CPU time of DuckDB's own load")

        parquet = folder / "sales.parquet"
        in_new_process(generate, parquet, megabytes * 5000, ", md5(i::VARCHAR) || md5((-i)::VARCHAR) AS remark")
        (folder / "sales.semql.toml").write_text('[files]\nmemory_limit = "100MB"\n')
        print("With a memory_limit of 100 MB:")
        in_new_process(answers, parquet)


if __name__ == "__main__":
    main()
