"""Exceptions, page patterns and rules that match nothing, and so may be deleted or are mistyped.

What is written in a pack is left out, since the user cannot delete it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import SOURCE_LANGUAGE, BadInput, Message, Note, about, quoted
from copygate.checks.check import Reading
from copygate.checks.shapes import one_or_many
from copygate.checks.spec import Spec
from copygate.rulebook import globs
from copygate.rulebook.files import relative, shown
from copygate.rulebook.pages import PageProfile, Pages
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules
from copygate.rulebook.storage import is_gone
from copygate.run.engine import Engine
from copygate.run.listing import files_in
from copygate.run.page_files import PageFiles


class Unused(NamedTuple):
    notes: Sequence[Note]
    problems: Sequence[BadInput]
    """The pages that could not be read."""


class _ReadPage(NamedTuple):
    profile: PageProfile
    reading: Reading
    used_exceptions: set[tuple[str, str]]
    """Each is a rule's id and the text of an exception that excused a hit."""


def find_unused(engine: Engine) -> Unused:
    """On the pages of the engine's plan."""
    rules, paths = engine.rules, engine.plan.selection.pages
    pages, problems = [], []
    for path in paths:
        try:
            pages.append(_read(engine, path))
        except BadInput as problem:
            problems.append(problem.at(shown(path)))
    used = {exception for page in pages for exception in page.used_exceptions}
    notes: list[Note] = []
    for rule in rules.rules:
        notes += _idle_exceptions(rule, used)
        notes += _dead_parts(rule, pages)
    notes += idle_patterns(rules, paths, "only", "skip")
    notes += _idle_selection(rules, paths)
    notes += idle_languages(rules, paths)
    notes += idle_markets(rules, paths)
    return Unused(notes, problems)


def idle_patterns(rules: Rules, files: Sequence[str], *keys: str) -> Iterator[Note]:
    """The page patterns under these keys, in the rules and under `pages`, that match none of the files."""
    names = [relative(file, rules.root) for file in files]
    for rule in rules.rules:
        for spec in (rule.spec, *rule.own_adjustments):
            for note in _idle_under(spec, keys, names):
                yield note._replace(message=about(rule.id, note.message))
    if rules.pages.spec:
        yield from _idle_under(rules.pages.spec, keys, names)


def _idle_under(spec: Spec, keys: Sequence[str], names: Sequence[str]) -> Iterator[Note]:
    if spec.source.is_pack:
        return
    for key in keys:
        for pattern, line in spec.entries(key):
            if not _matching(pattern, names):
                yield _matches_no_page(pattern, line, spec)


def _matching(pattern: str, names: Sequence[str]) -> list[str]:
    return [name for name in names if globs.matches([pattern.removeprefix("!")], name)]


def _matches_no_page(pattern: str, line: int, spec: Spec) -> Note:
    return Note(Message("{pattern} matches no page.", pattern=quoted(pattern)), line, spec.source.path)


def _idle_selection(rules: Rules, pages: Sequence[str]) -> Iterator[Note]:
    """An exclusion is measured against the pages that there would be without it."""
    if rules.pages.spec:
        page_files = PageFiles(rules)
        files = [path for path in files_in(page_files.home, page_files).paths if not is_gone(path)]
        everything: list[str] = []
        for wider in (Pages(rules.root, rules.pages.settings), rules.pages._replace(exclude=())):
            everything += PageFiles(replace(rules, pages=wider)).pages_among(files, page_files.home)
        yield from idle_patterns(rules, [*pages, *everything], "include", "exclude")


def idle_languages(rules: Rules, pages: Sequence[str]) -> Iterator[Note]:
    spec = rules.pages.spec
    if spec is None:
        return
    names = [relative(page, rules.root) for page in pages]
    for entry, (_, _, patterns) in zip(rules.pages.languages, spec.named_entries("languages"), strict=True):
        for pattern, line in patterns:
            matching = _matching(pattern, names)
            if not matching:
                yield _matches_no_page(pattern, line, spec)
            elif not pattern.startswith("!") and all(
                rules.pages.language_entry_for(name) is not entry for name in matching
            ):
                hidden = Message("{pattern} matches only pages that have another language.", pattern=quoted(pattern))
                yield Note(hidden, line, spec.source.path)


def idle_markets(rules: Rules, pages: Sequence[str]) -> Iterator[Note]:
    """Under a mistyped `only`, a list serves no page, and its market's prices are compared with another's."""
    if not rules.files_with_only:
        return
    from copygate.checks.prices import ENTRY_KEYS

    names = [relative(page, rules.root) for page in pages]
    for section in (rule.spec for rule in rules.rules if "file" in rule.spec):
        for entry in (entry for entry in one_or_many(section.nodes["file"]) if entry.pairs):
            yield from _idle_under(Spec(entry, ENTRY_KEYS, section.source), ["only"], names)


def _idle_exceptions(rule: Rule, used: set[tuple[str, str]]) -> Iterator[Note]:
    for spec in (rule.spec, *rule.own_adjustments):
        for text, line in (*spec.entries("except"), *spec.entries("except_words")):
            if (rule.id, text) not in used and not spec.source.is_pack:
                idle = Message("The exception {text} is not needed on any page.", text=quoted(text))
                yield Note(about(rule.id, idle), line, spec.source.path)


def _dead_parts(rule: Rule, pages: Sequence[_ReadPage]) -> Iterator[Note]:
    """The first way in which the rule may check nothing, unless some page shows that it does check."""
    parts = [part for page in pages if rule.applies_to(page.profile) for part in rule.check.dead_parts(page.reading)]
    alive = {message.say(SOURCE_LANGUAGE) for message, is_alive in parts if is_alive}
    dead = [message for message, _ in parts if message.say(SOURCE_LANGUAGE) not in alive]
    if dead:
        yield Note(about(rule.id, dead[0]), rule.spec.line, rule.spec.source.path)


def _read(engine: Engine, path: str) -> _ReadPage:
    rules = engine.rules
    profile, content = rules.pages.profile_of(path), rules.content_of(path)
    with limits.page_deadline(len(content.text)):
        reading = engine.read(content, shown(path), profile)
        applied = [rule for rule in rules.triggers.rules_for(reading) if rule.applies_to(profile)]
        return _ReadPage(profile, reading, {(rule.id, text) for rule in applied for text in _used_by(rule, reading)})


def _used_by(rule: Rule, reading: Reading) -> set[str]:
    exceptions = list(rule.exceptions.find(reading))
    used: set[str] = set()

    def is_excused(start: int, end: int) -> bool:
        holding = {entry for (first, last), entry in exceptions if first <= start and end <= last}
        used.update(holding)
        return bool(holding)

    if exceptions:
        list(rule.check.find(reading, is_excused))
    return used
