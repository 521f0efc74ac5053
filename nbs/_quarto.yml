# The site that `make docs` builds. The sidebar is in reading order.
project:
  type: website
  output-dir: ../_docs
  render: ["*.ipynb", "!checks/", "!studies/", "!reports/", "!package.ipynb", "!main.ipynb"]

execute:
  enabled: false

format:
  html:
    theme: cosmo
    toc: true
    code-overflow: wrap
    html-math-method: mathml
    grid:
      body-width: 1100px

website:
  title: syllo
  page-navigation: true
  sidebar:
    collapse-level: 1
    contents:
      - index.ipynb  # the tour
      - section: Run it
        contents: [train.ipynb, ablate.ipynb, generate.ipynb, report.ipynb, kaggle.ipynb, extending.ipynb]
      - section: Logic
        contents:
          - logic/statements.ipynb
          - logic/entailment.ipynb
          - logic/forms.ipynb
          - logic/proofs.ipynb
      - section: Records
        contents:
          - records/arguments.ipynb
          - records/errors.ipynb
          - records/files.ipynb
          - records/reading.ipynb
          - records/writing.ipynb
          - records/official.ipynb
          - records/bundled.ipynb
      - section: Services
        contents:
          - services/cache.ipynb
          - services/deepl.ipynb
          - services/chat.ipynb
      - section: Languages
        contents:
          - languages/grammar.ipynb
          - languages/english.ipynb
          - languages/german.ipynb
          - languages/spanish.ipynb
          - languages/french.ipynb
          - languages/italian.ipynb
          - languages/dutch.ipynb
          - languages/portuguese.ipynb
          - languages/russian.ipynb
          - languages/chinese.ipynb
          - languages/swahili.ipynb
          - languages/bengali.ipynb
          - languages/telugu.ipynb
          - languages/sentences.ipynb
          - languages/everyday.ipynb
          - languages/translation.ipynb
      - section: The generator
        contents:
          - generator/taxonomy.ipynb
          - generator/items.ipynb
          - generator/wording.ipynb
          - generator/corpus.ipynb
          - generator/swaps.ipynb
          - generator/annotated.ipynb
          - generator/lessons.ipynb
      - section: Scoring
        contents:
          - scoring/metric.ipynb
          - scoring/bias.ipynb
          - scoring/uncertainty.ipynb
          - scoring/flips.ipynb
          - scoring/harness.ipynb
      - section: Runs
        contents:
          - runs/config.ipynb
          - runs/data.ipynb
          - runs/folder.ipynb
          - runs/identity.ipynb
          - runs/resuming.ipynb
          - runs/sweep.ipynb
          - runs/plugins.ipynb
      - section: Training
        contents:
          - training/backbones.ipynb
          - training/frozen.ipynb
          - training/devices.ipynb
          - training/trainer.ipynb
          - training/cost.ipynb
      - section: Systems
        contents:
          - systems/interface.ipynb
          - systems/nli.ipynb
          - systems/timing.ipynb
      - section: The encoder
        contents:
          - systems/encoder/model.ipynb
          - systems/encoder/losses.ipynb
          - systems/encoder/forms.ipynb
          - systems/encoder/data.ipynb
          - systems/encoder/config.ipynb
          - systems/encoder/training.ipynb
          - systems/encoder/system.ipynb
      - section: The prover
        contents:
          - systems/prover/reader.ipynb
          - systems/prover/parsing.ipynb
          - systems/prover/readings.ipynb
          - systems/prover/decision.ipynb
          - systems/prover/weighing.ipynb
          - systems/prover/explanation.ipynb
          - systems/prover/verdict.ipynb
          - systems/prover/config.ipynb
          - systems/prover/training.ipynb
          - systems/prover/system.ipynb
      - section: The language model
        contents:
          - systems/lora/augmentation.ipynb
          - systems/lora/model.ipynb
          - systems/lora/decoding.ipynb
          - systems/lora/config.ipynb
          - systems/lora/training.ipynb
          - systems/lora/system.ipynb
      - section: Reporting
        contents:
          - reporting/published.ipynb
          - reporting/tables.ipynb
          - reporting/frames.ipynb
          - reporting/findings.ipynb
          - reporting/claims.ipynb
          - reporting/figures.ipynb
          - reporting/page.ipynb
          - reporting/sections.ipynb
      - section: The verbs
        contents:
          - pipeline/check.ipynb
          - pipeline/audit.ipynb
          - pipeline/generate.ipynb
          - pipeline/score.ipynb
          - pipeline/load.ipynb
          - pipeline/predict.ipynb
          - pipeline/compare.ipynb
          - pipeline/train.ipynb
          - pipeline/plan.ipynb
          - pipeline/ablate.ipynb
          - pipeline/probe.ipynb
          - pipeline/report.ipynb
          - pipeline/dataset.ipynb
          - pipeline/bench.ipynb
          - pipeline/papermill.ipynb
      - cli.ipynb
