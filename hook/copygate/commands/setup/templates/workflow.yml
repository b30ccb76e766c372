name: copygate

on:
  pull_request:
  merge_group:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  copygate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ACTION
