"""All that is known of an amount and its row, when the doubts about them are weighed."""

from __future__ import annotations

from collections.abc import Set
from typing import NamedTuple

from copygate.language.amounts import Amount
from copygate.language.language import Language
from copygate.language.tokens import Token, skeleton
from copygate.mentions.context import Context
from copygate.mentions.fits import Fit, Naming
from copygate.mentions.passages import Passage
from copygate.mentions.text import Tokens


class Circumstances(NamedTuple):
    """An amount, the row that it is compared with, and what is known of the two."""

    amount: Amount
    context: Context
    role: str | None
    language: Language
    fit: Fit | None = None
    named: Set[str] = frozenset()
    """The keys of the label's words that name the row."""
    is_a_threshold_row: bool = False
    has_one_price: bool = False
    """The product has no other variant, and its price is no range."""
    has_no_upper_price: bool = False
    """The list says only "from" of the row."""
    is_another_rows_price: bool = False
    is_computed: bool = False
    """The text states arithmetic that applies to the row."""
    is_taken: bool = False
    """Another amount in its row or paragraph is already this item's price."""
    is_in_a_rivals_column: bool = False
    name: Tokens = ()
    """The words of the row's name."""
    is_bare: bool = False
    """It is only a number in a table."""
    is_among_strangers: bool = False
    """None of the amounts close to it is a list price."""
    shares_its_line: bool = False
    """The item's price stands in the same paragraph or cell."""
    caption: Passage | None = None
    """The name of its row, card or record."""
    lacks_its_measure: bool = False
    """The row is priced per kilogram or the like, and the label does not say so."""
    is_in_a_sum: bool = False
    """It adds up with the amounts around it, or divides one of them."""

    @property
    def naming(self) -> Naming:
        return self.fit.naming if self.fit else Naming.NONE

    def says(self, phrase: str, tokens: Tokens) -> bool:
        """Whether the tokens hold one of the language's phrases of that name, outside the item's own name."""
        return bool(tokens) and self.language.says(phrase, skeleton(tokens, self.context.token, self.named))

    def other_subjects(self) -> list[Token]:
        """Nouns outside the name that the clause may be about. One in a phrase such as "in our shop" is none."""
        nouns, follows_a_preposition = [], False
        for token in self.context.clause:
            if token.kind == "preposition" or token.word == "/":
                follows_a_preposition = not self.language.says("governs the subject", token.word)
            elif token.kind in ("verb", "amount", "mark"):
                follows_a_preposition = False
            elif token.kind == "noun" and not follows_a_preposition and token.key not in self.named:
                nouns.append(token)
        return nouns
