"""Where copygate is known to disagree with the labels of the trades and the sites."""

from project import ROOT, read_tsv

KNOWN_FAULTS = read_tsv(ROOT / "tests/known-faults.tsv")


def known_faults(name):
    return sorted((row["fault"], row["text"]) for row in KNOWN_FAULTS if row["set"] == name)
