PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-fast bench bench-all lint setup lock clean

demo: setup
	$(BIN)/python examples/demo.py

test: setup lint examples/node_modules
	$(BIN)/pytest --numprocesses 2 --dist worksteal

test-fast: setup
	$(BIN)/pytest --numprocesses 2 --dist worksteal tests/unit tests/page

bench: setup examples/node_modules
	for each in speed speed.start_up speed.growth; do $(BIN)/python -m benchmarks.$$each || exit; done

bench-all: bench
	for each in fork_speed every_fork record_speed store_size large_page viewer_speed drift real_drift \
		fleet.crashes fleet.chaos fleet.scaling fleet.memory fleet.throughput; do $(BIN)/python -m benchmarks.$$each || exit; done

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

setup: .venv/installed
	$(BIN)/cuelog setup

.venv/installed: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "cuelog needs Python 3.11 or later: make PYTHON=python3.11")'
	@echo "Installing cuelog and the packages in requirements.lock into .venv"
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { \
		echo "Installing python3-venv"; sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
		$$sudo apt-get update -qq && $$sudo apt-get install -y -qq python3-venv; }
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements.lock
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --editable .
	$(BIN)/python -m compileall -q src/cuelog/*/
	touch $@

examples/node_modules: examples/package.json
	@command -v npm >/dev/null || { \
		echo "Installing npm, for the examples' applications"; sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
		$$sudo apt-get update -qq && $$sudo apt-get install -y -qq --no-install-recommends npm; }
	cd examples && npm install --ignore-scripts --no-package-lock --no-audit --no-fund --silent
	touch $@

# Needs uv.
lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-header --no-annotate -o requirements.lock

clean:
	rm -rf .venv .cuelog dist examples/node_modules
