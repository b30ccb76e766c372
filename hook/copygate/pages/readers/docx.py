"""Word documents. The source is their text, a paragraph a line, so a finding's line is its paragraph's number."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from functools import partial

from copygate.base import limits
from copygate.base.decoding import Decoded, within_limit
from copygate.base.messages import BadInput, Message
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages import html
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.readers import Source
from copygate.sources.xml_events import XML_ERRORS, XmlReader

_PARTS = re.compile(r"word/(document\d?|header\d*|footer\d*|footnotes|endnotes)\.xml")
_SKIPPED = ("del", "moveFrom", "Fallback", "pPrChange", "rPrChange", "instrText", "tabs")
"""What tracked changes removed, a text box's second copy, and settings."""
_CHARACTERS = {"tab": " ", "ptab": " ", "br": LINE_BREAK, "cr": LINE_BREAK, "noBreakHyphen": "-"}
_AS_HTML = {"tbl": "table", "tr": "tr", "tc": "td"}
_MARKS = {"strike": "struck", "dstrike": "struck", "vanish": "unseen"}
_HEADING = EVERY_LANGUAGE.regex(r"(?i)@word_styles.heading\s?([1-6])|@word_styles.title")


class _Paragraph:
    def __init__(self) -> None:
        self.text = ""
        self.tag = "p"
        self.marks: list[str] = []
        self.runs_on = False  # A tracked change deleted its end, so the next paragraph continues it.


class _Document(XmlReader):
    """The outline has a list of steps for each paragraph.

    They are the HTML tags that open before it ("tr", "td colspan=2"), its own tag ("h2"), and its struck or hidden
    runs with their offsets and lengths ("struck 4 10").
    """

    deepest = 10 * limits.NESTING

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.outline: list[list[str]] = []
        self._tags: list[str] = []
        self._open: list[_Paragraph] = []
        self._unfinished: _Paragraph | None = None
        self._run_marks: list[str] = []
        self._skipping = 0  # How many skipped elements are open.
        self._characters = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in _SKIPPED:
            self._skipping += 1
            if name == "del" and self.path[-2:] == ["pPr", "rPr"] and self._open:
                self._open[-1].runs_on = True
        elif not self._skipping:
            self._start_shown(name, attributes)

    def _start_shown(self, name: str, attributes: dict[str, str]) -> None:
        value = attributes.get("w:val", "")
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

    def text(self, text: str) -> None:
        if self.path[-1] == "t" and self._open and not self._skipping:
            self._characters += len(text)
            if self._characters > limits.PAGE_BYTES:
                raise limits.past_limit(
                    Message("Too many megabytes of text: the limit is {limit}.", limit=limits.PAGE_BYTES // limits.MB)
                )
            paragraph = self._open[-1]
            paragraph.marks += (f"{mark} {len(paragraph.text)} {len(text)}" for mark in self._run_marks)
            paragraph.text += text.replace("\n", " ").replace("\r", " ")

    def end(self, name: str) -> None:
        if self._skipping:
            if name in _SKIPPED:
                self._skipping -= 1
        elif name == "p":
            paragraph = self._open.pop()
            if paragraph.runs_on and self.path[-1] != "tc":
                self._unfinished = paragraph
            else:
                self._add(paragraph.text, [paragraph.tag, *paragraph.marks])
        elif name == "tbl":
            self._tags.append("/table")
        elif self._unfinished and not self.path:
            self._add(self._unfinished.text, ["p"])
            self._unfinished = None

    def _add(self, text: str, steps: list[str]) -> None:
        if len(self.lines) >= limits.BLOCKS:
            raise limits.too_many_paragraphs()
        self.lines.append(text)
        self.outline.append(self._tags + steps)
        self._tags = []


def unpack(data: bytes) -> Decoded:
    document = _Document()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = _parts_with_text(archive)
            with limits.page_deadline(len(data)):
                for part in parts:
                    with archive.open(part) as xml:
                        document.parse(iter(partial(xml.read, limits.MB), b""))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, *XML_ERRORS) as error:
        raise BadInput(
            Message("The document cannot be opened ({error}). Save it again as .docx, with no password.", error=error)
        ) from None
    except BadInput as problem:
        raise BadInput(problem.message) from None  # A line of the XML means nothing to the document's writer.
    text = "\n".join(document.lines)
    within_limit(text.encode(), limits.PAGE_BYTES)
    return Decoded(text, outline=document.outline)


def _parts_with_text(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """The body comes first, and then headers, footers and notes."""
    parts = [part for part in archive.infolist() if _PARTS.fullmatch(part.filename)]
    if not any("document" in part.filename for part in parts):
        raise ValueError("word/document.xml")
    if sum(part.file_size for part in parts) > limits.UNPACKED_SHEET_BYTES:
        raise limits.too_large_unpacked()
    return sorted(parts, key=lambda part: ("document" not in part.filename, part.filename))


def read(source: Source, builder: PageBuilder) -> None:
    start = 0
    for line, steps in zip(source.excerpt.text.split("\n"), source.outline, strict=True):
        for step in steps:
            _follow(step, start, builder)
        builder.add(source.excerpt.cut(start, start + len(line)))
        for step in steps:
            if step == "li" or step in html.HEADINGS:
                html.follow_structure(builder, step, closing=True, attributes="")
        start += len(line) + 1


def _follow(step: str, paragraph_start: int, builder: PageBuilder) -> None:
    name, _, details = step.partition(" ")
    if name in ("struck", "unseen"):
        offset, length = map(int, details.split())
        spans = builder.struck if name == "struck" else builder.unseen
        spans.append((paragraph_start + offset, paragraph_start + offset + length))
    else:
        html.follow_structure(builder, name.lstrip("/"), closing=name.startswith("/"), attributes=details)
