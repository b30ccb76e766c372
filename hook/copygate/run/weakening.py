"""How a change weakens the gate, judged by its effect on the pages and not by the text of its patterns."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from copygate.base.decoding import decode
from copygate.base.messages import BadInput, Message, Plural, quoted, sentences
from copygate.catalog.formats import WORKBOOKS
from copygate.rulebook.files import shown
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules
from copygate.run.accepted import FILE_NAME, Accepted, read_accepted
from copygate.run.engine import Engine
from copygate.run.gate import Gate
from copygate.run.selection import Selection

_COMPARED = ("agrees", "disagrees")
_LOOPHOLES = ("exempt", "except", "except_words")
_JUDGED_ELSEWHERE = ("reason", "author", "passes", "fails", "id", "locked", "only", "skip", *_LOOPHOLES)
_MOST_NAMED = 5


def lost_pages(earlier: Rules, rules: Rules, files: Mapping[str, str]) -> Iterator[Message]:
    """`files` are today's, each with the path that it had before."""
    was, now = Selection(earlier), Selection(rules)
    before = {path: old for path, old in files.items() if was.is_own_page(old)}
    kept = {path: old for path, old in before.items() if now.is_own_page(path)}
    if lost := _some(before.keys() - kept.keys()):
        yield Message("These pages are no longer checked: {lost}.", lost=lost)
    if dated := _some(
        path
        for path, old in kept.items()
        if rules.pages.profile_of(path).is_archived and not earlier.pages.profile_of(old).is_archived
    ):
        yield Message("These pages are now judged on their own date: {dated}.", dated=dated)
    names = {path: (earlier.pages.profile_of(old), rules.pages.profile_of(path)) for path, old in kept.items()}
    for rule in (
        rule for rule in rules.rules if rule.id in earlier.by_id and (rule.only or rule.skip or rule.only_language)
    ):
        covered = earlier.by_id[rule.id].applies_to
        if lost := _some(path for path, (old, new) in names.items() if covered(old) and not rule.applies_to(new)):
            yield Message('Rule "{rule}" no longer covers {lost}.', rule=rule.id, lost=lost)


def lost_amounts(earlier: Rules, gate: Gate) -> Iterator[Message]:
    """Asked once the pages are checked."""
    engine = Engine(earlier, gate.engine.today)
    silent = {amount[:3] for amount in gate.result.amounts if amount.verdict not in _COMPARED}
    pages = sorted({os.path.abspath(path) for path, _, _ in silent}) if earlier.catalog else []
    before = (amount for page in pages for amount in engine.check(page, partial(gate.rules.content_of, page)).amounts)
    if lost := [
        f"{one.path}:{one.line} ({one.text})" for one in before if one.verdict in _COMPARED and one[:3] in silent
    ]:
        yield Message("These amounts are no longer compared with the price list: {lost}.", lost=_listed(lost))


def changed_rules(earlier: Rules, rules: Rules) -> Iterator[Message]:
    for old in earlier.rules:
        yield from _rule_changes(old, rules.by_id.get(old.id))
    yield from _list_changes(earlier, rules)
    yield from _data_changes(earlier, rules)
    for added in (
        name for name in rules.pages.reader.technical_fields if name not in earlier.pages.reader.technical_fields
    ):
        yield Message('The field "{added}" is no longer read.', added=added)
    if earlier.pages.reader[1:] != rules.pages.reader[1:]:
        yield Message("Front matter or a format is now read differently.")
    if earlier.page_language != rules.page_language:
        yield Message("The language changed to {language}.", language=rules.page_language)


def newly_accepted(earlier: Rules, existed: bool, accepted: Accepted) -> Iterator[Message]:
    try:
        before = read_accepted(earlier, existed).stored
    except BadInput:
        before = []
    known = Counter((entry.path, entry.wording, entry.prices) for entry, _, _ in before)
    added = 0
    for entry, _, _ in accepted.stored:
        # An entry that has only gained its prices is no new one.
        forms = [(entry.path, entry.wording, prices) for prices in (entry.prices, ())]
        if same := next((form for form in forms if known[form]), None):
            known[same] -= 1
        else:
            added += 1
    if added:
        findings = Plural(
            "Newly accepted: {count} finding ({file})",
            "Newly accepted: {count} findings ({file})",
            added,
            file=FILE_NAME,
        )
        yield findings


def _rule_changes(old: Rule, new: Rule | None) -> Iterator[Message]:
    rule = quoted(old.id)
    if new is None:
        yield Message("Rule {rule} was removed or left out.", rule=rule)
        return
    for key in _LOOPHOLES:
        known = {text for text, _, _ in old.entries(key)}
        for added in (text for text, _, _ in new.entries(key) if text not in known):
            yield Message("Rule {rule} has a new exception: {text}", rule=rule, text=quoted(added))
    if old.locked and not new.locked:
        yield Message("Rule {rule} is no longer locked.", rule=rule)
    keys = (old.spec.values.keys() | new.spec.values.keys()) - set(_JUDGED_ELSEWHERE)
    changed = {key for key in keys if old.spec.get(key) != new.spec.get(key)}
    if {text for text, _, _ in old.entries("words")} - {text for text, _, _ in new.entries("words")}:
        changed.add("words")
    if changed:
        yield Message("Rule {rule} was changed: {keys}", rule=rule, keys=", ".join(sorted(changed)))
    elif old.spec.source.language != new.spec.source.language:
        yield Message("Rule {rule} was changed: {keys}", rule=rule, keys="language")


def _list_changes(earlier: Rules, rules: Rules) -> Iterator[Message]:
    """A word more may excuse as well as forbid, so any change is shown."""
    for name, old in earlier.lists.by_name.items():
        before, now = (words.texts if words else set() for words in (old, rules.lists.by_name.get(name)))
        if before != now:
            changed = ", ".join(sorted(before ^ now))
            yield Message('The word list "{name}" changed: {changed}', name=name, changed=changed)


def _data_changes(earlier: Rules, rules: Rules) -> Iterator[Message]:
    """Approved wordings and known values are rules too. A new price is ordinary work."""
    lists = rules.catalog.price_list.paths if rules.catalog else ()
    for path, content in rules.sources.items():
        before, name = earlier.sources.get(path, content), shown(path)
        if path not in rules.rules_files and name not in lists and before.split() != content.split():
            added = [] if path.lower().endswith(WORKBOOKS) else _new_lines(before, content)
            news = Message("It now has: {added}", added=_listed(added)) if added else None
            yield (sentences(Message("A file that the rules rely on changed: {name}.", name=name), news))


def _new_lines(before: bytes, now: bytes) -> list[str]:
    known = set(decode(before).text.split("\n"))
    return [line.strip() for line in decode(now).text.split("\n") if line.strip() and line not in known]


def _some(paths: Iterable[str]) -> str:
    return _listed(sorted(map(shown, paths)))


def _listed(texts: Sequence[str]) -> str:
    return ", ".join(texts[:_MOST_NAMED]) + (f" (+{len(texts) - _MOST_NAMED})" if texts[_MOST_NAMED:] else "")
