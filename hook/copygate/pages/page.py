"""A page as the checks see it."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property
from typing import Literal, NamedTuple

from copygate.base.messages import Message, Note
from copygate.language.language import Language, StatedLanguage
from copygate.language.words import Span, outermost
from copygate.pages.excerpt import LINE_BREAK, Excerpt
from copygate.sources.tree import Node, line_starts_of

BARRIER = "\ufffc"
"""Stands for something that is not prose, such as code. No phrase runs across it."""

BLOCK_BREAK = "\n\0\n"
"""Between blocks in `Page.text`. `^` and `$` see the line ends, and `\\s` cannot cross the NUL."""

BlockKind = Literal["paragraph", "heading", "cell", "label", "field"]


class Cell:
    """A table cell. The first row of `table` is the header."""

    __slots__ = ("blocks", "column", "index", "row", "row_number", "table")

    def __init__(self, table: list[list[Cell]], column: int) -> None:
        self.table = table
        self.row = table[-1]
        self.row_number = len(table) - 1
        self.column = column
        self.index = len(self.row)
        self.blocks: list[Block] = []

    def under(self, row: list[Cell]) -> Cell | None:
        """The cell of another row that lies over this one's column."""
        return next((cell for cell in reversed(row[: self.column + 1]) if cell.column <= self.column), None)

    @property
    def header(self) -> Cell | None:
        """The cell at the top of this one's column."""
        return None if self.row is self.table[0] else self.under(self.table[0])

    @property
    def header_text(self) -> str:
        header = self.header
        return " ".join(block.text for block in header.blocks) if header else ""


class Field(NamedTuple):
    """A value of front matter or of a data file. A technical one has no blocks."""

    path: tuple[str | int, ...]
    value: str
    source: Span
    blocks: list[Block]

    @property
    def name(self) -> str:
        """`seo.title`; list positions are left out."""
        return ".".join(key for key in self.path if isinstance(key, str))

    @property
    def key(self) -> str:
        """The `title` of `seo.title`."""
        return self.name.rpartition(".")[2]


class Box:
    """An element, such as a card's `div`, or a tag's attributes: `Page.blocks[first:end]`."""

    __slots__ = ("end", "first", "name", "parent")

    def __init__(self, name: str, first: int, parent: Box | None) -> None:
        self.name = name
        self.first = first
        self.end: int | None = None  # None if it is never closed.
        self.parent = parent


class Block:
    """One paragraph, heading, cell, front-matter value or label (alt text, a title, a template's parameter)."""

    __slots__ = ("box", "cell", "end", "field", "headings", "key", "kind", "lead", "level", "listed", "prose", "start")

    def __init__(self, kind: BlockKind, prose: Excerpt, start: int, headings: tuple[Block, ...]) -> None:
        self.kind = kind
        self.prose = prose
        self.start = start
        self.end = start + len(prose.text)
        self.headings = headings  # Those above this block, outermost first.
        self.level = 0  # Only a heading has one.
        self.listed = False
        self.lead: Block | None = None  # What introduces a list item: its parent item, or the text before the list.
        self.key = ""  # For a label, the name of its attribute or parameter.
        self.box: Box | None = None
        self.cell: Cell | None = None
        self.field: Field | None = None

    @property
    def text(self) -> str:
        return self.prose.text

    @property
    def is_a_bare_figure(self) -> bool:
        """Whether it is a field's value that is no prose, such as a weight or a count. It is never a price."""
        return self.field is not None and not self.field.blocks


class Page:
    """Checks search `text`, which is all the blocks joined, and `source_span` says where a hit came from."""

    def __init__(
        self,
        name: str,
        source: str,
        blocks: list[Block],
        fields: list[Field],
        front_matter: Node | None,
        struck: list[Span],
        unseen: list[Span],
        section_starts: list[tuple[int, int]],
        notes: list[Note],
        stated_language: StatedLanguage,
    ) -> None:
        self.name = name
        self.source = source
        self.blocks = blocks
        self.fields = fields
        self.front_matter = front_matter
        self.notes = notes
        self.text = BLOCK_BREAK.join([block.prose.text for block in blocks])
        self._stated_language = stated_language
        self._struck = outermost(struck)
        self._unseen = outermost(unseen)
        self._section_starts = section_starts  # Each heading's offset and level.
        self._sentences: dict[int, list[Span]] = {}

    @cached_property
    def language(self) -> Language:
        return self._stated_language.of(self.text)

    def in_its_language(self, advice: Message | None) -> str | None:
        """For text that is to stand on the page, whatever language the report is in."""
        return advice.say(self.language.code) if advice else None

    @cached_property
    def _block_starts(self) -> list[int]:
        return [block.start for block in self.blocks]

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts_of(self.source)

    def block_number(self, offset: int) -> int:
        return bisect_right(self._block_starts, offset) - 1

    def block_at(self, offset: int) -> Block:
        return self.blocks[self.block_number(offset)]

    def sentences(self, block: Block) -> list[Span]:
        if block.start not in self._sentences:
            spans = self.language.sentences(block.text)
            self._sentences[block.start] = [(block.start + start, block.start + end) for start, end in spans]
        return self._sentences[block.start]

    def sentence_at(self, offset: int) -> Span:
        spans = self.sentences(self.block_at(offset))
        return spans[max(0, bisect_right(spans, (offset, len(self.text))) - 1)]

    def section_at(self, offset: int) -> Span:
        """From the nearest heading to the next of the same or a higher level."""
        index = bisect_right(self._sections, (offset, len(self.text) + 1)) - 1
        return self._sections[index]

    @cached_property
    def _sections(self) -> list[Span]:
        sections = []
        next_of_level = dict.fromkeys(range(1, 7), len(self.text))
        for start, level in reversed(self._section_starts):
            sections.append((start, next_of_level[level]))
            next_of_level.update(dict.fromkeys(range(level, 7), start))
        return [(0, next_of_level[6]), *reversed(sections)]

    def source_span(self, start: int, end: int) -> Span:
        first, last = self.block_at(start), self.block_at(max(start, end - 1))
        span = first.prose.source_span(start - first.start, min(end, first.end) - first.start)
        if last is first:
            return span
        return span[0], max(span[1], last.prose.source_span(0, end - last.start)[1])

    def position(self, source_offset: int) -> tuple[int, int]:
        """Line and column, from 1."""
        line = bisect_right(self._line_starts, source_offset)
        return line, source_offset - self._line_starts[line - 1] + 1

    def line_at(self, offset: int) -> int:
        """The source line of a place in `text`."""
        return self.position(self.source_span(offset, offset + 1)[0])[0]

    def line_span(self, line: int) -> Span:
        return self._line_starts[line - 1], self._line_starts[line] - 1

    @property
    def has_struck_text(self) -> bool:
        return bool(self._struck)

    def is_struck(self, offset: int) -> bool:
        return self._lies_in(self._struck, offset)

    @cached_property
    def _bold(self) -> list[Span]:
        from copygate.pages.bold import bold_spans

        return bold_spans(self.source)

    @property
    def has_bold_text(self) -> bool:
        return bool(self._bold)

    def is_bold(self, offset: int) -> bool:
        return self._lies_in(self._bold, offset)

    def is_unseen(self, offset: int) -> bool:
        """Hidden text is still checked, but it tells the reader nothing that the page must say."""
        return self._lies_in(self._unseen, offset)

    def _lies_in(self, spans: list[Span], offset: int) -> bool:
        if not spans:
            return False
        source_offset = self.source_span(offset, offset + 1)[0]
        index = bisect_right(spans, source_offset, key=lambda span: span[0])
        return index > 0 and source_offset < spans[index - 1][1]

    def shown(self, start: int, end: int) -> str:
        """A stretch of `text`, fit to be quoted."""
        return self.text[start:end].replace(BLOCK_BREAK, " ").replace(LINE_BREAK, " ").replace(BARRIER, "…")
