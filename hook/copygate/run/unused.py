"""Exceptions and page patterns that match nothing, and so may be deleted or are mistyped."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.base import limits
from copygate.base.messages import BadInput, Message, quoted
from copygate.language.words import Span
from copygate.rulebook import globs
from copygate.rulebook.files import pack_names, relative, shown
from copygate.rulebook.rules import Rules
from copygate.run.gate import Gate
from copygate.run.selection import Selection

_IDLE_EXCEPTION = Message(" excuses nothing on any page.", " na žádné stránce nic neomlouvá.")
_IDLE_PATTERN = Message(" matches no page.", " neodpovídá žádné stránce.")


def unused(gate: Gate) -> Iterator[BadInput]:
    """What is written in a pack is left out: the user cannot delete it."""
    rules, packs = gate.rules, pack_names()
    pages = gate.selection.pages([])
    used = _used_exceptions(gate, pages)
    for rule in rules.rules:
        for text, path, line in (*rule.entries("except"), *rule.entries("except_words")):
            if (rule.id, text) not in used and path not in packs:
                yield BadInput(f"{rule.id}: " + quoted(text) + _IDLE_EXCEPTION, line, path)
    yield from idle_patterns(rules, pages, "only", "skip")
    if rules.pages:
        # An exclusion is measured against the pages that there would be without it.
        everything = Selection(Rules(rules.path, rules.root, rules.files)).pages([gate.selection.home])
        yield from idle_patterns(rules, pages + everything, "include", "exclude")


def idle_patterns(rules: Rules, files: list[str], *keys: str) -> Iterator[BadInput]:
    """The page patterns under these keys that match none of the files."""
    names, packs = [relative(file, rules.root) for file in files], pack_names()
    specs = [(f"{rule.id}: ", spec) for rule in rules.rules for spec in rule.specs]
    for label, spec in specs + ([("", rules.pages)] if rules.pages else []):
        for text, line in (entry for key in keys for entry in spec.entries(key)):
            is_idle = not any(globs.matches([text.removeprefix("!")], name) for name in names)
            if is_idle and spec.source.path not in packs:
                yield BadInput(label + quoted(text) + _IDLE_PATTERN, line, spec.source.path)


def _used_exceptions(gate: Gate, pages: list[str]) -> set[tuple[str, str]]:
    used: set[tuple[str, str]] = set()
    for page in pages:
        try:
            content = gate.rules.content_of(page)
            with limits.page_deadline(len(content.text)):
                reading = gate.engine.read(content, page)
                for rule in gate.rules.triggered_by(reading):
                    exceptions = (
                        list(rule.exceptions_in(reading)) if rule.applies_to(relative(page, gate.rules.root)) else []
                    )

                    def excused(
                        start: int, end: int, rule_id: str = rule.id, known: list[tuple[Span, str]] = exceptions
                    ) -> bool:
                        holding = {(rule_id, entry) for (first, last), entry in known if first <= start and end <= last}
                        used.update(holding)
                        return bool(holding)

                    if exceptions:
                        list(rule.check.find(reading, excused))
        except BadInput as problem:
            gate.error(problem.at(shown(page)))
    return used
