"""The verdict on each figure of a page that may be a column's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.base.messages import Message
from copygate.catalog.items import Item
from copygate.language.figures import Figure
from copygate.mentions.text import TokenizedPage
from copygate.pages.page import Block
from copygate.products import doubts
from copygate.products.agreement import agrees, comparable, is_near
from copygate.products.attributes import Attribute
from copygate.products.catalogue import Catalogue
from copygate.products.evidence import Evidence, PageFigure
from copygate.products.statements import Statement, compared, uncompared
from copygate.products.subjects import Subject, Subjects
from copygate.products.surroundings import Surroundings
from copygate.products.terms import is_telling, term_of, terms_of

_STATED_BESIDE = Message("The row's own value stands beside it, so this one is of something else.")
_A_DIFFERENCE = Message("It is a difference, a multiple or a dose.")


class _Comparison(NamedTuple):
    """A figure against one column of the rows that it is about."""

    attribute: Attribute
    evidence: Evidence
    item: Item
    """The row that it agrees with, or else the first."""
    agrees: bool


class _Candidate(NamedTuple):
    stated: PageFigure
    subject: Subject
    comparisons: Sequence[_Comparison]


class Quantities:
    """Serves one page."""

    def __init__(self, text: TokenizedPage, catalogue: Catalogue, subjects: Subjects) -> None:
        self._text = text
        self._catalogue = catalogue
        self._subjects = subjects

    def statements(self, blocks: Sequence[Block]) -> Iterator[Statement]:
        candidates = []
        for stated in self._figures(blocks):
            check_deadline()
            if not self._may_be_a_columns(stated):
                continue
            subject = self._subjects.of(stated.place)
            if subject.items:
                candidates.append(_Candidate(stated, subject, list(self._comparisons(stated, subject))))
            else:
                yield from self._with_no_item(stated)
        candidates = _with_the_evidence_of_their_series(candidates)
        stated_rightly = _stated_rightly(candidates)
        for candidate in candidates:
            yield from self._verdict(candidate, stated_rightly)

    def _figures(self, blocks: Sequence[Block]) -> Iterator[PageFigure]:
        for block in blocks:
            money = self._text.amounts.by_block[block] if self._text.has_money(block) else ()
            for figure in self._text.page.language.figures.find(block.text):
                start, end = figure.group
                is_an_article = figure.is_spelt and figure.number == 1 and not block.cell
                if not is_an_article and not any(amount.start < end and start < amount.end for amount in money):
                    place = Surroundings((block.start + start, block.start + end), self._text)
                    yield PageFigure(
                        figure._replace(start=block.start + figure.start, end=block.start + figure.end), place
                    )

    def _may_be_a_columns(self, stated: PageFigure) -> bool:
        """It spares most figures the search for their item."""
        measure = stated.figure.measure
        if measure:
            return any(measure in attribute.measures for attribute in self._catalogue.quantities)
        return stated.place.is_a_line or any(
            not stated.near.isdisjoint((*one.terms, *one.cell_terms)) for one in self._catalogue.quantities
        )

    def _with_no_item(self, stated: PageFigure) -> Iterator[Statement]:
        for attribute in self._catalogue.quantities:
            if (
                attribute in self._catalogue.checked
                and stated.evidence_for(attribute, frozenset()) >= Evidence.SOME_WORDS
            ):
                yield uncompared(stated.figure[:2], attribute.header, doubts.NO_ITEM)
                return

    def _cell(self, figure: Figure, item: Item, attribute: Attribute) -> list[Figure]:
        return comparable(figure, self._catalogue.figures_of(item, attribute))

    def _comparisons(self, stated: PageFigure, subject: Subject) -> Iterator[_Comparison]:
        figure = stated.figure
        for attribute in self._catalogue.quantities:
            if figure.unit and attribute.measures and figure.measure not in attribute.measures:
                continue
            rows = [item for item in (*subject.items, *subject.variants) if self._cell(figure, item, attribute)]
            if rows:
                right = next((item for item in rows if agrees(figure, self._cell(figure, item, attribute))), None)
                own_terms = subject.terms.union(self._catalogue.phrase_of(self._catalogue.cell_of(rows[0], attribute)))
                yield _Comparison(
                    attribute, stated.evidence_for(attribute, own_terms), right or rows[0], right is not None
                )

    def _verdict(self, candidate: _Candidate, stated_rightly: dict[Hashable, Evidence]) -> Iterator[Statement]:
        best = max((one.evidence for one in candidate.comparisons), default=Evidence.NONE)
        likeliest = [one for one in candidate.comparisons if one.evidence == best]
        chosen = next((one for one in likeliest if one.agrees), likeliest[0]) if best else None
        if chosen is None or chosen.attribute not in self._catalogue.checked:
            return
        figure, header = candidate.stated.figure, chosen.attribute.header
        if not chosen.agrees and (doubt := self._doubt(candidate, chosen, stated_rightly)):
            yield uncompared(figure[:2], header, doubt, chosen.item)
        else:
            cell = self._catalogue.cell_of(chosen.item, chosen.attribute)
            is_sure = len(likeliest) == 1 and not chosen.agrees
            expected = self._advice(candidate, chosen) if is_sure else None
            yield compared(figure[:2], chosen.agrees, chosen.item, header, cell, expected)

    def _doubt(
        self, candidate: _Candidate, chosen: _Comparison, stated_rightly: dict[Hashable, Evidence]
    ) -> Message | None:
        stated, subject, attribute = candidate.stated, candidate.subject, chosen.attribute
        place, figure = stated.place, stated.figure
        is_anothers = any(
            agrees(figure, cell) for item in subject.others if (cell := self._cell(figure, item, attribute))
        )
        may_be_any_column = chosen.evidence < Evidence.ALL_WORDS
        if (
            is_anothers
            or self._is_in_a_name(figure, subject)
            or (may_be_any_column and any(one.agrees for one in candidate.comparisons))
        ):
            return doubts.ANOTHER_ITEM
        beside, in_section = (
            stated_rightly.get((scope, attribute, chosen.item.name), Evidence.NONE) for scope in _scopes(place)
        )
        if (beside and not figure.end_of_range and beside >= chosen.evidence) or in_section > chosen.evidence:
            return _STATED_BESIDE
        if _is_a_difference(stated, attribute):
            return _A_DIFFERENCE
        known = {*attribute.terms, *attribute.cell_terms}
        if chosen.evidence is Evidence.UNIT and not (
            is_near(figure, self._cell(figure, chosen.item, attribute))
            and _measures_the_item(stated, subject.terms | known)
        ):
            return doubts.ANOTHER_THING
        return doubts.first_doubt(place, subject, known)

    def _is_in_a_name(self, figure: Figure, subject: Subject) -> bool:
        """A name may have the size that the pack says, and a column the weight with the jar."""
        find = self._catalogue.catalog.language.figures.find
        in_names = (own for item in subject.items for own in find(item.name))
        return any(
            own.measure == figure.measure and agrees(figure._replace(end_of_range=None), [own]) for own in in_names
        )

    def _advice(self, candidate: _Candidate, chosen: _Comparison) -> str | None:
        """What could stand in the figure's place. There is none if the rows or the cell give a choice."""
        figure, subject = candidate.stated.figure, candidate.subject
        cells = {self._catalogue.cell_of(item, chosen.attribute) for item in (*subject.items, *subject.variants)} - {""}
        own = [
            one for one in self._cell(figure, chosen.item, chosen.attribute) if one.end_of_range == figure.end_of_range
        ]
        if len(cells) != 1 or len(own) != 1:
            return None
        text = cells.pop()[own[0].start : own[0].end]
        written = self._text.page.text[figure.start : figure.end]
        unit = written.lstrip("0123456789.,") if written[0].isdigit() else ""
        if not text[-1].isdigit() or not unit.strip(" +k"):
            return text
        return text + unit if own[0].unit == figure.unit else None


def _scopes(place: Surroundings) -> tuple[Hashable, Hashable]:
    """Its paragraph or its row of a table, and its section."""
    cell = place.block.cell
    return id(cell.row) if cell else place.block, place.page.section_at(place.span[0])


def _stated_rightly(candidates: Sequence[_Candidate]) -> dict[Hashable, Evidence]:
    """For each scope, column and product, how surely the right value is stated there."""
    rightly: dict[Hashable, Evidence] = {}
    for stated, subject, comparisons in candidates:
        if stated.figure.end_of_range == "low" or len({item.name for item in subject.items}) > 1:
            continue
        best = max((one.evidence for one in comparisons), default=Evidence.NONE)
        for one in (one for one in comparisons if one.agrees and one.evidence == best):
            for scope in _scopes(stated.place):
                key = scope, one.attribute, one.item.name
                rightly[key] = max(one.evidence, rightly.get(key, Evidence.NONE))
    return rightly


def _series_of(candidate: _Candidate) -> Hashable:
    """The same for the figures that a page gives in the same words for one item after another."""
    stated, place = candidate.stated, candidate.stated.place
    words = (terms_of(stated.before), stated.counted, *stated.captions)
    frame = frozenset(term for terms in words for term in terms) - candidate.subject.terms
    cell = place.block.cell
    if cell and place.is_a_line:
        names_its_row = not candidate.subject.terms.isdisjoint(terms_of(place.text.tokens(*cell.row[0].blocks)))
        return id(cell.table), cell.column if names_its_row else None, None if names_its_row else cell.row_number
    return frame, stated.figure.measure, stated.figure.end_of_range


def _with_the_evidence_of_their_series(candidates: Sequence[_Candidate]) -> list[_Candidate]:
    """Where most of the other items' figures agree with a column, the series is that column's, whatever its words."""
    series = [_series_of(candidate) for candidate in candidates]
    members = Counter(series)
    agreeing: dict[tuple[Hashable, Attribute], list[Item]] = {}
    for key, candidate in zip(series, candidates, strict=True):
        for one in (one for one in candidate.comparisons if one.agrees):
            agreeing.setdefault((key, one.attribute), []).append(one.item)

    def weighed(one: _Comparison, key: Hashable) -> _Comparison:
        rows = agreeing.get((key, one.attribute), [])
        others = len(rows) - one.agrees
        has_other_items = any(row is not one.item for row in rows)
        if has_other_items and 2 * others > members[key] - 1 and (others > 1 or one.evidence):
            return one._replace(evidence=max(one.evidence, Evidence.ALL_WORDS if others > 1 else Evidence.SOME_WORDS))
        return one

    return [
        candidate._replace(comparisons=[weighed(one, key) for one in candidate.comparisons])
        for key, candidate in zip(series, candidates, strict=True)
    ]


def _is_a_difference(stated: PageFigure, attribute: Attribute) -> bool:
    place = stated.place
    known = {*attribute.terms, *attribute.cell_terms}
    after = [token for token in stated.after[:3] if term_of(token.word) not in known]
    is_a_dose = not attribute.period and place.says(r"\b@no_statement.dose_after\b", place.clause_after)
    is_a_multiple = any(token.word == "x" for token in (*place.before[-1:], *place.after[:1]))
    is_denied = place.says(r"\b@having.not\b", [token for token in place.clause_before if token.kind != "mark"][-4:])
    return (
        is_a_dose
        or is_a_multiple
        or is_denied
        or (not stated.figure.end_of_range and place.says(r"(?<!\w)@no_statement.difference_before$", place.before))
        or place.says(r"^@no_statement.difference_after\b", after)
    )


def _measures_the_item(stated: PageFigure, known: frozenset[str] | set[str]) -> bool:
    """With only its unit to go by, the words before it must be about the item or its packing."""
    place = stated.place
    nouns = [token for token in stated.before if is_telling(token) and token.kind in ("noun", "generic")]
    foreign = [
        token for token in nouns if term_of(token.word) not in known and not place.says("^@having.itself$", [token])
    ]
    if place.is_a_line:
        return not foreign
    is_framed = place.says(r"\b(?:@having.itself|@having.measuring)\b", [*stated.before, *stated.after[:2]])
    return (is_framed or not known.isdisjoint(stated.near)) and len(foreign) <= is_framed
