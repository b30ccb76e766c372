"""Text that remembers where each of its characters came from."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Sequence

from copygate.base.patterns import lazy_pattern

Edit = tuple[int, int, str]
"""Start, end and replacement."""

LINE_BREAK = "\u2028"
"""A break that the reader sees, such as `<br>`. It is white space, and it ends a sentence."""

_UNUSUAL = lazy_pattern(r"[^ -\xac\xae-\u02ff\u2010-\u2027€\ufffc]")
"""Anything but Latin letters, everyday punctuation and barriers. Most text has none, and then needs no cleaning."""
# Joiners and variation selectors stay where they can be part of an emoji.
_UNTIDY = (
    r"[ \t\u2028]{2,}|\t|[\xad\u034f\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]+"
    r"|(?<=[^\W\d])[\u200d\ufe00-\ufe0f]+|\u200d+(?=[\w ])"
)
_MAYBE_UNTIDY = r"[\t\xad\u034f\u200b-\u200f\u2028\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
_LOOK_ALIKES = dict(zip("аеорсухіјѕАВЕКМНОРСТХІοΑΒΕΗΙΚΜΝΟΡΤΧ", "aeopcyxijsABEKMHOPCTXIoABEHIKMNOPTX", strict=True))
"""Cyrillic and Greek letters that pass for Latin ones. They are replaced only where they touch a Latin letter."""
_ALIKE = "".join(_LOOK_ALIKES)
_STYLED = "\ufb00-\ufb06\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\U0001d400-\U0001d7ff"
_MAYBE_DISGUISED = f"[{_STYLED}{_ALIKE}]"
_DISGUISED = f"[{_STYLED}]|(?<=[A-Za-zÀ-ž])[{_ALIKE}]+|[{_ALIKE}]+(?=[A-Za-zÀ-ž])"
_MOST_MARKS = 30
"""The accents that one letter may have, as in Unicode's stream-safe format.

Sorting more of them takes quadratic time inside one call, which no timer can stop.
"""


class Excerpt:
    """A stretch of a parent text with some edits applied. Offsets are worked out only when asked for."""

    __slots__ = ("_edit_starts", "_edits", "_parent", "_start", "text")

    def __init__(self, text: str, parent: Excerpt | None = None, start: int = 0, edits: Sequence[Edit] = ()) -> None:
        self.text = text
        self._parent = parent
        self._start = start
        self._edits = edits
        self._edit_starts: list[int] | None = None

    def cut(self, start: int, end: int, edits: Sequence[Edit] = ()) -> Excerpt:
        """The text from `start` to `end`, after edits that are sorted and don't overlap."""
        text = self.text
        if not edits:
            return Excerpt(text[start:end], self, start)
        parts: list[str] = []
        position = start
        for edit_start, edit_end, replacement in edits:
            parts += (text[position:edit_start], replacement)
            position = edit_end
        parts.append(text[position:end])
        return Excerpt("".join(parts), self, start, edits)

    def substitute(self, pattern: str, replace: Callable[[str], str]) -> Excerpt:
        edits = [(found.start(), found.end(), replace(found[0])) for found in re.finditer(pattern, self.text)]
        return self.cut(0, len(self.text), edits) if edits else self

    def masked(self, spans: Sequence[tuple[int, int]], filler: str) -> Excerpt:
        """The same text with these sorted spans overwritten, so that no offset moves."""
        if not spans:
            return self
        edits = [(start, end, filler * (end - start)) for start, end in spans]
        return Excerpt(self.cut(0, len(self.text), edits).text, self)

    def seams(self) -> list[int]:
        """Where markup was taken out, once for each piece of it."""
        edits = zip(self._starts_of_edits(), self._edits, strict=True)
        return [position for position, (_, _, replacement) in edits if not replacement]

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the page's source."""
        first, last = self._origin(start)[0], self._origin(max(start, end - 1))[1]
        return self._parent.source_span(first, last) if self._parent else (first, last)

    def _starts_of_edits(self) -> list[int]:
        if self._edit_starts is None:
            self._edit_starts = []
            shift = -self._start
            for start, end, replacement in self._edits:
                self._edit_starts.append(start + shift)
                shift += len(replacement) - (end - start)
        return self._edit_starts

    def _origin(self, index: int) -> tuple[int, int]:
        """The span of the parent that one character came from."""
        number = bisect_right(self._starts_of_edits(), index) - 1
        if number < 0:
            return self._start + index, self._start + index + 1
        start, end, replacement = self._edits[number]
        beyond = index - self._starts_of_edits()[number] - len(replacement)
        return (start, end) if beyond < 0 else (end + beyond, end + beyond + 1)

    def as_read(self) -> Excerpt:
        """As a reader sees it: one line, single spaces, nothing invisible, plain letters, accents composed."""
        excerpt = Excerpt(self.text.replace("\n", " "), self) if "\n" in self.text else self
        if _UNUSUAL.search(excerpt.text):
            excerpt = _cleaned(excerpt)
        elif "  " in excerpt.text:
            excerpt = excerpt.substitute("  +", _tidied)
        stripped = excerpt.text.strip()
        if len(stripped) == len(excerpt.text):
            return excerpt
        return Excerpt(stripped, excerpt, len(excerpt.text) - len(excerpt.text.lstrip()))


def _cleaned(excerpt: Excerpt) -> Excerpt:
    """A quick search goes before each of the slow ones."""
    if "  " in excerpt.text or re.search(_MAYBE_UNTIDY, excerpt.text):
        excerpt = excerpt.substitute(_UNTIDY, _tidied)
    if re.search(_MAYBE_DISGUISED, excerpt.text):
        excerpt = excerpt.substitute(_DISGUISED, _plain_letters)
    if not unicodedata.is_normalized("NFC", excerpt.text):
        excerpt = excerpt.cut(0, len(excerpt.text), _compositions(excerpt.text))
    return excerpt


def _tidied(found: str) -> str:
    if LINE_BREAK in found:
        return LINE_BREAK
    return " " if found[0] in " \t" else ""


def _plain_letters(found: str) -> str:
    return "".join(_LOOK_ALIKES.get(letter) or unicodedata.normalize("NFKC", letter) for letter in found)


def _compositions(text: str) -> list[Edit]:
    edits = []
    start = 0
    for index in range(1, len(text) + 1):
        if index == len(text) or not unicodedata.combining(text[index]) or index - start > _MOST_MARKS:
            composed = unicodedata.normalize("NFC", text[start:index])
            if composed != text[start:index]:
                edits.append((start, index, composed))
            start = index
    return edits
