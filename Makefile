PYTHON ?= python3
# On Linux the default torch brings several GB of GPU libraries. Empty: pip's own choice.
TORCH_INDEX ?= $(if $(filter Linux,$(shell uname -s)),https://download.pytorch.org/whl/cpu)
# Arguments for the command behind a target: make serve ARGS="--only 04-bpe"
ARGS ?=

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest -n auto --maxprocesses 4
SITE_TOOLS := .venv/.site node_modules/.installed
ALL_TOOLS := .venv/.dev $(SITE_TOOLS)
export PATH := $(PATH):$(CURDIR)/.tools/python/bin

.PHONY: serve site lessons bench test lint test-code test-lessons test-browser
.NOTPARALLEL:

serve: $(SITE_TOOLS)
	$(BIN)/tesela serve $(ARGS)

site: $(SITE_TOOLS)
	$(BIN)/tesela build $(ARGS)

lessons: $(ALL_TOOLS)
	$(BIN)/tesela lessons $(ARGS)

bench: $(ALL_TOOLS)
	$(BIN)/tesela build
	$(BIN)/python -m benchmarks $(ARGS)

test: lint test-code test-lessons test-browser

lint: $(ALL_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint
	@if [ -n "$(CI)" ] || command -v actionlint >/dev/null; \
	then actionlint .github/workflows/*.yml; \
	else echo "The workflows were not checked: actionlint is not installed."; fi

# This grades the solutions. A learner's own attempts are for `tesela check`.
test-code: $(ALL_TOOLS)
	$(PYTEST) --dist loadfile --doctest-modules src docs/library.md --doctest-glob "*.md" tests --ignore tests/browser

test-lessons: $(ALL_TOOLS)
	$(BIN)/tesela lessons --check
	$(PYTEST) --dist loadfile --nbval lessons

test-browser: $(ALL_TOOLS)
	$(BIN)/tesela build $(if $(CI),--strict)
	TESELA_SITE="$(CURDIR)/_build/site" $(PYTEST) --dist loadfile tests/browser

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python >= 3.11: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.site: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable ".[site]"
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --no-deps $(if $(TORCH_INDEX),--index-url $(TORCH_INDEX)) torch
	$(INSTALL) --editable ".[dev]"
	touch $@ .venv/.site

node_modules/.installed: package-lock.json
	@command -v npm >/dev/null || { echo "Falta Node.js: https://nodejs.org" >&2; exit 1; }
	npm install --no-save --ignore-scripts
	touch $@
