"""The words that tell what an amount is. The tables are in `cs/cues.py` and `en/cues.py`."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from importlib import import_module

from copygate.language.words import unaccented


class Cues:
    """A language's tables. Patterns are verbose regular expressions over lower-case text."""

    def __init__(self, language: str) -> None:
        tables = import_module(f"copygate.language.{language}.cues")
        self.language = language
        self._classes = {name: re.compile(pattern, re.VERBOSE) for name, pattern in tables.WORD_CLASSES.items()}
        self._patterns: dict[str, str] = tables.PATTERNS
        self._roles = {role: "|".join(patterns) for role, patterns in tables.ROLES.items()}
        self.word_class = lru_cache(maxsize=50_000)(self._word_class)

    def _word_class(self, word: str) -> str:
        return next((name for name, pattern in self._classes.items() if pattern.fullmatch(word)), "noun")

    def role(self, skeletons: list[str]) -> str | None:
        return next(
            (role for role, pattern in self._roles.items() if any(map(_phrase(pattern).search, skeletons))), None
        )

    def says(self, name: str, text: str) -> bool:
        """Whether one of the named pattern's phrases stands in the text."""
        return _phrase(self._patterns[name]).search(text) is not None


@cache
def _phrase(pattern: str) -> re.Pattern[str]:
    """In a table, a space is a space, but a line end with its indent is only layout."""
    return re.compile(r"(?<!\w)(?:" + re.sub(r"\s*\n\s*", "", pattern).replace("…", "(?: [^¤$]*)?") + r")(?!\w)")


@cache
def cues_of(language: str) -> Cues:
    return Cues(language)


_ENGLISH = re.compile(
    r"\b(?:the|is|are|for|and|of|with|from|at|your?|our|we|per|only|just|now|was|costs?|prices?|each|get|save|off|until|month|year)\b"
)
_CZECH = re.compile(r"\b(?:za|je|na|se|si|od|jen|v|cena|kč|\w*[ěščřžůýáí]\w*)\b")


def cues_for(lower_text: str) -> Cues:
    """Pages in two languages often share one rules file, so each page speaks for itself."""
    sample = lower_text[:20_000]
    english, czech = len(_ENGLISH.findall(sample)) + sample.count("$") + sample.count("£"), len(_CZECH.findall(sample))
    return cues_of("en" if english > czech else "cs")


_ENDINGS = "a e i o u y s es em ou ho mu ym im om um am ech ach ich ych ami emi imi ymi eho emu iho imu ovi ove".split()
_DERIVED = re.compile(r"(?<=...)(?:ov|sk|n)(?:[yaei]|ou|eho|em|ym|ych|iho|im|ich)$")
_HARDENED = str.maketrans("cz", "kh")


@lru_cache(maxsize=200_000)
def stems(lower_word: str) -> frozenset[str]:
    """What the word may be without its ending. Two words that share a stem are taken for one.

    A price list holds names in any case ("Kurz angličtiny"), so forms cannot be generated from them.
    """
    word = unaccented(lower_word)
    if len(word) < 3 or not word.isalpha():
        return frozenset([word])
    cut = [word[: -len(ending)] for ending in _ENDINGS if word.endswith(ending) and len(word) - len(ending) >= 3]
    if word[-1] in "ei" or word.endswith("ich"):  # Before these endings, k and h have become c and z.
        cut += [stem[:-1] + stem[-1].translate(_HARDENED) for stem in cut]
    if len(word) > 3 and word[-2] == "e" and word[-1] not in "aeiouys":  # mlýnek, mlýnk-u
        cut.append(word[:-2] + word[-1])
    if lower_word[-2] == "ů":  # stůl, stol-u
        cut.append(word[:-2] + "o" + word[-1])
    return frozenset([word, *cut])


@lru_cache(maxsize=50_000)
def roots(lower_word: str) -> frozenset[str]:
    """Like `stems`, and "víkendový" is "víkend" too. Loose enough only for choosing among one product's variants."""
    word = unaccented(lower_word)
    return stems(lower_word) | {_DERIVED.sub("", word)} | ({"det"} if word.startswith("dite") else frozenset())
