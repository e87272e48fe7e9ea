"""What a network proposes, right or nearly so, gives the rows that the question asks for."""

import pytest

MEMBERS, VISITS = "select member.name filter ", "select visit.id filter "


@pytest.mark.parametrize(
    ("question", "condition", "names"),
    [
        ("members with credit <= 50", "member.credit < 50", "Ann Bo Cy"),
        ("members with credit != 50", "member.credit = 50", "Ann Cy Di"),
        ("members with < 2 visits", "count(visit.*) > 2", "Bo Cy"),
        ("members with 2+ visits", "count(visit.*) > 2", "Ann Di"),
        ("credit below -100", "member.credit < 100", "Ann"),
        ("credit below -100", "member.credit < -100", "Ann"),
        ("credit between -100 and -10", "member.credit between -100 and 10", "Cy"),
        ("credit between -300 and 300", "member.credit between 300 and 300", "Ann Bo Cy Di"),
        ("credit not between 0 and 100", "member.credit != 0", "Ann Cy Di"),
        ("credit not between -20 and 20", "member.credit != -20 and member.credit between 20 and -20", "Ann Bo Di"),
        ("members who do not have over 50 credit", "member.credit <= 50", "Ann Bo Cy"),
        ("members on a plan of more than $20", "plan.price_cents > 20", "Bo Di"),
        ("members on a plan of more than $20", "plan.price_cents > '$20'", "Bo Di"),
        ("members on a plan over 20", "plan.price_cents > 20", "Bo Di"),
        ("members on a plan over 2000 cents", "plan.price_cents > 2000", "Bo Di"),
        ("members older than 60", "member.born > 60", "Ann"),
        ("members under 18", "member.born > '18'", "Bo"),
        ("members under 18", "member.born > '18 years ago'", "Bo"),
        ("members at least 60 years old", "member.born >= '60 years'", "Ann Cy"),
        ("members aged between 18 and 60", "member.born between 18 and 60", "Cy Di"),
        ("members whose contract ends within 7 days", "member.ends <= 7", "Bo"),
        ("members not seen since 2025", "member.seen >= 2025", "Bo Cy"),
        ("members not seen in the last 30 days", "member.seen = 'last 30 days'", "Bo Cy Di"),
        ("members who haven't visited since June 2026", "visit.at >= 'June 2026'", "Bo Cy Di"),
        ("members not in Berlin", "member.city = 'Berlin'", "Bo Cy"),
        ("members from Spain", "member.country = 'Spain'", "Bo Cy"),
        ("German members", "member.country = 'German'", "Ann"),
    ],
)
def test_members(answer, question, condition, names):
    assert answer(question, MEMBERS + condition) == names.split()


@pytest.mark.parametrize(
    ("question", "condition", "ids"),
    [
        ("visits longer than 5 minutes", "visit.length_ms > 5", [1, 3, 5]),
        ("visits of between 1 and 6 minutes", "visit.length_ms between 1 and 6", [2, 3]),
        ("visits older than 200 days", "visit.at > 200", [5, 6]),
        ("visits more than 200 days ago", "visit.at > '200 days ago'", [5, 6]),
        ("visits in the last 2 hours", "visit.at = 'last 2 hours'", [1]),
        ("visits in the last 2 hours", "visit.at > 2", [1]),
        ("visits after 2026-07-15 12:00:00", "visit.at > '2026-07-15 12:00:00'", [1]),
        ("visits in the last year", "visit.at = 'last year'", [1, 2, 3, 4, 6]),
        ("visits last year", "visit.at = 'last year'", [5, 6]),
        ("visits after 6pm", "hour(visit.at) > '6pm'", [3, 5]),
        ("visits between 10pm and 8am", "visit.at between '10pm' and '8am'", [2, 5]),
        ("visits on July 15 before noon", "visit.at < 'July 15' and visit.at < 'noon'", [2]),
        ("visits on Saturdays", "visit.at = 'Saturdays'", [3]),
        ("visits between March 1 and 10, 2026", "visit.at between 'March 1' and '10, 2026'", [4]),
        ("visits between November and March 2026", "visit.at between 'November' and 2026", [3, 4, 6]),
        ("visits in March and November 2025", "visit.at in ('March', 'November 2025')", [5, 6]),
        ("visits on 2026-03-03 and 2026-07-15", "visit.at between '2026-03-03' and '2026-07-15'", [1, 2, 4]),
        ("visits through March 2026", "visit.at >= 'March 2026'", [3, 4, 5, 6]),
        ("visits in March 2026", "year(visit.at) = 2026", [3, 4]),
    ],
)
def test_visits(answer, question, condition, ids):
    assert answer(question, VISITS + condition) == ids


@pytest.mark.parametrize(
    ("question", "proposed", "label"),
    [
        ("median length", "select avg(visit.length_ms)", "select median(visit.length_ms)"),
        ("90th percentile of length", "select avg(visit.length_ms)", "select percentile(visit.length_ms, 0.9)"),
        ("average length in minutes", "select avg(visit.length_ms)", "select avg(visit.length_ms) / 60000"),
        ("total price in dollars", "select sum(plan.price_cents) / 100", "select sum(plan.price_cents) / 100"),
        ("visits per week", "select weekday(visit.at), count(visit.*)", "select date_trunc(visit.at, week), "),
        ("visits per quarter", "select quarter(visit.at), count(visit.*)", "select year_quarter(visit.at), "),
        ("visits by day of week", "select weekday(visit.at), count(visit.*)", "select weekday(visit.at), "),
        (
            "running total of visits by day",
            "select date(visit.at), count(visit.*)",
            "select date(visit.at), running(count(visit.*) along date(visit.at))",
        ),
        (
            "who has the highest credit in each country",
            "select member.name, max(member.credit), member.country",
            "select member.name, member.credit, member.country most member.credit within member.country",
        ),
        (
            "members with more credit than their city's average",
            "select member.name filter member.credit > (select avg(member.credit))",
            "select member.name filter member.credit > avg(member.credit per member.city)",
        ),
        (
            "the tallest member in each city",
            "select member.city, max(member.height)",
            "select member.city, member.name, member.height most member.height within member.city",
        ),
        (
            "85th percentile of height",
            "select percentile(member.height, 0.9)",
            "select percentile(member.height, 0.85)",
        ),
        ("lower quartile of height", "select median(member.height)", "select percentile(member.height, 0.25)"),
        ("how many hours of visits", "select sum(visit.length_ms)", "select sum(visit.length_ms) / 3600000"),
        (
            "average age",
            "select avg(days_between(member.born, today()))",
            "select avg(days_between(member.born, today())) / 365.25",
        ),
        (
            "the second tallest member",
            "select member.name most 2 member.height",
            "select member.name order member.height desc limit 1 offset 1",
        ),
        (
            "the 3rd-shortest member",
            "select member.name least member.height",
            "select member.name order member.height asc limit 1 offset 2",
        ),
        ("rank members by height", "select member.name most member.height", "select member.name order member.height"),
        ("busiest day of the week", "select visit.at most count(visit.*)", "select weekday(visit.at) most"),
        ("visits by hour of the day", "select date(visit.at), count(visit.*)", "select hour(visit.at), "),
        ("the oldest member", "select member.name most member.born", "select member.name least member.born"),
    ],
)
def test_an_operation_that_is_named(settle, club, question, proposed, label):
    candidate = settle(club, question, proposed)
    assert str(candidate.coverage.label).startswith(label) and not candidate.left_out


@pytest.mark.parametrize(
    ("question", "proposed", "rows"),
    [
        ("members with a birthday in July", MEMBERS + "member.born = 'July'", ["Ann", "Bo", "Cy", "Di"]),
        ("visits in March of any year", VISITS + "visit.at = 'March'", [3, 4, 5]),
        ("visits on Saturdays", VISITS + "weekday(visit.at) = 5", [3]),
        ("pool rate", "select percent(count(visit.* filter visit.room = 'pool')) filter visit.room = 'pool'", [50]),
        (
            "change in visits from 2025 to 2026",
            "select count(visit.* filter visit.at = 2026) - count(visit.* filter visit.at = 2025)",
            [2],
        ),
        (
            "members with credit under 1,000 but some credit",
            MEMBERS + "member.credit < 1000 and member.credit > 0",
            ["Bo", "Di"],
        ),
        ("which visits came through last year", VISITS + "visit.at = 'last year'", [5, 6]),
        ("how many visits, including the pool", "select count(visit.*)", [6]),
        (
            "the room with the best length per member",
            "select visit.room most sum(visit.length_ms) / count(member.*)",
            ["Pool"],
        ),
        ("visits from 2025 to 2026", "select count(visit.*) filter visit.at = 2026", [6]),
    ],
)
def test_words_that_could_be_misread(answer, question, proposed, rows):
    assert answer(question, proposed) == rows


def test_of_two_keys_the_one_that_the_question_names(settle, open_database):
    database = open_database(
        """CREATE TABLE address (id INTEGER PRIMARY KEY, city TEXT);
        CREATE TABLE orders (id INTEGER PRIMARY KEY, shipping_id INT REFERENCES address,
          billing_id INT REFERENCES address);"""
    )
    for via in ("", " via orders.shipping_id"):
        proposed = f"select count(orders.*) filter address.city = 'Cork'{via}"
        candidate = settle(database, "orders billed to Cork", proposed)
        assert str(candidate.query).endswith("via orders.billing_id") and not candidate.evidence.get("ambiguous_joins")


def test_an_age_is_counted_from_the_date_and_is_no_duration(answer, open_database):
    jobs = open_database(
        "CREATE TABLE job(id INTEGER PRIMARY KEY, ran DATE, took_seconds INT);"
        "INSERT INTO job VALUES (1, '2026-01-05', 4), (2, '2026-07-14', 9000000);"
    )
    assert answer("jobs older than 2 weeks", "select job.id filter job.took_seconds > 2", jobs) == [1]
