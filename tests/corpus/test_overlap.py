"""The corpus copies no question and no schema of the evaluation sets. Remove what a failure here names."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from semql import Schema
from tests.corpus.copied_questions import Question, copied_questions, words_of_schema
from tests.corpus.copied_schemas import copied_shapes, copied_tables

CORPUS = Path(__file__).parents[2] / "corpus"
TRAINING_FILES = ["spider/train_spider.json", "sparc/dialogues_train.json", "cosql/dialogues_train.json"]
EVALUATION_FILES = [
    "spider/dev.json",
    "spider_syn/dev.json",
    "spider_dk/dev.json",
    "sparc/dialogues_dev.json",
    "kaggledbqa/test.json",
    "kaggledbqa/fewshot.json",
    "defog/questions_gen.json",
    "defog/instruct_basic.json",
    "footballdb/dev.json",
    "footballdb/pairs.json",
    "everyday/questions.json",
    "everyday/dialogues.json",
]


class PublicSet(NamedTuple):
    questions: list[Question]
    schemas: dict[str, Schema]


def read_public(data, files, schemas):
    """The questions in these files, each turn of a dialogue as one, and the schemas that they ask about."""
    records = [(file, record) for file in files for record in json.loads((data / file).read_text(encoding="utf-8"))]
    used = {record["db_id"]: schemas[record["db_id"]] for _, record in records}
    words = {name: words_of_schema(schema) for name, schema in used.items()}
    questions = [
        Question(file, turn["question"], words[record["db_id"]])
        for file, record in records
        for turn in record.get("turns", [record])
    ]
    return PublicSet(questions, used)


@pytest.fixture(scope="module")
def public_schemas(shared):
    data = shared / "data"
    schemas = {}
    for folder in ["spider", "spider_dk", "kaggledbqa", "defog", "samples"]:
        entries = json.loads((data / folder / "tables.json").read_text(encoding="utf-8"))
        schemas |= {entry["db_id"]: Schema.from_spider(entry) for entry in entries}
    files = [*data.glob("everyday/*.sql"), *data.glob("footballdb/database/*/*.sqlite")]
    return schemas | {file.stem: Schema.load(file) for file in files}


@pytest.fixture(scope="module")
def training(shared, public_schemas):
    return read_public(shared / "data", TRAINING_FILES, public_schemas)


@pytest.fixture(scope="module")
def evaluation(shared, public_schemas):
    questions, schemas = read_public(shared / "data", EVALUATION_FILES, public_schemas)
    return PublicSet(questions, schemas | {"northwind": public_schemas["northwind"]})


@pytest.fixture(scope="module")
def corpus_schemas():
    return {f"{file.parent.name}/{file.stem}": Schema.load(file) for file in sorted(CORPUS.glob("*/*.sql"))}


@pytest.fixture(scope="module")
def corpus_questions(corpus_schemas):
    questions = []
    for file in sorted(CORPUS.glob("*/*.tsv")):
        name = f"{file.parent.name}/{file.stem}"
        words = words_of_schema(corpus_schemas[name])
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
            questions.append(Question(f"{name}.tsv:{number}", line.partition("\t")[0], words))
    return questions


def test_no_question_copies_an_evaluation_question(evaluation, training, corpus_questions):
    assert corpus_questions
    copies = copied_questions(corpus_questions, evaluation.questions, training.questions)
    report = [f"{ours.place}: {ours.text!r} copies {theirs.text!r} ({theirs.place})" for ours, theirs in copies.items()]
    assert not report, "\n".join(sorted(report))


def test_no_schema_copies_an_evaluation_schema(evaluation, training, corpus_schemas):
    assert corpus_schemas
    copies = copied_shapes(corpus_schemas, evaluation.schemas)
    copies += copied_tables(corpus_schemas, evaluation.schemas, training.schemas)
    report = [f"{ours} copies {theirs}" for ours, theirs in copies]
    assert not report, "\n".join(report)
