"""The prices that a price page has outside its tables, each with the name that its line or its card gives it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from copygate.catalog.roles import Role
from copygate.catalog.table import Record
from copygate.language.amounts import find_amounts
from copygate.language.price_cells import name_in, whole_price
from copygate.language.quantities import is_a_size
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BARRIER, Block, Page

_LINE = re.compile(f"[^{LINE_BREAK}]+")
_NAME_AND_SIZE = re.compile(r"(.+?)(?:\s[–—-]|[:,])\s(.+)")
_LONGEST_CAPTION = 60
_LONGEST_CARD_NAME = 120
_MOST_BLOCKS_IN_A_CARD = 32
_MOST_PRICES_IN_A_CARD = 3
"""An element that has more blocks with a price holds several cards."""
_LONGEST_SECTION_OF_ONE_ITEM = 3000


class LinePrice(NamedTuple):
    line: int
    name: str
    """It is empty for an amount in running prose."""
    variant: str
    text: str
    section: str

    def as_record(self) -> Record:
        return {Role.NAME.value: self.name, Role.VARIANT.value: self.variant, Role.PRICE.value: self.text}


class _PriceInWords(NamedTuple):
    """A price with its unit, the words since the price before it, and for a line's last price the words after it."""

    start: int
    text: str
    before: str
    after: str


def heading_above(block: Block) -> str:
    return block.headings[-1].text if block.headings else ""


def without_struck_amounts(page: Page, block: Block) -> str:
    """The block's text, with spaces in their place so that every offset stays."""
    text = block.text
    for amount in find_amounts(text):
        if page.is_struck(block.start + amount.start):
            text = text[: amount.start] + " " * (amount.end - amount.start) + text[amount.end :]
    return text


def prices_in_lines(page: Page, block: Block) -> Iterator[LinePrice]:
    section = _section_of(block)
    for line in _LINE.finditer(without_struck_amounts(page, block).replace(BARRIER, " ")):
        first_name = ""
        for price in _prices_in(line[0]):
            words = name_in(price.before, price.after)
            if words is None:
                name, variant = "", ""
            elif words:
                name, variant = _name_and_variant(words, first_name)
            else:
                name, variant = first_name or _caption(page, block, is_first_line=line.start() == 0), ""
            first_name = first_name or name
            number = page.line_at(block.start + line.start() + price.start)
            yield LinePrice(number, name, variant, price.text, "" if name == section else section)


def _section_of(block: Block) -> str:
    """The words that introduce its list, if they are short, or else its heading."""
    if block.lead and len(block.lead.text) <= _LONGEST_CAPTION:
        return block.lead.text.rstrip(":")
    return heading_above(block)


def _prices_in(line: str) -> Iterator[_PriceInWords]:
    amounts = list(find_amounts(line))
    done = 0
    for amount, following in zip_longest(amounts, amounts[1:]):
        start, end = whole_price(line, amount, done, following.start if following else len(line))
        yield _PriceInWords(start, line[start:end], before=line[done:start], after="" if following else line[end:])
        done = end


def _name_and_variant(words: str, first_name: str) -> tuple[str, str]:
    """`first_name` is that of the line's first price. In "Wreath €30, large €45", the later words are its variant."""
    if first_name and (words[0].islower() or words[0].isdigit()):
        return first_name, words
    parts = _NAME_AND_SIZE.fullmatch(words)
    if parts and is_a_size(parts[2]):
        return parts[1], parts[2]
    return words, ""


def _caption(page: Page, block: Block, is_first_line: bool) -> str:
    """The name of a price that has none in its own line. The nearest place that gives one decides."""
    if not is_first_line and (name := _name_in_first_line(block)):
        return name
    if card_name := _name_of_card(page, block):
        return card_name.text[:_LONGEST_CARD_NAME]
    above = _caption_above(page, block)
    if above and not _is_alone_under_its_heading(page, block):
        return above.text.rstrip(":")
    return heading_above(block)


def _name_in_first_line(block: Block) -> str | None:
    """A line with a colon, such as "Length: an hour", states a fact and names nothing."""
    name = name_in(block.text.partition(LINE_BREAK)[0], "")
    return name if name and ":" not in name and not _has_an_amount(name) else None


def _name_of_card(page: Page, block: Block) -> Block | None:
    """The heading, or else the first text, of the smallest element that holds more than prices."""
    box = block.box
    while box and box.end is not None and box.end - box.first <= _MOST_BLOCKS_IN_A_CARD:
        inside = page.blocks[box.first : box.end]
        texts = [other for other in inside if not _has_an_amount(other.text)]
        if len(inside) - len(texts) > _MOST_PRICES_IN_A_CARD:
            return None
        if texts:
            return next((text for text in texts if text.kind == "heading"), texts[0])
        box = box.parent
    return None


def _caption_above(page: Page, block: Block) -> Block | None:
    """The block before this one, if it is a few words that stand by themselves in the same section."""
    number = page.block_number(block.start)
    if number == 0:
        return None
    above = page.blocks[number - 1]
    stands_by_itself = above.kind in ("paragraph", "label") and not above.listed and above.headings == block.headings
    is_a_few_words = len(above.text) <= _LONGEST_CAPTION and not above.text.endswith(".")
    return above if stands_by_itself and is_a_few_words and not _has_an_amount(above.text) else None


def _is_alone_under_its_heading(page: Page, block: Block) -> bool:
    """Where a short section has no other amount, the heading is the better name."""
    start, end = page.section_at(block.start)
    if not block.headings or end - start >= _LONGEST_SECTION_OF_ONE_ITEM:
        return False
    return len(list(find_amounts(page.text[start:end]))) == 1


def _has_an_amount(text: str) -> bool:
    return any(find_amounts(text))
