"""The verdict on each figure of a page that may be a column's."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base.limits import allow_for_amounts, check_deadline
from copygate.base.messages import Message
from copygate.catalog.items import Item
from copygate.language.figures import Figure
from copygate.language.words import Words
from copygate.mentions.text import TokenizedPage
from copygate.mentions.weights import Rows
from copygate.products import doubts, figure_doubts
from copygate.products.agreement import agrees, comparable, is_a_fraction_of, is_below, is_near
from copygate.products.attributes import Attribute, Holds
from copygate.products.bearing_out import Verdict
from copygate.products.catalogue import Catalogue
from copygate.products.comparisons import (
    CELLS_OF_A_FACT_SHEET,
    Candidate,
    Comparison,
    RightValues,
    choices_among,
    with_the_evidence_of_their_series,
)
from copygate.products.evidence import Evidence, RowsWords, Weighing
from copygate.products.page_figures import PageFigure
from copygate.products.picking import figures_that_may_be_facts
from copygate.products.statements import Statement, compared, uncompared
from copygate.products.subjects import Subject, Subjects

_STATED_BESIDE = Message(
    "The catalogue's value already stands next to it, so this figure is probably about something else."
)
_TOO_FAR_OFF = Message("The figure is so far from the catalogue's value that it is probably about something else.")
_MEASURES_OF_LIMITS = (None, "time", "data")


class QuantityJudge:
    """Serves one page."""

    def __init__(self, text: TokenizedPage, catalogue: Catalogue, subjects: Subjects) -> None:
        self._text = text
        self._catalogue = catalogue
        self._subjects = subjects

    def verdicts(self, words: Words) -> Iterator[Verdict]:
        candidates = []
        figures = list(figures_that_may_be_facts(self._text, words, self._catalogue, self._subjects.names))
        allow_for_amounts(len(figures))
        for stated in figures:
            check_deadline()
            subject = self._subjects.of(stated.place)
            if subject.items:
                candidates.append(Candidate(stated, subject, list(self._comparisons(stated, subject))))
            elif attribute := self._column_of(stated):
                if not subject.naming.is_unknown and (candidate := self._about_any_item(stated)):
                    candidates.append(candidate)
                else:
                    yield subject, uncompared(stated.span, attribute.header, doubts.NO_ITEM)
        choices = choices_among(candidates)
        candidates = with_the_evidence_of_their_series([one for one in candidates if one.stated not in choices])
        right_values = RightValues(candidates)
        for candidate in candidates:
            check_deadline()
            yield from ((candidate.subject, one) for one in self._verdict(candidate, right_values))

    def _about_any_item(self, stated: PageFigure) -> Candidate | None:
        """Among a few products, a figure that has all of a column's words and no name must be true of one of them."""
        items = self._catalogue.catalog.price_list.items
        cell = stated.place.block.cell
        # In a wider table, its row or column is something's that the catalogue lacks.
        if len(items) > Rows.CROWD or (cell and len(cell.row) > CELLS_OF_A_FACT_SHEET):
            return None
        subject = Subject(items)
        comparisons = [one for one in self._comparisons(stated, subject) if one.evidence is Evidence.ALL_WORDS]
        return Candidate(stated, subject, comparisons) if comparisons else None

    def _column_of(self, stated: PageFigure) -> Attribute | None:
        """For a figure with no item."""
        for attribute in (
            one for one in self._catalogue.checked if not stated.far.isdisjoint((*one.terms, *one.cell_terms))
        ):
            evidence = Weighing(stated, attribute, RowsWords(), is_a_count=not attribute.measures).evidence()
            if evidence >= Evidence.SOME_WORDS and attribute.holds is Holds.QUANTITY:
                return attribute
        return None

    def _cell(self, figure: Figure, item: Item, attribute: Attribute) -> list[Figure]:
        return comparable(figure, self._catalogue.figures_of(item, attribute))

    def _is_true_of(self, item: Item, figure: Figure, attribute: Attribute) -> bool:
        cell = self._cell(figure, item, attribute)
        # A low end agrees with any single figure, which says nothing for that row.
        is_a_range = any(own.end_of_range for own in cell)
        return bool(cell) and agrees(figure if is_a_range else figure._replace(end_of_range=None), cell)

    def _comparisons(self, stated: PageFigure, subject: Subject) -> Iterator[Comparison]:
        figure, catalogue = stated.figure, self._catalogue
        rows = (*subject.items, *subject.variants)
        filled = {header: None for item in rows for header in catalogue.facts_of(item)}
        for attribute in filter(None, map(catalogue.quantities.get, filled)):
            if figure.unit and attribute.measures and figure.measure not in attribute.measures:
                continue
            cells = [(item, cell) for item in rows if (cell := self._cell(figure, item, attribute))]
            if not cells:
                continue
            first, its_figures = cells[0]
            its_terms, its_text = catalogue.terms_in(first, attribute), catalogue.cell_of(first, attribute)
            row = RowsWords(subject.terms, its_terms, its_text, subject.naming.line)
            evidence = Weighing(stated, attribute, row, is_a_count=not its_figures[0].unit).evidence()
            if evidence or (stated.place.is_alone and not figure.unit) or bool(figure.unit) == bool(attribute.measures):
                right = next((item for item, cell in cells if agrees(figure, cell)), None)
                is_close = right is not None or any(is_near(figure, cell) for _, cell in cells)
                yield Comparison(attribute, evidence, right or first, right is not None, is_close)

    def _verdict(self, candidate: Candidate, right_values: RightValues) -> Iterator[Statement]:
        likeliest = candidate.likeliest
        chosen = next((one for one in likeliest if one.agrees), next(iter(likeliest), None))
        if chosen is None or not self._catalogue.columns[chosen.attribute.header].is_checked:
            return
        span, header = candidate.stated.span, chosen.attribute.header
        if not chosen.agrees and (doubt := next(self._doubts(candidate, chosen, right_values), None)):
            yield uncompared(span, header, doubt, chosen.item)
        else:
            cells = self._catalogue.cells_of_product(chosen.item, chosen.attribute)
            expected = self._advice(candidate, chosen) if len(likeliest) == 1 and not chosen.agrees else None
            yield compared(span, chosen.agrees, chosen.item, header, cells, expected)

    def _doubts(self, candidate: Candidate, chosen: Comparison, right_values: RightValues) -> Iterator[Message]:
        stated, subject, attribute = candidate.stated, candidate.subject, chosen.attribute
        place, figure = stated.place, stated.figure
        cell = self._cell(figure, chosen.item, attribute)
        known = {*attribute.terms, *self._catalogue.terms_in(chosen.item, attribute), *subject.terms}
        if self._may_be_anothers(candidate, chosen):
            yield doubts.ANOTHER_ITEM
        # A cell such as "30 or 60 min" is given in several figures, which stand together.
        is_one_of_several = len(cell) > 1 and (figure.end_of_range is not None or not cell[0].end_of_range)
        has_sizes = len(self._texts_of(subject, attribute)) > 1 and not place.block.cell
        if not (is_one_of_several or (has_sizes and chosen.is_near)) and right_values.outweigh(candidate, chosen):
            yield _STATED_BESIDE
        if (
            not (subject.is_named_here or has_sizes or place.block.cell)
            and right_values.repeat(candidate, chosen)
            and self._is_another_rows(figure, attribute)
        ):
            yield doubts.ANOTHER_ITEM
        is_under_its_header = place.block.cell is not None and place.is_a_line and chosen.evidence is Evidence.ALL_WORDS
        if not (is_one_of_several or is_under_its_header) and figure_doubts.is_a_difference(stated, attribute, known):
            yield figure_doubts.A_DIFFERENCE
        is_laid_out = place.is_a_line and chosen.evidence > Evidence.UNIT
        if not is_laid_out and not chosen.is_near and not self._is_another_rows(figure, attribute):
            yield _TOO_FAR_OFF
        is_its_line = place.is_a_line and subject.is_named_here and subject.naming.is_whole and not place.block.cell
        if chosen.evidence is Evidence.UNIT and not is_its_line and not figure_doubts.measures_the_item(stated, known):
            yield doubts.ANOTHER_THING
        if chosen.evidence is Evidence.UNIT and stated.counted and not place.before and is_a_fraction_of(figure, cell):
            yield doubts.DIRECTIONS  # A recipe's line takes some of the product.
        if figure_doubts.is_of_several(stated, subject, cell):
            yield figure_doubts.A_DIFFERENCE
        is_a_limit = figure.measure in _MEASURES_OF_LIMITS or attribute.bound == "at most"
        if is_a_limit and is_below(figure, cell) and not figure_doubts.is_promised(stated):
            yield figure_doubts.A_CUSTOMERS
        yield from figure_doubts.doubts_about_a_figure(stated, subject, known)
        yield from doubts.doubts_about(place, subject, known)

    def _may_be_anothers(self, candidate: Candidate, chosen: Comparison) -> bool:
        figure, subject = candidate.stated.figure, candidate.subject
        if chosen.evidence < Evidence.ALL_WORDS and any(one.agrees for one in candidate.comparisons):
            return True
        has_words_of_another = any(one.agrees and one.evidence >= Evidence.SOME_WORDS for one in candidate.comparisons)
        if has_words_of_another and not candidate.stated.place.block.cell:
            return True
        if any(self._is_true_of(item, figure, chosen.attribute) for item in subject.others):
            return True
        # A name may have the size that the pack says, and a column the weight with the jar.
        find = self._catalogue.catalog.language.figures.find
        rows = (*subject.items, *subject.variants)
        in_names = [own for item in rows for own in find(item.label) if own.measure == figure.measure]
        return bool(in_names) and agrees(figure._replace(end_of_range=None), in_names)

    def _is_another_rows(self, figure: Figure, attribute: Attribute) -> bool:
        """Among a few plans, the usual slip is another plan's limit, however far off. Among many rows, any value is."""
        items = self._catalogue.catalog.price_list.items
        is_a_limit = figure.measure in _MEASURES_OF_LIMITS and len(items) <= Rows.CROWD
        return is_a_limit and any(self._is_true_of(item, figure, attribute) for item in items)

    def _texts_of(self, subject: Subject, attribute: Attribute) -> set[str]:
        return {self._catalogue.cell_of(item, attribute) for item in (*subject.items, *subject.variants)} - {""}

    def _advice(self, candidate: Candidate, chosen: Comparison) -> str | None:
        """What could stand in the figure's place. There is none if the rows or the cell give a choice."""
        figure = candidate.stated.figure
        texts = self._texts_of(candidate.subject, chosen.attribute)
        cell = self._cell(figure, chosen.item, chosen.attribute)
        alike = [own for own in cell if own.end_of_range == figure.end_of_range]
        if len(texts) != 1 or len(alike) != 1:
            return None
        right = texts.pop()[alike[0].start : alike[0].end]
        written_unit = re.sub(r"^[\d\s.,]*\d", "", self._text.page.shown(*candidate.stated.span))
        has_its_unit = re.search(r"[^\d\s.,]", right) is not None
        if has_its_unit or not figure.unit or not written_unit:
            return right
        return right + written_unit if alike[0].unit == figure.unit and not figure.is_spelt else None
