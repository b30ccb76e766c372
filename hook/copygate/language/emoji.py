"""Emoji, as a reader counts them: a family, a flag or a thumb with its skin tone is one."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.language.words import Span

AS_A_PICTURE = "\ufe0f"
_AS_TEXT = "\ufe0e"

_MAY_HOLD_ONE = "[\u203c-\U0010ffff]"
_TYPOGRAPHIC = "[\0-\u2138\u213a-\u25ff♀♂♠♣♥♦☑✔✖➡⤴⤵⬅⬆⬇〰]"
"""Digits, arrows, bullets and ticks. They are emoji only where they are drawn as pictures."""
_EMOJI = rf"""
    (?![©®™])
    (?= \p{{Emoji_Presentation}} | \p{{Emoji}}[{AS_A_PICTURE}\u20e3] | (?!{_TYPOGRAPHIC})\p{{Emoji}} )
    (?!.{_AS_TEXT})
    \X
"""


def find_emoji(text: str) -> Iterator[Span]:
    if re.search(_MAY_HOLD_ONE, text):
        import regex

        yield from (found.span() for found in regex.finditer(_EMOJI, text, regex.VERBOSE))
