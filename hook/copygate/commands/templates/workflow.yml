name: copygate

on:
  pull_request:
  merge_group:
  # Offers and sales run out with no commit, so every page is checked each morning.
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  copygate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ACTION
