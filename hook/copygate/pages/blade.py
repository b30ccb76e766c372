"""Blade's comments, echoes, directives and bound attributes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.pages import code
from copygate.pages.excerpt import Excerpt
from copygate.pages.masks import Tag
from copygate.pages.page import BARRIER

_COMMENT = re.compile(r"\{\{--(?:(?!--\}\}|\{\{--).)*+--\}\}", re.DOTALL)
_OPENER = re.compile(
    r"""(?P<verbatim> @(?=@\w|\{\{) | @(?:end)?verbatim\b )
    | \{\{\{? (?P<printed> (?:(?!\}\}|\{\{).)*+ ) \}\}\}?
    | \{!! (?P<raw> (?:(?!!!\}|\{!!).)*+ ) !!\}
    | @php\b (?![ \t]*\() (?P<statements> (?:(?!@endphp|@php).)*+ ) @endphp
    | (?<=\s) :[\w.-]++ =" (?P<bound> [^"]++ ) "
    | (?<![\w@]) @ (?P<directive> [a-z]\w*+ ) (?![.@-]\w) (?P<bracket> [ \t]*+ \( )?""",
    re.VERBOSE | re.DOTALL,
)
_BRACKET = re.compile(r"""[()]|"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'""", re.DOTALL)
_CONDITIONS = frozenset("if elseif unless isset empty switch case while can cannot canany env".split())
_WITHOUT_COPY = _CONDITIONS | frozenset("extends class style use inject vite method error stack push".split())
_OTHER_DIRECTIVES = frozenset(
    """else foreach forelse for break continue default section yield show stop parent include each auth guest csrf once
    production php props lang choice component slot json hasSection""".split()
)
_INSIDE_A_PHRASE = frozenset("if endif unless endunless isset endisset".split())


def blade_comments(page: Excerpt) -> Iterator[tuple[int, Tag]]:
    return ((found.start(), Tag(found.end(), "")) for found in _COMMENT.finditer(page.text))


def blade_tags(page: Excerpt) -> Iterator[tuple[int, Tag]]:
    position = 0
    while found := _OPENER.search(page.text, position):
        start = found.start("bound") if found["bound"] else found.start()
        tag = _directive(page, found) if found["directive"] else _tag(page, found)
        if tag:
            yield start, tag
        position = tag.end if tag else found.end()
        if found["verbatim"] and page.text.startswith("@", position):
            position += 1  # `@@if` shows as "@if".


def _tag(page: Excerpt, found: re.Match[str]) -> Tag:
    kind = found.lastgroup or ""
    if kind == "verbatim":
        return Tag(found.end(), "")
    inside = page.cut(*found.span(kind))
    if kind == "statements":
        return Tag(found.end(), BARRIER, code=code.script(inside, "php"))
    return Tag(found.end("bound") if kind == "bound" else found.end(), BARRIER, code=code.expression(inside, "php"))


def _directive(page: Excerpt, found: re.Match[str]) -> Tag | None:
    """An unknown name is a handle, such as "@roastery", unless a bracket touches it or it has a line to itself."""
    name = found["directive"]
    opened = name.removeprefix("end")
    is_known = opened in _WITHOUT_COPY or opened in _OTHER_DIRECTIVES
    if not is_known and found["bracket"] != "(" and not _is_alone_on_its_line(found):
        return None
    shows_as = " " if name in _INSIDE_A_PHRASE else BARRIER
    takes_arguments = found["bracket"] and name != "else" and not name.startswith("end")
    end = _closing_bracket(page.text, found.end() - 1) if takes_arguments else None
    if end is None:
        return Tag(found.end("directive"), shows_as)
    if name in _WITHOUT_COPY:
        return Tag(end, shows_as)
    return Tag(end, shows_as, code=code.arguments(page.cut(found.end(), end - 1), name))


def _is_alone_on_its_line(found: re.Match[str]) -> bool:
    text = found.string
    line_start, line_end = text.rfind("\n", 0, found.start()) + 1, text.find("\n", found.end())
    return text[line_start : line_end if line_end >= 0 else None].strip() == found[0]


def _closing_bracket(text: str, start: int) -> int | None:
    depth = 0
    for token in _BRACKET.finditer(text, start):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if not depth:
            return token.end()
    return None
