"""Rows of delimited text, read as the `csv` module reads them, but with the places that it does not give."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

_QUOTED = r'"[^"]*+(?:""[^"]*+)*+"'


class Cell(NamedTuple):
    start: int
    end: int
    """The quotes around a cell lie outside it."""
    is_quoted: bool
    """A quote inside it is then written twice."""


class Row(NamedTuple):
    line: int
    start: int
    written: str
    separator: str
    has_unclosed_quote: bool
    """A cell opens a quote that nothing in the rest of the file closes. That quote is read as text."""

    def texts(self) -> list[str]:
        """The cells' values, without the spaces around them."""
        if '"' not in self.written:
            return [text.strip() for text in self.written.split(self.separator)]
        cells = _cell_pattern(self.separator).findall(self.written + self.separator)
        return [(quoted[1:-1].replace('""', '"') + rest).strip() for quoted, rest in cells]

    def cells(self) -> Iterator[Cell]:
        """Where text follows the closing quote, as in `"Best" tea`, the quotes are a part of the cell."""
        for cell in _cell_pattern(self.separator).finditer(self.written + self.separator):
            if cell["quoted"] and not cell["rest"].strip():
                yield Cell(self.start + cell.start("quoted") + 1, self.start + cell.end("quoted") - 1, True)
            else:
                yield Cell(self.start + cell.start(), self.start + cell.end("rest"), False)


def read_rows(text: str, separator: str) -> Iterator[Row]:
    """Empty lines are left out."""
    mark = re.escape(separator)
    cell = rf'(?:{_before_a_quote(separator)}(?:{_QUOTED}|(?P<unclosed>")))?[^{mark}\n]*+'
    line, previous_start = 1, 0
    for row in re.finditer(rf"(?=[^\n])(?:{cell}{mark}?)+", text):
        line += text.count("\n", previous_start, row.start())
        previous_start = row.start()
        yield Row(line, row.start(), row[0], separator, row["unclosed"] is not None)


def _before_a_quote(separator: str) -> str:
    """People type a space after a comma, but not after a tab. There a quote after a space is part of the text."""
    return "" if separator == "\t" else " *+"


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    return re.compile(rf"(?:{_before_a_quote(separator)}(?P<quoted>{_QUOTED}))?(?P<rest>[^{mark}\n]*+){mark}")
