"""Ticks and crosses: those of a table of features, and those beside the lines of a card."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.page import Block, Page
from copygate.products.cells import is_a_dash, tick_in
from copygate.products.surroundings import Surroundings

_LONGEST_MARKUP = 600
"""In characters, before a line."""


def ticks_of(page: Page) -> Iterator[tuple[Block, bool]]:
    """The cells that say only yes or no. A dash is a no where its table has ticks."""
    cells = [block for block in page.blocks if block.cell and len(block.cell.blocks) == 1]
    with_ticks = {id(block.cell.table) for block in cells if block.cell and tick_in(block.text)}
    for block in cells:
        tick = tick_in(block.text)
        if tick is not None:
            yield block, tick
        elif is_a_dash(block.text) and block.cell and id(block.cell.table) in with_ticks:
            yield block, False


def is_crossed_out(place: Surroundings) -> bool:
    """Cards list what a plan lacks too, and only a sign, an icon or a class says so."""
    page, block = place.page, place.block
    if EVERY_LANGUAGE.regex(r"(?<!\w)(?=\W)@columns.no").search(block.text) or is_a_dash(block.text[0]):
        return True
    number = page.block_number(block.start)
    start, _ = page.source_span(block.start, block.end)
    before = page.blocks[number - 1] if number else None
    earliest = max(start - _LONGEST_MARKUP, page.source_span(before.start, before.end)[1] if before else 0)
    if block.field:
        record = place.text.amounts.records.get(block.field.path[:-1], ())
        return any(tick_in(field.value) is False for field in record)
    return EVERY_LANGUAGE.regex("@having.crossed_out").search(page.source[earliest:start].lower()) is not None
