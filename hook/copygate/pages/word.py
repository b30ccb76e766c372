"""Word documents. The source is their text, a paragraph a line, so a finding's line is its paragraph's number."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from typing import IO
from xml.parsers import expat

from copygate.base import limits
from copygate.base.decoding import Decoded, within_limit
from copygate.base.messages import BadInput, Message
from copygate.language.words import Span
from copygate.pages import html
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import LINE_BREAK, Excerpt

_PARTS = re.compile(r"word/(document\d?|header\d*|footer\d*|footnotes|endnotes)\.xml")
_SKIPPED = ("del", "moveFrom", "Fallback", "pPrChange", "rPrChange", "instrText", "tabs")
"""What tracked changes removed, a text box's second copy, and settings."""
_CHARACTERS = {"tab": " ", "ptab": " ", "br": LINE_BREAK, "cr": LINE_BREAK, "noBreakHyphen": "-"}
_AS_HTML = {"tbl": "table", "tr": "tr", "tc": "td"}
_MARKS = {"strike": "struck", "dstrike": "struck", "vanish": "unseen"}
_HEADING = re.compile(r"(?i)(?:heading|nadpis|berschrift)\s?([1-6])|title|nzev")


class _Paragraph:
    def __init__(self) -> None:
        self.text = ""
        self.tag = "p"
        self.marks: list[str] = []
        self.runs_on = False  # Its end was deleted with changes tracked.


class _Document:
    """The outline has a line for each paragraph: the HTML tags that open before it, its own, and its marked runs."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.outline: list[list[str]] = []
        self._tags: list[str] = []
        self._path: list[str] = []
        self._open: list[_Paragraph] = []
        self._unfinished: _Paragraph | None = None
        self._run_marks: list[str] = []
        self._skipping = 0
        self._characters = 0

    def parse(self, xml: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, _refuse_doctype
        while chunk := xml.read(limits.MB):
            parser.Parse(chunk)
        parser.Parse(b"", True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name, value = tag.rpartition(":")[2], attributes.get("w:val", "")
        if name == "del" and self._path[-2:] == ["pPr", "rPr"] and self._open:
            self._open[-1].runs_on = True
        self._path.append(name)
        self._skipping += name in _SKIPPED
        if len(self._path) > 10 * limits.NESTING:
            raise limits.too_deep(None)
        if self._skipping:
            return
        if name == "p":
            self._open.append(self._unfinished or _Paragraph())
            self._open[-1].runs_on, self._unfinished = False, None
        elif name in _AS_HTML:
            self._tags.append(_AS_HTML[name])
        elif name == "gridSpan" and value.isdecimal() and self._tags[-1:] == ["td"]:
            self._tags[-1] = f"td colspan={value}"
        elif name == "docPr" and attributes.get("descr"):
            self._add(" ".join(attributes["descr"].split()), ["p"])
        elif self._open:
            self._in_paragraph(self._open[-1], name, value)

    def _in_paragraph(self, paragraph: _Paragraph, name: str, value: str) -> None:
        if name == "r":
            self._run_marks = []
        elif name in _MARKS and value not in ("0", "false"):
            self._run_marks.append(_MARKS[name])
        elif name in _CHARACTERS:
            paragraph.text += _CHARACTERS[name]
        elif name == "pStyle" and (heading := _HEADING.search(value)):
            paragraph.tag = f"h{heading[1] or 1}"
        elif paragraph.tag == "p" and (name == "numPr" or (name == "pStyle" and value.startswith("List"))):
            paragraph.tag = "li"

    def _text(self, text: str) -> None:
        if self._path[-1] == "t" and self._open and not self._skipping:
            self._characters += len(text)
            if self._characters > limits.PAGE_BYTES:
                raise limits.exceeded(Message("megabytes of text"), limits.PAGE_BYTES // limits.MB)
            paragraph = self._open[-1]
            paragraph.marks += (f"{mark} {len(paragraph.text)} {len(text)}" for mark in self._run_marks)
            paragraph.text += text.replace("\n", " ").replace("\r", " ")

    def _end(self, _tag: str) -> None:
        name = self._path.pop()
        if self._skipping:
            self._skipping -= name in _SKIPPED
        elif name == "p":
            paragraph = self._open.pop()
            if paragraph.runs_on and self._path[-1] != "tc":
                self._unfinished = paragraph
            else:
                self._add(paragraph.text, [paragraph.tag, *paragraph.marks])
        elif name == "tbl":
            self._tags.append("/table")
        elif self._unfinished and not self._path:
            self._add(self._unfinished.text, ["p"])
            self._unfinished = None

    def _add(self, text: str, steps: list[str]) -> None:
        if len(self.lines) >= limits.BLOCKS:
            raise limits.exceeded(Message("paragraphs"), limits.BLOCKS)
        self.lines.append(text)
        self.outline.append(self._tags + steps)
        self._tags = []


def _refuse_doctype(*_: object) -> None:
    raise ValueError("XML entities")


def unpack(data: bytes) -> Decoded:
    """The body comes first, and then headers, footers and notes."""
    document = _Document()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if _PARTS.fullmatch(part.filename)]
            if not any("document" in part.filename for part in parts):
                raise ValueError("word/document.xml")
            if sum(part.file_size for part in parts) > limits.UNPACKED_SHEET_BYTES:
                what = Message("megabytes once unpacked")
                raise limits.exceeded(what, limits.UNPACKED_SHEET_BYTES // limits.MB)
            with limits.page_deadline(len(data)):
                for part in sorted(parts, key=lambda part: ("document" not in part.filename, part.filename)):
                    with archive.open(part) as xml:
                        document.parse(xml)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, RuntimeError, ValueError, LookupError) as error:
        raise BadInput(
            Message("The document cannot be opened ({error}). Save it again as .docx, with no password.", error=error)
        ) from None
    text = "\n".join(document.lines)
    within_limit(text.encode(), limits.PAGE_BYTES)
    return Decoded(text, outline=document.outline)


def read_document(whole: Excerpt, outline: Sequence[Sequence[str]], builder: PageBuilder) -> None:
    start = 0
    for line, steps in zip(whole.text.split("\n"), outline, strict=True):
        marked: dict[str, list[Span]] = {"struck": builder.struck, "unseen": builder.unseen}
        for name, *more in map(str.split, steps):
            if name in marked:
                marked[name].append((start + int(more[0]), start + int(more[0]) + int(more[1])))
            else:
                html.follow_structure(builder, name.lstrip("/"), name.startswith("/"), " ".join(more))
        builder.add(whole.cut(start, start + len(line)))
        for name in (step for step in steps if step == "li" or re.fullmatch(r"h\d", step)):
            html.follow_structure(builder, name, True, "")
        start += len(line) + 1
