"""`copygate rules`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator

from copygate.base.messages import KeyName, Message, Note, Plural, joined
from copygate.base.model import in_order
from copygate.checks.matcher import dictionary_hint
from copygate.commands import options
from copygate.commands.console import COULD_NOT_CHECK, Console
from copygate.commands.usage import Parser
from copygate.rulebook.files import pack_names
from copygate.rulebook.keys import COMMON_KEYS
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules
from copygate.run.engine import Engine
from copygate.run.page_files import PageFiles
from copygate.run.selection import select
from copygate.run.unused import find_unused

_LISTED = ("except", "except_words", "only", "skip")
_MOST_ON_ONE_LINE = 5


def configure(parser: Parser) -> None:
    parser.add_argument(
        "--unused", action="store_true", help=Message("show only exceptions and page patterns that match nothing")
    )
    options.add_common(parser, subject="rules")


def execute(arguments: Namespace, _console: Console) -> int:
    return options.under(options.open_rules(arguments), arguments, _show_unused if arguments.unused else _show_rules)


def _show_rules(rules: Rules, _arguments: Namespace, console: Console) -> int:
    notes = [console.notice(note) for note in (*rules.notes, *_hints(rules))]
    if console.format == "json":
        left_out = [{"id": name, "reason": reason} for name, reason in rules.left_out.items()]
        listed = [rule.as_json(console.message_language) for rule in rules.rules]
        console.json({"rules": listed, "left_out": left_out, "notes": [note._asdict() for note in notes], "errors": []})
        return 0
    console.lines(line for rule in rules.rules for line in _describe(rule, console))
    console.messages(
        Message("Left out: {rule} ({reason})", rule=name, reason=why) for name, why in rules.left_out.items()
    )
    console.notes(notes, sys.stdout)
    console.messages([Plural("{count} rule.", "{count} rules.", len(rules.rules))])
    return 0


def _describe(rule: Rule, console: Console) -> Iterator[str]:
    yield f"{rule.id} ({console.say(joined(', ', _particulars(rule)))})"
    yield f"  {console.say(rule.reason)}"
    for key in (*rule.kind.module.KEYS, *(key for key in COMMON_KEYS if key.en in _LISTED)):
        value = rule.texts(key.en) if key.shape == "texts" else rule.spec.get(key.en)
        if isinstance(value, dict) and len(value) > _MOST_ON_ONE_LINE:
            yield f"  {console.say(key.name)}:"
            yield from (f"    {name}: {_written(entries)}" for name, entries in value.items())
        elif value:
            yield f"  {console.say(key.name)}: {_written(value)}"
    yield ""


def _particulars(rule: Rule) -> Iterator[Message | str]:
    yield KeyName(rule.kind.en, rule.kind.cs)
    yield rule.place
    if rule.author:
        yield rule.author
    if rule.locked:
        yield Message("locked")
    if rule.only_language:
        yield Message("only pages in {language}", language=rule.only_language)


def _written(value: object, is_nested: bool = False) -> str:
    """The value, written much as the rules file has it."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(inner, True)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        listed = ", ".join(_written(inner, True) for inner in value)
        return f"[{listed}]" if is_nested else listed
    return str(value)


def _hints(rules: Rules) -> Iterator[Note]:
    packs = pack_names()
    for rule in rules.rules:
        for key in ("words", "when_words", "must_have_words", "except_words"):
            for entry, path, line in rule.entries(key):
                if path not in packs and (hint := dictionary_hint(entry, rule.spec.source.grammar)):
                    yield Note(hint, line, path)


def _show_unused(rules: Rules, arguments: Namespace, console: Console) -> int:
    plan = options.plan_for(rules, arguments, select(PageFiles(rules), []))
    unused = find_unused(Engine(plan))
    notes = [console.notice(note) for note in unused.notes]
    errors = in_order([*plan.errors, *map(console.notice, unused.problems)])
    if console.format == "json":
        console.json({"unused": [note._asdict() for note in notes], "errors": [error._asdict() for error in errors]})
    else:
        console.errors(errors)
        console.lines(list(map(str, notes)) or [console.say(Message("Every exception and page pattern is in use."))])
    return COULD_NOT_CHECK if errors else 0
