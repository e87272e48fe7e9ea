"""What 50 pairs gain on a database's other questions, and how long they take to learn.

    python benchmarks/fine_tuning.py DATA [DATABASE ...]

DATA holds `spider/`. The databases are training ones that the shipped network has not learned from. No query is on
both sides of a split.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from robustness import count_right

import neural
from neural.datasets import read_pairs

PAIRS = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("databases", nargs="*", default=["formula_1", "csu_1", "apartment_rentals"])
    arguments = parser.parse_args()
    everything = read_pairs(arguments.data / "spider/train_spider.json")
    for name in arguments.databases:
        database = arguments.data / "spider/database" / name / f"{name}.sqlite"
        pairs = [pair for pair in everything if pair.db_id == name]
        pairs.sort(key=lambda pair: random.Random(pair.query).random())
        taught = pairs[:PAIRS]
        others = [pair for pair in pairs if pair.query not in {known.query for known in taught}]
        with tempfile.TemporaryDirectory() as folder:
            file, model = Path(folder, "pairs.jsonl"), Path(folder, "model")
            file.write_text("\n".join(json.dumps({"question": p.question, "query": p.query}) for p in taught))
            start = time.perf_counter()
            command = [sys.executable, "-m", "neural.train", "--data", file, "--database", database, "--out", model]
            subprocess.run(command, check=True, capture_output=True)
            seconds = time.perf_counter() - start
            before, after = (count_right(neural.Translator.load(one), others, database) for one in (None, model))
        print(f"{name}: {before} of {len(others)} right before, {after} after, in {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
