"""Which `*`, `_` and `~~` are markup. markdown-it pairs them; this finds those that may open or close."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from markdown_it.common.utils import isMdAsciiPunct, isPunctChar
from markdown_it.rules_inline.balance_pairs import processDelimiters
from markdown_it.rules_inline.state_inline import Delimiter

_TILDE = ord("~")
_UNUSED_STATE: Any = None


def delimiters(run: str, start: int, before: str, after: str) -> list[Delimiter]:
    """One delimiter for each mark in a run, by CommonMark's flanking rules. Its `token` is its offset."""
    opens, closes = _can_open(run[0], before, after), _can_open(run[0], after, before)
    if not opens and not closes:
        return []
    end = start + len(run)
    if run[0] == "~":
        return [Delimiter(_TILDE, 0, offset, -1, opens, closes) for offset in range(start + len(run) % 2, end, 2)]
    return [Delimiter(ord(run[0]), len(run), offset, -1, opens, closes) for offset in range(start, end)]


def _can_open(mark: str, outside: str, inside: str) -> bool:
    """Closing is the mirror image of opening. An underscore cannot open in the middle of a word."""
    if not _flanks(outside, inside):
        return False
    return mark != "_" or not _flanks(inside, outside) or _is_punctuation(outside)


def _flanks(outside: str, inside: str) -> bool:
    return not inside.isspace() and (not _is_punctuation(inside) or outside.isspace() or _is_punctuation(outside))


def pairs(candidates: list[Delimiter]) -> Iterator[tuple[int, int, bool]]:
    """The offsets of each opener and its closer, and whether they strike text out."""
    processDelimiters(_UNUSED_STATE, candidates)
    for opener in candidates:
        if opener.end >= 0:
            yield opener.token, candidates[opener.end].token, opener.marker == _TILDE


def _is_punctuation(character: str) -> bool:
    return not character.isalnum() and character != " " and (isMdAsciiPunct(ord(character)) or isPunctChar(character))
