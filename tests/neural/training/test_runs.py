"""Each preset at a tiny size, and the life of a run."""

import gzip
import json
import re
import subprocess
import sys
from dataclasses import replace

import pytest
import torch
from click.testing import CliRunner
from safetensors.torch import save_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

import neural
import semql
from neural.irnet.concepts import read_concepts
from neural.irnet.glove import read_glove
from neural.irnet.linking import PaperFeaturizer
from neural.linking.catalog import Catalog
from neural.linking.question import read_question
from neural.runtime.config import PRESETS
from neural.text.words import split, text_of
from neural.training.data.labels import label
from neural.training.data.sources import Source
from neural.training.loop import Trainer
from neural.training.run import train
from semql.cli import main
from tests.neural.conftest import BAKERY

PAIRS = {
    "How many customers are there?": "SELECT count(*) FROM customers",
    "Name the products with a price over 4": "SELECT name FROM products WHERE price > 4",
    "Which customer has most orders?": "SELECT name FROM customers JOIN orders ON customer_id = customers.id "
    "GROUP BY customers.id ORDER BY count(*) DESC LIMIT 1",
    "Phones in Porto": "SELECT phone FROM customers WHERE city = 'Porto'",
}
WORDS = sorted(set(re.findall(r"[a-z]+|\d|\?", (" ".join(PAIRS) + BAKERY.read_text(encoding="utf-8")).lower())))
WIDTH = 32


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """The pairs, a BERT of one layer with random weights, and as random a GloVe file."""
    folder = tmp_path_factory.mktemp("training")
    torch.manual_seed(0)
    lines = [json.dumps({"question": question, "query": sql}) for question, sql in PAIRS.items()]
    twice = "SELECT a.name, b.name FROM customers a JOIN customers b ON a.city = b.city"
    lines.append(json.dumps({"question": "Neighbours", "query": twice}))
    (folder / "pairs.jsonl").write_text("\n".join(lines))
    (folder / "glove.txt").write_text(
        "".join(f"{w} {' '.join(map(str, torch.randn(WIDTH).tolist()))}\n" for w in WORDS)
    )
    tokens = ["[UNK]", "[CLS]", "[SEP]", *WORDS]
    tokenizer = Tokenizer(models.WordPiece({token: i for i, token in enumerate(tokens)}, unk_token="[UNK]"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.BertPreTokenizer()
    tokenizer.save(str(folder / "tokenizer.json"))
    sizes = {"word": len(tokens), "position": 512, "token_type": 2}
    weights = {
        f"embeddings.{name}_embeddings.weight": torch.randn(n, WIDTH) * (1 if name == "word" else 0.1)
        for name, n in sizes.items()
    }
    linear = [f"attention.self.{part}" for part in ("query", "key", "value")]
    linear += ["attention.output.dense", "intermediate.dense", "output.dense"]
    modules = {f"encoder.layer.0.{name}": torch.nn.Linear(WIDTH, WIDTH) for name in linear}
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        modules[f"{name}.LayerNorm"] = torch.nn.LayerNorm(WIDTH)
    weights |= {f"{name}.{part}": x for name, module in modules.items() for part, x in module.state_dict().items()}
    save_file(weights, folder / "model.safetensors")
    config = {"model_type": "bert", "vocab_size": len(tokens), "max_position_embeddings": 512, "hidden_size": WIDTH}
    config |= {"num_attention_heads": 2, "intermediate_size": WIDTH, "num_hidden_layers": 1}
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def tiny(preset, files, **parts):
    config = PRESETS[preset]
    network = replace(config.network, decoder_width=48, unit_layers=1, unit_inner=WIDTH, **parts)
    glove = str(files / "glove.txt") if preset == "irnet-glove" else None
    return replace(
        config, network=network, encoder=str(files), glove=glove, steps=200, batch_size=8, dropout=0, head_rate=8e-3
    )


@pytest.mark.parametrize(
    ("preset", "parts"),
    [
        ("small", {}),
        ("irnet-glove", {}),
        ("irnet-bert", {}),
        ("irnet-glove", {"linking": False, "memory": False, "coarse_to_fine": False}),
    ],
)
def test_each_preset_fits_a_handful_of_pairs(preset, parts, files, bakery_file, bakery, tmp_path):
    train([Source(files / "pairs.jsonl", database=str(bakery_file))], tmp_path, tiny(preset, files, **parts))
    translator = neural.Translator.load(tmp_path)
    for question, sql in PAIRS.items():
        assert translator.translate(question, bakery).query == label(sql, bakery.schema)
    assert "a second time" in (tmp_path / "skipped.txt").read_text()
    assert list((tmp_path / "curves").glob("events.*")) and not list(tmp_path.glob("*.pt"))


def test_a_stopped_run_resumes_from_its_checkpoint(files, bakery_file, tmp_path, monkeypatch):
    sources = [Source(files / "pairs.jsonl", database=str(bakery_file))]
    config = replace(tiny("irnet-glove", files), steps=8, checkpoint_seconds=0)
    learn, steps = Trainer._learn, []

    def stop_once(trainer, batch):
        steps.append(trainer.step)
        if len(steps) == 6:
            raise KeyboardInterrupt
        return learn(trainer, batch)

    monkeypatch.setattr(Trainer, "_learn", stop_once)
    with pytest.raises(KeyboardInterrupt):
        train(sources, tmp_path, config)
    with pytest.raises(semql.ModelError, match="unfinished run with other data or settings"):
        train(sources, tmp_path, replace(config, seed=1))
    train(sources, tmp_path, config)
    assert steps == [0, 1, 2, 3, 4, 5, 5, 6, 7]
    with pytest.raises(semql.ModelError, match="already holds a model"):
        train(sources, tmp_path, config)


@pytest.mark.parametrize("marker", ["", "my own notes on the run"])
def test_a_folder_of_other_files_is_not_taken_for_a_stopped_run(marker, files, bakery_file, tmp_path):
    (tmp_path / "run.txt").write_text(marker)
    (tmp_path / "skipped.txt").write_text("mine")
    with pytest.raises(semql.ModelError, match="would overwrite it"):
        train([Source(files / "pairs.jsonl", database=str(bakery_file))], tmp_path, tiny("small", files))
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"run.txt": marker, "skipped.txt": "mine"}


def test_a_model_goes_on_from_its_full_weights_and_learns_a_value_that_is_never_said(
    files, bakery_file, bakery, tmp_path
):
    config = tiny("small", files)
    train([Source(files / "pairs.jsonl", database=str(bakery_file))], tmp_path / "first", replace(config, steps=2))
    assert (tmp_path / "first/full.safetensors").exists()
    (tmp_path / "more.csv").write_text("question,sql\nproducts,SELECT name FROM products WHERE price > 6.25")
    more = [Source(tmp_path / "more.csv", database=str(bakery_file))]
    train(more, tmp_path / "second", replace(config, encoder=None, steps=120), str(tmp_path / "first"))
    found = neural.Translator.load(tmp_path / "second").translate("products", bakery)
    assert str(found.query) == "select products.name filter products.price > 6.25"


def test_weights_that_were_cut_short_are_named(files, bakery_file, tmp_path):
    config = replace(tiny("irnet-glove", files), steps=1)
    train([Source(files / "pairs.jsonl", database=str(bakery_file))], tmp_path, config)
    weights = tmp_path / "weights.safetensors"
    weights.write_bytes(weights.read_bytes()[:-100])
    with pytest.raises(semql.ModelError, match="weights.safetensors is damaged"):
        neural.Translator.load(tmp_path)


def test_a_seed_gives_the_same_weights(files, bakery_file, tmp_path):
    for name in "ab":
        sources = [Source(files / "pairs.jsonl", database=str(bakery_file))]
        train(sources, tmp_path / name, replace(tiny("irnet-bert", files), steps=4, dropout=0.1))
    assert (tmp_path / "a/weights.safetensors").read_bytes() == (tmp_path / "b/weights.safetensors").read_bytes()


@pytest.mark.parametrize(
    ("launcher", "option"),
    [
        (["torch.distributed.run", "--standalone", "--local-addr=127.0.0.1", "--nproc-per-node=2", "-m"], "--seed"),
        ([], "--workers"),
    ],
    ids=["torchrun", "workers"],
)
def test_two_processes_train_one_model(launcher, option, files, bakery_file, tmp_path):
    command = [sys.executable, "-m", *launcher, "neural.train", "--preset", "small", "--encoder", files, "--steps", "6"]
    command += ["--data", files / "pairs.jsonl", "--database", bakery_file, "--out", tmp_path, option, "2"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("The model is in") == 1
    assert neural.Translator.load(tmp_path).description.network.width == WIDTH


def test_fine_tuning_teaches_the_shipped_model_a_word(bakery_file, tmp_path):
    pairs = [
        f"{opening} zorbles,SELECT city FROM customers" for opening in ("list the", "show", "give me all", "which")
    ]
    (tmp_path / "pairs.csv").write_text("\n".join(["Question,SQL", *pairs]))
    options = ["--data", tmp_path / "pairs.csv", "--database", bakery_file, "--out", tmp_path / "mine", "--steps", "40"]
    assert CliRunner().invoke(main, ["train", *map(str, options)]).exit_code == 0
    asked = CliRunner().invoke(
        main, ["ask", str(bakery_file), "list the zorbles", "--no-run", "--model", str(tmp_path / "mine")]
    )
    assert asked.stdout.strip() == "SELECT city FROM customers"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--data", "nowhere"], "There is no nowhere"),
        (["--data", "."], "holds no training pairs"),
        (["--data", ".", "--preset", "irnet-glove"], "--glove FILE go together"),
        (["--data", ".", "--without", "memory"], "for the irnet presets"),
    ],
)
def test_a_wrong_command_says_why_and_creates_nothing(options, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["train", *options])
    assert result.exit_code and message in result.stderr
    assert not list(tmp_path.iterdir())


def test_glove_knows_plurals_and_run_together_words(tmp_path):
    words = ["not", "notes", "note", "citi", "cities", "city", "classe", "classes", "class", "id", "it", "its"]
    (tmp_path / "glove.txt").write_text("".join(f"{word} {i} {i * i}\n" for i, word in enumerate(words)))
    table, tokenizer = read_glove(tmp_path / "glove.txt")

    def vectors(text):
        return table[tokenizer.encode(text).ids].tolist()

    assert vectors("Notes cities classes classid") == vectors("note city class class id")
    assert vectors("its") != vectors("it")


def test_the_papers_linking(bakery, tmp_path):
    with gzip.open(tmp_path / "assertions.csv.gz", "wt") as dump:
        dump.write("/a/1\t/r/IsA\t/c/en/new_york/n\t/c/en/city\t{}\n/a/2\t/r/IsA\t/c/fr/pain\t/c/en/category\t{}\n")
    (tmp_path / "data.noun").write_text(
        "  1 a licence\n00000001 15 n 01 Porto 0 001 @i 00000002 n 0000 | a port\n"
        "00000002 15 n 02 city 0 town 0 000 | big\n"
    )
    concepts = read_concepts(str(tmp_path / "assertions.csv.gz"), str(tmp_path))
    assert concepts == {"new york": ["city"], "porto": ["city", "town"]}
    question, catalog = "order dates of customers in 'New York'", Catalog(bakery.schema)
    tokenizer = Tokenizer(models.WordLevel({"[UNK]": 0}, "[UNK]"))
    mentions = PaperFeaturizer(tokenizer, concepts, True).link(read_question(question, catalog, None), catalog)
    assert {
        (text_of(question, split(question), m.span), str(catalog.items[m.item]), m.match.name) for m in mentions
    } == {
        ("order dates", "orders.order_date", "EXACT"),
        ("customers", "customers", "EXACT"),
        ("New York", "customers.city", "VALUE"),
    }
