"""The values of a whole data file: YAML, JSON, TOML, CSV or PO."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from copygate.base import limits
from copygate.base.messages import BadInput, Message
from copygate.pages.values import Value, structured_values

_QUOTED = r'"(?:[^"\\\n]|\\.)*+"'
_GAP = r"[^\S\n]*+"
_PO_STRING = re.compile(rf"(?m)^{_GAP}(msgid_plural|msgid|msgstr)(?:\[\d+\])?\s*({_QUOTED}(?:\s*{_QUOTED})*)")
_NOT_PO = re.compile(rf"(?m)^(?!{_GAP}(?:#|(?:(?:msg\w+|domain)(?:\[\d+\])?{_GAP})?(?:{_QUOTED}{_GAP})*+$))")
_SAMPLE_ROWS = 20


def file_values(text: str, syntax: str) -> list[Value]:
    """Unlike front matter, a file that does not parse is an error."""
    if syntax in ("csv", "po"):
        return list(_cells(text) if syntax == "csv" else _translations(text))
    try:
        return structured_values(text, syntax, may_be_any_value=True) or []
    except ValueError as error:
        line = re.search(r"line (\d+)", str(error))
        message = Message(
            "This is not valid {syntax} ({error}). Check its quotes, commas and brackets.",
            syntax=syntax.upper(),
            error=error,
        )
        raise BadInput(message, int(line[1]) if line else None) from None
    except RecursionError:
        raise limits.too_deep(None) from None


def _cells(text: str) -> Iterator[Value]:
    """Each row is a record whose keys are the header's cells. Those are checked too, in case they are no header."""
    rows = _rows(text, _separator(text))
    top = list(islice(rows, _SAMPLE_ROWS))
    widths = Counter(map(len, top))
    width = max(widths, key=lambda width: (widths[width], width))
    words = [[text[cell.start : cell.end].strip() for cell in row] for row in top]
    # A title may stand above the header.
    first = next((number for number, row in enumerate(words) if len(row) == width and sum(map(bool, row)) > 1), 0)
    header = words[first]
    has_only_keys = not first and len(header) > 1 and not any(name[:1].isdigit() for name in header)
    for number, row in enumerate(chain(top, rows)):
        for column, cell in enumerate(row):
            key = header[column] if number > first and column < len(header) else ""
            if cell.start < cell.end:
                yield cell._replace(path=(number, key), is_key=not number and has_only_keys)


def _separator(text: str) -> str:
    """The one that most lines have equally often. A comma in just one later line is punctuation."""
    lines = re.sub(r'"[^"]*"', "", text.lstrip("\n")[:10_000]).split("\n")[:_SAMPLE_ROWS]

    def regularity(mark: str) -> tuple[int, int]:
        most = max(Counter(line.count(mark) for line in lines if mark in line).values(), default=0)
        return (most, lines[0].count(mark)) if most > 1 or mark in lines[0] else (0, 0)

    return max("\t;,", key=regularity)


def _rows(text: str, separator: str) -> Iterator[list[Value]]:
    """There is always at least one."""
    row: list[Value] = []
    for found in re.finditer(rf'(?:"((?:[^"]|"")*+)"|([^{separator}\n]*+))({separator}|\n+|\Z)', text.rstrip("\n")):
        limits.check_deadline()
        start, end = found.span(2 if found[1] is None else 1)
        row.append(Value((), start, end, "" if found[1] is None else "csv", "\n" in text[start:end]))
        if found[3] != separator:
            yield row
            row = []
        if not found[3]:
            return


def _translations(text: str) -> Iterator[Value]:
    """The original is read only where it has no translation, for that is when people see it."""
    if stray := _NOT_PO.search(text):
        message = Message("This is not valid PO. Check the line's keyword and its quotes.")
        raise BadInput(message, text.count("\n", 0, stray.start()) + 1)
    originals: list[Value] = []
    is_header = False  # The entry with no original.
    for number, found in enumerate(_PO_STRING.finditer(text)):
        value = Value((number, "msgstr"), found.start(2) + 1, found.end(2) - 1, "po", "\\n" in found[2])
        is_empty = not found[2].replace('"', "").strip()
        if found[1] == "msgid":
            originals, is_header = [value], is_empty
        elif found[1] == "msgid_plural":
            originals.append(value)
        elif is_empty:
            yield from originals
            originals = []
        elif not is_header:
            yield value
