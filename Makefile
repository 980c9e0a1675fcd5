# Needs only Python and make. Each target does its own set-up.
PYTHON ?= python3
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
RUN := $(UV) run --frozen
BOT := $(RUN) --no-dev --all-extras roundkeeper
PYTEST := $(RUN) pytest -q -n 3 --dist worksteal

.PHONY: demo run test lint quick-tests long-tests wheel-test faults kills net bench docs screenshots

demo: $(UV)
	$(BOT) demo $(if $(SYSTEM),--system $(SYSTEM)) $(ARGS)

run: $(UV)
	$(BOT) run $(ARGS)

test: $(UV)
	$(UV) sync --frozen
	$(MAKE) -j2 lint quick-tests

quick-tests: $(UV)
	$(PYTEST) -rs -m "not long" $(ARGS)

long-tests: $(UV)
	$(PYTEST) -rs -m long $(ARGS)

lint: $(UV)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports

wheel-test: $(UV)
	UV="$(abspath $(UV))" .ci/wheel

faults: $(UV)
	$(UV) sync --frozen
	$(MAKE) -j2 kills net

kills: $(UV)
	KILLS=200 $(RUN) pytest -q -s tests/wire

net: $(UV)
	NET_SEEDS=$(or $(NET_SEEDS),4) NET_STEPS=$(or $(NET_STEPS),200) $(PYTEST) -n 2 tests/service/net

bench: $(UV)
	$(RUN) python -m benchmarks $(ARGS)

docs: $(UV)
	$(RUN) python -m tests.docs.generate

screenshots: $(UV)
	SCREENSHOTS=docs/images $(RUN) pytest -q tests/demo/test_browser.py

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
