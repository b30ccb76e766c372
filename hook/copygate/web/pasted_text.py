"""A pasted text may be a chat tool's Markdown or a word processor's plain lines. Both are read as Markdown."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from copygate.base.messages import Message, first_few
from copygate.language.words import WORD, composed, lowered
from copygate.pages import html
from copygate.run.prose import Prose

_FRONT_MATTER = r"\A(---|\+\+\+)\n\w+ ?[:=][^#]*?\n\1\n"
"""With a "#" it is more likely a message between two rules, and as YAML it would lose its words to a comment."""
_MARGIN = r"^(?:[ \t>]|[-*+](?=[ \t])|\d{1,9}[.)](?=[ \t]))+"
"""What stands before a line's words: its indent, and the marks of lists and quotes."""
_WIDE_GAP = r"[ \t]{4,}| {0,2}\t[ \t]*"
_CODE_MARKS = r"`+|~{3,}|\A(?:---|\+\+\+)"
_NEVER_PROSE = r"\]\([^()\s]*|&#?\w+;"
_TAG = r"</?([a-z][a-z1-6]*)\b[^<>\n]*>"
_ENDS_A_SENTENCE = (".", "!", "?")
_ZERO_WIDTH_SPACE = "\u200b"
_HARD_BREAK = "  "
_LONGEST_MARK_OF_A_LIST = 2
_MOST_NAMED = 12


class _Line(NamedTuple):
    """A line of the Markdown."""

    text: str
    pasted_line: int
    added_columns: int = 0


class PastedText:
    """Each line break is kept, nothing is code, and rows with tabs between their cells are a table."""

    def __init__(self, text: str) -> None:
        found = re.match(_FRONT_MATTER, text)
        front_matter = found[0].split("\n")[:-1] if found else []
        self._body = text[found.end() if found else 0 :]
        self._lines = [_Line(line, number) for number, line in enumerate(front_matter, 1)]
        self._lines += _as_markdown(self._body, first_line=len(front_matter) + 1)
        self.markdown: Final = "\n".join(line.text for line in self._lines)

    def position(self, line: int, column: int) -> tuple[int, int]:
        """Where a place in the Markdown is in the pasted text."""
        origin = self._lines[line - 1]
        return origin.pasted_line, max(1, column - origin.added_columns)

    def notes_on_unread(self, prose: Prose) -> Iterator[Message]:
        """Whatever still looked like markup must not pass in silence."""
        read = lowered(prose.text)
        written = lowered(composed(re.sub(_NEVER_PROSE, " ", re.sub(_TAG, _unless_html, self._body))))
        fewer = Counter(WORD.findall(written)) - Counter(WORD.findall(read))
        # Markup may also join two words, or stand inside one.
        if unread := [word for word in fewer if word.isalpha() and read.count(word) < written.count(word)]:
            yield Message(
                "These words look like markup or a comment, and were NOT CHECKED: {words}",
                words=first_few(unread, _MOST_NAMED),
            )


def _unless_html(found: re.Match[str]) -> str:
    name = found[1]
    return " " if html.is_block(name) or name in html.INLINE or name in html.VOID else found[0]


def _as_markdown(body: str, first_line: int) -> Iterator[_Line]:
    without_code = re.sub(_CODE_MARKS, lambda marks: _ZERO_WIDTH_SPACE * len(marks[0]), body)
    texts = without_code.split("\n")
    pasted = [_Line(text, number) for number, text in enumerate(texts, first_line)]
    # A word processor parts its paragraphs by a single line break.
    has_blank_lines = "\n\n" in body.strip()
    for is_a_table, group in groupby(pasted, key=lambda line: _is_in_a_table(line.pasted_line - first_line, texts)):
        lines = list(group)
        if is_a_table and len(lines) > 1:
            yield from _table(lines)
            continue
        for line in lines:
            yield line._replace(text=_unindented(line.text) + _HARD_BREAK)
            if not has_blank_lines and line.text.rstrip().endswith(_ENDS_A_SENTENCE):
                yield _Line("", line.pasted_line)


def _is_in_a_table(index: int, texts: Sequence[str]) -> bool:
    """A line between two rows names a category."""
    is_between_rows = 0 < index < len(texts) - 1 and _is_a_row(texts[index - 1]) and _is_a_row(texts[index + 1])
    return _is_a_row(texts[index]) or (is_between_rows and bool(texts[index].strip()))


def _is_a_row(text: str) -> bool:
    """An indent or a list's mark before a tab makes no cell."""
    cells = [cell for cell in text.split("\t") if cell.strip()]
    return len(cells) > 2 or (len(cells) == 2 and len(cells[0].strip()) > _LONGEST_MARK_OF_A_LIST)


def _table(lines: Sequence[_Line]) -> Iterator[_Line]:
    columns = 1 + max(line.text.count("\t") for line in lines)
    header, *rows = (_row(line, columns) for line in lines)
    yield from (_Line("", header.pasted_line), header, _Line("|-" * columns + "|", header.pasted_line))
    yield from (*rows, _Line("", rows[-1].pasted_line))


def _row(line: _Line, columns: int) -> _Line:
    cells = line.text.replace("|", "¦").split("\t")
    missing = columns - len(cells)
    return _Line("|" + "|".join(cells) + " |" * (1 + missing), line.pasted_line, added_columns=1)


def _unindented(line: str) -> str:
    """A wide gap would make the line code. Its characters are replaced and not removed, so that no column moves."""
    return re.sub(_MARGIN, lambda margin: re.sub(_WIDE_GAP, _narrowed, margin[0]), line)


def _narrowed(gap: re.Match[str]) -> str:
    """After a list's mark, one space must stay."""
    kept = " " if gap.start() else ""
    return kept.ljust(len(gap[0]), _ZERO_WIDTH_SPACE)
