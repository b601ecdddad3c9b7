PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
PIP := "$(BIN)/python" -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: play setup tests test_helpers test_functionality check lint test_install snapshots benchmarks \
	benchmark_classroom

play: $(VENV)/.game
	@"$(BIN)/hangman" $(ARGS)

setup: $(VENV)/.dev

tests: setup test_helpers test_functionality
	"$(BIN)/pytest" -q -rfEs -n auto --deselect tests/classic/test_helpers.py

test_helpers: setup
	"$(BIN)/pytest" -q tests/classic/test_helpers.py

# make test_functionality PROGRAM=./hangman checks your own program instead, and installs nothing.
# Add GAME=random if it is your version of hangman-random.
ifdef PROGRAM
test_functionality:
	@PYTHON="$(PYTHON)" GAME="$(GAME)" tests/test_functionality.sh "$(PROGRAM)"
else
test_functionality: $(VENV)/.game
	PATH="$(BIN):$$PATH" tests/test_functionality.sh
endif

check: lint tests

lint: setup
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/mypy" --platform win32
	"$(BIN)/lint-imports"

test_install: setup
	"$(BIN)/python" -m tests.check_install

snapshots: setup
	"$(BIN)/pytest" -q tests/tui/test_class_board.py tests/tui/test_snapshots.py tests/tui/test_dialog_snapshots.py tests/tui/test_add_list.py tests/tui/test_editor.py --snapshot-update

benchmarks: setup
	"$(BIN)/python" -m benchmarks.speed

benchmark_classroom: setup
	"$(BIN)/python" -m benchmarks.classroom

$(VENV)/.game: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "hangman needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv "$(VENV)"
	$(PIP) -e '.[web]'
	@touch $@

$(VENV)/.dev: $(VENV)/.game
	$(PIP) -e '.[dev]'
	@touch $@
