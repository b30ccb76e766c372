"""Bytes to text, however the file was saved."""

from __future__ import annotations

import codecs
import os
import re
import stat
from typing import NamedTuple

from copygate.base.limits import MB
from copygate.base.messages import BadInput, Message

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CZECH_IN_UTF8 = rb"\xc3[\xa1\xa9\xad\xbd]|\xc4[\x8d\x9b]|\xc5[\x99\xa1\xbe\xaf]"
_SAVE_AS_UTF8 = Message(" Save it as UTF-8.", " Uložte ho v kódování UTF-8.")


class Decoded(NamedTuple):
    text: str
    """With LF line ends and no byte order mark."""
    note: Message | None = None


def read_bytes(path: str, limit: int) -> bytes:
    """A regular file's content. A pipe or a device is refused, since reading one may never end."""
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise BadInput(Message("This is not an ordinary file.", "Toto není obyčejný soubor."))
        with open(path, "rb") as file:
            return within_limit(file.read(min(os.fstat(file.fileno()).st_size, limit) + 1), limit)
    except FileNotFoundError:
        raise BadInput(Message("No such file. Check the path.", "Soubor neexistuje. Zkontrolujte cestu.")) from None
    except OSError as error:
        raise unreadable(error) from None


def unreadable(error: OSError) -> BadInput:
    return BadInput(
        Message(
            f"Cannot be read ({error.strerror}). Check the path and its permissions.",
            f"Nelze přečíst ({error.strerror}). Zkontrolujte cestu a přístupová práva.",
        )
    )


def within_limit(data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        size = limit // MB
        raise BadInput(
            Message(f"The file is over the limit of {size} MB. Split it.", f"Soubor má přes {size} MB. Rozdělte ho.")
        )
    return data


def decode(data: bytes) -> Decoded:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    try:
        return Decoded(as_text(data.decode(encoding)))
    except UnicodeDecodeError as error:
        if b"\0" in data and encoding == "utf-8":
            raise _not_text() from None
        if encoding != "utf-8" or re.search(_CZECH_IN_UTF8, data):
            damaged = Message("The file is damaged or mixes encodings.", "Soubor je poškozený nebo míchá kódování.")
            raise BadInput(damaged + _SAVE_AS_UTF8, data.count(b"\n", 0, error.start) + 1) from None
    return _decode_legacy(data)


def as_text(text: str) -> str:
    if "\0" in text:
        raise _not_text()
    text = text.removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _decode_legacy(data: bytes) -> Decoded:
    # ISO 8859-2 keeps "š" where Windows-1250 has the Polish "ą", and uses none of 80-9F.
    iso = b"\xb9" in data and not re.search(rb"[\x80-\x9f]", data)
    name = "ISO-8859-2" if iso else "Windows-1250"
    try:
        text = data.decode(name)
    except UnicodeDecodeError:
        raise _not_text() from None
    if re.search(r"[\x01-\x08\x0e-\x19]", text):
        raise _not_text()
    note = Message(f"The file is not UTF-8 and was read as {name}.", f"Soubor není v UTF-8, byl přečten jako {name}.")
    return Decoded(as_text(text), note)


def _not_text() -> BadInput:
    return BadInput(
        Message(
            "This is binary data, or text in an unknown encoding (such as UTF-16 with no byte order mark).",
            "Soubor je binární, nebo je v neznámém kódování (třeba v UTF-16 bez značky BOM).",
        )
        + _SAVE_AS_UTF8
    )
