"""The texts that stand in attributes and field codes: alt texts, titles, tips and the choices of a form."""

from __future__ import annotations

import re

from copygate.pages.readers.docx.package import Attributes, attribute

_VML_SHAPES = "shape group rect roundrect oval line polyline curve arc image".split()

ATTRIBUTES: dict[str, tuple[str, ...]] = {
    "docPr": ("descr", "title"),
    "cNvPr": ("descr", "title"),
    **dict.fromkeys(_VML_SHAPES, ("alt", "title")),
    "imagedata": ("title",),
    "tblCaption": ("val",),
    "tblDescription": ("val",),
    "hyperlink": ("tooltip",),
    "hlinkClick": ("tooltip",),
    "hlinkHover": ("tooltip",),
    "listEntry": ("val",),
}
"""The attributes that people read, by their element."""

_SHOWN_BY_A_FIELD = re.compile(
    r'(?is)\s*+(?:HYPERLINK\b.*?\\o\s*+"(?P<tip>[^"]*+)"|(?:MACRO|GOTO)BUTTON\s++\S++\s++(?P<button>.+))'
)


def labels_of(name: str, attributes: Attributes) -> list[str]:
    texts = (tidy(attribute(attributes, key)) for key in ATTRIBUTES[name])
    return [text for text in texts if text]


def label_of_field(code: str) -> str:
    """What a field shows that is not in its result: a link's tip, or a button's text."""
    found = _SHOWN_BY_A_FIELD.match(code)
    return tidy(found["tip"] or found["button"] or "") if found else ""


def is_hidden(attributes: Attributes) -> bool:
    """Whether these properties of a drawing or of a VML shape hide it."""
    return attributes.get("hidden") in ("1", "true") or "visibility:hidden" in _css(attributes)


def stands_in_the_line(name: str, attributes: Attributes) -> bool:
    """Whether it is a VML shape that takes room among the words, and does not float over them."""
    return name in _VML_SHAPES and "position:absolute" not in _css(attributes)


def tidy(text: str) -> str:
    return " ".join(text.split())


def _css(attributes: Attributes) -> str:
    return attributes.get("style", "").replace(" ", "")
