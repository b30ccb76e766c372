"""Which rows a statement is about. It takes more of a name than a price does, since no amount bears it out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.mentions.finder import Mentions
from copygate.mentions.fits import Fit, Naming, unbeaten
from copygate.mentions.weights import Needed, Rows
from copygate.pages.page import Cell
from copygate.products.surroundings import Surroundings
from copygate.products.terms import terms_of

_OWN_PLACES = ("sentence", "row", "column")
_MOST_CELLS = 12


class Subject(NamedTuple):
    items: Sequence[Item] = ()
    """There are several if the page does not say which."""
    others: Sequence[Item] = ()
    """The rows that it could be about as well. A statement that is true of one of them is no finding."""
    variants: Sequence[Item] = ()
    """The other rows of its products, where no word tells them apart."""
    is_named_here: bool = False
    """Its own sentence or table names it, and not only a heading."""
    terms: frozenset[str] = frozenset()
    """Those of all these names."""


class Subjects:
    """Serves one page."""

    def __init__(self, mentions: Mentions, catalog: Catalog) -> None:
        self._mentions = mentions
        self._catalog = catalog
        self._named_by_cell: dict[Cell, Sequence[Item]] = {}

    def of(self, place: Surroundings) -> Subject:
        cell = place.block.cell
        if cell and place.is_a_line and (items := self._named_exactly(cell)):
            return self._subject(items, is_named_here=True)
        fits = [fit for fit in self._mentions.of(place.span).fits if _names_it(fit)]
        best = unbeaten(fits)
        if not best:
            return Subject()
        is_named_here = any(word.place in _OWN_PLACES for word in best[0].name)
        if cell and not is_named_here and self._heads_other_items(cell):
            return Subject()
        is_sure = all(map(_is_unmistakable, best))
        others = [fit for fit in fits if not is_sure or any(word.place == "sentence" for word in fit.name)]
        by_a_word = any(not word.token.value for fit in best for word in fit.variant)
        names = {fit.item.name for fit in best if not by_a_word}
        variants = [row for name in names for row in self._catalog.by_name[name][: Rows.CROWD]]
        chosen = {fit.item.name for fit in best}
        other_items = [fit.item for fit in others if fit.item.name not in chosen]
        return self._subject([fit.item for fit in best], is_named_here, other_items, variants)

    def _subject(
        self, items: Sequence[Item], is_named_here: bool, others: Sequence[Item] = (), variants: Sequence[Item] = ()
    ) -> Subject:
        labels = {item.label for item in (*items, *others)}
        terms = frozenset(term for label in labels for term in terms_of(self._catalog.tokenize(label)))
        return Subject(items, others, variants, is_named_here, terms)

    def _named_exactly(self, cell: Cell) -> Sequence[Item]:
        """Most tables copy a name as it is. Looking it up costs a small part of weighing words."""
        for other in (cell.header, *cell.row[: min(2, cell.index)]):
            if other and len(other.blocks) == 1:
                items = self._catalog.by_label.get(other.blocks[0].text, ())
                if items and all(row.variant == items[0].variant for row in self._catalog.by_name[items[0].name]):
                    return items
        return ()

    def _heads_other_items(self, cell: Cell) -> bool:
        """Where the other columns or rows are items', one with an unknown name is a rival's, whatever the heading."""
        heads = [*cell.table[0][:_MOST_CELLS], *(row[0] for row in cell.table[1:_MOST_CELLS] if row)]
        return any(self._named_in(head) for head in heads)

    def _named_in(self, cell: Cell) -> Sequence[Item]:
        if cell not in self._named_by_cell:
            spans = [(block.start, block.end) for block in cell.blocks[:1]]
            self._named_by_cell[cell] = [item for span in spans for item in self._mentions.named_in(span)]
        return self._named_by_cell[cell]


def _names_it(fit: Fit) -> bool:
    if fit.naming < Naming.CLEAR or not fit.name:
        return False
    if len(fit.name) == 1 and fit.item.name[0].isupper() and fit.name[0].token.text.islower():
        return False  # "Free" and "Scale" are plans, but "free" and "scale" are words.
    return fit.cover > Needed.MORE_THAN_HALF or fit.is_distinct


def _is_unmistakable(fit: Fit) -> bool:
    """The "Team" that opens the bullet "Team dashboards" has its capital in any case."""
    return len(fit.name) > 1 or fit.name[0].is_proper or fit.name[0].place != "sentence"
