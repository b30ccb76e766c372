"""Collects a page's blocks, and keeps track of the heading, list item and table cell that each lies in."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import Note
from copygate.language.language import StatedLanguage
from copygate.language.words import Span
from copygate.pages.excerpt import Excerpt
from copygate.pages.page import BARRIER, BLOCK_BREAK, Block, BlockKind, Box, Cell, Field, Page
from copygate.sources.tree import Node


class _TallCell(NamedTuple):
    """A cell with a rowspan, which stands in the rows below it too."""

    cell: Cell
    width: int
    first_row: int
    last_row: int


class PageBuilder:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self.source = source
        self.blocks: list[Block] = []
        self.fields: list[Field] = []
        self.front_matter: Node | None = None
        self.struck: list[Span] = []
        self.unseen: list[Span] = []
        self.notes: list[Note] = []
        self._heading_level = 0  # While it is set, text is a heading.
        self._field: Field | None = None
        self._headings: tuple[Block, ...] = ()
        self._section_starts: list[tuple[int, int]] = []
        self._leads: list[Block | None] = [None]  # The latest block of the page and of each open list item.
        self._boxes: list[Box] = []
        self._tables: list[list[list[Cell]]] = []
        self._cell: Cell | None = None
        self._tall_cells: dict[int, _TallCell] = {}
        self._next_column = 0
        self._cells = 0
        self._length = 0

    def add(self, excerpt: Excerpt, *, label: str | None = None, is_a_key: bool = False) -> None:
        """`label` is the key of an attribute or parameter, and empty for a label that has none.

        A key of the data that is itself prose counts as a field, though it belongs to none.
        """
        prose = excerpt.as_read()
        if not prose.text.strip(BARRIER + " "):
            return
        if len(self.blocks) >= limits.BLOCKS:
            raise limits.too_many_paragraphs()
        block = Block("field" if is_a_key else self._kind(label is not None), prose, self._length, self._headings)
        if label:
            block.key = label
        if self._boxes:
            block.box = self._boxes[-1]
        self._length = block.end + len(BLOCK_BREAK)
        self.blocks.append(block)
        if self._field:
            block.field = self._field
            self._field.blocks.append(block)
        elif block.kind == "heading":
            block.level = self._heading_level
            block.headings = self._headings_above(block.level)
            self._headings = (*block.headings, block)
            self._leads[-1] = None
        elif block.kind == "cell" and self._cell:
            block.cell = self._cell
            block.lead = self._leads[-1]
            self._cell.blocks.append(block)
        elif block.kind == "paragraph":
            if len(self._leads) > 1:
                block.listed = True
                block.lead = self._leads[-1] or self._leads[-2]
            self._leads[-1] = block

    def _kind(self, is_a_label: bool) -> BlockKind:
        if self._field:
            return "field"
        if is_a_label:
            return "label"
        if self._cell:
            return "cell"
        return "heading" if self._heading_level else "paragraph"

    def set_heading_level(self, level: int) -> None:
        """A heading opens a section even if it turns out to hold no prose."""
        self._heading_level = level
        if level and not self._field and not self._cell:
            self._section_starts.append((self._length, level))
            self._headings = self._headings_above(level)

    def _headings_above(self, level: int) -> tuple[Block, ...]:
        return tuple(heading for heading in self._headings if heading.level < level)

    def open_box(self, name: str) -> None:
        if len(self._boxes) < limits.NESTING:
            self._boxes.append(Box(name, len(self.blocks), self._boxes[-1] if self._boxes else None))

    def close_box(self, name: str) -> None:
        """Closes the innermost box of that name, and any that were left open inside it."""
        if any(box.name == name for box in self._boxes):
            while True:
                box = self._boxes.pop()
                box.end = len(self.blocks)
                if box.name == name:
                    return

    def open_item(self) -> None:
        self._leads.append(None)

    def close_item(self) -> None:
        if len(self._leads) > 1:
            self._leads.pop()

    def open_table(self) -> None:
        self._tables.append([])
        self._cell = None

    def close_table(self) -> None:
        del self._tables[-1:]
        self._cell = None

    def open_row(self) -> None:
        if self._tables:
            self._tables[-1].append([])
        self._next_column = 0

    def open_cell(self, width: int = 1, height: int = 1) -> None:
        self._cells += 1
        if self._cells > limits.TABLE_CELLS:
            raise limits.too_many_table_cells()
        if not self._tables or not self._tables[-1]:
            return
        table = self._tables[-1]
        if self._tall_cells:
            self._repeat_tall_cells(table)
        self._cell = Cell(table, self._next_column)
        if height > 1:
            self._tall_cells[self._next_column] = _TallCell(self._cell, width, len(table), len(table) + height - 1)
        self._cell.row.append(self._cell)
        self._next_column += width

    def _repeat_tall_cells(self, table: list[list[Cell]]) -> None:
        """Fills the next columns of the last row with the cells that reach down into them."""
        while tall := self._tall_cells.get(self._next_column):
            if tall.cell.table is not table or not tall.first_row < len(table) <= tall.last_row:
                return
            table[-1].append(tall.cell)
            self._next_column += tall.width

    def close_everything(self) -> None:
        self._heading_level = 0
        self._leads, self._tables, self._cell, self._boxes = [None], [], None, []

    @contextmanager
    def apart(self, field: Field | None = None) -> Iterator[None]:
        """For text that is shown somewhere else than where it is written, such as the value of a field.

        It is under no heading and in no box of the text around it, and a tag that it leaves open ends with it.
        """
        around = self._field, self._heading_level, self._headings, self._leads, self._tables, self._cell, self._boxes
        self._field, self._headings = field, ()
        self.close_everything()
        yield
        self._field, self._heading_level, self._headings, self._leads, self._tables, self._cell, self._boxes = around

    def add_figure(self, excerpt: Excerpt, field: Field) -> None:
        """For a field's value that is on show though it is no prose. It names nothing, so the field gets no block."""
        with self.apart(field):
            self.add(excerpt)
        field.blocks.clear()

    def line_of(self, excerpt: Excerpt, offset: int) -> int:
        start, _ = excerpt.source_span(offset, offset + 1)
        return self.source.count("\n", 0, start) + 1

    def page(self, language: StatedLanguage) -> Page:
        return Page(
            self.name,
            self.source,
            self.blocks,
            self.fields,
            self.front_matter,
            self.struck,
            self.unseen,
            self._section_starts,
            self.notes,
            language,
        )
