"""`copygate keys`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterable, Iterator

from copygate.base.messages import KeyName, Message, spoken_languages
from copygate.checks import KINDS
from copygate.checks.spec import Key
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.rulebook.keys import ADJUST_KEYS, COMMON_KEYS, FILE_KEYS, PAGES_KEYS


def configure(parser: Parser) -> None:
    parser.add_argument("--lang", choices=spoken_languages(), help=Message("the language of copygate's messages"))


def execute(_arguments: Namespace, console: Console) -> int:
    sections = {
        console.say(Message("The rules file")): FILE_KEYS,
        console.say(KeyName("pages", "stranky")): PAGES_KEYS,
        console.say(Message("Every rule")): COMMON_KEYS,
        **{console.say(KeyName(kind.en, kind.cs)): kind.module.KEYS for kind in KINDS},
        console.say(KeyName("adjust", "upravy")): ADJUST_KEYS,
    }
    console.lines(line for title, keys in sections.items() for line in (title, *_described(keys, console), ""))
    return 0


def _described(keys: Iterable[Key], console: Console) -> Iterator[str]:
    for key in keys:
        choices = ", ".join(console.say(KeyName(*choice)) for choice in key.choices)
        yield f"  {console.say(key.name):<18}{console.say(key.doc)}" + (f" ({choices})" if choices else "")
