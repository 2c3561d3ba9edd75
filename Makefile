# Python 3.13 is preferred: on it pyodide-build compiles the bundle, and does so sooner.
PYTHON ?= $(shell scripts/find-python 3.13 3)
VENV ?= .venv
PORT ?= 8000
BIN := $(VENV)/bin
READY := $(VENV)/.installed
NODE_READY := node_modules/.package-lock.json
PARALLEL := -n auto --dist worksteal
# The tests start Python hundreds of times, and without cached bytecode each start compiles anew.
unexport PYTHONDONTWRITEBYTECODE

# Python's packages and Node's are installed side by side.
MAKEFLAGS += --jobs=2

.PHONY: serve setup browsers quick test test-release lint bench lock

serve: $(READY)
	$(BIN)/moonrise serve --port $(PORT)

setup: $(READY)

# The rules and the saves, with no browser and no build.
quick: $(READY) $(NODE_READY)
	$(BIN)/pytest $(PARALLEL) -q tests/core tests/relics tests/ascension tests/play tests/saves \
		tests/storage tests/book

test: browsers $(NODE_READY)
	$(BIN)/pytest $(PARALLEL) $(TESTS)

# In `make test` most pages share one running Python. Here each starts its own, as a reader's does.
test-release: browsers $(NODE_READY)
	$(BIN)/pytest $(PARALLEL) --own-python -m release
	$(BIN)/pytest $(PARALLEL) --own-python tests/browser

lint: $(READY) $(NODE_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m scripts.write_types
	npx tsc
	npx prettier --check macros/scripts macros/styles macros/bundle/*.mjs

bench: browsers $(NODE_READY)
	$(BIN)/python -m tests.benchmarks $(ONLY)

browsers: $(READY)
	$(BIN)/python -m tests.support.browsers

lock: $(READY)
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header \
		--no-annotate -o requirements.txt pyproject.toml

$(READY): requirements.txt pyproject.toml
	@echo "Setting up $(VENV); the first time takes a minute or two."
	@test -x $(BIN)/python || { python="$(PYTHON)"; test -n "$$python" && "$$python" -m venv $(VENV); }
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	@touch $@

$(NODE_READY): package-lock.json
	npm ci --no-audit --no-fund
