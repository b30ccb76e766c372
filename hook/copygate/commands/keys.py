"""`copygate keys`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator

from copygate.checks import KINDS
from copygate.checks.spec import Key
from copygate.commands.console import Console
from copygate.commands.usage import translated
from copygate.rulebook.keys import ADJUST_KEYS, COMMON_KEYS, FILE_KEYS, PAGES_KEYS


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=("cs", "en"), help="the language of copygate's own messages")


def execute(_arguments: Namespace, console: Console) -> int:
    sections = {
        console.say("The file", "Soubor s pravidly"): FILE_KEYS,
        console.say("pages", "stranky"): PAGES_KEYS,
        console.say("Every rule", "Každé pravidlo"): COMMON_KEYS,
        **{console.say(kind.en, kind.cs): kind.module.KEYS for kind in KINDS},
        console.say("adjust", "upravy"): ADJUST_KEYS,
    }
    console.lines(line for title, keys in sections.items() for line in (title, *_described(keys, console), ""))
    return 0


def _described(keys: Iterable[Key], console: Console) -> Iterator[str]:
    for key in keys:
        choices = ", ".join(console.say(*choice) for choice in key.choices)
        yield f"  {console.say(key.en, key.cs):<18}{translated(key.doc, console.lang)}" + f" ({choices})" * bool(
            choices
        )
