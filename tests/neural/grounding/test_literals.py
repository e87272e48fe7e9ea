"""The question's own words, as the literals that each column stores."""

import pytest

from neural.grounding.findings import UnfitValueError

SCRIPT = """
CREATE TABLE t (id INTEGER PRIMARY KEY, city TEXT, state TEXT, sex TEXT, firm TEXT, day DATE, at DATETIME, year INT,
  created_at INT, dmy TEXT, paid TEXT, done BOOLEAN, share REAL, size TEXT, zip TEXT, price REAL);
INSERT INTO t VALUES
 (1, 'São Paulo', 'CA', 'F', 'Acme Tools', '2020-01-05', '2020-01-05 10:00:00', 2019, 1600000000, '25/01/2020', 'Y', 1,
  0.1, '9', '01234', 5),
 (2, 'Austin', 'TX', 'M', 'Bolt', '2021-03-03', '2021-03-03 23:00:00', 2021, 1700000000, '03/02/2021', 'N', 0,
  0.25, '10', '77000', NULL);
CREATE TABLE u (id INTEGER PRIMARY KEY, t_id INT REFERENCES t (id));
INSERT INTO u VALUES (1, 1), (2, NULL);
"""
DMY = "substr(t.dmy, 7, 4) || '-' || substr(t.dmy, 4, 2) || '-' || substr(t.dmy, 1, 2)"


@pytest.fixture(scope="module")
def ground(settle, open_database):
    database = open_database(SCRIPT)

    def run(rest, question=None):
        candidate = settle(database, question or f"ids {' '.join(rest.split(chr(39))[1::2])}", f"select t.id {rest}")
        database.run(candidate.query)
        return candidate

    return run


@pytest.mark.parametrize(
    ("said", "stored"),
    [
        ("t.city = 'sao paulo'", "t.city = 'São Paulo'"),
        ("t.city = 'Austn'", "t.city = 'Austin'"),
        ("t.city = 'Boston'", "t.city = 'Boston'"),
        ("t.state in ('California', 'tx')", "t.state = 'CA' or t.state = 'TX'"),
        ("t.sex = 'women'", "t.sex = 'F'"),
        ("t.firm = 'Acme'", "t.firm like '%Acme%'"),
        ("t.day = 2020", "t.day >= '2020-01-01' and t.day < '2021-01-01'"),
        ("t.day = 'March 3, 2021'", "t.day = '2021-03-03'"),
        ("t.at = 'March 3, 2021'", "t.at >= '2021-03-03' and t.at < '2021-03-04'"),
        ("t.at > 'March 3, 2021'", "t.at >= '2021-03-04'"),
        ("t.day = 'last month'", "t.day >= '2026-06-01' and t.day < '2026-07-01'"),
        ("t.day between 'March' and 'June 2020'", "t.day >= '2020-03-01' and t.day < '2020-07-01'"),
        ("t.year = 'last year'", "t.year = 2025"),
        ("t.year > 2019", "t.year > 2019"),
        ("t.created_at >= 2021", "from_epoch(t.created_at) >= '2021-01-01'"),
        ("t.dmy < 2021", f"{DMY} < '2021-01-01'"),
        ("month(t.day) = 'March'", "month(t.day) = 3"),
        ("t.paid = true", "t.paid = 'Y'"),
        ("t.done = false", "t.done = 0"),
        ("t.day = true", "t.day is not null"),
        ("t.size > 9", "cast(t.size as integer) > 9"),
        ("t.zip = 01234", "t.zip = '01234'"),
        ("t.price > '2.5k'", "t.price > 2500"),
        ("t.id not in (select u.t_id)", "t.id not in (select u.t_id filter u.t_id is not null)"),
        ("t.id not in (select u.id)", "t.id not in (select u.id)"),
    ],
)
def test_a_condition_fits_its_column(ground, said, stored):
    assert str(ground(f"filter {said}").query.filter) == stored


def test_a_percentage_fits_a_column_of_fractions(ground):
    assert str(ground("filter t.share > 20", "ids with share over 20%").query.filter) == "t.share > 0.2"


def test_the_least_is_not_a_null(ground):
    assert str(ground("least t.price").query) == "select t.id filter t.price is not null least t.price"
    assert str(ground("least t.share").query) == "select t.id least t.share"


def test_a_value_in_no_cell_is_noted(ground):
    assert ground("filter t.city = 'Boston'").findings.notes == ["No t.city is 'Boston'."]


def test_an_ambiguous_date_has_both_readings(ground):
    candidate = ground("filter t.day = '01/02/2024'")
    assert [str(query.filter) for query in (candidate.query, candidate.rivals[0][0])] == [
        "t.day = '2024-01-02'",
        "t.day = '2024-02-01'",
    ]


@pytest.mark.parametrize("rest", ["filter t.price = 'Austin'", "filter t.year = 'last month'", "most sum(t.city)"])
def test_a_value_that_the_column_cannot_hold_is_a_misfit(ground, rest):
    with pytest.raises(UnfitValueError):
        ground(rest)
