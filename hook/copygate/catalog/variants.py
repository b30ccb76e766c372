"""Step 4: which of a product's variants is meant, and how many of it."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from copygate.base.messages import Message, quoted
from copygate.catalog.clauses import skeleton
from copygate.catalog.items import Item
from copygate.catalog.products import Features, counts, is_telling
from copygate.catalog.subjects import Certainty, Subject
from copygate.catalog.tokens import Token
from copygate.language.cues import Cues, roots, stems

_ROUND_UNITS = (1, 100, 1000)
_GOODS = frozenset(["mass", "volume"])


class Measure(NamedTuple):
    """A quantity or count in the text."""

    what: frozenset[str]
    value: Fraction
    text: str
    is_rate: bool = False
    """The amount is per this much."""
    is_pieces: bool = False


class Option(NamedTuple):
    """The amount may be the item's price times `factor`."""

    item: Item
    factor: Fraction = Fraction(1)
    is_main: bool = True
    """A reading that the text states, as against one that it merely allows."""
    basis: str | None = None


def choose(subject: Subject, cues: Cues) -> list[Option]:
    features = {item: found for product in subject.products for item, found in product.features.items()}
    items = [item for item in subject.items or features if item in features]
    layers = [(_measures(tokens, cues), tokens) for tokens in subject.evidence]
    if any(
        cues.says("other size", skeleton(token for token in tokens if not subject.knows(token)))
        for _, tokens in layers[:1]
    ):
        layers, items = layers[:1], list(features)
    rate = _conversion(layers, subject, cues)
    unmatched: list[Measure] = []
    settled: set[frozenset[str]] = set()
    for depth, (measures, tokens) in enumerate(layers):
        fresh = [measure for measure in measures if measure is not rate and measure.what not in settled]
        if (
            depth == 0
            and subject.items
            and any(_fits(measure, features[item]) for measure in fresh for item in features)
        ):
            items = list(features)  # "Malá Etiopka, 500 g": what the clause itself says outranks an alias.
        items = _best(items, features, fresh, _words(tokens, subject))
        unmatched += [
            measure
            for measure in fresh
            if not any(_fits(measure, features[item]) for item in items) and (depth < 3 or not measure.is_pieces)
        ]
        settled.update(measure.what for measure in fresh)
    if len({item.name for item in items}) > 1 and not any(
        set(items) <= set(product.items) for product in subject.products
    ):
        subject.lower(Certainty.DOUBTFUL, Message("several items have this name", "tento název má více položek"))
    options = [Option(item) for item in items]
    for measure in ([rate] if rate else []) + unmatched[:3]:
        options = _scaled(options, measure, features, subject, cues)
    for measure in (measure for measure in layers[0][0] if measure.is_rate and measure is not rate):
        # "166 Kč měsíčně" may be the yearly plan's share.
        options += [
            Option(item, measure.value / size, False)
            for item in features
            for size in _sizes(measure, features[item])
            if size != measure.value
        ]
    return options


def _measures(tokens: list[Token], cues: Cues) -> list[Measure]:
    amount = next((index for index, token in enumerate(tokens) if token.amount), -1)
    counted = {id(number): noun for number, noun in counts(tokens)}
    measures = []
    for index, token in enumerate(tokens):
        before = " ".join(earlier.word for earlier in tokens[max(0, index - 2) : index]) + " "
        is_rate = cues.says("per", before) and (
            index > amount or cues.says("converted", skeleton(tokens)) or "cen" in before
        )
        if token.kind == "quantity":
            measures.append(
                Measure(stems(token.measure), token.value, token.text, is_rate or cues.says("rate", token.word))
            )
        elif noun := counted.get(id(token)):
            words = noun.mention.words if noun.mention else (noun,)
            what = frozenset().union(*(stems(word.word) for word in words))
            measures.append(
                Measure(
                    what,
                    token.value,
                    f"{token.text} {noun.text}",
                    is_rate,
                    bool(noun.mention) or cues.says("piece", noun.word),
                )
            )
        elif token.kind in ("noun", "generic", "name") and is_rate and index > amount >= 0:
            measures.append(Measure(stems(token.word), Fraction(1), token.text, is_rate=True))
        elif token.kind == "number" and index and tokens[index - 1].word in ("pro", "for") and token.value < 13:
            measures.append(Measure(stems("osoby") | stems("people"), token.value, token.text))
    return measures


def _conversion(layers: list[tuple[list[Measure], list[Token]]], subject: Subject, cues: Cues) -> Measure | None:
    """The "za kilogram" of "250 g vychází na 1 316 Kč za kilogram": a rate beside another size of its kind."""
    own, tokens = layers[0]
    for rate in (measure for measures, _ in layers[:2] for measure in measures if measure.is_rate):
        is_stated = cues.says("converted", " ".join(token.word for token in tokens)) or (
            not rate.text[0].isdigit() and rate.what & _GOODS
        )
        reach = layers if is_stated else layers[:1]
        if any(
            other.what == rate.what and other.value != rate.value and not other.is_rate
            for measures, _ in reach
            for other in measures
        ):
            return rate
    return None


def _words(tokens: list[Token], subject: Subject) -> list[frozenset[str]]:
    spelt_out = [word for token in tokens for word in (token.mention.words if token.mention else (token,))]
    return [
        roots(token.word)
        for token in spelt_out
        if token.kind not in ("mark", "amount", "quantity") and is_telling(token)
    ]


def _sizes(measure: Measure, features: Features) -> list[Fraction]:
    """The item's own quantities of this kind. A variant such as "za noc" is one of its noun."""
    sizes = [value for what, value in features.quantities if what & measure.what]
    return sizes or [Fraction(1) for word in features.words if word & measure.what][:1]


def _fits(measure: Measure, features: Features) -> bool:
    return measure.value in _sizes(measure, features)


def _best(
    items: list[Item], features: dict[Item, Features], measures: list[Measure], words: list[frozenset[str]]
) -> list[Item]:
    said = frozenset().union(*words)

    def score(item: Item) -> tuple[int, bool]:
        own = features[item]
        matched = [bool(word & said) for word in own.words]
        points = 2 * sum(_fits(measure, own) for measure in measures) + sum(matched)
        # "sezóna" is all said by "v sezóně"; "mimo sezónu" is not.
        return points, bool(points) and all(matched) and bool(matched)

    scores = {item: score(item) for item in items}
    best = max(scores.values())
    return [item for item in items if scores[item] == best]


def _scaled(
    options: list[Option], measure: Measure, features: dict[Item, Features], subject: Subject, cues: Cues
) -> list[Option]:
    """Account for a quantity that is no variant's: a rate, several pieces, or a size that the list does not have."""
    sized = [(option, size) for option in options for size in _sizes(measure, features[option.item])]
    if not sized:
        return _multiplied(options, measure, subject, cues)
    scaled = [
        option._replace(factor=option.factor * measure.value / size, basis=measure.text) for option, size in sized
    ]
    is_unit_price = (
        measure.is_rate
        and (measure.value in _ROUND_UNITS or "time" in measure.what)
        and all(size != measure.value for _, size in sized)
    )
    is_total = all(size in (1, 60, 1440) and measure.value % size == 0 for _, size in sized)
    if is_unit_price and measure.what & _GOODS:
        return scaled
    if is_total or (is_unit_price and all(size > measure.value for _, size in sized)):
        subject.lower(Certainty.LIKELY)
    else:
        subject.lower(
            Certainty.DOUBTFUL,
            Message("the list has no such variant as ", "ceník nemá variantu ") + quoted(measure.text),
        )
    return scaled + [option._replace(is_main=False) for option in options]


def _multiplied(options: list[Option], measure: Measure, subject: Subject, cues: Cues) -> list[Option]:
    count = measure.value
    if "time" in measure.what:
        count = next(count / unit for unit in (43200, 1440, 60, 1) if count % unit == 0 or unit == 1)
    totals = [option._replace(factor=option.factor * count, basis=measure.text) for option in options]
    amount = next((token for token in subject.evidence[0] if token.amount), None)
    if measure.is_pieces and count > 1 and not cues.says("each", skeleton(subject.evidence[0], amount)):
        subject.lower(Certainty.LIKELY)
        return totals
    if measure.is_rate or (count > 1 and not measure.what & _GOODS):
        subject.lower(Certainty.LIKELY)
    shares = [option._replace(factor=option.factor / count) for option in options]
    return options + [option._replace(is_main=False) for option in totals + shares if count > 1 and count < 100]
