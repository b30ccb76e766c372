"""English inflection. The word class is not known, so a word gets the endings of nouns and verbs alike."""

from __future__ import annotations

import re

from copygate.language.grammar import Grammar
from copygate.language.words import HEAD

_IRREGULAR = {
    forms[0]: forms
    for forms in map(
        str.split,
        """be am is are was were been being,have has had having,do does did done doing,go goes went gone going
        ,good better best,bad worse worst,little less least,many more most,much more most,far further furthest
        ,child children,man men,woman women,person people persons,foot feet,tooth teeth,life lives,leaf leaves
        ,buy buys bought buying,sell sells sold selling,pay pays paid paying,lose loses lost losing
        ,win wins won winning,make makes made making,get gets got gotten getting,give gives gave given giving
        ,take takes took taken taking,beat beats beaten beating,fight fights fought fighting
        ,prove proves proved proven proving,keep keeps kept keeping,feel feels felt feeling
        ,grow grows grew grown growing,burn burns burned burnt burning,eat eats ate eaten eating
        ,say says said saying,find finds found finding,build builds built building""".split(","),
    )
}
# Degrees are listed, because -er also makes other words: "heal" is not "healer".
_GRADED = frozenset(
    """big bright cheap clean clear close cool dark deep easy fair fast fine firm fit fresh full gentle great green
    happy hard healthy heavy high hot kind large late lean light long low mild near new nice old pretty pure quick
    quiet rich safe sharp short simple slim slow small smart smooth soft strong sweet tasty thin tiny tough warm
    weak white wide young""".split()
)
_UNINFLECTED = frozenset(
    "the and for not but with from than all any our your its you per off best worst most least better worse".split()
)
_MAY_DOUBLE = re.compile(r"(?:^|[^aeiou])[aeiou][bdglmnprt]$")


class English(Grammar):
    inflects = True

    def forms(self, word: str, negated: bool = False) -> list[str]:
        if word in _IRREGULAR:
            return _IRREGULAR[word]
        if word in ("a", "an"):
            return ["a", "an"]
        if len(word) < 3 or word in _UNINFLECTED or not word.isalpha() or _is_degree(word):
            return [word]
        endings = ["ed", "ing", "er", "est"] if word in _GRADED else ["ed", "ing"]
        forms = [word, _plural(word), *(form for ending in endings for form in _suffixed(word, ending))]
        return list(dict.fromkeys(forms + ["un" + form for form in forms if negated]))

    def beginnings(self, word: str) -> list[str]:
        """A regular word changes only its last letter."""
        return self.forms(word) if word in _IRREGULAR or len(word) <= HEAD else [word[:-1]]

    def name_forms(self, word: str) -> list[str]:
        return [word, _plural(word)] if len(word) > 2 and word.isalpha() else [word]

    def dictionary_forms(self, word: str) -> list[str]:
        if re.search(r"...(?:ies|[^siu']s)$", word):
            return [re.sub(r"(?:(?<=[sx])|(?<=[cs]h))es$|s$", "", re.sub("ies$", "y", word))]
        return []


def _is_degree(word: str) -> bool:
    ending = "est" if word.endswith("est") else "er"
    return word.endswith(ending) and any(word in _suffixed(plain, ending) for plain in _GRADED if plain[0] == word[0])


def _plural(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _suffixed(word: str, ending: str) -> list[str]:
    if word[-1] == "e":
        return [word + ending if ending == "ing" and word.endswith("ee") else word[:-1] + ending]
    if ending != "ing" and re.search(r"[^aeiou]y$", word):
        return [word[:-1] + "i" + ending]
    if not _MAY_DOUBLE.search(word):
        return [word + ending]
    # Doubling follows the stress, which is known only for one syllable.
    one_syllable = len(re.findall("[aeiou]+", word)) == 1
    return [word + word[-1] + ending] + ([] if one_syllable else [word + ending])


GRAMMAR = English()
