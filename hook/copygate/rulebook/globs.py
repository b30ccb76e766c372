"""Page patterns, which work as in .gitignore, and take alternatives in braces."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from copygate.base.messages import Message, quoted
from copygate.checks.spec import Spec
from copygate.language.words import composed

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


def without_braces(pattern: str) -> list[str]:
    """The "*.md" and "*.mdx" of "*.{md,mdx}". Raises ValueError if there are too many."""
    if "{" not in pattern:
        return [pattern]
    import bracex

    try:
        return list(bracex.expand(pattern, keep_escapes=True))
    except bracex.ExpansionLimitException:
        raise ValueError(pattern) from None


@cache
def compiled(patterns: tuple[str, ...]) -> GitIgnoreSpec:
    """Raises ValueError for a broken pattern."""
    from pathspec import GitIgnoreSpec

    # The pattern stays as written too, since a folder's name may have braces.
    plain = (one for pattern in patterns for one in dict.fromkeys([pattern, *without_braces(pattern)]))
    return GitIgnoreSpec.from_lines(one.removeprefix(".") if one.startswith("./") else one for one in plain)


def check_patterns(spec: Spec, *keys: str) -> None:
    for key in keys:
        for pattern, line in spec.entries(key):
            check_pattern(pattern, spec, line)


def check_pattern(pattern: str, spec: Spec, line: int) -> None:
    if not is_usable(pattern):
        broken = Message('{pattern} is not a page pattern. Write one like "content/**".', pattern=quoted(pattern))
        spec.mistake(broken, line)


def is_usable(pattern: str) -> bool:
    is_a_windows_path = "\\" in pattern and "/" not in pattern
    try:
        compiled((pattern,))
    except (ValueError, re.error):
        return False
    return not is_a_windows_path


def for_one_page(name: str) -> str:
    """A pattern that matches the page of this name and no other. With no slash, one would match at any depth."""
    escaped = re.sub(r"[\\*?\[\]{}]|^[#!]| $", r"\\\g<0>", composed(name))
    return escaped if "/" in escaped else "/" + escaped


def matches(patterns: Sequence[str], path: str) -> bool:
    return bool(patterns) and compiled(tuple(patterns)).match_file(composed(path))


def by_named_extension(patterns: Iterable[str]) -> dict[str, list[str]]:
    """The patterns that end in an extension, such as "data/*.yaml" under ".yaml". Those that take files out are not."""
    named: dict[str, list[str]] = {}
    for pattern in (one for written in patterns for one in without_braces(written)):
        found = re.search(r"[^/](\.[^\W\d]\w*)$", pattern)
        if found and not pattern.startswith("!"):
            named.setdefault(found[1].lower(), []).append(pattern)
    return named
