"""Sentences of Czech and English prose."""

from __future__ import annotations

import re

from copygate.language.words import Span

_END = re.compile(r"""[.!?…](?<![.!?…]{2})[.!?…]*+["'“”’»«)\]]*+\s++(?=\S)""")
_LAST_WORD = re.compile(r"\w+$")
_NEVER_LAST = frozenset(
    """tzv tj tzn např mj resp popř příp př č čl odst písm str obr tab viz cca max tel mob ul nám tř sv vč zn pozn
    ing mgr bc mudr mvdr judr phdr rndr pharmdr paeddr doc prof dr p pí fa spol reg ev kat orig angl lat zejm
    mr mrs ms st vs no fig approx incl excl ref jan feb aug sept oct nov dec""".split()
)
_CURRENCY = re.compile(r"(?:Kč|CZK|EUR|USD|Sb)\b")
_LETTERED = re.compile(r"(?:vitam[ií]n\w*|velikost\w?|size|°)\s?$")
_ALSO_A_WORD = frozenset(["no", "max", "kat", "jan", "tab", "lat"])


def sentences(text: str) -> list[Span]:
    """The sentences of one block, without the spaces between them."""
    spans = []
    start = 0
    for end in _END.finditer(text):
        if _ends_sentence(text, start, end):
            spans.append((start, end.start() + len(end[0].rstrip())))
            start = end.end()
    return [*spans, (start, len(text))]


def _ends_sentence(text: str, start: int, end: re.Match[str]) -> bool:
    following = text[end.end()]
    if following.islower() and not text[end.end() + 1 : end.end() + 2].isupper():  # iPhone may open a sentence.
        return False
    if following.isdigit() and end[0].startswith(("…", "..")):  # Dots that lead from a name to its price.
        return False
    last = _LAST_WORD.search(text, max(start, end.start() - 20), end.start())
    if not last or end[0][0] != "." or end[0].startswith(".."):
        return True
    word = last[0]
    if word.isdecimal():
        is_ordinal = len(word) <= 2 and (not following.isupper() or last.start() == start)
        return not is_ordinal
    if word.lower() in _NEVER_LAST:
        return word.lower() in _ALSO_A_WORD and following.isupper()
    if len(word) == 1 and word.isupper():  # An initial, unless a word in lower case makes it a label: "vitamin C."
        before = text[max(start, last.start() - 12) : last.start()].lower()
        return _LETTERED.search(before) is not None
    if word in ("tis", "mil", "mld", "min", "hod", "ks") or len(word) == 1:
        return following.isupper() and not _CURRENCY.match(text, end.end())
    return True
