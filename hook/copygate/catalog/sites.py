"""Each amount of a page with the text that bears on it: its sentence, table row or record, and what is above."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.catalog.clauses import Clause, share_of_clause, split_clauses
from copygate.catalog.mentions import of_item, with_mentions
from copygate.catalog.products import Catalog
from copygate.catalog.tokens import Token, tokenize
from copygate.language.amounts import Amount, find_amounts, find_currency
from copygate.language.cues import Cues, cues_for
from copygate.language.numbers import NUMBER, parse_number
from copygate.language.words import lowered
from copygate.pages.page import Block, Cell, Field, Page
from copygate.pages.technical import key_words

_DIGIT = re.compile(r"\d")
_PRICE_LABEL = re.compile(r"\b(?:cen[ay]|prices?|pricing|kurzovné|vstupné)\b")
_NOT_MONEY = re.compile(r"%|\b(?:id|range|level|valid\w*|until|do|od|hladina|rank|year|rok|count)\b")
_CODE_KEYS = ("sku", "code", "kod", "kód", "id", "product", "produkt")
_TITLE_KEYS = ("title", "name", "nazev", "název", "product", "produkt", "titulek")
_SENTENCES_BACK = 3
_CELLS_BACK = 12
_CLAUSES_AROUND = 8

SENTENCE_BEFORE = Message("an earlier sentence names it", "ji jmenuje některá z předchozích vět")
SENTENCE_AFTER = Message("the next sentence names it", "ji jmenuje následující věta")
_LEAD = Message("the text above names it", "ji jmenuje text nad částkou")
_HEADING = Message("the heading names it", "ji jmenuje nadpis")
_PAGE = Message("the page's code or title names it", "ji jmenuje kód nebo titulek stránky")


class Context(NamedTuple):
    why: Message
    tokens: list[Token]
    names_a_variant: bool = True


class Site(NamedTuple):
    block: Block
    amount: Token
    clauses: list[Clause]
    """Its sentence."""
    position: int
    """Of its own clause."""
    row: list[Clause]
    """The other cells of its table row, or the other fields of its record."""
    header: list[Clause]
    """Its column's header, or its field's key."""
    left: list[Token]
    right: list[Token]
    """Its own part of its clause, on each side."""

    @property
    def clause(self) -> Clause:
        return self.clauses[self.position]

    @property
    def own(self) -> list[Token]:
        return [*self.left, self.amount, *self.right]

    @property
    def earlier(self) -> list[Clause]:
        return self.clauses[max(0, self.position - _CLAUSES_AROUND) : self.position]

    @property
    def later(self) -> list[Clause]:
        return self.clauses[self.position + 1 : self.position + _CLAUSES_AROUND]

    @property
    def nearby(self) -> list[Clause]:
        return [*self.earlier, self.clause, *self.later]


class Sites:
    def __init__(self, page: Page, catalog: Catalog | None) -> None:
        self.page = page
        self._catalog = catalog
        self._amounts: dict[Block, list[Amount]] = {}
        self._sentences: dict[Block, list[list[Token]]] = {}
        for block in page.blocks:
            if _DIGIT.search(block.text) and (amounts := list(find_amounts(block.text)) or self._bare_number(block)):
                self._amounts[block] = amounts

    @cached_property
    def cues(self) -> Cues:
        return cues_for(lowered(self.page.text[:20_000]))

    def __iter__(self) -> Iterator[Site]:
        for block in self._amounts:
            row, header = self._row(block), split_clauses(self._header(block))
            for sentence in self._sentences_of(block):
                clauses = split_clauses(sentence)
                for position, clause in enumerate(clauses):
                    yield from (
                        Site(block, token, clauses, position, row, header, *share_of_clause(token, clause, self.cues))
                        for token in clause.tokens
                        if token.amount
                    )

    def contexts(self, site: Site) -> Iterator[Context]:
        """Where to look for the item when the sentence names none, nearest first."""
        sentences = self._sentences_of(site.block)
        own = bisect_left(sentences, site.amount.start + 1, key=lambda sentence: sentence[0].start) - 1
        for sentence in reversed(sentences[max(0, own - _SENTENCES_BACK) : own]):
            yield Context(SENTENCE_BEFORE, sentence[-200:])
        block = site.block
        for _ in range(_SENTENCES_BACK):
            above = block.lead or self._paragraph_above(block)
            if above is None:
                break
            yield Context(_LEAD, self._tokens(above), names_a_variant=above not in self._amounts)
            block = above
        for heading in reversed(site.block.headings):
            yield Context(_HEADING, self._tokens(heading))
        yield from self._page_contexts
        following = self.sentence_after(site)[:200]
        if not any(token.amount for token in following):
            yield Context(SENTENCE_AFTER, following)

    def sentence_after(self, site: Site) -> list[Token]:
        sentences = self._sentences_of(site.block)
        following = bisect_left(sentences, site.amount.start + 1, key=lambda sentence: sentence[0].start)
        return sentences[following] if following < len(sentences) else []

    def _paragraph_above(self, block: Block) -> Block | None:
        """Only a short one, such as a name in bold above its price."""
        above = self.page.blocks[self.page.block_number(block.start) - 1] if block.start else None
        is_caption = above and above.kind in ("paragraph", "label") and not above.listed and above not in self._amounts
        return above if is_caption and block.kind in ("paragraph", "label") and not block.listed else None

    @cached_property
    def _page_contexts(self) -> list[Context]:
        top = [field for field in self.page.fields if len(field.path) <= 2 and isinstance(field.path[-1], str)]
        # A page's code names one variant, but the page may well quote the others.
        coded = [Context(_PAGE, self._field_tokens(field), False) for field in top if _key(field) in _CODE_KEYS]
        return coded + [Context(_PAGE, self._field_tokens(field)) for field in top if _key(field) in _TITLE_KEYS]

    def _field_tokens(self, field: Field) -> list[Token]:
        item = self._catalog and _key(field) in _CODE_KEYS and self._catalog.by_code.get(field.value.casefold())
        if item and self._catalog:
            token = Token("name", field.value)
            token.mention = of_item(item, self._catalog)
            return [token]
        return [token for block in field.blocks for token in self._tokens(block)]

    def _sentences_of(self, block: Block) -> list[list[Token]]:
        if block not in self._sentences:
            tokens = tokenize(block.text, self.cues, self._amounts.get(block, ()))
            starts = [
                bisect_left(tokens, start - block.start, key=lambda token: token.start)
                for start, _ in self.page.sentences(block)
            ]
            sentences = [tokens[first:last] for first, last in pairwise([*starts, len(tokens)]) if first < last]
            self._sentences[block] = (
                [with_mentions(block.text, sentence, self._catalog) for sentence in sentences]
                if self._catalog
                else sentences
            )
        return self._sentences[block]

    def _tokens(self, block: Block) -> list[Token]:
        return [token for sentence in self._sentences_of(block)[:10] for token in sentence[:200]]

    def _row(self, block: Block) -> list[Clause]:
        if block.cell:
            cells = [cell for cell in block.cell.row[:_CELLS_BACK] if cell is not block.cell]
            cells[:0] = _continued(block.cell)
            labels = [self._tokens(other) for cell in cells for other in cell.blocks]
        elif block.field and _PRICE_LABEL.search(_label_of(block)):
            siblings = self._records.get(block.field.path[:-1], [])[: 2 * _CELLS_BACK]
            known = [field for field in siblings if _key(field) in _CODE_KEYS + _TITLE_KEYS]
            labels = [
                self._field_tokens(field)
                for field in known + [field for field in siblings if field not in known and len(field.value) < 25]
            ]
        else:
            return []
        return [Clause("|", tokens) for tokens in labels if tokens and not any(token.amount for token in tokens)]

    @cached_property
    def _records(self) -> dict[tuple[str | int, ...], list[Field]]:
        records: dict[tuple[str | int, ...], list[Field]] = {}
        for field in self.page.fields:
            records.setdefault(field.path[:-1], []).append(field)
        return records

    def _header(self, block: Block) -> list[Token]:
        if block.cell and block.cell.header:
            return [
                token
                for above in block.cell.header.blocks
                for token in self._tokens(above)
                if not find_currency(token.text)
            ]
        label = _label_of(block)
        return tokenize(label, self.cues) if _PRICE_LABEL.search(label) else []

    def _bare_number(self, block: Block) -> list[Amount]:
        """A number alone is money in a price field, or under a header that says so."""
        if not (block.cell or block.field) or not re.fullmatch(NUMBER, block.text):
            return []
        label = _label_of(block)
        currency = find_currency(label)
        if not (currency or _PRICE_LABEL.search(label)) or _NOT_MONEY.search(label):
            return []
        siblings = self._records.get(block.field.path[:-1], []) if block.field else []
        stated = (field.value for field in siblings[:50] if _key(field) in ("currency", "mena", "měna"))
        return [Amount(0, len(block.text), parse_number(block.text), None, currency or find_currency(next(stated, "")))]


def _continued(cell: Cell) -> list[Cell]:
    """Markdown cannot merge cells, so a row whose first cell is empty goes on with the name above it."""
    above = cell.table[max(1, cell.row_number - _CELLS_BACK) : cell.row_number]
    return [] if cell.row[0].blocks else [row[0] for row in above if row and row[0].blocks][-1:]


def _key(field: Field) -> str:
    return (key_words(field.key) or ("",))[-1]


def _label_of(block: Block) -> str:
    """A field's key or a cell's header, as lower-case words."""
    if block.field:
        path = block.field.path
        last = [key for key in path if isinstance(key, str)][-1:]
        # Under `prices:`, each key is a size or a name; elsewhere the keys above say nothing of this value.
        parent = path[-2] if len(path) > 1 and isinstance(path[-1], str) else None
        keys = [parent, *last] if isinstance(parent, str) and _PRICE_LABEL.search(parent.lower()) else last
        return " ".join(word for key in keys for word in key_words(key))
    return lowered(block.cell.header_text) if block.cell else ""
