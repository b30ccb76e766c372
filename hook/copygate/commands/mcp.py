"""`copygate mcp`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from copygate.base.messages import BadInput, Message
from copygate.commands import options
from copygate.commands.console import Console


def configure(parser: ArgumentParser) -> None:
    options.add_common(parser, formats=())


def execute(arguments: Namespace, _console: Console) -> int:
    if find_spec("mcp") is None:
        raise BadInput(
            Message(
                "The MCP server needs the `mcp` extra. Install copygate with it: "
                "pip install 'copygate[mcp] @ git+URL', or 'PATH[mcp]'.",
                "Server MCP potřebuje doplněk `mcp`. Nainstalujte ho: "
                "pip install 'copygate[mcp] @ git+URL', nebo 'CESTA[mcp]'.",
            )
        )
    from copygate.commands.mcp_server import build_server

    build_server(arguments).run()
    return 0
