"""Text that every match of a pattern must hold, so that a page without it need not be searched."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.language.words import lowered

_TOKEN = re.compile(
    r"(?P<atom>\\[pP]\{[^}]*\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\((?:\?(?::|<?[=!]))?|.)(?P<repeat>[?*+]+|\{[^}]*\}[?+]?)?",
    re.DOTALL,
)
_UNSUPPORTED_SYNTAX = re.compile(r"\\[xuUNgLQ\d]|\\[pP][^{]|\(\?(?![:=!]|<[=!])|\(\*|\[:|\{[^}]*[a-z]")
_PLAIN = re.compile(r"(?:\\b)?[^\W\d_]{2}(?:[^\W\d_]| |\\b|\\[wds][*+?]?)*")
_SHORTEST = 2
"""Nearly every page has any text that is shorter."""
_MOST_GROUPS = 100


class Needed(NamedTuple):
    text: str
    opens_a_word: bool


class _Group(NamedTuple):
    needed: list[Needed] | None
    repeat: str | None
    """What follows its closing bracket, such as `?`."""


class _Branch(NamedTuple):
    needed: list[Needed]
    end: re.Match[str] | None
    """The bar or bracket that ends it, or None at the end of the pattern."""


def is_plain(pattern: str) -> bool:
    """Whether it has only letters and the commonest escapes. Such a pattern cannot be broken."""
    return _PLAIN.fullmatch(pattern) is not None


def needed_texts(pattern: str) -> list[Needed] | None:
    """Every match holds one of them, in lower case. None if that cannot be told."""
    if _UNSUPPORTED_SYNTAX.search(pattern) or pattern.count("(") > _MOST_GROUPS:
        return None
    return _read_group(_TOKEN.finditer(pattern), at_a_boundary=False).needed


def _read_group(tokens: Iterator[re.Match[str]], at_a_boundary: bool) -> _Group:
    """Reads up to the bracket that closes the group. A match may take any branch, so each must need some text."""
    branches = [_read_branch(tokens, at_a_boundary)]
    while branches[-1].end and branches[-1].end["atom"] == "|":
        branches.append(_read_branch(tokens, at_a_boundary))
    closing = branches[-1].end
    is_telling = all(_shortest(branch.needed) >= _SHORTEST for branch in branches)
    needed = [text for branch in branches for text in branch.needed]
    return _Group(needed if is_telling else None, closing["repeat"] if closing else None)


def _read_branch(tokens: Iterator[re.Match[str]], at_a_boundary: bool) -> _Branch:
    """A branch needs each of its runs of letters and each of its groups. The longest of them tells the most."""
    choices: list[list[Needed]] = []
    letters, opens_a_word = "", at_a_boundary
    for token in tokens:
        atom, repeat = token["atom"], token["repeat"]
        if atom.isalpha() and not repeat:
            letters += atom
            continue
        choices.append([Needed(lowered(letters), opens_a_word)])
        if atom in (")", "|"):
            return _Branch(max(choices, key=_shortest), token)
        if atom.startswith("("):
            choices += _needed_by(atom, _read_group(tokens, opens_a_word and not letters))
        letters, opens_a_word = "", atom in (r"\b", " ") and not repeat
    choices.append([Needed(lowered(letters), opens_a_word)])
    return _Branch(max(choices, key=_shortest), None)


def _needed_by(opening: str, group: _Group) -> list[list[Needed]]:
    """A look-around is no part of the match, and an optional group may be left out of it."""
    is_always_matched = opening in ("(", "(?:") and group.repeat in (None, "+")
    return [group.needed] if group.needed and is_always_matched else []


def _shortest(texts: list[Needed]) -> int:
    return min(len(one.text) for one in texts)
