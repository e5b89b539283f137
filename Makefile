PYTHON ?= python3
PORT ?= 8000
BIN = .venv/bin
PARALLEL = --numprocesses=auto --maxprocesses=4 --dist=loadfile
TESTS_THAT_QUERY = $(PARALLEL) $(foreach name,analysis archives cli training,--ignore=tests/$(name))
INSTALL_QUICK_SUITE = $(BIN)/uv pip install --quiet --compile-bytecode --editable . \
	drf-spectacular hypothesis pytest pytest-django pytest-xdist requests
FROM_CONDA_FORGE = micromamba create --quiet --yes --prefix $(CURDIR)/$@ --channel conda-forge

.PHONY: demo test test-oldest test-newest test-databases test-recipe lint bench

demo: .venv/runnable
	$(BIN)/cqa demo --data .demo --port $(PORT)

test: .venv/installed
	$(BIN)/pytest $(PARALLEL)

# The low end of the supported ranges, as Misago pins it.
test-oldest: .venv/installed
	$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python .venv-oldest
	$(INSTALL_QUICK_SUITE) --python .venv-oldest django==4.2.8 djangorestframework==3.14.0 celery==5.3.6
	.venv-oldest/bin/pytest $(PARALLEL)

test-newest: .venv-newest/installed
	.venv-newest/bin/pytest $(PARALLEL)

# MySQL's driver has to be compiled, so it is no part of the `dev` extra.
test-databases: .venv/installed .venv-newest/installed build/mysql
	for venv in .venv .venv-newest; do $(BIN)/uv pip install --quiet --python $$venv mysqlclient || exit; done
	$(BIN)/python -m tests.services.on postgres $(TESTS_THAT_QUERY)
	$(BIN)/python -m tests.services.on mariadb $(TESTS_THAT_QUERY)
	PATH="$(CURDIR)/build/mysql/bin:$$PATH" .venv-newest/bin/python -m tests.services.on mysql $(TESTS_THAT_QUERY)

.venv-newest/installed: .venv/installed | build/python-newest
	$(BIN)/uv venv --quiet --allow-existing --python build/python-newest/bin/python .venv-newest
	$(INSTALL_QUICK_SUITE) --python .venv-newest 'django==6.1.*'
	touch $@

build/python-newest:
	$(FROM_CONDA_FORGE) python=3.14

build/mysql:
	$(FROM_CONDA_FORGE) mysql-server=8.4

test-recipe: .venv-training/installed
	.venv-training/bin/pytest tests/recipe

# PyTorch is kept out of the environment that the product is tested in.
.venv-training/installed: .venv/installed
	$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python .venv-training
	$(INSTALL_QUICK_SUITE) --python .venv-training torch==2.13.0 onnx sentence-transformers
	touch $@

bench: .venv/installed .venv-training/installed build/spacy-model
	PYTHONPATH=build/spacy-model .venv-training/bin/python -m benchmarks.throughput
	for name in footprint save_cost saves drafts load limits review insights overhead backfill train; do $(BIN)/python -m benchmarks.$$name || exit; done

# For the baseline only: spaCy's English pipeline is not on PyPI.
build/spacy-model:
	$(FROM_CONDA_FORGE) --no-deps spacy-model-en_core_web_sm

# textstat installs a package named `tests`, which would hide ours from mypy's Django plugin.
lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PYTHONPATH=. $(BIN)/mypy
	$(BIN)/lint-imports

# The demo needs none of the tools.
.venv/runnable: pyproject.toml
	@echo "Installing into .venv, which takes a few minutes ..."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@ .venv/runnable
