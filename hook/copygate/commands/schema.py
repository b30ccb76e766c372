"""`copygate schema`."""

from argparse import Namespace

from copygate.base.messages import Message
from copygate.commands.console import Console
from copygate.commands.usage import Parser
from copygate.rulebook.schema import json_schema


def configure(parser: Parser) -> None:
    parser.end_help_with(Message("Save it beside the rules, and start them with: # yaml-language-server: $schema=FILE"))


def execute(_arguments: Namespace, console: Console) -> int:
    console.json(json_schema())
    return 0
