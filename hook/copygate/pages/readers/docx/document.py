"""Goes through the parts of a document that hold text, and through the documents that are embedded in it."""

from __future__ import annotations

import re
from functools import partial

from copygate.pages.readers.docx.chunks import read_chunks
from copygate.pages.readers.docx.content import Content, Kind, Place
from copygate.pages.readers.docx.drawings import Drawing
from copygate.pages.readers.docx.numbering import Numbering
from copygate.pages.readers.docx.package import Package, Relationship, is_on
from copygate.pages.readers.docx.sections import Sections
from copygate.pages.readers.docx.story import Story
from copygate.pages.readers.docx.styles import Styles

_USUAL_BODY = "word/document.xml"
_USUAL_STORIES = re.compile(r"word/(header|footer|footnotes|endnotes)\d*\.xml")
_MARGINS = ("header", "footer")
_NOTES = ("footnotes", "endnotes")
_DRAWINGS: dict[str, Kind] = {
    "chart": "label",
    "chartEx": "label",
    "chartUserShapes": "label",
    "diagramData": "paragraph",
}
"""What a drawing's texts are read as, by the kind of its relationship. Those of a chart stand in no order."""
_RENDERED_DIAGRAM = "diagramDrawing"
_CHUNKS = ("aFChunk", "afChunk")
_ZIP_SIGNATURE = b"PK\x03\x04"


class _NotADocument(ValueError):
    """The archive holds something else, such as a workbook."""


class Document:
    def __init__(self, package: Package, content: Content) -> None:
        self.content = content
        self._package = package
        self._body = _first(package.relationships(), "officeDocument") or _USUAL_BODY
        self._related = package.relationships(self._body)
        self._parts_read: set[str] = set()
        self._parts_seen: set[str] = set()
        self._diagram_texts: set[str] = set()
        self.shown_notes: set[tuple[str, str]] = set()
        self.styles = Styles()
        self.numbering = Numbering()
        for kind, reader in (("styles", self.styles), ("numbering", self.numbering)):
            if self._definitions(kind) in package:
                package.parse(self._definitions(kind), reader)
        settings = dict(package.children(self._definitions("settings")))
        self.sections = Sections("evenAndOddHeaders" in settings and is_on(settings["evenAndOddHeaders"]))

    def _definitions(self, kind: str) -> str:
        return _first(self._related, kind) or f"word/{kind}.xml"

    def read(self, place: Place) -> None:
        """The body comes first, and then headers, footers and notes."""
        if self._body not in self._package or self._read_story(self._body, place).root != "document":
            raise _NotADocument(_USUAL_BODY)
        shown = {one.target for key, one in self._related.items() if key in self.sections.shown}
        for part, kind in self._other_stories():
            self._read_story(part, place.unseen_if(kind in _MARGINS and part not in shown))

    def _other_stories(self) -> list[tuple[str, str]]:
        """Each part with its kind. One that has the usual name is read even if no relationship leads to it."""
        usual = {part: found[1] for part in self._package.parts() if (found := _USUAL_STORIES.fullmatch(part))}
        others = {
            one.target: one.kind
            for one in self._related.values()
            if one.kind in (*_MARGINS, *_NOTES) and one.target in self._package and one.target not in usual
        }
        return sorted(usual.items()) + sorted(others.items())

    def _read_story(self, part: str, place: Place) -> Story:
        related = self._related if part == self._body else self._package.relationships(part)
        story = Story(self, place, partial(self._show, related))
        self._package.parse(part, story)
        self._read_leftovers(related, story.mentioned, place.numbered_last().unseen_if(True))
        return story

    def _read_leftovers(self, related: dict[str, Relationship], mentioned: set[str], place: Place) -> None:
        """Reads the parts that belong to a story though it shows them nowhere."""
        for key, relationship in related.items():
            if key not in mentioned and relationship.kind in (*_DRAWINGS, *_CHUNKS):
                self._show(related, key, place)
        # Word keeps a rendered copy of each diagram, which other programs show. It can be out of step with the data.
        has_dropped_a_diagram = any(
            one.kind == "diagramData" and one.target not in self._parts_read for one in related.values()
        )
        for one in related.values():
            if one.kind == _RENDERED_DIAGRAM and one.target in self._package and not has_dropped_a_diagram:
                self._package.parse(one.target, Drawing(self.content, place, "paragraph", self._diagram_texts))

    def _show(self, related: dict[str, Relationship], relationship_id: str, place: Place) -> None:
        """A part that is shown twice is read once, unless it was hidden the first time."""
        if relationship_id not in related:
            return
        kind, part = related[relationship_id]
        if part in (self._parts_read if place.is_unseen else self._parts_seen):
            return
        self._parts_read.add(part)
        if not place.is_unseen:
            self._parts_seen.add(part)
        if not self._read_part(kind, part, place) and not place.is_unseen:
            self.content.unread_parts.append(part)

    def _read_part(self, kind: str, part: str, place: Place) -> bool:
        """Returns whether it could be read."""
        if part not in self._package:
            return False
        if kind in _DRAWINGS:
            self._read_drawing(kind, part, place)
            return True
        if kind not in (*_CHUNKS, "package"):
            return False
        data = self._package.read(part)
        if data.startswith(_ZIP_SIGNATURE):
            return self._read_embedded_document(data, place)
        return self._read_text(data, part, place)

    def _read_drawing(self, kind: str, part: str, place: Place) -> None:
        drawing = Drawing(self.content, place, _DRAWINGS[kind], known=set())
        self._package.parse(part, drawing)
        if kind == "diagramData":
            self._diagram_texts |= drawing.texts
        elif kind != "chartUserShapes":
            related = self._package.relationships(part)
            for key, relationship in related.items():
                if relationship.kind == "chartUserShapes":
                    self._show(related, key, place)

    def _read_embedded_document(self, data: bytes, place: Place) -> bool:
        try:
            Document(Package(data, self._package), self.content).read(place)
        except _NotADocument:
            return False
        return True

    def _read_text(self, data: bytes, part: str, place: Place) -> bool:
        chunks = read_chunks(data, part, self._package.content_type(part))
        if any(chunk.decoded.note for chunk in chunks):
            self.content.guessed_parts.append(part)
        for decoded, is_html in chunks:
            if is_html:
                self.content.add_text(decoded.text, place, "html")
            else:
                for text in re.split(r"\n\s*\n", decoded.text.strip()):
                    self.content.add_text(text, place)
        return bool(chunks)


def _first(related: dict[str, Relationship], kind: str) -> str | None:
    return next((one.target for one in related.values() if one.kind == kind), None)
