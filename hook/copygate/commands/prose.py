"""`copygate prose`."""

from __future__ import annotations

import os
from argparse import Namespace
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.pages.page import Block, Page
from copygate.rulebook.rules import Rules
from copygate.run.engine import reading_notes


class _ShownBlock(NamedTuple):
    line: int
    column: int
    kind: str
    field: str | None
    text: str

    @classmethod
    def of(cls, block: Block, page: Page) -> _ShownBlock:
        start, _ = page.source_span(block.start, block.start + 1)
        field = block.field.name if block.field else None
        return cls(*page.position(start), block.kind, field, page.shown(block.start, block.end))

    def __str__(self) -> str:
        place = f"{self.line}:{self.column}"
        return f"{place:<8} {self.field or self.kind:<12} {self.text}"


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=Message("the page to show; - reads a text from standard input"))
    options.add_stdin_name(parser)
    options.add_common(parser, subject="blocks")


def execute(arguments: Namespace, _console: Console) -> int:
    return options.under(options.open_rules(arguments, _name(arguments), optional=True), arguments, _show)


def _name(arguments: Namespace) -> str:
    name: str = (arguments.stdin_name or "") if arguments.file == "-" else arguments.file
    return name


def _show(rules: Rules, arguments: Namespace, console: Console) -> int:
    name = _name(arguments)
    path = os.path.abspath(name) if name else None
    try:
        content = rules.content_of(path) if path and arguments.file != "-" else options.standard_input(rules, path)
        with limits.page_deadline(len(content.text)):
            page = rules.pages.read(content, name, rules.pages.profile_of(path))
    except BadInput as problem:
        raise problem.at(name) from None
    notes = [console.notice(note) for note in reading_notes(content, page)]
    blocks = [_ShownBlock.of(block, page) for block in page.blocks]
    if console.format == "json":
        console.json(
            {
                "language": page.language.code,
                "blocks": [block._asdict() for block in blocks],
                "notes": [note._asdict() for note in notes],
                "errors": [],
            }
        )
    else:
        console.lines(map(str, blocks))
        console.notes(notes)
    return 0
