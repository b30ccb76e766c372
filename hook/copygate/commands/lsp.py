"""`copygate lsp`."""

from __future__ import annotations

from argparse import Namespace
from functools import partial

from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.run.editing import OpenFiles


def configure(parser: Parser) -> None:
    options.add_common(parser, formats=())


def execute(arguments: Namespace, _console: Console) -> int:
    options.need_extra("lsp", "pygls")
    options.today(arguments)  # A wrong --today is said now, not on every keystroke.
    from copygate.commands.editor.server import serve

    serve(OpenFiles(arguments.rules, arguments.lang, arguments.allow_outside, partial(options.today, arguments)))
    return 0
