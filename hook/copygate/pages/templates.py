"""Masks what a site generator takes out before a page is read: the tags of template languages, MDX, display math.

An opener with no proper end stays text and is checked.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import partial

from copygate.base import limits
from copygate.base.patterns import lazy_pattern
from copygate.language.words import Span
from copygate.pages import template_syntax
from copygate.pages.excerpt import Excerpt
from copygate.pages.masks import Code, Masked, Tag
from copygate.pages.page import BARRIER
from copygate.pages.quoted import STRING, quoted_values
from copygate.pages.technical import is_for_a_program, is_readable
from copygate.pages.template_syntax import TemplateSyntax

_TAG_NAME = lazy_pattern(r"\{[{%]\{{0,2}[-<%+~]?\s*(/?[\w./#*-]*)")
_BARE_PARAMETER = lazy_pattern(rf"""{STRING}|([\w-]+)=([^\s"'`>%/]+)(?=[\s>%]|/>)""")
_BLANK_LINE = lazy_pattern(r"\n[ \t>]*\n")

_SHORTCODES = ("{{<", "{{%")
_ENCLOSES_COMMENT = ("comment", "doc")
_ENCLOSES_CODE = frozenset("highlight code codeblock mermaid math katex schema javascript stylesheet style".split())
_ONLY_IN_LIQUID = ("doc", "style")
_ENCLOSES_TEXT = ("raw", "verbatim")
"""The body is shown as it is written."""
_WITHOUT_COPY = frozenset(
    "if else elif elsif elseif unless when case from import extends ref relref #if #unless".split()
)
_BREAKS_A_PHRASE = frozenset("else elif elsif elseif when include render block section".split())
_IN_A_LIQUID_TAG = lazy_pattern(
    r"(?ms)^[ \t]*+(?:comment\b.*?^[ \t]*+endcomment\b|(?:#|(?:if|elsif|unless|when|case)\b)[^\n]*+)"
)
"""The lines with no copy in `{% liquid %}`, which holds a tag on each."""


def mask_templates(excerpt: Excerpt, syntax: TemplateSyntax = template_syntax.MARKDOWN) -> Masked:
    if syntax is not template_syntax.MDX and "{" not in excerpt.text and "$$" not in excerpt.text:
        return Masked(excerpt, {})
    finder = _TagFinder(excerpt, syntax)
    finder.run()
    spans = [(start, tag.end) for start, tag in finder.tags.items()]
    return Masked(excerpt.masked(spans, BARRIER), finder.tags, finder.bodies)


def _has_an_open_bracket(code: str) -> bool:
    return code.count("{") > code.count("}") or code.count("[") > code.count("]")


class _TagFinder:
    def __init__(self, excerpt: Excerpt, syntax: TemplateSyntax) -> None:
        self.excerpt = excerpt
        self.text = excerpt.text
        self.syntax = syntax
        self.tags: dict[int, Tag] = {}
        self.bodies: list[Span] = []
        self._open: dict[str, list[int]] = {}
        self._never_closed: set[str] = set()

    def run(self) -> None:
        opener = re.compile(self.syntax.opener)
        position = 0
        while found := opener.search(self.text, position):
            limits.check_deadline()
            start, sign = found.start(), found[0]
            if sign in "`~":
                position = self._skip_code(start)
            elif sign == "$":
                position = self._math(start)
            elif sign.startswith("\\"):  # An escaped brace is text.
                position = found.end()
            elif sign == "{":
                position = self._expression(start) if self.syntax is template_syntax.MDX else self._template(start)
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

    def _mask(
        self, start: int, end: int, shows_as: str, parameters: Sequence[Span] = (), code: Code | None = None
    ) -> int:
        if len(self.tags) >= limits.BLOCKS:
            raise limits.too_many_tags()
        self.tags[start] = Tag(end, shows_as, parameters, code)
        return end

    def _template(self, start: int) -> int:
        tag = self.syntax.tag.match(self.text, start)
        if not tag:
            return start + 1
        end = tag.end()
        if tag["comment"]:
            return self._mask(start, end, "")
        named = _TAG_NAME.match(self.text, start)
        name = named[1] if named else ""
        if self.text.startswith("{{{{", start):  # Handlebars shows the body of such a block as it is written.
            closer = re.compile(r"\{{4}/[^{}]*+\}{4}").search(self.text, end)
            return self._mask_verbatim("raw", tag, closer) if closer else self._mask(start, end, "")
        is_output = self.text.startswith("{{", start) and not self.text.startswith(_SHORTCODES, start)
        if not is_output:
            is_a_users_shortcode = name in _ONLY_IN_LIQUID and self.text.startswith(_SHORTCODES, start)
            if not is_a_users_shortcode and (closer := self._closer_of_verbatim(name, end)):
                return self._mask_verbatim(name, tag, closer)
            if name == "capture" and (closer := self._closer_of_captured_code(tag)):
                return self._mask(start, closer.end(), BARRIER)
            self._pair(name, start, end)
        parameters = [] if name in _WITHOUT_COPY else sorted(self._parameters(name, start, end))
        return self._mask(start, end, BARRIER if is_output or name in _BREAKS_A_PHRASE else " ", parameters)

    def _closer_of_verbatim(self, name: str, start: int) -> re.Match[str] | None:
        """The end of a tag whose body is no template."""
        is_verbatim = name in _ENCLOSES_CODE or name in _ENCLOSES_COMMENT or name in _ENCLOSES_TEXT
        return self._closer(name, start) if is_verbatim else None

    def _closer_of_captured_code(self, opener: re.Match[str]) -> re.Match[str] | None:
        """Liquid captures a list of classes or sizes in the same way as a sentence."""
        closer = self._closer("capture", opener.end())
        if not closer:
            return None
        variable = opener[0].strip("{%-} \n").rpartition(" ")[2]
        body = self.syntax.tag.sub(" ", self.text[opener.end() : closer.start()]).strip()
        return closer if body and "<" not in body and is_for_a_program(variable, body) else None

    def _closer(self, name: str, start: int) -> re.Match[str] | None:
        """One that is missing is looked for only once."""
        if name in self._never_closed:
            return None
        closing = rf"\{{%[-+~]?\s*end{name}\s*[-+~]?%\}}|\{{\{{[<%]\s*/\s*{name}\s*[>%]\}}\}}"
        closer = re.compile(closing).search(self.text, start)
        if not closer:
            self._never_closed.add(name)
        return closer

    def _mask_verbatim(self, name: str, opener: re.Match[str], closer: re.Match[str]) -> int:
        if name in _ENCLOSES_TEXT:
            self._mask(*opener.span(), "")
            return self._mask(*closer.span(), "")
        if name == "schema":
            from copygate.pages.shopify import read_schema

            schema = self.excerpt.cut(opener.end(), closer.start())
            return self._mask(opener.start(), closer.end(), BARRIER, code=partial(read_schema, schema))
        return self._mask(opener.start(), closer.end(), "" if name in _ENCLOSES_COMMENT else BARRIER)

    def _pair(self, name: str, start: int, end: int) -> None:
        opened = self._open.get(name.removeprefix("/").removeprefix("end")) if name.startswith(("/", "end")) else None
        if opened:
            self.bodies.append((opened.pop(), start))
        else:
            self._open.setdefault(name, []).append(end)

    def _parameters(self, name: str, start: int, end: int) -> Iterator[Span]:
        if name == "liquid":
            for line in _IN_A_LIQUID_TAG.finditer(self.text, start, end):
                yield from quoted_values(self.text, start, line.start())
                start = line.end()
        yield from quoted_values(self.text, start, end, in_markdown=self.syntax is template_syntax.MARKDOWN)
        if self.text.startswith(_SHORTCODES, start):
            for found in _BARE_PARAMETER.finditer(self.text, start, end):
                if found[2] and is_readable(found[1], found[2]):
                    yield found.span(2)

    def _expression(self, start: int) -> int:
        from copygate.pages.braces import expression_at

        end = start + 1
        for tag_start, tag in expression_at(self.excerpt, start):
            end = self._mask(tag_start, tag.end, tag.shows_as, code=tag.code)
        return end

    def _module_code(self, start: int) -> int:
        from copygate.pages.code import script

        end = self._paragraph_end(start)
        statement = (
            r"import\s+(?:['\"]|[\w{*][\w\s{},*$]*from\s*['\"])|export\s+(?:const|let|var|function|default|[{*])"
        )
        if not re.compile(statement).match(self.text, start, end):
            return start + len("import ")
        while end < len(self.text) and _has_an_open_bracket(self.text[start:end]):
            limits.check_deadline()
            end = self._paragraph_end(end + 1)  # A function or a list may have blank lines in it.
        has_exports = self.text.find("export", start, end) >= 0
        return self._mask(start, end, "", code=script(self.excerpt.cut(start, end), "tsx") if has_exports else None)
