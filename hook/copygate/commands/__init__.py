"""The command line. One module a command, each with `configure(parser)` and `execute(arguments, console)`."""

from __future__ import annotations

import argparse
import gc
import os
import sys
from importlib import import_module
from typing import NoReturn

from copygate.base.messages import BadInput, internal_error
from copygate.base.model import Notice, RulesError
from copygate.base.version import VERSION
from copygate.commands.usage import Parser

COMMANDS = {
    "check": "Check files or folders; none means every page.",
    "hook": "Check a commit. This is what pre-commit calls.",
    "prose": "Show the text that gets checked, with positions.",
    "test": "Run each rule's `passes` and `fails` sentences.",
    "rules": "List the rules in force.",
    "forms": "Print every form that a `words` entry matches.",
    "prices": "Show every amount, what it was compared with, and why.",
    "upcoming": "Show what is clean today and will be a finding soon.",
    "init": "Set a repository up.",
    "accept": "Record findings in already committed text as accepted.",
    "mcp": "Serve the check to an agent, over MCP on standard input and output.",
    "agent-hook": "Check the file that a coding agent has just edited.",
    "lsp": "Underline findings in an editor, as a language server.",
    "keys": "Describe every key of the rules file.",
    "schema": "Print the JSON Schema of the rules file, for editors.",
}
_EPILOG = "Exit status: 0 clean, 1 findings, 2 something could not be checked."


def run() -> NoReturn:
    # A run is short and makes few cycles, so the collector is only asked in now and then.
    gc.set_threshold(100_000)
    try:
        status = main(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    gc.freeze()  # Nor need it walk everything once more at exit.
    sys.exit(status)


def main(argv: list[str]) -> int:
    if not argv or argv[0] not in COMMANDS:
        overview = _overview(argv)
        overview.parse_args(argv)
        overview.error("the command comes first")
    # Imported here, where Ctrl-C is handled and the collector is quiet.
    from copygate.commands.console import Console

    command = import_module(f"{__name__}.{argv[0].replace('-', '_')}")
    parser = Parser(f"copygate {argv[0]}", argv, description=COMMANDS[argv[0]], epilog=_EPILOG)
    parser.set_defaults(format="text", output=None, lang=None, failure_shape=None, exceptions=False)
    command.configure(parser)
    arguments = parser.parse_intermixed_args(list(map(_as_path_if_one, argv[1:])))
    console = Console(arguments)
    try:
        status: int = command.execute(arguments, console)
        return status
    except RulesError as error:
        console.lang = error.lang
        return console.fail(error.errors)
    except BadInput as problem:
        return console.fail([Notice.of(problem, console.lang)])
    except Exception as error:
        if os.environ.get("COPYGATE_DEBUG"):
            raise
        return console.fail([Notice(None, None, internal_error(error).say(console.lang))])


def _as_path_if_one(word: str) -> str:
    """pre-commit passes names with no `--` before them, and a page may be called "-x.md"."""
    return os.path.join(".", word) if word.startswith("-") and word != "-" and os.path.lexists(word) else word


def _overview(argv: list[str]) -> Parser:
    description = "Checks marketing copy against written rules and the price list."
    parser = Parser("copygate", argv, description=description, epilog=_EPILOG)
    parser.add_argument("--version", action="version", version=f"copygate {VERSION}", help="show the version")
    parser.add_argument("--lang", choices=("cs", "en"), help="the language of this help")
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", required=True, parser_class=argparse.ArgumentParser
    )
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=parser.say(purpose))
    return parser
