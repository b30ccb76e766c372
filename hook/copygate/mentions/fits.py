"""How well a label names a row."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, Standing
from copygate.catalog.name_index import NamedRow, root_key
from copygate.language.stems import are_kin
from copygate.language.tokens import Token
from copygate.mentions.weights import WEIGHT_OF_KIND, Lead, Nearness, Needed, OwnWord, Rows, Score, Telling, Word
from copygate.mentions.words import LabelWord, LabelWords


class Naming(IntEnum):
    NONE = 0
    FAINT = 1
    """A common word, or only the variant."""
    CLEAR = 2
    """Much of the name beside the span, or all of it farther off."""
    FULL = 3
    """The whole name, or its own proper noun, beside the span."""


class Fit(NamedTuple):
    item: Item
    score: float
    naming: Naming
    cover: float
    """The share of the name that the label has, by weight."""
    name: Sequence[LabelWord]
    variant: Sequence[LabelWord]
    """The label's words that are in the row's name, and those that are in its variant."""
    nearness: Mapping[str, float]
    """Of each word and pair of words that may tell this row from another."""
    is_distinct: bool
    """The label has a word of it that no other product has, and that is no size or period."""

    @property
    def words(self) -> list[LabelWord]:
        return [*self.name, *self.variant]

    @property
    def keys(self) -> set[str]:
        return {word.token.key for word in self.words}

    @property
    def own_words(self) -> list[LabelWord]:
        """Those that can name a thing. A size or a period only says how much of it."""
        return [word for word in self.words if not word.token.value]

    @property
    def nearest(self) -> float:
        """The nearness of its nearest word that is no period or bare number."""
        return max((word.nearness for word in self.words if not _names_nothing_alone(word.token)), default=0)

    def beats(self, rival: Fit) -> bool:
        """Whether the label names this row so much better that the rival can be dropped."""
        return self.score - rival.score > self._lead_needed_over(rival)

    def excludes(self, rival: Fit) -> bool:
        """Whether this row is named so firmly that the rival's price is wrong here, though the rival is named too."""
        theirs = rival.keys
        nearest = max((word.nearness for word in self.words if word.token.key not in theirs), default=0)
        if self.item.name == rival.item.name:
            return nearest >= Nearness.BESIDE or self._nearest_word_missing_from(rival) >= OwnWord.CLOSE
        if rival.cover == 1 and len(rival.name) > len(self.name) and self.name and self.name[0].place == "sentence":
            return False  # A short name in a sentence may be a mere word, with the real one around it.
        if self.naming is Naming.FULL or (nearest >= Nearness.COLUMN_HEADER and self.cover > rival.cover):
            return True
        is_the_pages_subject = self.cover == 1 and any(word.place == "title" for word in self.name)
        return is_the_pages_subject and all(word.nearness < Nearness.BESIDE for word in rival.name)

    def _lead_needed_over(self, rival: Fit) -> float:
        """The nearer a word that only this row has, the smaller the lead that it needs."""
        ours = self._nearest_word_missing_from(rival)
        theirs = rival._nearest_word_missing_from(self)
        if ours <= theirs:
            return Lead.LARGE
        if ours < OwnWord.DECIDING or ours - theirs < OwnWord.CLEAR_GAP:
            return Lead.MODERATE
        if theirs and ours >= OwnWord.CLOSE and self.cover >= rival.cover:
            # Both rows are named, and ours is named closer and as fully, so it may even trail on score.
            return Lead.MAY_TRAIL
        return Lead.SLIGHT

    def _nearest_word_missing_from(self, rival: Fit) -> float:
        return max([near for word, near in self.nearness.items() if word not in rival.nearness], default=0)


def unbeaten(fits: Sequence[Fit]) -> Sequence[Fit]:
    """The rows that no other clearly beats. `fits` has the best first, and so has the answer."""
    if len(fits) <= 1:
        return fits
    leaders = fits[: Rows.LEADERS]
    return [fit for fit in fits if not any(best is not fit and best.beats(fit) for best in leaders)] or fits[:1]


class _Found:
    """What a label has of one name or variant."""

    __slots__ = (
        "derived",
        "has_a_proper_noun",
        "mass",
        "missing",
        "pairs",
        "weight",
        "weight_beside",
        "whole_weight",
        "words",
    )

    def __init__(self) -> None:
        self.words: list[tuple[LabelWord, float]] = []
        """Each with its weight."""
        self.pairs: dict[str, float] = {}
        self.missing = 0
        self.derived = 0
        """How many of the words only share a root with the name's."""
        self.weight = 0.0
        self.weight_beside = 0.0
        self.whole_weight = 0.0
        """Of all the words, found or not."""
        self.mass = 0.0
        """The weight, with each word counting less the farther off it stands."""
        self.has_a_proper_noun = False

    def add(self, word: LabelWord, weight: float, is_proper: bool) -> None:
        self.words.append((word, weight))
        self.weight += weight
        self.mass += word.nearness**Word.NEARNESS_POWER * weight
        if word.nearness >= Nearness.BESIDE:
            self.weight_beside += weight
        if is_proper and weight == 1:  # Only a noun that no other name has weighs so much.
            self.has_a_proper_noun = True

    def share(self, weight: float) -> float:
        return weight / (self.whole_weight or 1.0)


class Scorer:
    """Serves one label. Rows that share a name or a variant share the search for it."""

    def __init__(self, label: LabelWords, catalog: Catalog, weights: WordWeights) -> None:
        self._label = label
        self._catalog = catalog
        self._weights = weights
        self._found: dict[str, _Found] = {}

    def fit(self, row: NamedRow) -> Fit:
        name, variant = self._find(row.name), self._find(row.variant)
        cover = name.share(name.weight)
        named = name.share(name.mass)
        if name.has_a_proper_noun:
            named *= cover**Score.PROPER_NOUN_POWER
        variant_named = variant.share(Score.VARIANT_SHARE * variant.mass)
        pairs = name.pairs | variant.pairs
        score = (
            named
            + Score.NAME_WORD * name.mass
            + variant_named
            + Score.VARIANT_WORD * variant.mass
            + Score.PAIR_IN_ORDER * sum(pairs.values())
            + Score.MISSING_VARIANT_WORD * variant.missing
        )
        return Fit(
            row.item,
            score,
            self._naming(row.item, name, variant, strength=named + variant_named),
            cover,
            [word for word, _ in name.words],
            [word for word, _ in variant.words],
            _telling_nearness(name, variant, pairs, cover),
            any(self._is_of_one_product(word) for word, _ in name.words + variant.words),
        )

    def _is_of_one_product(self, word: LabelWord) -> bool:
        index, token = self._catalog.names, word.token
        if token.value:
            return False
        return index.is_of_one_product(token.key if token.key in index.by_key else root_key(token))

    def _is_in_most_rows(self, token: Token) -> bool:
        """Such a word is the brand, or what the business sells."""
        index = self._catalog.names
        return len(index.by_key.get(token.key, ())) > max(Rows.FEW, len(index.rows) / 2)

    def _naming(self, item: Item, name: _Found, variant: _Found, strength: float) -> Naming:
        cover = name.share(name.weight)
        words = [word.token for word, _ in name.words + variant.words if not _names_nothing_alone(word.token)]
        may_be_the_brand = item.standing < Standing.LISTED and cover <= Needed.MORE_THAN_HALF
        if not words or (may_be_the_brand and all(map(self._is_in_most_rows, words))):
            return Naming.NONE
        if len(name.words) == 1 and cover < 1 and len(self._catalog.by_name) > Rows.VAST_LIST:
            return Naming.NONE
        if _stands_beside(name):
            return Naming.FULL
        if strength >= Needed.CLEAR_STRENGTH:
            return Naming.CLEAR
        # From afar, a scrap of a name must be the very word: a heading "Hosts" does not name "Managed hosting".
        is_only_kin = name.derived == len(words) and not name.weight_beside
        return Naming.FAINT if strength >= Needed.FAINT_STRENGTH and not is_only_kin else Naming.NONE

    def _find(self, text: str) -> _Found:
        if text not in self._found:
            found = self._found[text] = _Found()
            terms = self._catalog.terms(text)
            for word in terms.words:
                self._look_for(word, found)
            found.pairs = {pair: self._label.pairs[pair] for pair in terms.pairs if pair in self._label.pairs}
        return self._found[text]

    def _look_for(self, word: Token, found: _Found) -> None:
        weight = self._weights[word.kind, word.key]
        found.whole_weight += weight
        if same := self._label.words.get(word.key):
            # A capital that the list has in the middle of a name counts even where the word opens its passage.
            is_proper = same.is_proper or (word.start > 0 and word.text[0].isupper() and same.token.text[0].isupper())
            found.add(same, weight, is_proper)
        elif (kin := self._label.words.get(root_key(word))) and are_kin(kin.token.word, word.word):
            found.add(kin, Word.DERIVED * weight, kin.is_proper)
            found.derived += 1
        else:
            found.missing += 1


class WordWeights(dict[tuple[str, str], float]):
    """By a word's class and key. A word says more the fewer names have it."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def __missing__(self, word: tuple[str, str]) -> float:
        kind, key = word
        names = self._catalog.names.names_with[key] or 1
        self[word] = WEIGHT_OF_KIND.get(kind, 1.0) / (1 + Word.RARITY * math.log(names))
        return self[word]


def _names_nothing_alone(token: Token) -> bool:
    """A period such as "monthly" or a bare number is in any text about prices. A size such as "60 min" is not."""
    return token.kind == "number" or (token.measure == "time" and not token.word[0].isdigit())


def _stands_beside(name: _Found) -> bool:
    share = name.share(name.weight_beside)
    if name.has_a_proper_noun:
        return share >= Needed.FULL_SHARE_WITH_A_PROPER_NOUN
    is_scattered = len(name.words) > 1 and not name.pairs
    return share >= Needed.FULL_SHARE_BESIDE and not is_scattered


def _telling_nearness(name: _Found, variant: _Found, pairs: Mapping[str, float], cover: float) -> dict[str, float]:
    is_the_name = name.has_a_proper_noun or cover > Telling.MOST_OF_A_NAME
    nearness = {pair: Telling.PAIR * near for pair, near in pairs.items()}
    for found, kept in ((variant, Telling.VARIANT), (name, Telling.NAME if is_the_name else Telling.PART_OF_A_NAME)):
        for word, weight in found.words:
            if weight > Word.TELLING_WEIGHT:
                nearness[word.token.key] = kept * word.nearness
    return nearness
