"""One training run, from files of pairs to a model folder. The folder holds the checkpoint until the run ends."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from neural.features.featurizer import Featurizer
from neural.irnet.concepts import read_concepts
from neural.irnet.skeleton import PLACEHOLDER, in_two_stages
from neural.network.whole import Network
from neural.runtime.config import TrainingConfig
from neural.runtime.folder import DESCRIPTION, Description, locate
from neural.runtime.loading import load_featurizer, make_featurizer
from neural.search.vocabulary import Vocabulary, current_symbols
from neural.training.calibration import calibrate, try_out
from neural.training.data.batches import Sampler
from neural.training.data.sources import Entry, Prepared, Source, is_held_out, prepare, read_entries
from neural.training.export import load_network, save_model
from neural.training.loop import CHECKPOINT, Trainer
from neural.training.pretrained import from_pretrained
from neural.translator import Translator
from semql.errors import ModelError, SourceError

RUN, SKIPPED = "run.txt", "skipped.txt"


def train(
    sources: Sequence[Source],
    folder: Path,
    config: TrainingConfig,
    base: str | None = None,
    report: Callable[[str], None] = print,
) -> None:
    """Without `config.encoder`, training goes on from the model in `base`, which is the shipped one unless given."""
    is_first = os.environ.get("RANK", "0") == "0"
    report = report if is_first else lambda _: None
    entries = read_entries(sources)
    held_out = [entry for entry in entries if is_held_out(entry.pair.db_id, config.hold_out)]
    if len(held_out) > len(entries) / 2:
        held_out, config = [], replace(config, hold_out=0)
    entries = [entry for entry in entries if not is_held_out(entry.pair.db_id, config.hold_out)]
    identity = _identity(entries, config, base)
    _check_folder(folder, identity)
    torch.manual_seed(config.seed)
    if config.workers > 1:
        torch.set_num_threads(1)
    network, featurizer, description = _starting_model(config, base)
    vocabulary = Vocabulary(description.symbols)
    prepared = prepare(entries, vocabulary, config.synthetic, config.seed)
    if not prepared.examples:
        pair, reason = prepared.skipped[0]
        raise SourceError(f"None of the {len(entries):,} pairs can be learned. For {pair.question!r}: {reason}")
    folder.mkdir(parents=True, exist_ok=True)
    if is_first:
        (folder / RUN).write_text(identity, encoding="utf-8")
        _list_skipped(prepared, folder / SKIPPED)
    report(f"Learning from {len(entries) - len(prepared.skipped):,} pairs; {len(held_out):,} are kept for calibration.")
    if prepared.skipped:
        report(f"{len(prepared.skipped):,} pairs cannot be learned. {folder / SKIPPED} says why.")

    if network.config.has_skeleton:
        prepared.examples = [in_two_stages(example, vocabulary) for example in prepared.examples]
    Trainer(network, lambda seed: Sampler(prepared.examples, featurizer, vocabulary, seed), config, folder).run()
    if is_first:
        save_model(folder, network, featurizer, description)
        calibrate(description, try_out(Translator.load(folder), held_out, config.seed)).write(folder)
        for name in (CHECKPOINT, RUN):
            (folder / name).unlink()
    report(f"The model is in {folder}.")


def _identity(entries: Sequence[Entry], config: TrainingConfig, base: str | None) -> str:
    """What a resumed run must share with the one that was stopped."""
    settings = replace(config, steps=0, workers=0, checkpoint_seconds=0)
    return hashlib.sha256(repr(([(e.pair, e.weight) for e in entries], settings, base)).encode()).hexdigest()


def _check_folder(folder: Path, identity: str) -> None:
    if (folder / RUN).is_file():
        if (folder / RUN).read_text(encoding="utf-8") not in (identity, ""):
            raise ModelError(f"{folder} holds an unfinished run with other data or settings. Choose another --out.")
    elif folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        what = "holds a model" if (folder / DESCRIPTION).exists() else "exists"
        raise ModelError(f"{folder} already {what}, and training would overwrite it. Choose another --out.")


def _starting_model(config: TrainingConfig, base: str | None) -> tuple[Network, Featurizer, Description]:
    if config.encoder is None:
        path, description = locate(base)
        return load_network(path, description, config.dropout), load_featurizer(path, description), description
    symbols = current_symbols() + [PLACEHOLDER] * config.network.has_skeleton
    network, tokenizer = from_pretrained(config, len(symbols))
    featurizer = make_featurizer(network.config, tokenizer, read_concepts(config.conceptnet, config.wordnet))
    return network, featurizer, Description(network.config, symbols)


def _list_skipped(prepared: Prepared, path: Path) -> None:
    entries = (f"{pair.db_id}: {pair.question}\n  {pair.query}\n  {reason}\n\n" for pair, reason in prepared.skipped)
    path.write_text("".join(entries), encoding="utf-8")
