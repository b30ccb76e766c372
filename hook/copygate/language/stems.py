"""One key for all the forms of a word.

A price list holds names in any case and language ("Kurz angličtiny", "Nightly Backups"), so forms cannot be generated
from them as they are from a rule's words. Czech and English endings are cut instead, until none is left.
"""

from __future__ import annotations

import re
from functools import lru_cache

from copygate.language.words import shared_start, unaccented

_ENDING = re.compile(r"(?<=...)(?:[aeiy]mi|[ei]ho|[ei]mu|ov[ie]|[aeiy]ch|[aeiouy]m|[aeiouys])$")
_FLEETING_E = re.compile(r"(?<=[^aeiouy])e(?=[^aeiouy]$)")  # mlýnek, mlýnk-u
_HARDENED = {"c": "k", "z": "h"}  # Before some endings, k and h have become c and z.
_SAME_THING = {
    "ps": r"p(?:es|s[aiuy]|ovi|em)|pejs\w+",
    "det": r"d[ie]t(?:[ei]|ete|em|mi|sk\w+)",
    "kus": r"ks",
    "doprav": r"postovn\w+",
    "child": r"children|kids?",
    "person": r"people",
    "shipping": r"delivery|postage",
}
_SYNONYM = re.compile("|".join(f"(?P<{key}>{words})" for key, words in _SAME_THING.items()))
ROOT = 4
"""How many first letters two words share at the least if one is made from the other."""


@lru_cache(maxsize=200_000)
def stem(lower_word: str) -> str:
    word = unaccented(re.sub("ů(?=.$)", "o", lower_word) if not lower_word.endswith("ům") else lower_word)
    if not word.isalpha():
        return word
    if same := _SYNONYM.fullmatch(word):
        return same.lastgroup or word
    while ending := _ENDING.search(word):
        word = word[: ending.start()]
    word = _FLEETING_E.sub("", word) if len(word) > 3 else word
    return word[:-1] + _HARDENED.get(word[-1], word[-1])


def are_kin(one: str, other: str) -> bool:
    """Whether one lower-case word may be made from the other: "víkendový" and "víkend", "hosting" and "host"."""
    return shared_start(unaccented(one), unaccented(other)) >= max(ROOT, min(len(one), len(other)) - 3)
