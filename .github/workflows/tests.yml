name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The tests run the released commits.
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: .ci/run

  other-systems:
    runs-on: ${{ matrix.system }}
    strategy:
      matrix:
        system: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install ".[dev]"
      # The other tests use signals, terminals, links or a shell.
      - run: >-
          pytest tests/catalog tests/checks tests/discounts tests/language tests/mentions tests/prices
          tests/test_cases.py tests/test_packs.py tests/test_sites.py
        env:
          PYTHONUTF8: "1"

  action:
    runs-on: ${{ matrix.system }}
    strategy:
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          working-directory: examples/roastery
