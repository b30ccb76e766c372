"""Files that look like copy, by their names alone."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.readers import PAGES_BY_DEFAULT, extension_of, format_of

_HOLDS_COPY = r"(?:^|/)_?@files.copy_folders/"
_NOT_OURS = re.compile(r"(?:^|/)(?:\.|(?:node_modules|vendor|themes|dist|build|public|_site|tests?)/|~\$)")
_POST = r"(.*?\b_?@files.post_folders)/|(.+?)/\d{4}-\d\d-\d\d\D"


def patterns_for_copy(names: Iterable[str]) -> Counter[str]:
    """The `include` patterns that would make them pages, each with how many. Data counts only in a folder of texts."""
    patterns: Counter[str] = Counter()
    for name in names:
        if _looks_like_copy(name):
            folder, slash, _ = name.partition("/")
            patterns[f"{folder}/**/*{extension_of(name)}" if slash else f"/*{extension_of(name)}"] += 1
    return Counter(dict(sorted(patterns.items())))


def _looks_like_copy(name: str) -> bool:
    page_format = format_of(name, {})
    if not page_format or not page_format.is_suggested or _NOT_OURS.search(name):
        return False
    return not page_format.is_data or EVERY_LANGUAGE.regex(_HOLDS_COPY).search(name) is not None


def patterns_for_archive(names: Iterable[str]) -> list[str]:
    """The folders of pages that are named as posts are, or have a date in their names."""
    posts = (EVERY_LANGUAGE.regex(_POST).match(name) for name in names if name.lower().endswith(PAGES_BY_DEFAULT))
    return sorted({f"{found[1] or found[2]}/**" for found in posts if found})
