"""Follows the names by which lists take in lists, and rules give way to rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

Name = TypeVar("Name")


def reached_from(names: Sequence[Name], references: Mapping[Name, Sequence[Name]]) -> list[Name]:
    """The names and all that they refer to, however indirectly. References may run in a circle."""
    reached = dict.fromkeys(names)
    waiting = list(names)
    while waiting:
        for other in references.get(waiting.pop(), ()):
            if other not in reached:
                reached[other] = None
                waiting.append(other)
    return list(reached)
