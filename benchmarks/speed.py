"""Each feature beside its baseline, in one run, through Python and the command line, and at ten times the size.

    python benchmarks/speed.py DATA

DATA holds `spider/` and `samples/`. Nothing caches whole queries or answers.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import sqlglot

import neural
import semql
from neural.datasets import Dataset, read_pairs
from semql.schema import Column, ForeignKey, Schema, Table

RUNS = 7
_WATCH = (  # a small parent, since a child's peak memory starts from its parent's
    "import resource, subprocess, sys, time; start = time.perf_counter(); "
    "subprocess.run(sys.argv[1:], check=True, capture_output=True); "
    "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
)


def times(call: Callable[..., Any], inputs: Iterable[tuple[Any, ...]]) -> list[float]:
    found = []
    for arguments in inputs:
        start = time.perf_counter()
        call(*arguments)
        found.append(time.perf_counter() - start)
    return found


def row(name: str, ours: float, baseline: float, more: str = "") -> None:
    print(f"{name:40}{ours * 1e3:10.3f} ms{baseline * 1e3:10.3f} ms{ours / baseline:8.2f}x  {more}", flush=True)


def compilers(spider: Dataset) -> None:
    queries = [(pair.query, spider.schema(pair.db_id)) for pair in read_pairs(spider.folder / "dev.json")]
    trees = [(semql.from_sql(sql, schema), schema) for sql, schema in queries]
    jobs = {
        "transpile": (lambda sql, _: sqlglot.transpile(sql, "sqlite"), queries),
        "parse": (semql.parse, [(str(tree),) for tree, _ in trees]),
        "to_sql": (semql.to_sql, trees),
        "from_sql": (semql.from_sql, queries),
    }
    rounds = [{name: statistics.mean(times(*job)) for name, job in jobs.items()} for _ in range(RUNS)]
    baseline, *ours = (statistics.median(one[name] for one in rounds) for name in jobs)
    for name, mean in zip(list(jobs)[1:], ours, strict=True):
        row(name, mean, baseline)


def bert_base() -> float:
    import torch

    layer = torch.nn.TransformerEncoderLayer(768, 12, 3072, activation="gelu", batch_first=True)
    encoder = torch.nn.TransformerEncoder(layer, 12, enable_nested_tensor=False).eval()
    with torch.inference_mode():
        return statistics.median(times(encoder, [(torch.randn(1, 128, 768),)] * 2 * RUNS))


def translations(spider: Dataset, northwind: Path) -> None:
    translator = neural.Translator.load()
    dev = [(pair.question, spider.source(pair.db_id)) for pair in read_pairs(spider.folder / "dev.json")]
    questions = [
        "Which five customers placed the most orders in 2017?",
        "average freight by shipper",
        "products under $10",
    ]
    database = semql.Database(northwind)
    found = {}
    for name, inputs in {"Spider dev": dev[::2], "Northwind": [(q, database) for q in questions] * RUNS}.items():
        for source in {source for _, source in inputs}:
            translator.translate_many(["how many rows"], source)
        found[name] = times(lambda question, source: translator.translate_many([question], source), inputs)
    baseline = bert_base()
    for name, taken in found.items():
        slow = statistics.quantiles(taken, n=20)[-1]
        row(f"translate, {name}", statistics.median(taken), baseline, f"95th percentile {slow * 1e3:.0f} ms")


def commands(northwind: Path) -> None:
    command = str(Path(sys.executable).with_name("semql"))
    for name, text, imports in [
        ("ask", "How many suppliers are in Germany?", "torch"),
        ("to-sql", "select Products.ProductName filter Suppliers.Country = 'Japan'", "sqlglot, lark"),
        ("from-sql", "SELECT ProductName FROM Products JOIN Suppliers USING (SupplierID)", "sqlglot, lark"),
    ]:
        both = [[command, name, str(northwind), text], [sys.executable, "-c", f"import {imports}"]]
        runs = [subprocess.check_output([sys.executable, "-c", _WATCH, *line]).split() for line in both * RUNS]
        ours, baseline = (statistics.median(float(run[0]) for run in runs[start::2]) for start in (0, 1))
        row(f"semql {name}", ours, baseline, f"{float(runs[0][1]):.0f} MB")


def scaling() -> None:
    """The baseline is the same job at a tenth of the size."""
    translator = neural.Translator.load()

    def chain(size: int) -> Schema:
        columns = (Column("id", "integer"), Column("up", "integer"), Column("name", "text"))
        tables = [Table(f"thing{number}", columns, ("id",)) for number in range(size)]
        return Schema(tables, [ForeignKey(tables[n], ("up",), tables[n // 2], ("id",)) for n in range(1, size)])

    def tests(size: int) -> str:
        return " or ".join(f"thing1.id = {number}" for number in range(size))

    small = chain(2)
    jobs: dict[str, Callable[[int], Any]] = {
        "to_sql, 1,000 conditions": lambda n: semql.to_sql(f"select thing1.name filter {tests(n)}", small),
        "from_sql, 1,000 conditions": lambda n: semql.from_sql(f"SELECT name FROM thing1 WHERE {tests(n)}", small),
        "first to_sql, 8 of 1,000 tables": lambda n: semql.to_sql(
            "select " + ", ".join(f"thing{n - 1 - i * n // 9}.name" for i in range(8)), chain(n)
        ),
        "first translate, 1,000 tables": lambda n: translator.translate_many(["names of thing7"], chain(n)),
    }
    for name, job in jobs.items():
        row(name, *(statistics.median(times(job, [(size,)] * RUNS)) for size in (1000, 100)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    spider, northwind = Dataset(data / "spider"), data / "samples/database/northwind/northwind.sqlite"
    print(f"{'':40}{'SemQL':>13}{'baseline':>13}{'ratio':>9}")
    compilers(spider)
    commands(northwind)
    scaling()
    translations(spider, northwind)


if __name__ == "__main__":
    main()
