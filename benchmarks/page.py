"""The page's three marks: a keystroke to its reading, a result of a million rows, and what a cold `ask` loads.

    python benchmarks/page.py

It makes its own database, and needs Linux, Playwright, and Chromium on PATH.
"""

import re
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import neural
import semql

ROWS = 1_000_000
QUESTIONS = [
    "total quantity by product category in 2026",
    "which customers in Lisbon placed the most orders",
    "average price of vegan products",
]
SEMQL = [sys.executable, "-m", "semql.cli"]
WEB_AND_CHARTS = {"flask", "werkzeug", "jinja2", "waitress", "matplotlib", "PIL"}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# From the key going down until the reading has been written to the page, by the browser's own clock.
TIME_NEXT_KEY = """() => { window.taken = new Promise((done) => {
    let pressed;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(() => (observer.disconnect(), done(performance.now() - pressed)));
    observer.observe(document.getElementById("live-reading"), { childList: true });
}) }"""


def make_database(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((Path(__file__).parents[1] / "examples/bakery.sql").read_text("utf-8"))
        connection.executescript(f"""
            CREATE TABLE readings (id INTEGER PRIMARY KEY, oven TEXT, heat REAL);
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {ROWS})
            INSERT INTO readings SELECT i, 'oven ' || (i % 9), (i * 7919 % 25000) / 100.0 FROM n""")


@contextmanager
def opened_page(path: Path) -> Iterator[tuple[Page, int]]:
    """The page in Chromium, and the process id of its server."""
    with subprocess.Popen([*SEMQL, "serve", str(path), "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as driver:
                page = driver.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET).new_page()
                page.set_default_timeout(300_000)
                page.goto(server.stdout.readline().strip())
                page.locator(".chips button").first.click()
                page.wait_for_selector(".picture svg")  # everything is loaded by now
                yield page, server.pid
        finally:
            server.terminate()


def keystrokes(page: Page, question: str) -> Iterator[tuple[str, float]]:
    """Types the question from its second word on, and gives each text with the milliseconds to its reading."""
    typed = question.split()[0]
    page.fill("#question", "")
    page.fill("#question", typed)
    page.wait_for_selector("#live-reading:not(:empty)")
    for letter in question[len(typed) :]:
        typed += letter
        page.evaluate(TIME_NEXT_KEY)
        page.keyboard.press(letter)
        yield typed, page.evaluate("window.taken")


def typing(page: Page, path: Path) -> None:
    translator, database = neural.Translator.load(), semql.Database(path)
    translator.translate_many(QUESTIONS, database)
    on_page, bare = [], []
    for question in QUESTIONS:
        for typed, milliseconds in keystrokes(page, question):
            on_page.append(milliseconds)
            started = time.perf_counter()
            translator.translate_many([typed], database)
            bare.append(1000 * (time.perf_counter() - started))
    ours, baseline = statistics.median(on_page), statistics.median(bare)
    print(f"keystroke to reading: {ours:.0f} ms, bare translate: {baseline:.0f} ms, ratio {ours / baseline:.2f}")
    print(f"  medians of {len(on_page)} keystrokes")


def peak_megabytes(pid: int) -> float:
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def million_rows(page: Page, pid: int) -> None:
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # the peak starts again from the present size
    before = peak_megabytes(pid)
    page.get_by_role("button", name="Tables").click()
    started = time.perf_counter()
    page.get_by_role("dialog").get_by_role("button", name="readings").click()
    page.wait_for_selector("text=The first 500 rows")
    print(f"a million rows: the first are on the page after {time.perf_counter() - started:.2f} s")
    answer = page.get_by_role("article").last
    started = time.perf_counter()
    answer.get_by_role("button", name="Heat").click()
    page.wait_for_selector("th[aria-sort]")
    print(f"  all sorted in {time.perf_counter() - started:.1f} s")
    answer.get_by_role("button", name="Download").click()
    started = time.perf_counter()
    with page.expect_download() as download:
        answer.get_by_role("link", name="CSV").click()
    meanwhile = statistics.median(milliseconds for _, milliseconds in keystrokes(page, "list products"))
    with download.value.path().open() as file:
        taken, lines = time.perf_counter() - started, sum(1 for _ in file)
    print(f"  {lines - 1:,} downloaded in {taken:.1f} s, with {meanwhile:.0f} ms from a keystroke to its reading")
    print(f"  the server's memory rose by {peak_megabytes(pid) - before:.0f} MB at most, from {before:.0f} MB")


def cold_ask(path: Path) -> None:
    command = [sys.executable, "-X", "importtime", *SEMQL[1:], "ask", str(path), QUESTIONS[0]]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = set(re.findall(r"\| +(\w+)", log))
    print(f"a cold ask loads of the web and chart libraries: {', '.join(sorted(loaded & WEB_AND_CHARTS)) or 'none'}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bakery.sqlite")
        make_database(path)
        cold_ask(path)
        with opened_page(path) as (page, pid):
            typing(page, path)
            million_rows(page, pid)


if __name__ == "__main__":
    main()
