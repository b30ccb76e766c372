"""A language: its words, its grammar, and the readers that are made of them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from copygate.language.grammar import Grammar
from copygate.language.lexicon import EVERY_LANGUAGE, LANGUAGES, Lexicon
from copygate.language.words import Span

if TYPE_CHECKING:
    from copygate.language.amounts import Amount
    from copygate.language.cues import Cues
    from copygate.language.discounts import Discounts
    from copygate.language.offers import Offers
    from copygate.language.tokens import Token, Tokenizer

__all__ = ["DEFAULT_LANGUAGE", "LANGUAGES", "UNSTATED", "Language", "StatedLanguage", "language_named"]

DEFAULT_LANGUAGE = "cs"

_NEVER_BORROWED = ("word_classes", "roles", "cues")
"""These are made of a language's smallest words, which mean something else in another."""
_SAMPLE = 1000
"""How many characters of a text are looked at to tell its language."""


class Language:
    """Its readers are imported and built when a page first needs them."""

    def __init__(self, code: str, is_in_doubt: bool) -> None:
        """One that is in doubt, or has no lexicon, borrows the other languages' numbers, units and phrases."""
        self.code = code
        self.is_known = code in LANGUAGES
        own = [code] if self.is_known else []
        if self.is_known and not is_in_doubt:
            self.lexicon = Lexicon(own)
        else:
            self.lexicon = Lexicon(LANGUAGES, narrower=dict.fromkeys(_NEVER_BORROWED, own))

    @cached_property
    def grammar(self) -> Grammar:
        if not self.is_known or not os.path.exists(os.path.join(os.path.dirname(__file__), self.code, "grammar.py")):
            return Grammar()
        grammar: Grammar = import_module(f"{__package__}.{self.code}.grammar").GRAMMAR
        return grammar

    @property
    def encodings(self) -> tuple[str, ...]:
        """Those that its texts were saved in before Unicode."""
        return tuple(self.lexicon.words("language.encodings") or EVERY_LANGUAGE.words("language.encodings"))

    def sentences(self, text: str) -> list[Span]:
        from copygate.language.sentences import sentences

        return sentences(text, self.lexicon)

    @cached_property
    def offers(self) -> Offers:
        from copygate.language.offers import Offers

        return Offers(self.lexicon)

    @cached_property
    def discounts(self) -> Discounts:
        from copygate.language.discounts import Discounts

        return Discounts(self.lexicon)

    @cached_property
    def pieces(self) -> frozenset[str]:
        """The keys of the words that count whatever is being sold."""
        from copygate.language.stems import stem

        return frozenset(map(stem, self.lexicon.words("quantities.pieces")))

    def tokenize(self, text: str, amounts: Iterable[Amount] = ()) -> list[Token]:
        """`amounts` are those of the text. Each becomes one token."""
        return self._tokenizer.tokenize(text, amounts)

    def word_class(self, lower_word: str) -> str:
        return self._cues.word_class(lower_word)

    def role(self, *skeletons: str) -> str | None:
        """What the words call an amount: the first entry of the lexicon's `roles` that fits one of the skeletons."""
        return self._cues.role(skeletons)

    def says(self, cue: str, lower_text: str) -> bool:
        """Whether the text has a phrase of this entry of the lexicon's `cues`."""
        return self._cues.says(cue, lower_text)

    @cached_property
    def _cues(self) -> Cues:
        from copygate.language.cues import Cues

        return Cues(self.lexicon)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        from copygate.language.tokens import Tokenizer

        return Tokenizer(self.lexicon, self._cues)


def language_named(code: str) -> Language:
    return _language(code, False)


@cache
def _language(code: str, is_in_doubt: bool) -> Language:
    return Language(code, is_in_doubt)


class StatedLanguage(NamedTuple):
    """What the rules say of a text's language."""

    code: str | None = None
    is_certain: bool = False
    """The rules give each page its language, so a page's own words have no say."""

    def of(self, text: str) -> Language:
        """It is in doubt if the rules name none, or if the text seems to be in another."""
        if self.code and self.is_certain:
            return language_named(self.code)
        likeliest = _likeliest_language(text, self.code or DEFAULT_LANGUAGE)
        return _language(self.code or likeliest, likeliest != self.code)


UNSTATED = StatedLanguage()


def _likeliest_language(text: str, presumed: str) -> str:
    sample = text[:_SAMPLE].lower()

    def evidence(code: str) -> tuple[int, bool]:
        common_word = language_named(code).lexicon.regex(r"(?<!\w)@language.common_words(?![^\W\d])")
        return len(common_word.findall(sample)), code == presumed

    return max(LANGUAGES, key=evidence)
