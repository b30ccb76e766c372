"""Which accepted entry covers which finding.

A later version of copygate may advise another value, or underline other words, than the one that wrote an entry. So an
entry is tied only to what its owner can change: its sentence, and the values that the sentence was compared with.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence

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
    """Hands out one page's entries. Each covers one claim, which an earlier build may have reported in another way."""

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
        self._cover_by_place(reported)
        self._cover_by_related_rules(reported)
        self._cover_split_claims(reported)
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
            candidates = by_rule.get(stored.entry.rule, [])
            if first := next(self._in_the_place_of(stored.entry, candidates), None):
                candidates.remove(first)
                self._take(stored, first)

    def _cover_by_related_rules(self, reported: Sequence[ReportedHit]) -> None:
        """As the packs change, a claim may pass to a rule that its own gives way to, or to one that gives way to that.

        Where two rules reported one claim, both entries go to its one finding. The second must not cover a new copy.
        """
        for stored in self.unused:
            rule = stored.entry.rule
            related = [one for one in reported if self._are_related(one.finding.rule, rule)]
            alike = [
                one for one in self._in_the_place_of(stored.entry, related) if rule not in self._rules_covering(one)
            ]
            if alike:
                self._take(stored, next((one for one in alike if one.finding in self._covering), alike[0]))

    def _cover_split_claims(self, reported: Sequence[ReportedHit]) -> None:
        """What an earlier build reported as one finding may now be two, of related rules, in the same sentence."""
        covered: dict[Span, list[CoveredFinding]] = {}
        in_sentences = [one for one in reported if not one.hit.field]
        for finding, hit in in_sentences:
            for stored in self._covering.get(finding, ()):
                covered.setdefault(self._page.sentence_at(hit.start), []).append(CoveredFinding(finding, stored))
        for finding, hit in self._open(in_sentences):
            neighbours = covered.get(self._page.sentence_at(hit.start), ())
            if stored_as_one := [one.stored for one in neighbours if self._may_have_been_one(one, finding)]:
                self._covering[finding] = stored_as_one[:1]

    def _may_have_been_one(self, covered: CoveredFinding, other: Finding) -> bool:
        """The entry underlines other words than this build does. Or both rules share one register's claims out."""
        entry = covered.stored.entry
        if not self._are_related(other.rule, entry.rule):
            return False
        rules = [self._rules.by_id[finding.rule] for finding in (covered.finding, other)]
        return entry.wording != wording_of(covered.finding) or all("register" in rule.spec for rule in rules)

    def _in_the_place_of(self, entry: AcceptedEntry, candidates: Sequence[ReportedHit]) -> Iterator[ReportedHit]:
        if not candidates:
            return
        places = list(self._quotations.find(entry.sentence, may_be_cut=len(entry.sentence) > SENTENCE_REACH))
        for one in candidates:
            if any(_belongs_to(one.hit, place) for place in places) and _values_stand(entry, one):
                yield one

    def _are_related(self, reporting: str, recorded: str) -> bool:
        rules = self._rules.by_id
        return recorded in rules[reporting].gives_way_to or (
            recorded in rules and reporting in rules[recorded].gives_way_to
        )

    def _rules_covering(self, one: ReportedHit) -> list[str]:
        return [stored.entry.rule for stored in self._covering.get(one.finding, ())]

    def _open(self, reported: Sequence[ReportedHit]) -> list[ReportedHit]:
        return [one for one in reported if one.finding not in self._covering]

    def _take(self, stored: StoredEntry, one: ReportedHit) -> None:
        self._covering.setdefault(one.finding, []).append(self._left.pop(stored.number))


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
