"""`copygate check`."""

from argparse import Namespace

from copygate.base.messages import Message
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.sites import report_on_each
from copygate.commands.usage import Parser
from copygate.run.gate import Run, run_gate
from copygate.run.page_files import PageFiles


def configure(parser: Parser) -> None:
    options.add_pages(parser)
    parser.add_argument(
        "--base",
        metavar="REF",
        help=Message(
            "the branch or commit that the change under review starts from; the report then also shows where the "
            "change weakens the rules"
        ),
    )
    parser.add_argument(
        "--at",
        metavar="YYYY-MM-DD",
        help=Message("check the site as git had it on that day (YYYY-MM-DD), with that day's rules and price list"),
    )
    options.add_report(parser)


def execute(arguments: Namespace, _console: Console) -> int:
    reads_only_input = arguments.stdin_name and not arguments.paths
    places = ["-"] if reads_only_input else arguments.paths
    if arguments.at is None:
        return report_on_each(arguments, places, _check)
    from copygate.commands.past_day import report_on_a_past_day

    return report_on_a_past_day(arguments, places, _check)


def _check(page_files: PageFiles, arguments: Namespace) -> Run:
    rules = page_files.rules
    plan = options.plan_for(rules, arguments, options.named_pages(page_files, arguments))
    if not arguments.base:
        return run_gate(plan, options.progress(rules))
    from copygate.run.review import review_against

    return review_against(arguments.base, plan, options.progress(rules))
