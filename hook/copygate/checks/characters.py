"""Finds a rule's literal `text`, and emoji."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base.messages import Message
from copygate.checks.check import Reading
from copygate.checks.spec import Spec
from copygate.language.addresses import within_address
from copygate.language.emoji import AS_A_PICTURE, find_emoji
from copygate.language.words import Span, lowered

_SPACE_IN_A_BLOCK = r"(?:(?<!\0)\s(?!\0))+"


class Characters:
    def __init__(self, spec: Spec) -> None:
        self._wants_emoji = spec.get("emoji", False)
        texts = []
        for text, line in spec.entries("text"):
            if text.strip(AS_A_PICTURE):
                texts.append(lowered(text.rstrip("\n")))
            else:
                spec.mistake(Message("Characters that a reader cannot see are not checked. Remove this entry."), line)
        # The longest comes first, so that "!!" is one hit where "!" is listed too.
        self._patterns = [_pattern_for(text) for text in sorted(texts, key=len, reverse=True)]

    def find(self, reading: Reading) -> Iterator[Span]:
        if self._patterns:
            for found in re.finditer("|".join(self._patterns), reading.lower):
                if not _only_belongs_to_an_address(reading, *found.span()):
                    yield found.span()
        if self._wants_emoji:
            yield from find_emoji(reading.text)


def _pattern_for(text: str) -> str:
    """A heart is the same heart with or without the invisible sign that asks for its picture."""
    pieces = re.split(" +", text)
    return _SPACE_IN_A_BLOCK.join(re.escape(piece).replace(AS_A_PICTURE, AS_A_PICTURE + "?") for piece in pieces)


def _only_belongs_to_an_address(reading: Reading, start: int, end: int) -> bool:
    """The "?" of "example.cz/?q=1" asks nothing. But "www." is banned for the very sake of addresses."""
    hit = reading.text[start:end]
    if any(map(str.isalnum, hit)):
        return reading.is_mere_word_of_address(start, end)
    return not any(map(str.isspace, hit)) and within_address(reading.text, start, end)
