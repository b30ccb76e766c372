"""Picks the figures of a page that may be some column's. Most are not, and cost little more than finding them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from copygate.language.figures import Figure, units_that_measure
from copygate.language.words import WORD, Words, lowered
from copygate.mentions.text import TokenizedPage
from copygate.pages.page import Block
from copygate.products.catalogue import Catalogue
from copygate.products.grids import cells_of_grids
from copygate.products.naming import Names
from copygate.products.page_figures import PageFigure
from copygate.products.surroundings import Surroundings
from copygate.products.terms import is_telling, term_of

_REACH = 70
"""In characters. A block that is no longer may be a line, which the layout explains."""


def figures_that_may_be_facts(
    text: TokenizedPage, words: Words, catalogue: Catalogue, names: Names
) -> Iterator[PageFigure]:
    places = sorted(text.page.language.figures.likely_places(words))
    found = [
        (block, figure)
        for block, own in groupby(places, text.page.block_at)
        if _may_have_facts(block, catalogue)
        for figure in _figures_in(block, [place - block.start for place in own], text, catalogue)
    ]
    grids = cells_of_grids(text, {block for block, _ in found}, names.in_line)
    for block, figure in found:
        start, end = figure.group
        place = Surroundings((block.start + start, block.start + end), text, grids.get(block))
        stated = PageFigure(figure, place, catalogue)
        if figure.unit or place.is_alone or _may_be_a_count(stated, catalogue):
            yield stated


def _may_have_facts(block: Block, catalogue: Catalogue) -> bool:
    """Most prose has neither a column's unit nor its word, so its figures need not be read."""
    if len(block.text) <= _REACH:
        return True
    lower = lowered(block.text)
    # "10m" may be minutes.
    measures = catalogue.measures | {"length"} if "time" in catalogue.measures else catalogue.measures
    return _has_a_columns_word(lower, catalogue) or units_that_measure(measures).search(lower) is not None


def _has_a_columns_word(lower: str, catalogue: Catalogue) -> bool:
    return not catalogue.terms.isdisjoint(map(term_of, WORD.findall(lower)))


def _figures_in(block: Block, places: Sequence[int], text: TokenizedPage, catalogue: Catalogue) -> Iterator[Figure]:
    money = text.amounts.by_block[block] if text.has_money(block) else ()
    if len(money) == 1 and money[0].end - money[0].start == len(block.text):
        return
    for figure in text.page.language.figures.find(block.text, places):
        start, end = figure.group
        if any(amount.start < end and start < amount.end for amount in money):
            continue
        # "10m" is ten minutes where nothing has a length.
        if "length" not in catalogue.measures and block.text[figure.end - 2].isdigit():
            figure = figure.in_minutes()
        if _has_a_columns_unit_or_word(figure, block, catalogue):
            yield figure


def _has_a_columns_unit_or_word(figure: Figure, block: Block, catalogue: Catalogue) -> bool:
    if figure.unit:
        return figure.measure in catalogue.measures or figure.end - figure.start == len(block.text)
    if figure.is_spelt and figure.number is not None and figure.number <= 1:
        return False  # "One" and "half" mostly only count.
    if len(block.text) <= _REACH:
        return True
    around = lowered(block.text[max(0, figure.start - _REACH) : figure.end + _REACH])
    return _has_a_columns_word(around, catalogue)


def _may_be_a_count(stated: PageFigure, catalogue: Catalogue) -> bool:
    """The 2 of "Room 2" is none, nor is the 1 of "in 1 capsule"."""
    number, previous = stated.figure.number, next(reversed(stated.place.before), None)
    if previous and number is not None:
        if stated.place.is_a("no_statement.numbering", previous):
            return False
        if number == 1 and stated.place.is_a("no_statement.in_each", previous):
            return False
        if is_telling(previous) and catalogue.catalog.names.rows_with_all(frozenset((previous.key, str(number)))):
            return False
    return stated.place.is_a_line or not stated.near.isdisjoint(catalogue.terms)
