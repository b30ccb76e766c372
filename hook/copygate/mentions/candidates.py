"""Which rows are worth scoring against a label. Rows are given by their positions in the index."""

from __future__ import annotations

from collections.abc import Set
from itertools import islice

from copygate.catalog.name_index import NO_ROWS, NameIndex
from copygate.mentions.weights import Rows
from copygate.mentions.words import LabelWords


def rows_sharing_a_word(label: LabelWords, index: NameIndex, likely: Set[int]) -> set[int]:
    """The rows with one of the label's rare words, those with most of its common words, and the likely ones."""
    chosen: set[int] = set()
    common = NO_ROWS
    for key in label.keys:
        holders = index.by_key.get(key, NO_ROWS)
        if len(holders) > Rows.CROWD:
            common = _narrowed(common, holders) if common else holders
        elif len(chosen) < Rows.MOST_BY_RARE_WORDS:
            chosen |= holders
    for rows in (common, common & likely, likely):
        chosen.update(islice(rows, Rows.CROWD))
    return chosen


def rows_named_outright(label: LabelWords, index: NameIndex, likely: Set[int]) -> set[int]:
    """For each passage that reads as one name, the rows that have all its words and agree best with the others.

    In a table this leaves a row or two, however long the list is and however common its words are. If none of them is
    likely, the page may have mixed rows up, so their other variants and the likely rows are added.
    """
    names = [rows for passage in label.passages if (rows := index.rows_with_all(passage.keys))]
    chosen: set[int] = set()
    for name in names:
        group = _rows_agreeing_with(name, names)
        if len(group) <= Rows.CROWD:
            chosen |= group
        elif name is names[0]:
            return set()
    if chosen:
        chosen |= _passed_over(label, index, chosen)
    if chosen and chosen.isdisjoint(likely):
        for product in {index.rows[number].name for number in chosen}:
            if len(index.by_name[product]) <= Rows.CROWD:
                chosen.update(index.by_name[product])
        chosen.update(islice(likely, Rows.CROWD))
    return chosen


def _passed_over(label: LabelWords, index: NameIndex, chosen: Set[int]) -> set[int]:
    """The rows of a product that a passage names exactly, though other passages speak for a longer name."""
    products = {index.rows[number].name for number in chosen}
    rows: set[int] = set()
    for passage in label.passages:
        name = index.by_words.get(passage.keys) if passage.keys else None
        if name and name not in products:
            rows.update(index.by_name[name][: Rows.CROWD])
    return rows


def _rows_agreeing_with(name: Set[int], names: list[Set[int]]) -> Set[int]:
    rows = name
    for other in names:
        if other is not name and len(rows) > 1:
            rows = _narrowed(rows, other)
    return rows


def _narrowed(rows: Set[int], others: Set[int]) -> Set[int]:
    """The rows that are also among the others, unless that leaves none."""
    return rows & others or rows
