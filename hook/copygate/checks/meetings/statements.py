"""A sentence in its place on the page. Its subject, or its verb, often stands outside it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final

from copygate.checks.check import Reading, starting_within
from copygate.language.clauses import Clauses
from copygate.language.words import Span
from copygate.pages.page import Block, Field, Page
from copygate.pages.technical import last_key_word

Layer = list[Span]
"""Stretches of the page that are equally near to a sentence."""

REACH = 400
"""How many characters on each side of a word are looked at, since text with no full stop is one endless sentence."""
_SENTENCES_BEFORE = 3
_LONGEST_NAME = 100
"""A longer line is running text, and no name of a product."""
_LARGEST_CARD = 12
"""In blocks."""
_LINES_OF_A_CARDS_NAME = 3
_FIELDS_OF_A_RECORD = 30
_ENDS_A_SENTENCE = (".", "!", "?")


class Statement:
    def __init__(self, page: Page, sentence: Span) -> None:
        self._page = page
        self._number = page.block_number(sentence[0])
        self._block = page.blocks[self._number]
        self.sentence: Final = sentence

    @cached_property
    def lead(self) -> Span | None:
        """The words that the sentence completes, as "arthritis" completes "Helps with:"."""
        if self.sentence[0] > self._block.start:
            return None
        lead = self._leading_block()
        if lead is None or lead.text.endswith(_ENDS_A_SENTENCE):
            return None
        return self._page.sentences(lead)[-1]

    def _leading_block(self) -> Block | None:
        block = self._block
        if block.listed:
            return block.lead or (block.headings[-1] if block.headings else None)
        previous = self._previous_block
        return previous if previous and previous.text.endswith(":") else None

    @cached_property
    def _previous_block(self) -> Block | None:
        """A heading goes on from nothing, and the text of another field or an image's label is not the line above."""
        if not self._number or self._block.kind not in ("paragraph", "field"):
            return None
        previous = self._page.blocks[self._number - 1]
        return previous if previous.kind != "label" and previous.field is self._block.field else None

    @property
    def sentences_before(self) -> list[Span]:
        """Those of its own paragraph, the nearest first."""
        sentences = self._page.sentences(self._block)
        own = bisect_left(sentences, self.sentence)
        return sentences[max(0, own - _SENTENCES_BEFORE) : own][::-1]

    @property
    def line_before(self) -> Layer:
        """What introduces its list, or else the last sentence above it."""
        block = self._block.lead if self._block.listed else self._previous_block
        return self._page.sentences(block)[-1:] if block else []

    def names(self) -> Iterator[Layer]:
        """The lines that may name what it is about, the nearest first: of its row, record or card, then headings."""
        block = self._block
        if block.cell:
            yield _spans([line for cell in block.cell.row[: block.cell.index] for line in cell.blocks])
        elif block.field:
            yield from self._names_of_records(block.field)
        else:
            yield _spans(self._first_lines_of_its_card())
        for heading in reversed(block.headings):
            yield _spans([heading])
        yield from self._names_of_records(None)

    def _first_lines_of_its_card(self) -> list[Block]:
        box = self._block.box
        while box and box.first == self._number:
            box = box.parent
        if box is None or box.end is None or box.end - box.first > _LARGEST_CARD:
            return []
        # A heading inside the card, and what stands above that, is no longer its first line.
        headings = self._block.headings
        lines = self._page.blocks[box.first : self._number]
        return [] if headings and headings[-1] in lines else lines[:_LINES_OF_A_CARDS_NAME]

    def _names_of_records(self, field: Field | None) -> Iterator[Layer]:
        """The titles of the records that hold the field, the innermost first. With no field, the page's own."""
        middle = self._number if field else 0
        near = self._page.blocks[max(0, middle - _FIELDS_OF_A_RECORD) : middle + _FIELDS_OF_A_RECORD]
        titles = [(block, block.field.path[:-1]) for block in near if block.field and _is_a_title(block.field)]
        for record in [field.path[:depth] for depth in range(len(field.path) - 1, 0, -1)] if field else [()]:
            yield _spans([block for block, path in titles if path == record and block is not self._block])


def _is_a_title(field: Field) -> bool:
    from copygate.language.keys import CAPTION_KEYS, TITLE_KEYS

    return last_key_word(field.key) in (*TITLE_KEYS, *CAPTION_KEYS)


def _spans(blocks: list[Block]) -> Layer:
    return [(block.start, block.end) for block in blocks if len(block.text) <= _LONGEST_NAME]


class Statements:
    """Those of one page. Each is made once, since several words and rules ask for it."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._made: dict[Span, Statement] = {}

    def at(self, offset: int) -> Statement:
        sentence = self._page.sentence_at(offset)
        if sentence not in self._made:
            self._made[sentence] = Statement(self._page, sentence)
        return self._made[sentence]


def clauses_around(word: Span, reading: Reading) -> Clauses:
    window = window_around(word, reading.page.sentence_at(word[0]))
    return Clauses(reading.lower, window, reading.page.language.lexicon)


def window_around(word: Span, sentence: Span) -> Span:
    return max(sentence[0], word[0] - REACH), min(sentence[1], word[1] + REACH)


def is_within_one_of(word: Span, sorted_spans: Sequence[Span]) -> bool:
    start, end = word
    return any(end <= last for _, last in starting_within(sorted_spans, (start - REACH, start + 1)))
