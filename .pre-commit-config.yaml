# The quick part of .ci/run. Install it with: scripts/environment && .venv/bin/pre-commit install
repos:
  - repo: local
    hooks:
      - {id: ruff, name: ruff, entry: .venv/bin/ruff check --force-exclude, language: system, types: [python]}
      - {id: format, name: format, entry: .venv/bin/ruff format --force-exclude, language: system, types: [python]}
      - {id: mypy, name: mypy, entry: .venv/bin/mypy, language: system, files: ^hook/, pass_filenames: false}
