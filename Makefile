# Each target sets up what it needs in .venv. Pass flags with ARGS: make play ARGS="--bots 2"

NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$p $(NEW_ENOUGH) 2>/dev/null && echo $$p && break; done)
BIN = .venv/bin
# uv is several times as fast, where there is one.
UV := $(shell command -v uv)
INSTALL = $(if $(UV),$(UV) pip install --python $(BIN)/python,$(BIN)/python -m pip install --disable-pip-version-check) --quiet
SILLYTAVERN ?= 1.19.0
OPEN_WEBUI ?= 0.12.4

.PHONY: play test lint bench fit sillytavern open-webui

play: .venv/.play
	@$(BIN)/tablekeeper play $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy examples/low-tide/low_tide/*.py
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

fit: .venv/.dev
	$(INSTALL) --editable '.[fit]'
	$(BIN)/python -m training.judge.fit
	$(BIN)/python -m training.lines.fit
	$(BIN)/python -m training.prose.fit

# The real frontends, driven in the chromium on your PATH. Each installs itself in .frontends, once.
sillytavern: .venv/.dev
	npm install --prefix .frontends/sillytavern --no-audit --no-fund sillytavern@$(SILLYTAVERN)
	$(BIN)/pytest -qs -m frontends tests/frontends/test_sillytavern.py

open-webui: .venv/.dev
	$(PYTHON) -m venv .frontends/open-webui
	.frontends/open-webui/bin/pip install --quiet open-webui==$(OPEN_WEBUI) $(ARGS)
	$(BIN)/pytest -qs -m frontends tests/frontends/test_open_webui.py

$(BIN)/python:
	@test -n "$(PYTHON)" || { echo "Tablekeeper needs Python 3.11 or later. Name one with PYTHON=..." >&2; exit 2; }
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 2; }

.venv/.play: pyproject.toml | $(BIN)/python
	@echo "Setting up Tablekeeper. This is done once, and can take a minute." >&2
	@$(INSTALL) --editable . </dev/null
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.play
