from pathlib import Path

import pytest

import semql
from tests.database.stores import SQLite

SETTINGS = """
[define]
revenue = "sum(line.quantity * product.UnitPrice)"
"average order value" = "revenue / count(orders.*)"
"new customer" = "customer.joined >= '2024-01-01'"

[tables.orders.columns]
status = { values = { 0 = "void", 2 = "paid" } }
tip = { unit = "cents" }
"""


@pytest.fixture(scope="session")
def cafe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cafe")
    store = SQLite(folder).execute(Path(__file__).with_name("cafe.sql").read_text())
    (folder / "store.semql.toml").write_text(SETTINGS)
    with semql.Database(store.source) as database:
        yield database
