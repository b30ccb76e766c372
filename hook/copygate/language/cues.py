"""The small words of a language: what class each word is, and what the words around an amount say of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from copygate.language.lexicon import Lexicon

_ANY_WORDS = r"(?:\s[^¤$]*)?"
"""What "…" stands for in the lexicon."""
_REMEMBERED = 50_000
"""The answers are kept, since the rows of a table ask the same questions."""


class Cues:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._classes = lexicon.patterns("word_classes")
        self._roles = lexicon.patterns("roles")
        self._cues = lexicon.patterns("cues")
        self.word_class = lru_cache(_REMEMBERED)(self._word_class)
        self.role = lru_cache(_REMEMBERED)(self._role)

    def says(self, cue: str, lower_text: str) -> bool:
        return _phrase(self._cues[cue]).search(lower_text) is not None

    def _word_class(self, lower_word: str) -> str:
        for name, pattern in self._classes.items():
            if self._lexicon.regex(pattern).fullmatch(lower_word):
                return name
        return "noun"

    def _role(self, skeletons: Sequence[str]) -> str | None:
        for role, pattern in self._roles.items():
            if any(map(_phrase(pattern).search, skeletons)):
                return role
        return None


@cache
def _phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){pattern.replace('…', _ANY_WORDS)}(?!\w)")
