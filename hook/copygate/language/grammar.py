"""What the checks need from a language's grammar, and which languages have it."""

from __future__ import annotations

from importlib import import_module

_MODULES = {"cs": "copygate.language.cs.grammar", "en": "copygate.language.en.grammar"}


class Grammar:
    """Exact words only. A language overrides what it knows. Words are lower case; likelier forms come first."""

    inflects = False

    def forms(self, word: str, negated: bool = False) -> list[str]:
        return [word]

    def name_forms(self, word: str) -> list[str]:
        """Forms of one word of a name: cases, but no degrees or tenses."""
        return [word]

    def dictionary_forms(self, word: str) -> list[str]:
        """What the word may be a form of, if it looks inflected."""
        return []


def grammar_of(language: str) -> Grammar:
    if language not in _MODULES:
        return Grammar()
    grammar: Grammar = import_module(_MODULES[language]).GRAMMAR
    return grammar
