PYTHON ?= python3
BIN := .venv/bin
# Packages are installed uncompiled, so Python must keep the bytecode of what it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test gpu-check lab export outputs keep reports tables docs install

run: install  ## On ST1, score the shipped prover and train the encoder, with an HTML report of each
	$(BIN)/syllo train --subtask st1 --system prover --profile shipped
	$(BIN)/syllo train --subtask st1 --profile quick

test: install  ## Run ruff, mypy and every notebook, the export check among them
	@PATH="$(CURDIR)/$(BIN):$$PATH" bash .ci/test

gpu-check: install  ## Run every system's CUDA paths, with random weights and no download
	@mkdir -p outputs
	@$(BIN)/papermill nbs/checks/gpu.ipynb outputs/gpu-check.ipynb -p asked True --no-progress-bar --log-level ERROR \
		--stdout-file outputs/gpu-check.txt; status=$$?; cat outputs/gpu-check.txt; exit $$status

lab: install  ## Open the notebooks
	$(BIN)/jupyter lab nbs

export: install  ## Write syllo/ from nbs/
	$(BIN)/nbdev-clean
	$(BIN)/nbdev-export

outputs: export  ## Run the chapters and the tour, and store what they show
	OMP_NUM_THREADS=1 $(BIN)/nbdev_test --flags downloads --save --skip-folder-re '^[_.]|checks|studies|reports$$' --skip-file-re '^[_.]|every_language|wordnet'
	$(BIN)/nbdev-clean

keep: install  ## Copy the run or sweep in the folder RUN to reports/results, without its weights
	$(BIN)/python -c 'import sys; from pathlib import Path; from syllo.runs.folder import keep; \
		run, results = Path(sys.argv[1]), Path("reports/results"); keep(run, results / run.name, results / "sets")' "$(RUN)"

RENDER := $(BIN)/papermill --no-progress-bar --log-level ERROR
reports: install  ## Render reports/*.ipynb from reports/results
	for name in overview bias benchmark; do $(RENDER) nbs/reports/$$name.ipynb reports/$$name.ipynb || exit; done
	for name in st1 st2 st3 st4; do $(RENDER) nbs/reports/subtask.ipynb reports/$$name.ipynb -p subtask $$name || exit; done
	$(BIN)/nbdev-clean --fname reports

tables: install  ## Bring the tables of the README and docs/ up to date
	$(BIN)/ipython --quick -c 'get_ipython().run_line_magic("run", "nbs/reports/tables.ipynb"); write_pages()'

docs: install  ## Build the site in _docs/ from the stored outputs. It needs Quarto
	@command -v quarto >/dev/null || { echo "make docs needs Quarto: conda install -c conda-forge quarto"; exit 1; }
	rm -rf _proc && cp -r nbs _proc && mv _proc/tour.ipynb _proc/index.ipynb
	@# Quarto does not know nbdev's directives, and its anchors are in lower case.
	find _proc -name '*.ipynb' -exec perl -pi -e 's/"# ?\| default_exp .*"/"#| include: false\\n", "pass"/; s/"# ?\| (export|downloads)\\n",//; s/(\]\([\w.\/]*#)([\w-]+)/$$1\L$$2/g' {} +
	quarto render _proc

install: .venv/installed  ## Set up .venv with the package and all its extras

.venv/installed: settings.ini pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "syllo needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable ".[all]"
	@touch $@
