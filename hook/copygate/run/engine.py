"""One page against the rules. The command line, the hook, the MCP server and the API all come through here."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoded
from copygate.base.messages import BadInput, Message, Note, internal_error
from copygate.base.model import Acceptance, Finding, Notice, PricedAmount, Result
from copygate.checks.check import CheckFailed, Hit, Reading
from copygate.pages.page import Page
from copygate.rulebook.files import relative, shown
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules
from copygate.run.accepted import Accepted
from copygate.run.ledger import CONTEXT, Found, Ledger

if TYPE_CHECKING:
    from copygate.catalog.history import History
    from copygate.catalog.index import Catalog
    from copygate.catalog.versions import Timeline

UNNAMED = "<stdin>"

_EXCERPT = 120

IsOnlyTime = Callable[[str, Finding], bool]
"""Takes a page's path and a finding that a passed date caused; true if the change under review had no part in it."""


def local_today() -> datetime.date:
    return parse_day(os.environ["COPYGATE_TODAY"]) if os.environ.get("COPYGATE_TODAY") else datetime.date.today()


def parse_day(text: str) -> datetime.date:
    try:
        day = datetime.date.fromisoformat(text)
        if 1900 < day.year < 9000:
            return day
    except ValueError:
        pass
    raise BadInput(Message('"{text}" is not a day. Write it as YYYY-MM-DD.', text=text))


class Settings(NamedTuple):
    accepted: Accepted | None = None
    is_only_time: IsOnlyTime | None = None
    earlier_catalog: Catalog | None = None
    """The price list that the change under review replaced."""
    lists_every_amount: bool = False
    """Also on pages that no price rule covers."""
    applies_every_rule: bool = False
    """To text with no name, also those that have `only`."""


class Engine:
    def __init__(self, rules: Rules, today: datetime.date, settings: Settings | None = None) -> None:
        self.rules = rules
        self.today = today
        self.settings = settings or Settings()

    @cached_property
    def history(self) -> History | None:
        if not self.rules.catalog:
            return None
        from copygate.catalog.history import History

        return History(self.rules.catalog, self._timelines, self.today)

    def _timelines(self) -> Iterator[Timeline]:
        from copygate.run.versions import timelines

        return timelines(self.rules, self.today)

    def check_on(self, day: datetime.date, path: str) -> Result:
        """On a day to come, against the rules that the day matters to."""
        return self.check(path, lambda: self.rules.content_of(path), day)

    def check_file(self, path: str) -> Result:
        return self.check(path, lambda: self.rules.content_of(path))

    def check(self, path: str | None, content: Callable[[], Decoded], day: datetime.date | None = None) -> Result:
        """`path` is absolute, or None for text with no name. Whatever goes wrong is an error in the result."""
        name = shown(path) if path else UNNAMED
        result = Result()
        try:
            if path:
                self.rules.pages.refuse_unknown_format(path)
            decoded = content()
            with limits.page_deadline(len(decoded.text)):
                reading = self.read(decoded, path, day)
                notes = [Note(decoded.note), *reading.page.notes] if decoded.note else reading.page.notes
                result.notes = [Notice.of(note.at(name), self.rules.message_language) for note in notes]
                rules = [
                    rule for rule in self.rules.triggers.rules_for(reading) if not day or rule.check.depends_on_the_day
                ]
                self._apply_rules(rules, reading, path, name, result)
            result.pages = int(not result.errors)
        except BadInput as problem:
            result.errors.append(Notice.of(problem.at(name), self.rules.message_language))
        except Exception as error:
            if os.environ.get("COPYGATE_DEBUG"):
                raise
            result.errors.append(Notice(name, None, internal_error(error).say(self.rules.message_language)))
        return result

    def read(self, content: Decoded, path: str | None, day: datetime.date | None = None) -> Reading:
        rules = self.rules
        profile = rules.pages.profile_of(path)
        return Reading(
            rules.pages.read(content, shown(path) if path else UNNAMED, profile),
            writes_month_first=profile.language.writes_month_first,
            today=day or self.today,
            history=self.history,
            earlier_catalog=self.settings.earlier_catalog if path else None,
            is_archived=profile.is_archived,
        )

    def _apply_rules(self, rules: list[Rule], reading: Reading, path: str | None, name: str, result: Result) -> None:
        key = relative(path, self.rules.root) if path else None
        found: list[Found] = []
        is_for_all = key is None and self.settings.applies_every_rule
        for rule in rules:
            try:
                for hit in (
                    rule.hits(reading) if is_for_all or rule.applies_to(self.rules.pages.profile_of(path)) else ()
                ):
                    finding = self._finding(rule, hit, reading.page, name)
                    if hit.is_note:
                        result.notes.append(Notice(name, finding.line, finding.detail or ""))
                    else:
                        found.append(Found(finding, hit))
                    if len(found) > limits.FINDINGS_PER_PAGE:
                        raise limits.past_limit(
                            Message("Too many findings: the limit is {limit}.", limit=limits.FINDINGS_PER_PAGE)
                        )
            except CheckFailed as failure:
                message = Message(
                    "Rule {rule} ({place}): {problem}", rule=rule.id, place=rule.place, problem=failure.message
                )
                result.errors.append(Notice(name, None, message.say(self.rules.message_language)))
        found.sort(key=lambda one: (one.finding.line, one.finding.column, one.finding.rule))
        result.compared_prices = {finding: hit.basis.recorded() for finding, hit in found if hit.basis}
        self._report(self._not_accepted(found, reading.page, key, result), path, result)
        if key is None and not is_for_all:
            self._note_unapplied_rules(name, result)
        price_rule = self.rules.price_rule
        if self.settings.lists_every_amount or (
            price_rule and price_rule.applies_to(self.rules.pages.profile_of(path))
        ):
            result.amounts = list(self._amounts(reading, name, price_rule, path))
            for amount, judgement in zip(result.amounts, reading.judgements, strict=True):
                result.surroundings[amount[:3]] = _surroundings(reading.page, *judgement.amount[:2])

    def _not_accepted(self, found: list[Found], page: Page, key: str | None, result: Result) -> list[Found]:
        """The accepted ones go into the result, with a note on each entry that covers nothing."""
        accepted = self.settings.accepted
        if not accepted or not key or not accepted.of_page(key):
            return found
        ledger = Ledger(accepted.of_page(key), page)
        covering = ledger.cover([one for one in found if not self.rules.by_id[one.finding.rule].locked])
        for finding in (one.finding for one in found if one.finding in covering):
            entry, number, _ = covering[finding]
            result.accepted += 1
            result.acceptances.append(Acceptance(finding, entry.by, entry.date, entry.reason))
            result.entries_used[number] = finding
        if not result.errors:
            result.notes += accepted.notes_on(ledger.unused, self.rules)
        return [one for one in found if one.finding not in covering]

    def _report(self, found: list[Found], path: str | None, result: Result) -> None:
        """A finding that only time caused, in someone else's page, is a note."""
        is_only_time = self.settings.is_only_time
        for finding, hit in found:
            if hit.by_date and path and is_only_time and is_only_time(path, finding):
                spared = Message("It does not block this change, but it needs mending.")
                result.notes.append(
                    Notice(
                        finding.path,
                        finding.line,
                        f"{finding.text}: {finding.detail} {spared.say(self.rules.message_language)}",
                    )
                )
            else:
                result.findings.append(finding)

    def _note_unapplied_rules(self, name: str, result: Result) -> None:
        if rules := ", ".join(rule.id for rule in self.rules.rules if rule.only):
            note = Message("The text has no name, so rules for certain pages were not applied: {rules}.", rules=rules)
            result.notes.append(Notice(name, None, (note).say(self.rules.message_language)))

    def _finding(self, rule: Rule, hit: Hit, page: Page, name: str) -> Finding:
        if hit.field:
            (start, end), text, before, after = hit.field.source, hit.field.value, "", ""
        else:
            (start, end), text = page.source_span(hit.start, hit.end), page.shown(hit.start, hit.end)
            before, after = _surroundings(page, hit.start, hit.end)
        line, column = page.position(start)
        line_start, line_end = page.line_span(line)
        excerpt_start = max(line_start, start - _EXCERPT)
        lang = self.rules.message_language
        reason = hit.heading or rule.reason
        end_line, end_column = page.position(end)
        return Finding(
            path=name,
            line=line,
            column=column,
            end_line=end_line,
            end_column=end_column,
            rule=rule.id,
            kind=rule.kind.finding,
            text=text,
            reason=reason.say(lang),
            expected=hit.expected,
            detail=hit.detail.say(lang) if hit.detail else None,
            author=rule.author,
            before=before,
            after=after,
            excerpt=page.source[excerpt_start : min(line_end, start + 2 * _EXCERPT)],
            excerpt_column=excerpt_start - line_start + 1,
        )

    def _amounts(self, reading: Reading, name: str, rule: Rule | None, path: str | None) -> Iterator[PricedAmount]:
        from copygate.language.numbers import plain

        page = reading.page
        excused = rule.exceptions.on(reading) if rule else None
        for amount, verdict, why, item, expected, *_ in reading.judgements:
            if (
                rule
                and excused
                and verdict != "agrees"
                and (not rule.applies_to(self.rules.pages.profile_of(path)) or excused(amount.start, amount.end))
            ):
                verdict, expected = "not_a_list_price", None
                why = Message("The rules exempt it from comparison.")
            line, column = page.position(page.source_span(amount.start, amount.end)[0])
            yield PricedAmount(
                path=name,
                line=line,
                column=column,
                text=page.shown(amount.start, amount.end),
                value=plain(amount.value),
                value_to=None if amount.value_to is None else plain(amount.value_to),
                currency=amount.currency or "",
                verdict=verdict,
                item=item.code if item else None,
                name=item.label if item else None,
                expected=expected,
                why=why.say(self.rules.message_language),
            )


def _surroundings(page: Page, start: int, end: int) -> tuple[str, str]:
    return (
        page.shown(max(page.sentence_at(start)[0], start - CONTEXT), start),
        page.shown(end, min(page.sentence_at(end - 1)[1], end + CONTEXT)),
    )
