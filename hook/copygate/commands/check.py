"""`copygate check`."""

from argparse import ArgumentParser, Namespace

from copygate.commands import options
from copygate.commands.console import Console


def configure(parser: ArgumentParser) -> None:
    options.add_pages(parser)
    parser.add_argument("--base", metavar="REF", help="the commit that the change under review starts from")
    options.add_report(parser)


def execute(arguments: Namespace, console: Console) -> int:
    gate = options.open_gate(arguments, console, options.open_rules(arguments, console, options.first_path(arguments)))
    if arguments.base:
        from copygate.run.change import review_against

        review_against(gate, arguments.base, lambda: options.check_named(gate, arguments))
    else:
        options.check_named(gate, arguments)
    return console.report(gate.finish())
