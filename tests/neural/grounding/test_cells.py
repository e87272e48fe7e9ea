"""Blanks, sentinels, numbers as text, NULLs, deleted rows, secrets, and what is known without rows."""

import pytest

from neural.grounding.findings import UnfitValueError


@pytest.mark.parametrize(
    ("question", "proposed", "rows"),
    [
        ("total stock", "select sum(item.stock)", [1230]),
        ("the item with the most stock", "select item.name most item.stock", ["Lamp"]),
        ("the cheapest item", "select item.name least item.price", ["Lamp"]),
        ("items over $50", "select item.name filter item.price > 50", ["Desk", "Rug"]),
        ("items with no price", "select item.name filter item.price is null", ["Pen"]),
        ("items added before 2024", "select item.name filter item.added < 2024", ["Pen"]),
        ("items that open after 3pm", "select item.name filter item.opens > '3pm'", ["Desk", "Rug"]),
        ("items with sales over 2 billion", "select item.name filter item.sales_bn > 2", ["Desk", "Pen"]),
        ('items whose sku starts with "a_"', "select item.name filter item.sku like 'a%'", ["Lamp", "Rug"]),
        ('items whose sku contains "5%"', "select item.name filter item.sku like '%5%'", ["Pen"]),
        ("members that end before 2026", "select member.name filter member.ends < 2026", ["Cy"]),
        ("members that end after 2026", "select member.name filter member.ends > 2026", ["Ann", "Di"]),
        ("the latest end", "select max(member.ends)", ["2027-05-05"]),
        ("members with no email", "select member.name filter member.email is null", ["Bo", "Cy"]),
        ("how many emails", "select count(member.email)", [2]),
        ("members not in Berlin", "select member.name filter member.city != 'Berlin'", ["Bo", "Cy"]),
        ("members not on Plus", "select member.name filter plan.name != 'Plus'", ["Ann", "Cy"]),
        ("members who are not verified", "select member.name filter member.verified = false", ["Bo", "Cy"]),
        ("how many members", "select count(member.*)", [4]),
        ("how many members, deleted or not", "select count(member.*)", [5]),
        ("how many visits from Leeds", "select count(visit.*) filter member.city = 'Leeds'", [1]),
    ],
)
def test_cells_as_they_are(answer, question, proposed, rows):
    assert answer(question, proposed) == rows


def test_leaving_out_deleted_rows_is_visible_and_said(settle, club):
    candidate = settle(club, "how many members", "select count(member.*)")
    assert str(candidate.query) == "select count(member.*) filter member.deleted_at is null"
    assert candidate.findings.notes == ["Deleted rows of member are left out, by member.deleted_at."]


def test_a_deleted_row_limits_no_other_tables_total(settle, club):
    candidate = settle(club, "how many members and visits", "select count(member.*), count(visit.*)")
    assert club.run_sql(candidate.sql).rows == [(4, 6)]


def test_a_secret_is_shown_only_where_it_is_named(settle, club):
    def shows(question, proposed):
        return "password_hash" in club.run_sql(settle(club, question, proposed).sql).columns

    assert not shows("show everything about ann@example.com", "select member.*")
    assert not shows("logins of members", "select member.email, member.password_hash")
    assert shows("everything about Ann, with her password", "select member.*")
    with pytest.raises(UnfitValueError, match="secret"):
        settle(club, "what do members log in with", "select group_concat(member.password_hash)")


def test_a_series_is_bounded_on_its_own_date(answer, open_database):
    database = open_database(
        """CREATE TABLE sale (date_key INT, n INT);
        INSERT INTO sale VALUES (20251210, 5), (20260110, 8), (20260210, 20);"""
    )
    proposed = "select change(sum(sale.n) along year_month(sale.date_key)), year_month(sale.date_key) "
    assert answer("change of n in 2026", proposed + "filter sale.date_key = 2026", database) == [3, 12]


DDL = """CREATE TABLE loan (id INT PRIMARY KEY, status TEXT CHECK (status IN ('OPEN', 'PAID_OFF')), country CHAR(2),
    created_ts BIGINT, grade INT, term INTERVAL, size INT)"""
SETTINGS = '[tables.loan.columns]\ngrade = { values = { 1 = "safe", 2 = "risky" } }\nsize = { unit = "cents" }'


@pytest.mark.parametrize(
    ("question", "proposed", "grounded"),
    [
        ("paid off loans", "loan.status = 'paid off'", "loan.status = 'PAID_OFF'"),
        ("loans in Spain", "loan.country = 'Spain'", "loan.country = 'ES'"),
        ("risky loans", "loan.grade = 'risky'", "loan.grade = 2"),
        ("loans over $5", "loan.size > 5", "loan.size > 500"),
        ("loans with a term over 2 weeks", "loan.term > 2", "loan.term > '2 weeks'"),
    ],
)
def test_what_is_declared_needs_no_rows(settle, open_database, question, proposed, grounded):
    candidate = settle(open_database(DDL, SETTINGS, rows=False), question, f"select count(loan.*) filter {proposed}")
    assert (str(candidate.query.filter), candidate.left_out, candidate.findings.doubts) == (grounded, [], [])


def test_a_unix_time_that_only_a_name_suggests_is_a_doubt(settle, open_database):
    proposed = "select count(loan.*) filter loan.created_ts >= 2025"
    candidate = settle(open_database(DDL, rows=False), "loans created since 2025", proposed)
    assert str(candidate.query.filter) == "from_epoch(loan.created_ts) >= '2025-01-01'"
    assert "Unix time in seconds" in candidate.findings.doubts[0]
