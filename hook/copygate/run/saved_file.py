"""An open file as it is on the disk, and whether the editor has misread it.

An editor sends text, never bytes, and does not say how it decoded them. If it chose the wrong encoding, its text has
lost what the file says, and only the disk can be trusted.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Final, NamedTuple

from copygate.base.decoding import Decoded, Decoder, with_plain_line_ends
from copygate.base.messages import BadInput
from copygate.catalog.formats import WORKBOOKS
from copygate.pages.readers import extension_of, format_of
from copygate.rulebook.documents import UTF_8

_REPLACEMENT = "\ufffd"
"""What a decoder leaves in place of bytes that it cannot read."""
_EDITORS_GUESSES = ("latin-1", "cp1252", "cp1250", "iso-8859-2", "cp1251", "cp852", "cp437", "mac-roman")
_WORD = re.compile(r"[0-9A-Za-z\x80-\U0010ffff]+")
"""Only ASCII can part words, since it alone is read alike in every encoding."""
_BEYOND_ASCII = re.compile(r"[^\0-\x7f]+")


class Misreading(NamedTuple):
    encoding: str | None
    """The one that copygate reads the file in, as editors name it. None for a file that is not text."""
    line: int = 1
    """The first that shows it."""
    is_lossy: bool = True
    """Whether bytes were dropped, so that even saving the file unedited would change it."""
    is_guessed: bool = False
    """Whether the encoding was detected, so that the editor may be the one that is right."""


class SavedFile:
    def __init__(self, path: str, data: bytes, decoder: Decoder) -> None:
        """`decoder` is the one that the rules give to such a file."""
        self.data: Final = data
        self.decoded: Final = None if _is_binary(path) else _decoded(data, decoder)
        """None if it is not text."""
        self._candidates = decoder.candidates

    def is_shown_as(self, text: str) -> bool:
        return self.decoded is not None and self.decoded.text == with_plain_line_ends(text)

    def misreading_in(self, text: str) -> Misreading | None:
        """`text` is the editor's. It may have been edited since, so it is compared word by word.

        A wrong encoding takes a letter out of the whole text, and puts in its place what nobody would type.
        """
        if self.decoded is None:
            return Misreading(None)
        encoding = self.decoded.encoding
        if "\0" in text and encoding.lower().startswith(("utf-16", "utf-32")):
            return Misreading(_usual_name(encoding))
        lost = self._characters - set(text)
        if not lost:
            return None
        for number, word, saved_word in self._look_alikes(text):
            if not lost.isdisjoint(saved_word) and self._is_garbled(word, saved_word, encoding):
                is_guessed = self.decoded.note is not None
                name = _usual_name(self._most_usual(encoding) if is_guessed else encoding)
                return Misreading(name, number, is_lossy=_REPLACEMENT in text, is_guessed=is_guessed)
        return None

    @cached_property
    def _characters(self) -> set[str]:
        return {character for character in set(self._text) if not character.isascii()}

    @cached_property
    def _words_by_outline(self) -> dict[str, set[str]]:
        words: dict[str, set[str]] = {}
        for word in _words_beyond_ascii(self._text):
            words.setdefault(_outline(word), set()).add(word)
        return words

    @property
    def _text(self) -> str:
        return self.decoded.text if self.decoded else ""

    def _look_alikes(self, text: str) -> Iterator[tuple[int, str, str]]:
        """Each new word of the text with its line, and a saved word that differs from it only beyond ASCII."""
        for number, line in enumerate(with_plain_line_ends(text).split("\n"), start=1):
            for word in _words_beyond_ascii(line):
                saved_words = self._words_by_outline.get(_outline(word), ())
                if word not in saved_words:
                    yield from ((number, word, saved_word) for saved_word in saved_words)

    def _most_usual(self, encoding: str) -> str:
        """A text with no š or ž is the same in both Czech encodings, and its owner knows only the usual one."""
        text = self.data.decode(encoding)
        return next((other for other in self._candidates if self.data.decode(other, "replace") == text), encoding)

    def _is_garbled(self, word: str, saved_word: str, encoding: str) -> bool:
        """As opposed to corrected by hand, as when "dúm" becomes "dům"."""
        if _REPLACEMENT in word:
            return True
        saved_bytes = saved_word.encode(encoding, "replace")
        return any(word == saved_bytes.decode(other, "replace") for other in (*self._candidates, *_EDITORS_GUESSES))


def _is_binary(path: str) -> bool:
    page_format = format_of(path, {})
    return extension_of(path) in WORKBOOKS or (page_format is not None and page_format.is_binary)


def _decoded(data: bytes, decoder: Decoder) -> Decoded | None:
    """The rules' `encoding` does not speak for every file, and may be wrong for this one."""
    for attempt in (UTF_8, decoder, decoder._replace(encoding=None)):
        with suppress(BadInput):
            return attempt.decode(data)
    return None


def _words_beyond_ascii(text: str) -> Iterator[str]:
    return (word for word in _WORD.findall(text) if not word.isascii())


def _outline(word: str) -> str:
    return _BEYOND_ASCII.sub("?", word)


def _usual_name(encoding: str) -> str:
    name = codecs.lookup(encoding).name.upper()
    return name.replace("CP125", "Windows-125").replace("ISO8859", "ISO-8859")
