"""The values of front matter and data files, each with its path of keys and its exact place."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from copygate.base.patterns import lazy_pattern
from copygate.sources.tree import Node

Path = tuple[str | int, ...]


class Escapes(NamedTuple):
    """How a kind of string writes the characters that it cannot hold as they are."""

    pattern: str
    meaning: Callable[[str], str]


class Value(NamedTuple):
    path: Path
    start: int
    end: int
    """Quotes and block headers lie outside."""
    escapes: Escapes | None
    is_multiline: bool
    """Its line ends are kept, so it may hold several paragraphs."""
    is_key: bool = False
    """A key is prose only if it is a phrase."""


_ESCAPED_LETTERS = {"n": "\n", "_": "\xa0", **dict.fromkeys("trfvNLP", " "), **dict.fromkeys("0abe", "")}


def _unescaped(escape: str) -> str:
    if "\n" in escape:
        return ""
    if escape.startswith("\\u{"):
        escape = "\\U" + escape[3:-1].zfill(8)
    if len(escape) == 2:
        return _ESCAPED_LETTERS.get(escape[1], escape[1])
    # JSON writes a character such as an emoji as two UTF-16 units, which must be joined.
    units = escape.encode().decode("unicode_escape")
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")


BACKSLASHES = Escapes(
    r"\\u[dD][89abAB]\w\w\\u[dD]\w{3}|\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|x[0-9a-fA-F]{2}|[ \t]*\n\s*|.)", _unescaped
)
_HEX = "[0-9a-fA-F]"
IN_CODE = Escapes(
    rf"\\(?:u\{{{_HEX}{{1,5}}\}}|u[dD][89abAB]{_HEX}{{2}}\\u{_HEX}{{4}}|u{_HEX}{{4}}|x{_HEX}{{2}}|\n|.)", _unescaped
)
"""Those of JavaScript and PHP."""
_ESCAPES_BY_STYLE = {'"': BACKSLASHES, '"""': BACKSLASHES, "'": Escapes("''", lambda _: "'")}
_LONG_QUOTES = ('"""', "'''")
_ANCHORS_AND_TAGS = lazy_pattern(r"(?:[&!]\S*\s+)+")


def values_in(node: Node | None, text: str, path: Path = ()) -> Iterator[Value]:
    """The scalars of a tree that was read from `text`, and those of its keys that have several words."""
    if node is None or node.is_null:
        return
    if node.text is not None:
        yield _value(node, text, path)
    elif node.pairs is not None:
        for key, child in node.pairs:
            if key.text and " " in key.text:
                yield _value(key, text, path)._replace(is_key=True)
            yield from values_in(child, text, (*path, key.text or ""))
    elif node.items is not None:
        for index, child in enumerate(node.items):
            yield from values_in(child, text, (*path, index))


def _value(scalar: Node, text: str, path: Path) -> Value:
    start, end, style = scalar.start, scalar.end, scalar.style
    if text.startswith(("&", "!"), start) and (yaml_prefix := _ANCHORS_AND_TAGS.match(text, start, end)):
        start = yaml_prefix.end()
    if style in ("|", ">"):
        start = text.find("\n", start, end) + 1 or end
        is_multiline = "\n" in (scalar.text or "").strip()
    else:
        start, end = start + len(style), end - len(style)
        is_multiline = style in _LONG_QUOTES or "\n" in (scalar.text or "")
    return Value(path, start, end, _ESCAPES_BY_STYLE.get(style), is_multiline)
