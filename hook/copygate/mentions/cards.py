"""The words that a card, such as a product's `div`, gives to a span in it."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.mentions.context import HasAName
from copygate.mentions.passages import Passage
from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Length, Nearness, Reach
from copygate.pages.page import Block


def card_of_an_amount(block: Block, text: TokenizedPage) -> list[Block]:
    """The blocks of the largest small element that holds the amount, a name for it, and few other amounts."""
    card: list[Block] = []
    most_amounts = Length.CARD_AMOUNTS
    for blocks in _small_elements_around(block, text):
        amounts = sum(map(text.has_money, blocks))
        if amounts > most_amounts:
            break
        if amounts < len(blocks):
            card, most_amounts = blocks, amounts
    return card


def card_of_words(block: Block, text: TokenizedPage, has_a_name: HasAName) -> list[Block]:
    """Without an amount to show where one card ends, it is the smallest element in which another line has a name."""
    for blocks in _small_elements_around(block, text):
        if any(has_a_name(text.tokens(line)) for line in _name_lines(_other_lines(block, blocks, text))):
            return blocks
    return []


def in_card(block: Block, card: list[Block], text: TokenizedPage) -> Iterator[Passage]:
    """The card's name is beside a span that stands on a short line, whether it is above that line or below."""
    lines = _other_lines(block, card, text)
    names = _name_lines(lines) if len(text.tokens(block)) <= Length.NAME_TOKENS else []
    for line in lines:
        tokens = text.tokens(line)
        if line in names and len(tokens) <= Length.NAME_TOKENS:
            yield Passage(tokens, Nearness.ADJACENT if line is names[0] else Nearness.BESIDE, "card", line)
        else:
            yield Passage(tokens, Nearness.AROUND, "card", line)


def heads_another_card(heading: Block, block: Block, text: TokenizedPage) -> bool:
    """Whether the heading stands in a card with a price, and that card has ended before the block."""
    box, blocks = heading.box, text.page.blocks
    while box and box.end is not None and box.end <= text.page.block_number(block.start):
        if any(map(text.has_money, blocks[box.first : min(box.end, box.first + Length.CARD_BLOCKS)])):
            return True
        box = box.parent
    return False


def _small_elements_around(block: Block, text: TokenizedPage) -> Iterator[list[Block]]:
    """The blocks of each, the innermost first."""
    box = block.box
    while box and box.end is not None and box.end - box.first <= Length.CARD_BLOCKS:
        yield text.page.blocks[box.first : box.end]
        box = box.parent


def _other_lines(block: Block, card: list[Block], text: TokenizedPage) -> list[Block]:
    return [line for line in card if line is not block and not text.has_money(line)]


def _name_lines(lines: list[Block]) -> list[Block]:
    """A card is named by its headings, or else by its first lines."""
    headings = [line for line in lines if line.kind == "heading"]
    return (headings or lines)[: Reach.CARD_NAMES]
