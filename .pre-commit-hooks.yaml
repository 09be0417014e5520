- id: leakcheck
  name: leakcheck
  description: Find data leakage and evaluation mistakes in scripts and notebooks.
  entry: leakcheck check
  language: python
  # Code, and the configuration that it may read. pre-commit has no type for Quarto.
  files: (?i)\.(py|ipynb|qmd|ya?ml|json|toml|ini|cfg)$
  # leakcheck starts its own workers, and files that import each other are analysed once.
  require_serial: true
  minimum_pre_commit_version: "2.9.2"
