"""Slips that a network makes again and again, each beside a question for which the same query is right."""

import pytest

YARD = """
CREATE TABLE day (day_key INTEGER PRIMARY KEY, full_date DATE, year INT);
CREATE TABLE users (id INTEGER PRIMARY KEY, name TEXT, role TEXT, sex TEXT, city TEXT, job_cd TEXT);
CREATE TABLE repair (id INTEGER PRIMARY KEY, fitter_id INT REFERENCES users, booked_day_key INT REFERENCES day,
  repair_day_key INT REFERENCES day, kind TEXT, passed BOOLEAN, quantity INT, unit_price REAL, total REAL,
  hours REAL, weight_kg REAL);
INSERT INTO day VALUES (1, '2024-12-30', 2024), (2, '2025-01-02', 2025), (3, '2026-02-02', 2026);
INSERT INTO users VALUES (1, 'Ann', 'fitter', 'F', 'Cork', 'MGR'), (2, 'Bo', 'fitter', 'M', 'Cork', 'CLK'),
  (3, 'Cy', 'owner', 'M', 'Cork', 'CLK'), (4, 'Di', 'owner', 'F', 'Sligo', 'CLK');
INSERT INTO repair VALUES (1, 1, 1, 2, 'brake', 1, 2, 10, 20, 1, 3), (2, 1, 1, 2, 'chain', 0, 3, 10, 30, 4, 2),
  (3, 2, 2, 3, 'chain', 1, 5, 15, 75, 5, 1);
"""
DONE = " via repair.repair_day_key"
GROWTH = "percent growth in total from 2025 to 2026"
TWO_DAYS = (
    "select count(repair.* filter day.full_date = '2025-01-02'), count(repair.* filter day.full_date = '2026-02-02')"
    + DONE
)


@pytest.fixture(scope="module")
def yard(open_database):
    return open_database(YARD)


@pytest.mark.parametrize(
    ("question", "proposed", "rows"),
    [
        (GROWTH, "select sum(repair.total) filter day.year = 2026" + DONE, [50]),
        (GROWTH, "select day.year, share(sum(repair.total)) filter day.full_date = '2025 to 2026'" + DONE, [50]),
        (
            "by how much did the total grow in 2026 over 2025",
            "select sum(repair.total) filter day.year = 2026" + DONE,
            [25],
        ),
        ("total from 2025 to 2026", "select sum(repair.total) filter day.full_date = '2025 to 2026'" + DONE, [125]),
        ("repairs that failed", "select repair.id filter repair.passed = true", [2]),
        ("repairs that passed", "select repair.id filter repair.passed = true", [1, 3]),
        ("value of all repairs", "select sum(repair.quantity * repair.total)", [125]),
        ("value of all repairs", "select sum(repair.total * repair.unit_price)", [125]),
        ("value of all repairs", "select sum(repair.quantity * repair.unit_price)", [125]),
        ("sum of quantity times total", "select sum(repair.quantity * repair.total)", [505]),
        ("repair total per hour", "select repair.hours, sum(repair.total)", [12.5]),
        ("brake vs chain", "select count(repair.*) filter repair.kind in ('brake', 'chain')", ["brake", "chain"]),
        ("brake or chain", "select count(repair.*) filter repair.kind in ('brake', 'chain')", [3]),
        ("how many repairs on 2025-01-02 and 2026-02-02", TWO_DAYS, [3]),
        ("how many repairs on 2025-01-02 vs 2026-02-02", TWO_DAYS, [2]),
        ("for each repair, total and users", "select repair.total, count(users.*)", [1, 2, 3]),
        ("users for each repair total", "select repair.total, count(users.*)", [20, 30, 75]),
        ("names that start with 'A'", "select users.name filter users.name = 'A'", ["Ann"]),
        ("names ending with the letter o", "select users.name filter users.name like 'o%'", ["Bo"]),
        ("names that do not begin with A", "select users.name filter users.name != 'A'", ["Bo", "Cy", "Di"]),
        ("who has no brake repair", "select users.name filter repair.kind != 'brake'", ["Bo", "Cy", "Di"]),
        ("whose repairs are not brake", "select users.name filter repair.kind != 'brake'", ["Ann", "Bo"]),
        ("the women", "select users.name filter users.sex = 'M'", ["Ann", "Di"]),
        ("the managers", "select users.name filter users.job_cd = 'managers'", ["Ann"]),
        ("the clerks", "select users.name filter users.job_cd = 'clerks'", ["Bo", "Cy", "Di"]),
    ],
)
def test_rows(answer, yard, question, proposed, rows):
    assert answer(question, proposed, yard) == rows


@pytest.mark.parametrize(
    ("question", "column", "direction"),
    [
        ("from lowest total to highest", "repair.total", "asc"),
        ("by total, high to low", "repair.total", "desc"),
        ("biggest first", "repair.total", "desc"),
        ("the second largest", "repair.total", "desc"),
        ("oldest to newest", "day.full_date", "asc"),
        ("most recent first", "day.full_date", "desc"),
    ],
)
@pytest.mark.parametrize("proposed", ["asc", "desc"])
def test_the_direction_that_is_said(settle, yard, question, column, direction, proposed):
    label = settle(yard, question, f"select repair.id order {column} {proposed}").coverage.label
    assert label.ranking.keys[0].descending == (direction == "desc")


def test_a_role_is_not_taken_for_the_key_of_the_same_name(settle, yard):
    candidate = settle(yard, "the Cork fitters", "select users.name filter users.city = 'Cork fitters'")
    assert str(candidate.query.filter) == "users.city = 'Cork'"
    assert [candidate.coverage.wording.text_of(span) for span in candidate.left_out] == ["fitters"]


@pytest.mark.parametrize(("question", "key"), [("repairs in 2025", "repair"), ("repairs booked in 2025", "booked")])
def test_the_key_that_is_named_after_its_table_goes_without_saying(settle, yard, question, key):
    candidate = settle(yard, question, "select count(repair.*) filter day.year = 2025")
    assert str(candidate.query).endswith(f"via repair.{key}_day_key")


def test_a_unit_links_to_its_abbreviation(translator, yard):
    wording = translator.candidates("how many kilos", yard).maker.wording
    assert [str(wording.catalog.items[mention.item]) for mention in wording.mentions] == ["repair.weight_kg"]
