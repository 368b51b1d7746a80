# Every target sets up what it needs. Without make, the README's pip commands do the same jobs.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: sim test mpy flash bench picture clean

sim: .venv/play
	$(BIN)/flipkeep play $(ARGS)

mpy: .venv/play
	$(BIN)/flipkeep build $(ARGS)

flash: .venv/play
	$(BIN)/flipkeep flash $(if $(DRIVE),--drive "$(DRIVE)") $(if $(BOARD),--board "$(BOARD)") $(ARGS)

test: .venv/develop node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n auto $(ARGS)

bench: .venv/develop node
	$(BIN)/python -m bench $(ARGS)

picture: .venv/develop
	$(BIN)/python tools/picture.py docs/play.gif

clean:
	rm -rf .venv node_modules build

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/develop: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/play

# The tests on 32-bit MicroPython need Node. Without it they are skipped, and say so.
.PHONY: node
node: $(if $(shell command -v npm),node_modules/.package-lock.json)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
