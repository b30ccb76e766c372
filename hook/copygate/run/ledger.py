"""Which accepted entry covers which finding.

An entry was written by some build, and a later one may advise another value or underline other words. So an entry is
tied only to what its owner can change: its sentence, and the values that the sentence was compared with.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from copygate.base.model import Finding
from copygate.checks.check import Hit
from copygate.language.words import Span
from copygate.pages.page import Page
from copygate.pages.quotation import Quotations
from copygate.run.accepted import Entry, Stored, Wording, wording_of

CONTEXT = 500
"""How much of its sentence a finding keeps on each side."""


class Found(NamedTuple):
    finding: Finding
    hit: Hit


class Ledger:
    """One page's entries. Each covers one finding, once."""

    def __init__(self, entries: Sequence[Stored], page: Page) -> None:
        self._left = {stored.number: stored for stored in entries}
        self._quotations = Quotations(page)
        self._covering: dict[Finding, Stored] = {}

    @property
    def unused(self) -> list[Stored]:
        return list(self._left.values())

    def cover(self, found: Sequence[Found]) -> dict[Finding, Stored]:
        """The closest matches are made first, so that a new finding cannot take the entry of an old one."""
        self._cover_alike(found, lambda wording: wording)
        self._cover_alike(found, lambda wording: (wording.rule, wording.text, wording.sentence))
        self._cover_by_place(found)
        return self._covering

    def _cover_alike(self, found: Sequence[Found], key: Callable[[Wording], Hashable]) -> None:
        alike: dict[Hashable, list[Stored]] = {}
        for stored in self.unused:
            alike.setdefault(key(stored.entry.wording), []).append(stored)
        for one in self._open(found):
            candidates = alike.get(key(wording_of(one.finding)), [])
            for stored in reversed(candidates):
                if _values_stand(stored.entry, one):
                    candidates.remove(stored)
                    self._take(stored, one)
                    break

    def _cover_by_place(self, found: Sequence[Found]) -> None:
        """For findings that now point at other words of the sentence, or at another sentence of the same scope."""
        by_rule: dict[str, list[Found]] = {}
        for one in self._open(found):
            by_rule.setdefault(one.finding.rule, []).append(one)
        for stored in self.unused:
            entry, candidates = stored.entry, by_rule.get(stored.entry.rule)
            if not candidates:
                continue
            places = list(self._quotations.find(entry.sentence, may_be_cut=len(entry.sentence) > CONTEXT))
            for one in candidates if places else ():
                if any(_belongs_to(one.hit, place) for place in places) and _values_stand(entry, one):
                    candidates.remove(one)
                    self._take(stored, one)
                    break

    def _open(self, found: Sequence[Found]) -> list[Found]:
        return [one for one in found if one.finding not in self._covering]

    def _take(self, stored: Stored, one: Found) -> None:
        self._covering[one.finding] = self._left.pop(stored.number)


def _belongs_to(hit: Hit, sentence: Span) -> bool:
    start, end = sentence
    if hit.scope:
        return hit.scope[0] <= start < hit.scope[1]
    return not hit.field and start <= hit.start and hit.end <= end


def _values_stand(entry: Entry, one: Found) -> bool:
    """Whether the prices or known values that the entry was accepted against are still the same."""
    basis, today = one.hit.basis, wording_of(one.finding)
    if basis is None:
        return True
    is_same_text = entry.text == today.text
    if entry.prices:
        return basis.has_prices(entry.prices, is_same_text)
    # An entry with no prices recorded only the advice, which is all that tells what was right on its day.
    return entry.expected in ("", today.expected) or basis.could_advise(entry.expected, is_same_text)
