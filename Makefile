# Each target makes its own virtual environment, and remakes it when pyproject.toml changes.
PYTHON ?= python3

.PHONY: play serve test lint bench screenshots art app clean
.PRECIOUS: .venv-%/ready

play: .venv-play/ready
	@.venv-play/bin/fivecard $(ARGS)

serve: .venv-play/ready
	@.venv-play/bin/fivecard serve $(ARGS)

# The window's tests need no display, but Qt does need a few system libraries even to load.
# The browser's tests skip themselves without Chromium, and -rs has pytest say so.
# The tests of accessibility need axe-core, which comes through npm.
test: .venv-test/ready $(if $(shell command -v npm),node_modules/ready)
	@if .venv-test/bin/python -c 'import PySide6.QtWidgets'; then \
		.venv-test/bin/python -m pytest -n auto --dist worksteal -rfEs $(ARGS); \
	else \
		echo "Qt cannot load, so the window's tests are left out. To run them on Debian or Ubuntu:"; \
		echo "sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 fonts-dejavu-core"; \
		.venv-test/bin/python -m pytest -n auto --dist worksteal -rfEs -p no:pytest-qt --ignore tests/desktop $(ARGS); \
	fi

lint: .venv-lint/ready node_modules/ready
	.venv-lint/bin/ruff check
	.venv-lint/bin/ruff format --check
	.venv-lint/bin/mypy
	.venv-lint/bin/lint-imports
	npm run --silent lint

# Those that are left out are parts of others.
BENCHMARKS ?= $(filter-out habitual_players night_plans window_probe,$(basename $(notdir $(wildcard benchmarks/*.py))))
bench: .venv-bench/ready
	@for name in $(BENCHMARKS); do \
		printf '\n## %s\n\n' $$name; \
		OPENBLAS_NUM_THREADS=1 .venv-bench/bin/python benchmarks/$$name.py || exit; \
	done

screenshots: .venv-test/ready
	for script in scripts/*screenshots.py; do .venv-test/bin/python $$script || exit; done

art: .venv-art/ready
	.venv-art/bin/python scripts/export_art.py

app: .venv-app/ready
	.venv-app/bin/pyinstaller --noconfirm --log-level WARN --workpath .venv-app/build scripts/app/fivecard.spec

clean:
	rm -rf .venv-* dist node_modules

node_modules/ready: package.json
	npm install --silent --no-audit --no-fund --no-package-lock
	@touch $@

.venv-%/ready: pyproject.toml
	$(PYTHON) -m venv .venv-$*
	.venv-$*/bin/python -m pip install --quiet --disable-pip-version-check -e '.$(if $(filter play,$*),,[$*])'
	@touch $@
