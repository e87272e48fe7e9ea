import json

import pytest
from click.testing import CliRunner

from semql.checks.scripts import queries_in
from semql.cli import main
from tests.checks.shop import SHOP

CLEAN, FAULTY = "SELECT count(*) FROM orders", "SELECT total / 2 FROM orders"


@pytest.fixture
def check(tmp_path):
    (tmp_path / "shop.sql").write_text(SHOP)
    command = ["check", str(tmp_path / "shop.sql")]
    return lambda *arguments, input=None: CliRunner().invoke(
        main, [*command, *arguments], input, catch_exceptions=False
    )


def test_the_exit_status_says_whether_anything_was_found(check):
    assert (check(CLEAN).exit_code, check(CLEAN).stdout) == (0, "No findings.\n")
    assert check("DROP TABLE orders").exit_code == 4
    assert check(input="-- nothing\n").exit_code == 1
    result = check(FAULTY)
    assert result.exit_code == 4
    assert result.stdout.splitlines() == [
        "integer_division: orders.total / 2 divides one integer by another, so the fraction is dropped.",
        "Mended: SELECT CAST(total AS REAL) / 2 FROM orders",
    ]


def test_json_has_an_object_for_each_piped_query(check):
    result = check("--format", "json", input=f"{FAULTY}\n{CLEAN}\n")
    first, second = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 4
    assert (first["findings"][0]["kind"], second) == ("integer_division", {"sql": CLEAN, "findings": []})


@pytest.mark.parametrize(
    ("script", "queries"),
    [
        ("SELECT 1\nSELECT 2\n", ["SELECT 1", "SELECT 2"]),
        ("SELECT 1\nnonsense\nSELECT 2\n", ["SELECT 1\nnonsense", "SELECT 2"]),
        ("-- a; b\nSELECT ';'\nFROM t;\n\nSELECT 2;", ["SELECT ';'\nFROM t", "SELECT 2"]),
        ("SELECT 1 UNION ALL\nSELECT 2", ["SELECT 1 UNION ALL\nSELECT 2"]),
        ("WITH a AS (\nSELECT 1)\nSELECT * FROM a", ["WITH a AS (\nSELECT 1)\nSELECT * FROM a"]),
    ],
)
def test_a_script_is_split_into_queries(script, queries):
    assert queries_in(script, "sqlite") == queries
