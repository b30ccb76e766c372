"""Reads the rules files, and those that they use, into specs."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message, about, nearest_word, sentences, suggestion
from copygate.checks.spec import Source, Spec
from copygate.language.codes import language_code
from copygate.rulebook.documents import Document, Inputs, own_files_decoder
from copygate.rulebook.files import PACKS, in_folder, is_within, pack_names, shown, used_path
from copygate.rulebook.keys import ADJUST_KEY, FILE_KEYS
from copygate.rulebook.settings import Settings, check_encoding, check_language_code, read_settings
from copygate.sources.tree import Node


class NamedFile(NamedTuple):
    name: str
    """As the user wrote it."""
    path: str
    """Absolute, or empty where there is no rules file."""


class RulesFiles(NamedTuple):
    settings: Settings
    own_files_decoder: Decoder
    top: Spec | None
    specs: Sequence[Spec]
    """One for each file. A file stands after those that it uses."""
    paths: frozenset[str]
    is_complete: bool
    """Whether every file and every section could be read, so that a name which is not found is surely a mistake."""


def read_rules_files(top: NamedFile, others: Sequence[NamedFile], inputs: Inputs) -> RulesFiles:
    """The others are read as if the top file used them."""
    data = _content_of(top, inputs) or b""
    decoder = own_files_decoder(data)
    document = inputs.parse(top.path, data, decoder) if data else Document(top.path)
    settings = read_settings(document)
    walk = _Walk(inputs, settings, decoder)
    top_spec = walk.visit(document, settings.page_language.code) if top.path else None
    for other in others:
        if not walk.has_visited(other.path) and (content := _content_of(other, inputs)):
            walk.visit(inputs.parse(other.path, content, decoder), settings.page_language.code)
    is_complete = not inputs.problems
    for spec in walk.specs:
        _check_settings(spec, is_top=spec is top_spec)
    return RulesFiles(settings, decoder, top_spec, walk.specs, frozenset(inputs.contents), is_complete)


def source_at(path: str, language: str, inputs: Inputs, settings: Settings) -> Source:
    def read(name: str, limit: int) -> tuple[str, bytes]:
        named = in_folder(name, os.path.dirname(path))
        return shown(named), inputs.read(named, limit)

    return Source(
        path=shown(path),
        language=language,
        is_pack=is_within(path, PACKS),
        read=read,
        decoder=settings.decoder_for(language),
        report=inputs.problems.append,
    )


def _content_of(file: NamedFile, inputs: Inputs) -> bytes | None:
    try:
        return inputs.read_rules(file.path) if file.path else None
    except BadInput as problem:
        advice = None if os.path.lexists(file.path) else _pack_advice(file.name)
        inputs.problems.append(BadInput(sentences(problem.message, advice), problem.line, shown(file.path)))
        return None


class _Walk:
    """Follows `use` from file to file. Each file is read once, however many use it."""

    def __init__(self, inputs: Inputs, settings: Settings, decoder: Decoder) -> None:
        self.specs: list[Spec] = []
        self._inputs = inputs
        self._settings = settings
        self._decoder = decoder
        self._visited: set[str] = set()

    def has_visited(self, path: str) -> bool:
        return os.path.realpath(path) in self._visited

    def visit(self, document: Document, language: str, users: Sequence[str] = ()) -> Spec | None:
        """`language` holds unless the file states its own. `users` are the files whose `use` led here."""
        real_path = os.path.realpath(document.path)
        self._visited.add(real_path)
        if document.root is None:
            return None
        if stated := document.stated_language:
            language = language_code(stated)
        source = source_at(document.path, language, self._inputs, self._settings)
        spec = Spec(_with_one_adjust(document.root), FILE_KEYS, source)
        for name, line in spec.entries("use"):
            try:
                self._use(used_path(name, os.path.dirname(document.path)), language, [*users, real_path])
            except BadInput as problem:
                advice = None if "." in name else _pack_advice(name)
                spec.mistake(sentences(about(name, problem.message), advice), line)
        self.specs.append(spec)
        return spec

    def _use(self, path: str, language: str, users: Sequence[str]) -> None:
        if os.path.realpath(path) in users:
            raise BadInput(Message("These files use each other in a cycle. Remove one `use`."))
        if len(users) >= limits.NESTING:
            raise limits.too_deep(None)
        if not self.has_visited(path):
            self.visit(self._inputs.parse(path, self._inputs.read_rules(path), self._decoder), language, users)


def _check_settings(file: Spec, is_top: bool) -> None:
    if "language" in file:
        check_language_code(file.source.language, file, "language")
    if is_top:
        check_encoding(file)
        return
    if "pages" in file:
        file.mistake(Message("Only the top rules file says which files are pages. Move this there."), "pages")
    if "encoding" in file:
        file.mistake(Message("Only the top rules file gives the encoding. Move this there."), "encoding")


def _with_one_adjust(file: Node) -> Node:
    """Exceptions are pasted as whole sections, so `adjust` may repeat. Its sections are read as one."""
    pairs = file.pairs or []
    sections = [(label, value) for label, value in pairs if ADJUST_KEY.is_written_as(label)]
    if len(sections) < 2 or not all(value.items for _, value in sections):
        return file
    label, first = sections[0]
    adjust = Node(first.line)
    adjust.items = [item for _, value in sections for item in value.items or ()]
    merged = Node(file.line)
    merged.pairs = [*(pair for pair in pairs if pair not in sections), (label, adjust)]
    return merged


def _pack_advice(name: str) -> Message:
    packs = pack_names()
    # The language's code is left out of the comparison, since it alone would make any two names seem alike.
    is_like_a_pack = nearest_word(name.rpartition("/")[2], (pack.partition("/")[2] for pack in packs))
    return sentences(
        suggestion(name, packs) if is_like_a_pack else None, Message("The packs are: {packs}.", packs=", ".join(packs))
    )
