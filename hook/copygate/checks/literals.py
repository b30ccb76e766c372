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
_BEYOND_US = re.compile(r"\\[xuUNgLQ\d]|\\[pP][^{]|\(\?(?![:=!]|<[=!])|\(\*|\[:|\{[^}]*[a-z]")
_PLAIN = re.compile(r"(?:\\b)?[^\W\d_]{2}(?:[^\W\d_]| |\\b|\\[wds][*+?]?)*")
_SHORTEST = 3


class Needed(NamedTuple):
    text: str
    opens_a_word: bool


def is_plain(pattern: str) -> bool:
    """Letters and the commonest escapes, in which nothing can be wrong."""
    return _PLAIN.fullmatch(pattern) is not None


def needed_texts(pattern: str) -> list[Needed] | None:
    """Every match holds one of them, in lower case. None if that cannot be told."""
    if _BEYOND_US.search(pattern) or pattern.count("(") > 100:
        return None
    return _alternatives(_TOKEN.finditer(pattern), at_a_boundary=False)[0]


def _alternatives(tokens: Iterator[re.Match[str]], at_a_boundary: bool) -> tuple[list[Needed] | None, str]:
    """Reads up to the bracket that closes the group. Gives that bracket's repeat too."""
    branches: list[list[list[Needed]]] = [[]]
    run, opens, closing = "", at_a_boundary, ""
    for token in tokens:
        atom, repeat = token["atom"], token["repeat"] or ""
        if atom.isalpha() and not repeat:
            run += atom
            continue
        branches[-1].append([Needed(lowered(run), opens)])
        if atom == ")":
            run, closing = "", repeat
            break
        if atom == "|":
            branches.append([])
        elif atom[0] == "(":
            inner, inner_repeat = _alternatives(tokens, opens and not run)
            if inner and atom in ("(", "(?:") and inner_repeat in ("", "+"):
                branches[-1].append(inner)
        run, opens = "", at_a_boundary if atom == "|" else atom in (r"\b", " ") and not repeat
    branches[-1].append([Needed(lowered(run), opens)])
    best = [max(options, key=_shortest) for options in branches]
    return [one for texts in best for one in texts] if min(map(_shortest, best)) >= _SHORTEST else None, closing


def _shortest(texts: list[Needed]) -> int:
    return min(len(one.text) for one in texts)
