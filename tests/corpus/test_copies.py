"""The searches for copies find them, and let common frames and shapes through."""

import pytest

from semql import Schema
from tests.corpus.copied_questions import Question, copied_questions, words_of_schema
from tests.corpus.copied_schemas import copied_shapes, copied_tables

KILNS = """
create table potter (id integer primary key, name text, town text, age integer);
create table kiln (id integer primary key, name text, hottest real, coolest real, typical real);
create table firing (id integer primary key, potter_id references potter, kiln_id references kiln, glaze text);
"""
KILNS_RENAMED = """
create table baker (id integer primary key, surname text, village text, years integer);
create table oven (id integer primary key, label text, width real, depth real, height real);
create table batch (id integer primary key, baker_id references baker, oven_id references oven, flour text);
"""
SAME_KEYS_ONLY = """
create table customer (id integer primary key, name text, email text, phone text, city text);
create table product (id integer primary key, title text, price real);
create table sale (id integer primary key, customer_id references customer, product_id references product, qty integer);
"""
ONE_TABLE_KEPT = (
    "create table sauna (id integer primary key, sauna_name text, hottest real, coolest real, typical real);"
)


@pytest.fixture
def load(tmp_path):
    def load(ddl):
        file = tmp_path / "schema.sql"
        file.write_text(ddl, encoding="utf-8")
        return Schema.load(file)

    return load


@pytest.mark.parametrize(
    ("text", "is_copy"),
    [
        ("How hot does the newest kiln get?", True),
        ("how hot does the newest oven get", True),
        ("Tell me the surname and village of bakers who never once put rye flour batches into Old Tom", True),
        ("How many ovens are there in each village?", False),
        ("Which oven is the newest?", False),
    ],
)
def test_a_question_is_a_copy_unless_it_shares_only_a_common_frame(load, text, is_copy):
    kiln_words = words_of_schema(load(KILNS))
    evaluation = [
        Question("dev", "How hot does the newest kiln get?", kiln_words),
        Question(
            "dev", "Tell me the name and town of potters who never once put ash glaze firings into Bay 4", kiln_words
        ),
        Question("dev", "How many kilns are there in each village?", kiln_words),
    ]
    training = [Question("train", "How many wells are there in each village?", frozenset({"well"}))]
    ours = Question("corpus", text, words_of_schema(load(KILNS_RENAMED)))
    assert (ours in copied_questions([ours], evaluation, training)) == is_copy


def test_a_schema_with_every_name_changed_has_the_same_shape(load):
    corpus = {"bakery": load(KILNS_RENAMED), "shop": load(SAME_KEYS_ONLY)}
    assert copied_shapes(corpus, {"kilns": load(KILNS)}) == [("bakery", "kilns")]


def test_a_table_with_the_same_columns_is_a_copy_unless_they_are_usual(load):
    corpus = {"spa": load(ONE_TABLE_KEPT), "shop": load(SAME_KEYS_ONLY)}
    evaluation = {"kilns": load(KILNS)}
    assert copied_tables(corpus, evaluation, {}) == [("spa.sauna", "kilns.kiln")]
    training = dict.fromkeys("abcde", load(ONE_TABLE_KEPT))
    assert copied_tables(corpus, evaluation, training) == []
