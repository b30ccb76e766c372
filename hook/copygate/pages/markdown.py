"""Markdown's block structure, by markdown-it.

Its tokens give only line ranges, so the rules for blocks that hold text are replaced or wrapped to note exact
offsets. This is the one file that leans on the block parser's state.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import takewhile
from typing import Literal

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from copygate.base import limits
from copygate.base.messages import Message
from copygate.language.words import Span
from copygate.pages import dialects, html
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
_TAG = re.compile(r"<(/?)([A-Za-z][\w.-]*)(?:\s[^<>]*)?(?<!/)>")
_NEED_NO_END = html.VOID | {"li", "td", "th", "tr", "dd", "dt", "option"}
_FENCE = re.compile(r"```|~~~")
_DEFINITION = (": ", ":\t")
_LINES_BACK = 200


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
        self.directives: list[str] = []  # The fences of those that are open.
        self.footnotes: list[tuple[str, Span]] = []
        self.has_directives = True
        self.is_mdx = False
        self._bodies = bodies
        self._indented_code = indented_code

    def push(self, ttype: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        if ttype == "list_item_open":
            self.steps.append(self.builder.open_item)
        elif ttype == "list_item_close":
            self.steps.append(self.builder.close_item)
        return super().push(ttype, tag, nesting)

    def is_code_block(self, line: int) -> bool:
        """Inside an element or a pair of template tags, or under a line that opens a box, it is tidiness."""
        if self.sCount[line] - self.blkIndent < 4 or not self._indented_code or self.open_elements > 0:
            return False
        return not self._is_claimed(line) and not any(start <= self.bMarks[line] < end for start, end in self._bodies)

    def _is_claimed(self, line: int) -> bool:
        """By the nearest line above that is not indented, or by a definition that wraps onto that line."""
        above = range(line - 1, max(-1, line - _LINES_BACK), -1)
        owner = next((one for one in above if not self.isEmpty(one) and self.sCount[one] - self.blkIndent < 4), None)
        if owner is None:
            return False
        wrapped = takewhile(lambda one: not self.isEmpty(one), range(owner - 1, above.stop, -1))
        return dialects.CLAIMS_INDENTED_TEXT.match(self.src, self.line_span(owner)[0]) is not None or any(
            self.src.startswith(_DEFINITION, self.line_span(one)[0]) for one in wrapped
        )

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


def read_markdown(
    excerpt: Excerpt,
    builder: PageBuilder,
    *,
    mdx: bool = False,
    indented_code: bool = True,
    has_directives: bool = True,
) -> None:
    masked = mask_templates(excerpt, mdx=mdx)
    if excerpt.text.count("\n") > 2 * limits.BLOCKS:
        raise limits.past_limit(Message("Too many lines: the limit is {limit}.", limit=2 * limits.BLOCKS))
    state = _State(masked.excerpt.text, builder, masked.bodies, indented_code and not mdx)
    state.has_directives, state.is_mdx = has_directives, mdx
    state.md.block.tokenize(state, 0, state.lineMax)
    unused = (span for mark, span in state.footnotes if excerpt.text.count(mark) < 2)
    builder.unseen += (excerpt.source_span(*span) for span in unused)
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
    list_enders = _by_first_mark({"`~": _fence, ">": rules_block.blockquote, "-*_": rules_block.hr})
    others = _by_first_mark({_LIST_MARKS: rules_block.list_block, "<": _html_block, "#": _heading, "!?=:(": _box})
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


def _paragraph(state: _State, first: int, end: int, _silent: bool, marker_width: int = 0) -> bool:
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
    state.add_text(start + marker_width, stop, heading=heading)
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
        if state.is_mdx or state.src[state.line_span(line)[0] + 1].isupper():  # A component holds Markdown at once.
            fences = (one for one in range(line + 1, state.line) if _FENCE.match(state.src, state.line_span(one)[0]))
            state.line = next(fences, state.line)
        start, stop = state.lines_span(line, state.line)
        state.add_text(start, stop, "html block")
        opened = sum(
            -1 if slash else 1 for slash, name in _TAG.findall(state.src, start, stop) if name not in _NEED_NO_END
        )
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

    start = state.line_span(line)[0]
    is_indented = state.sCount[line] - state.blkIndent >= 4 and not state.is_code_block(line)  # And so is its body.
    state.open_elements += is_indented
    is_a_footnote = footnote_def(state, line, end, silent)
    state.open_elements = max(0, state.open_elements - is_indented)
    if is_a_footnote and not silent:
        state.footnotes.append(
            (state.src[start : state.src.index("]", start) + 1], (start, state.eMarks[state.line - 1]))
        )
    return is_a_footnote


def _fence(state: _State, line: int, end: int, silent: bool) -> bool:
    """Code, unless it opens or closes a directive that holds prose."""
    start, stop = state.line_span(line)
    closes = state.directives[-1:] == [state.src[start:stop].rstrip()]
    directive = dialects.DIRECTIVE.fullmatch(state.src, start, stop) if state.has_directives else None
    if not closes and (not directive or directive[2] in dialects.CODE_DIRECTIVES):
        return rules_block.fence(state, line, end, silent)
    if not silent:
        state.line = line + 1
        if directive:
            state.directives.append(directive[1])
            _read_opening(state, dialects.box_text(state.src, directive, 3), end)
        else:
            state.directives.pop()
    return True


def _box(state: _State, line: int, end: int, silent: bool) -> bool:
    """The first line of an admonition, a tab or a component; a definition; or a MyST target."""
    start, stop = state.line_span(line)
    if stop - start > 1000 or state.is_code_block(line):
        return False
    if state.src.startswith(_DEFINITION, start):
        return silent or _paragraph(state, line, end, False, marker_width=2)
    patterns = (dialects.INDENTED_BOX, dialects.COLON_BOX, dialects.TARGET)
    box = next(filter(None, (pattern.fullmatch(state.src, start, stop) for pattern in patterns)), None)
    if box and not silent:
        state.line = line + 1
        _read_opening(
            state,
            dialects.box_text(state.src, box) if box.lastindex else (),
            end if box.re is dialects.COLON_BOX else 0,
        )
        if box.re is dialects.INDENTED_BOX:
            state.blkIndent += 4
            state.level += 2
            state.md.block.tokenize(state, line + 1, end)
            state.level -= 2
            state.blkIndent -= 4
    return bool(box)


def _read_opening(state: _State, texts: Iterable[Span], end: int) -> None:
    """A box's own words, and its options: `:key: value` lines, or YAML between two `---`."""
    for span in texts:
        state.add_text(*span)
    lines = [state.src[slice(*state.line_span(line))].rstrip() for line in range(state.line, min(end, state.line + 50))]
    is_yaml = lines[:1] == ["---"] and "---" in lines[1:]
    options = (
        lines.index("---", 1) + 1
        if is_yaml
        else len(list(takewhile(lambda text: text[:1] == ":" and dialects.OPTION.fullmatch(text), lines)))
    )
    for line in range(state.line + is_yaml, state.line + options - is_yaml):
        start, stop = state.line_span(line)
        option = dialects.OPTION.fullmatch(state.src, start + 2 * state.src.startswith("- ", start), stop)
        if shown := dialects.option_text(option) if option else (start, stop):
            state.add_text(*shown)
    state.line += options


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
        raise limits.too_many_table_cells()
    cells = list(zip([start] + [border + 1 for border in borders], [*borders, stop], strict=True))
    state.steps.append(state.builder.open_row)
    for number, (cell_start, cell_end) in enumerate(cells):
        if 0 < number < len(cells) - 1 or text[cell_start:cell_end].strip():
            state.steps.append(state.builder.open_cell)
            state.add_text(cell_start, cell_end)
