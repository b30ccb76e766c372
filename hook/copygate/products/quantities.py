"""The verdict on each figure of a page that may be a column's."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set

from copygate.base.limits import check_deadline
from copygate.base.messages import Message
from copygate.catalog.items import Item
from copygate.language.figures import Figure
from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Rows
from copygate.products import doubts
from copygate.products.agreement import agrees, comparable, is_near
from copygate.products.attributes import Attribute
from copygate.products.catalogue import Catalogue
from copygate.products.comparisons import Candidate, Comparison, RightValues, with_the_evidence_of_their_series
from copygate.products.evidence import Evidence, Weighing
from copygate.products.page_figures import PageFigure, figures_of
from copygate.products.statements import Statement, compared, uncompared
from copygate.products.subjects import Subject, Subjects
from copygate.products.terms import is_telling, term_of

_STATED_BESIDE = Message("The row's own value stands beside it, so this one is of something else.")
_A_DIFFERENCE = Message("It is a difference, a multiple or a dose.")
_TOO_FAR_OFF = Message("It is too far from the row's value to be meant for it.")


class Quantities:
    """Serves one page."""

    def __init__(self, text: TokenizedPage, catalogue: Catalogue, subjects: Subjects) -> None:
        self._text = text
        self._catalogue = catalogue
        self._subjects = subjects

    def statements(self) -> Iterator[Statement]:
        candidates = []
        for stated in filter(self._may_be_a_columns, self._figures()):
            check_deadline()
            subject = self._subjects.of(stated.place)
            if subject.items:
                candidates.append(Candidate(stated, subject, list(self._comparisons(stated, subject))))
            else:
                yield from self._with_no_item(stated)
        candidates = with_the_evidence_of_their_series(candidates)
        right_values = RightValues(candidates)
        for candidate in candidates:
            yield from self._verdict(candidate, right_values)

    def _figures(self) -> Iterator[PageFigure]:
        for block in self._text.page.blocks:
            yield from figures_of(block, self._text, self._catalogue, self._subjects.grids.get(block))

    def _may_be_a_columns(self, stated: PageFigure) -> bool:
        """It spares most figures the search for their item."""
        if stated.place.is_alone:
            return True
        if stated.figure.unit:
            return stated.figure.measure in self._catalogue.measures
        return not self._is_of_a_name(stated) and (
            stated.place.is_a_line or not stated.near.isdisjoint(self._catalogue.terms)
        )

    def _is_of_a_name(self, stated: PageFigure) -> bool:
        """As the 2 of "Room 2" is."""
        names, word = self._catalogue.catalog.names, next(reversed(stated.place.before), None)
        if word is None or not is_telling(word) or stated.figure.number is None:
            return False
        return bool(names.rows_with_all(frozenset((word.key, str(stated.figure.number)))))

    def _with_no_item(self, stated: PageFigure) -> Iterator[Statement]:
        for attribute in self._catalogue.quantities:
            evidence = Weighing(stated, attribute, frozenset(), frozenset(), not attribute.measures).evidence()
            if evidence >= Evidence.SOME_WORDS and attribute in self._catalogue.checked:
                yield uncompared(stated.span, attribute.header, doubts.NO_ITEM)
                return

    def _cell(self, figure: Figure, item: Item, attribute: Attribute) -> list[Figure]:
        return comparable(figure, self._catalogue.figures_of(item, attribute))

    def _is_true_of(self, item: Item, figure: Figure, attribute: Attribute) -> bool:
        cell = self._cell(figure, item, attribute)
        return bool(cell) and agrees(figure, cell)

    def _comparisons(self, stated: PageFigure, subject: Subject) -> Iterator[Comparison]:
        figure, catalogue = stated.figure, self._catalogue
        for attribute in catalogue.quantities:
            if figure.unit and attribute.measures and figure.measure not in attribute.measures:
                continue
            rows = [item for item in (*subject.items, *subject.variants) if self._cell(figure, item, attribute)]
            if not rows:
                continue
            in_cell = set(catalogue.phrase_of(catalogue.cell_of(rows[0], attribute)))
            has_no_unit = not all(own.unit for own in self._cell(figure, rows[0], attribute))
            evidence = Weighing(stated, attribute, subject.terms, in_cell, has_no_unit).evidence()
            if evidence or stated.place.is_alone or bool(figure.unit) == bool(attribute.measures):
                right = next((item for item in rows if self._is_true_of(item, figure, attribute)), None)
                is_close = any(is_near(figure, self._cell(figure, item, attribute)) for item in rows)
                yield Comparison(attribute, evidence, right or rows[0], right is not None, is_close)

    def _verdict(self, candidate: Candidate, right_values: RightValues) -> Iterator[Statement]:
        likeliest = candidate.likeliest
        chosen = next((one for one in likeliest if one.agrees), next(iter(likeliest), None))
        if chosen is None or chosen.attribute not in self._catalogue.checked:
            return
        span, header = candidate.stated.span, chosen.attribute.header
        if not chosen.agrees and (doubt := next(self._doubts(candidate, chosen, right_values), None)):
            yield uncompared(span, header, doubt, chosen.item)
        else:
            cell = self._catalogue.cell_of(chosen.item, chosen.attribute)
            expected = self._advice(candidate, chosen) if len(likeliest) == 1 and not chosen.agrees else None
            yield compared(span, chosen.agrees, chosen.item, header, cell, expected)

    def _doubts(self, candidate: Candidate, chosen: Comparison, right_values: RightValues) -> Iterator[Message]:
        stated, subject, attribute = candidate.stated, candidate.subject, chosen.attribute
        place, figure = stated.place, stated.figure
        cell = self._cell(figure, chosen.item, attribute)
        known = {*attribute.terms, *self._catalogue.phrase_of(self._catalogue.cell_of(chosen.item, attribute))}
        if any(self._is_true_of(item, figure, attribute) for item in subject.others) or self._is_in_a_name(
            figure, subject
        ):
            yield doubts.ANOTHER_ITEM
        if chosen.evidence < Evidence.ALL_WORDS and any(one.agrees for one in candidate.comparisons):
            yield doubts.ANOTHER_ITEM
        is_one_of_several = len(cell) > 1 and (figure.end_of_range is not None or not cell[0].end_of_range)
        if not is_one_of_several and right_values.outweigh(candidate, chosen):
            yield _STATED_BESIDE
        if not is_one_of_several and _is_a_difference(stated, attribute, known):
            yield _A_DIFFERENCE
        if _is_of_a_part(stated, subject, known | subject.terms):
            yield doubts.ANOTHER_THING
        is_laid_out = place.is_a_line and chosen.evidence > Evidence.UNIT
        if not is_laid_out and not chosen.is_near and not self._is_another_rows(figure, attribute):
            yield _TOO_FAR_OFF
        if chosen.evidence is Evidence.UNIT and not _measures_the_item(stated, known | subject.terms):
            yield doubts.ANOTHER_THING
        if doubts.are_directions(place, known | subject.terms):
            yield doubts.DIRECTIONS
        yield from doubts.doubts_about(place, subject, known)

    def _is_in_a_name(self, figure: Figure, subject: Subject) -> bool:
        """A name may have the size that the pack says, and a column the weight with the jar."""
        find = self._catalogue.catalog.language.figures.find
        in_names = [own for item in subject.items for own in find(item.name) if own.measure == figure.measure]
        return bool(in_names) and agrees(figure._replace(end_of_range=None), in_names)

    def _is_another_rows(self, figure: Figure, attribute: Attribute) -> bool:
        """Among a few plans, the usual slip is another plan's limit, however far off. Among many rows, any value is."""
        items = self._catalogue.catalog.price_list.items
        is_a_limit = figure.measure in (None, "time", "data") and len(items) <= Rows.CROWD
        return is_a_limit and any(self._is_true_of(item, figure, attribute) for item in items)

    def _advice(self, candidate: Candidate, chosen: Comparison) -> str | None:
        """What could stand in the figure's place. There is none if the rows or the cell give a choice."""
        figure, subject = candidate.stated.figure, candidate.subject
        cells = {self._catalogue.cell_of(item, chosen.attribute) for item in (*subject.items, *subject.variants)} - {""}
        own = [
            one for one in self._cell(figure, chosen.item, chosen.attribute) if one.end_of_range == figure.end_of_range
        ]
        if len(cells) != 1 or len(own) != 1:
            return None
        text = cells.pop()[own[0].start : own[0].end]
        written = self._text.page.text[slice(*candidate.stated.span)]
        unit = re.sub(r"^[\d\s.,]*\d", "", written)
        if not text[-1].isdigit() or not figure.unit or not unit:
            return text
        return text + unit if own[0].unit == figure.unit and not figure.is_spelt else None


def _is_a_difference(stated: PageFigure, attribute: Attribute, known: Set[str]) -> bool:
    place = stated.place
    after = [token for token in stated.after[:3] if term_of(token.word) not in known]
    is_a_dose = not attribute.period and place.says(r"\b@no_statement.dose_after\b", place.clause_after)
    is_a_multiple = bool(place.before) and place.before[-1].word == "x" and stated.figure.measure != "length"
    is_denied = place.says(r"\b@having.not\b", [token for token in place.clause_before if token.kind != "mark"][-4:])
    is_added = bool(place.before) and place.before[-1].word == "+" and not any(token.value for token in place.before)
    is_a_rate = bool(place.before) and place.before[-1].word == "/" and stated.figure.number == 1
    follows_its_cue = is_added or is_a_rate or place.says(r"(?<!\w)@no_statement.difference_before$", place.before)
    precedes_its_cue = place.says(r"^@no_statement.difference_after\b", after)
    return (
        is_a_dose
        or is_a_multiple
        or is_denied
        or precedes_its_cue
        or (follows_its_cue and not stated.figure.end_of_range)
    )


def _is_of_a_part(stated: PageFigure, subject: Subject, known: Set[str]) -> bool:
    """A room's page tells of its terrace and its table too, and counts such things in words."""
    place = stated.place
    owners = [*stated.before, *stated.after[:2]]
    if not subject.is_named_here:
        if stated.figure.is_spelt and not (place.is_a_line and stated.near <= known):
            return True
        owners += [
            token for block in place.block.headings[-1:] if not place.is_a_line for token in place.text.tokens(block)
        ]
    return place.says(r"\b@no_statement.part_of_it\b", [token for token in owners if term_of(token.word) not in known])


def _measures_the_item(stated: PageFigure, known: Set[str]) -> bool:
    """With only its unit to go by, the words before it must be about the item or its packing."""
    place = stated.place
    if any(place.says(r"\b@no_statement.parts\b", place.text.tokens(block)) for block in place.introductions):
        return False
    nouns = [token for token in stated.before if is_telling(token) and token.kind == "noun"]
    foreign = [
        token for token in nouns if term_of(token.word) not in known and not place.says("^@having.itself$", [token])
    ]
    if place.is_a_line or stated.figure.measure not in ("mass", "volume", "time", "length"):
        return not foreign
    is_framed = place.says(r"\b(?:@having.itself|@having.measuring)\b", [*stated.before, *stated.after[:2]])
    return (is_framed or not known.isdisjoint(stated.near)) and len(foreign) <= is_framed
