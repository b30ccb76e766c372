"""Which rows a statement is about. The nearest words that name a product decide."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from pathlib import PurePath
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.keys import says_only_structure
from copygate.mentions.finder import Mentions
from copygate.mentions.passages import Passage
from copygate.mentions.text import Tokens
from copygate.mentions.weights import Nearness, Rows
from copygate.pages.page import Block, Cell
from copygate.products.grids import GridCell, cells_of_grids
from copygate.products.naming import Named, Names
from copygate.products.surroundings import Surroundings
from copygate.products.terms import terms_of

_MOST_HEADS = 12
_MOST_HEADINGS = 200
_MOST_LINES_ABOVE = 25
_LONGEST_NAME_LINE = 60
"""In characters."""


class Subject(NamedTuple):
    items: Sequence[Item] = ()
    """There are several if the page does not say which."""
    others: Sequence[Item] = ()
    """The rows that it could be about as well. A statement that is true of one of them is no finding."""
    variants: Sequence[Item] = ()
    """The other sizes of its products, where only a figure of its own sentence chose among them."""
    is_named_here: bool = False
    """Its own sentence or table names it, and not only a heading."""
    terms: frozenset[str] = frozenset()
    """Those of all these names."""
    heads_its_column: bool = False


class Subjects:
    """Serves one page."""

    def __init__(self, mentions: Mentions, catalog: Catalog) -> None:
        self._mentions = mentions
        self._text = mentions.text
        self._catalog = catalog
        self._names = Names(mentions, catalog)

    @cached_property
    def grids(self) -> Mapping[Block, GridCell]:
        return cells_of_grids(self._text, self._name_in)

    def _name_in(self, line: Block) -> str | None:
        """The one product that the line is only the name of."""
        named = self._names.in_words(self._text.tokens(line)) if len(line.text) <= _LONGEST_NAME_LINE else Named()
        return named.surely[0] if len(named.surely) == 1 and named.is_only_a_name else None

    def of(self, place: Surroundings) -> Subject:
        if place.in_a_grid:
            return self._subject(place, [place.in_a_grid.name], (), is_named_here=True)
        clauses = _clauses_around(place)
        in_sentence = [self._names.in_words(tokens) for tokens in clauses]
        others = [name for named in in_sentence for name in (*named.surely, *named.perhaps)]
        own = next((named for named in in_sentence[:-1] if named.surely), None)
        if own and not own.may_be_a_word:
            return self._subject(place, own.surely, others, is_named_here=True)
        if place.block.cell and (names := self._in_table(place.block.cell)):
            header = place.block.cell.header
            heads_its_column = header is not None and self._in_cell(header).surely == names
            return self._subject(place, names, others, is_named_here=True)._replace(heads_its_column=heads_its_column)
        if place.block.cell and not own and self._heads_other_items(place.block.cell):
            return Subject()
        laid_out = self._by_layout(place)
        if own and not (place.is_a_line and laid_out):
            return self._subject(place, own.surely, [*others, *laid_out], is_named_here=True)
        if earlier := self._in_earlier_sentences(place):
            return self._subject(place, earlier, [*others, *laid_out], is_named_here=False)
        return self._subject(place, laid_out or in_sentence[-1].surely, others, is_named_here=False)

    def _subject(
        self, place: Surroundings, names: Sequence[str], others: Sequence[str], is_named_here: bool
    ) -> Subject:
        rows = self._rows_of(names)
        other_rows = self._rows_of([name for name in dict.fromkeys(others) if name not in names])
        labels = {item.label for item in (*rows, *other_rows)}
        terms = frozenset(term for label in labels for term in terms_of(self._catalog.tokenize(label)))
        if len(rows) > len(names):
            in_sentence = [*place.clause_before, *place.clause_after], place.sentence
            for tokens in (*in_sentence, *self._laid_out_around(place.block)):
                if chosen := self._variants_in(tokens, rows):
                    rest = [row for row in rows if row not in chosen and tokens in in_sentence]
                    return Subject(chosen, other_rows, rest, is_named_here, terms)
        return Subject(rows, other_rows, (), is_named_here, terms)

    def _rows_of(self, names: Sequence[str]) -> list[Item]:
        return [row for name in names[: Rows.CROWD] for row in self._catalog.by_name[name][: Rows.CROWD]]

    def _laid_out_around(self, block: Block) -> Iterator[Tokens]:
        if cell := block.cell:
            for other in (*cell.row[:_MOST_HEADS], cell.header):
                if other and other is not cell:
                    yield self._text.tokens(*other.blocks)
        yield from map(self._text.tokens, block.headings[-1:])

    def _variants_in(self, tokens: Tokens, rows: Sequence[Item]) -> list[Item]:
        keys = {token.key for token in tokens}
        variants = {row: {word.key for word in self._catalog.terms(row.variant or "").words} for row in rows}
        return [row for row, own in variants.items() if own and own <= keys]

    def _in_table(self, cell: Cell) -> Sequence[str]:
        """Its row's first cells, or its column's header. Where both name products, the one that is only a name wins."""
        heads = [*cell.row[: min(2, cell.index)], cell.header]
        if cell.index and not cell.row[0].blocks:
            # Markdown cannot merge cells, so an empty first cell goes on with the name above it.
            above = (
                row[0] for row in reversed(cell.table[1 : cell.row_number][-_MOST_HEADS:]) if row and row[0].blocks
            )
            heads.append(next(above, None))
        named = [one for one in (self._in_cell(head) for head in heads if head) if one.surely]
        if not named and cell.index > 1:  # A name may be parted over two cells.
            return self._names.in_words(self._joined(cell.row[:2])).surely
        return max(named, key=lambda one: (one.is_only_a_name, one.is_whole)).surely if named else ()

    def _joined(self, cells: Sequence[Cell]) -> Tokens:
        return self._text.page.language.tokenize(
            " ".join(cell.blocks[0].text[:_LONGEST_NAME_LINE] for cell in cells if cell.blocks)
        )

    def _in_cell(self, cell: Cell) -> Named:
        if len(cell.blocks) == 1 and cell.blocks[0].text in self._catalog.by_name:
            return Named(
                [cell.blocks[0].text], is_only_a_name=True, is_whole=True
            )  # Looking it up is much quicker than weighing it.
        return self._names.in_words(self._text.tokens(*cell.blocks[:1]))

    def _heads_other_items(self, cell: Cell) -> bool:
        """Where other columns or rows are items', one with an unknown name is a rival's, whatever the heading."""
        heads = [*cell.table[0][:_MOST_HEADS], *(row[0] for row in cell.table[1:_MOST_HEADS] if row)]
        named = (self._in_cell(head) for head in heads if head is not cell)
        return any(one.is_whole and one.is_only_a_name for one in named)

    def _in_earlier_sentences(self, place: Surroundings) -> Sequence[str]:
        sentences = self._text.sentences(place.block)[max(0, place.sentence_number - 3) : place.sentence_number]
        named = (self._names.in_words(sentence[-_MOST_LINES_ABOVE * 2 :]) for sentence in reversed(sentences))
        return next((one.surely for one in named if one.surely and not one.may_be_a_word), ())

    def _by_layout(self, place: Surroundings) -> Sequence[str]:
        """Its record, its card, the line that opens its list, its headings, and last the page as a whole."""
        passages = [one for one in self._mentions.label_of(place.span) if _may_name_it(one, place.block)]
        heading = place.block.headings[-1] if place.block.headings else None
        if heading:
            passages = [one for one in passages if not self._is_of_another_card(one, heading)]
        if line := self._name_line_above(place.block, heading):
            passages.insert(0, Passage(self._text.tokens(line), Nearness.LIST_LEAD + 0.04, "card", line))
        for passage in sorted(passages, key=_rank):
            named = self._names.in_words(passage.tokens)
            if named.surely and (passage.place != "card" or named.is_only_a_name or passage.block is heading):
                return named.surely
            if passage.place == "heading" and passage.block in self._of_unknown_products:
                return ()
        return self._of_the_page

    def _is_of_another_card(self, passage: Passage, heading: Block) -> bool:
        """What looks like one card may be several, of which the nearest heading opens the right one."""
        line = passage.block
        if passage.place != "card" or line is None or line is heading:
            return False
        if line.kind == "heading" and line.start < heading.start:
            return line not in heading.headings
        return (
            self._name_in(heading) is not None
            and line.box is not None
            and not _has_ended(heading, self._text.page.block_number(line.start))
        )

    def _name_line_above(self, block: Block, heading: Block | None) -> Block | None:
        """A line that is only a name stands for a heading, as far as its element reaches."""
        page = self._text.page
        number = page.block_number(block.start)
        for line in reversed(page.blocks[max(0, number - _MOST_LINES_ABOVE) : number]):
            if line is heading or line.cell is not block.cell or not _are_of_one_record(line, block):
                break
            if not line.listed and line.kind != "label" and self._name_in(line):
                return None if _has_ended(line, number) else line
        return None

    @cached_property
    def _of_unknown_products(self) -> set[Block]:
        """A heading that stands level with those of several products is another product's, or no product's."""
        headings = [block for block in self._text.page.blocks if block.kind == "heading"][:_MOST_HEADINGS]
        unknown: set[Block] = set()
        for _, run in groupby(sorted(headings, key=_parent_and_level), _parent_and_level):
            named = {block: self._names.in_words(self._text.tokens(block)) for block in run}
            if len({tuple(one.surely) for one in named.values() if one.surely and one.is_only_a_name}) > 1:
                unknown.update(named)
        return unknown

    @cached_property
    def _of_the_page(self) -> Sequence[str]:
        """The one product that its title or its file's name has."""
        page = self._text.page
        first = next((block for block in page.blocks if not block.field), None)
        titles = [self._text.tokens(first)] if first and page.name.endswith((".html", ".htm", ".php")) else []
        path = PurePath(page.name)
        stem = path.parent.name if path.stem.strip("_") == "index" else path.stem
        titles.append(page.language.tokenize(stem.replace("-", " ").replace("_", " ").title()))
        named = map(self._names.in_words, titles)
        return next((one.surely for one in named if len(one.surely) == 1 and not one.may_be_a_word), ())


def _clauses_around(place: Surroundings) -> list[Tokens]:
    """Its own clause, the earlier ones with the nearest first, and last all that follows."""
    own = [*place.clause_before, *place.clause_after]
    earlier = place.before[: len(place.before) - len(place.clause_before)]
    return [own, earlier, place.after[len(place.clause_after) :]] if not place.is_a_line else [place.sentence, ()]


def _may_name_it(passage: Passage, block: Block) -> bool:
    if passage.place == "above":
        return passage.block is not None and passage.block is block.lead
    return passage.place in ("record", "heading", "title") or (
        passage.place == "card" and passage.nearness >= Nearness.BESIDE
    )


def _rank(passage: Passage) -> float:
    return -(Nearness.OWN if passage.place == "above" else passage.nearness)


def _has_ended(line: Block, number: int) -> bool:
    """Whether the card that the line names has closed before the block of this number."""
    box = line.box
    while box and box.end is not None and box.end - box.first <= 3:
        box = box.parent
    return box is not None and box.end is not None and box.end <= number


def _parent_and_level(heading: Block) -> tuple[int, int]:
    return heading.headings[-1].start if heading.headings else -1, heading.level


def _are_of_one_record(line: Block, block: Block) -> bool:
    """In data, a table's row may be a list whose entries have only their text."""
    if not line.field or not block.field:
        return line.field is block.field
    path = block.field.path
    is_an_entry = isinstance(path[-1], int) or says_only_structure(block.field.key)
    row = path[: -1 if isinstance(path[-1], int) or not is_an_entry else -2]
    return bool(row) and line.field.path[: len(row)] == row
