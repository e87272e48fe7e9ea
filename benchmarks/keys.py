"""Precision and recall of key inference, with every declared foreign key hidden.

    python benchmarks/keys.py DATA [train|test] [--errors]

DATA holds `spider/` and `samples/`. `train` is Spider's training databases, less its copies of the samples;
`test` is Spider dev's databases and the three samples.
"""

import argparse
import json
from contextlib import closing
from pathlib import Path

from semql.database.engines import open_engine
from semql.database.keys import infer_foreign_keys
from semql.schema import ForeignKey, Schema

COPIES_OF_SAMPLES = {"chinook_1", "store_1", "sakila_1"}


def spider(data: Path, questions: str) -> list[Path]:
    names = {entry["db_id"] for entry in json.loads((data / "spider" / questions).read_bytes())} - COPIES_OF_SAMPLES
    return [data / "spider" / "database" / name / f"{name}.sqlite" for name in sorted(names)]


def identity(key: ForeignKey) -> str:
    pairs = sorted(zip(key.columns, key.references, strict=True))
    return ", ".join(f"{key.child.name}.{column} -> {key.parent.name}.{reference}" for column, reference in pairs)


def count(files: list[Path], rows: bool, errors: bool = False) -> tuple[int, int, int]:
    """How many keys are both inferred and declared, how many are inferred, and how many are declared."""
    right = found = declared = 0
    for file in files:
        with closing(open_engine(file)) as engine:
            schema = engine.read_schema(())
            inferred = set(map(identity, infer_foreign_keys(Schema(schema.tables), engine if rows else None)))
        gold = set(map(identity, schema.foreign_keys))
        right, found, declared = right + len(gold & inferred), found + len(inferred), declared + len(gold)
        for key in sorted(gold ^ inferred) if errors and rows else ():
            print(f"  {'missed' if key in gold else 'extra '} {file.stem}: {key}")
    return right, found, declared


def measure(title: str, files: list[Path], rows: bool, errors: bool) -> None:
    right, found, declared = count(files, rows, errors)
    print(
        f"{title}, {'with rows' if rows else 'names only'}: recall {right}/{declared} = {right / declared:.1%}, "
        f"precision {right}/{found} = {right / found:.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("split", choices=["train", "test"], nargs="?", default="test")
    parser.add_argument("--errors", action="store_true", help="list the missed and the extra keys")
    arguments = parser.parse_args()
    if arguments.split == "train":
        sets = {"Spider train": spider(arguments.data, "train_spider.json")}
    else:
        dev, samples = spider(arguments.data, "dev.json"), sorted(arguments.data.glob("samples/database/*/*.sqlite"))
        sets = {"Spider dev": dev, "Samples": samples, "Both": dev + samples}
    for title, files in sets.items():
        for rows in (True, False):
            measure(title, files, rows, arguments.errors)


if __name__ == "__main__":
    main()
