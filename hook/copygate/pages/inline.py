"""Reads the inside of a block: Markdown's inline markup, HTML and masked template tags.

markdown-it's inline tokens carry no positions, so this notes the markup as edits to the source instead, and what is
left is the prose. A property test holds it to markdown-it's own reading.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from html import unescape
from html.entities import html5
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from markdown_it.common.utils import normalizeReference
from markdown_it.rules_inline.state_inline import Delimiter

from copygate.base import limits
from copygate.base.messages import Message
from copygate.base.patterns import lazy_pattern
from copygate.language.words import Span
from copygate.pages import dialects, emphasis, html
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import LINE_BREAK, Edit, Excerpt
from copygate.pages.masks import Code, Masked, Tag, starts_of_masks
from copygate.pages.page import BARRIER
from copygate.pages.seams import parted
from copygate.pages.templates import mask_templates

if TYPE_CHECKING:
    from copygate.pages.elements import Components

Mode = Literal["markdown", "html block", "html", "title"]
"""An HTML block in a Markdown page may hold Markdown too. A title has escapes and entities only."""

_SIGNS = rf"\\`*_~\[\]<&${{{BARRIER}"
# Most colons, equals signs and line ends mean nothing, and the search passes over those without a handler.
_MARKDOWN_MARKS = lazy_pattern(
    rf"""[{_SIGNS}:=\n]
    (?: (?<![:=\n])                      # Any other sign counts.
      | (?<=:)(?=[a-z][a-z0-9_+-]+[:{{]) # A colon counts before the name of an emoji or icon.
      | (?<==)(?==)                      # Two equals signs may highlight text.
      | (?<=[ ][ ]\n)                    # A line end after two spaces breaks the line.
    )""",
    re.VERBOSE,
)
_MARKS = {
    "markdown": _MARKDOWN_MARKS,
    "html block": lazy_pattern(rf"[{_SIGNS}\n]"),
    "html": lazy_pattern(rf"[<&{BARRIER}]"),
    "title": lazy_pattern(rf"[\\&{BARRIER}]"),
}
_EXTRAS = lazy_pattern(
    r":(?<![\w:]:)[a-z][a-z0-9_+-]+(?::(?![\w:])|(?=\{))|==(?<![\w=]==)(?=\w)([^=\n]{1,300})(?<!\s)=="
)
_WIKILINK = lazy_pattern(r"\[\[(?:[^\[\]|\n]{1,300}\|)?([^\[\]|\n]{1,300})\]\](?![(\[])")
_RUN = lazy_pattern(r"(.)\1*")
# Most emphasis is words between spaces, whose marks can pair only with each other.
_PLAIN_EMPHASIS = lazy_pattern(rf"(?<!\S)(\*\*?)[^\W_][^{_SIGNS}\n]*+(?<!\s)\1(?=[\s.,:]|\Z)")
_ENTITY = lazy_pattern(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|([A-Za-z][A-Za-z0-9]{1,31}))(;?)")
_AUTOLINK = lazy_pattern(r"<(?:[A-Za-z][A-Za-z0-9+.-]{1,31}:[^<>\s]*+|[\w.+-]++@[\w.-]++)>")
_PREFIXED_TAG = lazy_pattern(r"<[\w-]+:[A-Za-z][\w-]*/?>")
"""In HTML, `<o:p>` and `<svelte:head>` are tags and not links."""
_PLAIN = r"[^\x00- ()\\]++|\\[^\x00- ]?"
TITLE = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|\((?:[^()\\]|\\.)*+\)"""
_LINK_TAIL = lazy_pattern(
    rf"\([ \t\n]*+(?:<(?:[^<>\n\\]|\\.)*+>|(?!<)(?:{_PLAIN}|\((?:{_PLAIN}|\((?:{_PLAIN})*+\))*+\))*+)"
    rf"(?:[ \t\n]++({TITLE}))?[ \t\n]*+\)",
    re.DOTALL,
)
_LABEL = lazy_pattern(r"\[((?:[^\[\]\\]|\\.){0,999}+)\]", re.DOTALL)
_FOOTNOTE = lazy_pattern(r"\[\^[^\s\[\]]{1,100}\]")
_ATTRIBUTE_LIST = lazy_pattern(
    r"""\{(?::[^{}\n]*+|(?:\s*+(?:[#.][\w:.-]++|[\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++)))++\s*+)\}"""
)
# Pandoc's rule for math, which leaves "$5 or $10" alone. Words with spaces between them are not math either.
_MATH = lazy_pattern(
    r"(?<![\w$])(?:\$\$(?![^$\\]*?[^\W\d_]{3} [^\W\d_]{3} )[^$]{1,2000}\$\$(?!\$)"
    r"|\$(?![\s$<]|\d[^$\\^_=]*\$)(?![^$\\]*?[^\W\d_]{3} [^\W\d_]{2})[^$\n]{1,300}(?<![\s\\])\$(?!\w))"
)
_MARKDOWN_LINE = lazy_pattern(r"\n[ \t]*+(?:(?:[-*+]|\d{1,3}\.|#{1,6})[ \t]|(?=\n))")
_RAISED_CENTS = lazy_pattern(r"<sup[^<>]*>\d\d</sup>")
_WHOLE_UNITS = lazy_pattern(r"\d(?:</(?:span|b|strong|big)>)*$")
_WHOLE_UNITS_REACH = 30
_KEY_BEFORE = lazy_pattern(r"""(?<![\w-])([\w-]++)["']?\s*+[=:]\s*["'`]?$""")
_FOOTNOTE_MARK = lazy_pattern(
    r"(?<=\d)<sup[^<>]*>\d\)?</sup>|(?<=[^\W\d])(?!(?<=m)<sup[^<>]*>[23]<)<sup[^<>]*>(?:TM|R|SM|\d\d?\)?)</sup>"
)
_CONDITIONAL_COMMENT = lazy_pattern(rf"{html.FOR_OUTLOOK}|<!\[endif\](?:--)?>")
_TEXT_COMES_NEXT = lazy_pattern(rf"[\s{BARRIER}]*+[^<]")
_TEXT = lazy_pattern(rf"[^\s{BARRIER}]")
_NOT_SHOWN = {"<!--": "-->", "<![CDATA[": "]]>", "<?": "?>", "<!DOCTYPE": ">", "<!doctype": ">"}
"""What opens a comment or a declaration, and what closes it."""
_MARKS_BETWEEN_CHECKS = 256
"""Asking the clock at every mark would be slow."""
_LONGEST_KEY = 40
_LONGEST_MATH = 2100
_LONGEST_LINK_LABEL = 1000
_MOST_BACKSLASHES = 64
_MOST_SPACES_AROUND_A_TAG = 80
_ESCAPABLE = frozenset("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~")


def read_inline(excerpt: Excerpt, builder: PageBuilder, label: str | None = None) -> None:
    """Reads a text that has Markdown's inline markup, but none of its blocks."""
    if _MARKDOWN_MARKS.search(excerpt.text):
        masked = mask_templates(excerpt)
        InlineReader(masked.excerpt, builder, masked.tags, excerpt).read(0, len(excerpt.text), label=label)
    else:  # Most values of a data file have no markup at all.
        builder.add(excerpt, label=label)


def read_html(excerpt: Excerpt, masked: Masked, builder: PageBuilder) -> None:
    InlineReader(masked.excerpt, builder, masked.tags, excerpt).read(0, len(excerpt.text), "html")


class _Labels(NamedTuple):
    """What is read after the block that it stands in. The attributes of one tag stay together."""

    spans: Sequence[Span]
    mode: Mode
    code: Sequence[tuple[Code, str]] = ()
    """The code in a tag, with the name of its attribute."""


def _start_of(spans: Sequence[Span]) -> int:
    first_start, _ = spans[0]
    return first_start


class InlineReader:
    """Turns stretches of one text into blocks.

    Each mark has a handler, which takes the mark's offset, notes its edits, and returns the offset to read on from.
    """

    def __init__(
        self,
        excerpt: Excerpt,
        builder: PageBuilder,
        tags: dict[int, Tag],
        unmasked: Excerpt,
        references: dict[str, Span | None] | None = None,
        *,
        mdx: bool = False,
    ) -> None:
        self._excerpt = excerpt
        self._text = excerpt.text
        self._builder = builder
        self._tags = tags
        self._unmasked = unmasked
        self._references = references or {}
        self._mdx = mdx
        self._hidden_until = 0  # A comment or script can outlast the block that it starts in.
        self._missing_closers: set[tuple[str, int]] = set()
        self._marks_seen = 0
        self._struck_from: int | None = None
        self._mode: Mode = "markdown"
        self._label: str | None = None
        self._start = self._end = 0
        self._edits: list[Edit] = []
        self._delimiters: list[Delimiter] = []
        self._brackets: list[tuple[int, int]] = []  # Each one's offset, and how many delimiters precede it.
        self._last_link = -1  # A link cannot hold another, so no bracket before this one opens a link.
        self._highlight_end = -1
        self._has_seams = False  # A tag or struck-out text may part words that touch in the source.
        self._labels: list[_Labels] = []
        self._parameters: list[Sequence[Span]] = []
        self._waiting_code: list[Code] = []
        self._last_tag_end = 0
        self._is_in_a_line = False  # A paragraph or a heading is open.
        self._has_text = False  # The block has some before the last tag.

    def read(self, start: int, end: int, mode: Mode = "markdown", *, label: str | None = None) -> None:
        position = self._start = max(start, self._hidden_until)
        self._end, self._mode, self._label = end, mode, label
        search, text, handlers = _MARKS[mode].search, self._text, self._HANDLERS
        while mark := search(text, position, end):
            position = handlers[mark[0]](self, mark.start())
            self._marks_seen += 1
            if not self._marks_seen % _MARKS_BETWEEN_CHECKS:
                self._check_limits()
        self._flush(end, end)

    def _check_limits(self) -> None:
        limits.check_deadline()
        if self._marks_seen > limits.PAGE_MARKS:
            message = Message("Too many marks of markup: the limit is {limit}.", limit=limits.PAGE_MARKS)
            raise limits.past_limit(message)

    def _extra(self, start: int) -> int:
        """The name of an emoji or icon, or either end of `==highlighted==` text."""
        found = _EXTRAS.match(self._text, start, self._end)
        if found and found[1]:
            self._replace(start, start + 2)
            self._highlight_end = found.end() - 2
            return start + 2
        if start == self._highlight_end:
            return self._replace(start, start + 2)
        return self._replace(start, found.end(), " ") if found else start + 1

    def _flush(self, end: int, next_start: int) -> int:
        """End the block at `end`, and add its labels after it."""
        if self._delimiters:
            self._pair_delimiters(0)
        if self._start < end:
            self._edits.sort()
            prose = self._excerpt.cut(self._start, end, self._edits)
            self._builder.add(parted(prose) if self._has_seams else prose, label=self._label)
        self._has_seams = self._has_text = False
        self._start, self._edits, self._brackets = next_start, [], []
        if self._labels:
            labels, self._labels = self._labels, []
            reader = InlineReader(self._excerpt, self._builder, self._tags, self._unmasked, self._references)
            for group in labels:
                reader._read_labels(group)
        if self._parameters:
            parameters, self._parameters = self._parameters, []
            reader = InlineReader(self._unmasked, self._builder, {}, self._unmasked)
            for spans in parameters:
                reader._read_labels(_Labels(spans, "markdown"))
        if self._waiting_code:
            waiting, self._waiting_code = self._waiting_code, []
            for code in waiting:
                code(self._builder, None)
        return next_start

    def _read_labels(self, labels: _Labels) -> None:
        self._builder.open_box("")
        for start, end in labels.spans:
            key = _KEY_BEFORE.search(self._text, max(0, start - _LONGEST_KEY), start)
            self.read(start, end, labels.mode, label=key[1] if key else "")
        for code, attribute in labels.code:
            code(self._builder, attribute)
        self._builder.close_box("")

    def _replace(self, start: int, end: int, replacement: str = "") -> int:
        self._edits.append((start, min(end, self._end), replacement))
        return end

    def _escape(self, start: int) -> int:
        following = self._text[start + 1 : min(start + 2, self._end)]
        if following == "\n":
            return self._replace(start, start + 2, LINE_BREAK)
        return self._replace(start, start + 2, following) if following in _ESCAPABLE else start + 1

    def _newline(self, start: int) -> int:
        if self._mode == "html block" and (line := _MARKDOWN_LINE.match(self._text, start, self._end)):
            return self._flush(start, line.end())
        if self._mode == "markdown" and self._text.endswith("  ", self._start, start):
            return self._replace(start, start + 1, LINE_BREAK)
        return start + 1

    def _entity(self, start: int) -> int:
        entity = _ENTITY.match(self._text, start, self._end)
        if not entity or (not entity[2] and self._mode in ("markdown", "title")):
            return start + 1
        if entity[1] and entity[1] + entity[2] not in html5:
            return start + 1
        return self._replace(start, entity.end(), unescape(entity[0]))

    def _run(self, start: int) -> str:
        found = _RUN.match(self._text, start, self._end)
        return found[0] if found else ""

    def _code(self, start: int) -> int:
        run = self._run(start)
        end = start + len(run)
        if self._mode == "html block" and not self._mdx and "markdown=" not in self._text:
            return end
        closer = re.compile(rf"(?<!`){run}(?!`)").search(self._text, end, self._end)
        return self._replace(start, closer.end(), BARRIER) if closer else end

    def _math(self, start: int) -> int:
        math = _MATH.match(self._text, start, min(self._end, start + _LONGEST_MATH))
        return self._replace(start, math.end(), BARRIER) if math else start + 1

    def _attribute_list(self, start: int) -> int:
        if role := dialects.role_at(self._text, start, self._end):
            end, shown = role
            if not shown:
                return self._replace(start, end, BARRIER)
            self._replace(start, shown[0])
            return self._replace(shown[1], end)
        found = _ATTRIBUTE_LIST.match(self._text, start, self._end)
        if not found:
            return start + 1
        self._add_attributes(html.attribute_text(self._text, start, found.end() - 1, component=True))
        return self._replace(start, found.end())

    def _add_attributes(self, spans: Iterable[Span], code: Sequence[tuple[Code, str]] = ()) -> None:
        if (found := list(spans)) or code:
            self._labels.append(_Labels(found, "title", code))

    def _delimiter(self, start: int) -> int:
        if plain := _PLAIN_EMPHASIS.match(self._text, start, self._end):
            self._replace(start, plain.end(1))
            return self._replace(plain.end() - len(plain[1]), plain.end())
        run = self._run(start)
        end = start + len(run)
        self._marks_seen += len(run) - len(run) % _MARKS_BETWEEN_CHECKS  # A long run counts, and skips no check.
        if len(run) < limits.NESTING:
            before = self._text[start - 1] if start > self._start else " "
            self._delimiters += emphasis.delimiters(run, start, before, self._text[end] if end < self._end else " ")
        return end

    def _pair_delimiters(self, first: int) -> None:
        for opener, closer, strikes in emphasis.pairs(self._delimiters[first:]):
            width = len("~~") if strikes else 1
            self._edits += ((opener, opener + width, ""), (closer, closer + width, ""))
            if strikes:
                self._has_seams = True
                self._builder.struck.append(self._excerpt.source_span(opener, closer))
        del self._delimiters[first:]

    def _open_bracket(self, start: int) -> int:
        footnote = _FOOTNOTE.match(self._text, start, self._end)
        if footnote and not self._text.startswith("(", footnote.end()):
            return self._replace(start, footnote.end())
        if self._text.startswith("[[", start) and (link := _WIKILINK.match(self._text, start, self._end)):
            self._replace(start, link.start(1))
            return self._replace(link.end(1), link.end())
        self._brackets.append((start, len(self._delimiters)))
        return start + 1

    def _close_bracket(self, close: int) -> int:
        if not self._brackets:
            return close + 1
        start, first_delimiter = self._brackets.pop()
        image = self._text.endswith("!", self._start, start) and not self._is_escaped(start - 1)
        target = self._link_target(start, close) if image or start > self._last_link else None
        if not target:
            return close + 1
        end, title = target
        if image:
            self._image(start, close, end, first_delimiter)
        else:
            self._pair_delimiters(first_delimiter)
            self._edits += ((start, start + 1, ""), (close, end, ""))
            self._last_link = start
        if title:
            self._labels.append(_Labels([title], "title"))
        return end

    def _image(self, start: int, close: int, end: int, first_delimiter: int) -> None:
        """The alt text is read again as a block of its own, so what was noted inside it is forgotten."""
        del self._delimiters[first_delimiter:]
        while self._edits and self._edits[-1][0] > start:
            self._edits.pop()
        self._labels = [one for one in self._labels if not (one.spans and start < _start_of(one.spans) < close)]
        self._parameters = [spans for spans in self._parameters if _start_of(spans) < start]
        self._labels.append(_Labels([(start + 1, close)], "markdown"))
        self._replace(start - 1, end, BARRIER)

    def _is_escaped(self, offset: int) -> bool:
        before = self._text[max(self._start, offset - _MOST_BACKSLASHES) : offset]
        return (len(before) - len(before.rstrip("\\"))) % 2 == 1

    def _link_target(self, start: int, close: int) -> tuple[int, Span | None] | None:
        """Where the link ends and where its title is, if these brackets make a link."""
        if tail := _LINK_TAIL.match(self._text, close + 1, self._end):
            return tail.end(), (tail.start(1) + 1, tail.end(1) - 1) if tail[1] else None
        if _ATTRIBUTE_LIST.match(self._text, close + 1, self._end):  # A span: [text]{.mark}
            return close + 1, None
        if not self._references or close - start > _LONGEST_LINK_LABEL:
            return None
        label = _LABEL.match(self._text, close + 1, self._end)
        name = normalizeReference(label[1] if label and label[1] else self._text[start + 1 : close])
        if name not in self._references:
            return None
        # A definition's title stands in one place, so it is read only for the first link that uses it.
        title, self._references[name] = self._references[name], None
        return label.end() if label else close + 1, title

    def _angle_bracket(self, start: int) -> int:
        text = self._text
        in_html = self._mode != "markdown"
        # In HTML a hidden stretch runs to its closer wherever that is. With none, the text is checked.
        reach = len(text) if in_html else self._end
        if text.startswith(("<!", "<?"), start):
            if conditional := _CONDITIONAL_COMMENT.match(text, start, self._end):
                return self._conditional_comment(conditional)
            for opener, closer in _NOT_SHOWN.items():
                if text.startswith(opener, start):
                    end = self._closer_end(re.escape(closer), start + 2, reach)
                    return self._hide(start, end, "") if end else start + 1
        link = _AUTOLINK.match(text, start, self._end)
        if link and not (in_html and _PREFIXED_TAG.fullmatch(link[0])):
            self._replace(start, start + 1)
            return self._replace(link.end() - 1, link.end())
        tag = (html.LOOSE_TAG if in_html else html.STRICT_TAG).match(text, start, self._end)
        if not tag or not (tag["name"] or self._mdx or self._mode == "html"):
            return start + 1
        closing, name = bool(tag["slash"]), tag["name"].lower()
        hides = name in html.HIDDEN and not closing and not tag[0].endswith("/>")
        if hides and (end := self._closer_end(rf"(?i)</{name}\s*>", tag.end(), reach)):
            return self._hide(start, end, BARRIER)
        return self._tag(tag, name, closing)

    def _conditional_comment(self, mark: re.Match[str]) -> int:
        """What only Outlook shows is checked, but it counts as hidden, since other mail programs do not show it."""
        start, end = mark.span()
        if "mso" in mark[0] and "!" not in mark[0].partition("[")[2]:
            closer_end = self._closer_end(r"<!\[endif\]", end, len(self._text))
            self._builder.unseen.append(self._excerpt.source_span(start, closer_end or end))
        # `<!-->` ends the comment for other mail programs, and is passed over as an empty one.
        return self._flush(start, end)

    def _closer_end(self, closer: str, start: int, reach: int) -> int | None:
        """A closer that is missing is looked for once, however many openers want it."""
        found = (
            None if (closer, reach) in self._missing_closers else re.compile(closer).search(self._text, start, reach)
        )
        if not found:
            self._missing_closers.add((closer, reach))
        return found.end() if found else None

    def _hide(self, start: int, end: int, replacement: str) -> int:
        self._hidden_until = end
        return self._replace(start, end, replacement)

    def _tag(self, tag: re.Match[str], name: str, closing: bool) -> int:
        start, end = tag.span()
        if self._mode == "html":
            self._follow_text(tag)
        is_a_component = self._mode == "html" and html.is_a_component(tag["name"])
        if is_a_component:
            name = self._element_for(tag, closing)
        if not html.is_block(name):
            self._inline_tag(name, start, end)
        else:
            if is_a_component and closing and name == "div" and _TEXT_COMES_NEXT.match(self._text, end):
                self._inline_tag(name, start, end)  # It has turned out to open a sentence.
            else:
                self._flush(start, end)
            self._follow_structure(tag, name, closing)
        if name in html.STRUCK:
            if closing and self._struck_from is not None:
                self._builder.struck.append(self._excerpt.source_span(self._struck_from, start))
            self._struck_from = None if closing else start
        if tag["attributes"]:
            self._read_attributes(tag, name)
        return end

    @cached_property
    def _components(self) -> Components:
        from copygate.pages.elements import Components

        return Components()

    def _element_for(self, component: re.Match[str], closing: bool) -> str:
        if closing:
            return self._components.close(component["name"])
        is_in_a_sentence = self._has_text or self._is_in_a_line
        return self._components.open(component["name"], component["attributes"], is_in_a_sentence)

    def _follow_text(self, tag: re.Match[str]) -> None:
        since = max(self._start, self._last_tag_end, self._hidden_until)
        self._has_text = self._has_text or _TEXT.search(self._text, since, tag.start()) is not None
        self._last_tag_end = tag.end()

    def _follow_structure(self, tag: re.Match[str], name: str, closing: bool) -> None:
        self._is_in_a_line = (name == "p" or name in html.HEADINGS) and not closing and not tag[0].endswith("/>")
        if self._label is None:
            html.follow_structure(self._builder, name, closing, tag["attributes"])
            if tag[0].endswith("/>") and not closing:
                html.follow_structure(self._builder, name, closing=True, attributes="")

    def _inline_tag(self, name: str, start: int, end: int) -> None:
        if name == "sup" and self._raises_cents(start):
            self._replace(start, end, ",")
        elif name == "sup" and _FOOTNOTE_MARK.match(self._text, start):
            self._replace(start, end, " ")
        else:
            self._has_seams = True
            self._replace(start, end, html.shown_as(name))

    def _raises_cents(self, start: int) -> bool:
        follows_a_number = _WHOLE_UNITS.search(self._text, max(0, start - _WHOLE_UNITS_REACH), start)
        return bool(follows_a_number and _RAISED_CENTS.match(self._text, start))

    def _read_attributes(self, tag: re.Match[str], name: str) -> None:
        start, end = tag.span()
        if html.is_unseen(tag["attributes"]):
            self._builder.unseen.append(self._excerpt.source_span(start, html.element_end(self._text, name, end)))
        code = list(self._code_in_attributes(*tag.span("attributes"))) if BARRIER in tag["attributes"] else []
        is_a_component = html.is_a_component(tag["name"])
        self._add_attributes(html.attribute_text(self._text, *tag.span("attributes"), component=is_a_component), code)

    def _code_in_attributes(self, start: int, end: int) -> Iterable[tuple[Code, str]]:
        """A template's tag that stands in place of an attribute has its parameters read too."""
        for offset in starts_of_masks(self._text, start, end, self._tags):
            masked = self._tags[offset]
            if not masked.code and not masked.parameters:
                continue
            attribute = html.attribute_at(self._text, start, offset)
            if masked.code:
                yield masked.code, attribute
            elif not attribute:
                self._parameters.append(masked.parameters)

    def _template(self, start: int) -> int:
        tag = self._tags.get(start)
        if not tag:
            return start + 1
        if tag.parameters:
            self._parameters.append(tag.parameters)
        if tag.code and self._mode != "title":  # The code in an attribute is read with its tag.
            self._waiting_code.append(tag.code)
        if tag.shows_as and not self._brackets and self._is_alone_on_its_line(start, tag.end):
            return self._flush(start, tag.end)
        return self._replace(start, tag.end, tag.shows_as)

    def _is_alone_on_its_line(self, start: int, end: int) -> bool:
        before = self._text[max(start - _MOST_SPACES_AROUND_A_TAG, self._start) : start].rpartition("\n")[2]
        after = self._text[end : min(end + _MOST_SPACES_AROUND_A_TAG, self._end)].partition("\n")[0]
        return not before.strip() and not after.strip()

    _HANDLERS: ClassVar[dict[str, Callable[[InlineReader, int], int]]] = {
        "\\": _escape,
        "\n": _newline,
        "&": _entity,
        ":": _extra,
        "=": _extra,
        "`": _code,
        "$": _math,
        "{": _attribute_list,
        "*": _delimiter,
        "_": _delimiter,
        "~": _delimiter,
        "[": _open_bracket,
        "]": _close_bracket,
        "<": _angle_bracket,
        BARRIER: _template,
    }
