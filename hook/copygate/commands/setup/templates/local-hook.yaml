- repo: local
  hooks:
    - id: copygate
      name: copygate
      entry: COMMAND
      language: system
      require_serial: true
      always_run: true
      verbose: true
      stages: [pre-commit, pre-merge-commit, manual]
