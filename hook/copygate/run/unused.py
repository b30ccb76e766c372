"""Exceptions, page patterns and rules that match nothing, and so may be deleted or are mistyped."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.base import limits
from copygate.base.messages import BadInput, Message, Note, about, quoted
from copygate.checks.check import Reading
from copygate.rulebook import globs
from copygate.rulebook.files import pack_names, relative, shown
from copygate.rulebook.pages import PageProfile, Pages
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules
from copygate.run.gate import Gate
from copygate.run.selection import Selection


def unused(gate: Gate) -> Iterator[Note]:
    """What is written in a pack is left out: the user cannot delete it."""
    rules, packs = gate.rules, pack_names()
    pages = gate.selection.pages([])
    readings = list(_readings(gate, pages))
    used = _used_exceptions(gate, readings)
    for rule in rules.rules:
        for text, path, line in (*rule.entries("except"), *rule.entries("except_words")):
            if (rule.id, text) not in used and path not in packs:
                yield Note(
                    about(rule.id, Message("{text} excuses nothing on any page.", text=quoted(text))), line, path
                )
        parts = [part for name, reading in readings if rule.applies_to(name) for part in rule.check.dead_parts(reading)]
        alive = {message.say("en") for message, is_alive in parts if is_alive}
        for message in [message for message, _ in parts if message.say("en") not in alive][:1]:
            yield Note(about(rule.id, message), rule.spec.line, rule.spec.source.path)
    yield from idle_patterns(rules, pages, "only", "skip")
    if rules.pages.spec:
        # An exclusion is measured against the pages that there would be without it.
        everything = Selection(rules._replace(pages=Pages(rules.root, rules.pages.settings))).pages(
            [gate.selection.home]
        )
        yield from idle_patterns(rules, pages + everything, "include", "exclude")


def idle_patterns(rules: Rules, files: list[str], *keys: str) -> Iterator[Note]:
    """The page patterns under these keys that match none of the files."""
    names, packs = [relative(file, rules.root) for file in files], pack_names()
    specs = [(rule.id, spec) for rule in rules.rules for spec in rule.specs]
    for rule_id, spec in specs + ([("", rules.pages.spec)] if rules.pages.spec else []):
        for text, line in (entry for key in keys for entry in spec.entries(key)):
            is_idle = not any(globs.matches([text.removeprefix("!")], name) for name in names)
            if is_idle and spec.source.path not in packs:
                idle = Message("{pattern} matches no page.", pattern=quoted(text))
                yield Note(about(rule_id, idle) if rule_id else idle, line, spec.source.path)


def _readings(gate: Gate, pages: list[str]) -> Iterator[tuple[PageProfile, Reading]]:
    for page in pages:
        try:
            content = gate.rules.content_of(page)
            with limits.page_deadline(len(content.text)):
                reading = gate.engine.read(content, page)
            yield gate.rules.pages.profile_of(page), reading
        except BadInput as problem:
            gate.error(problem.at(shown(page)))


def _used_exceptions(gate: Gate, readings: list[tuple[PageProfile, Reading]]) -> set[tuple[str, str]]:
    used: set[tuple[str, str]] = set()
    for name, reading in readings:
        try:
            with limits.page_deadline(len(reading.page.source)):
                for rule in gate.rules.triggers.rules_for(reading):
                    used.update((rule.id, text) for text in _used_by(rule, reading) if rule.applies_to(name))
        except BadInput as problem:
            gate.error(problem.at(reading.page.name))
    return used


def _used_by(rule: Rule, reading: Reading) -> set[str]:
    exceptions = list(rule.exceptions.find(reading))
    used: set[str] = set()

    def excused(start: int, end: int) -> bool:
        holding = {entry for (first, last), entry in exceptions if first <= start and end <= last}
        used.update(holding)
        return bool(holding)

    if exceptions:
        list(rule.check.find(reading, excused))
    return used
