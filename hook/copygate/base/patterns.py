"""Regular expressions that cost nothing until they are used."""

from __future__ import annotations

import re
from typing import cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source = source
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        """Python asks only for what the object lacks, so each method is looked up here once."""
        attribute = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, attribute)
        return attribute


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Stands in for `re.compile` in the modules that every run imports, since a page needs few of their patterns.

    It has a pattern's methods, but the functions of `re` do not take it, and it is not the `re` of its matches.
    """
    return cast("re.Pattern[str]", _LazyPattern(source, flags))
