PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test test-engines test-lowest lint weights

demo: .venv/installed examples/bakery.sqlite
	$(BIN)/semql ask examples/bakery.sqlite "Which customers in Lisbon have more than 2 orders?"

test: .venv/installed-dev
	$(BIN)/pytest -q

# MySQL itself, older MySQL and SQLite, and Spark. ENGINES picks some of them; see docs/dialects.md.
test-engines: .venv/installed-dev
	.ci/engines $(ENGINES)

test-lowest:
	.ci/lowest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# DATA holds the public training sets that docs/model.md lists. The model is written to build/model.
# With tcmalloc (Debian's libtcmalloc-minimal4) and room for its kernels, a CPU trains about a third faster.
weights: export LD_PRELOAD = $(firstword $(wildcard /usr/lib/*/libtcmalloc_minimal.so.4))
weights: export TCMALLOC_RELEASE_RATE = 0
weights: export ONEDNN_PRIMITIVE_CACHE_CAPACITY = 20000
weights: export LRU_CACHE_CAPACITY = 20000
weights: .venv/installed-dev
	$(BIN)/semql train --out build/model --workers 2 $(OPTIONS) \
	  --data $(DATA)/spider@1.6 --data $(DATA)/spider_syn@0.7 --data $(DATA)/sparc@0.45 --data $(DATA)/cosql@0.4 \
	  --data $(DATA)/bird_train@0.6 --data $(DATA)/gretel@0.15 --data corpus/plain@0.6 --data corpus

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
