"""Spider dev as the IRNet paper takes it: the model gets `tables.json` and no rows.

    python benchmarks/without_rows.py DATA MODEL

DATA holds `spider/`. Every column is declared NOT NULL. Otherwise, with no rows to check, the translator adds
`is not null` under `not in` and `least`, which exact match counts as wrong.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path

import neural
import semql
from neural.datasets import Dataset, read_pairs
from neural.scoring.answers import Answer
from neural.scoring.evaluation import evaluate
from neural.scoring.report import summary_table


def never_null(entry: dict) -> semql.Schema:
    schema = semql.Schema.from_spider(entry)
    tables = {t: replace(t, columns=tuple(replace(c, nullable=False) for c in t.columns)) for t in schema.tables}
    keys = [replace(key, child=tables[key.child], parent=tables[key.parent]) for key in schema.foreign_keys]
    return semql.Schema(tables.values(), keys)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("model")
    options = parser.parse_args()
    spider, translator = options.data / "spider", neural.Translator.load(options.model)
    pairs = read_pairs(spider / "dev.json")
    schemas = {entry["db_id"]: never_null(entry) for entry in json.loads((spider / "tables.json").read_bytes())}
    found = (translator.translate_many([pair.question], schemas[pair.db_id])[0] for pair in pairs)
    answers = (Answer(getattr(translation, "sql", None)) for translation in found)
    print(summary_table(evaluate(pairs, answers, Dataset(spider)).summary()))


if __name__ == "__main__":
    main()
