"""The flags that commands share, and the gate that they describe."""

from __future__ import annotations

import datetime
import sys
from argparse import Namespace
from collections.abc import Iterable

from copygate.base import limits
from copygate.base.decoding import Decoded, decode, read_bytes, within_limit
from copygate.base.messages import BadInput, Message, spoken_languages
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.reports import FORMATS
from copygate.rulebook.load import load_rules
from copygate.rulebook.rules import Rules
from copygate.run.engine import local_today, parse_day
from copygate.run.gate import Gate


def add_common(parser: Parser, formats: Iterable[str] = ("text", "json"), failure_shape: str | None = None) -> None:
    parser.set_defaults(price_list=None, read=read_bytes, failure_shape=failure_shape)
    parser.add_argument(
        "--rules",
        metavar="FILE|PACK",
        action="append",
        default=[],
        help=Message("the rules; by default copygate.yaml or pravidla.yaml; may be repeated"),
    )
    if formats:
        parser.add_argument("--format", choices=list(formats), help=Message("the output's format; by default text"))
    parser.add_argument("--today", metavar="YYYY-MM-DD", help=Message("the day that prices and offers are judged on"))
    parser.add_argument("--lang", choices=spoken_languages(), help=Message("the language of copygate's own messages"))
    parser.add_argument(
        "--allow-outside", action="store_true", help=Message("let links and the rules lead out of the repository")
    )


def add_report(parser: Parser, formats: Iterable[str] = FORMATS, failure_shape: str | None = None) -> None:
    add_common(parser, formats, failure_shape)
    parser.add_argument(
        "--output", metavar="FILE", help=Message("write the report to a file, and text to the terminal")
    )
    parser.add_argument(
        "--exceptions", action="store_true", help=Message("show the lines that would excuse each finding")
    )


def add_pages(parser: Parser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=Message("files or folders; - is standard input"))
    parser.add_argument("--stdin-name", metavar="NAME", help=Message("the path that standard input would have"))
    parser.add_argument("--price-list", metavar="FILE", help=Message("use this price list in place of the rules' own"))


def open_rules(arguments: Namespace, console: Console, first_path: str | None = None, optional: bool = False) -> Rules:
    rules = load_rules(
        arguments.rules,
        first_path=first_path,
        message_language=arguments.lang,
        allow_outside=arguments.allow_outside,
        price_list=arguments.price_list,
        optional=optional,
        read=arguments.read,
    )
    console.lang, console.rules = rules.message_language, rules
    return rules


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


def open_gate(arguments: Namespace, console: Console, rules: Rules) -> Gate:
    return Gate(rules, today(arguments), parallel=True, progress=console.progress)


def first_path(arguments: Namespace) -> str | None:
    return next((arguments.stdin_name if path == "-" else path for path in arguments.paths), None)


def check_named(gate: Gate, arguments: Namespace) -> None:
    paths = [path for path in arguments.paths if path != "-"]
    reads_input = len(paths) < len(arguments.paths) or (arguments.stdin_name and not paths)
    if reads_input:
        gate.check_text(arguments.stdin_name, standard_input)
    if paths or not reads_input:
        gate.check_paths(paths)


def standard_input() -> Decoded:
    data = sys.stdin.buffer.read(limits.PAGE_BYTES + 1) if sys.stdin else b""
    return decode(within_limit(data, limits.PAGE_BYTES))
