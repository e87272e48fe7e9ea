"""Abbreviated names, as the network reads them."""

import pytest

import semql
from neural.linking import Match, link_names
from neural.linking.catalog import Catalog
from neural.linking.spelling_out import spelled_out
from neural.text.words import split
from tests.neural.conftest import make_database

KNOWN = {"job", "customer", "name", "value", "land", "assessed", "of", "paid", "casino", "id"}


@pytest.mark.parametrize(
    ("written", "full"),
    [
        ("cust nm", "customer name"),
        ("cusnam", "customer name"),
        ("jobsts", "job status"),
        ("alydsc", "aly description"),
        ("dtpaid", "date paid"),
        ("qtykg", "quantity kg"),
        ("emp dob", "employee date of birth"),
        *((word, word) for word in ("prepaid", "casino", "invoices", "stylists", "keyword")),
    ],
)
def test_only_abbreviations_are_spelled_out(written, full):
    assert " ".join(spelled_out(written.split(), KNOWN.__contains__)) == full


def test_a_remark_explains_a_cryptic_name_and_both_forms_are_linked(tmp_path):
    script = """CREATE TABLE job(
      cust_nm TEXT DEFAULT 'a--b', -- who pays
      land_av INT DEFAULT -1 -- assessed value of land
    )"""
    make_database(tmp_path / "jobs.sqlite", script)
    catalog = Catalog(semql.Database(tmp_path / "jobs.sqlite").schema, is_word=KNOWN.__contains__)
    assert [column.comment for column in catalog.schema.tables[0].columns] == ["who pays", "assessed value of land"]
    assert [" ".join(words) for words in catalog.words] == ["job", "customer name", "assessed value of land"]
    for said in ("cust_nm", "customer name"):
        assert [m.item for m in link_names(split(said), catalog) if m.match is Match.EXACT] == [1]
