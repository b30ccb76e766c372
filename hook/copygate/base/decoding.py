"""Bytes to text, however the file was saved."""

from __future__ import annotations

import os
import stat
from collections.abc import Sequence
from typing import NamedTuple

from copygate.base.limits import MB, PAGE_BYTES
from copygate.base.messages import BadInput, KeyName, Message, with_technical_detail

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_ENCODING_KEY = KeyName("encoding", "kodovani")


class Decoded(NamedTuple):
    text: str
    """With LF line ends and no byte order mark."""
    note: Message | None = None
    outline: Sequence[Sequence[str]] = ()
    """The structure of a document whose text has no markup, such as a Word document."""
    encoding: str = "utf-8"
    read_as: str | None = None
    """For a draft: a file name that tells its format, which may differ from that of the page it is meant for."""


class Decoder(NamedTuple):
    """Turns bytes into text, by the encoding that the rules give or else by the one that chardet finds."""

    encoding: str | None = None
    candidates: tuple[str, ...] = ("cp1250", "iso-8859-2")
    """The encodings that chardet may choose besides Unicode's."""

    def decode(self, data: bytes) -> Decoded:
        if self.encoding:
            return _decode_as_stated(data, self.encoding)
        return _decode_as_detected(data, self.candidates)


def _decode_as_stated(data: bytes, encoding: str) -> Decoded:
    try:
        return Decoded(as_text(data.decode(encoding)), encoding=encoding)
    except UnicodeDecodeError as error:
        message = Message(
            'This line is not in {encoding}. Save the file in that encoding, or remove "{key}" from the rules.',
            encoding=encoding,
            key=_ENCODING_KEY,
        )
        text_before = with_plain_line_ends(error.object[: error.start].decode(encoding, "replace"))
        raise BadInput(message, text_before.count("\n") + 1) from None


def _decode_as_detected(data: bytes, candidates: tuple[str, ...]) -> Decoded:
    import chardet

    detected = chardet.detect(
        data, include_encodings=(*_UNICODE, *candidates), no_match_encoding="utf-8", max_bytes=len(data) + 1
    )
    encoding = detected["encoding"] or "utf-8"
    try:
        text = as_text(data.decode(encoding))
    except UnicodeDecodeError:
        raise _not_text() from None
    if encoding.lower() in _UNICODE:
        return Decoded(text, encoding=encoding)
    note = Message(
        'The file is not UTF-8 and was read as {encoding}. If that is wrong, set "{key}" in the rules.',
        encoding=encoding,
        key=_ENCODING_KEY,
    )
    return Decoded(text, note, encoding=encoding)


def read_bytes(path: str, limit: int) -> bytes:
    """A regular file's content. A pipe or a device is refused, since reading one may never end."""
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise BadInput(Message("This is not an ordinary file, but perhaps a folder. Give the path of a file."))
        with open(path, "rb") as file:
            return within_limit(file.read(min(os.fstat(file.fileno()).st_size, limit) + 1), limit)
    except FileNotFoundError:
        raise BadInput(Message("No such file. Check the path.")) from None
    except OSError as error:
        raise unreadable(error) from None


def unreadable(error: OSError) -> BadInput:
    message = Message("This cannot be read. Check the path, and that you are allowed to open it.")
    return BadInput(with_technical_detail(message, error.strerror))


def cannot_write(error: OSError, path: str) -> BadInput:
    message = Message("This cannot be written. Check that the folder exists, and that you are allowed to write there.")
    return BadInput(with_technical_detail(message, error.strerror), path=path)


def within_limit(data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        size = limit // MB
        raise BadInput(Message("The file is over the limit of {size} MB. Split it.", size=size))
    return data


def typed(text: str) -> Decoded:
    """A page that comes as text, not as a file."""
    within_limit(text.encode("utf-8", "replace"), PAGE_BYTES)
    return Decoded(as_text(text))


def as_text(text: str) -> str:
    if "\0" in text:
        raise _not_text()
    return with_plain_line_ends(text)


def with_plain_line_ends(text: str) -> str:
    """The text with LF line ends and no byte order mark."""
    text = text.removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _not_text() -> BadInput:
    return BadInput(
        Message(
            "This is binary data, or text that is damaged or in an unknown encoding (such as UTF-16 with no "
            "byte order mark). Save it as UTF-8."
        )
    )
