"""How today's rules differ from earlier ones, as far as a reviewer needs to know."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import Message, quoted, sentences
from copygate.catalog.formats import WORKBOOKS
from copygate.rulebook.documents import is_utf_8
from copygate.rulebook.files import shown
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules

_EXCEPTION_KEYS = ("exempt", "except", "except_words")
_HARMLESS_KEYS = ("reason", "author", "passes", "fails", "id", "instead")
_KEYS_JUDGED_BY_EFFECT = ("locked", "only", "skip")
_MOST_NAMED = 5


class _WrittenException(NamedTuple):
    key: str
    text: str
    pages: tuple[str, ...] = ()
    sentence: str = ""
    occurrence: int | None = None


def changed_rules(earlier: Rules, rules: Rules) -> Iterator[Message]:
    for old in earlier.rules:
        if old.id in rules.by_id:
            yield from _rule_changes(old, rules.by_id[old.id])
        else:
            yield Message("Rule {rule} was removed or left out.", rule=quoted(old.id))
    yield from _list_changes(earlier, rules)
    yield from _data_changes(earlier, rules)
    yield from _reading_changes(earlier, rules)


def first_few(texts: Sequence[str]) -> str:
    named = ", ".join(texts[:_MOST_NAMED])
    return named if len(texts) <= _MOST_NAMED else f"{named} (+{len(texts) - _MOST_NAMED})"


def _rule_changes(old: Rule, new: Rule) -> Iterator[Message]:
    rule = quoted(old.id)
    known = set(_exceptions_of(old))
    for exception in _exceptions_of(new):
        if exception not in known:
            yield _new_exception(exception, rule)
    if old.locked and not new.locked:
        yield Message("Rule {rule} is no longer locked.", rule=rule)
    if keys := _changed_keys(old, new):
        yield Message("Rule {rule} was changed: {keys}", rule=rule, keys=", ".join(sorted(keys)))


def _exceptions_of(rule: Rule) -> Iterator[_WrittenException]:
    for key in _EXCEPTION_KEYS:
        yield from (_WrittenException(key, text) for text in rule.texts(key))
        for spec in rule.limited_exceptions:
            limits = tuple(spec.get("only", ())), spec.get("in_sentence", ""), spec.get("occurrence")
            yield from (_WrittenException(key, text, *limits) for text in spec.get(key, ()))


def _new_exception(exception: _WrittenException, rule: Message) -> Message:
    text = quoted(exception.text)
    if exception.sentence:
        text = Message("{text} in {sentence}", text=text, sentence=quoted(exception.sentence))
    if exception.pages:
        pages = ", ".join(exception.pages)
        return Message("Rule {rule} has a new exception on {pages}: {text}", rule=rule, pages=pages, text=text)
    return Message("Rule {rule} has a new exception: {text}", rule=rule, text=text)


def _changed_keys(old: Rule, new: Rule) -> set[str]:
    keys = {*old.spec.values, *new.spec.values} - {*_HARMLESS_KEYS, *_KEYS_JUDGED_BY_EFFECT, *_EXCEPTION_KEYS}
    changed = {key for key in keys if old.spec.get(key) != new.spec.get(key)}
    if set(old.texts("words")) - set(new.texts("words")):
        changed.add("words")
    if not changed and old.spec.source.language != new.spec.source.language:
        changed.add("language")
    return changed


def _list_changes(earlier: Rules, rules: Rules) -> Iterator[Message]:
    """A word that is added may excuse as well as forbid, so any change is shown."""
    lists = rules.lists.by_scope_and_name
    for (scope, name), old in earlier.lists.by_scope_and_name.items():
        new = lists.get((scope, name)) or rules.lists.by_name.get(name)
        if words := old.texts ^ (new.texts if new else set()):
            yield Message('The word list "{name}" changed: {words}', name=name, words=", ".join(sorted(words)))


def _data_changes(earlier: Rules, rules: Rules) -> Iterator[Message]:
    """Approved wordings and known values are rules too. A new price is ordinary work, and is not shown."""
    for path, content in rules.sources.items():
        is_data = path not in rules.rules_files and shown(path) not in rules.list_paths
        if is_data and earlier.sources.get(path, content).split() != content.split():
            added = _new_lines(path, earlier, rules)
            changed = Message("A file that the rules rely on changed: {name}.", name=shown(path))
            yield sentences(changed, Message("It now has: {lines}", lines=first_few(added)) if added else None)


def _new_lines(path: str, earlier: Rules, rules: Rules) -> list[str]:
    if path.lower().endswith(WORKBOOKS):
        return []
    known = set(_lines_of(path, earlier))
    return [line.strip() for line in _lines_of(path, rules) if line.strip() and line not in known]


def _lines_of(path: str, rules: Rules) -> list[str]:
    return rules.pages.decoder_for(None).decode(rules.sources[path]).text.split("\n")


def _reading_changes(earlier: Rules, rules: Rules) -> Iterator[Message]:
    old, new = earlier.pages.reader, rules.pages.reader
    for field in new.technical_fields:
        if field not in old.technical_fields:
            yield Message('The field "{field}" is no longer read.', field=field)
    if (old.formats, old.reads_front_matter) != (new.formats, new.reads_front_matter):
        yield Message("Front matter or a format is now read differently.")
    if earlier.page_language != rules.page_language:
        yield Message("The language changed to {language}.", language=rules.page_language)
    # A wrong legacy encoding garbles words, so that no rule finds them. UTF-8 cannot: such a file is refused.
    encoding = rules.pages.settings.encoding
    if encoding and encoding != earlier.pages.settings.encoding and not is_utf_8(encoding):
        yield Message("The encoding changed to {encoding}.", encoding=encoding)
