"""One rule reports one place once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from copygate.checks.check import Hit
from copygate.pages.page import Page

_WIDEST_JOIN = 1000
"""In characters. Text with no full stop is one endless sentence."""


def each_place_once(hits: Iterable[Hit], page: Page) -> Iterator[Hit]:
    """Of hits that overlap, the first and longest is kept."""
    reported_up_to, reported_fields = 0, set()
    for hit in sorted(_joined(hits, page), key=lambda hit: (hit.start, -hit.end)):
        if hit.is_note:
            yield hit
        elif hit.field and hit.field.source not in reported_fields:
            reported_fields.add(hit.field.source)
            yield hit
        elif not hit.field and hit.start >= reported_up_to:
            reported_up_to = hit.end
            yield hit


def _joined(hits: Iterable[Hit], page: Page) -> list[Hit]:
    """A joined hit has every word of its sentence that offends, so that an exception for it leaves none behind."""
    joined: list[Hit] = []
    for hit in sorted(hits, key=lambda hit: (hit.start, hit.end)):
        if joined and _belongs_to(hit, joined[-1], page):
            joined[-1] = joined[-1]._replace(end=max(joined[-1].end, hit.end))
        else:
            joined.append(hit)
    return joined


def _belongs_to(hit: Hit, earlier: Hit, page: Page) -> bool:
    if not hit.joins_its_sentence or not earlier.joins_its_sentence:
        return False
    return hit.start < min(page.sentence_at(earlier.start)[1], earlier.start + _WIDEST_JOIN)
