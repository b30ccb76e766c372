"""Picks the paradigm for a Czech word from its ending."""

from __future__ import annotations

import re

from copygate.language.cs import adjectives, nouns, pronouns, verbs
from copygate.language.cs.sounds import VOWELS, attach
from copygate.language.grammar import Grammar
from copygate.language.words import HEAD, Span

_CLOSED_CLASSES = {
    forms[0]: forms
    for forms in map(
        str.split,
        """ten ta to toho tomu tom tím té tu tou ti ty těch těm těmi
        tento tato toto tohoto tomuto tomto tímto této tuto touto tito tyto těchto těmto těmito
        všechen všechna všechno všechny všichni vše všeho všemu všem vším všech všemi všechnu
        jeden jedna jedno jednoho jednomu jednom jedním jedné jednu jednou
        dva dvě dvou dvěma
        tři tří třem třech třemi
        čtyři čtyř čtyřem čtyřech čtyřmi
        rád ráda rádo rádi rády
        sám sama samo sami samy samého samému samém samým samou samé samých samými""".split("\n"),
    )
}
_POSSESSIVE = "a o u ě y i ou ým ých ými"
_ALSO_A_NOUN = ("stát", "růst", "nárůst", "vzrůst")
_VOCALISED = frozenset("k s v z bez nad od pod před přes".split())
_UNINFLECTED = frozenset(
    """na do po pro při za mezi proti kolem podle během kvůli díky mimo okolo vůči ale ani nebo než jak jako že aby
    když jen pouze již už ještě také taky tak vždy nikdy zdarma zadarmo navždy zcela velmi velice příliš ihned hned
    dnes teď nyní opravdu doma stále neustále více méně lépe hůře nejvíce nejlépe nejméně nejdříve téměř skoro
    vůbec bio eko extra super ultra top gratis""".split()
)
# An ending that no dictionary form has, and what the dictionary form would end in.
_LOOKS_INFLECTED = (
    (r"uj(?:e|í|eme|ete|te)$|oval[aoiy]?$", "ovat"),
    (r"(?<=...)(?:ého|ému|ých|ými|ým)$", "ý"),
    (r"(?<=...)ou$", "ý|a"),
    (r"(?<=..[^aeiou])[uy]$", "|a"),
    (r"(?<=...)(?:ího|ímu|ími)$", "í"),
    (r"(?<=...)(?:ách|ami)$", "a"),
    (r"(?<=...)(?:ům|ů|ech)$", "|o"),
    (r"(?<=..)(?:íme|íte|il[aoi])$", "it"),
    (r"(?<=..)(?:áme|áte|ají)$|(?:(?<=áv)|(?<=áh)|(?<=ív)|(?<=ýv))á$", "at"),
    (r"(?<=[^aeiouáéí]n)e(?:me|te)?$", "out"),
    (r"(?:(?<=[nvkl])(?<!dovolen)á|(?<=[nvk])(?<!ovn)é)$", "ý"),
    (r"(?:(?<=[čjřšžl])|(?<=[aeií][tdzs])|(?<=[ráí]án))í$", "it"),
)
_DICTIONARY_FORM_IN_I = (
    r"(?:[eě]jší|[pnrtlžšbdz]ší|[hkzn]čí|ečí|boží|svěží|[oá]ří|bilí|[oeú]dolí|kolí|úsilí|zelí|uhlí|ředí|časí|ětí|letí"
    r"|adí|cizí|řetí|[uiy]tí|draží|[iy]čí|peří|[kč]ostí)$"
)
_SHORTEST_STABLE_WORD = 6
_CHANGING_LETTERS = 4
_UNSTABLE = ("brán", "přítel", "špatn", "usn", "vysok")
"""How the words begin whose forms change even in their first letters: vysoký and vyšší."""


class Czech(Grammar):
    inflects = True

    def forms(self, word: str, negated: bool = False) -> list[str]:
        return _listed(word, _inflect(word, _doublets(word)), negated)

    def forms_as_spelt(self, word: str, negated: bool = False) -> list[str]:
        return _listed(word, _inflect(word, [word]), negated)

    def implied_forms(self, word: str) -> list[str]:
        """Whoever bans "ty" bans that way of addressing the reader, and "tvůj" belongs to it."""
        return pronouns.POSSESSIVES_OF_ADDRESS.get(word, [])

    def is_another_word(self, word: str, lower_text: str, span: Span) -> bool:
        return word == "ty" and pronouns.is_not_the_personal_ty(lower_text, span)

    def beginnings(self, word: str) -> list[str]:
        if len(word) < _SHORTEST_STABLE_WORD or word.startswith(_UNSTABLE):
            return self.forms(word)
        root = word[: max(HEAD, len(word) - _CHANGING_LETTERS)]
        return [root, "nej" + root]

    def name_forms(self, word: str) -> list[str]:
        if fixed := _fixed_forms(word):
            return fixed
        stem, last = word[:-1], word[-1]
        if last in "ýáéí":
            return list(dict.fromkeys(adjectives.decline(word)))
        forms = nouns.decline(word)
        if word.endswith(("ův", "ova", "ovo")):  # Novákův, Novákova
            forms = forms + attach(re.sub("ův$|ov.$", "ov", word), _POSSESSIVE)
        elif last == "e":  # Google, Googlu
            forms = forms + attach(stem, "u em y ů") + attach(word, "u m")
        elif last in "iy":  # Harry, Harryho
            forms = forms + attach(word, "ho mu m")
        elif last not in VOWELS:  # A foreign name keeps its e: Rebel, Rebelu.
            forms = forms + attach(word, "u a em e")
        return list(dict.fromkeys(forms))

    def dictionary_forms(self, word: str) -> list[str]:
        if _fixed_forms(word) or adjectives.is_adverb(word) or re.search(_DICTIONARY_FORM_IN_I, word):
            return []
        for ending, replacements in _LOOKS_INFLECTED:
            if re.search(ending, word):
                guesses = [re.sub(ending, replacement, word) for replacement in replacements.split("|")]
                return [guess for guess in guesses if word in self.forms(guess)]
        return []


def _listed(word: str, forms: list[str], negated: bool) -> list[str]:
    negations = [_negate(form) for form in forms] if negated else []
    return list(dict.fromkeys([word, *forms, *negations]))


def _fixed_forms(word: str) -> list[str] | None:
    if word in _VOCALISED or (word[-1] == "e" and word[:-1] in _VOCALISED):
        return [word, word[:-1] if word[-1] == "e" else word + "e"]
    if len(word) < 3 or word in _UNINFLECTED or not word.isalpha():
        return [word]
    return _CLOSED_CLASSES.get(word) or pronouns.POSSESSIVE.get(word)


def _inflect(word: str, spellings: list[str]) -> list[str]:
    if fixed := pronouns.PERSONAL.get(word) or _fixed_forms(word):
        return fixed
    if word[-1] in "ýáéí" and word != "lidé":
        return adjectives.with_degrees(word)
    if word.endswith("ův") and len(word) > 4:
        return attach(word[:-2] + "ov", _POSSESSIVE)
    if adjectives.is_adverb(word):
        return adjectives.adverb_degrees(word)
    if conjugated := verbs.conjugate(word):
        return conjugated + nouns.decline(word) if word in _ALSO_A_NOUN else conjugated
    return [form for spelling in spellings for form in nouns.decline(spelling)]


def _doublets(word: str) -> list[str]:
    """Loanwords that may be spelt two ways: vitamín and vitamin, organizmus and organismus."""
    for one, other in (("izmus", "ismus"), ("amín", "amin"), ("lión", "lion"), ("zín", "zin")):
        if len(word) > 5 and word.endswith((one, other)):
            return [word, word.removesuffix(one) + other if word.endswith(one) else word.removesuffix(other) + one]
    return [word]


def _negate(form: str) -> str:
    if form == "je":
        return "není"
    return "nejne" + form[3:] if form.startswith("nej") and form.endswith(("ší", "ji")) else "ne" + form


GRAMMAR = Czech()
