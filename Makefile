# Each target makes its own virtual environment, and remakes it when pyproject.toml changes.
PYTHON ?= python3

.PHONY: play serve test lint bench screenshots art clean
.PRECIOUS: .venv-%/ready

play: .venv-play/ready
	@.venv-play/bin/fivecard $(ARGS)

serve: .venv-play/ready
	@.venv-play/bin/fivecard serve $(ARGS)

# The window's tests need no display, but Qt does need a few system libraries even to load.
test: .venv-test/ready
	@if .venv-test/bin/python -c 'import PySide6.QtWidgets'; then \
		.venv-test/bin/python -m pytest -n auto $(ARGS); \
	else \
		echo "Qt cannot load, so the window's tests are left out. To run them on Debian or Ubuntu:"; \
		echo "sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 fonts-dejavu-core"; \
		.venv-test/bin/python -m pytest -n auto -p no:pytest-qt --ignore tests/desktop $(ARGS); \
	fi

lint: .venv-lint/ready
	.venv-lint/bin/ruff check
	.venv-lint/bin/ruff format --check
	.venv-lint/bin/mypy
	.venv-lint/bin/lint-imports

# The two that are left out are parts of others.
BENCHMARKS ?= $(filter-out habitual_players window_probe,$(basename $(notdir $(wildcard benchmarks/*.py))))
bench: .venv-bench/ready
	@for name in $(BENCHMARKS); do \
		printf '\n## %s\n\n' $$name; \
		OPENBLAS_NUM_THREADS=1 .venv-bench/bin/python benchmarks/$$name.py || exit; \
	done

screenshots: .venv-play/ready
	.venv-play/bin/python scripts/screenshots.py

art: .venv-art/ready
	.venv-art/bin/python scripts/export_art.py

clean:
	rm -rf .venv-* dist

.venv-%/ready: pyproject.toml
	$(PYTHON) -m venv .venv-$*
	.venv-$*/bin/python -m pip install --quiet --disable-pip-version-check -e '.$(if $(filter play,$*),,[$*])'
	@touch $@
