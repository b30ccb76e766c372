import shutil
from collections import Counter

import pytest

from known_faults import KNOWN_FAULTS, known_faults
from project import ROOT, read_tsv

TRADES = sorted(path.name for path in (ROOT / "tests/trades").iterdir() if path.is_dir())


def faults_in(row, amounts):
    labels = row["verdicts"].split(",")
    if len(amounts) != len(labels):
        yield "miscounted"
        return
    items = row["items"].split(",") if "items" in row else [None] * len(labels)
    for label, codes, amount in zip(labels, items, amounts, strict=True):
        if (label == "wrong") != (amount["verdict"] == "disagrees"):
            yield "missed" if label == "wrong" else "false alarm"
        elif codes and amount["item"] and amount["item"] not in codes.split("|"):
            yield "other item"


@pytest.mark.parametrize("trade", TRADES)
def test_sentences_of_a_trade(project, trade):
    shutil.copy(ROOT / "tests/trades" / trade / "cenik.csv", project.root)
    rows = read_tsv(ROOT / "tests/trades" / trade / "sentences.tsv")
    for number, row in enumerate(rows):
        project.write(f"{number}.md", row["text"])
    amounts = project.rules("prices: {file: cenik.csv}").json("prices")["amounts"]
    faults = [
        (fault, row["text"])
        for number, row in enumerate(rows)
        for fault in faults_in(row, [amount for amount in amounts if amount["path"] == f"{number}.md"])
    ]
    assert sorted(faults) == known_faults(trade)


def test_the_known_faults_stay_within_the_bar():
    rows = [row for trade in TRADES for row in read_tsv(ROOT / "tests/trades" / trade / "sentences.tsv")]
    labels = Counter(label for row in rows for label in row["verdicts"].split(","))
    faults = Counter(row["fault"] for row in KNOWN_FAULTS if row["set"] in TRADES)
    assert faults["missed"] <= 0.08 * labels["wrong"]
    assert faults["false alarm"] <= 0.01 * labels["ok"]
