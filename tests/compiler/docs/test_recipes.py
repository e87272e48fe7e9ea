"""The recipes of docs/recipes.md give the rows that the page shows, on each engine."""

import re
from pathlib import Path

import pytest

from tests.compiler.engines import read_script

PAGE = (Path(__file__).parents[3] / "docs" / "recipes.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"```semql\n(.*?)\n```\n```text\n(.*?)\n```", PAGE, re.DOTALL)


@pytest.fixture(scope="module")
def cafe(engine, tmp_path_factory):
    script = tmp_path_factory.mktemp("recipes") / "cafe.sql"
    script.write_text(re.search(r"```sql\n(.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    engine.load(*read_script(script))
    return engine


def shown(cell):
    if isinstance(cell, float):
        return f"{round(cell, 1):g}"
    return "NULL" if cell is None else str(cell)


@pytest.mark.parametrize(("query", "rows"), RECIPES, ids=[query for query, _ in RECIPES])
def test_recipe(cafe, query, rows):
    assert [list(map(shown, row)) for row in cafe.run(query)] == [line.split() for line in rows.splitlines()]


def test_every_recipe_is_run():
    assert len(RECIPES) == PAGE.count("```semql")
