"""The Python examples of the README and of the pages that need no outside data."""

import re
import shutil
from pathlib import Path

import pytest

from tests.neural.conftest import BAKERY, make_database

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/architecture.md", "docs/answers.md", "docs/model.md", "docs/agents.md"]
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    (tmp_path / "examples").mkdir()
    shutil.copy(BAKERY, tmp_path / "examples")
    make_database(tmp_path / "examples/bakery.sqlite", BAKERY.read_text(encoding="utf-8"))
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
