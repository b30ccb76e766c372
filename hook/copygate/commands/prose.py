"""`copygate prose`."""

import os
from argparse import Namespace

from copygate.base import limits
from copygate.base.messages import BadInput, Message, Note
from copygate.base.model import Notice
from copygate.commands import options
from copygate.commands.console import Console
from copygate.commands.usage import Parser


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=Message("a page; - is standard input"))
    parser.add_argument("--stdin-name", metavar="NAME", help=Message("the path that standard input would have"))
    options.add_common(parser, failure_shape="blocks")


def execute(arguments: Namespace, console: Console) -> int:
    is_input = arguments.file == "-"
    name = (arguments.stdin_name or "") if is_input else arguments.file
    rules = options.open_rules(arguments, console, name, optional=True)
    try:
        content = options.standard_input() if is_input else rules.content_of(os.path.abspath(name))
        with limits.page_deadline(len(content.text)):
            page = rules.pages.reader.read(content, name)
    except BadInput as problem:
        raise problem.at(name) from None
    notes = [
        Notice.of(note.at(name), console.lang)
        for note in [*([Note(content.note)] if content.note else []), *page.notes]
    ]
    blocks = []
    for block in page.blocks:
        line, column = page.position(page.source_span(block.start, block.start + 1)[0])
        field = block.field.name if block.field else None
        blocks.append(
            {
                "line": line,
                "column": column,
                "kind": block.kind,
                "field": field,
                "text": page.shown(block.start, block.end),
            }
        )
    if console.format == "json":
        console.json({"blocks": blocks, "notes": [note._asdict() for note in notes], "errors": []})
    else:
        console.lines(
            "{:<8} {:<12} {}".format(f"{b['line']}:{b['column']}", b["field"] or b["kind"], b["text"]) for b in blocks
        )
        console.notes(notes)
    return 0
