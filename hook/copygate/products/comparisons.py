"""A figure against each column that it may belong to, and what the page's other figures add to that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from copygate.catalog.items import Item
from copygate.mentions.weights import Reach
from copygate.products.attributes import Attribute
from copygate.products.cells import is_a_dash
from copygate.products.evidence import Evidence
from copygate.products.likeness import Kind
from copygate.products.page_figures import PageFigure
from copygate.products.subjects import Subject
from copygate.products.surroundings import Surroundings
from copygate.products.terms import terms_of

_MANY_MEMBERS = 3
CELLS_OF_A_FACT_SHEET = 2
"""Each row has a caption and a value."""


class Comparison(NamedTuple):
    attribute: Attribute
    evidence: Evidence
    item: Item
    """The row that it agrees with, or else the first."""
    agrees: bool
    is_near: bool


class Candidate(NamedTuple):
    """A figure that is about some item."""

    stated: PageFigure
    subject: Subject
    comparisons: Sequence[Comparison]

    @property
    def likeliest(self) -> list[Comparison]:
        best = max((one.evidence for one in self.comparisons), default=Evidence.NONE)
        likeliest = [one for one in self.comparisons if best and one.evidence == best]
        if len(likeliest) <= 1:
            return likeliest
        likeliest = [one for one in likeliest if self.is_captioned_as(one.attribute)] or likeliest
        # "Audit log retention" has all the words of the column "Log retention" too.
        if best is Evidence.ALL_WORDS:
            headers = [set(one.attribute.terms) for one in likeliest]
            said = [header for header in headers if header <= self.stated.near]
            likeliest = [one for one in likeliest if not any(set(one.attribute.terms) < header for header in said)]
        return [one for one in likeliest if one.is_near or one.agrees] or likeliest

    def is_captioned_as(self, attribute: Attribute) -> bool:
        """Whether it is a line under the very words of the header."""
        header = set(attribute.terms)
        captions = self.stated.captions_besides(self.subject.naming.line) if self.stated.place.is_a_line else []
        return bool(header) and header in captions


def choices_among(candidates: Sequence[Candidate]) -> set[PageFigure]:
    """A list that counts up for one item, as "1 guest", "2 guests" and "3 guests" do, is a choice in a form."""
    choices: set[PageFigure] = set()
    lines = (one for one in candidates if one.stated.place.is_a_line and one.stated.counted)
    for _, run in groupby(lines, lambda one: (one.subject.items, one.stated.counted)):
        figures = [one.stated for one in run]
        numbers = [stated.figure.number or 0 for stated in figures]
        if (
            not figures[0].place.block.cell
            and sum(later - earlier == 1 for earlier, later in pairwise(numbers)) >= _MANY_MEMBERS - 1
        ):
            choices.update(figures)
    return choices


def with_the_evidence_of_their_series(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Where most of the other items' figures agree with a column, the series is that column's, whatever its words."""
    series = [_series_of(candidate) for candidate in candidates]
    members = Counter(series)
    agreeing: dict[tuple[Hashable, str], Counter[str]] = {}
    for key, candidate in zip(series, candidates, strict=True):
        for one in (one for one in candidate.comparisons if one.agrees):
            agreeing.setdefault((key, one.attribute.header), Counter())[one.item.label] += 1
    partly_right = {key for key, _ in agreeing}
    wholly_wrong = {key for key, count in members.items() if count > _MANY_MEMBERS and key not in partly_right}

    def weighed(one: Comparison, key: Hashable, is_bare: bool) -> Comparison:
        items = agreeing.get((key, one.attribute.header), Counter())
        if not items and members[key] >= _MANY_MEMBERS:
            return one._replace(evidence=Evidence.NONE)  # So many slips in a row are a series of something else.
        if not one.is_near and not is_bare:
            return one
        if is_bare and not one.agrees and one.item.label in items:
            return one  # The series has the item's right value too, so it is really two.
        other_items = len(items) - (one.item.label in items)
        if 2 * (items.total() - one.agrees) < members[key] or other_items < (1 if one.evidence else 2):
            return one
        return one._replace(evidence=Evidence.ALL_WORDS if other_items > 1 else max(one.evidence, Evidence.SOME_WORDS))

    return [
        candidate
        if key is None or _says_its_column(candidate, key in wholly_wrong)
        else candidate._replace(
            comparisons=[weighed(one, key, candidate.stated.place.is_alone) for one in candidate.comparisons]
        )
        for key, candidate in zip(series, candidates, strict=True)
    ]


def _says_its_column(candidate: Candidate, is_in_a_wrong_series: bool) -> bool:
    """Where a whole column is off and its rows have only like names, they are products of another range."""
    subject = candidate.subject
    has_a_like_name = subject.is_named_here and subject.naming.likeness.kind is not Kind.SAME
    if is_in_a_wrong_series and candidate.stated.place.block.cell and has_a_like_name:
        return False
    return any(one.evidence is Evidence.ALL_WORDS for one in candidate.comparisons)


def _series_of(candidate: Candidate) -> Hashable:
    """The same for the figures that a page gives in the same words for one item after another."""
    stated, place, figure = candidate.stated, candidate.stated.place, candidate.stated.figure
    if not (figure.unit or stated.counted or place.is_alone):
        return None
    cell = place.block.cell
    if cell and place.is_a_line:
        is_a_fact_sheet = (
            cell.index + 1 == len(cell.row) == CELLS_OF_A_FACT_SHEET and not candidate.subject.is_named_here
        )
        runs_along_a_row = candidate.subject.heads_its_column or is_a_fact_sheet
        line = ("row", cell.row_number) if runs_along_a_row else ("column", cell.column)
        return id(cell.table), line, *stated.counted[-1:], figure.measure, figure.start == figure.group[0]
    if place.is_alone and (position := _position_among_values(place)):
        return position, figure.measure
    words = (terms_of(stated.before), stated.counted, *stated.captions)
    frame = frozenset(term for terms in words for term in terms) - candidate.subject.terms
    return frame, figure.measure, figure.start == figure.group[0]


def _position_among_values(place: Surroundings) -> int:
    """In a row of `div`s, only its place tells what a bare figure is. The first is 0."""
    number = place.page.block_number(place.block.start)
    earlier = reversed(place.page.blocks[max(0, number - Reach.CELLS) : number])
    return len(list(takewhile(lambda block: block.text[0].isdigit() or is_a_dash(block.text), earlier)))


class RightValues:
    """Where the page states a row's own value. Another figure beside it is then of something else."""

    def __init__(self, candidates: Sequence[Candidate]) -> None:
        self._evidence: dict[Hashable, dict[Hashable, Evidence]] = {}
        """For each scope, column and product, by the series that the value stands in."""
        self._captioned: set[Hashable] = set()
        """Those where it stands under the very words of the header."""
        in_question = {one.item.name for candidate in candidates for one in candidate.comparisons if not one.agrees}
        for candidate in candidates:
            names = {item.name for item in candidate.subject.items}
            if len(names) == 1 and names <= in_question and candidate.stated.figure.end_of_range != "low":
                for one in (one for one in candidate.likeliest if one.agrees):
                    self._add(candidate, one)

    def _add(self, candidate: Candidate, comparison: Comparison) -> None:
        keys, series = _keys(candidate.stated, comparison), _series_of(candidate)
        for key in keys:
            self._evidence.setdefault(key, {})[series] = comparison.evidence
        if candidate.is_captioned_as(comparison.attribute):
            self._captioned.update(keys)

    def repeat(self, candidate: Candidate, comparison: Comparison) -> bool:
        """Whether its section gives the right value in the same words, as it would in another item's card."""
        *_, in_section = _keys(candidate.stated, comparison)
        return _series_of(candidate) in self._evidence.get(in_section, {})

    def outweigh(self, candidate: Candidate, comparison: Comparison) -> bool:
        """In its own paragraph or table, as much evidence is enough. Elsewhere in its section, it takes more."""
        stated = candidate.stated
        in_sentence, beside, in_section = (dict(self._evidence.get(key, {})) for key in _keys(stated, comparison))
        if (
            candidate.subject.is_named_here
            and not stated.place.block.cell
            and comparison.evidence is Evidence.ALL_WORDS
        ):
            return bool(in_sentence)  # It says all by itself what it is.
        if self._is_the_only_such_cell(candidate, comparison):
            return bool(in_sentence)
        if stated.place.block.cell and stated.place.is_a_line and not candidate.subject.heads_its_column:
            # The same column of a table gives the product's other sizes.
            beside.pop(_series_of(candidate), None)
        is_plain = stated.place.is_a_line and len(stated.counted) <= 1
        is_outweighed_from_afar = not is_plain and any(one > comparison.evidence for one in in_section.values())
        return is_outweighed_from_afar or any(one >= comparison.evidence for one in beside.values())

    def _is_the_only_such_cell(self, candidate: Candidate, comparison: Comparison) -> bool:
        """Its table names its item and its very column, and has the right value under no caption that is as good."""
        _, in_table, _ = _keys(candidate.stated, comparison)
        is_in_a_cell = candidate.stated.place.block.cell is not None and candidate.subject.is_named_here
        return is_in_a_cell and in_table not in self._captioned and candidate.is_captioned_as(comparison.attribute)


def _keys(stated: PageFigure, comparison: Comparison) -> list[Hashable]:
    """For its sentence, its paragraph or table, and its section."""
    place, cell = stated.place, stated.place.block.cell
    sentence = place.block, place.sentence_number
    scopes = sentence, id(cell.table) if cell and place.is_a_line else place.block, place.page.section_at(place.span[0])
    return [(scope, comparison.attribute.header, comparison.item.name) for scope in scopes]
