"""The text in code that does not parse. The parser may have taken it for names, so it is looked for by its shape."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tree_sitter import Node

from copygate.language.words import Span
from copygate.pages.code.javascript import ELEMENTS
from copygate.pages.code.roles import Role, Use, is_copy
from copygate.pages.code.walk import Piece, Walk

_FILLER = "\0"
_RUN = re.compile(r"""(?:[^<>{}\[\]"`=;'\0]++|(?<=\w)'(?=\w))++""")
_OPENS_A_SENTENCE = re.compile(r"[A-Z][a-z]*+ [a-z]")


def leftovers(walk: Walk) -> Iterator[Piece]:
    """What stands between tags, or reads as a sentence, in the parts that the walk passes over."""
    rest = walk.source.masked(list(_understood(walk)), _FILLER).text
    for run in _RUN.finditer(rest):
        start, end = run.span()
        words = run[0].strip()
        is_between_tags = rest.startswith("</", end) or _follows_a_tag(rest, start, words)
        if is_between_tags or not words.isascii() or _OPENS_A_SENTENCE.match(words):
            role = Role(Use.OUTPUT if is_between_tags else Use.VALUE)
            if re.search(r"\w", words) and is_copy(words, role):
                yield Piece("text", walk.syntax.root, walk.source.cut(start, end), role)


def _follows_a_tag(text: str, start: int, words: str) -> bool:
    """An arrow or a comparison has a space or a sign before its `>`, and the code after a tag has a bracket."""
    return text.endswith(">", 0, start) and text[start - 2 : start - 1] not in "=- " and words[:1].isalnum()


def _understood(walk: Walk) -> Iterator[Span]:
    position = 0
    for node in walk.syntax.nodes():
        start, end = walk.syntax.span(node)
        if start >= position and _is_what_it_seems(node, walk.syntax.text[start - 1 : start], walk):
            yield start, end
            position = end


def _is_what_it_seems(node: Node, character_before: str, walk: Walk) -> bool:
    """In text that it takes for code, the parser opens a string at an apostrophe, and a comment at "https://"."""
    if node.type in walk.strings:
        return not character_before.isalnum()
    if node.type == "comment":
        return character_before != ":"
    return node.type in (*ELEMENTS, "text")
