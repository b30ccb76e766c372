"""Gettext catalogues. An original is read only where it has no translation, for that is when people see it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base.messages import BadInput, Message
from copygate.pages.builder import PageBuilder
from copygate.pages.fields import add_fields
from copygate.pages.readers import Source
from copygate.pages.values import BACKSLASHES, Escapes, Value

_QUOTED = r'"(?:[^"\\\n]++|\\.)*+"'
_GAP = r"[^\S\n]*+"
_STRING = re.compile(rf"(?m)^{_GAP}(msgid_plural|msgid|msgstr)(?:\[\d+\])?\s*({_QUOTED}(?:\s*{_QUOTED})*)")
_NOT_PO = re.compile(rf"(?m)^(?!{_GAP}(?:#|(?:(?:msg\w+|domain)(?:\[\d+\])?{_GAP})?(?:{_QUOTED}{_GAP})*+$))")


def read(source: Source, builder: PageBuilder) -> None:
    text = source.excerpt.text
    if stray := _NOT_PO.search(text):
        message = Message("This is not valid PO. Check the line's keyword and its quotes.")
        raise BadInput(message, text.count("\n", 0, stray.start()) + 1)
    add_fields(source, _shown_strings(text), builder)


def _shown_strings(text: str) -> Iterator[Value]:
    escapes = Escapes(rf'"\s*"|{BACKSLASHES.pattern}', _unescaped)
    originals: list[Value] = []
    is_header = False  # The header is the entry with no original.
    for number, found in enumerate(_STRING.finditer(text)):
        keyword, written = found.groups()
        value = Value((number, "msgstr"), found.start(2) + 1, found.end(2) - 1, escapes, "\\n" in written)
        is_empty = not written.replace('"', "").strip()
        if keyword == "msgid":
            originals, is_header = [value], is_empty
        elif keyword == "msgid_plural":
            originals.append(value)
        elif is_empty:
            yield from originals
            originals = []
        elif not is_header:
            yield value


def _unescaped(escape: str) -> str:
    """A long text is written as several strings, and the quotes between them stand for nothing."""
    return "" if escape.startswith('"') else BACKSLASHES.meaning(escape)
