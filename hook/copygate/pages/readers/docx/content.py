"""What a document says, in the order of reading, together with what is embedded in it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from copygate.base import limits
from copygate.base.messages import Message

Mark = Literal["struck", "unseen"]
Kind = Literal["paragraph", "heading", "subtitle", "item", "label", "html"]


class Place(NamedTuple):
    """What holds for all the text of a part, a note or a drawing."""

    is_unseen: bool = False
    is_numbered_last: bool = False
    """It is read where it stands, but its lines come after the document's own paragraphs and move none of them."""

    def unseen_if(self, condition: bool) -> Place:
        return self._replace(is_unseen=True) if condition else self

    def numbered_last(self) -> Place:
        return self._replace(is_numbered_last=True)


@dataclass(eq=False, slots=True)
class Paragraph:
    """It is one line of the source, except that embedded HTML and plain text keep their lines."""

    place: Place
    text: str = ""
    kind: Kind = "paragraph"
    level: int = 0
    """Only a heading has one."""
    marks: list[tuple[Mark, int, int]] = field(default_factory=list)
    """Each with its start and end in the text."""
    drop_cap: Paragraph | None = None
    """Word keeps a large first letter in a paragraph of its own."""


@dataclass(slots=True)
class Cell:
    """The start of a table's cell."""

    width: int = 1
    height: int = 1
    is_merged_away: bool = False
    """It continues the cell above it or before it."""


Item = Paragraph | Cell | Literal["table", "row", "end of table"]


class Content:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.unread_parts: list[str] = []
        self.guessed_parts: list[str] = []
        """The parts whose encoding was guessed."""
        self.characters = 0
        self._paragraphs = 0
        self._cells = 0

    def write(self, paragraph: Paragraph, text: str, marks: tuple[Mark, ...] = ()) -> None:
        self.characters += len(text)
        if self.characters > limits.PAGE_BYTES:
            raise limits.past_limit(
                Message("Too many megabytes of text: the limit is {limit}.", limit=limits.PAGE_BYTES // limits.MB)
            )
        for mark in marks:
            paragraph.marks.append((mark, len(paragraph.text), len(paragraph.text) + len(text)))
        paragraph.text += text

    def add(self, paragraph: Paragraph) -> None:
        self._paragraphs += 1
        if self._paragraphs > limits.BLOCKS:
            raise limits.too_many_paragraphs()
        self.items.append(paragraph)

    def add_text(self, text: str, place: Place, kind: Kind = "paragraph") -> None:
        paragraph = Paragraph(place, kind=kind)
        self.write(paragraph, text)
        self.add(paragraph)

    def add_cell(self, cell: Cell) -> None:
        self._cells += 1
        if self._cells > limits.TABLE_CELLS:
            raise limits.too_many_table_cells()
        self.items.append(cell)


def on_one_line(text: str) -> str:
    return text.replace("\n", " ").replace("\r", " ")
