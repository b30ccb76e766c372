"""Embedded web pages and plain text, which Word merges into the document when it opens it (ECMA-376, 17.17.2)."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from copygate.base.decoding import Decoded, Decoder
from copygate.base.messages import BadInput

if TYPE_CHECKING:
    from email.message import Message as Mail

_HTML, _PLAIN, _WEB_ARCHIVE = "text/html", "text/plain", "message/rfc822"
_BY_CONTENT_TYPE = {
    _HTML: _HTML,
    "application/xhtml+xml": _HTML,
    _PLAIN: _PLAIN,
    _WEB_ARCHIVE: _WEB_ARCHIVE,
    "multipart/related": _WEB_ARCHIVE,
}
_BY_EXTENSION = {
    ".htm": _HTML,
    ".html": _HTML,
    ".xhtml": _HTML,
    ".txt": _PLAIN,
    ".mht": _WEB_ARCHIVE,
    ".mhtml": _WEB_ARCHIVE,
}
_CANDIDATES = ("cp1250", "iso-8859-2", "cp1252")
_RTF = re.compile(rb"\s*\{\\rtf")


class Chunk(NamedTuple):
    decoded: Decoded
    is_html: bool


def read_chunks(data: bytes, part: str, content_type: str) -> list[Chunk]:
    """The part's texts. There are none if it is in another format, or cannot be decoded."""
    kind = _BY_CONTENT_TYPE.get(content_type) or _BY_EXTENSION.get(posixpath.splitext(part)[1].lower())
    if not kind or _RTF.match(data):
        return []
    if kind == _WEB_ARCHIVE:
        import email

        written = list(_texts_in(email.message_from_bytes(data.lstrip())))
    else:
        written = [(data, kind, None)]
    try:
        return [Chunk(Decoder(charset, _CANDIDATES).decode(body), kind == _HTML) for body, kind, charset in written]
    except (BadInput, LookupError):
        return []


def _texts_in(archive: Mail) -> Iterator[tuple[bytes, str, str | None]]:
    """Each with its content type and the charset that it states. Pictures and style sheets are left out."""
    copies: set[int] = set()
    for entry in archive.walk():
        kind = _BY_CONTENT_TYPE.get(entry.get_content_type())
        body = entry.get_payload(decode=True)
        if entry.get_content_type() == "multipart/alternative" and isinstance(forms := entry.get_payload(), list):
            # Of several forms of one text, the last is the one that is shown.
            copies.update(id(form) for form in forms[:-1])
        elif kind in (_HTML, _PLAIN) and isinstance(body, bytes) and id(entry) not in copies:
            yield body, kind, entry.get_content_charset()
