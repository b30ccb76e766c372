"""The keys of a rule, and a mapping from the rules file read against them.

Validation, the JSON Schema and the reference's completeness test all come from the same `Key`s.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from copygate.base.messages import BadInput, KeyName, Message, either, joined, quoted, sentences, suggestion
from copygate.base.yamltree import Node
from copygate.language.grammar import Grammar
from copygate.language.words import Span, composed, unaccented

Shape = Literal["text", "texts", "number", "flag", "choice", "lists", "files", "nested"]
"""`texts` is one text or a list; `lists` maps names to `texts`; `files` is `texts` whose
entries may be mappings; `nested` is left for its owner to read."""

_FLAGS = {"true": True, "yes": True, "ano": True, "false": False, "no": False, "ne": False}


class Key(NamedTuple):
    en: str
    cs: str
    shape: Shape
    doc: Message
    choices: tuple[tuple[str, str], ...] = ()
    """Each in English and Czech."""

    @property
    def name(self) -> Message:
        return KeyName(self.en, self.cs)


class Book:
    """What all the rules of one run share, whichever file they are in."""

    def __init__(self, other_price_list: str | None) -> None:
        self.other_price_list = other_price_list
        """The absolute path of one that the command line puts in place of the rules' own."""
        self.language: str | None = None
        """Of the pages, as the top rules file states it."""
        self.month_first = False
        self.right_spellings: list[Callable[[Any], Iterable[Span]]] = []
        """For each name, where a page has it spelt right."""


class Source(NamedTuple):
    """The rules file that a rule is written in."""

    path: str
    language: str
    book: Book
    grammar: Grammar
    read: Callable[[str, int], tuple[str, bytes]]
    """Takes a file's name as this file gives it and a size limit; gives its path and content."""
    problems: list[BadInput]
    is_pack: bool


def key_name(text: str) -> str:
    """Keys may be typed with their accents: "důvod" is "duvod"."""
    return unaccented(composed(text)).lower().replace("-", "_")


class Spec:
    """A mapping's values under their English keys. Mistakes are added to `source.problems`, not raised."""

    def __init__(self, node: Node, keys: Sequence[Key], source: Source) -> None:
        self.source = source
        self.line = node.line
        self.values: dict[str, Any] = {}
        self.nodes: dict[str, Node] = {}
        self.has_unknown_key = False
        self._keys = keys
        if node.pairs is None:
            self.mistake(Message("Expected lines of the form key: value, such as {key}: …", key=keys[0].name))
            self.has_unknown_key = True
        for name, value in node.pairs or ():
            self._read_pair(name, value)

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def get(self, key: str, default: Any = None) -> Any:
        return self.values.get(key, default)

    def entries(self, key: str) -> list[tuple[str, int]]:
        """The texts under a key, each with its line."""
        if key not in self.values:
            return []
        node = self.nodes[key]
        return [(composed(item.text or ""), item.line) for item in (node.items if node.items is not None else [node])]

    def names(self, *keys: str) -> Message:
        known = [key for key in self._keys if key.en in keys]
        return either(key.name for key in known)

    def mistake(self, message: Message, where: str | int | None = None) -> None:
        """`where` is a key or a line."""
        line = self.nodes[where].line if isinstance(where, str) else where or self.line
        self.source.problems.append(BadInput(message, line, self.source.path))

    def need(self, *keys: str) -> bool:
        """Whether one of the keys has a usable value. A misspelt key is reported once, not also as missing."""
        if not self.has_unknown_key and not any(key in self for key in keys):
            self.mistake(Message("This needs {keys}. Add it.", keys=self.names(*keys)))
        elif (empty := next((key for key in keys if self.get(key) == []), None)) and not any(map(self.get, keys)):
            advice = Message("{key} is empty. Add an entry.", key=self.names(empty))
            self.mistake(advice, empty)
        return any(self.values.get(key) not in (None, []) for key in keys)

    def _read_pair(self, name: Node, value: Node) -> None:
        written = name.text or ""
        wanted = written if written.isascii() and written.isidentifier() and written.islower() else key_name(written)
        key = next((key for key in self._keys if wanted in (key.en, key.cs)), None)
        if key is None:
            self.has_unknown_key = True
            self.mistake(sentences(Message("Unknown key {key}.", key=quoted(written)), self._advice(wanted)), name.line)
        elif key.en in self.nodes:
            self.mistake(
                Message(
                    "{key} is here a second time (see line {line}). Merge the two; a new rule starts with a dash.",
                    key=quoted(written),
                    line=self.nodes[key.en].line,
                ),
                name.line,
            )
        else:
            self.nodes[key.en] = value
            converted = _convert(value, key)
            if converted is None:
                self.mistake(_wrong_value(written, value, key), value.line if not value.is_null else name.line)
            else:
                self.values[key.en] = converted

    def _advice(self, unknown: str) -> Message:
        nearest = suggestion(unknown, [name for key in self._keys for name in (key.en, key.cs)])
        known = joined(", ", (key.name for key in self._keys))
        return nearest or Message("Known here: {names}.", names=known)


def _texts(nodes: Iterable[Node]) -> list[str] | None:
    texts = [composed(node.text) if node.text and not node.is_null else "" for node in nodes]
    return texts if all(text.strip() for text in texts) else None


def _convert(node: Node, key: Key) -> Any:
    if key.shape == "nested":
        return node
    if key.shape == "files":
        entries = node.items if node.items is not None else [node]
        return node.plain() if entries and all(one.pairs or _texts([one]) for one in entries) else None
    if key.shape == "texts":
        return _texts(node.items if node.items is not None else [node])
    if key.shape == "lists":
        lists = {composed(name.text or ""): _texts(value.items or [value]) for name, value in node.pairs or ()}
        return lists if node.pairs is not None and all(lists.values()) and len(lists) == len(node.pairs) else None
    text = (_texts([node]) or [""])[0]
    if key.shape == "number":
        return int(text) if text.isdecimal() and len(text) < 10 else None
    if key.shape == "flag":
        return _FLAGS.get(text.lower())
    if key.shape == "choice":
        return next((choice[0] for choice in key.choices if key_name(text) in choice), None)
    return text or None


def _wrong_value(written: str, node: Node, key: Key) -> Message:
    return sentences(_what_it_takes(quoted(written), key), _likely_cause(node, key))


def _what_it_takes(name: Message, key: Key) -> Message:
    choices = joined(", ", (KeyName(*choice) for choice in key.choices))
    return {
        "text": Message("{key} takes one piece of text.", key=name),
        "texts": Message("{key} takes text or a list of texts.", key=name),
        "files": Message("{key} takes a file, or a list of files.", key=name),
        "number": Message("{key} takes a whole number.", key=name),
        "flag": Message("{key} takes true or false.", key=name),
        "lists": Message("{key} takes lines of the form name: value.", key=name),
        "choice": Message("{key} takes one of: {choices}.", key=name, choices=choices),
    }[key.shape]


def _likely_cause(node: Node, key: Key) -> Message | None:
    if node.is_null:
        return Message("It is empty; text after # is a comment.")
    if key.shape in ("text", "texts"):
        return Message("Leave no entry empty, and put text with a colon or brackets in 'quotes'.")
    return Message("No name may repeat.") if node.pairs else None
