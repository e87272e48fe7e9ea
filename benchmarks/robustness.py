"""Spider dev asked in two harder ways: of its databases with 250 unrelated tables added, and of unrelated databases.

    python benchmarks/robustness.py DATA [--every N]

DATA holds `spider/`. The added tables, with their keys and first rows, come from the training databases.
"""

import argparse
import random
import shutil
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import neural
import semql
from neural.datasets import Pair, read_pairs
from neural.scoring import score

ADDED, ROWS = 250, 50


def widen(original: Path, donors: list[Path], path: Path) -> Path:
    """Donors are added whole, in turn, unless they share a table's name with what is already there."""
    shutil.copyfile(original, path)
    with closing(sqlite3.connect(path, isolation_level=None, uri=True)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        listing = "SELECT lower(name), sql FROM {}.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        names = set(dict(connection.execute(listing.format("main"))))
        wanted = len(names) + ADDED
        for donor in donors:
            connection.execute("ATTACH ? AS donor", [f"{donor.resolve().as_uri()}?mode=ro"])
            tables = dict(connection.execute(listing.format("donor")))
            for name, sql in tables.items() if names.isdisjoint(tables) else ():
                connection.execute(sql)
                connection.execute(f'INSERT INTO main."{name}" SELECT * FROM donor."{name}" LIMIT {ROWS}')
                names.add(name)
            connection.execute("DETACH donor")
            if len(names) >= wanted:
                break
    return path


def count_right(translator: neural.Translator, pairs: list[Pair], path: Path) -> int:
    with semql.Database(path) as database:
        found = translator.translate_many([pair.question for pair in pairs], database)
        verdicts = (score(p.query, getattr(x, "sql", None), database) for p, x in zip(pairs, found, strict=True))
        return sum(bool(verdict.execution) for verdict in verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--every", type=int, default=1, help="ask only every Nth question")
    arguments = parser.parse_args()
    spider, translator, chance = arguments.data / "spider", neural.Translator.load(), random.Random(0)
    files = {path.stem: path for path in sorted(spider.glob("database/*/*.sqlite"))}
    donors = [files[name] for name in sorted({pair.db_id for pair in read_pairs(spider / "train_spider.json")})]
    asked: dict[str, list[Pair]] = defaultdict(list)
    for pair in read_pairs(spider / "dev.json")[:: arguments.every]:
        asked[pair.db_id].append(pair)
    plain = wide = doubted = 0
    with tempfile.TemporaryDirectory() as folder:
        for name, pairs in asked.items():
            plain += count_right(translator, pairs, files[name])
            shuffled = chance.sample(donors, len(donors))
            wide += count_right(translator, pairs, widen(files[name], shuffled, Path(folder, f"{name}.sqlite")))
            with semql.Database(files[chance.choice([other for other in asked if other != name])]) as unrelated:
                found = translator.translate_many([pair.question for pair in pairs], unrelated)
            doubted += sum(getattr(answer, "unsure", True) for answer in found)
    total = sum(map(len, asked.values()))
    print(f"{total} questions. Right: {plain / total:.1%}. With {ADDED} more tables: {wide / total:.1%},", end=" ")
    print(f"which keeps {wide / plain:.1%}. Refused or unsure on an unrelated database: {doubted / total:.1%}.")


if __name__ == "__main__":
    main()
