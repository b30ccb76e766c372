"""Markdown's block structure, by markdown-it.

Its tokens give only line ranges, so the rules for blocks that hold text are replaced or wrapped to note exact
offsets. This is the one file that leans on the block parser's state.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import takewhile
from typing import Literal

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from copygate.base import limits
from copygate.base.messages import Message
from copygate.base.patterns import lazy_pattern
from copygate.language.words import Span
from copygate.pages import dialects, html, template_syntax
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.inline import TITLE, InlineReader, Mode
from copygate.pages.page import BARRIER
from copygate.pages.templates import mask_templates

_LIST_MARKS = "-*+0123456789"
_HEADING = re.compile(r"(#+)[ \t]*")
_UNDERLINE = lazy_pattern(r"(?:=+|-+)[ \t]*")
_CELL_BORDER = lazy_pattern(r"(?<!\\)\|")
_TASK_OR_ALERT = lazy_pattern(r"\[(?:[ xX]|![A-Za-z]+)\](?=\s|\Z)")
_TAG = lazy_pattern(r"<(/?)([A-Za-z][\w.-]*)(?:\s[^<>]*)?(?<!/)>")
_NEED_NO_END = html.VOID | {"li", "td", "th", "tr", "dd", "dt", "option"}
_FENCE = lazy_pattern(r"```|~~~")
_DEFINITION = (": ", ":\t")
_LINES_BACK = 200
"""How far above an indented line its owner is looked for."""
_CODE_INDENT = 4
_LEVELS_PER_NESTING = 2
"""The parser counts a list and its item as a level each."""
_LONGEST_BOX_LINE = 1000
_MOST_OPTIONS = 50


class _State(StateBlock):
    """The parser's state, and what to tell the builder once every link definition is known."""

    def __init__(self, text: str, builder: PageBuilder, bodies: Sequence[Span], indented_code: bool) -> None:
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
        self._unread_token = Token("", "", 0)
        self._bodies = bodies
        self._indented_code = indented_code

    def push(self, ttype: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        if ttype == "list_item_open":
            self.steps.append(self.builder.open_item)
        elif ttype == "list_item_close":
            self.steps.append(self.builder.close_item)
        # The tokens are never read, so the library's rules all write into the same one.
        self.level += nesting
        return self._unread_token

    def is_code_block(self, line: int) -> bool:
        """Indented text is no code inside an element or a pair of template tags, or under a line that opens a box."""
        if self.sCount[line] - self.blkIndent < _CODE_INDENT or not self._indented_code or self.open_elements > 0:
            return False
        return not self._is_claimed(line) and not any(start <= self.bMarks[line] < end for start, end in self._bodies)

    def _is_claimed(self, line: int) -> bool:
        """Whether the nearest unindented line above opens a box, or belongs to a definition."""
        above = range(line - 1, max(-1, line - _LINES_BACK), -1)
        owner = next(
            (one for one in above if not self.isEmpty(one) and self.sCount[one] - self.blkIndent < _CODE_INDENT), None
        )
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

    def add_texts(self, spans: Iterable[Span]) -> None:
        for start, end in spans:
            self.add_text(start, end)


def read_markdown(
    excerpt: Excerpt,
    builder: PageBuilder,
    *,
    mdx: bool = False,
    indented_code: bool = True,
    has_directives: bool = True,
) -> None:
    masked = mask_templates(excerpt, template_syntax.MDX if mdx else template_syntax.MARKDOWN)
    if excerpt.text.count("\n") > limits.PAGE_LINES:
        raise limits.past_limit(Message("Too many lines: the limit is {limit}.", limit=limits.PAGE_LINES))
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
    list_enders = _by_first_mark({"`~": _fence, ">": rules_block.blockquote, "-*_": _thematic_break})
    others = _by_first_mark({_LIST_MARKS: rules_block.list_block, "<": _html_block, "#": _heading, "!?=:(": _box})
    # Each with the blocks that it can interrupt.
    rules: list[tuple[str, _Rule, list[str]]] = [
        ("guard", _guard, []),
        ("table", _table, ["paragraph", "reference"]),
        ("code", rules_block.code, []),
        ("list enders", list_enders, [*interrupts, "list"]),
        ("others", others, interrupts),
        ("footnote", _footnote, ["paragraph", "reference"]),
        ("reference", _by_first_mark({"[": _reference}), []),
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
    if state.level > _LEVELS_PER_NESTING * limits.NESTING:
        raise limits.too_deep(None)
    # Most blocks start with a letter, which spares them the other rules.
    return _starts_plainly(state, line) and not state.is_code_block(line) and _paragraph(state, line, end, False)


def _starts_plainly(state: _State, line: int) -> bool:
    start, end = state.line_span(line)
    return state.src[start].isalpha() and state.src.find("|", start, end) < 0


def _paragraph(state: _State, first: int, end: int, _silent: bool, marker_width: int = 0) -> bool:
    """A paragraph, or a heading if it turns out to be underlined."""
    parent, state.parentType = state.parentType, "paragraph"
    last, heading = _paragraph_end(state, first, end)
    state.parentType = parent
    start, stop = state.lines_span(first, last)
    if state.level and (marker := _TASK_OR_ALERT.match(state.src, start, stop)):
        start = marker.end()
    state.add_text(start + marker_width, stop, heading=heading)
    state.line = last + 1 if heading else last
    return True


def _paragraph_end(state: _State, first: int, end: int) -> tuple[int, int]:
    """The first line after the paragraph's text, and the level of heading that it gives if it is an underline."""
    for line in range(first + 1, state.lineMax):
        if state.isEmpty(line):
            return line, 0
        is_lazy_quote = state.sCount[line] < 0
        if is_lazy_quote or _starts_plainly(state, line) or state.is_code_block(line):
            continue
        is_in_this_block = line < end and state.sCount[line] >= state.blkIndent
        if is_in_this_block and (underline := _UNDERLINE.fullmatch(state.src, *state.line_span(line))):
            return line, 1 if underline[0].startswith("=") else 2
        for interrupts in state.md.block.ruler.getRules("paragraph"):
            if interrupts(state, line, state.lineMax, True):
                return line, 0
    return state.lineMax, 0


def _thematic_break(state: _State, line: int, end: int, silent: bool) -> bool:
    """Most lines that start like one are list items, which are quicker told by their words."""
    start, stop = state.line_span(line)
    return not state.src[start:stop].strip("-*_ \t") and rules_block.hr(state, line, end, silent)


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
        # Unlike HTML, a component needs no blank line before the Markdown inside it.
        if state.is_mdx or state.src[state.line_span(line)[0] + 1].isupper():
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
    # Where the definition is indented and yet is no code, neither is its body.
    is_indented = state.sCount[line] - state.blkIndent >= _CODE_INDENT and not state.is_code_block(line)
    if is_indented:
        state.open_elements += 1
    is_a_footnote = footnote_def(state, line, end, silent)
    if is_indented:
        state.open_elements = max(0, state.open_elements - 1)
    if is_a_footnote and not silent:
        mark = state.src[start : state.src.index("]", start) + 1]
        state.footnotes.append((mark, (start, state.eMarks[state.line - 1])))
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
            state.add_texts(dialects.box_text(state.src, directive, 3))
            _read_options(state, end)
        else:
            state.directives.pop()
    return True


def _box(state: _State, line: int, end: int, silent: bool) -> bool:
    """The first line of an admonition, a tab or a component; a definition; or a MyST target."""
    start, stop = state.line_span(line)
    if stop - start > _LONGEST_BOX_LINE or state.is_code_block(line):
        return False
    if state.src.startswith(_DEFINITION, start):
        return silent or _paragraph(state, line, end, False, marker_width=2)
    patterns = (dialects.INDENTED_BOX, dialects.COLON_BOX, dialects.TARGET)
    box = next(filter(None, (pattern.fullmatch(state.src, start, stop) for pattern in patterns)), None)
    if box and not silent:
        state.line = line + 1
        if box.re.pattern == dialects.INDENTED_BOX.pattern:
            state.add_texts(dialects.box_text(state.src, box))
            _read_indented_body(state, end)
        elif box.re.pattern == dialects.COLON_BOX.pattern:
            state.add_texts(dialects.box_text(state.src, box))
            _read_options(state, end)
    return bool(box)


def _read_indented_body(state: _State, end: int) -> None:
    state.blkIndent += _CODE_INDENT
    state.level += _LEVELS_PER_NESTING
    state.md.block.tokenize(state, state.line, end)
    state.level -= _LEVELS_PER_NESTING
    state.blkIndent -= _CODE_INDENT


def _read_options(state: _State, end: int) -> None:
    """A box's options are `:key: value` lines, or YAML between two `---`."""
    first = state.line
    spans = [state.line_span(line) for line in range(first, min(end, first + _MOST_OPTIONS))]
    lines = [state.src[start:stop].rstrip() for start, stop in spans]
    if lines[:1] == ["---"] and "---" in lines[1:]:
        closing = lines.index("---", 1)
        options, state.line = spans[1:closing], first + closing + 1
    else:
        count = len(list(takewhile(lambda text: text.startswith(":") and dialects.OPTION.fullmatch(text), lines)))
        options, state.line = spans[:count], first + count
    for start, stop in options:
        key_start = start + len("- ") if state.src.startswith("- ", start) else start
        option = dialects.OPTION.fullmatch(state.src, key_start, stop)
        if shown := dialects.option_text(option) if option else (start, stop):
            state.add_text(*shown)


def _table(state: _State, first: int, end: int, silent: bool) -> bool:
    """markdown-it's own rule pads short rows, which can take gigabytes, and drops the surplus cells of long ones."""
    if state.src.find("|", *state.line_span(first)) < 0 or not rules_block.table(state, first, end, True):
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
