"""`copygate forms`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from itertools import islice, product

from copygate.base.messages import BadInput, Message, quoted, sentences, suggestion
from copygate.base.model import Notice
from copygate.checks.matcher import dictionary_hint, entry_mistake, inflector
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.language.language import language_named
from copygate.language.phrases import GAP, Phrase, parse_phrase
from copygate.language.words import WORD, composed, lowered
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules

_MOST_LINES = 20_000


def configure(parser: Parser) -> None:
    parser.add_argument(
        "words", nargs="+", metavar="WORD", help=Message('an entry of `words`; put a phrase in "quotes"')
    )
    parser.add_argument("--rule", metavar="ID", help=Message("apply this rule's add_forms, drop_forms and negated"))
    parser.add_argument("--negated", action="store_true", help=Message("add the negated forms"))
    parser.add_argument(
        "--language", metavar="CODE", help=Message("the words' language; by default that of the rules, or cs")
    )
    options.add_common(parser, failure_shape="entries")


def execute(arguments: Namespace, console: Console) -> int:
    rules = options.open_rules(arguments, console, optional=True)
    entries, notes = [], []
    for entry in map(composed, arguments.words):
        rule = _rule_for(entry, arguments.rule, rules)
        grammar = language_named(
            arguments.language or (rule.spec.source.language if rule else rules.page_language)
        ).grammar
        settings = dict(rule.spec.values if rule else {}) | ({"negated": True} if arguments.negated else {})
        phrase = parse_phrase(entry, inflector(grammar, settings))
        if mistake := entry_mistake(phrase):
            raise BadInput(mistake)
        forms = list(islice(_spelt_out(phrase), _MOST_LINES))
        entries.append({"entry": entry, "forms": forms})
        notes += [
            dictionary_hint(entry, grammar),
            None if grammar.inflects else Message("This language is not inflected: words match exactly."),
            Message("Only the first {most_lines} are shown.", most_lines=_MOST_LINES)
            if len(forms) == _MOST_LINES
            else None,
        ]
    said = [Notice(None, None, note.say(console.lang)) for note in notes if note]
    if console.format == "json":
        console.json({"entries": entries, "notes": [note._asdict() for note in said], "errors": []})
    else:
        console.lines(form for entry in entries for form in entry["forms"])
        console.notes(dict.fromkeys(said))
    return 0


def _rule_for(entry: str, name: str | None, rules: Rules) -> Rule | None:
    """The named rule, or else the first that has the entry."""
    if name and name not in rules.by_id:
        raise BadInput(sentences(Message("There is no rule {rule}.", rule=quoted(name)), suggestion(name, rules.by_id)))
    keys = ("words", "when_words", "must_have_words")
    holders = (rule for rule in rules.rules if any(entry in rule.spec.get(key, ()) for key in keys))
    return rules.by_id[name] if name else next(holders, None)


def _spelt_out(phrase: Phrase) -> Iterator[str]:
    between = WORD.split(lowered(phrase.entry).replace("...", GAP))
    for words in product(*(slot.forms or (slot.word,) for slot in phrase.slots)):
        yield "".join(mark + word for mark, word in zip(between, [*words, ""], strict=True))
