"""The copy inside code.

`walk.py` finds the strings, numbers and JSX of a syntax tree, with the help of `javascript.py` or `php.py`. `roles.py`
tells which of them people read, and `adding.py` puts those on the page. `leftovers.py` saves the text of code that does
not parse. This module is the way in. It imports the parser only when it is given code that may hold copy.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from copygate.base.patterns import lazy_pattern
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.masks import Code

if TYPE_CHECKING:
    from copygate.sources.syntax import Grammar

_MAY_HOLD_COPY = lazy_pattern(r"""["'`<\d]""")
_PHP_OPENING = "<?php "


def script(source: Excerpt, grammar: Grammar, *, is_whole: bool = True) -> Code | None:
    """Statements. Those that are not whole, such as a template's `if (open) {`, are not expected to parse."""
    if not _MAY_HOLD_COPY.search(source.text):
        return None

    def read(builder: PageBuilder, attribute: str | None) -> None:
        from copygate.pages.code.reading import ParsedCode

        parsed = ParsedCode(source, grammar, _PHP_OPENING if grammar == "php" else "")
        if is_whole:
            parsed.note_an_error(builder)
        parsed.add(parsed.statements(), builder, attribute)

    return read


def expression(source: Excerpt, grammar: Grammar = "tsx") -> Code | None:
    """Code whose value is printed where it stands, or is given to its attribute."""
    if not _MAY_HOLD_COPY.search(source.text):
        return None

    def read(builder: PageBuilder, attribute: str | None) -> None:
        from copygate.pages.code.reading import ParsedCode

        parsed = ParsedCode(source, grammar, f"{_PHP_OPENING}(" if grammar == "php" else "(", "\n);")
        parsed.add(parsed.output(parsed.syntax.root, attribute), builder, attribute)

    return read


def arguments(source: Excerpt, name: str) -> Code | None:
    """What a template written in PHP gives to its tag or directive of that name."""
    if not _MAY_HOLD_COPY.search(source.text):
        return None

    def read(builder: PageBuilder, attribute: str | None) -> None:
        from copygate.pages.code.reading import ParsedCode

        parsed = ParsedCode(source, "php", f"{_PHP_OPENING}[", "\n];")
        parsed.add(parsed.statements(name), builder, attribute)

    return read
