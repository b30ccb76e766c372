"""Which accepted entry covers which finding.

A later version of copygate may advise another value, or underline other words, than the one that wrote an entry. So an
entry is tied only to what its owner can change: its sentence, and the values that the sentence was compared with.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from copygate.base.model import Finding, Notice
from copygate.checks.check import Hit
from copygate.language.words import Span
from copygate.pages.page import Page
from copygate.pages.quotation import Quotations
from copygate.rulebook.rules import Rules
from copygate.run.accepted import AcceptedEntry, StoredEntry, Wording, notes_on_unused, wording_of
from copygate.run.checked import Coverage, CoveredFinding
from copygate.run.findings import SENTENCE_REACH, ReportedHit


def cover(reported: Sequence[ReportedHit], entries: Sequence[StoredEntry], page: Page, rules: Rules) -> Coverage:
    """Matches one page's findings with its entries. No entry covers a finding of a locked rule."""
    matching = _Matching(entries, page)
    covering = matching.cover([one for one in reported if not rules.by_id[one.finding.rule].locked])
    return Coverage(
        covered=[CoveredFinding(one.finding, covering[one.finding]) for one in reported if one.finding in covering],
        notes=[Notice.of(note, rules.message_language) for note in notes_on_unused(matching.unused, rules)],
    )


def cover_as_in_the_sources(
    reported: Sequence[ReportedHit], entries: Sequence[StoredEntry], page: Page, rules: Rules
) -> Coverage:
    """A built page may show the sentences of any source, and what is accepted there is accepted here."""
    texts = {wording_of(one.finding).text for one in reported}
    alike = [stored for stored in entries if stored.entry.text in texts]
    return cover(reported, alike, page, rules)._replace(notes=())


class _Matching:
    """Hands out one page's entries. Each covers at most one finding."""

    def __init__(self, entries: Sequence[StoredEntry], page: Page) -> None:
        self._left = {stored.number: stored for stored in entries}
        self._quotations = Quotations(page)
        self._covering: dict[Finding, StoredEntry] = {}

    @property
    def unused(self) -> list[StoredEntry]:
        return list(self._left.values())

    def cover(self, reported: Sequence[ReportedHit]) -> dict[Finding, StoredEntry]:
        """The closest matches are made first, so that a new finding cannot take the entry of an old one."""
        self._cover_alike(reported, lambda wording: wording)
        self._cover_alike(reported, lambda wording: (wording.rule, wording.text, wording.sentence))
        self._cover_by_place(reported)
        return self._covering

    def _cover_alike(self, reported: Sequence[ReportedHit], key: Callable[[Wording], Hashable]) -> None:
        alike: dict[Hashable, list[StoredEntry]] = {}
        for stored in self.unused:
            alike.setdefault(key(stored.entry.wording), []).append(stored)
        for one in self._open(reported):
            candidates = alike.get(key(wording_of(one.finding)), [])
            for stored in reversed(candidates):
                if _values_stand(stored.entry, one):
                    candidates.remove(stored)
                    self._take(stored, one)
                    break

    def _cover_by_place(self, reported: Sequence[ReportedHit]) -> None:
        """For findings that now point at other words of the sentence, or at another sentence of the same scope."""
        by_rule: dict[str, list[ReportedHit]] = {}
        for one in self._open(reported):
            by_rule.setdefault(one.finding.rule, []).append(one)
        for stored in self.unused:
            entry, candidates = stored.entry, by_rule.get(stored.entry.rule)
            if not candidates:
                continue
            places = list(self._quotations.find(entry.sentence, may_be_cut=len(entry.sentence) > SENTENCE_REACH))
            for one in candidates:
                if any(_belongs_to(one.hit, place) for place in places) and _values_stand(entry, one):
                    candidates.remove(one)
                    self._take(stored, one)
                    break

    def _open(self, reported: Sequence[ReportedHit]) -> list[ReportedHit]:
        return [one for one in reported if one.finding not in self._covering]

    def _take(self, stored: StoredEntry, one: ReportedHit) -> None:
        self._covering[one.finding] = self._left.pop(stored.number)


def _belongs_to(hit: Hit, sentence: Span) -> bool:
    start, end = sentence
    if hit.scope:
        return hit.scope[0] <= start < hit.scope[1]
    return not hit.field and start <= hit.start and hit.end <= end


def _values_stand(entry: AcceptedEntry, one: ReportedHit) -> bool:
    """Whether the prices or known values that the entry was accepted against are still the same."""
    basis, today = one.hit.basis, wording_of(one.finding)
    if basis is None:
        return True
    is_same_text = entry.text == today.text
    if entry.prices:
        return basis.has_prices(entry.prices, is_same_text)
    # An entry with no prices has only its advice to tell what the right value was when it was written.
    return entry.expected in ("", today.expected) or basis.could_advise(entry.expected, is_same_text)
