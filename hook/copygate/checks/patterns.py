"""A rule owner's regular expression, made safe to run on a page."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from copygate.base import limits
from copygate.base.messages import BadInput, Message, quoted, with_technical_detail
from copygate.base.patterns import lazy_pattern
from copygate.checks.check import CheckFailed
from copygate.checks.literals import is_plain, needed_by

if TYPE_CHECKING:
    import regex

_PART = lazy_pattern(
    r"""(?P<escape>\\[NpP]\{[^}]*\}|\\.)|(?P<set>\[\^?\]?(?:\\.|\[:\w+:\]|[^\]\\])*\])|(?P<spaces>[ \u00a0]+)
    |\{(?P<times>\d+)(?:,\d*)?\}|(?P<bracket>[()])""",
    re.VERBOSE | re.DOTALL,
)
_SPACE_IN_SET = lazy_pattern(r"(\\.)|(?<!-)[ ](?!-[^\]])")
_LOOKS_BEYOND_ITS_HIT = lazy_pattern(r"\(\?<?[=!]|\\[AZzK]")
_RUN = lazy_pattern("[^\n\0\ufffc]+")
_BREAK = lazy_pattern("[\n\0\ufffc]")
_PROBE = "Aa 1. ž,"
"""It has each kind of character, so that a pattern which can match empty text does so in it."""
_GREATEST_PENALTY = 20
_MOST_DIGITS = 12


class Pattern:
    """Ignores letter case, lets a space match any white space, and never matches across blocks or code."""

    def __init__(self, written: str, is_trusted: bool = False) -> None:
        """A pack's patterns are trusted, since its tests compile them."""
        self.written = written
        self._timeouts = 0
        self._block_by_block = bool(_LOOKS_BEYOND_ITS_HIT.search(written))
        self.needed = needed_by(written)
        if not is_trusted and not is_plain(written):
            self._refuse_mistakes()

    @cached_property
    def _compiled(self) -> regex.Pattern[str]:
        import regex

        written = self.written
        try:
            _refuse_huge(written)
            return regex.compile(_PART.sub(_widen_spaces, written), regex.IGNORECASE | regex.MULTILINE)
        except (regex.error, ValueError, RecursionError, OverflowError, KeyError) as error:
            broken = Message(
                "The pattern {pattern} cannot be used as a regular expression. Put \\ before a ( [ + * or ? that you "
                "mean as it is, or list plain words instead of a pattern.",
                pattern=quoted(self.written),
            )
            raise BadInput(with_technical_detail(broken, getattr(error, "msg", error))) from None

    def _refuse_mistakes(self) -> None:
        _refuse_mangled(self.written)
        if any(not found[0] for text in ("", _PROBE) for found in self._search(text, limits.PATTERN_SECONDS)):
            raise BadInput(
                Message(
                    "The pattern {pattern} matches empty text, so it would match everywhere. Look for a stray |, * "
                    "or ?.",
                    pattern=quoted(self.written),
                ),
            )

    @property
    def groups(self) -> int:
        return self._compiled.groups

    def may_match(self, lower: str) -> bool:
        return self.needed.is_in(lower)

    def find(self, text: str) -> Iterator[tuple[int, regex.Match[str]]]:
        """Each match, with the offset of the text that it was found in."""
        # A pattern that keeps running away gets less and less time, or a large site would take an hour to fail.
        penalty = min(_GREATEST_PENALTY, 1 + self._timeouts**2)
        seconds = limits.PATTERN_SECONDS * (1 + len(text) / limits.MB) / penalty
        deadline = time.process_time() + seconds
        if not self._block_by_block:
            matches = self._search(text, deadline - time.process_time())
            if not any(_BREAK.search(found[0]) for found in matches):
                yield from ((0, found) for found in matches if found[0])
                return
        for run in _RUN.finditer(text):
            yield from (
                (run.start(), found) for found in self._search(run[0], deadline - time.process_time()) if found[0]
            )

    def _search(self, text: str, seconds: float) -> list[regex.Match[str]]:
        try:
            return list(self._compiled.finditer(text, timeout=max(seconds, 0)))
        except (TimeoutError, MemoryError):
            self._timeouts += 1
            raise CheckFailed(
                Message(
                    "The pattern {pattern} ran too long and was stopped. Simplify it: avoid a repeat inside a "
                    "repeat, such as (a+)+.",
                    pattern=quoted(self.written),
                ),
            ) from None


def _widen_spaces(part: re.Match[str]) -> str:
    if part["spaces"] or part["escape"] == "\\ ":
        return part[0] if part.string.startswith("(?x") else r"(?:\s++)"
    if part["set"]:
        return _SPACE_IN_SET.sub(lambda found: found[1] or r"\s", part[0])
    return part[0]


def _refuse_mangled(written: str) -> None:
    if re.search("[\a\b\f\v\0\x1b]", written):
        raise BadInput(
            Message(
                "In double quotes, YAML turned \\b (or a like escape) into a control character, so the pattern "
                "would never match. Put it in 'single quotes'."
            )
        )
    if re.search(r"(?<!\\)\\\\[bdsw]", written):
        raise BadInput(
            Message(
                "The pattern has a doubled backslash, so it looks for a real one. Outside double quotes, write "
                "\\b and \\w with one; for a real backslash write [\\\\]."
            )
        )


def _refuse_huge(written: str) -> None:
    """Compiling unrolls counted repeats, and nested ones multiply. This estimates the size, group by group."""
    sizes = [1]
    last = 1
    for part in _PART.finditer(written):
        if part["bracket"] == "(":
            sizes.append(1)
        elif part["times"]:
            follows_group = written[part.start() - 1] in ")}"
            last = (last if follows_group else 1) * max(1, int(part["times"][:_MOST_DIGITS]))
            sizes[-1] += last
        elif part["bracket"] and len(sizes) > 1:
            last = sizes.pop()
            sizes[-1] += last
        if sizes[-1] > limits.PATTERN_REPEATS:
            raise ValueError(f"> {limits.PATTERN_REPEATS} ×")
