"""Sizes, durations and counts in Czech and English: "250g", "půlkilové", "hodina a půl", "per month", "tři"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from copygate.language.numbers import NOT_WITHIN_A_NUMBER, NUMBER, parse_number

HOUR, DAY, MONTH = 60, 1440, 43200
_ADJECTIVE = r"(?:[ýáéí]|ou|ého|ému|ém|ým|ých|ými|ího|ímu|ím|ích|ími)"

# What is measured, the unit's size, its abbreviations (which need a number) and its words (which do not).
_UNITS: tuple[tuple[str, Fraction | int, str, str], ...] = (
    ("mass", Fraction(1, 1000), "mg", r"miligram\w*"),
    ("mass", 1, "g|gr", r"gram(?!áž|at|of)\w*"),
    ("mass", 10, "dk?a?g", r"deka|dekagram\w*"),
    ("mass", 1000, "kg", rf"kil(?:[oaeu]|em|os|ov{_ADJECTIVE}|ovk[auy]|ogram\w*)|kil"),
    ("ounces", 1, "oz", "ounces?"),
    ("ounces", 16, "lbs?", "pounds"),
    ("volume", 1, "ml", r"mill?ilit\w+"),
    ("volume", 10, "cl", r"centilit\w+"),
    ("volume", 100, "dc?l", r"deci|decilit\w+"),
    ("volume", 1000, "l", r"litr\w*|liters?"),
    ("time", 1, "mins?", r"minut\w*"),
    ("time", HOUR, "h|hod|hrs?", rf"hodin(?:[auy]|k[au]|k?ou|ě|ách|ov{_ADJECTIVE})?|hour(?:s|ly)?"),
    ("time", DAY, "d", r"(?:celo)?denn(?:ě|í\w*)|den|dn(?:[eyíiů]|ech)|days?|daily"),
    ("time", 7 * DAY, "týd|wk", r"týden(?:ně|ní\w*)?|týdn\w+|week(?:s|ly)?"),
    ("time", MONTH, "měs|mo", r"měsí[cč]\w*|month(?:s|ly)?"),
    ("time", 3 * MONTH, "kv", r"čtvrtlet\w+|kvartál\w*|quarterly"),
    ("time", 6 * MONTH, "pol", r"pololet\w+"),
    (
        "time",
        12 * MONTH,
        rf"yr|let{_ADJECTIVE}?",
        r"rok[uy]?|(?:celo)?ročn(?:ě|í(?:ho|mu|m|ch|mi)?)|year(?:s|ly)?|annual(?:ly)?",
    ),
    ("speed", 1, "mb/s|mbps|mbit(?:/s)?", r"megabit\w*"),
    ("speed", 1000, "gb/s|gbps|gbit(?:/s)?", r"gigabit\w*"),
    ("data", 1, "mb", r"megab[ay]\w+"),
    ("data", 1000, "gb", r"giga|gigs?|gigab[ay]\w+"),
    ("data", 10**6, "tb", r"terab[ay]\w+"),
    ("energy", 1, "wh", r"watthodin\w*"),
    ("charge", 1, "mah", r"miliampér\w*"),
    ("power", 1, "w", r"watt[yůs]?"),
    ("area", 1, "m[2²]", r"metr\w*\sčtvereční\w*"),
    ("length", 1, "mm", r"mill?imet\w+"),
    ("length", 10, "cm", r"centimet\w+"),
    ("length", 1000, "m", r"metr(?:[uyů]|ov\w+|es?)?|meters?"),
    ("length", 10**6, "km", r"kilomet\w+"),
    ("inches", 1, '["″]', r"palc\w+|inch(?:es)?"),
)
MEASURES = frozenset(unit[0] for unit in _UNITS)
_NUMBER_WORDS: dict[str, Fraction | int] = {
    name: value
    for value, names in (
        (Fraction(1, 4), "čtvrt čtvrtě quarter"),
        (Fraction(1, 2), "půl half"),
        (Fraction(3, 4), "třičtvrtě"),
        (1, "jeden jedna jedno jednu jedné jednoho jednom jednou one"),
        (2, "dva dvě dvou dvěma oba obě obou dvojice dvojici two pair"),
        (3, "tři tří třech třemi three"),
        (4, "čtyři čtyř čtyřech čtyřmi four"),
        (5, "pět pěti five"),
        (6, "šest šesti six"),
        (7, "sedm sedmi seven"),
        (8, "osm osmi eight"),
        (9, "devět devíti nine"),
        (10, "deset deseti desíti ten"),
        (11, "jedenáct jedenácti eleven"),
        (12, "dvanáct dvanácti tucet twelve dozen"),
        (14, "čtrnáct čtrnácti fourteen"),
        (15, "patnáct patnácti fifteen"),
        (16, "šestnáct šestnácti sixteen"),
        (18, "osmnáct osmnácti eighteen"),
        (20, "dvacet dvaceti twenty"),
        (30, "třicet třiceti thirty"),
        (40, "čtyřicet čtyřiceti forty"),
        (50, "padesát padesáti fifty"),
        (60, "šedesát šedesáti sixty"),
        (70, "sedmdesát sedmdesáti seventy"),
        (80, "osmdesát osmdesáti eighty"),
        (90, "devadesát devadesáti ninety"),
        (100, "sto sta stě set hundred"),
        (1000, "tisíc tisíce thousand"),
    )
    for name in names.split()
}
_NUMBER_WORD = "|".join(sorted(_NUMBER_WORDS, key=len, reverse=True))
_AND_A_HALF = r"\s?(?:a\s?půl|and\sa\shalf)"
_IN_WORDS = rf"(?:{_NUMBER_WORD})(?:[\s-]?a?(?:{_NUMBER_WORD})){{0,3}}(?:{_AND_A_HALF})?"
_SIGNS = "|".join(signs for _, _, signs, _ in _UNITS)
_WORDS = "|".join(words for _, _, _, words in _UNITS)
_QUANTITY = re.compile(
    rf"""{NOT_WITHIN_A_NUMBER}(?:
        (?:(?P<figure>[13]/[24]|{NUMBER})(?:ti|mi)?|(?P<spelt>{_IN_WORDS}))(?:\san?(?=\s))?[\s-]?(?P<unit>{_WORDS}|(?(figure)(?:{_SIGNS})|(?:kg|mah|gb|let{_ADJECTIVE}?)))
    |   (?P<alone>{_WORDS}|(?:(?<=/)|(?<=/\s)|(?<=za\s)|(?<=per\s))(?:{_SIGNS}))
    |   (?P<counted>{_IN_WORDS})(?P<noun>[^\W\d]{{3,}}?(?=ov)|(?:míst|člen)(?=n))(?:ov|n){_ADJECTIVE}
    |   (?P<side>\d{{2,4}})(?=\s?[x×]\s?\d{{2,4}}\s?(?P<side_unit>[cm]m)\b)\s?[x×]?
    )(?P<half>{_AND_A_HALF})?(?![^\W_])""",
    re.VERBOSE,
)
_SIZE = re.compile(
    r"(?:(?:do|od|nad|přes|up to|over|under|per|za)\s)?\d[\d\s.,/x×+–-]*(?:[^\W\d]+\.?)?|x{0,3}[sl]|m"
    r"|mal[ýáé]|střední|velk[ýáé]|small|medium|large"
)
_ONLY_NUMBER_WORDS = re.compile(_IN_WORDS)


class Quantity(NamedTuple):
    start: int
    end: int
    measure: str
    """Such as "mass", or for a count the noun that is counted."""
    value: Fraction
    is_count: bool = False
    """An adjective that counts: "dvoulůžkový"."""


def find_quantities(lower_text: str) -> Iterator[Quantity]:
    """Only those with a unit. What a bare number counts depends on the words around it."""
    for found in _QUANTITY.finditer(lower_text):
        if found["counted"]:
            yield Quantity(*found.span(), found["noun"], _spelt_number(found["counted"]), is_count=True)
            continue
        unit = found["unit"] or found["alone"] or found["side_unit"]
        measure, size = _unit(unit)
        number = number_value(found["figure"] or found["side"] or found["spelt"] or "1") or Fraction(0)
        if number:
            yield Quantity(*found.span(), measure, (number + Fraction(bool(found["half"]), 2)) * size)


@lru_cache(maxsize=1024)
def _unit(unit: str) -> tuple[str, Fraction | int]:
    return next((measure, size) for measure, size, signs, words in _UNITS if re.fullmatch(f"{signs}|{words}", unit))


def is_a_size(text: str) -> bool:
    """Whether a cell only says how much, such as "60 min", "10 vstupů" or "XL", and so names no product."""
    lower = text.lower()
    quantity = next(find_quantities(lower), None)
    return _SIZE.fullmatch(lower) is not None or (quantity is not None and quantity.end - quantity.start == len(text))


def number_value(word: str) -> Fraction | None:
    if word[0].isdecimal():
        if re.fullmatch(NUMBER, word):
            return Fraction(parse_number(word, fraction_first="," in word))
        return Fraction(word) if re.fullmatch("[13]/[24]", word) else None
    return _spelt_number(word) if _ONLY_NUMBER_WORDS.fullmatch(word) else None


def _spelt_number(words: str) -> Fraction:
    total = Fraction(0)
    for word in re.findall(_NUMBER_WORD, words):
        value = _NUMBER_WORDS[word]
        multiplies = total and value in (100, 1000, Fraction(1, 4))  # dvě stě, tři čtvrtě
        total = total * value if multiplies else total + value
    return total
