import json

from neural.datasets import Dataset
from neural.scoring import score


def test_verdicts_agree_with_the_official_evaluator(shared):
    official = json.loads((shared / "data/scorer/dev_verdicts.json").read_text(encoding="utf-8"))
    spider = Dataset(shared / "data/spider")
    verdicts = [score(entry["gold"], entry["predicted"], spider.source(entry["db_id"])) for entry in official]
    names = {"hardness": "hardness", "exact_match": "exact_match", "execution": "execution_keep_distinct"}
    for ours, theirs in names.items():
        agreed = sum(getattr(v, ours) == entry[theirs] for v, entry in zip(verdicts, official, strict=True))
        print(f"{ours}: {agreed} of {len(official)}")
        assert agreed >= 0.99 * len(official), ours
