"""One page against the rules. The command line, the hook, the servers and the API all come through here."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoded
from copygate.base.messages import BadInput, Message, Note, as_bad_input
from copygate.base.model import Finding, Notice
from copygate.checks.check import CheckFailed, PagesLists, Reading
from copygate.pages.page import Page
from copygate.rulebook.files import shown
from copygate.rulebook.pages import PageProfile
from copygate.rulebook.rule import Rule
from copygate.run.checked import CheckedPage, Coverage
from copygate.run.findings import ReportedHit, finding_of
from copygate.run.other_language import other_language_of
from copygate.run.plan import Plan

if TYPE_CHECKING:
    from copygate.catalog.index import Catalog
    from copygate.run.market import Market

UNNAMED = "<stdin>"


def shown_name(path: str | None) -> str:
    return shown(path) if path else UNNAMED


def reading_notes(content: Decoded, page: Page) -> list[Note]:
    """What the decoder and the page's reader have to say of the page."""
    notes = [Note(content.note), *page.notes] if content.note else page.notes
    return [note.at(page.name) for note in notes]


class _Hits(NamedTuple):
    """What the rules gave on one page, before any finding is accepted or spared."""

    reported: list[ReportedHit]
    notes: list[Notice]
    errors: list[Notice]


class Engine:
    def __init__(self, plan: Plan) -> None:
        self.plan: Final = plan
        self.rules: Final = plan.rules
        self._markets: dict[Catalog, Market] = {}

    def market_of(self, catalog: Catalog) -> Market:
        from copygate.run.market import Market

        if catalog not in self._markets:
            self._markets[catalog] = Market(catalog, self.plan)
        return self._markets[catalog]

    def check_file(self, path: str, day: datetime.date | None = None) -> CheckedPage:
        return self.check(path, partial(self.rules.content_of, path), day)

    def check(self, path: str | None, content: Callable[[], Decoded], day: datetime.date | None = None) -> CheckedPage:
        """`path` is absolute, or None for text with no name. Whatever goes wrong is an error of the page.

        With a `day`, the page is judged on it, and only by the rules that the day matters to.
        """
        try:
            if path:
                self.rules.pages.refuse_unknown_format(path)
            decoded = content()
            with limits.page_deadline(len(decoded.text)):
                return self._check(path, decoded, day)
        except Exception as error:
            return CheckedPage(path, errors=[self._notice(as_bad_input(error).at(shown_name(path)))])

    def read(self, content: Decoded, name: str, profile: PageProfile, day: datetime.date | None = None) -> Reading:
        page = self.rules.pages.read(content, name, profile)
        return Reading(
            page,
            today=day or self.plan.today,
            lists=self._lists_of(page, profile.name),
            name=profile.name,
            is_built=os.path.abspath(name) in self.plan.selection.built,
            is_archived=profile.is_archived,
            writes_month_first=profile.language.writes_month_first,
            given_language=profile.language.code if self.rules.pages.languages else None,
        )

    def _lists_of(self, page: Page, name: str | None) -> PagesLists:
        """Text with no name has no past, and may be meant for any market."""
        price_lists, catalogues = self.rules.price_lists, self.rules.catalogues
        catalogue = catalogues.of_page(name) if catalogues else None
        own = price_lists.of_page(name) if price_lists else None
        if own is None:
            return PagesLists(catalogue=catalogue)
        market = self.market_of(own)
        if name is None:
            return PagesLists(market.history, catalogue=catalogue)
        others = [other for other in price_lists or () if other is not own]
        return PagesLists(market.history, market.replaced_list_of(name), market.past_of(page), others, catalogue)

    def _check(self, path: str | None, content: Decoded, day: datetime.date | None) -> CheckedPage:
        profile = self.rules.pages.profile_of(path)
        reading = self.read(content, shown_name(path), profile, day)
        notes = [self._notice(note) for note in reading_notes(content, reading.page)]
        hits = self._apply(self._rules_for(reading, profile, day), reading)
        coverage = self._coverage(hits, reading.page, profile, path)
        accepted = {one.finding for one in coverage.covered}
        findings, spared = self._spare_lapsed_offers(
            [one for one in hits.reported if one.finding not in accepted], path
        )
        checked = CheckedPage(
            path,
            findings=findings,
            notes=[*notes, *hits.notes, *coverage.notes, *spared],
            errors=hits.errors,
            covered=coverage.covered,
            compared_prices=[(finding, hit.basis.recorded()) for finding, hit in hits.reported if hit.basis],
            other_language=other_language_of(reading.page, profile, self.rules),
        )
        if self.rules.measuring_a_field:
            checked = checked._replace(field_names=frozenset(field.name for field in reading.page.fields))
        if self.plan.lists_statements:
            from copygate.run.statements import product_statements

            checked = checked._replace(statements=list(product_statements(reading, profile, self.rules)))
        checked = self._with_amounts(checked, reading, profile)
        if self.plan.keeps_prose:
            from copygate.run.prose import prose_of

            checked = checked._replace(prose=prose_of(reading, hits.reported, checked.amounts))
        return checked

    def _rules_for(self, reading: Reading, profile: PageProfile, day: datetime.date | None) -> list[Rule]:
        rules = self.rules.triggers.rules_for(reading)
        if day:
            rules = [rule for rule in rules if rule.check.depends_on_the_day]
        if profile.name is None and self.plan.ignores_only:
            return [rule for rule in rules if rule.is_for_language_of(profile)]
        return [rule for rule in rules if rule.applies_to(profile)]

    def _apply(self, rules: Sequence[Rule], reading: Reading) -> _Hits:
        """A rule that fails is an error, and the others are still applied."""
        hits, page = _Hits([], [], []), reading.page
        for rule in rules:
            try:
                for hit in rule.hits(reading, rules):
                    finding = finding_of(hit, rule, page, self.rules.message_language)
                    if hit.is_note:
                        hits.notes.append(Notice(page.name, finding.line, finding.detail or ""))
                    else:
                        hits.reported.append(ReportedHit(finding, hit))
                    if len(hits.reported) > limits.FINDINGS_PER_PAGE:
                        raise limits.past_limit(
                            Message("Too many findings: the limit is {limit}.", limit=limits.FINDINGS_PER_PAGE)
                        )
            except CheckFailed as failure:
                message = Message(
                    "Rule {rule} ({place}): {problem}", rule=rule.id, place=rule.place, problem=failure.message
                )
                hits.errors.append(self._notice(BadInput(message, path=page.name)))
        hits.reported.sort(key=lambda one: (one.finding.place, one.finding.rule))
        return hits

    def _coverage(self, hits: _Hits, page: Page, profile: PageProfile, path: str | None) -> Coverage:
        accepted = self.plan.accepted
        if not accepted or not profile.name:
            return Coverage()
        entries = accepted.of_page(profile.name)
        if not entries and not (hits.reported and path in self.plan.selection.built):
            return Coverage()
        from copygate.run.covering import cover, cover_as_in_the_sources

        if not entries:
            return cover_as_in_the_sources(hits.reported, accepted.stored, page, self.rules)
        coverage = cover(hits.reported, entries, page, self.rules)
        # Where a rule failed, an entry that covers nothing may still be needed.
        return coverage._replace(notes=()) if hits.errors else coverage

    def _spare_lapsed_offers(
        self, reported: Sequence[ReportedHit], path: str | None
    ) -> tuple[list[Finding], list[Notice]]:
        """A finding that only the passing of time caused, on a page that the change leaves alone, becomes a note."""
        is_only_time = self.plan.is_only_time
        findings, notes = [], []
        for finding, hit in reported:
            if hit.by_date and path and is_only_time and is_only_time(path, finding):
                spared = Message(
                    "{text}: {detail} It does not stop this change, but it needs fixing.",
                    text=finding.text,
                    detail=finding.detail,
                )
                notes.append(self._notice(Note(spared, finding.line, finding.path)))
            else:
                findings.append(finding)
        return findings, notes

    def _with_amounts(self, checked: CheckedPage, reading: Reading, profile: PageProfile) -> CheckedPage:
        price_rule = self.rules.price_rule
        if not self.plan.lists_every_amount and not (price_rule and price_rule.applies_to(profile)):
            return checked
        from copygate.run.amounts import priced_amounts, surroundings_of_amounts

        return checked._replace(
            amounts=priced_amounts(reading, profile, self.rules),
            surroundings=surroundings_of_amounts(reading) if self.plan.keeps_surroundings else (),
        )

    def _notice(self, said: BadInput | Note) -> Notice:
        return Notice.of(said, self.rules.message_language)
