"""Step 4: which of a product's variants is meant, and how many of it."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from copygate.base.messages import Message, quoted
from copygate.catalog.clauses import skeleton
from copygate.catalog.items import Item
from copygate.catalog.products import FEW_PRODUCTS, PIECES, counts, is_telling
from copygate.catalog.subjects import SEVERAL, Certainty, Subject
from copygate.catalog.tokens import Token
from copygate.language.cues import Cues, roots, stems
from copygate.language.quantities import DAY, HOUR, MONTH

_ROUND_UNITS = (1, 100, 1000)
_GOODS = frozenset(["mass", "volume"])
_PEOPLE = frozenset("osob clen mist luzk people person man berth".split())
BY_SIZE = {"largest": slice(-1, None), "larger": slice(1, None), "smallest": slice(1), "smaller": slice(-1)}


class Measure(NamedTuple):
    """A quantity or count in the text."""

    what: frozenset[str]
    value: Fraction
    text: str
    is_rate: bool = False
    """The amount may be per this much."""
    is_pieces: bool = False


class Option(NamedTuple):
    """The amount may be the item's price times `factor`."""

    item: Item
    factor: Fraction = Fraction(1)
    is_main: bool = True
    """A reading that the text states, as against one that it merely allows."""
    basis: str | None = None


class Choice:
    """Narrows the variants by each layer of evidence in turn; a nearer layer settles what it speaks of."""

    def __init__(self, subject: Subject, cues: Cues) -> None:
        self._subject = subject
        self._cues = cues
        self._features = {item: found for product in subject.products for item, found in product.features.items()}
        self._layers = [(_measures(tokens, cues), tokens) for tokens in subject.evidence]
        self._layers[0][0].extend(self._elliptical_counts())

    def _elliptical_counts(self) -> Iterator[Measure]:
        """In "se dvěma lůžky za 890 Kč, se čtyřmi za 1 390 Kč", the second number counts what the first does."""
        measures, tokens = self._layers[0]
        for number in (token for token in tokens if token.kind == "number" and not measures):
            earlier = (measure for measures, _ in self._layers[1:3] for measure in measures)
            guesses = (measure._replace(value=number.value, text=number.text) for measure in earlier)
            yield from [guess for guess in guesses if any(self._fits(guess, item) for item in self._features)][:1]

    def options(self) -> list[Option]:
        rate = self._conversion()
        items, unmatched = self._narrowed(rate)
        if not any(set(items) <= set(product.items) for product in self._subject.products):
            is_few = len({item.name for item in items}) <= FEW_PRODUCTS
            self._subject.lower(
                Certainty.POSSIBLE if is_few else Certainty.DOUBTFUL,
                Message("several items have this name", "tento název má více položek"),
            )
        options = [Option(item) for item in items]
        for measure in ([rate] if rate else []) + unmatched[:3]:
            options = self._scaled(options, measure)
        words = skeleton(self._subject.evidence[0])
        if self._cues.says("total", words) and all(option.factor == 1 for option in options if option.is_main):
            self._subject.lower(Certainty.DOUBTFUL, SEVERAL)
        # A number that counts nothing, as in "přijďte ve dvou", may still multiply the price.
        numbers = {
            token.value
            for tokens in self._subject.evidence[:4]
            for token in tokens
            if token.kind == "number" and 1 < token.value <= 12
        }
        multiples = [
            option._replace(factor=option.factor * number, is_main=False)
            for option in options[:20]
            for number in numbers
        ]
        return options + multiples + self._shares(rate)

    def _narrowed(self, rate: Measure | None) -> tuple[list[Item], list[Measure]]:
        """The variants that fit best, and the measures that fit none of them."""
        items = [item for item in self._subject.items if item in self._features] or list(self._features)
        unmatched: list[Measure] = []
        settled: set[frozenset[str]] = set()
        for depth, (measures, tokens) in enumerate(self._layers):
            fresh = [measure for measure in measures if measure is not rate and measure.what not in settled]
            if depth == 0 and any(self._fits(measure, item) for measure in fresh for item in self._features):
                items = list(self._features)  # What the clause itself says outranks an alias or the page's code.
            items = self._best(items, fresh, tokens)
            if depth < self._subject.near_layers:
                unmatched += [measure for measure in fresh if not any(self._fits(measure, item) for item in items)]
            settled.update(measure.what for measure in fresh)
            items, compared = self._by_size(items, tokens)
            settled |= compared
        return items, unmatched

    def _sizes(self, measure: Measure, item: Item) -> list[Fraction]:
        """The item's own quantities of this kind. A variant such as "za noc" is one of its noun."""
        features = self._features[item]
        sizes = [value for what, value in features.quantities if what & measure.what]
        return sizes or [Fraction(1) for word in features.words if word & measure.what][:1]

    def _fits(self, measure: Measure, item: Item) -> bool:
        return measure.value in self._sizes(measure, item)

    def _best(self, items: list[Item], measures: list[Measure], tokens: list[Token]) -> list[Item]:
        words = (word for token in tokens for word in token.mention.words or (token,) if is_telling(word))
        said = frozenset().union(
            *(roots(word.word) for word in words),
            (str(token.value) for token in tokens if token.value > 2 and token.kind == "number"),
        )

        def score(item: Item) -> tuple[int, bool]:
            matched = [bool(word & said) for word in self._features[item].words]
            # "sezóna" is all said by "v sezóně"; "mimo sezónu" is not.
            return 2 * sum(self._fits(measure, item) for measure in measures) + sum(matched) + len(
                said & self._features[item].figures
            ), any(matched) and all(matched)

        scores = {item: score(item) for item in items}
        best = max(scores.values())
        return [item for item in items if scores[item] == best]

    def _by_size(self, items: list[Item], tokens: list[Token]) -> tuple[list[Item], set[frozenset[str]]]:
        """ "Větší balení" is any but the smallest."""
        words = skeleton(token for token in tokens if not self._subject.knows(token))
        part = next((part for name, part in BY_SIZE.items() if self._cues.says(name, words)), None)
        quantities = {item: self._features[item].quantities for item in items}
        if part is None or len(items) < 2 or not all(quantities.values()):
            return items, set()
        sizes = sorted({found[0][1] for found in quantities.values()})
        chosen = [item for item in items if quantities[item][0][1] in sizes[part]]
        return chosen or items, {found[0][0] for found in quantities.values()}

    def _conversion(self) -> Measure | None:
        """The "za kilogram" of "250 g vychází na 1 316 Kč za kilogram": a rate beside another size of its kind."""
        own = " ".join(token.word for token in self._layers[0][1])
        for rate in (measure for measures, _ in self._layers[:2] for measure in measures if measure.is_rate):
            is_stated = self._cues.says("computed", own) or (not rate.text[0].isdigit() and rate.what & _GOODS)
            others = (other for measures, _ in self._layers[: None if is_stated else 1] for other in measures)
            if any(other.what == rate.what and other.value != rate.value and not other.is_rate for other in others):
                return rate
        return None

    def _scaled(self, options: list[Option], measure: Measure) -> list[Option]:
        """Account for a quantity that is no variant's: a rate, several pieces, or a size that the list lacks."""
        sized = [(option, size) for option in options for size in self._sizes(measure, option.item)]
        if not sized:
            return self._multiplied(options, measure)
        scaled = [
            option._replace(factor=option.factor * measure.value / size, basis=measure.text) for option, size in sized
        ]
        is_unit_price = measure.is_rate and (measure.value in _ROUND_UNITS or "time" in measure.what)
        if is_unit_price and measure.what & _GOODS:
            return scaled
        unsized = [option for option in options if not self._sizes(measure, option.item)]
        is_total = all(size in (1, HOUR, DAY, MONTH) and measure.value % size == 0 for _, size in sized)
        is_share = measure.value == 1 or (is_unit_price and all(size > measure.value for _, size in sized))
        if is_total or is_share:
            # A year may well cost less than twelve months.
            self._subject.lower(
                Certainty.DOUBTFUL if measure.value >= 6 * MONTH and is_total else Certainty.LIKELY, _no_such(measure)
            )
        else:
            self._subject.lower(
                Certainty.DOUBTFUL if measure.what & _GOODS or not unsized else Certainty.POSSIBLE, _no_such(measure)
            )
        packs = [option._replace(factor=option.factor * measure.value) for option in options if measure.is_pieces]
        return scaled + unsized + [option._replace(is_main=False) for option in options + packs]

    def _multiplied(self, options: list[Option], measure: Measure) -> list[Option]:
        count = measure.value
        if "time" in measure.what:
            count = next(count / unit for unit in (MONTH, DAY, HOUR, 1) if count % unit == 0 or unit == 1)
        totals = [option._replace(factor=option.factor * count, basis=measure.text) for option in options]
        own = self._subject.evidence[0]
        is_each = self._cues.says("each", skeleton(own, next((token for token in own if token.amount), None)))
        if measure.is_rate or (count > 1 and not measure.what & _GOODS):
            self._subject.lower(Certainty.LIKELY)
        if measure.is_pieces and count > 1 and not is_each:
            return totals
        shares = [option._replace(factor=option.factor / count) for option in options]
        return options + [option._replace(is_main=False) for option in totals + shares if 1 < count < 100]

    def _is_an_hours_own(self, rate: Measure) -> bool:
        """Where an hour is sold by itself and no longer time is spoken of, "za hodinu" is no share of one."""
        times = {measure.value for measures, _ in self._layers for measure in measures if "time" in measure.what}
        return "time" in rate.what and times == {HOUR} and any(self._fits(rate, item) for item in self._features)

    def _shares(self, rate: Measure | None) -> list[Option]:
        """What the amount may also be: "166 Kč měsíčně" of a yearly plan, or one visit of a ten-visit pass."""
        rates = [measure for measure in self._layers[0][0] if measure.is_rate and not self._is_an_hours_own(measure)]
        shares = [
            Option(item, one.value / size, False)
            for one in rates
            for item in self._features
            for size in self._sizes(one, item)
        ]
        products = (*self._subject.products, *self._subject.companions[:3])
        packs = (
            (item, size)
            for product in products
            for item, found in product.features.items()
            for _, size in found.quantities
        )
        return [share for share in shares if share.factor != 1 or rate] + [
            Option(item, 1 / size, False) for item, size in packs if 2 < size <= 30
        ]


def _no_such(measure: Measure) -> Message:
    return Message("the list has no such variant as ", "ceník nemá variantu ") + quoted(measure.text)


def _measures(tokens: list[Token], cues: Cues) -> list[Measure]:
    counted = dict(counts(tokens))
    measures = []
    is_after_amount = False
    for index, token in enumerate(tokens):
        before = "".join(earlier.word + " " for earlier in tokens[max(0, index - 2) : index])
        is_rate = cues.says("per" if is_after_amount else "per, before the amount", before)
        if token.kind == "quantity":
            # "Kilogram vychází na…": a unit with no number, in a sum that the text works out.
            is_worked_out = (
                not token.word[0].isdigit()
                and token.value in _ROUND_UNITS
                and cues.says("computed", " ".join(other.word for other in tokens))
            )
            is_rate = is_rate or is_worked_out or cues.says("rate", token.word)
            measures.append(
                Measure(PIECES if token.measure in PIECES else stems(token.measure), token.value, token.text, is_rate)
            )
        elif noun := counted.get(token):
            what = frozenset().union(*(stems(word.word) for word in noun.mention.words or (noun,)))
            is_pieces = (
                noun.kind == "name" or cues.says("piece", noun.word)
            ) and token.word != "pair"  # Of socks, it is one.
            is_pieces = is_pieces and not cues.says("choice", before)
            what |= PIECES if noun.kind == "name" or what & PIECES else set()
            measures.append(Measure(what, token.value, f"{token.text} {noun.text}", is_rate, is_pieces))
        elif is_rate and (token.kind == "generic" or (is_after_amount and token.kind in ("noun", "name"))):
            measures.append(Measure(stems(token.word), Fraction(1), token.text, is_rate=True))
        elif token.kind == "number" and before.endswith(("pro ", "for ")) and 0 < token.value < 13:
            measures.append(Measure(_PEOPLE, token.value, token.text))
        is_after_amount = is_after_amount or token.kind == "amount"
    return measures
