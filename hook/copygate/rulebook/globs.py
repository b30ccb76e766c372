"""Page patterns, which work as in .gitignore."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from copygate.language.words import composed

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


@cache
def compiled(patterns: tuple[str, ...]) -> GitIgnoreSpec:
    """Raises ValueError for a broken pattern."""
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(
        pattern.removeprefix(".") if pattern.startswith("./") else pattern for pattern in patterns
    )


def matches(patterns: Sequence[str], path: str) -> bool:
    return bool(patterns) and compiled(tuple(patterns)).match_file(composed(path))


def named_extension(pattern: str) -> str | None:
    """The ".yaml" of "data/*.yaml". A pattern that takes files out names none."""
    found = re.search(r"[^/](\.[^\W\d]\w*|\.\{.*\})$", pattern)
    return found[1].lower() if found and not pattern.startswith("!") else None
