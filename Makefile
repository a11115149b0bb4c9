PYTHON ?= python3
BIN := .venv/bin
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build check test lint browsers bench release-tools release-check pdf-check pins manual translations

serve: .venv/book
	$(BIN)/rulebook serve

build: .venv/book
	$(BIN)/rulebook build

# Everything that needs no browser.
check: lint
	$(BIN)/pytest --numprocesses 2 --dist worksteal --ignore tests/browser

# Three processes keep two cores busy while one waits for a browser, or for the book that another is building.
test: lint browsers
	@$(BIN)/python -m compileall -q -x starter rules_py macros site_build tools
	$(BIN)/pytest --numprocesses 3 --dist worksteal

lint: .venv/dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no -- tsc

browsers: .venv/dev
	$(BIN)/python -m tools.browsers

# What only a release needs, with tools from conda-forge: the workflows, a build on the browser's own Python,
# and a new book's own installation.
RELEASE := .venv/release
release-check: release-tools browsers
	$(BIN)/python -m tools.faerie.cast_a_spell $(RELEASE)/site

# All of it that needs nothing else installed, and so can run while that is.
release-tools:
	@command -v micromamba >/dev/null || { echo "This needs micromamba, to fetch Python 3.14 and actionlint."; exit 1; }
	test -x $(RELEASE)/bin/actionlint || micromamba create --yes --quiet --prefix $(CURDIR)/$(RELEASE) --channel conda-forge python=3.14 pip actionlint
	$(RELEASE)/bin/actionlint
	sed -n '/^name: Rulebook/,/deploy-pages/p' docs/manual/folder.md | $(RELEASE)/bin/actionlint -
	$(RELEASE)/bin/python -m pip install --quiet .
	RULEBOOK_COMPILER=pyodide-build $(RELEASE)/bin/rulebook build --site-dir $(RELEASE)/site
	rm -rf $(RELEASE)/own && $(RELEASE)/bin/rulebook new $(RELEASE)/own
	cd $(RELEASE)/own && ../bin/actionlint .github/workflows/pages.yml && ../bin/python -m venv .venv \
		&& .venv/bin/pip install --quiet --requirement requirements.txt && .venv/bin/pytest --quiet && .venv/bin/rulebook build

pdf-check: browsers
	$(BIN)/rulebook pdf --paper a4 --paper letter
	$(BIN)/python -m tools.page_fill site/pdf/*.pdf

# The versions that a new book installs, on any system and any Python. A pin stays for as long as it will do, so
# delete the file to move them all on.
pins: .venv/dev
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --extra pdf --extra test --universal --python-version 3.11 \
		--system-certs --quiet --no-header --no-annotate --output-file site_build/pins.txt

# The manual's reference, from the docstrings and from the schema of game.yml.
manual: .venv/dev
	$(BIN)/python -m tools.manual

# The shipped catalogues gain the source's new phrases, untranslated, and lose those that it no longer has.
translations: .venv/dev
	$(BIN)/python -m tools.translations

bench: browsers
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
