"""The words that tell what an amount is. The tables are in `cs/cues.py` and `en/cues.py`."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from importlib import import_module

from copygate.language.stems import stem

LANGUAGES = ("cs", "en")


class Cues:
    """A language's tables. A language that has none knows no cue, and takes every word for a noun."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.is_known = language in LANGUAGES
        tables = vars(import_module(f"copygate.language.{language}.cues")) if self.is_known else {}
        self._classes = {name: re.compile(words, re.VERBOSE) for name, words in tables.get("WORD_CLASSES", {}).items()}
        self._patterns: dict[str, str] = tables.get("PATTERNS", {})
        self._roles = {role: "|".join(patterns) for role, patterns in tables.get("ROLES", {}).items()}
        self.pieces = frozenset(map(stem, tables.get("PIECES", "").split()))
        """The keys of the words that count whatever is being sold."""
        self.word_class = lru_cache(maxsize=50_000)(self._word_class)

    def _word_class(self, word: str) -> str:
        return next((name for name, pattern in self._classes.items() if pattern.fullmatch(word)), "noun")

    def role(self, *skeletons: str) -> str | None:
        return next(
            (role for role, pattern in self._roles.items() if any(map(_phrase(pattern).search, skeletons))), None
        )

    def says(self, name: str, text: str) -> bool:
        """Whether one of the named pattern's phrases stands in the lower-case text."""
        return self.is_known and _phrase(self._patterns[name]).search(text) is not None


@cache
def _phrase(pattern: str) -> re.Pattern[str]:
    """In a table, a space is a space, but a line end with its indent is only layout."""
    return re.compile(r"(?<!\w)(?:" + re.sub(r"\s*\n\s*", "", pattern).replace("…", "(?: [^¤$]*)?") + r")(?!\w)")


@cache
def cues_of(language: str) -> Cues:
    return Cues(language)


_ENGLISH = re.compile(
    r"\b(?:the|is|are|for|and|of|with|from|at|your?|our|we|per|only|just|now|was|costs?|prices?|each|get|save|off|until|month|year)\b"
)
_CZECH = re.compile(r"\b(?:za|je|na|se|si|od|jen|v|cena|kč|\w*[ěščřžůýáí]\w*)\b")


def guess_language(text: str) -> str:
    """For rules that name no language. Pages in two languages often share them, so each page speaks for itself."""
    sample = text[:3000].lower()
    english, czech = len(_ENGLISH.findall(sample)) + sample.count("$") + sample.count("£"), len(_CZECH.findall(sample))
    return "en" if english > czech else "cs"
