"""The command line. One module a command, each with `configure(parser)` and `execute(arguments, console)`."""

from __future__ import annotations

import argparse
import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from copygate.base.messages import Message, spoken_languages
from copygate.base.version import VERSION
from copygate.commands.usage import Parser

COMMANDS = {
    "check": Message("Check the given files or folders, or else every page."),
    "hook": Message("Check what is about to be committed. pre-commit runs this for you."),
    "prose": Message("Show the text that copygate reads on a page, with its lines and columns."),
    "test": Message("Try each rule on its example sentences (`passes` and `fails`)."),
    "rules": Message("List the rules in force."),
    "forms": Message("Show every form in which a rule would find a word or a phrase."),
    "prices": Message("Show every amount, what it was compared with, and why."),
    "products": Message("Show what the pages say of products, what it was compared with, and why."),
    "upcoming": Message("Show what passes today and will soon be a finding, such as an offer that ends."),
    "init": Message("Set copygate up in a repository: find the pages, write the first rules and install the git hook."),
    "excuse": Message("Answer a false alarm: write the narrowest exception for it into the rules."),
    "ban": Message("Write a rule that bans a word or a phrase."),
    "serve": Message("Start a page in your browser, to check drafts, answer false alarms and ban words."),
    "accept": Message("Accept the findings in text that is already committed, so that they no longer stop a commit."),
    "mcp": Message("Offer the check to an AI agent, as an MCP server on standard input and output."),
    "agent-hook": Message("Check the file that a coding agent has just edited."),
    "lsp": Message("Underline findings in an editor, as a language server."),
    "keys": Message("Describe every key of the rules file."),
    "schema": Message("Print the JSON Schema of the rules file, for editors."),
}
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 400_000


def run() -> NoReturn:
    # A run is short and makes few cycles, so the garbage collector seldom needs to run.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        status = main(sys.argv[1:])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    # Freeing every object one by one would add a twentieth to a short run.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)


def main(argv: list[str]) -> int:
    if not argv or argv[0] not in COMMANDS:
        overview = _overview(argv)
        overview.parse_args(argv)
        overview.error("the command comes first")
    # The rest is imported only now, when Ctrl-C is handled and the collector is slowed down.
    from copygate.commands.console import Console

    command = import_module(f"{__name__}.{argv[0].replace('-', '_')}")
    parser = Parser(f"copygate {argv[0]}", argv, COMMANDS[argv[0]])
    parser.set_defaults(format="text", output=None, lang=None, subject=None, exceptions=False, past=None)
    command.configure(parser)
    arguments = parser.parse_intermixed_args(list(map(_as_path_if_one, argv[1:])))
    console = Console(arguments)
    return console.guard(lambda: command.execute(arguments, console))


def _as_path_if_one(word: str) -> str:
    """pre-commit passes names with no `--` before them, and a page may be called "-x.md"."""
    return os.path.join(".", word) if word.startswith("-") and word != "-" and os.path.lexists(word) else word


def _overview(argv: list[str]) -> Parser:
    purpose = Message("Checks marketing copy against written rules and the price list.")
    parser = Parser("copygate", argv, purpose)
    parser.add_argument("--version", action="version", version=f"copygate {VERSION}", help=Message("show the version"))
    parser.add_argument("--lang", choices=spoken_languages(), help=Message("the language of this help"))
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", required=True, parser_class=argparse.ArgumentParser
    )
    for name, job in COMMANDS.items():
        commands.add_parser(name, help=parser.say(job))
    return parser
