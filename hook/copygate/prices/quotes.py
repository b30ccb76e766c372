"""A page's amounts, each with the part of its sentence that belongs to it."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from copygate.language import keys
from copygate.language.amounts import DOLLARS, Amount, find_amounts, find_currency
from copygate.language.language import Language
from copygate.language.tokens import Token, skeleton
from copygate.language.words import lowered
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import Block, Cell, Field, Page
from copygate.pages.technical import key_words
from copygate.prices.struck import amounts_with_struck_numbers

Tokens = Sequence[Token]

PARTING_MARKS = frozenset(",;:()–—-|=" + LINE_BREAK)
REACH = 60
"""How many tokens on each side of an amount can bear on it, so that endless text costs no more than any other."""
_DIGIT = re.compile(r"\d")
_BARE_NUMBER = re.compile(r"(?:[^\W\d]{2,12}\s)?\d[\d\s.,/–-]{0,24}(?<=\d)(?=\**$)")


class Quote(NamedTuple):
    """One amount where it stands."""

    amount: Amount
    """Its offsets are in `Page.text`, and its currency is known."""
    block: Block
    token: Token
    left: Tokens
    right: Tokens
    """Its own stretch of the sentence, up to where its neighbours' begin."""
    clause_left: Tokens
    clause_right: Tokens
    """The part of that which is its own clause."""
    before: Tokens
    after: Tokens
    """The rest of the sentence."""
    is_bare: bool
    """Only a number in a table, which may be no money at all."""
    is_struck: bool

    @property
    def clause(self) -> list[Token]:
        return [*self.clause_left, self.token, *self.clause_right]

    @property
    def stretch(self) -> list[Token]:
        return [*self.left, self.token, *self.right]

    @property
    def sentence(self) -> list[Token]:
        return [*self.before, *self.stretch, *self.after]


class Text:
    """A page, with its amounts found and its blocks split into tokens when they are first asked for."""

    def __init__(self, page: Page, currencies: Sequence[str]) -> None:
        """`currencies` are the price list's; the first is for an amount that names none."""
        self.page = page
        self._currencies = currencies
        self._sentences: dict[Block, list[list[Token]]] = {}
        self._bare: set[Block] = set()
        self.amounts = {
            block: amounts
            for block in page.blocks
            if _DIGIT.search(block.text) and (amounts := self._written(block) or self._numbers(block))
        }

    @property
    def language(self) -> Language:
        return self.page.language

    @cached_property
    def records(self) -> dict[tuple[str | int, ...], list[Field]]:
        records: dict[tuple[str | int, ...], list[Field]] = {}
        for field in self.page.fields:
            records.setdefault(field.path[:-1], []).append(field)
        return records

    def has_money(self, block: Block) -> bool:
        return block in self.amounts and block not in self._bare

    def _written(self, block: Block) -> list[Amount]:
        if not self.page.has_struck_text:
            return list(find_amounts(block.text))
        return amounts_with_struck_numbers(block.text, lambda offset: self.page.is_struck(block.start + offset))

    def _numbers(self, block: Block) -> list[Amount]:
        """A number alone is money in a price field or column, and may be so in any other column."""
        if not (block.cell or block.field or block.key) or not (number := _BARE_NUMBER.match(block.text)):
            return []
        label = _cell_label(block.cell) if block.cell else key_label(block)
        currency = None if any(find_amounts(label)) else find_currency(label)
        if not (currency or keys.says_price(label)) or keys.says_no_money(label):
            if not block.cell:
                return []
            self._bare.add(block)
        siblings = self.records[block.field.path[:-1]][:REACH] if block.field else []
        stated = next((field.value for field in siblings if last_key(field) in keys.CURRENCY_KEYS), "")
        return [
            amount._replace(end=min(amount.end, number.end()), currency=currency or find_currency(stated))
            for amount in find_amounts(number[0] + " CZK")
        ]

    def sentences(self, block: Block) -> list[list[Token]]:
        """A line break ends a sentence only after an amount, since a name may stand a line above its price."""
        if block not in self._sentences:
            tokens = self.language.tokenize(block.text, self.amounts.get(block, ()))
            starts = {
                bisect_left(tokens, start - block.start, key=lambda token: token.start)
                for start, _ in self.page.sentences(block)
            }
            is_priced = False
            for index, token in enumerate(tokens):
                if token.word == LINE_BREAK and is_priced:
                    starts.add(index + 1)
                is_priced = token.kind == "amount" or (is_priced and token.word != LINE_BREAK)
            bounds = pairwise(sorted({*starts, len(tokens)}))
            self._sentences[block] = [tokens[first:last] for first, last in bounds]
        return self._sentences[block]

    def sentence_number(self, quote: Quote) -> int:
        sentences = self.sentences(quote.block)
        return bisect_left(sentences, quote.token.start + 1, key=lambda sentence: sentence[0].start) - 1

    def quotes(self, block: Block) -> Iterator[Quote]:
        amounts = iter(self.amounts[block])
        for tokens in self.sentences(block):
            places = [index for index, token in enumerate(tokens) if token.kind == "amount"]
            leads = places[:1] == [0]
            borders = [
                one + 1 + _share(tokens[one + 1 : other], leads, self.language) for one, other in pairwise(places)
            ]
            for place, start, end in zip(places, [0, *borders], [*borders, len(tokens)], strict=False):
                start, end = max(start, place - REACH), min(end, place + REACH)
                amount, left, right = self._placed(next(amounts), block), tokens[start:place], tokens[place + 1 : end]
                clause_right = list(takewhile(lambda token: not parts(token), right))
                yield Quote(
                    amount=amount,
                    block=block,
                    token=tokens[place],
                    left=left,
                    right=right,
                    clause_left=_clause_before(left, clause_right),
                    clause_right=clause_right,
                    before=tokens[max(0, start - 2 * REACH) : start],
                    after=tokens[end : end + REACH],
                    is_bare=block in self._bare,
                    is_struck=self.page.is_struck(amount.start),
                )

    def _placed(self, amount: Amount, block: Block) -> Amount:
        currency = amount.currency or self._currencies[0]
        if amount.is_any_dollar and currency not in self._currencies:
            currency = next((own for own in self._currencies if own in DOLLARS), currency)
        (start, end), *numbers = (
            (block.start + start, block.start + end) for start, end in (amount[:2], *amount.numbers)
        )
        return amount._replace(start=start, end=end, currency=currency, numbers=tuple(numbers))


def parts(token: Token) -> bool:
    """Whether a clause ends here. The "A" of "Vitamin A" is no conjunction."""
    return token.word in PARTING_MARKS or (token.kind == "joint" and token.text.islower())


def _clause_before(left: Tokens, right: Tokens) -> Tokens:
    """A clause that is only the amount takes in the one that it follows: "Deposit: 500 CZK"."""
    starts = [0, *(index + 1 for index, token in enumerate(left) if parts(token))]
    if any(token.kind in ("noun", "adjective", "verb") for token in (*left[starts[-1] :], *right)):
        return left[starts[-1] :]
    worded = [start for start in starts[:-1] if not parts(left[start])]
    return left[(worded or starts)[-1] :]


def unit_of(following: Tokens, language: Language) -> Tokens:
    """The words after an amount that say what it is per: "za 50 g", "/ month", "měsíčně", "bez DPH"."""
    for length in range(min(6, len(following)), 0, -1):
        if language.says("unit", f"^ {skeleton(following[:length])} ^") and following[length - 1].kind != "filler":
            return following[:length]
    return following[:2] if following[:1] and following[0].word == "/" else ()


def _share(between: Tokens, amounts_lead: bool, language: Language) -> int:
    """How many of the tokens between two amounts belong to the first.

    They are those of its clause. Where nothing parts the two, the words go as they do at the sentence's start.
    """
    unit = len(unit_of(between, language))
    ends = (index for index in range(unit, len(between)) if parts(between[index]))
    end = next(ends, len(between) if amounts_lead else unit)
    # In "£10 (£5 for members) for a locker or £20", what follows the bracket belongs to the amounts before it.
    return next(ends, end) if between[end : end + 1] and between[end].word == ")" else end


def _cell_label(cell: Cell) -> str:
    """Its column's header, and the head of its row where that only says that the row holds prices."""
    first = " ".join(lowered(block.text) for block in cell.row[0].blocks) if cell.index else ""
    return first if keys.says_price(first) and len(first) < 20 else lowered(cell.header_text)


def last_key(field: Field) -> str:
    return (key_words(field.key) or ("",))[-1]


def key_label(block: Block) -> str:
    """Under `prices:`, each key is a size or a name; elsewhere the keys above say nothing of this value."""
    path = block.field.path if block.field else (block.key,)
    parent = path[-2] if len(path) > 1 and isinstance(path[-1], str) and isinstance(path[-2], str) else ""
    last = block.field.key if block.field else block.key
    return " ".join(key_words(parent) * keys.says_price(parent.lower()) + key_words(last))
