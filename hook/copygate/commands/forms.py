"""`copygate forms`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, Note
from copygate.checks import BANNED
from copygate.checks.banned import bans_spellings
from copygate.checks.matcher import dictionary_hint, entry_mistake, inflected_entry
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.language.grammar import Grammar
from copygate.language.language import language_named
from copygate.language.phrases import GAP, Phrase
from copygate.language.words import WORD, composed, lowered
from copygate.rulebook.definitions import unknown_rule
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules

_MOST_LINES = 20_000


class _Inflected(NamedTuple):
    entry: str
    forms: list[str]
    notes: list[Message]


def configure(parser: Parser) -> None:
    parser.add_argument(
        "words",
        nargs="+",
        metavar="WORD",
        help=Message('a word as you would write it under `words`; put a phrase in "quotes"'),
    )
    parser.add_argument(
        "--rule",
        metavar="ID",
        help=Message("show the forms as the rule with this id finds them, with its add_forms, drop_forms and negated"),
    )
    parser.add_argument("--negated", action="store_true", help=Message('also show the negated forms, such as "neléčí"'))
    parser.add_argument(
        "--language", metavar="CODE", help=Message("the words' language; by default that of the rules, or cs")
    )
    options.add_common(parser, subject="entries")


def execute(arguments: Namespace, _console: Console) -> int:
    return options.under(options.open_rules(arguments, optional=True), arguments, _show)


def _show(rules: Rules, arguments: Namespace, console: Console) -> int:
    inflected = [_inflect(composed(entry), rules, arguments) for entry in arguments.words]
    notes = [console.notice(Note(note)) for one in inflected for note in one.notes]
    if console.format == "json":
        entries = [{"entry": one.entry, "forms": one.forms} for one in inflected]
        console.json({"entries": entries, "notes": [note._asdict() for note in notes], "errors": []})
    else:
        console.lines(form for one in inflected for form in one.forms)
        console.notes(dict.fromkeys(notes))
    return 0


def _inflect(entry: str, rules: Rules, arguments: Namespace) -> _Inflected:
    rule = _rule_for(entry, arguments.rule, rules)
    language = rule.spec.source.language if rule else rules.page_language
    grammar = language_named(arguments.language or language).grammar
    form_keys = dict(rule.spec.values) if rule else {}
    if arguments.negated:
        form_keys["negated"] = True
    as_spelt = rule is None or (rule.kind is BANNED and bans_spellings(rule.spec))
    phrase = inflected_entry(entry, grammar, form_keys, as_spelt)
    if mistake := entry_mistake(phrase):
        raise BadInput(mistake)
    forms = list(islice(_spelt_out(phrase), _MOST_LINES))
    return _Inflected(entry, forms, list(_notes_on(entry, forms, grammar)))


def _notes_on(entry: str, forms: list[str], grammar: Grammar) -> Iterator[Message]:
    if hint := dictionary_hint(entry, grammar):
        yield hint
    if not grammar.inflects:
        yield Message("This language is not inflected: words match exactly.")
    if len(forms) == _MOST_LINES:
        yield Message("Only the first {count} forms are shown.", count=_MOST_LINES)


def _rule_for(entry: str, name: str | None, rules: Rules) -> Rule | None:
    """The named rule, or else the first that has the entry."""
    if name and name not in rules.by_id:
        raise BadInput(unknown_rule(name, list(rules.by_id)))
    if name:
        return rules.by_id[name]
    keys = ("words", "when_words", "must_have_words")
    return next((rule for rule in rules.rules if any(entry in rule.spec.get(key, ()) for key in keys)), None)


def _spelt_out(phrase: Phrase) -> Iterator[str]:
    between = WORD.split(lowered(phrase.entry).replace("...", GAP))
    choices: list[tuple[str, ...]] = []
    for slot in phrase.slots:
        if slot.forms or slot.word:
            choices.append(slot.forms or (slot.word,))
        if any(slot.endings):
            choices.append(slot.endings)
    for words in product(*choices):
        yield "".join(mark + word for mark, word in zip(between, [*words, ""], strict=True))
