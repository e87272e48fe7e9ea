"""One training run, from files of pairs to a model folder. The folder holds the checkpoint until the run ends."""

from __future__ import annotations

import gc
import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from tqdm import tqdm

from neural.factory import architecture_for
from neural.features.featurizer import Featurizer
from neural.network.weights import load_weights, save_full_weights
from neural.network.whole import Network
from neural.runtime.config import TrainingConfig
from neural.runtime.folder import DESCRIPTION, Description, locate
from neural.search.vocabulary import Vocabulary
from neural.training.calibration import calibrate
from neural.training.data.batches import Batch, Sampler
from neural.training.data.examples import Example
from neural.training.data.preparation import Prepared, Preparer, unsaid_values
from neural.training.data.sources import Source, Subject, read_subjects
from neural.training.loop import CHECKPOINT, Trainer
from neural.training.trials import try_out
from neural.translator import Translator
from semql.errors import ModelError, SourceError

RUN, SKIPPED = "run.txt", "skipped.txt"
VALIDATION_BATCHES = 8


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
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        subjects = read_subjects(sources, Path(scratch))
        held_out = [subject for subject in subjects if subject.is_held_out(config.hold_out)]
        if _pairs_in(held_out) > _pairs_in(subjects) / 2:
            held_out, config = [], replace(config, hold_out=0)
        subjects = [subject for subject in subjects if not subject.is_held_out(config.hold_out)]
        config = config.scaled_to(_pairs_in(subjects))
        identity = _identity(subjects, config, base)
        _check_folder(folder, identity)
        torch.manual_seed(config.seed)
        if config.workers > 1:
            torch.set_num_threads(1)
        network, featurizer, description = _starting_model(config, base, subjects)
        architecture = architecture_for(network.config)
        vocabulary = Vocabulary(description.symbols)
        preparer = Preparer(vocabulary, featurizer.reads_context, config)
        prepared = _prepare(subjects, preparer)
        folder.mkdir(parents=True, exist_ok=True)
        if is_first:
            (folder / f"{RUN}.part").write_text(identity, encoding="utf-8")
            (folder / f"{RUN}.part").replace(folder / RUN)
            _list_skipped(prepared, folder / SKIPPED)
        learned = _pairs_in(subjects) - len(prepared.skipped)
        report(f"Learning from {learned:,} pairs; {_pairs_in(held_out):,} are kept for validation and calibration.")
        if prepared.skipped:
            report(f"{len(prepared.skipped):,} pairs cannot be learned. {folder / SKIPPED} says why.")

        examples = architecture.lessons(prepared.examples, vocabulary)
        validation = _validation(
            held_out, replace(preparer, config=replace(config, synthetic=0, composed=0)), featurizer
        )
        gc.freeze()  # the examples live to the end, and need not be searched for cycles again
        Trainer(network, lambda seed: Sampler(examples, featurizer, vocabulary, seed), config, folder, validation).run()
        if is_first:
            architecture.save(folder, network, featurizer)
            description.write(folder)
            if config.keeps_full_weights:
                save_full_weights(network, folder)
            trials = try_out(Translator.load(folder), held_out, config.seed)
            calibrate(description, tqdm(trials, "Calibrating", leave=False, disable=None)).write(folder)
            for name in (CHECKPOINT, RUN):
                (folder / name).unlink()
    report(f"The model is in {folder}.")


def _pairs_in(subjects: Sequence[Subject]) -> int:
    return sum(len(subject.weights) for subject in subjects)


def _prepare(subjects: Sequence[Subject], preparer: Preparer) -> Prepared:
    whole = Prepared()
    for subject in tqdm(subjects, "Reading databases", leave=False, disable=None):
        part = preparer.prepare(subject)
        whole.examples += part.examples
        whole.skipped += part.skipped
    if not whole.examples:
        pair, reason = whole.skipped[0]
        raise SourceError(f"None of the {len(whole.skipped):,} pairs can be learned. For {pair.question!r}: {reason}")
    return whole


def _validation(held_out: Sequence[Subject], preparer: Preparer, featurizer: Featurizer) -> dict[str, list[Batch]]:
    """A few fixed batches of each source."""
    by_source: dict[str, list[Example]] = defaultdict(list)
    for subject in held_out:
        by_source[subject.source.path.name] += preparer.prepare(subject).examples
    return {
        name: Sampler(examples, featurizer, preparer.vocabulary, 0).fixed_batches(VALIDATION_BATCHES, 16)
        for name, examples in by_source.items()
        if examples
    }


def _identity(subjects: Sequence[Subject], config: TrainingConfig, base: str | None) -> str:
    """What a resumed run must share with the one that was stopped."""
    settings = replace(config, steps=0, minutes=None, workers=0, checkpoint_seconds=0)
    return hashlib.sha256(repr(([subject.weights for subject in subjects], settings, base)).encode()).hexdigest()


def _check_folder(folder: Path, identity: str) -> None:
    """Only a new or empty folder will do, or the one in which this very run was stopped."""
    if not folder.exists() or folder.is_dir() and {file.name for file in folder.iterdir()} <= {f"{RUN}.part"}:
        return
    recorded = (folder / RUN).read_bytes() if (folder / RUN).is_file() else b""
    if recorded == identity.encode():
        return
    if re.fullmatch(b"[0-9a-f]{64}", recorded):
        raise ModelError(f"{folder} holds an unfinished run with other data or settings. Choose another --out.")
    what = "holds a model" if (folder / DESCRIPTION).exists() else "exists"
    raise ModelError(f"{folder} already {what}, and training would overwrite it. Choose another --out.")


def _starting_model(
    config: TrainingConfig, base: str | None, subjects: Sequence[Subject]
) -> tuple[Network, Featurizer, Description]:
    """A model that goes on gains the symbols that it lacks, and the values that the user's own pairs do not say."""
    if config.encoder is not None:
        architecture = architecture_for(config.network)
        symbols = architecture.symbols()
        network, featurizer = architecture.start(config, len(symbols))
        return network, featurizer, Description(network.config, symbols)
    path, description = locate(base)
    architecture = architecture_for(description.network)
    own = [subject for subject in subjects if subject.source.database]
    symbols = list(dict.fromkeys([*description.symbols, *architecture.more_symbols(unsaid_values(own))]))
    network = load_weights(architecture.network(len(symbols), config.dropout), path, to_train=True)
    return network, architecture.load_featurizer(path), replace(description, symbols=symbols)


def _list_skipped(prepared: Prepared, path: Path) -> None:
    entries = (f"{pair.db_id}: {pair.question}\n  {pair.query}\n  {reason}\n\n" for pair, reason in prepared.skipped)
    path.write_text("".join(entries), encoding="utf-8")
