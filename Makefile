# Every target sets up what it needs. Without make, the README's pip commands do the same jobs.
PYTHON ?= python3
BIN := .venv/bin

NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 10))
# What `make check` runs: the rules, every game's contract, the saves and the drivers.
QUICK := $(wildcard tests/*/test_rules.py) tests/towers/test_scoring.py tests/towers/test_wishes.py \
	tests/contract tests/saves tests/handheld tests/test_art.py tests/test_chance.py

.PHONY: sim lint check test mpy flash bench picture clean

sim: .venv/play
	$(BIN)/flipkeep play $(ARGS)

mpy: .venv/play
	$(BIN)/flipkeep build $(ARGS)

flash: .venv/play
	$(BIN)/flipkeep flash $(if $(DRIVE),--drive "$(DRIVE)") $(if $(BOARD),--board "$(BOARD)") $(ARGS)

lint: .venv/develop
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

check: lint
	$(BIN)/pytest -n auto -m "not slow" $(QUICK) $(ARGS)

test: lint node
	$(BIN)/pytest -n auto $(ARGS)

bench: .venv/develop node
	$(BIN)/python -m bench $(ARGS)

picture: .venv/develop
	$(BIN)/python tools/picture.py docs

clean:
	rm -rf .venv node_modules build

# An environment whose Python is too old, has gone or lacks pip is made again.
ifneq ($(shell $(BIN)/python -c 'import pip; $(NEW_ENOUGH)' 2>/dev/null && echo sound),sound)
.PHONY: .venv/pyvenv.cfg
endif
.venv/pyvenv.cfg:
	@$(PYTHON) -c '$(NEW_ENOUGH)' 2>/dev/null || { \
		echo "Flipkeep needs Python 3.10 or later, and $(PYTHON) gives: $$($(PYTHON) --version 2>&1)"; \
		echo "Name a newer one, as in: make $(or $(MAKECMDGOALS),sim) PYTHON=python3.12"; exit 1; } >&2
	$(PYTHON) -m venv --clear .venv

.venv/play: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/develop: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/play

# The tests on 32-bit MicroPython need Node. Without it they are skipped, and say so.
.PHONY: node
node: $(if $(shell command -v npm),node_modules/.package-lock.json)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
