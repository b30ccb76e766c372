"""`copygate schema`."""

from argparse import ArgumentParser, Namespace

from copygate.commands.console import Console
from copygate.rulebook.schema import json_schema


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "Save it beside the rules, and start them with: # yaml-language-server: $schema=FILE"


def execute(_arguments: Namespace, console: Console) -> int:
    console.json(json_schema())
    return 0
