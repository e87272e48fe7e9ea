import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import neural
import semql
from neural.factory import architecture_for
from neural.network.calls import TorchRuntime
from neural.network.weights import load_weights
from neural.proposals import Proposer
from neural.runtime.folder import SHIPPED, locate

QUESTIONS = {
    "How many customers are in lisbon?": [(3,)],
    "Which customers in Lisbon have more than 2 orders?": [("Café Aurora",)],
    "What is the name of the cheapest product?": [("Custard Tart", 1.2)],
    "names of customers with no orders": [("Tram Stop Kiosk",)],
    "How many orders were placed in March 2026?": [(3,)],
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_shipped_model_answers(translator, bakery, question):
    answer = translator.ask(question, bakery)
    assert answer.rows == QUESTIONS[question]
    assert 0 < answer.confidence <= 1 and answer.sql == semql.to_sql(answer.query, bakery.schema)


def test_an_unseen_database(translator, shared):
    with semql.Database(shared / "data/samples/database/northwind/northwind.sqlite") as northwind:
        assert translator.ask("How many suppliers are in Germany?", northwind).rows == [(3,)]


def test_a_schema_alone_is_enough_to_translate(translator, bakery):
    assert str(translator.translate("How many products are there?", bakery.schema).query) == "select count(products.*)"


@pytest.mark.parametrize("question", ["Delete all orders", "please set the price of Sourdough to 5", "tell me a joke"])
def test_what_no_query_answers_is_refused(translator, bakery, question):
    with pytest.raises(semql.UnanswerableError):
        translator.translate(question, bakery)


@pytest.mark.parametrize(
    ("question", "cause"), [(" ", "empty"), ("?!", "no words"), ("a" * 2000, "limit"), ("a " * 400, "longer")]
)
def test_a_question_outside_the_limits_says_which(translator, bakery, question, cause):
    with pytest.raises(semql.SemQLError, match=cause):
        translator.translate(question, bakery)


def test_threads_and_lists_give_what_single_questions_give(translator, bakery):
    alone = [translator.translate(question, bakery) for question in QUESTIONS]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda question: translator.translate(question, bakery), [*QUESTIONS] * 3)) == alone * 3
    *together, error = translator.translate_many([*QUESTIONS, ""], bakery)
    assert together == alone and isinstance(error, semql.SemQLError)


def test_the_export_agrees_with_torch(translator, bakery):
    folder, description = locate(None)
    architecture = architecture_for(description.network)
    runtime = TorchRuntime(load_weights(architecture.network(len(description.symbols)), folder))
    slow = neural.Translator(Proposer(runtime, architecture.load_featurizer(folder), description))
    for question in QUESTIONS:
        assert slow.translate(question, bakery).sql == translator.translate(question, bakery).sql


def test_asking_imports_no_torch(bakery_file):
    code = "import sys, semql, neural; neural.Translator.load().ask('count products', semql.Database(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'torch' not in sys.modules", bakery_file], check=True)


def test_the_shipped_model_is_under_50_mb():
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) < 50e6


def test_a_damaged_or_newer_model_says_so(tmp_path):
    with pytest.raises(semql.ModelError, match="not a model folder"):
        neural.Translator.load(tmp_path)
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    (folder / "weights.safetensors").write_bytes(b"cut short")
    with pytest.raises(semql.ModelError, match="damaged"):
        neural.Translator.load(folder)
    (folder / "model.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(semql.ModelError, match="format 99"):
        neural.Translator.load(folder)


def test_a_conversation(translator, bakery):
    first = translator.translate("How many customers are in Lisbon?", bakery)
    second = translator.ask("and in Porto?", bakery, after=first)
    assert second.is_follow_up and "Porto" in second.sql and "COUNT" in second.sql
    assert not translator.translate("What is the name of the cheapest product?", bakery, after=first).is_follow_up


def test_a_follow_up_is_no_surer_than_what_it_builds_on(translator, bakery):
    first = replace(translator.translate("How many customers are in Lisbon?", bakery), confidence=0.2, unsure=True)
    second = translator.translate("and in Porto?", bakery, after=first)
    assert second.unsure and second.confidence <= 0.2
    assert not translator.translate("How many products are there?", bakery, after=first).unsure
