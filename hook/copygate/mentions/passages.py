"""A run of words that the layout gives to a span."""

from __future__ import annotations

from typing import Literal

from copygate.mentions.text import Tokens

Place = Literal["sentence", "row", "column", "record", "card", "above", "below", "heading", "title"]


class Passage:
    """Spans that share a passage, such as a header, share the object. What is worked out for it can thus be kept."""

    __slots__ = ("nearness", "place", "tokens")

    def __init__(self, tokens: Tokens, nearness: float, place: Place) -> None:
        self.tokens = tokens
        self.nearness = nearness
        self.place = place
