"""The shapes that a key's value may have, and how each is read from YAML."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

from copygate.base.messages import KeyName, Message, joined, sentences
from copygate.language.words import composed, unaccented
from copygate.sources.tree import Node

Shape = Literal["text", "texts", "number", "flag", "choice", "lists", "files", "nested"]
"""`texts` is one text or a list. `lists` maps names to `texts`. `files` is like `texts`, but an entry may be a mapping.
`nested` is left for the key's owner to read."""

Choices = Sequence[tuple[str, str]]
"""The values that a `choice` may have, each with its English and its Czech name."""

FLAGS = {"true": True, "yes": True, "ano": True, "false": False, "no": False, "ne": False}
_MOST_DIGITS = 9


def key_name(text: str) -> str:
    """Keys may be typed with their accents: "důvod" is "duvod"."""
    plain = text if text.isascii() else unaccented(composed(text))
    return plain.lower().replace("-", "_")


def one_or_many(node: Node) -> list[Node]:
    """Wherever a list is expected, one value may stand without a dash."""
    return [node] if node.items is None else node.items


def read_value(node: Node, shape: Shape, choices: Choices) -> Any:
    """The value, or None if the node does not have the shape."""
    if shape == "choice":
        written = key_name(_text(node) or "")
        return next((english for english, czech in choices if written in (english, czech)), None)
    return _READERS[shape](node)


def _text(node: Node) -> str | None:
    if node.is_null or not node.text or node.text.isspace():
        return None
    return composed(node.text)


def _all_texts(nodes: Iterable[Node]) -> list[str] | None:
    texts = []
    for node in nodes:
        text = _text(node)
        if text is None:
            return None
        texts.append(text)
    return texts


def _texts(node: Node) -> list[str] | None:
    return _all_texts(one_or_many(node))


def _number(node: Node) -> int | None:
    text = _text(node) or ""
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None


def _flag(node: Node) -> bool | None:
    return FLAGS.get((_text(node) or "").lower())


def _lists(node: Node) -> dict[str, list[str]] | None:
    if node.pairs is None:
        return None
    lists: dict[str, list[str]] = {}
    for label, value in node.pairs:
        name, texts = composed(label.text or ""), _texts(value)
        if not texts or name in lists:
            return None
        lists[name] = texts
    return lists


def _files(node: Node) -> Any:
    entries = one_or_many(node)
    if entries and all(entry.pairs or _text(entry) for entry in entries):
        return node.plain()
    return None


_READERS: dict[Shape, Callable[[Node], Any]] = {
    "text": _text,
    "texts": _texts,
    "number": _number,
    "flag": _flag,
    "lists": _lists,
    "files": _files,
    "nested": lambda node: node,
}


def wrong_shape(key: Message, node: Node, shape: Shape, choices: Choices) -> Message:
    """Says what the key takes, and what most likely went wrong."""
    return sentences(_what_it_takes(key, shape, choices), _likely_cause(node, shape))


def _what_it_takes(key: Message, shape: Shape, choices: Choices) -> Message:
    names = joined(", ", (KeyName(*choice) for choice in choices))
    return {
        "text": Message("{key} takes one piece of text.", key=key),
        "texts": Message("{key} takes text or a list of texts, such as [one, two].", key=key),
        "files": Message("{key} takes a file, or a list of files, such as data/prices.csv.", key=key),
        "number": Message("{key} takes a whole number, such as 3.", key=key),
        "flag": Message("{key} takes true or false.", key=key),
        "lists": Message(
            "{key} takes lines of the form name: value, indented below it, or {{name: value}} on the same line.",
            key=key,
        ),
        "choice": Message("{key} takes one of: {choices}.", key=key, choices=names),
    }[shape]


def _likely_cause(node: Node, shape: Shape) -> Message | None:
    if node.is_null:
        return Message(
            "Its value is empty. If the value starts with #, put it in quotes, or it is taken for a comment."
        )
    if shape in ("text", "texts"):
        return Message("Leave no entry empty, and put text with a colon or brackets in 'quotes'.")
    return Message("No name may repeat, and each needs a value.") if node.pairs else None
