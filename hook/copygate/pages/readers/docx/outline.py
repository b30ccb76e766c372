"""A document's content as a source and an outline, and the way from those to a page.

The outline is a list of steps in the order of reading. A step is a name and its numbers:

- "table", "row", "end of table", and "cell" with its width and height;
- "struck", "unseen" and "html", each with a start and an end in the source;
- a kind of paragraph with its level, start and end, and then the start and end of its drop cap if it has one.
"""

from __future__ import annotations

from collections.abc import Iterator

from copygate.base import limits
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.readers import Source, html
from copygate.pages.readers.docx.content import Cell, Content, Paragraph

Step = tuple[str, ...]

_DEEPEST_HEADING = 6
_TAB_BETWEEN_NUMBERS = r"(?<=\d) *+\t[ \t]*+(?=[$€£]?\d)"
_SPACE_BETWEEN_NUMBERS = "\u205f"
"""It is white space, but not of a kind that groups the thousands of one number."""


def source_and_outline(content: Content) -> tuple[str, list[Step]]:
    paragraphs = [item for item in content.items if isinstance(item, Paragraph)]
    paragraphs.sort(key=lambda paragraph: paragraph.place.is_numbered_last)
    starts: dict[Paragraph, int] = {}
    start = 0
    for paragraph in paragraphs:
        starts[paragraph] = start
        start += len(paragraph.text) + len("\n")
    return "\n".join(paragraph.text for paragraph in paragraphs), list(_steps(content, starts))


def _steps(content: Content, starts: dict[Paragraph, int]) -> Iterator[Step]:
    drop_caps = {paragraph.drop_cap for paragraph in starts}
    for item in content.items:
        if isinstance(item, str):
            yield _step(item)
        elif isinstance(item, Cell):
            if not item.is_merged_away:
                yield _step("cell", item.width, item.height)
        else:
            yield from _marks(item, starts[item])
            if item not in drop_caps:
                yield _step_of_paragraph(item, starts)


def _marks(paragraph: Paragraph, start: int) -> Iterator[Step]:
    if paragraph.place.is_unseen:
        yield _step("unseen", start, start + len(paragraph.text))
    for mark, mark_start, mark_end in paragraph.marks:
        yield _step(mark, start + mark_start, start + mark_end)


def _step_of_paragraph(paragraph: Paragraph, starts: dict[Paragraph, int]) -> Step:
    span = [starts[paragraph], starts[paragraph] + len(paragraph.text)]
    if paragraph.kind == "html":
        return _step("html", *span)
    if drop_cap := paragraph.drop_cap:
        span += [starts[drop_cap], starts[drop_cap] + len(drop_cap.text)]
    return _step(paragraph.kind, paragraph.level, *span)


def _step(name: str, *numbers: int) -> Step:
    return (name, *map(str, numbers))


def follow_outline(source: Source, builder: PageBuilder) -> None:
    open_tables = 0
    last_level = 0
    for name, *written in source.outline:
        limits.check_deadline()
        numbers = [int(number) for number in written]
        if name == "table":
            open_tables += 1
            builder.open_table()
        elif name == "end of table":
            open_tables -= 1
            builder.close_table()
        elif name == "row":
            builder.open_row()
        elif name == "cell":
            builder.open_cell(width=numbers[0], height=numbers[1])
        elif name in ("struck", "unseen"):
            spans = builder.struck if name == "struck" else builder.unseen
            spans.append((numbers[0], numbers[1]))
        elif name == "html":
            html.read(source._replace(excerpt=source.excerpt.cut(numbers[0], numbers[1]), outline=()), builder)
            if not open_tables:  # A tag that it leaves open must not reach into the document's own text.
                builder.close_everything()
        else:
            level, *spans_of_text = numbers
            if name == "heading":
                last_level = level
            elif name == "subtitle":  # It belongs to the title above it, whose section it must not end.
                level = min(last_level + 1, _DEEPEST_HEADING)
            _add(name, level, _prose(source.excerpt, spans_of_text), builder)


def _prose(text: Excerpt, spans: list[int]) -> Excerpt:
    start, end, *drop_cap = spans
    prose = text.cut(drop_cap[0], end, [(drop_cap[1], start, "")]) if drop_cap else text.cut(start, end)
    if "\t" in prose.text:
        return prose.substitute(_TAB_BETWEEN_NUMBERS, lambda _: _SPACE_BETWEEN_NUMBERS)
    return prose


def _add(kind: str, level: int, prose: Excerpt, builder: PageBuilder) -> None:
    if kind in ("heading", "subtitle"):
        builder.set_heading_level(level)
        builder.add(prose)
        builder.set_heading_level(0)
    elif kind == "item":
        builder.open_box("li")
        builder.open_item()
        builder.add(prose)
        builder.close_box("li")
        builder.close_item()
    elif kind == "label":
        builder.add(prose, label="")
    else:
        builder.add(prose)
