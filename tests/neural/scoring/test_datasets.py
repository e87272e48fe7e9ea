import json

import pytest

import semql
from neural.datasets import Dataset, Pair, read_pairs

PAIRS = [Pair("", "Who sings, and where?", "SELECT name, country FROM singer"), Pair("", "Café?", "SELECT 1")]
ROWS = '"Who sings, and where?"{0}"SELECT name, country FROM singer"\nCafé?{0}SELECT 1\n'
LINES = [json.dumps({"Question": pair.question, "SQL": pair.query}) for pair in PAIRS]


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_pairs(folder / name)


def write_tables(folder, *db_ids):
    entry = {
        "table_names_original": ["pet"],
        "table_names": ["pet"],
        "column_names_original": [[-1, "*"], [0, "id"]],
        "column_names": [[-1, "*"], [0, "id"]],
        "column_types": ["text", "number"],
        "primary_keys": [1],
        "foreign_keys": [],
    }
    folder.mkdir(exist_ok=True)
    (folder / "tables.json").write_text(json.dumps([entry | {"db_id": db_id} for db_id in db_ids]))
    return folder


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "question,query\n" + ROWS.format(",")),
        ("a.CSV", ("\ufeffQuestion;SQL\n" + ROWS.format(";")).replace("\n", "\r\n")),
        ("a.csv", 'Our questions,\n,\n"question", "sql"\n\n' + ROWS.format(", ") + ",\n\n"),
        ("a.csv", "sep=;\nquestion;query;;\n" + ROWS.format(";")),
        ("a.tsv", "QUESTION\tQuery\n" + ROWS.format("\t")),
        ("a.jsonl", "\ufeff" + "\r\n\r\n".join(LINES)),
        ("a.json", f"[{', '.join(LINES)}]"),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content):
    assert read(tmp_path, name, content) == PAIRS


def test_spiders_parse_tree_is_not_taken_for_the_query(tmp_path):
    entry = {"db_id": "a", "query": "SELECT 1", "question": "One?", "sql": {"from": {}}, "alternatives": ["SELECT 2"]}
    assert read(tmp_path, "dev.json", json.dumps([entry])) == [Pair("a", "One?", "SELECT 1", ("SELECT 2",))]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,answer\na,b\n", "columns question and query"),
        ("a.csv", 'question,sql\na,"SELECT\n1"\n\nb,\n', "line 5: the query is missing"),
        ("a.csv", "question,sql\na,SELECT 1, 2\n", "line 2: more cells than the header"),
        ("a.csv", "question,sql,,\na,SELECT 1, 2\n", "line 2: more cells than the header"),
        ("a.csv", 'question,sql\na,"SELECT 1\nb,SELECT 2\n', "line 2: a quote"),
        ("a.csv", "question,sql\nCafé?,SELECT 1\n".encode("cp1252"), "line 2: this is not UTF-8"),
        ("a.csv", "question,sql\n", "holds no questions"),
        ("a.jsonl", LINES[0] + "\n\n{", "line 3: this is not JSON"),
        ("a.jsonl", "[1]", "line 1: expected an object"),
        ("a.json", "{}", "JSON list"),
        ("a.json", '[{"query": "SELECT 1", "question": 1}]', "entry 1: the question"),
        ("a.xlsx", "", "Save it as"),
    ],
)
def test_errors_name_the_cause(tmp_path, name, content, message):
    with pytest.raises(semql.SourceError, match=message):
        read(tmp_path, name, content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(semql.SourceError, match="Cannot read .*gone.csv"):
        read_pairs(tmp_path / "gone.csv")


def test_a_sqlite_file_wins_over_tables_json(data):
    dataset = Dataset(write_tables(data, "music", "pets"))
    assert isinstance(dataset.source("music"), semql.Database)
    assert dataset.source("music") is dataset.source("music")
    assert dataset.schema("music").find("singer")
    assert dataset.source("pets").find("pet")


def test_a_set_borrows_from_spider_beside_it(data):
    write_tables(data, "pets")
    dataset = Dataset(write_tables(data.parent / "variant", "music"))
    assert isinstance(dataset.source("music"), semql.Database)
    assert dataset.schema("pets").find("pet")


def test_one_database_needs_no_db_id(data, music_file):
    assert Dataset(data).schema("").find("singer")
    assert Dataset(music_file).schema("anything").find("singer")


def test_unknown_and_missing_db_ids(data):
    dataset = Dataset(write_tables(data, "pets"))
    with pytest.raises(semql.SourceError, match="Did you mean music"):
        dataset.source("musik")
    with pytest.raises(semql.SourceError, match="no db_id"):
        dataset.source("")
