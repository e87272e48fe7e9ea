"""A model's accuracy on the corpus databases that training leaves out, with its wrong answers to read.

    python benchmarks/held_out.py [MODEL] [--wrong]

Choose between models by these figures, and keep the public sets for reporting.
"""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path

import neural
import semql
from neural.ranking.verdict import decide
from neural.runtime.config import PRESETS
from neural.training.data.sources import Source, read_subjects
from neural.training.trials import Trial, try_out
from semql import tree as t

STEPS = (t.Filtered, t.Per, t.Share, t.Series)


def kinds(trial: Trial) -> list[str]:
    if trial.gold is None:
        return ["no answer"]
    nodes = list(semql.parse(trial.pair.query).walk())
    found = ["all", trial.pair.kind, "follow-up" if trial.pair.earlier else "opening"]
    if any(isinstance(node, STEPS) or getattr(node, "within", ()) for node in nodes):
        found.append("several steps")
    if any(isinstance(node, t.Output) for node in nodes):
        found.append("definitions")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?")
    parser.add_argument("--wrong", action="store_true", help="print each wrong answer")
    arguments = parser.parse_args()
    translator = neural.Translator.load(arguments.model)
    results = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        subjects = read_subjects([Source(Path(__file__).parents[1] / "corpus")], Path(scratch))
        for trial in try_out(translator, [s for s in subjects if s.is_held_out(PRESETS["small"].hold_out)]):
            try:
                found = decide(trial.pool, translator.description)
                shown, is_sure = f"{found.label} ({found.confidence:.2f} {found.unused})", not found.unsure
                is_right = trial.right[[candidate.sql for candidate in trial.pool.candidates].index(found.sql)]
            except semql.UnanswerableError as error:
                shown, is_sure, is_right = str(error), False, False
            is_right = is_right if trial.gold else not is_sure
            for kind in kinds(trial):
                results[kind].append((is_right, any(trial.right), is_sure, is_sure and is_right))
            if arguments.wrong and not is_right:
                print(f"{trial.pair.db_id}: {trial.pool.maker.wording.text}\n  + {trial.pair.query}\n  - {shown}")
    print(f"{'':16}{'questions':>10}{'right':>8}{'in beam':>9}{'sure':>8}{'right of those':>16}")
    for kind, rows in sorted(results.items()):
        right, in_beam, sure, both = (sum(column) / len(rows) for column in zip(*rows, strict=True))
        print(f"{kind:16}{len(rows):10}{right:8.1%}{in_beam:9.1%}{sure:8.1%}{both / sure if sure else 0:16.1%}")


if __name__ == "__main__":
    main()
