"""What a component, such as `<CardTitle>` or `<motion.li>`, is in HTML. Its name and its neighbours tell."""

from __future__ import annotations

from copygate.base.patterns import lazy_pattern
from copygate.pages import html

_BY_NAME = (
    (lazy_pattern(r"(?i)table-?row"), "tr"),
    (lazy_pattern(r"(?i)table-?(?:cell|head|column)"), "td"),
    (lazy_pattern(r"(?i)list-?item"), "li"),
    (lazy_pattern(r"(?i)[\w-]*(?<!sub)(?:title|heading)"), "h3"),
)
_AS_HEADING = lazy_pattern(r"""\b(?:as|component|variant|tag)\s*=\s*["'](h[1-6])["']""")
_CARD = "div"
_IN_A_SENTENCE = "component"


class Components:
    """Remembers what each open one was taken for, so that its closing tag closes the same."""

    def __init__(self) -> None:
        self._open: dict[str, list[str]] = {}

    def open(self, written: str, attributes: str, is_in_a_sentence: bool) -> str:
        name = _element_for(written, attributes, is_in_a_sentence)
        if not attributes.endswith("/"):
            self._open.setdefault(written, []).append(name)
        return name

    def close(self, written: str) -> str:
        opened = self._open.get(written)
        return opened.pop() if opened else _IN_A_SENTENCE


def _element_for(written: str, attributes: str, is_in_a_sentence: bool) -> str:
    if heading := _AS_HEADING.search(attributes):
        return heading[1]
    for pattern, name in _BY_NAME:
        if pattern.fullmatch(written.replace(".", "")) and not (is_in_a_sentence and name in html.HEADINGS):
            return name
    own_name = written.rpartition(".")[2].lower()
    if html.is_block(own_name) or own_name in html.INLINE or own_name in html.VOID:
        return own_name
    return _IN_A_SENTENCE if is_in_a_sentence else _CARD
