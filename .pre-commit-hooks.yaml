- id: leakcheck
  name: leakcheck
  description: Find data leakage and evaluation mistakes in scripts and notebooks.
  entry: leakcheck check
  language: python
  types_or: [python, jupyter]
  # leakcheck starts its own workers, and files that import each other are analysed once.
  require_serial: true
  minimum_pre_commit_version: "2.9.2"
