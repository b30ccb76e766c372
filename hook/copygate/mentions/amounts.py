"""Where a page's amounts stand. They are landmarks for any span, since a name seldom reaches past another's price."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from copygate.language import keys
from copygate.language.amounts import Amount, find_amounts, find_currency
from copygate.language.headers import is_a_plans_rate
from copygate.language.words import lowered
from copygate.mentions.struck import amounts_with_struck_numbers
from copygate.mentions.weights import Reach
from copygate.pages.page import Block, Cell, Field, Page
from copygate.pages.technical import key_words, last_key_word

RecordPath = tuple[str | int, ...]

_DIGIT = re.compile(r"\d")
_NUMBER_ALONE = re.compile(r"(?:[^\W\d]{2,12}\s)?\d[\d\s.,/–-]{0,24}(?<=\d)(?=(?:\s?/\s?[^\W\d]{1,10}\.?)?\**$)")
_PLAIN_NUMBER = re.compile(r"[1-9]\d{0,2}\s?\d{1,3}")
"""A whole number from 10 to 999 999."""
_LONGEST_PRICE_HEAD = 19
"""In characters. A row's first cell that is longer names an item, even if it has the word "price"."""


class _Caption(NamedTuple):
    """What a header or key says of the numbers under it."""

    is_of_money: bool
    currency: str | None


class PageAmounts:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._captions: dict[str, _Caption] = {}
        self._amounts_by_text: dict[str, list[Amount]] = {}
        self.records: dict[RecordPath, list[Field]] = {}
        """The front matter's fields, by the mapping that holds them."""
        self.by_block: dict[Block, list[Amount]] = {}
        """Their offsets are in the block's own text."""
        self.with_money: set[Block] = set()
        """The blocks whose amounts are surely money. Each of the others is a cell with a bare number."""
        for field in page.fields:
            self.records.setdefault(field.path[:-1], []).append(field)
        for block in page.blocks:
            if _DIGIT.search(block.text) and not block.is_a_bare_figure:
                self._read(block)

    def _read(self, block: Block) -> None:
        amounts, is_money = self._written_as_money(block, block.text), True
        if not amounts:
            amounts, is_money = self._number_alone(block)
        if amounts:
            self.by_block[block] = amounts
            if is_money:
                self.with_money.add(block)

    def _written_as_money(self, block: Block, text: str) -> list[Amount]:
        """`text` starts where the block does."""
        if not self._page.has_struck_text:
            return self._amounts_in(text)
        return amounts_with_struck_numbers(text, lambda offset: self._page.is_struck(block.start + offset))

    def _amounts_in(self, text: str) -> list[Amount]:
        """The cells of a table often repeat, so each text is searched once."""
        if text not in self._amounts_by_text:
            self._amounts_by_text[text] = list(find_amounts(text))
        return self._amounts_by_text[text]

    def _number_alone(self, block: Block) -> tuple[list[Amount], bool]:
        """A number alone is surely money in a price field or column, and may be so in any other column."""
        is_in_a_grid = _is_a_loose_number(block) and block in self._in_grids
        is_a_value = block.cell or block.field or block.key or is_in_a_grid
        number = _NUMBER_ALONE.match(block.text) if is_a_value else None
        if not number:
            return [], False
        if is_in_a_grid:
            caption = self._caption(lowered(block.headings[-1].text))._replace(is_of_money=True)
        else:
            caption = self._caption(_caption_of_cell(block.cell) if block.cell else _caption_of_value(block))
        if not caption.is_of_money and not block.cell:
            return [], False
        currency = caption.currency or self._currency_of_record(block.field)
        # With a currency put after it, the number is read like any other amount, ranges included.
        amounts = self._written_as_money(block, number[0] + " CZK")
        return [one._replace(end=min(one.end, number.end()), currency=currency) for one in amounts], caption.is_of_money

    @cached_property
    def _in_grids(self) -> set[Block]:
        """Few pages have a loose number, so the others are never searched for grids."""
        return _numbers_in_price_grids(self._page)

    def _caption(self, text: str) -> _Caption:
        if text not in self._captions:
            currency = None if any(find_amounts(text)) else find_currency(text)
            is_of_money = bool(currency or keys.says_price(text)) and not keys.says_no_money(text)
            self._captions[text] = _Caption(is_of_money, currency)
        return self._captions[text]

    def _currency_of_record(self, field: Field | None) -> str | None:
        if field is None:
            return None
        siblings: Sequence[Field] = self.records[field.path[:-1]][: Reach.TOKENS]
        return find_currency(
            next((other.value for other in siblings if last_key_word(other.key) in keys.CURRENCY_KEYS), "")
        )


def _numbers_in_price_grids(page: Page) -> set[Block]:
    """Site builders make tables of `div`s. Such a grid has rows of a name and numbers, under a heading of prices."""
    rows: dict[Block, list[list[Block]]] = {}
    follows_a_name = False
    for is_a_number, run in groupby(page.blocks, _is_a_loose_number):
        blocks = list(run)
        if is_a_number and follows_a_name and len(blocks) > 1 and blocks[0].headings:
            rows.setdefault(blocks[0].headings[-1], []).append(blocks)
        follows_a_name = len(blocks[-1].text) > 1
    grids = (own for heading, own in rows.items() if len(own) > 1 and keys.heads_a_price_list(lowered(heading.text)))
    return {block for grid in grids for row in grid for block in row}


def _is_a_loose_number(block: Block) -> bool:
    return block.box is not None and not block.cell and _PLAIN_NUMBER.fullmatch(block.text) is not None


def _caption_of_cell(cell: Cell) -> str:
    """Its column's header, or the first cell of its row where that only says that the row holds prices."""
    if cell.index:
        first = " ".join(lowered(block.text) for block in cell.row[0].blocks)
        if len(first) <= _LONGEST_PRICE_HEAD and keys.says_price(first):
            return first
    return lowered(cell.header_text)


def _caption_of_value(block: Block) -> str:
    """Its key. Under `prices:` each key is a size or a name, so there the key above counts too."""
    if not block.field:
        return " ".join(key_words(block.key))
    words = key_words(block.field.key)
    match block.field.path:
        case (*_, str(parent), str()) if keys.says_price(parent.lower()):
            words = key_words(parent) + words
        case path if is_a_plans_rate([key for key in path if isinstance(key, str)]):
            words = ("price", *words)
    return " ".join(words)
