"""Where a page's source is set in bold. Only a price page needs this, so the readers do not note it as they go."""

from __future__ import annotations

import re

from copygate.language.words import Span

_BOLD = re.compile(
    r"""(\*\*|__)(?=\S)[^\n]{1,200}?(?<=\S)\1
    | <(strong|b)(?:\s[^<>]{0,300})?>.{1,400}?</\2>""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


def bold_spans(source: str) -> list[Span]:
    """In order. Only stretches as short as a name are found."""
    return [found.span() for found in _BOLD.finditer(source)]
