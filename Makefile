PYTHON ?= python3
BIN := .venv/bin
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build test lint bench

serve: .venv/book
	$(BIN)/rulebook serve

build: .venv/book
	$(BIN)/rulebook build

test: lint
	$(BIN)/python -m tools.browsers
	$(BIN)/pytest --numprocesses 2 --dist worksteal

lint: .venv/dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no -- tsc

bench: .venv/dev
	$(BIN)/python -m tools.browsers
	$(BIN)/python -m benchmarks $(ONLY)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/book: pyproject.toml | $(BIN)/pip
	@echo "Installing the book's Python packages into .venv…"
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/pip
	@echo "Installing the book's Python packages and its checks into .venv…"
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/book

node_modules/.installed: package.json
	@command -v npm >/dev/null || { echo "npm is missing. Install Node.js 20 or newer, which includes it."; exit 1; }
	npm install --no-audit --no-fund --ignore-scripts
	@touch $@
