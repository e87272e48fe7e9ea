"""The page's main jobs, in a real Chromium."""

import json
import re
import shutil
import threading
from contextlib import contextmanager
from dataclasses import replace

import pytest

import neural
from tests.neural.servers.conftest import HOSTILE

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)

BY_CITY, BY_COUNTRY = "select customer.city, count(customer.*)", "select customer.country, count(customer.*)"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("needs chromium on PATH")
    with playwright.sync_playwright() as driver, driver.chromium.launch(executable_path=path, args=QUIET) as started:
        yield started


@pytest.fixture
def page(browser, served, decodes):
    """Any script error fails the test, and so does any request to another address."""
    decodes(BY_CITY, BY_COUNTRY)
    with browser.new_context() as context:
        opened, problems = context.new_page(), []
        own = served.address.partition("?")[0]
        opened.on("pageerror", lambda error: problems.append(error))
        opened.on("request", lambda request: request.url.startswith((own, "data:")) or problems.append(request.url))
        opened.goto(served.address)
        expect(opened.locator("#example-list")).not_to_contain_text("Reading the data")
        yield opened
        assert problems == []
        assert opened.evaluate("window.ran") is None


@pytest.fixture
def runs(served, monkeypatch):
    """For each query that the page starts, an event that is set when it ends."""
    started, stream = [], served.database.stream_sql

    @contextmanager
    def watched(*arguments):
        ended = threading.Event()
        started.append(ended)
        try:
            with stream(*arguments) as cursor:
                yield cursor
        finally:
            ended.set()

    monkeypatch.setattr(served.database, "stream_sql", watched)
    return started


def ask(page, question="number of customers by city"):
    page.get_by_label("Question").fill(question)
    page.keyboard.press("Enter")
    return page.get_by_role("article").last


def edit(answer, semql):
    expect(answer.locator(".body")).not_to_be_empty()
    answer.get_by_role("button", name=re.compile("^(Edit|Write SemQL)$")).click()
    answer.get_by_label("SemQL", exact=True).fill(semql)
    answer.page.keyboard.press("Enter")


def test_the_reading_follows_the_typing_and_only_enter_runs_it(page, runs):
    page.keyboard.type("number of customers by city")
    expect(page.locator("#live-reading")).to_have_text("Number of customers for each city.")
    expect(page.locator("#marks mark")).to_have_text(["customers", "city"])
    assert runs == []
    page.keyboard.press("Enter")
    answer = page.get_by_role("article")
    expect(answer.get_by_role("columnheader")).to_have_text(["City", "Number of customers"])
    expect(answer.locator(".picture text", has_text="Köln")).to_be_visible()
    answer.get_by_role("button", name="SemQL and SQL").click()
    expect(answer.locator("pre")).to_contain_text([BY_CITY, "GROUP BY city"])
    assert len(runs) == 1


def test_cells_names_and_questions_stay_text(page):
    expect(page.get_by_role("button", name="<b id=name>")).to_be_visible()
    answer = ask(page, f"customers by city {HOSTILE}")
    expect(answer.get_by_role("cell", name=HOSTILE)).to_be_visible()
    expect(answer.locator(".picture text", has_text="<img src=x")).to_be_visible()
    edit(answer, f"select '{HOSTILE}' as \"<u id=heading>\", count(customer.*)")
    expect(answer.locator("figcaption")).to_contain_text(HOSTILE)
    expect(page.locator("body img, body script, #name, #column, #heading")).to_have_count(0)


def test_sort_and_download(page):
    answer = ask(page)
    edit(answer, "select orders.total")
    answer.get_by_role("button", name="Total", exact=True).click()
    expect(answer.get_by_role("cell")).to_have_text(["100.5", "70.0", "40.0", "NULL"])
    page.keyboard.press("Enter")
    expect(answer.get_by_role("cell")).to_have_text(["40.0", "70.0", "100.5", "NULL"])
    answer.get_by_role("button", name="Download").click()
    with page.expect_download() as download:
        answer.get_by_role("link", name="CSV").click()
    assert download.value.path().read_text() == 'Total\n100.5\n40\n70\n""\n'


def test_an_unsure_answer_is_put_right_and_saved(page, served, monkeypatch):
    monkeypatch.setattr("neural.ranking.verdict.UNSURE", 2)
    answer = ask(page, "number of customers by place")
    expect(answer.locator(".doubt")).to_contain_text("I am not sure")
    answer.locator(".doubt").get_by_role("button", name="for each country").click()
    expect(answer.get_by_role("cell", name="Germany")).to_be_visible()
    answer.get_by_role("button", name="Save correction").click()
    expect(page.locator("#toast")).to_contain_text("It holds from now on")
    assert json.loads((served.folder / "corrections.jsonl").read_text())["semql"] == BY_COUNTRY
    expect(ask(page, "number of customers by place")).to_contain_text("From the saved pair")


def test_define_a_word(page, served):
    page.get_by_role("button", name="Define a word").click()
    page.get_by_label("Word", exact=True).fill("revenue")
    page.get_by_label("Meaning").fill("sum(orders.totl)")
    page.get_by_role("button", name="Save definition").click()
    expect(page.get_by_role("alert")).to_contain_text("Did you mean total")
    page.get_by_label("Meaning").fill("sum(orders.total)")
    page.get_by_role("button", name="Save definition").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    answer = ask(page)
    edit(answer, "select revenue")
    expect(answer.locator(".big-number")).to_have_text("210.50")


def test_follow_ups_form_a_thread(page, monkeypatch):
    translate = neural.Translator.translate

    def following_up(self, question, database, after=None):
        return replace(translate(self, question, database), is_follow_up=after is not None)

    monkeypatch.setattr(neural.Translator, "translate", following_up)
    ask(page)
    ask(page, "only cities")
    expect(page.get_by_role("article")).to_have_class(["turn", "turn follow-up"])
    page.get_by_role("button", name="New thread").click()
    expect(ask(page, "only cities").get_by_role("table")).to_be_visible()
    expect(page.get_by_role("article")).to_have_class(["turn"])


def test_refused_mistaken_empty_and_failed(page):
    answer = ask(page, "Delete all orders.")
    expect(answer).to_contain_text("SemQL only reads")
    edit(answer, "select customer.nmae")
    expect(answer.get_by_role("alert")).to_contain_text("Did you mean name")
    answer.get_by_label("SemQL", exact=True).fill("select customer.name filter customer.id = 9")
    page.keyboard.press("Enter")
    expect(answer).to_contain_text("No rows match")
    edit(answer, "select sum(customer.id + 900000000000000000 * 9)")
    expect(answer.get_by_role("alert")).to_contain_text("overflow")


def test_a_long_query_shows_progress_and_cancel_stops_it(page, runs):
    answer = ask(page)
    edit(answer, "select max(many.i * a.i * b.i) via cross join many as a, cross join many as b")
    expect(answer.get_by_role("status")).to_contain_text("Running the query")
    page.get_by_label("Question").fill("customers by city")
    expect(page.locator("#live-reading")).to_contain_text("for each city")
    answer.get_by_role("button", name="Cancel").click()
    expect(answer).to_contain_text("Cancelled")
    assert runs[-1].wait(30)


def test_dark_and_at_a_phones_width(page):
    page.set_viewport_size({"width": 340, "height": 640})
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 20, 24)")
    expect(ask(page).locator(".picture text").first).to_have_css("fill", "rgb(231, 235, 240)")
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    page.get_by_role("button", name="light and dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")
