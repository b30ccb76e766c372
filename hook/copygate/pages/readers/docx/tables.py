"""Puts a table's cells on its grid, where a row may start late and cells may be merged (ECMA-376, 17.4)."""

from __future__ import annotations

from copygate.pages.readers.docx.content import Cell, Content
from copygate.pages.readers.docx.package import Attributes, attribute, whole_number

PROPERTIES = ("tblStyle", "gridBefore", "gridSpan", "vMerge", "hMerge")


class Table:
    """An open table. A cell is added to the content when it opens, and grows as later cells are merged into it."""

    def __init__(self, content: Content) -> None:
        self.style = ""
        self._content = content
        self._column = 0
        self._cell = Cell()
        self._cell_before: Cell | None = None
        self._merges: set[str] = set()  # The directions in which the open cell continues another.
        self._row: dict[int, Cell] = {}  # The cells that are shown, by their first columns.
        self._row_above: dict[int, Cell] = {}
        self._is_row_deleted = False
        content.items.append("table")

    @property
    def hides_text(self) -> bool:
        """Whether the open cell is not shown. Of merged cells, Word shows the text of the first only."""
        return self._is_row_deleted or self._cell_above() is not None or self._cell_to_the_left() is not None

    def open_row(self) -> None:
        self._is_row_deleted = False
        self._content.items.append("row")
        self._row_above, self._row = self._row, {}
        self._column = 0
        self._cell_before = None

    def delete_row(self) -> None:
        """A row that a tracked change deleted must not be taken for the header."""
        items = self._content.items
        while isinstance(items[-1], Cell):  # These are the columns that it skips.
            items.pop()
        if items[-1] == "row":
            items.pop()
        self._row, self._is_row_deleted = self._row_above, True

    def open_cell(self) -> None:
        self._cell = Cell()
        if not self._is_row_deleted:
            self._content.add_cell(self._cell)

    def set_property(self, name: str, attributes: Attributes) -> None:
        if name == "tblStyle":
            self.style = attribute(attributes, "val")
        elif name == "gridSpan":
            self._cell.width = whole_number(attributes) or 1
        elif name == "gridBefore":
            self._skip_columns(whole_number(attributes) or 0)
        elif attribute(attributes, "val") != "restart":
            self._merges.add(name)

    def close_cell(self) -> None:
        if self._is_row_deleted:
            self._merges = set()
            return
        if left := self._cell_to_the_left():
            # A cell that reaches down from the row above was widened in its first row.
            if left.height == 1:
                left.width += self._cell.width
            self._cell.is_merged_away = True
        elif above := self._cell_above():
            above.height += 1
            self._row[self._column] = self._cell_before = above
            self._cell.is_merged_away = True
        else:
            self._row[self._column] = self._cell_before = self._cell
        self._column += self._cell.width
        self._merges = set()

    def close(self) -> None:
        self._content.items.append("end of table")

    def _skip_columns(self, count: int) -> None:
        if count:
            self._content.add_cell(Cell(width=count))
            self._column += count

    def _cell_above(self) -> Cell | None:
        return self._row_above.get(self._column) if "vMerge" in self._merges else None

    def _cell_to_the_left(self) -> Cell | None:
        return self._cell_before if "hMerge" in self._merges else None
