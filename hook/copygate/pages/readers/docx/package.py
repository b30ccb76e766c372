"""The archive of a Word document: its parts, their types and the relationships between them."""

from __future__ import annotations

import io
import posixpath
import zipfile
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from copygate.base import limits
from copygate.sources.xml_events import XmlReader

Attributes = dict[str, str]

_DEEPEST_EMBEDDING = 10


def attribute(attributes: Attributes, name: str) -> str:
    """The value under any namespace prefix, since a writer may choose its own. It is empty if there is none."""
    for key, value in attributes.items():
        if key.rpartition(":")[2] == name:
            return value
    return ""


def is_on(attributes: Attributes) -> bool:
    """A switch such as `<w:vanish/>` is on unless its value says otherwise."""
    return attribute(attributes, "val") not in ("0", "false", "off")


def whole_number(attributes: Attributes) -> int | None:
    """The element's value, if that is a small whole number."""
    value = attribute(attributes, "val")
    return int(value) if value.isdecimal() and len(value) <= len("999") else None


class PartReader(XmlReader):
    """Most parts say everything in attributes, so their readers need only `start`."""

    deepest = 10 * limits.NESTING

    def text(self, text: str) -> None:
        pass

    def end(self, name: str) -> None:
        pass


class Relationship(NamedTuple):
    kind: str
    """The last word of its type, which is the same in the strict and the transitional format."""
    target: str
    """The name of a part, or the address of a file outside the document."""


class _Elements(PartReader):
    """The attributes of the root's children, for a part that is a plain list."""

    def __init__(self) -> None:
        super().__init__()
        self.children: list[tuple[str, Attributes]] = []

    def start(self, name: str, attributes: Attributes) -> None:
        if len(self.path) == 1:
            self.children.append((name, attributes))


class Package:
    """Parts are named without a leading slash, and in any letter case."""

    def __init__(self, data: bytes, outer: Package | None = None) -> None:
        """`outer` is the document that this one is embedded in. They share one limit on size."""
        self._outermost: Package = outer._outermost if outer else self
        self._depth: int = outer._depth + 1 if outer else 0
        if self._depth > _DEEPEST_EMBEDDING:
            raise limits.too_deep(None, _DEEPEST_EMBEDDING)
        self._unpacked_bytes = 0
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._entries = {_comparable(entry.filename): entry for entry in self._archive.infolist()}

    def __contains__(self, part: str) -> bool:
        return _comparable(part) in self._entries

    def parts(self) -> list[str]:
        return [entry.filename for entry in self._entries.values()]

    def parse(self, part: str, reader: XmlReader) -> None:
        reader.parse(self._pieces(part))

    def read(self, part: str) -> bytes:
        return b"".join(self._pieces(part))

    def children(self, part: str) -> list[tuple[str, Attributes]]:
        """The elements directly under the root. A missing part has none."""
        elements = _Elements()
        if part in self:
            self.parse(part, elements)
        return elements.children

    def relationships(self, part: str = "") -> dict[str, Relationship]:
        """Those of a part, or else of the package itself, by their ids."""
        folder, name = posixpath.split(part)
        found = {}
        for _, attributes in self.children(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = attributes.get("Target", "")
            if attributes.get("TargetMode") != "External":
                target = self._resolved(folder, target)
            kind = attributes.get("Type", "").rpartition("/")[2]
            found[attributes.get("Id", "")] = Relationship(kind, target)
        return found

    def content_type(self, part: str) -> str:
        name = _comparable(part)
        return self._content_types.get(name) or self._content_types.get(posixpath.splitext(name)[1], "")

    @cached_property
    def _content_types(self) -> dict[str, str]:
        """By the name of a part, or by an extension with its dot."""
        types = {}
        for _, attributes in self.children("[Content_Types].xml"):
            key = attributes.get("PartName") or "." + attributes.get("Extension", "")
            types[_comparable(key)] = attributes.get("ContentType", "").partition(";")[0].strip().lower()
        return types

    def _resolved(self, folder: str, target: str) -> str:
        """The name as the archive spells it, so that one part always has one name."""
        name = posixpath.normpath(posixpath.join("/", folder, target.replace("\\", "/"))).lstrip("/")
        return self._entries[_comparable(name)].filename if name in self else name

    def _pieces(self, part: str) -> Iterator[bytes]:
        entry = self._entries.get(_comparable(part))
        # The format allows no other compression, and the others cannot be unpacked a piece at a time.
        if not entry or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(part)
        self._outermost._unpacked_bytes += entry.file_size
        if self._outermost._unpacked_bytes > limits.UNPACKED_SHEET_BYTES:
            raise limits.too_large_unpacked()
        with self._archive.open(entry) as file:
            while piece := file.read(limits.MB):
                limits.check_deadline()
                yield piece


def _comparable(part: str) -> str:
    return unquote(part).replace("\\", "/").lstrip("/").lower()
