PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal

# Some containers set this, and then every process that a test starts compiles the project anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all test-quick test-postgres pins

# Without `exec`, a shell would stand between a stop signal and the site.
run: .venv/installed
	@exec $(BIN)/python manage.py serve --port $(PORT)

test: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/djlint templates --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(PYTEST) -m "not extended" $(PYTEST_FLAGS)

test-all: test
	$(PYTEST) -m extended $(PYTEST_FLAGS)
	$(MAKE) test-postgres

test-quick: .venv/installed-dev
	$(PYTEST) --quick $(PYTEST_FLAGS)

# The tests that use the database again, on private PostgreSQL and Redis servers.
test-postgres: .venv/installed-dev
	$(BIN)/python -m tests.stack.with_servers \
		$(PYTEST) --database-only --ignore tests/browser $(PYTEST_FLAGS)

# Write down the versions now in .venv, after an upgrade or a new dependency.
pins:
	$(BIN)/python -m pip freeze --exclude wordlesite > constraints.txt

$(BIN)/pip:
	@$(PYTHON) -I wordlesite/platforms.py
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed
