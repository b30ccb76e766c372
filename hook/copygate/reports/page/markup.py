"""Builds HTML. Text is escaped unless it is `Html`, so that a page's words can never become markup."""

from __future__ import annotations

import html
from collections.abc import Iterable
from typing import TypeAlias

SLOT = "\0"
"""Stands in a sentence where `with_markup` is to put something."""
_VOID = ("br", "input", "link", "meta")
_ENDS_A_LINE = ("article", "head", "li", "section", "tr")
"""So that a saved report can be searched and compared line by line."""
_KEPT = "\n\xa0\u200d\u202f"


class Html(str):
    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"


def tag(name: str, /, *children: Content, **attributes: str | int | bool | None) -> Html:
    """`class_` stands for "class" and `data_page` for "data-page". An attribute that is None or False is left out."""
    opening = [name]
    for key, value in attributes.items():
        attribute = key.rstrip("_").replace("_", "-")
        if value is True:
            opening.append(attribute)
        elif value is not None and value is not False:
            opening.append(f'{attribute}="{_escaped(str(value))}"')
    closing = "" if name in _VOID else f"</{name}>"
    line_end = "\n" if name in _ENDS_A_LINE else ""
    return Html(f"<{' '.join(opening)}>{together(*children)}{closing}{line_end}")


def together(*children: Content) -> Html:
    return Html("".join(map(_as_html, children)))


def with_markup(sentence: str, inserted: Html) -> Html:
    before, _, after = sentence.partition(SLOT)
    return together(before, inserted, after)


def parted_by(separator: str, parts: Iterable[Content]) -> Html:
    """Empty parts are left out."""
    return Html(_as_html(separator).join(filter(None, map(_as_html, parts))))


def bullets(lines: Iterable[Content]) -> Html | None:
    items = [tag("li", line) for line in lines]
    return tag("ul", items) if items else None


def _as_html(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str):
        return _escaped(content)
    return together(*content or ())


def _escaped(text: str) -> str:
    """Characters that would turn the text around, or that a browser refuses, become spaces."""
    if not text.isprintable():
        text = "".join(character if character.isprintable() or character in _KEPT else " " for character in text)
    return html.escape(text)
