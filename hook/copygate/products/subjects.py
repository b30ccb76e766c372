"""Which rows a statement is about. The nearest words that name a product decide."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from copygate.catalog.items import Item
from copygate.language.tokens import Token
from copygate.mentions.finder import Mentions
from copygate.mentions.text import Tokens
from copygate.mentions.weights import Reach, Rows
from copygate.pages.page import Block, Cell
from copygate.products.catalogue import Catalogue
from copygate.products.layout import Layout
from copygate.products.likeness import Kind
from copygate.products.naming import Named, Names
from copygate.products.surroundings import Surroundings
from copygate.products.tables import Tables
from copygate.products.terms import terms_of


class Subject(NamedTuple):
    items: Sequence[Item] = ()
    """There are several if the page does not say which."""
    others: Sequence[Item] = ()
    """The rows that it could be about as well. A statement that is true of one of them is no finding."""
    variants: Sequence[Item] = ()
    """The other sizes of its products, where only its own sentence chose among them."""
    terms: frozenset[str] = frozenset()
    """Those of all these names."""
    is_named_here: bool = False
    """Its own sentence or table names it, and not only a heading."""
    heads_its_column: bool = False
    naming: Named = Named()


class Subjects:
    """Serves one page."""

    def __init__(self, mentions: Mentions, catalogue: Catalogue) -> None:
        self._text = mentions.text
        self._catalogue = catalogue
        self._catalog = catalogue.catalog
        self.names = Names(mentions, catalogue)
        self._tables = Tables(mentions.text, self.names)
        self._layout = Layout(mentions, self.names)

    def of(self, place: Surroundings, may_name: Callable[[Token], bool] | None = None) -> Subject:
        """`may_name` picks the words of its sentence that can be of a name."""
        if place.in_a_grid:
            return self.named(place, self.names.in_block(place.in_a_grid.name))
        *up_to_it, later = (self.names.in_words(list(filter(may_name, part))) for part in _parts_of_the_sentence(place))
        others = [name for named in (*up_to_it, later) for name in (*named.surely, *named.perhaps)]
        own = next((named for named in up_to_it if named.surely), Named())
        if own.surely and not own.may_be_a_word:
            return self.named(place, self._as_laid_out(own, place), others)
        if place.block.cell and (in_table := self._in_table(place, place.block.cell, others, own)):
            return in_table
        laid_out = self._layout.names_for(place.block)
        others += laid_out.surely
        if own.surely and not (place.is_a_line and laid_out.surely):
            return self.named(place, self._as_laid_out(own, place), others)
        from_afar = next((one for one in (self._in_earlier_sentences(place), laid_out, later) if one.surely), laid_out)
        return self.named(place, self._as_laid_out(from_afar, place), others)._replace(is_named_here=False)

    def _as_laid_out(self, named: Named, place: Surroundings) -> Named:
        """Under a heading with the whole name, "the cream for hands" is that product."""
        if named.is_whole or named.likeness.kind is Kind.SAME:
            return named
        laid_out = self._layout.names_for(place.block)
        return named._replace(likeness=laid_out.likeness) if laid_out.surely == named.surely else named

    def _in_table(self, place: Surroundings, cell: Cell, others: Sequence[str], own: Named) -> Subject | None:
        """None if the table has no say."""
        named = self._tables.names_for(cell)
        if named.surely:
            heads_its_column = cell.header is not None and self.names.in_cell(cell.header).surely == named.surely
            return self.named(place, named, others)._replace(heads_its_column=heads_its_column)
        return (
            Subject(naming=Named(is_unknown=True)) if not own.surely and self._tables.heads_other_items(cell) else None
        )

    def _in_earlier_sentences(self, place: Surroundings) -> Named:
        own = place.sentence_number
        sentences = self._text.sentences(place.block)[max(0, own - Reach.SENTENCES) : own]
        named = (self.names.in_words(sentence[-Reach.TOKENS :]) for sentence in reversed(sentences))
        return next((one for one in named if one.surely and not one.may_be_a_word), Named())

    def named(self, place: Surroundings, naming: Named, others: Sequence[str] = ()) -> Subject:
        """The rows of these products, or those of their variants that the words around the span choose."""
        names = naming.surely
        rows = self._rows_of(names)
        other_rows = self._rows_of([name for name in dict.fromkeys(others) if name not in names])
        labels = {item.label for item in (*rows, *other_rows)}
        terms = frozenset(term for label in labels for term in terms_of(self._catalog.tokenize(label)))
        terms |= self._catalogue.nouns_for_an_item
        subject = Subject(rows, other_rows, (), terms, is_named_here=True, naming=naming)
        if len(rows) == len(names):
            return subject
        for tokens in ([*place.clause_before, *place.clause_after], place.sentence):
            if chosen := self._variants_in(tokens, rows):
                return subject._replace(items=chosen, variants=[row for row in rows if row not in chosen])
        laid_out = (self._variants_in(tokens, rows) for tokens in self._laid_out_around(place.block))
        return subject._replace(items=next(filter(None, laid_out), rows))

    def _rows_of(self, names: Sequence[str]) -> list[Item]:
        return [row for name in names[: Rows.CROWD] for row in self._catalog.by_name[name][: Rows.CROWD]]

    def _laid_out_around(self, block: Block) -> Iterator[Tokens]:
        if cell := block.cell:
            for other in (*cell.row[: Reach.CELLS], cell.header):
                if other and other is not cell:
                    yield self._text.tokens(*other.blocks)
        yield from map(self._text.tokens, block.headings[-1:])

    def _variants_in(self, tokens: Tokens, rows: Sequence[Item]) -> list[Item]:
        keys = {token.key for token in tokens}
        variants = {row: {word.key for word in self._catalog.terms(row.variant or "").words} for row in rows}
        return [row for row, own in variants.items() if own and own <= keys]


def _parts_of_the_sentence(place: Surroundings) -> list[Tokens]:
    """Its own clause, the earlier ones, and last all that follows. A line is one clause, up to a later bracket."""
    if place.is_a_line:
        unbracketed = list(takewhile(lambda token: token.word != "(", place.after))
        return [[*place.before, *unbracketed], place.after[len(unbracketed) :]]
    earlier = place.before[: len(place.before) - len(place.clause_before)]
    return [[*place.clause_before, *place.clause_after], earlier, place.after[len(place.clause_after) :]]
