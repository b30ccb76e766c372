"""The words that the layout gives to an amount, and how near to it each stands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from copygate.language import keys
from copygate.language.tokens import Token
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import Block, Cell, Field
from copygate.pages.technical import key_words
from copygate.prices.quotes import REACH, Quote, Text, Tokens, last_key, parts

Place = Literal["sentence", "row", "column", "record", "card", "above", "below", "heading", "title"]

BESIDE = 0.8
"""Words this near are written for this very amount. Farther ones may be there for other reasons."""
_SHORT = 12
"""A line of more tokens is a description and not a name."""
_LOOK = 8
"""How many cells, fields or lines are looked at in one direction."""
_CARD = 30


class Passage(NamedTuple):
    tokens: Tokens
    nearness: float
    """From 1 for the amount's own clause down to 0."""
    place: Place


class Layout:
    def __init__(self, text: Text) -> None:
        self._text = text
        self._page = text.page
        self._keys: dict[str, Tokens] = {}

    def label(self, quote: Quote) -> list[Passage]:
        block = quote.block
        passages = [*_in_sentence(quote), *self._in_block(quote)]
        if block.cell:
            passages += [*self._in_row(block.cell), *self._in_column(block.cell)]
        if block.field:
            passages += self._in_record(block.field)
        card = self._card(block)
        passages += [*self._leads(block), *(self._in_card(block, card) if card else self._around(block))]
        for steps, heading in enumerate(reversed(block.headings)):
            if not self._heads_another_card(heading, block):
                passages.append(Passage(self.tokens(heading), max(0.5, 0.78 - 0.1 * steps), "heading"))
        return [passage for passage in passages + self._titles if passage.tokens]

    def tokens(self, *blocks: Block) -> Tokens:
        every = (token for block in blocks for sentence in self._text.sentences(block) for token in sentence)
        return list(islice(every, 2 * REACH))

    def _in_block(self, quote: Quote) -> Iterator[Passage]:
        sentences = self._text.sentences(quote.block)
        own = self._text.sentence_number(quote)
        for steps, sentence in enumerate(reversed(sentences[max(0, own - 4) : own])):
            is_priced = any(token.kind == "amount" for token in sentence[-REACH:])
            yield Passage(sentence[-REACH:], 0.45 if is_priced else 0.7 - 0.07 * steps, "above")
        if own:
            yield Passage(sentences[0][:_SHORT], 0.55, "above")
        for sentence in sentences[own + 1 : own + 2]:
            yield Passage(sentence[:REACH], 0.3, "below")

    def _is_priced(self, cell: Cell) -> bool:
        return any(map(self._text.has_money, cell.blocks))

    def _in_row(self, cell: Cell) -> Iterator[Passage]:
        """Where names and prices alternate along a row, the names before the previous price are not this one's."""
        index = cell.index
        nearness, has_a_name = 1.0, False
        for other in reversed(cell.row[: min(2, index)] + cell.row[max(2, index - _LOOK) : index]):
            if self._is_priced(other):
                nearness = 0.6 if has_a_name else nearness
            elif other.blocks:
                has_a_name = has_a_name or len(other.blocks[0].text) > 3
                yield from self._named(other.blocks, nearness, "row")
        for other in cell.row[index + 1 : index + _LOOK]:
            if not self._is_priced(other):
                yield from self._named(other.blocks, 0.6 if has_a_name else 0.9, "row")
        if not cell.row[0].blocks:  # Markdown cannot merge cells, so an empty one goes on with the name above it.
            firsts = [row[0] for row in cell.table[max(1, cell.row_number - _LOOK) : cell.row_number] if row]
            yield from self._named(next((one.blocks for one in reversed(firsts) if one.blocks), []), 0.85, "row")

    def _named(self, blocks: list[Block], nearness: float, place: Place) -> Iterator[Passage]:
        """The first line of a cell or field is its name, and what follows describes it."""
        tokens = self.tokens(*blocks)
        line = list(takewhile(lambda token: token.word != LINE_BREAK, self.tokens(*blocks[:1])))
        yield Passage(line, nearness if len(line) <= 2 * _SHORT else 0.55 * nearness, place)
        yield Passage(tokens[len(line) :], 0.65 * nearness, place)

    def _in_column(self, cell: Cell) -> Iterator[Passage]:
        """The rows on top, and the nearest one with no amounts, which repeats the header or opens a section."""
        rows = cell.table[max(1, cell.row_number - REACH) : cell.row_number]
        unpriced = [row for row in rows if row and not any(map(self._holds_figures, row[: 2 * _LOOK]))]
        header = cell.header
        is_headed = header is not None and not (self._holds_figures(header) and len(self.tokens(*header.blocks)) < 4)
        top = cell.table[:is_headed]
        top += takewhile(lambda row: any(row is other for other in unpriced), cell.table[1 : min(3, cell.row_number)])
        is_repeated = bool(unpriced) and all(unpriced[-1] is not row for row in top)
        last = [row for row in unpriced[-2:] if row[-1].row_number >= unpriced[-1][-1].row_number - 1]
        for row, nearness in [*((row, BESIDE if is_repeated else 0.92) for row in top), *((row, 0.95) for row in last)]:
            if (above := cell.under(row)) is not None:
                yield Passage(self.tokens(*above.blocks), nearness, "column")
        for row, nearness in [*((row, 0.6) for row in top), *((row, 0.7) for row in unpriced[-1:])]:
            yield Passage(self.tokens(*row[0].blocks) if row else (), nearness, "above")

    def _holds_figures(self, cell: Cell) -> bool:
        return any(block in self._text.amounts for block in cell.blocks)

    def _in_record(self, field: Field) -> Iterator[Passage]:
        """Its key and its record's other fields, then those of each record around it."""
        nearness = 1.0
        for depth in range(len(field.path) - 1, max(-1, len(field.path) - _LOOK), -1):
            if isinstance(key := field.path[depth], str):
                yield Passage(self._key_tokens(key), nearness, "record")
                for other in self._text.records.get(field.path[:depth], [])[: 2 * _LOOK] if depth else ():
                    if not any(map(self._text.has_money, other.blocks)):
                        yield Passage(self._field_tokens(other), nearness * self._worth(other), "record")
                nearness *= 0.8

    def _worth(self, field: Field) -> float:
        return 0.95 if last_key(field) in keys.TITLE_KEYS + keys.CODE_KEYS or len(field.value) < 40 else 0.5

    def _key_tokens(self, key: str) -> Tokens:
        if key not in self._keys:
            self._keys[key] = self._text.language.tokenize(key[:300] if " " in key else " ".join(key_words(key)))
        return self._keys[key]

    def _field_tokens(self, field: Field) -> Tokens:
        if last_key(field) in keys.CODE_KEYS:
            return self._text.language.tokenize(field.value[:100])
        return self.tokens(*field.blocks)

    def _card(self, block: Block) -> list[Block]:
        """The blocks of the largest small element that holds the amount, a name for it, and few other amounts."""
        card: list[Block] = []
        box = None if block.cell else block.box
        while box and box.end is not None and box.end - box.first <= _CARD:
            blocks = self._page.blocks[box.first : box.end]
            priced = sum(map(self._text.has_money, blocks))
            if priced > (sum(map(self._text.has_money, card)) if card else 3):
                break
            card = blocks if priced < len(blocks) else card
            box = box.parent
        return card

    def _in_card(self, block: Block, card: list[Block]) -> Iterator[Passage]:
        """Its name is its heading, or else its first lines, whether they stand above the amount or below."""
        lines = [other for other in card if not self._text.has_money(other)]
        names = [other for other in lines if other.kind == "heading"][:2] or lines[:2]
        is_alone = len(self.tokens(block)) <= _SHORT
        for other in lines:
            tokens = self.tokens(other)
            is_name = is_alone and other in names and len(tokens) <= _SHORT
            yield Passage(tokens, (0.9 if other is names[0] else 0.8) if is_name else 0.55, "card")

    def _heads_another_card(self, heading: Block, block: Block) -> bool:
        """A heading in a card ends with it."""
        box = heading.box
        while box and box.end is not None and box.end <= self._page.block_number(block.start):
            if any(map(self._text.has_money, self._page.blocks[box.first : min(box.end, box.first + _CARD)])):
                return True
            box = box.parent
        return False

    def _leads(self, block: Block) -> Iterator[Passage]:
        """What introduces its list or table."""
        lead, nearness = block.lead, 0.65 if block.cell else 0.75
        while lead and nearness > 0.4:
            tokens = self.tokens(lead)
            yield Passage(
                tokens, nearness * (1 if len(tokens) <= _SHORT and not self._text.has_money(lead) else 0.65), "above"
            )
            lead, nearness = lead.lead, nearness - 0.1

    def _around(self, block: Block) -> Iterator[Passage]:
        """The lines above as far as the last amount or heading, and for a lone amount the line below."""
        if block.cell:
            return
        number = self._page.block_number(block.start)
        is_alone = len(self.tokens(block)) <= _SHORT / 2
        above = list(self._unpriced(block, reversed(self._page.blocks[max(0, number - _LOOK) : number])))
        if block.kind == "heading":  # A price set as a heading has its name in the line above, which may be one too.
            above = [self.tokens(*self._page.blocks[max(0, number - 1) : number])] * (
                not _has_words(self.tokens(block))
            )
        for steps, tokens in enumerate(above):
            is_caption = is_alone and len(tokens) <= _SHORT
            yield Passage(tokens, (0.8 if is_caption else 0.5) - 0.04 * steps, "above")
        for tokens in self._unpriced(block, self._page.blocks[number + 1 : number + 2]) if is_alone else ():
            yield Passage(tokens[:_SHORT], 0.5, "below")

    def _unpriced(self, block: Block, others: Iterable[Block]) -> Iterator[Tokens]:
        for other in others:
            if other.field is not block.field or other.kind in ("heading", "cell") or self._text.has_money(other):
                return
            yield self.tokens(other)

    @cached_property
    def _titles(self) -> list[Passage]:
        top = [field for field in self._page.fields if len(field.path) <= 2 and isinstance(field.path[-1], str)]
        named = [field for field in top if last_key(field) in keys.TITLE_KEYS + keys.CODE_KEYS]
        return [Passage(self._field_tokens(field), 0.65, "title") for field in named[:_LOOK]]


def _has_words(tokens: Iterable[Token]) -> bool:
    return any(token.kind in ("noun", "adjective") for token in tokens)


def _in_sentence(quote: Quote) -> Iterator[Passage]:
    """An amount with no words of its own, as in "Keňa za 329 Kč místo 349 Kč", shares its neighbour's."""
    is_named = _has_words((*quote.left, *quote.clause_right))
    yield Passage(quote.clause, 1.0, "sentence")
    yield Passage(quote.left, 0.9, "sentence")
    is_captioned = not is_named and not quote.left  # "$50 – Individual Membership"
    yield Passage(quote.right, 0.9 if is_captioned else 0.55, "sentence")
    nearness = 0.6 if is_named else 0.85
    for tokens in _between_amounts(quote.before[::-1]):
        yield Passage(tokens[::-1], nearness, "sentence")
        nearness = max(0.5, nearness - 0.15 * _has_words(tokens))
    words = [token.word for token in quote.after]
    if words[:1] == ["("] and ")" in words:
        yield Passage(
            list(takewhile(lambda token: not parts(token), quote.after[words.index(")") + 1 :])), 0.9, "sentence"
        )
    yield Passage(quote.after, 0.4 if is_named or quote.before or words[:1] == ["("] else 0.65, "sentence")


def _between_amounts(tokens: Tokens) -> Iterator[list[Token]]:
    piece: list[Token] = []
    for token in tokens:
        if token.kind == "amount":
            yield piece
            piece = []
        else:
            piece.append(token)
    yield piece
