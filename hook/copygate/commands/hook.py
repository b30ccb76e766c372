"""`copygate hook`."""

from argparse import ArgumentParser, Namespace

from copygate.commands import options
from copygate.commands.console import Console
from copygate.run.commit import check_commit


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="the commit's files; those that are no pages are ignored"
    )
    options.add_report(parser)


def execute(arguments: Namespace, console: Console) -> int:
    gate = options.open_gate(
        arguments, console, options.open_rules(arguments, console, next(iter(arguments.files), None))
    )
    check_commit(gate, arguments.files)
    return console.report(gate.finish())
