"""Gettext catalogues. An original is read only where people see it: if its translation is missing or fuzzy."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message
from copygate.pages.builder import PageBuilder
from copygate.pages.fields import add_fields
from copygate.pages.readers import Source
from copygate.pages.values import BACKSLASHES, Escapes, Value

_QUOTED = r'"(?:[^"\\\n]++|\\[\s\S])*+"'
_GAP = r"(?:\s++|#[^\n]*+)*+"
_STATEMENT = re.compile(
    r"\s*+(?:(?P<comment>#[^\n]*+)"
    rf"|(?P<keyword>msgctxt|msgid_plural|msgid|msgstr|domain)(?:\s*+\[\s*+\d++\s*+\])?{_GAP}"
    rf"(?P<strings>{_QUOTED}(?:{_GAP}{_QUOTED})*+))"
)
_FUZZY = re.compile(r"#[,!=](?:.*[\s,])?fuzzy(?![^\s,])")
_OBSOLETE = "#~"
_JOINT = rf'"{_GAP}"|\\\n'
"""A long text is written as several strings or lines, and what stands between them means nothing."""
_BYTE = r"\\(?:([0-7]{1,3})|x0*([0-9A-Fa-f]{1,2}))"
_BYTES = re.compile(rf"{_BYTE}(?:(?:{_JOINT})*+{_BYTE})*")
"""One letter may take several bytes, so a run of them is decoded together."""
_ESCAPE = rf"{_JOINT}|{_BYTES.pattern}|{BACKSLASHES.pattern}"
_NOTHING = re.compile(rf"(?:{_JOINT})*+")
_CHARSET = re.compile(r"charset=(?!CHARSET)([\w.:-]+)")
_DEFAULT_CHARSET = "UTF-8"


class _String(NamedTuple):
    start: int
    end: int
    written: str
    """Without its first and last quote."""

    @property
    def is_empty(self) -> bool:
        return _NOTHING.fullmatch(self.written) is not None


@dataclass
class _Entry:
    is_fuzzy: bool
    has_context: bool = False
    originals: list[_String] = field(default_factory=list)
    translations: list[_String] = field(default_factory=list)

    @property
    def is_header(self) -> bool:
        return not self.has_context and len(self.originals) == 1 and self.originals[0].is_empty

    @property
    def is_translated(self) -> bool:
        """Gettext compiles no entry that is fuzzy, or whose first translation is empty."""
        return not self.is_fuzzy and bool(self.translations) and not self.translations[0].is_empty

    def strings_to_check(self) -> list[_String]:
        """Where just one plural form is missing, some programs show the original in its place."""
        translations = [one for one in self.translations if not one.is_empty]
        if self.is_translated and len(translations) == len(self.translations):
            return translations
        return [one for one in self.originals if not one.is_empty] + translations


def read(source: Source, builder: PageBuilder) -> None:
    text = source.excerpt.text
    charset = _DEFAULT_CHARSET
    values: list[Value] = []
    for entry in _entries(text):
        if entry.is_header:
            charset = _charset_in(entry)
            continue
        if not entry.is_translated:
            builder.unseen += ((one.start, one.end) for one in entry.translations)
        for string in entry.strings_to_check():
            values.append(_value(string, len(values), charset, text))
    add_fields(source, values, builder)


def _entries(text: str) -> Iterator[_Entry]:
    entry: _Entry | None = None
    is_fuzzy = False  # The flags stand before the entry that they belong to.
    for statement in _statements(text):
        comment, keyword = statement["comment"], statement["keyword"]
        if comment:
            is_fuzzy = not comment.startswith(_OBSOLETE) and (is_fuzzy or _FUZZY.match(comment) is not None)
            continue
        if keyword == "domain":
            continue
        if entry is None or (keyword in ("msgctxt", "msgid") and (entry.originals or entry.translations)):
            if entry:
                yield entry
            entry, is_fuzzy = _Entry(is_fuzzy), False
        string = _String(statement.start("strings") + 1, statement.end("strings") - 1, statement["strings"][1:-1])
        if keyword == "msgctxt":
            entry.has_context = True
        elif keyword == "msgstr":
            entry.translations.append(string)
        else:
            entry.originals.append(string)
    if entry:
        yield entry


def _statements(text: str) -> Iterator[re.Match[str]]:
    """Each is a comment, or a keyword with its strings."""
    position = 0
    while statement := _STATEMENT.match(text, position):
        limits.check_deadline()
        position = statement.end()
        yield statement
    if rest := text[position:].lstrip():
        message = Message("This is not valid PO. Check the line's keyword and its quotes.")
        raise BadInput(message, text.count("\n", 0, len(text) - len(rest)) + 1)


def _charset_in(header: _Entry) -> str:
    stated = _CHARSET.search("".join(re.sub(_JOINT, "", one.written) for one in header.translations))
    return stated[1] if stated else _DEFAULT_CHARSET


def _value(string: _String, number: int, charset: str, text: str) -> Value:
    escapes = Escapes(_ESCAPE, partial(_unescaped, charset))
    is_multiline = False
    for escape in re.finditer(_ESCAPE, string.written):
        try:
            is_multiline |= "\n" in escapes.meaning(escape[0])
        except (ValueError, LookupError):
            message = Message(
                "The escaped bytes on this line are not text in {charset}. Write the letters themselves, or correct "
                "the charset in the file's header.",
                charset=charset,
            )
            raise BadInput(message, text.count("\n", 0, string.start + escape.start()) + 1) from None
    return Value((number, "msgstr"), string.start, string.end, escapes, is_multiline)


def _unescaped(charset: str, escape: str) -> str:
    if re.fullmatch(_JOINT, escape):
        return ""
    if not _BYTES.fullmatch(escape):
        return BACKSLASHES.meaning(escape)
    written = re.findall(_BYTE, re.sub(_JOINT, "", escape))
    data = bytes(int(octal, 8) if octal else int(hexadecimal, 16) for octal, hexadecimal in written)
    return data.decode(charset).replace("\0", "").replace("\r", " ")
