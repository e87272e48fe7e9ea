PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test lint weights

demo: .venv/installed examples/bakery.sqlite
	$(BIN)/semql ask examples/bakery.sqlite "Which customers in Lisbon have more than 2 orders?"

test: .venv/installed-dev
	$(BIN)/pytest -q

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# DATA holds the public training sets that docs/model.md lists. The model is written to build/model.
weights: .venv/installed-dev
	MALLOC_MMAP_THRESHOLD_=4000000000 MALLOC_TRIM_THRESHOLD_=4000000000 $(BIN)/semql train --out build/model --workers 2 \
	  --data $(DATA)/spider@1.2 --data $(DATA)/spider_syn@0.6 --data $(DATA)/cosql@0.7 --data $(DATA)/bird_train@0.45 \
	  --data $(DATA)/gretel@0.3 --data corpus

examples/bakery.sqlite: examples/bakery.sql
	rm -f $@
	$(PYTHON) -c "import sqlite3; sqlite3.connect('$@').executescript(open('$<', encoding='utf-8').read())"

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e ".[dev]"
	touch $@ .venv/installed
