"""The disk, with the texts that an editor has open over it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property

from copygate.base import limits
from copygate.base.decoding import Decoder, read_bytes, within_limit
from copygate.base.messages import BadInput
from copygate.rulebook.documents import Document, own_files_decoder
from copygate.rulebook.file_patterns import FilePattern
from copygate.rulebook.files import ACCEPTED_NAME
from copygate.rulebook.settings import Settings, read_settings
from copygate.rulebook.storage import Storage
from copygate.run.saved_file import Misreading, SavedFile
from copygate.sources.yaml_tree import parse_yaml

DiskStamp = tuple[int, int] | None
"""Tells whether a file has changed on the disk: its time and size, if it is there."""


def disk_stamp(path: str) -> DiskStamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


class EditedStorage(Storage):
    """It serves one loading of the rules, and remembers what that found."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self._stamps: dict[str, tuple[str | None, DiskStamp]] = {}
        """One for every file that the rules were built from, with its text if it is open."""
        self._found: dict[FilePattern, list[str] | None] = {}
        self._saved: dict[str, tuple[DiskStamp, SavedFile | None]] = {}
        self._top: Document | None = None

    @property
    def top(self) -> Document:
        """The top rules file, as far as it could be read."""
        return self._top or Document("")

    def read(self, path: str, limit: int) -> bytes:
        self.watch(path)
        content = within_limit(self._as_bytes(path), limit) if path in self._texts else super().read(path, limit)
        if self._top is None:
            # The top rules file is read first, and says in which encoding the others are expected.
            self._top = _document(path, content)
        return content

    def find(self, pattern: FilePattern) -> list[str]:
        self._found[pattern] = None  # It stays so if the folder cannot be listed.
        found = self._found[pattern] = super().find(pattern)
        return found

    def watch(self, path: str) -> None:
        self._stamps[path] = self._stamp(path)

    def feeds_the_rules(self, path: str) -> bool:
        return path in self._stamps or any(pattern.matches(path) for pattern in self._found)

    def has_changed(self) -> bool:
        has_other_text = any(self._stamp(path) != was for path, was in self._stamps.items())
        return has_other_text or any(self._found_now(pattern) != was for pattern, was in self._found.items())

    def misreading_of(self, path: str) -> Misreading | None:
        """Of an open file."""
        saved = self._saved_file(path)
        return saved.misreading_in(self._texts[path]) if saved else None

    def _as_bytes(self, path: str) -> bytes:
        """What an open file would hold if it were saved, unless saving it would damage it."""
        text, saved = self._texts[path], self._saved_file(path)
        if saved and (saved.is_shown_as(text) or saved.misreading_in(text)):
            return saved.data
        if stated := self._decoder_for(path).encoding:
            return text.encode(stated, "replace")
        if saved and saved.decoded:
            # A feed names its own encoding, and so has to stay in it.
            with suppress(UnicodeEncodeError):
                return text.encode(saved.decoded.encoding)
        return text.encode("utf-8", "replace")

    def _saved_file(self, path: str) -> SavedFile | None:
        """None for a file that is new, or cannot be read."""
        stamp = disk_stamp(path)
        if path not in self._saved or self._saved[path][0] != stamp:
            try:
                saved = SavedFile(path, read_bytes(path, limits.PRICE_LIST_BYTES), self._decoder_for(path))
            except BadInput:
                saved = None
            self._saved[path] = stamp, saved
        return self._saved[path][1]

    def _decoder_for(self, path: str) -> Decoder:
        if self._top is None or path == self._top.path or os.path.basename(path) == ACCEPTED_NAME:
            return Decoder()
        return self._settings.decoder_for(self._settings.page_language.code)

    @cached_property
    def _settings(self) -> Settings:
        return read_settings(self.top)

    def _found_now(self, pattern: FilePattern) -> list[str] | None:
        try:
            return super().find(pattern)
        except BadInput:
            return None

    def _stamp(self, path: str) -> tuple[str | None, DiskStamp]:
        return self._texts.get(path), disk_stamp(path)


def _document(path: str, content: bytes) -> Document:
    """Its mistakes are reported by whoever loads the rules."""
    text = ""
    try:
        text = own_files_decoder(content).decode(content).text
        return Document(path, text, parse_yaml(text))
    except BadInput:
        return Document(path, text)
