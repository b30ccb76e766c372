"""The words that a list puts before its items, such as the "Step" of "Step 1" (ECMA-376, 17.9)."""

from __future__ import annotations

import re

from copygate.pages.readers.docx.labels import tidy
from copygate.pages.readers.docx.package import Attributes, PartReader, attribute

_COUNTER = re.compile(r"%\d")
_WORD = re.compile(r"[^\W\d_]{2}")
"""A single letter is a bullet in a font of symbols."""


class Numbering(PartReader):
    """A list refers to a definition, and may override the texts of its levels."""

    def __init__(self) -> None:
        super().__init__()
        self._definition_ids: dict[str, str] = {}
        self._texts: dict[tuple[str, str, str], str] = {}  # By "abstractNum" or "num", its id and the level.
        self._id = ""
        self._level = ""

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "abstractNum":
            self._id = attribute(attributes, "abstractNumId")
        elif name == "num":
            self._id = attribute(attributes, "numId")
        elif name == "abstractNumId":
            self._definition_ids[self._id] = attribute(attributes, "val")
        elif name == "lvl":
            self._level = attribute(attributes, "ilvl")
        elif name == "lvlText" and len(self.path) > 1:
            self._texts[self.path[1], self._id, self._level] = attribute(attributes, "val")

    def take_words(self, list_id: str, level: str) -> str:
        """They are written once for all the items, so only the first item that asks gets them."""
        key = ("num", list_id, level)
        if key not in self._texts:
            key = ("abstractNum", self._definition_ids.get(list_id, ""), level)
        text = _COUNTER.sub("", self._texts.get(key, ""))
        self._texts[key] = ""
        return tidy(text) if _WORD.search(text) else ""
