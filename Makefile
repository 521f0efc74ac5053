PYTHON ?= python3
BIN := .venv/bin
# Packages are installed uncompiled, so Python must keep the bytecode of what it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test gpu-check lab export install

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

export: install  ## Write syllo/ from nbs/, and strip the notebooks' outputs
	@# nbdev-clean --clear-all would take papermill's `parameters` tags along with the outputs.
	find nbs -name '*.ipynb' -not -path '*/.*' -exec $(BIN)/jupyter nbconvert --clear-output --log-level=ERROR {} +
	$(BIN)/nbdev-clean
	$(BIN)/nbdev-export

install: .venv/installed  ## Set up .venv with the package and all its extras

.venv/installed: settings.ini pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "syllo needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable ".[all]"
	@touch $@
