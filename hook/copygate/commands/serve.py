"""`copygate serve`."""

from __future__ import annotations

import webbrowser
from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from copygate.base.messages import Lang, Message
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.rulebook.files import find_rules_file
from copygate.rulebook.load import load_rules
from copygate.rulebook.rules import Rules
from copygate.rulebook.storage import Storage


def configure(parser: Parser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        default=0,
        metavar="N",
        help=Message("the port of the page's address; by default any free one"),
    )
    parser.add_argument("--open", action="store_true", help=Message("open the page in the browser"))
    options.add_common(parser, formats=())
    parser.end_help_with(Message("The page can be opened only on this computer. Ctrl-C stops it."))


def execute(arguments: Namespace, _console: Console) -> int:
    options.need_extra("web", "starlette")
    options.need_extra("web", "uvicorn")
    options.today(arguments)  # A wrong --today is said now, and not on every page.
    # Having no rules is an error. Broken ones are explained on the page, where their owner looks.
    names = arguments.rules or [find_rules_file(None, optional=False) or ""]
    from copygate.web.server import Server
    from copygate.web.site import Sites

    sites = Sites(partial(_load, names, arguments.allow_outside), partial(options.today, arguments), arguments.lang)
    console = Console(arguments, sites.usual_language)

    def serve() -> int:
        server = Server(sites, arguments.port)
        console.messages([Message("Open this address, and keep it to yourself. Ctrl-C stops the page.")])
        console.lines([server.address])
        if arguments.open:
            webbrowser.open(server.address)
        server.run()
        return 0

    return console.guard(serve)


def _load(names: Sequence[str], allow_outside: bool, message_language: Lang | None, storage: Storage) -> Rules:
    return load_rules(names, message_language=message_language, allow_outside=allow_outside, storage=storage)
