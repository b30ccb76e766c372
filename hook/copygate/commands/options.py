"""The flags that commands share, and the rules and the plan that they describe."""

from __future__ import annotations

import datetime
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial

from copygate.base import limits
from copygate.base.decoding import Decoded, within_limit
from copygate.base.messages import BadInput, Message, spoken_languages
from copygate.commands.console import Console
from copygate.commands.terminal import ProgressLine
from copygate.commands.usage import Parser
from copygate.reports import FORMATS
from copygate.rulebook.load import load_rules
from copygate.rulebook.rules import Rules
from copygate.run.gate import Progress
from copygate.run.page_files import PageFiles
from copygate.run.plan import GivenText, Plan, Selection, usual_plan
from copygate.run.selection import select
from copygate.run.today import local_today, parse_day


def add_common(parser: Parser, formats: Iterable[str] = ("text", "json"), subject: str | None = None) -> None:
    """`subject` is the key of the list that the command's JSON holds, where that is not a check's result."""
    parser.set_defaults(price_list=None, storage=None, subject=subject)
    parser.add_argument(
        "--rules",
        metavar="FILE|PACK",
        action="append",
        default=[],
        help=Message("the rules file or pack to use; by default copygate.yaml or pravidla.yaml; may be repeated"),
    )
    if formats:
        parser.add_argument("--format", choices=list(formats), help=Message("the output's format; by default text"))
    parser.add_argument(
        "--today", metavar="YYYY-MM-DD", help=Message("check prices and offers as if today were this day (YYYY-MM-DD)")
    )
    parser.add_argument("--lang", choices=spoken_languages(), help=Message("the language of copygate's messages"))
    parser.add_argument(
        "--allow-outside",
        action="store_true",
        help=Message("also read files outside the repository, if a link or the rules lead to them"),
    )


def add_report(parser: Parser, formats: Iterable[str] = FORMATS, subject: str | None = None) -> None:
    add_common(parser, formats, subject)
    parser.add_argument(
        "--output",
        metavar="FILE",
        help=Message("write the report to this file; the terminal still shows the findings as text"),
    )
    parser.add_argument(
        "--exceptions",
        action="store_true",
        help=Message("show with each finding the exception to copy into the rules if it is a false alarm"),
    )


def add_pages(parser: Parser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help=Message("the files or folders to check; by default every page; - reads a text from standard input"),
    )
    add_stdin_name(parser)
    parser.add_argument(
        "--price-list", metavar="FILE", help=Message("use this price list instead of the one in the rules")
    )


def add_stdin_name(parser: Parser) -> None:
    parser.add_argument(
        "--stdin-name",
        metavar="NAME",
        help=Message(
            "check the text from standard input as if it were this page, such as content/tea.md; the name decides its "
            "format, rules and price list"
        ),
    )


def open_rules(arguments: Namespace, first_path: str | None = None, optional: bool = False) -> Rules:
    return load_rules(
        arguments.rules,
        first_path=first_path,
        message_language=arguments.lang,
        allow_outside=arguments.allow_outside,
        price_list=arguments.price_list,
        optional=optional,
        storage=arguments.storage,
    )


def under(rules: Rules, arguments: Namespace, command: Callable[[Rules, Namespace, Console], int]) -> int:
    """Runs the rest of a command with a console that speaks the rules' language, also if the command fails."""
    console = Console(arguments, rules.message_language)
    return console.guard(lambda: command(rules, arguments, console))


def need_extra(extra: str, module: str) -> None:
    from importlib.util import find_spec

    if find_spec(module) is None:
        install = f"pip install 'copygate[{extra}] @ git+URL'"
        raise BadInput(
            Message(
                "This server needs the `{extra}` extra. Install copygate with it: {install}, or 'PATH[{extra}]'.",
                extra=extra,
                install=install,
            )
        )


def today(arguments: Namespace) -> datetime.date:
    return parse_day(arguments.today) if arguments.today else local_today()


def plan_for(rules: Rules, arguments: Namespace, selection: Selection) -> Plan:
    plan = usual_plan(rules, today(arguments), selection)
    is_html = arguments.format == "html"
    return plan._replace(may_fork=True, keeps_surroundings=is_html, keeps_prose=is_html and bool(arguments.past))


def progress(rules: Rules) -> Progress:
    return ProgressLine(rules.message_language).update


def first_path(arguments: Namespace) -> str | None:
    return next((arguments.stdin_name if path == "-" else path for path in arguments.paths), None)


def named_pages(page_files: PageFiles, arguments: Namespace) -> Selection:
    """The pages that the arguments of `add_pages` name."""
    paths = [path for path in arguments.paths if path != "-"]
    reads_input = "-" in arguments.paths or (arguments.stdin_name and not paths)
    if not reads_input:
        return select(page_files, paths)
    path = os.path.abspath(arguments.stdin_name) if arguments.stdin_name else None
    files = select(page_files, paths) if paths else Selection()
    return files._replace(text=GivenText(path, partial(standard_input, page_files.rules, path)))


def standard_input(rules: Rules, path: str | None) -> Decoded:
    """`path` is the one that the text would have."""
    data = sys.stdin.buffer.read(limits.PAGE_BYTES + 1) if sys.stdin else b""
    return rules.pages.decoder_for(path).decode(within_limit(data, limits.PAGE_BYTES))
