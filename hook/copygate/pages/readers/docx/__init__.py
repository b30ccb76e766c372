"""Word documents. The source is their text, a paragraph a line, so a finding's line is its paragraph's number.

1. `package` opens the archive, and finds its parts by their relationships (ECMA-376, part 2).
2. `document` goes through the parts, and gathers their text as `content`.
   - `story` reads the paragraphs of the body, a header, a footer or the notes. It asks `styles`, `tables`, `sections`,
     `symbols` and `labels` what the markup means.
   - `drawings` reads charts and SmartArt, `chunks` embedded HTML and plain text, and `numbering` the words of lists.
3. `outline` turns the content into the source and its outline, and later gives both to a page's builder.
"""

from __future__ import annotations

import zipfile
import zlib

from copygate.base import limits
from copygate.base.decoding import Decoded, within_limit
from copygate.base.messages import BadInput, Message, first_few, with_technical_detail
from copygate.pages.builder import PageBuilder
from copygate.pages.readers import Source
from copygate.pages.readers.docx.content import Content, Place
from copygate.pages.readers.docx.document import Document
from copygate.pages.readers.docx.outline import follow_outline, source_and_outline
from copygate.pages.readers.docx.package import Package
from copygate.sources.xml_events import XML_ERRORS

_MOST_NAMED_PARTS = 5


def unpack(data: bytes) -> Decoded:
    content = Content()
    try:
        with limits.page_deadline(len(data)):
            Document(Package(data), content).read(Place())
        text, outline = source_and_outline(content)
        within_limit(text.encode(), limits.PAGE_BYTES)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, *XML_ERRORS) as error:
        raise BadInput(
            with_technical_detail(
                Message("The document cannot be opened. Save it again as .docx, with no password."), error
            )
        ) from None
    except BadInput as problem:
        raise BadInput(problem.message) from None  # A line of the XML means nothing to the document's writer.
    if content.unread_parts:
        raise BadInput(
            Message(
                "The document was not checked, because it shows embedded content that cannot be read: {parts}. "
                "In Word, replace that content with ordinary text or a table, and save the document again.",
                parts=first_few(content.unread_parts, _MOST_NAMED_PARTS),
            )
        )
    return Decoded(text, _note_on_encodings(content), outline)


def read(source: Source, builder: PageBuilder) -> None:
    follow_outline(source, builder)


def _note_on_encodings(content: Content) -> Message | None:
    if not content.guessed_parts:
        return None
    return Message(
        "The encoding of embedded text was guessed: {parts}. To be sure of it, save the document again in Word.",
        parts=first_few(content.guessed_parts, _MOST_NAMED_PARTS),
    )
