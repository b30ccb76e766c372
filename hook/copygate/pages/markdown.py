"""Markdown's block structure, by markdown-it.

Its tokens give only line ranges, so the rules for blocks that hold text are replaced or wrapped to note exact
offsets. This is the one file that leans on the block parser's state.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import Literal

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from copygate.base import limits
from copygate.base.messages import Message
from copygate.language.words import Span
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.inline import TITLE, InlineReader, Mode
from copygate.pages.page import BARRIER
from copygate.pages.templates import mask_templates

_LIST_MARKS = "-*+0123456789"
_HEADING = re.compile(r"(#+)[ \t]*")
_UNDERLINE = re.compile(r"(?:=+|-+)[ \t]*")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_TASK_OR_ALERT = re.compile(r"\[(?:[ xX]|![A-Za-z]+)\](?=\s|\Z)")
_INDENTED_BOX = re.compile(r"""(?:!!!|\?\?\?\+?|===(?= +"))(?: +[a-z-]+)*(?: +"(.*)")?[ \t]*""")
_FENCED_BOX = re.compile(r":{3,}[ \t]*(?:\{[^}]*\}|[a-z-]+)?\[?(.*?)\]?")
_CONTAINER_TAG = re.compile(r"<(/?)(?:div|section|article|aside|figure|table|ul|ol|p|a|header|footer|main)\b")


class _State(StateBlock):
    """The parser's state, and what to tell the builder once every link definition is known."""

    def __init__(self, text: str, builder: PageBuilder, bodies: list[Span], indented_code: bool) -> None:
        super().__init__(text, _parser(), {}, [])
        self.builder = builder
        self.steps: list[tuple[int, int, Mode, int] | Callable[[], None]] = []
        self.quote_marks: list[Span] = []
        self.references: dict[str, Span | None] = {}
        self.open_elements = 0
        self.cells = 0
        self._bodies = bodies
        self._indented_code = indented_code

    def push(self, ttype: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        if ttype == "list_item_open":
            self.steps.append(self.builder.open_item)
        elif ttype == "list_item_close":
            self.steps.append(self.builder.close_item)
        return super().push(ttype, tag, nesting)

    def is_code_block(self, line: int) -> bool:
        """Inside an element or a pair of template tags, people indent for tidiness."""
        if self.sCount[line] - self.blkIndent < 4 or not self._indented_code or self.open_elements > 0:
            return False
        return not any(start <= self.bMarks[line] < end for start, end in self._bodies)

    def line_span(self, line: int) -> Span:
        return self.bMarks[line] + self.tShift[line], self.eMarks[line]

    def lines_span(self, first: int, end: int) -> Span:
        """The span of several lines. The quote marks between them are noted, to be blanked."""
        for line in range(first + 1, end):
            gap = (self.eMarks[line - 1] + 1, self.bMarks[line])
            if gap[0] < gap[1]:
                self.quote_marks.append(gap)
        return self.line_span(first)[0], self.eMarks[end - 1]

    def add_text(self, start: int, end: int, mode: Mode = "markdown", heading: int = 0) -> None:
        self.steps.append((start, end, mode, heading))


def read_markdown(excerpt: Excerpt, builder: PageBuilder, *, mdx: bool = False, indented_code: bool = True) -> None:
    masked = mask_templates(excerpt, mdx=mdx)
    if excerpt.text.count("\n") > 2 * limits.BLOCKS:
        raise limits.exceeded(Message("lines", "řádků"), 2 * limits.BLOCKS)
    state = _State(masked.excerpt.text, builder, masked.bodies, indented_code and not mdx)
    state.md.block.tokenize(state, 0, state.lineMax)
    unquoted = masked.excerpt.masked(state.quote_marks, " ")
    reader = InlineReader(unquoted, builder, masked.tags, excerpt, state.references, mdx=mdx)
    for step in state.steps:
        if callable(step):
            step()
            continue
        start, end, mode, heading = step
        if mode != "html block":
            builder.set_heading_level(heading)
        reader.read(start, end, mode)
        if heading:
            builder.set_heading_level(0)


_Rule = Callable[[_State, int, int, bool], bool]


@cache
def _parser() -> MarkdownIt:
    # Past maxNesting markdown-it drops the rest of the file without a word, so `_guard` fails first.
    parser = MarkdownIt("commonmark", {"maxNesting": 10 * limits.NESTING})
    parser.normalizeLink = str  # type: ignore[method-assign,assignment]
    interrupts = ["paragraph", "reference", "blockquote"]
    list_enders = _by_first_mark({"`~": rules_block.fence, ">": rules_block.blockquote, "-*_": rules_block.hr})
    others = _by_first_mark({_LIST_MARKS: rules_block.list_block, "<": _html_block, "#": _heading, "!?=:": _admonition})
    # Each with the blocks that it can interrupt.
    rules: list[tuple[str, _Rule, list[str]]] = [
        ("guard", _guard, []),
        ("table", _table, ["paragraph", "reference"]),
        ("code", rules_block.code, []),
        ("list enders", list_enders, [*interrupts, "list"]),
        ("others", others, interrupts),
        ("footnote", _footnote, ["paragraph", "reference"]),
        ("reference", _reference, []),
        ("paragraph", _paragraph, []),
    ]
    parser.block.ruler = type(parser.block.ruler)()
    for name, rule, alt in rules:
        parser.block.ruler.push(name, rule, {"alt": alt})  # type: ignore[arg-type]
    return parser


def _by_first_mark(rules: dict[str, _Rule]) -> _Rule:
    """One rule out of several, so that a line is tried only on the one that its first character can open."""
    by_mark = {mark: rule for marks, rule in rules.items() for mark in marks}

    def dispatch(state: _State, line: int, end: int, silent: bool) -> bool:
        start = state.bMarks[line] + state.tShift[line]
        rule = by_mark.get(state.src[start : start + 1])
        return rule is not None and rule(state, line, end, silent)

    return dispatch


def _guard(state: _State, line: int, end: int, _silent: bool) -> bool:
    limits.check_deadline()
    if state.level > 2 * limits.NESTING:  # A list and its item are two levels.
        raise limits.too_deep(None)
    # Most blocks start with a letter, which spares them the other rules.
    return _starts_plainly(state, line) and not state.is_code_block(line) and _paragraph(state, line, end, False)


def _starts_plainly(state: _State, line: int) -> bool:
    start, end = state.line_span(line)
    return state.src[start].isalpha() and state.src.find("|", start, end) < 0


def _paragraph(state: _State, first: int, end: int, _silent: bool) -> bool:
    """A paragraph, or a heading if it turns out to be underlined."""
    interrupters = state.md.block.ruler.getRules("paragraph")
    parent, state.parentType = state.parentType, "paragraph"
    line, heading = first + 1, 0
    while line < state.lineMax and not state.isEmpty(line):
        indent = state.sCount[line]
        if indent >= 0 and not _starts_plainly(state, line) and not state.is_code_block(line):
            if (
                line < end
                and indent >= state.blkIndent
                and (mark := _UNDERLINE.fullmatch(state.src, *state.line_span(line)))
            ):
                heading = 1 if mark[0][0] == "=" else 2
                break
            if any(rule(state, line, state.lineMax, True) for rule in interrupters):
                break
        line += 1
    state.parentType = parent
    start, stop = state.lines_span(first, line)
    if state.level and (marker := _TASK_OR_ALERT.match(state.src, start, stop)):
        start = marker.end()
    state.add_text(start, stop, heading=heading)
    state.line = line + bool(heading)
    return True


def _heading(state: _State, line: int, end: int, silent: bool) -> bool:
    start, stop = state.line_span(line)
    marks = _HEADING.match(state.src, start, stop)
    if not marks or not rules_block.heading(state, line, end, True):
        return False
    if not silent:
        text = state.src[marks.end() : stop].rstrip(" \t")
        if (unclosed := text.rstrip("#"))[-1:] in ("", " ", "\t"):
            text = unclosed
        state.add_text(marks.end(), marks.end() + len(text), heading=len(marks[1]))
        state.line = line + 1
    return True


def _html_block(state: _State, line: int, end: int, silent: bool) -> bool:
    if not rules_block.html_block(state, line, end, silent):
        return False
    if not silent:
        start, stop = state.lines_span(line, state.line)
        state.add_text(start, stop, "html block")
        opened = sum(-1 if slash else 1 for slash in _CONTAINER_TAG.findall(state.src, start, stop))
        state.open_elements = max(0, state.open_elements + opened)
    return True


def _reference(state: _State, line: int, end: int, silent: bool) -> bool:
    if not rules_block.reference(state, line, end, silent):
        return False
    label, definition = next(reversed(state.env["references"].items()))
    if label not in state.references:
        span = state.lines_span(line, state.line)
        title = definition["title"] and re.compile(rf"\s({TITLE})\s*\Z", re.DOTALL).search(state.src, *span)
        state.references[label] = (title.start(1) + 1, title.end(1) - 1) if title else None
    return True


def _footnote(state: _State, line: int, end: int, silent: bool) -> bool:
    if not state.src.startswith("[^", state.line_span(line)[0]):
        return False
    from mdit_py_plugins.footnote.index import footnote_def

    return footnote_def(state, line, end, silent)


def _admonition(state: _State, line: int, end: int, silent: bool) -> bool:
    """`!!! tip "Title"` with an indented body, or a `:::tip Title` fence."""
    start, stop = state.line_span(line)
    if stop - start > 1000 or state.is_code_block(line):
        return False
    box = _INDENTED_BOX.fullmatch(state.src, start, stop) or _FENCED_BOX.fullmatch(state.src, start, stop)
    if box and not silent:
        if box[1]:
            state.add_text(*box.span(1))
        state.line = line + 1
        if box.re is _INDENTED_BOX:
            state.blkIndent += 4
            state.level += 2
            state.md.block.tokenize(state, line + 1, end)
            state.level -= 2
            state.blkIndent -= 4
    return bool(box)


def _table(state: _State, first: int, end: int, silent: bool) -> bool:
    """markdown-it's own rule pads short rows, which can take gigabytes, and drops the surplus cells of long ones."""
    if not rules_block.table(state, first, end, True):
        return False
    if silent:
        return True
    interrupters = state.md.block.ruler.getRules("blockquote")
    parent, state.parentType = state.parentType, "table"
    state.steps.append(state.builder.open_table)
    _row(state, first)
    line = first + 2
    while line < end and not state.isEmpty(line) and state.sCount[line] >= state.blkIndent:
        if state.is_code_block(line) or any(rule(state, line, end, True) for rule in interrupters):
            break
        _row(state, line)
        line += 1
    state.steps.append(state.builder.close_table)
    state.parentType, state.line = parent, line
    return True


def _row(state: _State, line: int) -> None:
    start, stop = state.line_span(line)
    text = state.src
    if not text[start:stop].strip(BARRIER + " "):
        state.add_text(start, stop)  # A template tag between rows.
        return
    borders = [border.start() for border in _CELL_BORDER.finditer(text, start, stop)]
    state.cells += len(borders)
    if state.cells > 2 * limits.TABLE_CELLS:
        raise limits.exceeded(Message("table cells", "buněk v tabulkách"), limits.TABLE_CELLS)
    cells = list(zip([start] + [border + 1 for border in borders], [*borders, stop], strict=True))
    state.steps.append(state.builder.open_row)
    for number, (cell_start, cell_end) in enumerate(cells):
        if 0 < number < len(cells) - 1 or text[cell_start:cell_end].strip():
            state.steps.append(state.builder.open_cell)
            state.add_text(cell_start, cell_end)
