"""What an unknown key was meant to be."""

from __future__ import annotations

from collections.abc import Iterable

from copygate.base.messages import KeyName, Message, either, nearest_word, suggestion
from copygate.checks import KINDS

_SWITCHING_OFF = frozenset(
    """
    skip only except except_words exclude include archive leave_out technical_fields front_matter
    unless excuses said_of not_about gives_way_to drop_forms at_most only_listed exempt expired_only check
    """.split()
)
"""The keys that take pages or hits out of the check. Whoever follows a wrong guess at one gets a silent pass."""


def meant_key(written: str, known: Iterable[tuple[str, str]]) -> Message | None:
    return suggestion(written, _candidates(written, known))


def sections_with(key: str) -> Message | None:
    """For a key that is spelt right, but stands under another kind of rule."""
    kinds = [kind for kind in KINDS if any(key in (own.en, own.cs) for own in kind.module.KEYS)]
    if not kinds:
        return None
    return Message("It belongs under {sections}.", sections=either(KeyName(kind.en, kind.cs) for kind in kinds))


def nearest_key(written: str, known: Iterable[tuple[str, str]]) -> str | None:
    """The one that `meant_key` names."""
    return nearest_word(written, _candidates(written, known))


def _candidates(written: str, known: Iterable[tuple[str, str]]) -> list[str]:
    """`known` are the English and the Czech name of each key."""
    return [
        name
        for english, czech in known
        for name in (english, czech)
        if english not in _SWITCHING_OFF or _is_one_slip_from(written, name)
    ]


def _is_one_slip_from(written: str, name: str) -> bool:
    """One letter is added, left out or mistyped, or two neighbours are swapped."""
    while written and name and written[0] == name[0]:
        written, name = written[1:], name[1:]
    while written and name and written[-1] == name[-1]:
        written, name = written[:-1], name[:-1]
    return max(len(written), len(name)) <= 1 or (len(written) == 2 and written == name[::-1])
