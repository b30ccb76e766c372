"""`copygate check`."""

from argparse import Namespace

from copygate.base.messages import Message
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.sites import report_on_each
from copygate.commands.usage import Parser
from copygate.run.gate import Gate


def configure(parser: Parser) -> None:
    options.add_pages(parser)
    parser.add_argument("--base", metavar="REF", help=Message("the commit that the change under review starts from"))
    options.add_report(parser)


def execute(arguments: Namespace, console: Console) -> int:
    places = arguments.paths or ["-"] * bool(arguments.stdin_name)
    return report_on_each(arguments, console, places, _check)


def _check(gate: Gate, arguments: Namespace) -> None:
    if arguments.base:
        from copygate.run.change import review_against

        review_against(gate, arguments.base, lambda: options.check_named(gate, arguments))
    else:
        options.check_named(gate, arguments)
