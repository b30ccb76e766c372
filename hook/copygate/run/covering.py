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
    matching = _Matching(entries, page, rules)
    covering = matching.cover([one for one in reported if not rules.by_id[one.finding.rule].locked])
    return Coverage(
        covered=[CoveredFinding(finding, stored) for finding, _ in reported for stored in covering.get(finding, ())],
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
    """Hands out one page's entries. Each covers one finding, and the lesser claims in that finding's sentence."""

    def __init__(self, entries: Sequence[StoredEntry], page: Page, rules: Rules) -> None:
        self._page = page
        self._rules = rules
        self._left = {stored.number: stored for stored in entries}
        self._quotations = Quotations(page)
        self._covering: dict[Finding, list[StoredEntry]] = {}

    @property
    def unused(self) -> list[StoredEntry]:
        return list(self._left.values())

    def cover(self, reported: Sequence[ReportedHit]) -> dict[Finding, list[StoredEntry]]:
        """The closest matches are made first, so that a new finding cannot take the entry of an old one."""
        self._cover_alike(reported, lambda wording: wording)
        self._cover_alike(reported, lambda wording: (wording.rule, wording.text, wording.sentence))
        self._cover_by_place(reported, lambda rule: [rule])
        self._cover_by_place(reported, self._related_to)
        self._cover_lesser_claims(reported)
        self._keep_second_entries(reported)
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

    def _cover_by_place(self, reported: Sequence[ReportedHit], rules_for: Callable[[str], Sequence[str]]) -> None:
        """For findings that now point at other words of the sentence, or at another sentence of the same scope.

        `rules_for` gives the rules whose findings an entry for a rule may cover.
        """
        by_rule: dict[str, list[ReportedHit]] = {}
        for one in self._open(reported):
            by_rule.setdefault(one.finding.rule, []).append(one)
        for stored in self.unused:
            entry = stored.entry
            candidates = [one for rule in rules_for(entry.rule) for one in by_rule.get(rule, ())]
            if not candidates:
                continue
            places = list(self._quotations.find(entry.sentence, may_be_cut=len(entry.sentence) > SENTENCE_REACH))
            for one in candidates:
                if any(_belongs_to(one.hit, place) for place in places) and _values_stand(entry, one):
                    by_rule[one.finding.rule].remove(one)
                    self._take(stored, one)
                    break

    def _related_to(self, name: str) -> list[str]:
        """A claim may pass between a rule and one that it gives way to, as the packs change."""
        graver = self._rules.by_id[name].gives_way_to if name in self._rules.by_id else ()
        return [*graver, *(rule.id for rule in self._rules.rules if name in rule.gives_way_to)]

    def _cover_lesser_claims(self, reported: Sequence[ReportedHit]) -> None:
        """What was one finding may now be two, of which one rule gives way to the other."""
        accepted = {
            (self._page.sentence_at(hit.start), finding.rule): self._covering[finding]
            for finding, hit in reported
            if finding in self._covering and not hit.field
        }
        for finding, hit in self._open(reported):
            for graver in self._rules.by_id[finding.rule].gives_way_to:
                if stored := accepted.get((self._page.sentence_at(hit.start), graver)):
                    self._covering[finding] = stored[:1]

    def _keep_second_entries(self, reported: Sequence[ReportedHit]) -> None:
        """What two related rules reported may now be one finding. Both entries stay, in case one rule is left out."""
        for stored in self.unused:
            related = self._related_to(stored.entry.rule)
            if not related:
                continue
            for finding, _ in reported:
                if finding.rule in related and wording_of(finding).sentence == stored.entry.sentence:
                    self._covering.setdefault(finding, []).append(self._left.pop(stored.number))
                    break

    def _open(self, reported: Sequence[ReportedHit]) -> list[ReportedHit]:
        return [one for one in reported if one.finding not in self._covering]

    def _take(self, stored: StoredEntry, one: ReportedHit) -> None:
        self._covering[one.finding] = [self._left.pop(stored.number)]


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
