"""A run of words that the layout gives to a span."""

from __future__ import annotations

from typing import Literal

from copygate.mentions.text import Tokens
from copygate.pages.page import Block

Place = Literal["sentence", "row", "column", "record", "card", "above", "below", "heading", "title"]

SHARED_PASSAGES = 200
"""How many passages' results are worth keeping. Spans come in order, and share those of their row or page."""


class Passage:
    """Spans that share a passage, such as a header, share the object. What is worked out for it can thus be kept."""

    __slots__ = ("block", "nearness", "place", "tokens")

    def __init__(self, tokens: Tokens, nearness: float, place: Place, block: Block | None = None) -> None:
        """`block` is the one that the tokens start in. A key has none, nor have the parts of the span's paragraph."""
        self.block = block
        self.tokens = tokens
        self.nearness = nearness
        self.place = place
