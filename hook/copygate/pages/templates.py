"""Masks what a site generator takes out before Markdown is read: Hugo, Liquid and Jinja tags, MDX, display math.

A mask is as long as what it hides, so no offset moves. An opener with no proper end stays text and is checked.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import Message
from copygate.base.patterns import lazy_pattern
from copygate.language.words import Span
from copygate.pages.excerpt import Excerpt
from copygate.pages.page import BARRIER
from copygate.pages.technical import is_identifier, is_readable, is_technical

STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`[^`]*+`"""

_MARKDOWN_OPENER = r"[`~${]"
_MDX_OPENER = r"[`~${]|(?:\A\s*|(?<=\n\n))(?:import|export)\s"
_TAG = lazy_pattern(
    rf"\{{\{{-?\s*/\*.*?\*/\s*-?\}}\}}|\{{\{{!--.*?--\}}\}}"
    rf"|\{{\{{(?:[^{{}}\"'`\n]++|{STRING}|[\"'`]|\n(?!\s*\n)|\{{(?![{{%])[^{{}}]*+\}})*+\}}\}}"
    rf"|\{{%(?:[^{{%\"'\n]++|{STRING}|[\"']|\n(?!\s*\n)|%(?!\}})|\{{(?!%))*+%\}}"
    r"|\{#(?![\w:.-]+[^{}#\n]*\})(?:[^#{]++|#(?!\})|\{(?!#))*+#\}",
    re.DOTALL,
)
_TAG_NAME = lazy_pattern(r"\{[{%][-<%+]?\s*(/?[\w./#*-]*)")
_PARAMETER = lazy_pattern(
    rf"""(?:(?<![\w-])([\w-]++)["']?\s*+(?:=(?!=)|:)\s*+)?"""
    rf"((?<=\?\s)(?:{STRING})|(?:{STRING})(?!\s*:))",  # A string before a colon is a key, except in a ? "b" : "c".
    re.DOTALL,
)
_BARE_PARAMETER = lazy_pattern(rf"""{STRING}|([\w-]+)=([^\s"'`>%/]+)(?=[\s>%]|/>)""")
_BLANK_LINE = lazy_pattern(r"\n[ \t>]*\n")

_SHORTCODES = ("{{<", "{{%")
_ENCLOSES_CODE = frozenset("comment highlight code codeblock mermaid math katex schema javascript stylesheet".split())
_WITHOUT_COPY = frozenset(
    "if elif elsif unless when case for from import extends ref relref link post_url # /*".split()
)
_BREAKS_A_PHRASE = frozenset("else elif elsif when include render".split())


class Tag(NamedTuple):
    end: int
    shows_as: str
    """Nothing for a comment, a barrier for output that we cannot know, otherwise a space."""
    parameters: list[Span]
    """The quoted values that a person reads."""


class Masked(NamedTuple):
    excerpt: Excerpt
    tags: dict[int, Tag]
    bodies: list[Span]
    """What lies between a tag and its closing tag, where indentation does not mean code."""


def mask_templates(excerpt: Excerpt, *, mdx: bool = False, in_markdown: bool = True) -> Masked:
    """With `mdx`, any braces hold an expression."""
    if not mdx and "{" not in excerpt.text and "$$" not in excerpt.text:
        return Masked(excerpt, {}, [])
    finder = _TagFinder(excerpt.text, mdx)
    finder.run(in_markdown)
    spans = [(start, tag.end) for start, tag in finder.tags.items()]
    return Masked(excerpt.masked(spans, BARRIER), finder.tags, finder.bodies)


class _TagFinder:
    def __init__(self, text: str, mdx: bool) -> None:
        self.text = text
        self.mdx = mdx
        self.tags: dict[int, Tag] = {}
        self.bodies: list[Span] = []
        self._open: dict[str, list[int]] = {}
        self._never_closed: set[str] = set()

    def run(self, in_markdown: bool) -> None:
        markdown_opener = _MDX_OPENER if self.mdx else _MARKDOWN_OPENER
        opener = re.compile(markdown_opener if in_markdown else r"\{")
        position = 0
        while found := opener.search(self.text, position):
            limits.check_deadline()
            start, sign = found.start(), found[0]
            if sign in "`~":
                position = self._skip_code(start)
            elif sign == "$":
                position = self._math(start)
            elif self.text[start - 1 : start] == "\\" and self.mdx:
                position = start + 1
            elif sign == "{":
                position = self._expression(start) if self.mdx else self._template(start)
            else:
                position = self._module_code(found.end() - len("import "))

    def _paragraph_end(self, position: int) -> int:
        blank = _BLANK_LINE.search(self.text, position)
        return blank.start() if blank else len(self.text)

    def _skip_code(self, start: int) -> int:
        text, mark = self.text, self.text[start]
        end = start
        while text[end : end + 1] == mark:
            end += 1
        run = text[start:end]
        if len(run) >= 3 and text.startswith("mdx-code-block", end):
            return end
        if len(run) >= 3 and not text[text.rfind("\n", 0, start) + 1 : start].strip(" \t>-*+.0123456789"):
            closer = re.compile(rf"^[ \t>]*{run}+[ \t]*$", re.MULTILINE).search(text, end)
        elif mark == "`":
            closer = re.compile(rf"(?<!`){run}(?!`)").search(text, end, self._paragraph_end(end))
        else:
            closer = None
        return closer.end() if closer else end

    def _math(self, start: int) -> int:
        text = self.text
        if not text.startswith("$$", start) or text[text.rfind("\n", 0, start) + 1 : start].strip():
            return start + 1
        end = text.find("$$", start + 2, self._paragraph_end(start))
        if end < 0:
            return start + 2
        return self._mask(start, end + 2, BARRIER)

    def _mask(self, start: int, end: int, shows_as: str, parameters: list[Span] | None = None) -> int:
        if len(self.tags) >= limits.BLOCKS:
            raise limits.past_limit(Message("Too many template tags: the limit is {limit}.", limit=limits.BLOCKS))
        self.tags[start] = Tag(end, shows_as, parameters or [])
        return end

    def _template(self, start: int) -> int:
        tag = _TAG.match(self.text, start)
        if not tag:
            return start + 1
        end = tag.end()
        named = _TAG_NAME.match(self.text, start)
        name = named[1] if named else "#"
        if self._is_a_comment(start, name):
            return self._mask(start, end, "")
        is_output = self.text.startswith("{{", start) and not self.text.startswith(_SHORTCODES, start)
        if not is_output:
            if closer := self._closer_of_verbatim(name, end):
                return self._mask_verbatim(name, tag, closer)
            self._pair(name, start, end)
        parameters = [] if name in _WITHOUT_COPY else sorted(self._parameters(start, end))
        return self._mask(start, end, BARRIER if is_output or name in _BREAKS_A_PHRASE else " ", parameters)

    def _is_a_comment(self, start: int, name: str) -> bool:
        if self.text.startswith("{{#", start):  # This opens a block in Handlebars.
            return False
        return name.startswith(("#", "/*")) or self.text.startswith("{{!", start)

    def _closer_of_verbatim(self, name: str, start: int) -> re.Match[str] | None:
        """The end of a tag whose body is no template. One that is missing is looked for only once."""
        if (name not in _ENCLOSES_CODE and name != "raw") or name in self._never_closed:
            return None
        closing = rf"\{{%-?\s*end{name}\s*-?%\}}|\{{\{{[<%]\s*/\s*{name}\s*[>%]\}}\}}"
        closer = re.compile(closing).search(self.text, start)
        if not closer:
            self._never_closed.add(name)
        return closer

    def _mask_verbatim(self, name: str, opener: re.Match[str], closer: re.Match[str]) -> int:
        if name == "raw":  # Its body is shown as it is written.
            self._mask(*opener.span(), "")
            return self._mask(*closer.span(), "")
        return self._mask(opener.start(), closer.end(), "" if name == "comment" else BARRIER)

    def _pair(self, name: str, start: int, end: int) -> None:
        opened = self._open.get(name.removeprefix("/").removeprefix("end")) if name.startswith(("/", "end")) else None
        if opened:
            self.bodies.append((opened.pop(), start))
        else:
            self._open.setdefault(name, []).append(end)

    def _parameters(self, start: int, end: int) -> Iterator[Span]:
        for found in _PARAMETER.finditer(self.text, start, end):
            key, value = found[1] or "", found[2][1:-1]
            is_id = key in ("", "name", "value") and is_identifier(key, value)
            if not is_id and not is_technical(key, value):
                yield found.start(2) + 1, found.end(2) - 1
        if self.text.startswith(_SHORTCODES, start):
            for found in _BARE_PARAMETER.finditer(self.text, start, end):
                if found[2] and is_readable(found[1], found[2]):
                    yield found.span(2)

    def _expression(self, start: int) -> int:
        end = self._closing_brace(start)
        if end is None:
            return start + 1
        inside = self.text[start + 1 : end - 1].strip()
        if inside.startswith("/*") and inside.endswith("*/"):
            return self._mask(start, end, "")
        if re.fullmatch(STRING, inside):
            quote = self.text.index(inside, start)
            return self._mask(start, end, " ", [(quote + 1, quote + len(inside) - 1)])
        return self._mask(start, end, BARRIER, self._script_text(start, end))

    def _closing_brace(self, start: int) -> int | None:
        depth = 0
        for token in re.compile(rf"[{{}}]|/\*.*?\*/|(?<!\w)(?:{STRING})", re.DOTALL).finditer(self.text, start):
            if token[0] == "{":
                depth += 1
            elif token[0] == "}":
                depth -= 1
            if not depth:
                return token.end()
        return None

    def _module_code(self, start: int) -> int:
        end = self._paragraph_end(start)
        statement = (
            r"import\s+(?:['\"]|[\w{*][\w\s{},*$]*from\s*['\"])|export\s+(?:const|let|var|function|default|[{*])"
        )
        if not re.compile(statement).match(self.text, start, end):
            return start + len("import ")
        while end < len(self.text) and self.text.count("{", start, end) > self.text.count("}", start, end):
            limits.check_deadline()
            end = self._paragraph_end(end + 1)  # A function's body may have blank lines.
        exported = self.text.find("export", start, end)
        return self._mask(start, end, "", self._script_text(exported, end) if exported >= 0 else [])

    def _script_text(self, start: int, end: int) -> list[Span]:
        """Strings and JSX text inside JavaScript."""
        spans = list(self._parameters(start, end))
        between_tags = re.compile(r"(?<=[\w\"'/}<])>([^<>{}]+)(?=[<{])|\}([^<>{}]+)</").finditer(self.text, start, end)
        for found in between_tags:
            span = found.span(found.lastindex or 0)
            if not any(first < span[1] and span[0] < last for first, last in spans):
                spans.append(span)
        return sorted(spans)
