"""`copygate mcp`."""

from __future__ import annotations

from argparse import Namespace

from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser


def configure(parser: Parser) -> None:
    options.add_common(parser, formats=())


def execute(arguments: Namespace, _console: Console) -> int:
    options.need_extra("mcp", "mcp")
    from copygate.commands.mcp_server import build_server

    build_server(arguments).run()
    return 0
