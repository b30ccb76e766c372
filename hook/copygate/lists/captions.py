"""The phrases that the layout gives to an amount on a price page, in the order in which they may name it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from copygate.language import keys
from copygate.language.headers import role_of
from copygate.lists.phrases import MOST_TOKENS, Phrase, phrase_of
from copygate.mentions.finder import Mention
from copygate.mentions.passages import Passage
from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Length, Nearness, Reach
from copygate.pages.page import Block, Cell
from copygate.pages.technical import key_words

_FEWEST_ROWS_OF_A_MATRIX = 4


class Source(IntEnum):
    """Where a caption stands. The first that says what is sold gives the name."""

    NAME_FIELD = auto()
    """The record's `name` or `title`, or such a prop."""
    OWN_CELL = auto()
    ROW = auto()
    COLUMN = auto()
    OWN_KEY = auto()
    PRICED_PARENT = auto()
    """The list item that it stands under, where that has a price of its own."""
    OWN_HEADING = auto()
    """That of its card, or of a section that has no other price."""
    PARENT_ITEM = auto()
    CARD = auto()
    FIELD = auto()
    LINE_ABOVE = auto()
    OUTER_RECORD = auto()
    GROUP = auto()
    """What introduces its list or table, or opens its part of one."""
    HEADING = auto()
    TITLE = auto()


class Caption(NamedTuple):
    phrase: Phrase
    source: Source


class Captions:
    """Serves one page."""

    def __init__(self, text: TokenizedPage) -> None:
        self._text = text
        self._prices_under = Counter(block.headings[-1] for block in text.amounts.with_money if block.headings)
        self._group_lines = dict(self._lines_that_open_groups())
        self._priced_cells: dict[int, list[Cell]] = {}
        self._phrase_of = cache(self._read)

    def of(self, mention: Mention) -> list[Caption]:
        block = mention.context.block
        found = list(self._keys_of(block))
        for passage in sorted(mention.label, key=self._order):
            if passage.block and (source := self._source_of(passage, passage.block, block)):
                found.append(Caption(self._phrase_of(passage, passage.block), source))
        if line := self._group_lines.get(block):
            found.append(Caption(phrase_of(self._text.tokens(line), line.text), Source.GROUP))
        captions: dict[str, Caption] = {}
        for caption in sorted(found, key=lambda caption: caption.source):
            if caption.phrase.text:
                captions.setdefault(caption.phrase.text, caption)
        return list(captions.values())

    def prices_in_the_section_of(self, block: Block) -> int:
        """How many paragraphs or cells with a price stand right under its heading."""
        return self._prices_under[block.headings[-1]] if block.headings else 0

    def _order(self, passage: Passage) -> tuple[float, ...]:
        """The nearest first. Along a row the name comes first, unless a category that many rows share does."""
        cell = passage.block.cell if passage.block and passage.place == "row" else None
        if cell is None or passage.block is None:
            return (-passage.nearness,)
        is_a_category = self._is_shared(passage.block, cell) and role_of(cell.header_text) != "name"
        return -passage.nearness, role_of(cell.header_text) != "name", is_a_category, cell.index

    def _is_shared(self, line: Block, cell: Cell) -> bool:
        """Whether a row next to it has the same text, and a name with a capital follows."""
        rows = cell.table[max(0, cell.row_number - 1) : cell.row_number + 2]
        texts = [other.blocks[0].text for row in rows if (other := cell.under(row)) and other.blocks]
        following = [other.blocks[0].text for other in cell.row[cell.index + 1 : cell.index + 2] if other.blocks]
        return texts.count(line.text) > 1 and any(text[0].isupper() for text in following)

    def _read(self, passage: Passage, line: Block) -> Phrase:
        """A long text is known by the words in bold that open it, or else by its first sentence."""
        tokens, page = passage.tokens, self._text.page
        if len(tokens) > Length.NAME_TOKENS:
            bold = list(takewhile(lambda token: page.is_bold(line.start + token.start), tokens))
            tokens = bold or (self._text.sentences(line)[0] if len(tokens) > MOST_TOKENS else tokens)
        return phrase_of(tokens, line.text)

    def _source_of(self, passage: Passage, line: Block, block: Block) -> Source | None:
        """None for a passage that only describes."""
        match passage.place:
            case "record":
                return _source_of_a_field(passage, line, block)
            case "row" if block.cell and self._is_the_price_row_of_a_matrix(block.cell):
                return None
            case "row":
                return Source.ROW if line.start < block.start or passage.nearness >= Nearness.BESIDE else None
            case "column":
                return Source.COLUMN
            case "title":
                return Source.TITLE
            case "heading":
                is_its_own = line is block.headings[-1] and self._prices_under[line] == 1 and not block.cell
                return None if _is_a_sentence(passage, line) else Source.OWN_HEADING if is_its_own else Source.HEADING
            case "card" | "above":
                return self._source_of_a_line(passage, line, block)
        return None

    def _is_the_price_row_of_a_matrix(self, cell: Cell) -> bool:
        """Where plans are compared, a single row has their prices, whatever it is called."""
        if len(cell.table) < _FEWEST_ROWS_OF_A_MATRIX or not cell.row_number or len(cell.row) <= 2:
            return False
        if id(cell.table) not in self._priced_cells:
            cells = (one for row in cell.table for one in row)
            self._priced_cells[id(cell.table)] = [one for one in cells if any(map(self._text.has_money, one.blocks))]
        priced = self._priced_cells[id(cell.table)]
        return len(priced) > 1 and priced[0].row is priced[-1].row and all(one.header_text for one in priced)

    def _source_of_a_line(self, passage: Passage, line: Block, block: Block) -> Source | None:
        if line.kind == "label":
            return Source.NAME_FIELD if line.box is block.box and _names_its_record(line.key) else None
        is_its_parent = line is block.lead and line.listed
        if is_its_parent and self._text.has_money(line):
            return Source.PRICED_PARENT
        if _is_a_sentence(passage, line):
            return None
        if is_its_parent and not _states_a_fact(line):
            return Source.PARENT_ITEM
        if line.kind == "heading":
            return Source.OWN_HEADING
        if _states_a_fact(line):
            return None
        if passage.place == "card":
            return Source.OWN_CELL if block.cell else Source.CARD
        is_a_caption = passage.nearness > Nearness.LIST_LEAD and not block.cell
        return Source.LINE_ABOVE if is_a_caption else Source.GROUP

    def _keys_of(self, block: Block) -> Iterator[Caption]:
        """A key may be a name or a period. One that holds a list, or is a word such as `text`, only gives structure."""
        is_all_of_its_field = block.field is not None and len(block.field.blocks) == 1
        path = block.field.path[-Reach.RECORDS :] if block.field and is_all_of_its_field else ()
        for depth in reversed(range(len(path))):
            key, is_its_own = path[depth], depth == len(path) - 1
            if not isinstance(key, str) or not (is_its_own or isinstance(path[depth + 1], str)):
                continue
            words = key[: Reach.KEY_CHARACTERS] if " " in key or key.istitle() else " ".join(key_words(key))
            if not keys.says_only_structure(words) and role_of(key) not in ("name", "note"):
                phrase = phrase_of(self._text.page.language.tokenize(words), words)
                yield Caption(phrase, Source.OWN_KEY if is_its_own else Source.OUTER_RECORD)

    def _lines_that_open_groups(self) -> Iterator[tuple[Block, Block]]:
        """In a list of prices, an item that has none stands over those after it."""
        opener = None
        for block in self._text.page.blocks:
            if not block.listed:
                opener = None
            elif not self._text.has_money(block):
                is_short = len(self._text.tokens(block)) <= Length.NAME_TOKENS
                opener = block if is_short and not _states_a_fact(block) else None
            elif opener:
                yield block, opener


def _source_of_a_field(passage: Passage, line: Block, block: Block) -> Source | None:
    if not line.field or not block.field:
        return None
    is_in_its_record = line.field.path[:-1] == block.field.path[:-1]
    if _names_its_record(line.field.key):
        return Source.NAME_FIELD if is_in_its_record else Source.OUTER_RECORD
    is_short = len(passage.tokens) <= Length.LONE_SPAN_TOKENS and not _is_a_sentence(passage, line)
    return Source.FIELD if is_in_its_record and is_short and role_of(line.field.key) != "note" else None


def _names_its_record(key: str) -> bool:
    words = key_words(key)
    return role_of(key) == "name" or (bool(words) and words[-1] in (*keys.TITLE_KEYS, *keys.CAPTION_KEYS))


def _states_a_fact(line: Block) -> bool:
    """ "Room number: 301" does, and so does a number on a line of its own."""
    return ": " in line.text.rstrip() or line.text.isdecimal()


def _is_a_sentence(passage: Passage, line: Block) -> bool:
    return len(passage.tokens) > Length.NAME_TOKENS or line.text.rstrip().endswith((".", "!", "?"))
