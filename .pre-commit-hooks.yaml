- id: leakcheck
  name: leakcheck
  description: Find data leakage and evaluation mistakes in scripts and notebooks.
  entry: leakcheck check
  language: python
  # Older releases of pre-commit's `identify` have no type for Quarto.
  files: (?i)\.(py|ipynb|qmd)$
  # leakcheck starts its own workers, and files that import each other are analysed once.
  require_serial: true
  minimum_pre_commit_version: "2.9.2"
