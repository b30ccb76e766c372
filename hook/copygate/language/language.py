"""A language: the words that copygate knows in it, and its grammar."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from copygate.language.grammar import Grammar, grammar_of

if TYPE_CHECKING:
    from copygate.language.amounts import Amount
    from copygate.language.tokens import Token

LANGUAGES = ("cs", "en")
DEFAULT_LANGUAGE = "cs"


class Language:
    """A language that has no tables knows no cue, and takes every word for a noun."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.is_known = code in LANGUAGES
        self.word_class = lru_cache(maxsize=50_000)(self._word_class)

    @cached_property
    def grammar(self) -> Grammar:
        return grammar_of(self.code)

    @property
    def encodings(self) -> tuple[str, ...]:
        """Those that its texts were saved in before Unicode."""
        return ("cp1250", "iso-8859-2") if self.code == "cs" else ("cp1252", "cp1250", "iso-8859-2")

    @cached_property
    def _tables(self) -> dict[str, Any]:
        return vars(import_module(f"copygate.language.{self.code}.cues")) if self.is_known else {}

    @cached_property
    def _classes(self) -> dict[str, re.Pattern[str]]:
        return {name: re.compile(words, re.VERBOSE) for name, words in self._tables.get("WORD_CLASSES", {}).items()}

    @cached_property
    def _roles(self) -> dict[str, str]:
        return {role: "|".join(patterns) for role, patterns in self._tables.get("ROLES", {}).items()}

    @cached_property
    def pieces(self) -> frozenset[str]:
        """The keys of the words that count whatever is being sold."""
        from copygate.language.stems import stem

        return frozenset(map(stem, self._tables.get("PIECES", "").split()))

    @cached_property
    def offers(self) -> Any:
        return import_module("copygate.language.offers")

    @cached_property
    def discounts(self) -> Any:
        return import_module("copygate.language.discounts")

    def tokenize(self, text: str, amounts: Iterable[Amount] = ()) -> list[Token]:
        from copygate.language.tokens import tokenize

        return tokenize(text, self, amounts)

    def _word_class(self, word: str) -> str:
        return next((name for name, pattern in self._classes.items() if pattern.fullmatch(word)), "noun")

    def role(self, *skeletons: str) -> str | None:
        return next(
            (role for role, pattern in self._roles.items() if any(map(_phrase(pattern).search, skeletons))), None
        )

    def says(self, name: str, text: str) -> bool:
        """Whether one of the named pattern's phrases stands in the lower-case text."""
        return self.is_known and _phrase(self._tables["PATTERNS"][name]).search(text) is not None


@cache
def _phrase(pattern: str) -> re.Pattern[str]:
    """In a table, a space is a space, but a line end with its indent is only layout."""
    return re.compile(r"(?<!\w)(?:" + re.sub(r"\s*\n\s*", "", pattern).replace("…", "(?: [^¤$]*)?") + r")(?!\w)")


@cache
def language_named(code: str) -> Language:
    return Language(code)


class StatedLanguage(NamedTuple):
    """What the rules say of a text's language."""

    code: str | None = None
    is_certain: bool = False
    """The rules give each page its language, so a page's own words have no say."""

    def of(self, text: str) -> Language:
        return language_named(self.code or _guess(text))


UNSTATED = StatedLanguage()


_ENGLISH = re.compile(
    r"\b(?:the|is|are|for|and|of|with|from|at|your?|our|we|per|only|just|now|was|costs?|prices?|each|get|save|off|until|month|year)\b"
)
_CZECH = re.compile(r"\b(?:za|je|na|se|si|od|jen|v|cena|kč|\w*[ěščřžůýáí]\w*)\b")


def _guess(text: str) -> str:
    """For rules that name no language. Pages in two languages often share them, so each page speaks for itself."""
    sample = text[:3000].lower()
    english, czech = len(_ENGLISH.findall(sample)) + sample.count("$") + sample.count("£"), len(_CZECH.findall(sample))
    return "en" if english > czech else "cs"
