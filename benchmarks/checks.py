"""What `semql.check` finds in Spider dev's gold queries and in a model's predictions, and how long it takes.

    python benchmarks/checks.py DATA [--sample N]

DATA holds `spider/` and `scorer/dev_verdicts.json`. `--sample` prints that many findings on gold queries, to be read.
"""

import argparse
import json
import random
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import sqlglot

import semql
from neural.datasets import Dataset
from semql.checks import Finding

ROUNDS = 3


def summary(name: str, results: list[list[Finding]]) -> None:
    kinds = Counter(kind for findings in results for kind in {finding.kind for finding in findings})
    faulty = sum(any(finding.kind != "unchecked" for finding in findings) for findings in results)
    print(f"{name}: {len(results)} queries, {faulty} with a fault, {sum(map(bool, results))} flagged or unchecked")
    for kind, count in kinds.most_common():
        print(f"  {kind:20}{count:5}")


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sample", type=int, default=0)
    arguments = parser.parse_args()
    dataset = Dataset(arguments.data / "spider")
    verdicts = json.loads((arguments.data / "scorer" / "dev_verdicts.json").read_text(encoding="utf-8"))

    def findings(verdict: dict[str, str], field: str) -> list[Finding]:
        return semql.check(verdict[field], dataset.source(verdict["db_id"]))

    gold = [findings(verdict, "gold") for verdict in verdicts]
    summary("gold", gold)
    summary("wrong predictions", [findings(one, "predicted") for one in verdicts if not one["execution"]])
    summary("right predictions", [findings(one, "predicted") for one in verdicts if one["execution"]])

    queries = [(verdict["gold"], dataset.schema(verdict["db_id"])) for verdict in verdicts]
    checking, transpiling = [], []
    for _ in range(ROUNDS):
        checking.append(seconds(lambda: [semql.check(sql, schema) for sql, schema in queries]))
        transpiling.append(seconds(lambda: [sqlglot.transpile(sql, "sqlite", "sqlite") for sql, _ in queries]))
    each, baseline = (1e6 * min(times) / len(queries) for times in (checking, transpiling))
    print(f"check against a Schema: {each:.0f} µs a query; sqlglot.transpile: {baseline:.0f}; {each / baseline:.2f}x")

    distinct = dict.fromkeys(
        (verdict["db_id"], " ".join(verdict["gold"].split()), finding)
        for verdict, found in zip(verdicts, gold, strict=True)
        for finding in found
    )
    print(f"{len(distinct)} different findings on gold queries")
    for db_id, sql, finding in random.Random(0).sample(list(distinct), min(arguments.sample, len(distinct))):
        print(f"\n{db_id}: {sql}\n  {finding.kind}: {finding.message}")


if __name__ == "__main__":
    main()
