PYTHON ?= python3
PORT ?= 8000
BIN = .venv/bin

.PHONY: demo test test-oldest lint bench

demo: .venv/installed
	$(BIN)/cqa demo --data .demo --port $(PORT)

test: .venv/installed
	$(BIN)/pytest

# The low end of the supported ranges, as Misago pins it.
test-oldest: .venv/installed
	$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python .venv-oldest
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv-oldest --editable . django==4.2.8 \
		djangorestframework==3.14.0 celery==5.3.6 drf-spectacular hypothesis pytest pytest-django requests
	.venv-oldest/bin/pytest

bench: .venv/installed build/spacy-model
	PYTHONPATH=build/spacy-model $(BIN)/python -m benchmarks.throughput
	for name in footprint save_cost saves drafts load limits review insights backfill train; do $(BIN)/python -m benchmarks.$$name || exit; done

# For the baseline only: spaCy's English pipeline is not on PyPI.
build/spacy-model:
	micromamba create --quiet --yes --no-deps --prefix $(CURDIR)/$@ --channel conda-forge spacy-model-en_core_web_sm

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
