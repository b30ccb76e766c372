"""What a finding that rests on known values, and not on prices, stays accepted against."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class RightTexts(NamedTuple):
    """Every text that would be right in a hit's place."""

    texts: Sequence[str]

    def recorded(self) -> tuple[str, ...]:
        return ()

    def has_prices(self, recorded: Sequence[str], is_same_text: bool) -> bool:
        return False

    def could_advise(self, advice: str, is_same_text: bool) -> bool:
        return advice in self.texts
