PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal

.PHONY: run test test-slow lint bench pins

run: $(VENV)/.playing
	$(BIN)/doubleface $(ARGS)

test: $(VENV)/.developing
	$(PYTEST) -m 'not slow' $(ARGS)

test-slow: $(VENV)/.developing
	$(PYTEST) -m slow $(ARGS)

lint: $(VENV)/.developing node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run check

bench: $(VENV)/.benchmarking
	$(BIN)/python benchmarks/engine.py
	$(BIN)/python benchmarks/interfaces.py

# Needs uv. Keeps the present pins wherever pyproject.toml still allows them.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra env --extra postgres --extra dev --extra bench pyproject.toml --output-file constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.playing: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into $(VENV) (about a minute, once)..."
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.developing: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[env,postgres,dev]'
	@touch $@

$(VENV)/.benchmarking: $(VENV)/.developing
	$(INSTALL) --editable '.[bench]'
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
