# Offers and sales run out with no commit, so every page is checked each morning.
# GitHub turns a scheduled workflow off after 60 idle days, which must not stop the checks of pull requests.
name: copygate daily

on:
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  daily:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ACTION
