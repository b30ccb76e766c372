"""The keys of a rule, and a mapping from the rules file read against them.

Validation, the JSON Schema and the reference's completeness test all come from the same `Key`s.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, KeyName, Message, either, joined, quoted, sentences
from copygate.checks.shapes import Choices, Shape, key_name, one_or_many, read_value, wrong_shape
from copygate.language.grammar import Grammar
from copygate.language.language import grammar_of
from copygate.language.words import composed
from copygate.sources.tree import Node

TextAndLine = tuple[str, int]


class Key(NamedTuple):
    en: str
    cs: str
    shape: Shape
    doc: Message
    choices: Choices = ()
    inner_keys: Sequence[Key] = ()
    """A section's own, so that one which is written beside it can be sent there."""

    @property
    def name(self) -> Message:
        return KeyName(self.en, self.cs)

    def is_written_as(self, label: Node) -> bool:
        return key_name(label.text or "") in (self.en, self.cs)


class Source(NamedTuple):
    """The rules file that a rule is written in."""

    path: str
    language: str
    """The language of the words that its rules list."""
    is_pack: bool
    read: Callable[[str, int], tuple[str, bytes]]
    """Takes a file's name as this file gives it and a size limit; gives its path and content."""
    decoder: Decoder
    """Decodes the files that it names."""
    report: Callable[[BadInput], None]
    """Takes a mistake. None is raised, so that one run can show them all."""

    @property
    def grammar(self) -> Grammar:
        return grammar_of(self.language)

    def grammar_on(self, page_language: str | None) -> Grammar:
        """For its words on a page in that language. A pack's are only for pages in its own."""
        return grammar_of(self.language, None if self.is_pack else page_language)


class Spec:
    """A mapping's values under their English keys. A value of the wrong shape is reported and has only its node."""

    def __init__(self, node: Node, keys: Sequence[Key], source: Source) -> None:
        self.source: Final = source
        self.line: Final = node.line
        self._keys = keys
        if node.pairs is None:
            self.mistake(Message("Expected lines of the form key: value, such as {key}: …", key=keys[0].name))
        nodes: dict[str, Node] = {}
        values: dict[str, Any] = {}
        has_unknown_key = node.pairs is None
        for label, value in node.pairs or ():
            key = self._key_for(label)
            if key is None:
                has_unknown_key = True
            elif key.en in nodes:
                self._report_repeated(label, nodes[key.en])
            else:
                nodes[key.en] = value
                values[key.en] = self._value_of(key, label, value)
        self.nodes: Final[Mapping[str, Node]] = nodes
        self.values: Final[Mapping[str, Any]] = {key: value for key, value in values.items() if value is not None}
        self.has_unknown_key: Final = has_unknown_key

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    @property
    def place(self) -> str:
        return f"{self.source.path}:{self.line}"

    def get(self, key: str, default: Any = None) -> Any:
        return self.values.get(key, default)

    def entries(self, key: str) -> list[TextAndLine]:
        """The texts under a key, each with its line."""
        items = one_or_many(self.nodes[key]) if key in self.values else []
        return [(composed(item.text or ""), item.line) for item in items]

    def named_entries(self, key: str) -> Iterator[tuple[str, int, list[TextAndLine]]]:
        """Each name under a key of the shape `lists`, with its line and its entries."""
        if key not in self.values:
            return
        # The texts are taken as they were read, since a pack has thousands. Only the lines come from the nodes.
        for (name, texts), (label, node) in zip(self.values[key].items(), self.nodes[key].pairs or (), strict=True):
            lines = [item.line for item in one_or_many(node)]
            yield name, label.line, list(zip(texts, lines, strict=True))

    def names(self, *keys: str) -> Message:
        return either(key.name for key in self._keys if key.en in keys)

    def mistake(self, message: Message, where: str | int | None = None) -> None:
        """`where` is a key or a line."""
        line = self.nodes[where].line if isinstance(where, str) else where or self.line
        self.source.report(BadInput(message, line, self.source.path))

    def need(self, *keys: str) -> bool:
        """Whether one of the keys has a usable value. A misspelt key is reported once, not also as missing."""
        if any(self.get(key) not in (None, []) and self.get(key) is not False for key in keys):
            return True
        empty = [key for key in keys if self.get(key) == []]
        turned_off = [key for key in keys if self.get(key) is False]
        if empty:
            self.mistake(Message("{key} is empty. Add an entry.", key=self.names(empty[0])), empty[0])
        elif turned_off:
            off = Message("{key} is false, so the rule checks nothing. Remove the rule.", key=self.names(turned_off[0]))
            self.mistake(off, turned_off[0])
        elif not self.has_unknown_key and not any(key in self for key in keys):
            self.mistake(Message("A key is missing here. Add {keys}.", keys=self.names(*keys)))
        return False

    def _key_for(self, label: Node) -> Key | None:
        written = label.text or ""
        wanted = key_name(written)
        for key in self._keys:
            if wanted in (key.en, key.cs):
                return key
        for key in self._keys:
            if any(inner.is_written_as(label) for inner in key.inner_keys):
                misplaced = Message(
                    "{key} belongs under {section}. Indent it there.", key=quoted(written), section=key.name
                )
                self.mistake(misplaced, label.line)
                return None
        from copygate.checks.misspelt_keys import meant_key, sections_with

        nearest = meant_key(wanted, ((key.en, key.cs) for key in self._keys))
        known = Message("Here you can write: {names}.", names=joined(", ", (key.name for key in self._keys)))
        unknown = Message("Unknown key {key}.", key=quoted(written))
        self.mistake(sentences(unknown, nearest or sentences(sections_with(wanted), known)), label.line)
        return None

    def _report_repeated(self, label: Node, first: Node) -> None:
        repeated = Message(
            "{key} is here a second time (see line {line}). Keep one, with the contents of both. If you meant to start "
            "a new rule, put a dash before its first line.",
            key=quoted(label.text or ""),
            line=first.line,
        )
        self.mistake(repeated, label.line)

    def _value_of(self, key: Key, label: Node, node: Node) -> Any:
        value = read_value(node, key.shape, key.choices)
        if value is None:
            line = label.line if node.is_null else node.line
            self.mistake(wrong_shape(quoted(label.text or ""), node, key.shape, key.choices), line)
        return value
