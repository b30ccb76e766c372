"""A page as tokens and sentences. A block is split when it is first asked for."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import attrgetter

from copygate.catalog.index import Catalog
from copygate.language.tokens import Token
from copygate.mentions.amounts import PageAmounts
from copygate.mentions.weights import Reach
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import Block, Page

Tokens = Sequence[Token]

start_of = attrgetter("start")
_MOST_TOKENS = 2 * Reach.TOKENS


class TokenizedPage:
    def __init__(self, page: Page, catalog: Catalog | None) -> None:
        self.page = page
        self._catalog = catalog
        self.amounts = PageAmounts(page)
        self._sentences: dict[Block, list[list[Token]]] = {}

    def has_money(self, block: Block) -> bool:
        return block in self.amounts.with_money

    def sentences(self, block: Block) -> list[list[Token]]:
        """The tokens' offsets are in the block's own text. An amount is one token."""
        if block not in self._sentences:
            self._sentences[block] = self._split(block)
        return self._sentences[block]

    def tokens(self, *blocks: Block) -> Tokens:
        """As many of the blocks' first tokens as can bear on a span."""
        tokens: list[Token] = []
        for block in blocks:
            for sentence in self.sentences(block):
                tokens += sentence[: _MOST_TOKENS - len(tokens)]
                if len(tokens) == _MOST_TOKENS:
                    return tokens
        return tokens

    def _split(self, block: Block) -> list[list[Token]]:
        tokens = self._tokenize(block)
        if len(tokens) == 1:
            return [tokens]
        bounds = {bisect_left(tokens, start - block.start, key=start_of) for start, _ in self.page.sentences(block)}
        if LINE_BREAK in block.text:
            bounds.update(_ends_of_priced_lines(tokens))
        return [tokens[first:last] for first, last in pairwise(sorted({*bounds, len(tokens)}))]

    def _tokenize(self, block: Block) -> list[Token]:
        text, language, amounts = block.text, self.page.language, self.amounts.by_block.get(block, ())
        if block.cell and self._catalog and not amounts:
            if self._catalog.has_code(text) and not text.isalpha():
                # Its letters and digits are no words and no counts, so it stays whole and says nothing of an amount.
                return [Token("filler", text, text, text, 0)]
            if self._catalog.language is language or text in self._catalog.by_name:
                # A name that is copied from the list is read as the list's is, whatever the page's language.
                return self._catalog.tokenize(text)
        return language.tokenize(text, amounts)


def _ends_of_priced_lines(tokens: Tokens) -> Iterator[int]:
    """A line break ends a sentence only after an amount, since a name may stand a line above its price."""
    is_priced = False
    for index, token in enumerate(tokens):
        if token.kind == "amount":
            is_priced = True
        elif token.word == LINE_BREAK and is_priced:
            is_priced = False
            yield index + 1
