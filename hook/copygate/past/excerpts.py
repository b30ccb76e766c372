"""Cuts a price list down to the records that hold certain names, so that hundreds of versions can be read quickly.

It goes by the look of the text and may cut wrongly. So an excerpt is trusted only where the same cut of the next
version gave what the whole file does.
"""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.readers import extension_of

_ROW = re.compile(rb'(?:[^"\n]++|"[^"]*+")*+\n?')
_FEED_ITEM = re.compile(rb"<(?:SHOPITEM|item|entry)[\s>]")
_TOML_TABLE = re.compile(rb"(?m)^\[\[?[^.\]\n]*\]")
_YAML_INDENT = re.compile(rb"(?m)^ *+(?=[^\s#])")
_YAML_DASH = re.compile(rb"(?m)^ *- ")
_JSON_OPENING = re.compile(rb"\[(?=\s*\{)")
_MANY_KEYS = 20
"""In YAML, a depth with this many keys holds the records. One with fewer holds their categories."""


class Excerpt(NamedTuple):
    frame: bytes
    """What stands around the records and gives them their meaning."""
    data: bytes

    @property
    def layout(self) -> bytes:
        """The frame without its figures, since an export is often stamped with its date."""
        return re.sub(rb"\d+", b"", self.frame)


def places_of(names: Iterable[str], data: bytes) -> Iterator[int]:
    """Where the names stand, in any way that a file is likely to write them."""
    encodings = ("utf-8", *EVERY_LANGUAGE.words("language.encodings"))
    for name in names:
        for written in {_as_in_json(name), *(name.encode(encoding, "replace") for encoding in encodings)}:
            place = data.find(written)
            while place >= 0:
                end = place + len(written)
                if not data[end : end + 1].isalnum():
                    yield place
                place = data.find(written, end)


def excerpt(path: str, data: bytes, names: Iterable[str], header_rows: int) -> Excerpt | None:
    """None where the file cannot be cut, as a workbook cannot."""
    extension = extension_of(path)
    if extension == ".json":
        return _of_json(data, places_of(names, data))
    starts = _record_starts(extension, data, header_rows)
    if not starts:
        return None
    # The last record brings whatever closes the file.
    kept = {len(starts) - 1}
    kept.update(bisect_right(starts, place) - 1 for place in places_of(names, data) if place >= starts[0])
    ends = [*starts[1:], len(data)]
    head = data[: starts[0]]
    return Excerpt(head, head + b"".join(data[starts[number] : ends[number]] for number in sorted(kept)))


def _record_starts(extension: str, data: bytes, header_rows: int) -> list[int]:
    if extension in (".csv", ".tsv", ".txt"):
        return [row.start() for row in _ROW.finditer(data) if row[0]][header_rows:]
    if extension in (".yaml", ".yml"):
        opening = _yaml_opening(data)
    elif extension == ".xml":
        opening = _FEED_ITEM
    elif extension == ".toml":
        opening = _TOML_TABLE
    else:
        return []
    return [record.start() for record in opening.finditer(data)]


def _yaml_opening(data: bytes) -> re.Pattern[bytes]:
    if dash := _YAML_DASH.search(data):
        return re.compile(b"(?m)^" + re.escape(dash[0]))
    keys_by_indent = Counter(_YAML_INDENT.findall(data))
    indent = min((indent for indent, keys in keys_by_indent.items() if keys >= _MANY_KEYS), default=b"")
    return re.compile(b"(?m)^" + indent + rb"[^\s#]")


def _of_json(data: bytes, places: Iterable[int]) -> Excerpt | None:
    """Keeps the object that opens last before each name."""
    # Read as Latin-1, the text has the same offsets as the bytes.
    text, decoder = data.decode("latin-1"), json.JSONDecoder()
    starts = sorted({text.rfind("{", 0, place) for place in places} - {-1})
    try:
        records = [data[start : decoder.raw_decode(text, start)[1]] for start in starts]
    except (ValueError, RecursionError):
        return None
    opening = _JSON_OPENING.search(data)
    head, tail = (data[: opening.end()], data[data.rfind(b"]") :]) if opening else (b"[", b"]")
    return Excerpt(head + tail, head + b",".join(records) + tail)


def _as_in_json(name: str) -> bytes:
    return json.dumps(name)[1:-1].encode()
