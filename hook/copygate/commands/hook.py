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
from copygate.run.gate import Run
from copygate.run.git import Git
from copygate.run.page_files import PageFiles
from copygate.run.plan import Selection
from copygate.run.staged import Staged


def configure(parser: Parser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help=Message("the files of the commit; those that are not pages are skipped"),
    )
    options.add_report(parser)
    parser.set_defaults(stdin_name=None)
    if repository := repository_of(os.getcwd()):
        parser.set_defaults(storage=Staged(Git(repository)))


def execute(arguments: Namespace, _console: Console) -> int:
    # Every site is asked, since a file outside its folder may be its price list.
    return report_on_each(arguments, [], _check)


def _check(page_files: PageFiles, arguments: Namespace) -> Run:
    plan = options.plan_for(page_files.rules, arguments, Selection())
    return check_commit(arguments.files, plan, page_files, options.progress(page_files.rules))
