"""Reasons why a figure that has a column's unit or noun is still not that column's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from itertools import pairwise

from copygate.base.messages import Message
from copygate.language.figures import Figure
from copygate.products.agreement import agrees
from copygate.products.attributes import Attribute
from copygate.products.doubts import ANOTHER_THING, DIRECTIONS
from copygate.products.page_figures import PageFigure
from copygate.products.subjects import Subject
from copygate.products.terms import is_plain, is_telling, term_of, terms_of, unknown

A_DIFFERENCE = Message(
    "The figure seems to say how much more, how many times or how much at a time, not what the product has."
)
A_CUSTOMERS = Message("The figure says how much someone uses, not how much the product offers.")

_EVERYDAY_MEASURES = ("mass", "volume", "time", "length")
"""Any text gives these for all kinds of things. An area or a speed is seldom anything but the item's."""
_REACH_OF_A_CUE = 4
"""In tokens."""
_USUAL_BASIS = 100
"""As in "12 g of protein in 100 g"."""


def doubts_about_a_figure(stated: PageFigure, subject: Subject, known: Set[str]) -> Iterator[Message]:
    """`known` are the terms of the column and of the item's name."""
    place = stated.place
    before = unknown(place.before, known)
    opens_with_an_order = len(before) == len(place.before) == 1 and place.is_a("no_statement.orders", before[0])
    # In a plan's card, "Create 25 monitors" is what the plan gives.
    is_a_sentence = not place.is_a_line or place.block.text.endswith(".")
    # "Comfortable 3 bedroom cottage" only opens as an order does.
    is_an_order = opens_with_an_order and is_a_sentence and not place.has("having.itself", stated.after[1:3])
    is_a_ceiling = stated.figure.bound == "at most" or stated.figure.number is None
    is_an_allowance = is_a_ceiling and not stated.figure.unit and not place.has("no_statement.dose_after", place.after)
    if not is_an_allowance and (is_an_order or place.has("no_statement.directions", before)):
        yield DIRECTIONS
    if not stated.figure.unit and not stated.figure.bound and place.has("no_statement.usage", before):
        yield A_CUSTOMERS
    if not subject.is_named_here and place.has("no_statement.share_of_it", place.clause_before):
        yield A_DIFFERENCE
    if _is_of_a_part(stated, subject, known):
        yield ANOTHER_THING


def is_promised(stated: PageFigure) -> bool:
    """A figure under a limit is mostly what someone uses, unless its words say that this is what the item gives."""
    place = stated.place
    if place.has("no_statement.people", place.before):
        return False
    has_a_verb = any(token.kind == "verb" for token in place.sentence)
    if place.is_a_line or stated.figure.bound or stated.figure.end_of_range or not has_a_verb:
        return True
    cues = ("having.measuring", "having.giving", "having.itself", "no_statement.allowance")
    return any(place.has(entry, [*place.since_a_comma, *stated.after]) for entry in cues)


def is_of_several(stated: PageFigure, subject: Subject, cell: Sequence[Figure]) -> bool:
    """As in "three jars, which is 900 g", and in the weight of a box with several products."""
    place = stated.place
    counts = [
        token.value
        for token, noun in pairwise(place.before)
        if token.kind == "number" and token.value > 1
        if stated.figure.unit or term_of(noun.word) in subject.terms or place.is_a("having.itself", noun)
    ]
    multiples = (own._replace(number=own.number * count) for own in cell if own.number for count in counts)
    if any(agrees(stated.figure, [multiple]) for multiple in multiples):
        return True
    is_a_size = stated.figure.measure in ("mass", "volume") and not place.is_a_line
    return is_a_size and stated.figure.bound == "at least" and bool(subject.others or not subject.is_named_here)


def is_a_difference(stated: PageFigure, attribute: Attribute, known: Set[str]) -> bool:
    place, figure = stated.place, stated.figure
    if not attribute.period and place.has("no_statement.dose_after", place.clause_after):
        return True
    if place.has("having.not", [token for token in place.clause_before if token.kind != "mark"][-_REACH_OF_A_CUE:]):
        return True
    if place.opens_with("no_statement.difference_after", unknown(stated.after[: _REACH_OF_A_CUE - 1], known)):
        return True
    if _is_one_of_them(stated):
        return True
    # "Z 80g sáčku" is no "z 80 na 100 g".
    if figure.end_of_range or place.has("having.itself", place.after[:1]):
        return False
    if figure.number == _USUAL_BASIS and place.ends_in("no_statement.in_each", place.before) and figure.unit:
        return True
    return _follows_a_sign(stated) or place.ends_in("no_statement.difference_before", place.before)


def _is_one_of_them(stated: PageFigure) -> bool:
    """ "1 lesson 30 min" tells how long each is."""
    following = stated.place.clause_after[len(stated.counted) :][:1]
    counts_one = stated.figure.number == 1 and not stated.figure.unit and bool(stated.counted)
    return counts_one and any(token.measure == "time" and token.word[0].isdigit() for token in following)


def _follows_a_sign(stated: PageFigure) -> bool:
    """As in "2 × 50 g", "+10 GB" and "$5 / 1 user"."""
    before, figure = stated.place.before, stated.figure
    sign = before[-1].word if before else ""
    if sign == "+":
        return not any(token.value for token in before)
    return (sign == "x" and figure.measure != "length") or (sign == "/" and figure.number == 1)


def _is_of_a_part(stated: PageFigure, subject: Subject, known: Set[str]) -> bool:
    """A room's page tells of its terrace and its table too, and counts such things in words."""
    place = stated.place
    owners = [*stated.before, *stated.after[: 2 if stated.figure.unit else 0]]
    if not subject.is_named_here:
        if stated.figure.is_spelt and not (place.is_a_line and stated.near <= known):
            return True
        if _is_anothers_measure(stated, known):
            return True
        if not place.is_a_line:
            owners += place.text.tokens(*place.block.headings[-1:])
    return place.has("no_statement.part_of_it", unknown(owners, known))


def _is_anothers_measure(stated: PageFigure, known: Set[str]) -> bool:
    """As in "a pot with a volume of 4 l"."""
    words = [token for token in stated.before if is_telling(token)][-2:]
    return (
        len(words) > 1
        and is_plain(terms_of(words[1:]))
        and stated.place.is_foreign(words[0], known)
        and not stated.place.is_a_line
    )


def measures_the_item(stated: PageFigure, known: Set[str]) -> bool:
    """With only its unit to go by, the words before it must be about the item or its packing."""
    place = stated.place
    if any(place.has("no_statement.parts", place.text.tokens(block)) for block in place.introductions):
        return False
    if place.has("no_statement.parts", place.opening):
        return False
    foreign = sum(place.is_foreign(token, known) for token in stated.before)
    if place.is_a_line or stated.figure.measure not in _EVERYDAY_MEASURES:
        return not foreign
    words = [*stated.before, *stated.after[:2]]
    if place.has("having.itself", words) or place.has("having.measuring", words):
        return foreign <= 1
    return not foreign and (not place.before or not known.isdisjoint(stated.near))
