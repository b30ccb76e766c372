"""The words around a span that may say what it measures. Which item it is about is for `subjects` to say."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence, Set
from functools import cached_property, lru_cache
from itertools import takewhile

from copygate.language.keys import CAPTION_KEYS, TITLE_KEYS
from copygate.language.lexicon import EVERY_LANGUAGE, Lexicon
from copygate.language.tokens import Token
from copygate.language.words import Span, unaccented
from copygate.mentions.context import ends_a_clause
from copygate.mentions.text import TokenizedPage, Tokens, start_of
from copygate.pages.page import Block, Cell
from copygate.products.grids import GridCell
from copygate.products.terms import as_words, is_telling, term_of

_A_VALUE = re.compile(r"(?:^|:\s)\d")
_A_NAMED_VALUE = re.compile(r":\s\d")
_COPY_KEYS = frozenset((*EVERY_LANGUAGE.words("keys.copy"), "content"))
"""They say where a text is shown, and not what it is about."""
_NAME_KEYS = (*CAPTION_KEYS, *TITLE_KEYS)
_REACH = 40
"""In tokens, on each side."""
_REMEMBERED_WORDS = 50_000
_LONGEST_LINE = 10
_LONGEST_PHRASE = 6
"""In words. With a full stop and more than these, it is a sentence, though its verb may not be known."""
_LONGEST_CAPTION = 8
_MOST_FIELDS_OF_A_PAIR = 3
"""A label, a value, and perhaps an icon."""


class Surroundings:
    def __init__(self, span: Span, text: TokenizedPage, in_a_grid: GridCell | None = None) -> None:
        """`span` is in `Page.text`."""
        self.in_a_grid = in_a_grid
        self.span = span
        self.text = text
        self.page = text.page
        self.block = text.page.block_at(span[0])
        start, end = span[0] - self.block.start, span[1] - self.block.start
        sentences = text.sentences(self.block)
        self.sentence_number = max(0, bisect_right(sentences, start, key=lambda tokens: tokens[0].start) - 1)
        tokens = sentences[self.sentence_number] if sentences else []
        first = bisect_right(tokens, start, key=lambda token: token.start + len(token.text))
        last = bisect_left(tokens, end, key=start_of)
        self.before: Tokens = _without_plural_endings(tokens[max(0, first - _REACH) : first])
        self.suffix: Tokens = self._rest_of(tokens[last - 1], end) if last else ()
        """A unit that copygate does not know is a word like any other, as is the "hp" of "300hp"."""
        self.after: Tokens = [*self.suffix, *tokens[last : last + _REACH]]

    def _rest_of(self, token: Token, end: int) -> Tokens:
        rest = token.text[end - token.start :]
        if not rest.isalpha() or not self.block.text[end - 1].isdigit():
            return ()
        return [word._replace(start=end) for word in self.page.language.tokenize(rest)]

    @cached_property
    def clause_before(self) -> Tokens:
        """After a colon or in a bracket, it takes in the words that introduce it: "Weight: 50 g"."""
        backwards = self.before[::-1]
        opens_its_clause = not any(map(is_telling, takewhile(_is_in_the_clause, backwards)))
        own = list(takewhile(_is_in_the_clause, backwards))
        if opens_its_clause and len(own) < len(backwards) and backwards[len(own)].word in ":(–—-=":
            own += [backwards[len(own)], *takewhile(_is_in_the_clause, backwards[len(own) + 1 :])]
        return own[::-1]

    @cached_property
    def clause_after(self) -> Tokens:
        return list(takewhile(_is_in_the_clause, self.after))

    @cached_property
    def since_a_comma(self) -> Tokens:
        return list(takewhile(lambda token: token.word not in ",;", self.before[::-1]))[::-1]

    @cached_property
    def opening(self) -> Tokens:
        """The words of its sentence before a colon."""
        sentence = self.text.sentences(self.block)[self.sentence_number] if self.before else ()
        start = list(takewhile(lambda token: token.word != ":", sentence[:_LONGEST_CAPTION]))
        has_a_colon = len(start) < len(sentence[:_LONGEST_CAPTION])
        return start if has_a_colon and start and start[-1].start < self.span[0] - self.block.start else ()

    @cached_property
    def is_in_a_list_of_ingredients(self) -> bool:
        """Whether it stands after the word "Ingredients", or in a list, a cell or a field under that."""
        captions = [self.opening[-1:], *self.captions]
        if self.block.listed or self.block.cell or not any(token.kind == "verb" for token in self.sentence):
            captions += map(self.text.tokens, self.introductions[:1])
        is_the_caption = self.page.language.lexicon.regex(r"(?:\w+\s)?@columns.ingredients(?:\s:)?").fullmatch
        return any(is_the_caption(unaccented(words_of(caption))) for caption in captions)

    @property
    def remark(self) -> Tokens:
        """What a bracket or a dash adds right after its clause: "SSO (coming soon)"."""
        rest = self.after[len(self.clause_after) :]
        return list(takewhile(_is_in_the_clause, rest[1:])) if rest and rest[0].word in "(–—-" else ()

    @cached_property
    def is_a_line(self) -> bool:
        """Whether it stands in a cell, a bullet or a badge, and not in running prose."""
        tokens = [*self.before, *self.after]
        length = sum(token.kind != "mark" for token in tokens)
        sentence_end = self.page.text[self.page.sentence_at(self.span[0])[1] - 1]
        if sentence_end not in ".!?":
            return length <= _LONGEST_LINE
        has_a_verb = any(token.kind == "verb" or self.is_a("having.measuring", token) for token in tokens)
        return length <= _LONGEST_PHRASE and not has_a_verb

    @cached_property
    def is_alone(self) -> bool:
        """Whether its line has no word of its own, so that a caption must say what it is."""
        return self.is_a_line and not any(map(is_telling, [*self.before, *self.after]))

    @cached_property
    def captions(self) -> list[Tokens]:
        """What the layout writes over it or beside it. One of a cell's two usually names its item."""
        block = self.block
        if self.in_a_grid:
            return [self.text.tokens(self.in_a_grid.caption)]
        if block.cell:
            cells = (_header_of(block.cell), _row_head_of(block.cell), self._cell_before())
            return [self.text.tokens(*cell.blocks) for cell in dict.fromkeys(cells) if cell and cell.blocks]
        key = block.field.key if block.field else block.key
        captions: list[Tokens] = [self.page.language.tokenize(as_words(key))] if key and key not in _COPY_KEYS else []
        return [*captions, *map(self.text.tokens, self._lines_beside())] if self.is_alone else captions

    def _cell_before(self) -> Cell | None:
        """In a sheet of names and values, a row may have several pairs."""
        cell = self.block.cell
        if cell is None or cell.index < 2:
            return None
        before = cell.row[cell.index - 1]
        return before if before.blocks and before.blocks[-1].text.endswith(":") else None

    def _lines_beside(self) -> list[Block]:
        """A definition list has its term above the value, and a row of big figures has its words below them."""
        block, blocks = self.block, self.page.blocks
        if block.field and block.field.path:
            record = self.text.amounts.records[block.field.path[:-1]]
            is_a_pair = len(record) <= _MOST_FIELDS_OF_A_PAIR and isinstance(block.field.path[-1], str)
            if is_a_pair and not any(field.key in _NAME_KEYS for field in record):
                # Each plan's value may have a record of its own, in a list under the feature's name.
                record = self.text.amounts.records.get(block.field.path[:-3], [])
            names = (field for field in record if is_a_pair and field.key in _NAME_KEYS)
            return [other for field in names for other in field.blocks if other is not block]
        number = self.page.block_number(block.start)
        beside = [other for other in blocks[max(0, number - 1) : number + 2] if other is not block]
        words = [other for other in beside if not other.cell and self._is_a_caption(other)]
        box = block.box
        while box and box.end == box.first + 1:
            box = box.parent
        if box and box.end == box.first + 2:
            return [other for other in words if other in blocks[box.first : box.end]]
        return [other for other in words if other.start < block.start and not block.listed and not self._is_priced]

    @property
    def _is_priced(self) -> bool:
        """A line such as "60 min for $80" follows the item's description, which is no caption."""
        return self.text.has_money(self.block)

    def _is_a_caption(self, block: Block) -> bool:
        return len(self.text.tokens(block)) <= _LONGEST_CAPTION and not any(map(str.isdigit, block.text))

    @cached_property
    def introductions(self) -> list[Block]:
        """What opens its list or table, and its nearest heading."""
        return [block for block in (self.block.lead, *self.block.headings[-1:]) if block]

    @property
    def sentence(self) -> list[Token]:
        return [*self.before, *self.after]

    @property
    def is_a_question(self) -> bool:
        return self.page.text[self.page.sentence_at(self.span[0])[1] - 1] == "?"

    # An `entry` is one of the page's lexicon.

    def has(self, entry: str, tokens: Tokens) -> bool:
        return self._finds(rf"(?<!\w)@{entry}(?!\w)", tokens)

    def opens_with(self, entry: str, tokens: Tokens) -> bool:
        return self._finds(rf"^@{entry}(?!\w)", tokens)

    def ends_in(self, entry: str, tokens: Tokens) -> bool:
        return self._finds(rf"(?<!\w)@{entry}$", tokens)

    def is_a(self, entry: str, token: Token) -> bool:
        return _is_a(self.page.language.lexicon, entry, token.word)

    def is_foreign(self, token: Token, known: Set[str]) -> bool:
        """Whether it is a noun for something other than the item, its packing and what is `known`."""
        is_a_noun = token.kind == "noun" and is_telling(token)
        return is_a_noun and term_of(token.word) not in known and not self.is_a("having.itself", token)

    def _finds(self, template: str, tokens: Tokens) -> bool:
        return bool(tokens) and self.page.language.lexicon.regex(template).search(words_of(tokens)) is not None


@lru_cache(_REMEMBERED_WORDS)
def _is_a(lexicon: Lexicon, entry: str, word: str) -> bool:
    return lexicon.regex(f"@{entry}").fullmatch(word) is not None


def _without_plural_endings(tokens: Tokens) -> Tokens:
    """The bracket of "Database(s): 2" parts no clauses."""
    if len(tokens) > len("(s):") and words_of(tokens[-4:]) == "( s ) :":
        return [*tokens[:-4], tokens[-1]]
    return tokens


def _header_of(cell: Cell) -> Cell | None:
    """In a sheet of facts, the top row is a fact too."""
    return None if _A_VALUE.search(cell.header_text) else cell.header


def _row_head_of(cell: Cell) -> Cell | None:
    """A first cell such as "Length: 28 ft" is a fact of its own too."""
    head = cell.row[0]
    return head if cell.index and not any(_A_NAMED_VALUE.search(block.text) for block in head.blocks) else None


def _is_in_the_clause(token: Token) -> bool:
    return not ends_a_clause(token)


def words_of(tokens: Sequence[Token]) -> str:
    return " ".join(token.word for token in tokens)
