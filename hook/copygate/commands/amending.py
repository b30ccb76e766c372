"""What `excuse` and `ban` share: their flags, and saving and showing the change."""

from __future__ import annotations

import re
from argparse import Namespace
from collections.abc import Iterator, Sequence
from textwrap import shorten

from copygate.base.messages import BadInput, Message, Note
from copygate.base.model import Finding
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.rulebook.files import shown
from copygate.rulebook.rules import Rules
from copygate.run.amending.ban import Ban
from copygate.run.amending.excuse import Excuse
from copygate.run.git import Git
from copygate.run.page_files import PageFiles
from copygate.run.plan import Plan
from copygate.run.selection import select

_MOST_SHOWN = 10
_BEFORE_A_HIT = 40
_LONGEST_QUOTE = 100


def add_shared(parser: Parser, reason: Message) -> None:
    parser.add_argument("--reason", metavar="TEXT", default="", help=reason)
    parser.add_argument(
        "--author", metavar="NAME", help=Message("who decided on the change; by default your name in git")
    )
    parser.add_argument("--dry-run", action="store_true", help=Message("show the change, but do not save it"))
    options.add_common(parser, subject="added")
    parser.end_help_with(Message("Exit status: 0 done, 2 refused, and the rules are as they were."))


def given_reason(arguments: Namespace) -> str:
    """A report prints the command with "…" for its reason, and that is no reason."""
    given = str(arguments.reason)
    # A shell splits „two words“ at the space, and the reason is then only the first of them.
    if re.fullmatch(r"[„“]\w+", given):
        raise BadInput(Message('The terminal does not know curly quotation marks. Put the text in "straight" ones.'))
    # argparse could ask for the flag too, but only in English.
    if not given.strip("…. "):
        raise BadInput(Message('Give a reason, as in --reason "It is the name of a place."'))
    return given


def author(rules: Rules, arguments: Namespace) -> str:
    return str(arguments.author or Git(rules.files.boundary).user_name())


def plan_for_the_site(rules: Rules, arguments: Namespace, *also: str) -> Plan:
    """It has every page, and those that are `also` named."""
    every_page = select(PageFiles(rules), [])
    selection = every_page._replace(pages=sorted({*every_page.pages, *also}))
    return options.plan_for(rules, arguments, selection)


def conclude(made: Excuse | Ban, advice: Sequence[Message], arguments: Namespace, console: Console) -> int:
    amendment, effect = made.amendment, made.effect
    if not arguments.dry_run:
        amendment.save()
    path = shown(amendment.path)
    if console.format == "json":
        console.json(
            {
                "ok": True,
                "path": path,
                "saved": not arguments.dry_run,
                "diff": amendment.diff(),
                "added": [finding.as_json() for finding in effect.added],
                "removed": [finding.as_json() for finding in effect.removed],
                "notes": [console.notice(Note(one))._asdict() for one in advice],
                "errors": [error._asdict() for error in effect.errors],
            }
        )
        return 0
    console.lines([path, *amendment.diff(), ""])
    console.messages(made.summary())
    console.lines([*_listed("-", effect.removed), *_listed("+", effect.added)])
    saved = Message("Review {path} and commit it.", path=path)
    console.messages([*advice, Message("Nothing was saved.") if arguments.dry_run else saved])
    return 0


def _listed(sign: str, findings: Sequence[Finding]) -> Iterator[str]:
    for one in findings[:_MOST_SHOWN]:
        before = one.before if len(one.before) <= _BEFORE_A_HIT else "…" + one.before[-_BEFORE_A_HIT:]
        words = shorten(before + one.text + one.after, _LONGEST_QUOTE, placeholder=" …")
        yield f"  {sign} {one.path}:{one.line}:{one.column}: {words}"
    if len(findings) > _MOST_SHOWN:
        yield f"  {sign} …"
