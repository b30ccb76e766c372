"""`copygate ban`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator

from copygate.base.messages import Message, either, first_few, quoted
from copygate.commands import amending, options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.reports.rule_wording import forms_of_each_word
from copygate.rulebook.rules import Rules
from copygate.run.amending.ban import Ban, Request, ban, inflected_words

_MOST_FORMS = 8


def configure(parser: Parser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORDS", help=Message("a word or a phrase, in its dictionary form"))
    parser.add_argument(
        "--instead", metavar="TEXT", default="", help=Message("what to write instead of the banned words")
    )
    parser.add_argument(
        "--sentence",
        metavar="TEXT",
        default="",
        help=Message("an example sentence that the rule must report; `copygate test` tries it"),
    )
    amending.add_shared(parser, reason=Message("why the words are banned; the copywriter sees it with each finding"))


def execute(arguments: Namespace, _console: Console) -> int:
    return options.under(options.open_rules(arguments), arguments, _ban)


def _ban(rules: Rules, arguments: Namespace, console: Console) -> int:
    words, author = " ".join(arguments.words), amending.author(rules, arguments)
    request = Request(words, amending.given_reason(arguments), author, arguments.instead, arguments.sentence)
    made = ban(request, amending.plan_for_the_site(rules, arguments))
    return amending.conclude(made, list(_advice(made, words, rules)), arguments, console)


def _advice(made: Ban, words: str, rules: Rules) -> Iterator[Message]:
    forms = [first_few(of_a_word, _MOST_FORMS) for of_a_word in forms_of_each_word(made.rule)]
    if len(forms) == 1:
        yield Message("The rule finds: {forms}", forms=forms[0])
    elif forms:
        yield Message("The rule finds these words only together, as one phrase: {forms}", forms=" + ".join(forms))
    for word, mended in inflected_words(words, rules):
        if mended:
            yield Message(
                "{entry} looks inflected. Its dictionary form (perhaps {forms}) would match every form.",
                entry=quoted(word),
                forms=either(mended),
            )
        else:
            yield Message(
                "{entry} is found only as it stands. If it has other forms, ban its dictionary form.",
                entry=quoted(word),
            )
    if made.effect.added:
        yield Message(
            "A commit will pass once those pages are fixed. To let old ones stay: copygate accept --rule {rule} "
            '--reason "…"',
            rule=made.rule.id,
        )
