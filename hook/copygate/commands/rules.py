"""`copygate rules`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator

from copygate.base.messages import KeyName, Message, Note, Plural
from copygate.base.model import Notice
from copygate.checks.matcher import dictionary_hint
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.reports.wording import NOTE
from copygate.rulebook.files import pack_names
from copygate.rulebook.keys import COMMON_KEYS
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules
from copygate.run.unused import unused

_LISTED = ("except", "except_words", "only", "skip")


def configure(parser: Parser) -> None:
    parser.add_argument(
        "--unused", action="store_true", help=Message("show only exceptions and page patterns that match nothing")
    )
    options.add_common(parser, failure_shape="rules")


def execute(arguments: Namespace, console: Console) -> int:
    rules = options.open_rules(arguments, console)
    if arguments.unused:
        return _show_unused(arguments, console, rules)
    notes = [Notice.of(note, console.lang) for note in (*rules.notes, *_hints(rules))]
    if console.format == "json":
        left_out = [{"id": name, "reason": reason} for name, reason in rules.left_out.items()]
        listed = [rule.as_json(console.lang) for rule in rules.rules]
        console.json({"rules": listed, "left_out": left_out, "notes": [note._asdict() for note in notes], "errors": []})
        return 0
    console.lines(line for rule in rules.rules for line in _describe(rule, console))
    console.lines(
        console.say(Message("Left out: {rule} ({reason})", rule=name, reason=reason))
        for name, reason in rules.left_out.items()
    )
    console.lines(f"{console.say(NOTE)}: {note}" for note in notes)
    console.lines([console.say(Plural("{count} rule.", "{count} rules.", len(rules.rules)))])
    return 0


def _describe(rule: Rule, console: Console) -> Iterator[str]:
    about = [
        console.say(KeyName(rule.kind.en, rule.kind.cs)),
        rule.place,
        rule.author,
        rule.locked and console.say(Message("locked")),
    ]
    yield f"{rule.id} ({', '.join(part for part in about if part)})"
    yield f"  {rule.reason.say(console.lang)}"
    for key in (*rule.kind.module.KEYS, *(key for key in COMMON_KEYS if key.en in _LISTED)):
        value = [text for text, _, _ in rule.entries(key.en)] if key.shape == "texts" else rule.spec.get(key.en)
        if value:
            yield f"  {console.say(key.name)}: {_written(value)}"
    yield ""


def _written(value: object, is_nested: bool = False) -> str:
    """Much as the rules file has it."""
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


def _show_unused(arguments: Namespace, console: Console, rules: Rules) -> int:
    gate = options.open_gate(arguments, console, rules)
    idle = [Notice.of(notice, console.lang) for notice in unused(gate)]
    result = gate.finish()
    if console.format == "json":
        console.json(
            {"unused": [notice._asdict() for notice in idle], "errors": [error._asdict() for error in result.errors]}
        )
    else:
        console.errors(result)
        console.lines(list(map(str, idle)) or [console.say(Message("Every exception and page pattern is in use."))])
    return result.exit_status
