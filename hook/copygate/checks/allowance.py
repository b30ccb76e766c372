"""`at_most`: the first few hits of a scope are allowed."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from copygate.base.messages import Message
from copygate.checks.check import Hit
from copygate.checks.scopes import scope_at
from copygate.pages.page import Page


def beyond_the_allowance(hits: Iterable[Hit], page: Page, at_most: int, within: str) -> Iterator[Hit]:
    counted = _distinct(hits, page)
    starts = [hit.start for hit in counted]
    for index, hit in enumerate(counted):
        first, last = (bisect_left(starts, offset) for offset in scope_at(page, hit.start, within))
        if index - first >= at_most:
            yield hit._replace(detail=hit.detail or _too_many(within, last - first, at_most))


def _distinct(hits: Iterable[Hit], page: Page) -> list[Hit]:
    """What would be reported as one finding counts once, such as a word that a pattern finds too."""
    distinct = []
    counted_up_to = 0
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
        if hit.start >= counted_up_to:
            distinct.append(hit)
            counted_up_to = page.sentence_at(hit.start)[1] if hit.joins_its_sentence else hit.end
    return distinct


def _too_many(within: str, count: int, most: int) -> Message:
    return {
        "sentence": Message(
            "Occurrences in this sentence: {count}. The most allowed is {most}.", count=count, most=most
        ),
        "paragraph": Message(
            "Occurrences in this paragraph: {count}. The most allowed is {most}.", count=count, most=most
        ),
        "section": Message("Occurrences in this section: {count}. The most allowed is {most}.", count=count, most=most),
        "page": Message("Occurrences on this page: {count}. The most allowed is {most}.", count=count, most=most),
    }[within]
