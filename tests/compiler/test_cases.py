"""The published cases of the six rules, on each engine."""

import json

import pytest

import semql
from tests.compiler.engines import read_script, unordered


@pytest.mark.parametrize("pretty", [False, True])
def test_every_case(engine, shared, pretty):
    engine.load(*read_script(shared / "semantics" / "shop.sql"))
    cases = json.loads((shared / "semantics" / "cases.json").read_text())
    assert cases
    for case in cases:
        if "error" in case:
            with pytest.raises(getattr(semql, case["error"])):
                engine.run(case["semql"])
        else:
            arrange = list if case["ordered"] else unordered
            rows = engine.run(case["semql"], pretty=pretty)
            assert arrange(rows) == arrange(map(tuple, case["rows"])), case["shows"]


def test_every_case_of_several_steps(engine, shared):
    cases = json.loads((shared / "semantics" / "steps.json").read_text())
    for script in {case["db"] for case in cases}:
        engine.load(*read_script(shared / "semantics" / script))
        for case in (case for case in cases if case["db"] == script):
            assert unordered(engine.run(case["semql"])) == unordered(case["rows"]), case["shows"]
