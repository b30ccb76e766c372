"""`copygate hook`."""

import os
from argparse import Namespace

from copygate.base.messages import Message
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.sites import report_on_each
from copygate.commands.usage import Parser
from copygate.rulebook.files import repository_of
from copygate.run.commit import check_commit
from copygate.run.git import Git
from copygate.run.staged import Staged


def configure(parser: Parser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help=Message("the commit's files; those that are no pages are ignored")
    )
    options.add_report(parser)
    parser.set_defaults(stdin_name=None)


def execute(arguments: Namespace, console: Console) -> int:
    if repository := repository_of(os.getcwd()):
        arguments.read = Staged(Git(repository)).read
    # Every site is asked, since a file outside its folder may be its price list.
    return report_on_each(arguments, console, [], lambda gate, _: check_commit(gate, arguments.files))
