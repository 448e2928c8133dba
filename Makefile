# Every target installs what it needs into .venv. Only Python 3.11 or later is assumed.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: example install test lint record lock

example: $(READY)  ## Build a survey of the invented abstracts in examples/
	$(BIN)/review build examples/abstracts.jsonl examples/notes.txt --model none \
		--title "Machine learning outside the lab"

install: $(READY)

test: $(READY)
	$(BIN)/pytest -q -n auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

record: $(READY)  ## Record the requests that the cassette lacks; see cassettes/README.md
	REVIEW_RECORD=1 $(BIN)/pytest -q tests/survey/test_recorded.py

lock:  ## Needs uv
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--group dev pyproject.toml --output-file requirements.lock

$(READY): requirements.lock pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.lock --editable .
	$(BIN)/python -m compileall -q review
	touch $@
