"""The examples of docs/language.md give what the page shows, and its lists are complete."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import semql
from semql import limits
from semql.compiler.ir.functions import FUNCTIONS

PAGE = (Path(__file__).parents[3] / "docs" / "language.md").read_text(encoding="utf-8")
DDL = re.search(r"```sql\n(CREATE.*?)```", PAGE, re.DOTALL)[1]
EXAMPLES = re.findall(r"```semql\n(.*?)\n```\n```(sql|text)\n(.*?)\n```", PAGE, re.DOTALL)
SETTINGS = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]
WITH_SETTINGS = PAGE.split("\n## Definitions")[1].split("\n## ")[0]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("language")
    with closing(sqlite3.connect(path / "shop.sqlite")) as connection:
        connection.executescript(DDL)
    (path / "settings.toml").write_text(SETTINGS, encoding="utf-8")
    return path


@pytest.mark.parametrize(("query", "kind", "shown"), EXAMPLES, ids=[query for query, _, _ in EXAMPLES])
def test_example(folder, query, kind, shown):
    settings = folder / "settings.toml" if query in WITH_SETTINGS else None
    with semql.Database(folder / "shop.sqlite", infer_keys=False, settings=settings) as database:
        if kind == "sql":
            assert semql.to_sql(query, database.schema, pretty=True) == shown
            assert database.run_sql(shown).columns
        else:
            with pytest.raises(semql.SemQLError) as raised:
                database.run(query)
            assert f"{type(raised.value).__name__}: {raised.value}" == shown


def test_the_python_example_runs(folder, monkeypatch):
    monkeypatch.chdir(folder)
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names)
    assert names["schema"].find("customer")


def test_the_page_is_complete():
    assert len(EXAMPLES) == PAGE.count("```semql")
    assert [name for name in FUNCTIONS if not re.search(f"`{name}[`(]", PAGE)] == []
    assert all(f"| {value:,} " in PAGE for name, value in vars(limits).items() if name.startswith("MAX_"))
