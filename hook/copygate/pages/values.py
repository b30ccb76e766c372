"""The values in YAML, TOML and JSON front matter, each with its path of keys and its exact place."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from copygate.base import limits
from copygate.base.yamltree import Node, parse_yaml

_TOML_KEY = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_TOML_KEY = rf"(?m)(?:^|[\[{{,])(?:{_TOML_KEY}\.){{{limits.NESTING}}}"

Path = tuple[str | int, ...]


class Value(NamedTuple):
    path: Path
    start: int
    end: int
    """Quotes and block headers lie outside."""
    quote: str
    """The quote character, which decides what is an escape."""
    multiline: bool
    """Whether line ends in it are kept."""
    is_key: bool = False
    """A key is prose only if it is a phrase."""


def structured_values(text: str, syntax: str, may_be_any_value: bool = False) -> list[Value] | None:
    """None for YAML that is no mapping. Raises ValueError or YamlSyntaxError."""
    if syntax == "yaml":
        root = parse_yaml(text)
        if root is None:
            return []
        return None if root.pairs is None and not may_be_any_value else list(yaml_values(root, text))
    if syntax == "toml":
        import tomllib

        if re.search(_DEEP_TOML_KEY, text):  # tomllib would take gigabytes.
            raise limits.too_deep(1)
        tomllib.loads(text)
    else:
        import json

        json.loads(text)
    return list(data_values(text, syntax == "json"))


def yaml_values(node: Node, text: str, path: Path = ()) -> Iterator[Value]:
    for key, child in node.pairs or ():
        if " " in (key.text or ""):
            yield from (value._replace(is_key=True) for value in yaml_values(key, text, path))
        yield from yaml_values(child, text, (*path, key.text or ""))
    for index, child in enumerate(node.items or ()):
        yield from yaml_values(child, text, (*path, index))
    if node.text is not None and not node.is_null:
        start, end = node.start, node.end
        if properties := re.compile(r"(?:[&!]\S*\s+)+").match(text, start, end):
            start = properties.end()
        if node.style in ("|", ">"):
            start = text.find("\n", start, end) + 1 or end
        elif node.style:
            start, end = start + 1, end - 1
        yield Value(path, start, end, node.style.strip("|>"), "\n" in node.text.strip())


_TOKEN = r'''(?sx)
    \#[^\n]*
  | (?P<string> """(?:[^"\\]|\\.|"(?!""(?!")))*+""" | \'\'\'(?:[^']|'(?!''(?!')))*+\'\'\'
      | "(?:[^"\\]|\\.)*+" | '[^']*+')
  | (?P<mark> [\[\]{},=\n] | (?<=")\s*: )
  | (?P<bare> [^\s\[\]{},="'\#]+ (?:[ ]\d\d:\S+)? )
'''


def data_values(text: str, is_json: bool) -> Iterator[Value]:
    """The values of a TOML or JSON document that is known to be valid."""
    is_a_list = is_json and text.lstrip().startswith("[")
    table: Path = ()
    keys: list[str] = []  # The key being read.
    path: Path | None = (
        () if is_a_list else None
    )  # Where the next value belongs; None while a key or a table header is being read.
    brackets: list[tuple[str, Path]] = []
    header_depth = 0
    latest_entry: dict[Path, int] = {}
    for number, token in enumerate(re.finditer(_TOKEN, text)):
        word = token[0].strip(" \t\r\n") or "\n"
        if token.lastgroup in ("string", "bare"):
            quote = word[0] if token.lastgroup == "string" else ""
            if path is None and quote and " " in word:
                yield Value((), token.start() + 1, token.end() - 1, '"' if quote == '"' else "", False, is_key=True)
            if path is None:
                keys += [word[1:-1]] if quote else filter(None, word.split("."))
            else:
                width = 3 if word.startswith(quote * 3) and quote and len(word) > 2 else len(quote)
                multiline = width == 3 or "\\n" in word
                yield Value(path, token.start() + width, token.end() - width, '"' if quote == '"' else "", multiline)
        elif word in ("=", ":"):
            path, keys = (*(brackets[-1][1] if brackets else table), *keys), []
        elif word == "[" and path is None:
            header_depth += 1
        elif word == "]" and not brackets:
            if keys:
                if header_depth == 2:
                    latest_entry[tuple(keys)] = number
                table, keys = _table_path(keys, latest_entry), []
            header_depth -= 1
        elif word in ("[", "{"):
            if len(brackets) >= limits.NESTING:
                raise limits.too_deep(text.count("\n", 0, token.start()) + 1)
            brackets.append((word, path or ()))
            path = (*brackets[-1][1], number) if word == "[" else None
        elif word in ("]", "}"):
            path = brackets.pop()[1]
        elif word == ",":
            path = (*brackets[-1][1], number) if brackets[-1][0] == "[" else None
        elif word == "\n" and not brackets and not is_json:
            path = None


def _table_path(keys: list[str], latest_entry: dict[Path, int]) -> Path:
    path: list[str | int] = []
    for depth, key in enumerate(keys, 1):
        path.append(key)
        if tuple(keys[:depth]) in latest_entry:
            path.append(latest_entry[tuple(keys[:depth])])
    return tuple(path)
