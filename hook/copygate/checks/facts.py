"""`facts`: a contact, a stated value, opening hours or a date's weekday that is not the known one."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from copygate.base.messages import BadInput, Message, about, first_few, quoted, sentences
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.matcher import read_patterns
from copygate.checks.references import values_of
from copygate.checks.right_texts import RightTexts
from copygate.checks.spec import Key, Spec
from copygate.language.addresses import EMAIL
from copygate.language.contacts import Identifier, find_accounts, find_company_numbers, find_phones
from copygate.language.numbers import NUMBER, parse_number
from copygate.pages.page import Page

if TYPE_CHECKING:
    from copygate.checks.hours.check import OpeningHours

KEYS = (
    Key("phone", "telefon", "texts", Message("Your phone numbers. Any other phone number on a page is a finding.")),
    Key("email", "email", "texts", Message("Your e-mail addresses. Any other address on a page is a finding.")),
    Key("ico", "ico", "texts", Message("Your company numbers (IČO). Any other company number on a page is a finding.")),
    Key(
        "account",
        "ucet",
        "texts",
        Message("Your bank accounts, in the Czech form or as IBAN. Any other account on a page is a finding."),
    ),
    Key(
        "when",
        "kdyz",
        "texts",
        Message(
            "A regular expression (a search pattern) that finds a fact, with round brackets around the value to "
            "compare with `equals`: `'founded in (\\d{{4}})'`."
        ),
    ),
    Key(
        "equals",
        "rovna_se",
        "texts",
        Message(
            "The right value for what `when` finds, such as `2014`. It can also come from a data file, as "
            "`FILE#key.path`, or from a table, as `FILE#row.column`."
        ),
    ),
    Key(
        "hours",
        "oteviraci_doba",
        "texts",
        Message("Your opening hours, such as `Mon–Fri 9–17, Sat 9–12`. A day that you leave out counts as closed."),
    ),
    Key(
        "calendar",
        "kalendar",
        "flag",
        Message('`true` checks that a weekday beside a date is the right one, as in "Saturday 9 January 2027".'),
    ),
)
REASON = Message("This detail differs from the one in the rules.")

_LEAST_LIKENESS = 0.8
_MAY_BE_SOMEONE_ELSES = Message("If this one is rightly someone else's, it needs an exception.")


def _phones(text: str, known: bool, expects_slovak: bool = False) -> Iterator[Identifier]:
    return (
        Identifier(phone.start, phone.end, f"{phone.country or ''}/{phone.national}")
        for phone in find_phones(text, known, expects_slovak)
    )


def _emails(text: str, _known: bool) -> Iterator[Identifier]:
    return (Identifier(*found.span(), found[0].lower()) for found in re.finditer(EMAIL, text if "@" in text else ""))


def _labelled_company_numbers(page: Page) -> Iterator[Identifier]:
    """A number alone, whose column's header or front-matter key says what it is."""
    for block in page.blocks:
        if block.text.replace(" ", "").isdecimal():
            label = block.field.key.upper() if block.field else block.cell.header_text if block.cell else ""
            numbers = find_company_numbers(f"{label} {block.text}")
            yield from (Identifier(block.start, block.end, number.key) for number in numbers)


_SCANNERS: dict[str, tuple[Callable[[str, bool], Iterator[Identifier]], str]] = {
    "phone": (_phones, "+420 601 123 456"),
    "email": (_emails, "info@example.cz"),
    "ico": (find_company_numbers, "12345678"),
    "account": (find_accounts, "123456789/0100"),
}


class Facts(Check):
    def __init__(self, spec: Spec, context: Context) -> None:
        spec.need(*_SCANNERS, "when", "hours", "calendar")
        self._hours = _read_hours(spec)
        self._checks_weekdays = self.depends_on_the_day = spec.get("calendar", False)
        self._has_a_reason = any("reason" in one for one in (spec, *context.adjustments[spec]))
        self._known = {key: _identify(spec, key) for key in _SCANNERS if key in spec}
        phones = (one for text in self._known.get("phone", {}).values() for one in find_phones(text, announced=True))
        self._knows_a_slovak_phone = any(phone.is_slovak for phone in phones)
        self._patterns = read_patterns(spec, "when")
        self._values = _read_values(spec, "equals")
        if "when" in spec or "equals" in spec:
            spec.need("equals" if "when" in spec else "when")
        if any(not pattern.groups for pattern in self._patterns):
            spec.mistake(
                Message("Put the value to compare in round brackets, as in 'founded in (\\d{{4}})'."),
                "when",
            )

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        hits = [*self._identifiers(reading.page), *self._statements(reading.text), *self._days_and_hours(reading)]
        if self._has_a_reason:
            hits = [hit._replace(heading=None) for hit in hits]
        return (hit for hit in hits if not excused(hit.start, hit.end))

    def _days_and_hours(self, reading: Reading) -> Iterator[Hit]:
        if self._hours:
            for hit in self._hours.find(reading.page):
                yield hit._replace(basis=RightTexts([hit.expected])) if hit.expected else hit
        if self._checks_weekdays:
            from copygate.checks.calendar import wrong_weekdays

            yield from wrong_weekdays(reading)

    def _identifiers(self, page: Page) -> Iterator[Hit]:
        for kind, known in self._known.items():
            for start, end, key in self._stated(kind, page):
                if not any(_same_identifier(key, other) for other in known):
                    right, meant = list(known.values()), _likely_meant(key, known)
                    detail = sentences(_known_are(right), None if meant else _MAY_BE_SOMEONE_ELSES)
                    yield Hit(start, end, meant, detail, basis=RightTexts(right))

    def _stated(self, kind: str, page: Page) -> Iterator[Identifier]:
        if kind == "phone":
            yield from _phones(page.text, False, expects_slovak=self._knows_a_slovak_phone)
        else:
            yield from _SCANNERS[kind][0](page.text, False)
        if kind == "ico":
            yield from _labelled_company_numbers(page)

    def _statements(self, text: str) -> Iterator[Hit]:
        for pattern in self._patterns:
            for offset, found in pattern.find(text):
                group = self._stated_group(found.groups())
                if group and not any(_same_value(found[group], value) for value in self._values):
                    before, after = (
                        found.string[found.start() : found.start(group)],
                        found.string[found.end(group) : found.end()],
                    )
                    right = [before + value + after for value in self._values]
                    start, end = offset + found.start(), offset + found.end()
                    yield Hit(start, end, right[0], _known_are(self._values), basis=RightTexts(right))

    def _stated_group(self, groups: tuple[str | None, ...]) -> int:
        """The first bracket that matched; for a number, the first with a digit, as in '(od|v) roce (\\d+)'."""
        matched = [(number, text) for number, text in enumerate(groups, 1) if text]
        if self._values[0][0].isdigit():
            matched.sort(key=lambda group: not any(map(str.isdigit, group[1])))
        return matched[0][0] if matched else 0


def _likely_meant(key: str, known: dict[str, str]) -> str | None:
    """People obey advice, and a contact that is like none of the known ones may rightly be an authority's."""
    from difflib import get_close_matches

    # A phone's key starts with its country, and an account's is padded with noughts. Neither makes two alike.
    by_gist = {_gist(other): value for other, value in known.items()}
    nearest = get_close_matches(_gist(key), list(by_gist), n=1, cutoff=_LEAST_LIKENESS)
    return by_gist[nearest[0]] if nearest else None


def _gist(key: str) -> str:
    return re.sub("00+", "", key.rpartition("/")[2].lower())


def _known_are(values: list[str]) -> Message:
    return Message("The rules give: {values}.", values=first_few(values, 5))


def _same_identifier(one: str, other: str) -> bool:
    """A phone with no country code, "/601123456", is the same as that number with any."""
    return one == other or any(short[0] == "/" and long.endswith(short) for short, long in ((one, other), (other, one)))


def _same_value(stated: str, known: str) -> bool:
    if re.fullmatch(NUMBER, stated.strip()) and re.fullmatch(NUMBER, known):
        return parse_number(stated) == parse_number(known)
    return stated.casefold().split() == known.casefold().split()


def _identify(spec: Spec, key: str) -> dict[str, str]:
    scan, usable = _SCANNERS[key]
    known = {}
    for value in _read_values(spec, key):
        if identifier := next(scan(value, True), None):
            known[identifier.key] = value
        else:
            spec.mistake(
                Message(
                    "{value} is not written like {example}. Correct it.", value=quoted(value), example=quoted(usable)
                ),
                key,
            )
    return known


def _read_hours(spec: Spec) -> OpeningHours | None:
    entries = _read_values(spec, "hours")
    if not entries:
        return None
    from copygate.checks.hours.check import OpeningHours

    try:
        return OpeningHours(entries)
    except BadInput as problem:
        spec.mistake(problem.message, "hours")
        return None


def _read_values(spec: Spec, key: str) -> list[str]:
    values = []
    for value, line in spec.entries(key):
        try:
            values += values_of(value, spec.source)
        except BadInput as problem:
            place = f"{value.partition('#')[0]}:{problem.line}" if problem.line else value
            spec.mistake(about(place, problem.message), line)
    return values


build = Facts
