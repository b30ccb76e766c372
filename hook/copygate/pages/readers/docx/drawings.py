"""The text of charts and SmartArt, which stands in parts of their own (ECMA-376, 21.2 and 21.4)."""

from __future__ import annotations

from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.readers.docx import labels
from copygate.pages.readers.docx.content import Content, Kind, Mark, Paragraph, Place, on_one_line
from copygate.pages.readers.docx.package import Attributes, PartReader

_LISTS_OF_TEXT = frozenset("strCache strLit multiLvlStrCache dlblRangeCache strDim".split())
"""Where a chart keeps its copy of the names of series and categories. Its figures stand in other lists."""


class Drawing(PartReader):
    def __init__(self, content: Content, place: Place, kind: Kind, known: set[str]) -> None:
        """A text among `known` is a copy, and is left out. Each series of a chart repeats the categories."""
        super().__init__()
        self.texts: set[str] = set()
        self._content = content
        self._place = place
        self._kind = kind
        self._known = known
        self._paragraph: Paragraph | None = None
        self._depth = 0  # That of the element which holds the open paragraph.
        self._is_rich_text = False
        self._marks: tuple[Mark, ...] = ()

    def start(self, name: str, attributes: Attributes) -> None:
        if name in labels.ATTRIBUTES:
            for label in labels.labels_of(name, attributes):
                if self._is_new(label):
                    self._content.add_text(label, self._place, "label")
        elif not self._paragraph:
            if name == "p" or self._is_plain_text(name):
                self._paragraph = Paragraph(self._place, kind=self._kind)
                self._depth, self._is_rich_text, self._marks = len(self.path), name == "p", ()
        elif name == "br":
            self._content.write(self._paragraph, LINE_BREAK)
        elif name in ("r", "fld"):
            self._marks = ()
        elif name == "rPr" and attributes.get("strike", "noStrike") != "noStrike":
            self._marks = ("struck",)

    def _is_plain_text(self, name: str) -> bool:
        parent = self.path[-1] if self.path else ""
        if name == "pt":
            return not _LISTS_OF_TEXT.isdisjoint(self.path[-2:])
        return (parent, name) in (("tx", "v"), ("txData", "v"), ("trendline", "name"))

    def text(self, text: str) -> None:
        if self._paragraph and (self.path[-1] == "t" or not self._is_rich_text):
            self._content.write(self._paragraph, on_one_line(text), self._marks)

    def end(self, name: str) -> None:
        if self._paragraph and len(self.path) == self._depth:
            if self._is_new(self._paragraph.text):
                self._content.add(self._paragraph)
            self._paragraph = None

    def _is_new(self, text: str) -> bool:
        text = labels.tidy(text)
        is_repeated = text in self._known or (self._kind == "label" and text in self.texts)
        self.texts.add(text)
        return bool(text) and not is_repeated
