"""Files that look like copy, by their names alone."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from copygate.pages.formats import DATA, extension_of, format_of

_HOLDS_COPY = re.compile(r"(?:^|/)_?(?:data|content|i18n|locales?|lang|translations|messages|texty|ads|reklamy)/")
_NOT_OURS = re.compile(r"(?:^|/)(?:\.|(?:node_modules|vendor|themes|dist|build|public|_site|tests?)/|~\$)")


def patterns_for_copy(names: Iterable[str]) -> Counter[str]:
    """The `include` patterns that would make them pages, each with how many. Data counts only in a folder of texts."""
    patterns: Counter[str] = Counter()
    for name in names:
        syntax = format_of(name, {})
        is_copy = (
            syntax == "po" or _HOLDS_COPY.search(name)
            if syntax in DATA
            else syntax not in (None, "markdown", "mdx", "text")
        )
        if is_copy and not _NOT_OURS.search(name):
            folder, slash, _ = name.partition("/")
            patterns[f"{folder}/**/*{extension_of(name)}" if slash else f"/*{extension_of(name)}"] += 1
    return Counter(dict(sorted(patterns.items())))
