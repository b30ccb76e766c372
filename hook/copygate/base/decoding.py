"""Bytes to text, however the file was saved."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Sequence
from typing import NamedTuple

from copygate.base.limits import MB, PAGE_BYTES
from copygate.base.messages import BadInput, Message

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1250", "iso-8859-2")
_GARBLED = re.compile("Ă[ˇ©\xad˝]|Ä[Ť›]|Ĺ[™ˇľŻ]")
"""Czech letters in UTF-8 that were taken for Windows-1250. No rule would find the words that they stand in."""


class Decoded(NamedTuple):
    text: str
    """With LF line ends and no byte order mark."""
    note: Message | None = None
    outline: Sequence[Sequence[str]] = ()
    """Of a document whose structure is not in its text."""


def read_bytes(path: str, limit: int) -> bytes:
    """A regular file's content. A pipe or a device is refused, since reading one may never end."""
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise BadInput(Message("This is not an ordinary file."))
        with open(path, "rb") as file:
            return within_limit(file.read(min(os.fstat(file.fileno()).st_size, limit) + 1), limit)
    except FileNotFoundError:
        raise BadInput(Message("No such file. Check the path.")) from None
    except OSError as error:
        raise unreadable(error) from None


def unreadable(error: OSError) -> BadInput:
    return BadInput(Message("Cannot be read ({cause}). Check the path and its permissions.", cause=error.strerror))


def within_limit(data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        size = limit // MB
        raise BadInput(Message("The file is over the limit of {size} MB. Split it.", size=size))
    return data


def typed(text: str) -> Decoded:
    """A page that comes as text, not as a file."""
    within_limit(text.encode("utf-8", "replace"), PAGE_BYTES)
    return Decoded(as_text(text))


def decode(data: bytes) -> Decoded:
    import chardet

    encoding = (
        chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="utf-8", max_bytes=len(data) + 1)[
            "encoding"
        ]
        or "utf-8"
    )
    try:
        text = as_text(data.decode(encoding))
    except UnicodeDecodeError:
        raise _not_text() from None
    if data.isascii() or encoding.lower().startswith("utf"):
        return Decoded(text)
    if garbled := _GARBLED.search(text):
        raise BadInput(
            Message("The file is damaged or mixes encodings. Save it as UTF-8."),
            text.count("\n", 0, garbled.start()) + 1,
        )
    return Decoded(
        text,
        Message("The file is not UTF-8 and was read as {encoding}.", encoding=encoding),
    )


def as_text(text: str) -> str:
    if "\0" in text:
        raise _not_text()
    return with_plain_line_ends(text)


def with_plain_line_ends(text: str) -> str:
    """And with no byte order mark."""
    text = text.removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _not_text() -> BadInput:
    return BadInput(
        Message(
            "This is binary data, or text that is damaged or in an unknown encoding (such as UTF-16 with no "
            "byte order mark). Save it as UTF-8."
        )
    )
