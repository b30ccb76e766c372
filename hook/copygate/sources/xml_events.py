"""XML as a stream of elements, for files that are too large to hold as a tree. Entities are never expanded."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from xml.parsers import expat

from copygate.base import limits
from copygate.base.messages import BadInput, Message

XML_ERRORS = (expat.ExpatError, ValueError, LookupError)
"""What a broken file raises. The last two are for an encoding that the parser does not know."""


class XmlReader(ABC):
    """A subclass is told of each element by its name, without the namespace's prefix."""

    deepest = limits.NESTING

    def __init__(self) -> None:
        self.path: list[str] = []
        """The names of the open elements. During `start` and `end`, the element itself is not among them."""
        self._parser = expat.ParserCreate()

    @abstractmethod
    def start(self, name: str, attributes: dict[str, str]) -> None: ...

    @abstractmethod
    def text(self, text: str) -> None:
        """An element's text may come in several pieces."""

    @abstractmethod
    def end(self, name: str) -> None: ...

    @property
    def line(self) -> int:
        return self._parser.CurrentLineNumber

    def parse(self, chunks: Iterable[bytes | str]) -> None:
        """Reads one document. Raises one of XML_ERRORS, or BadInput."""
        parser = self._parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start_element
        parser.EndElementHandler = self._end_element
        parser.CharacterDataHandler = self.text
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        for chunk in chunks:
            parser.Parse(chunk)
        parser.Parse(b"", True)

    def _start_element(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.path) >= self.deepest:
            raise limits.too_deep(self.line, self.deepest)
        name = tag.rpartition(":")[2]
        self.start(name, attributes)
        self.path.append(name)

    def _end_element(self, _tag: str) -> None:
        self.end(self.path.pop())

    def _refuse_doctype(self, *_: object) -> None:
        message = Message("The file has a DOCTYPE, whose XML entities could expand without end. Remove it.")
        raise BadInput(message, self.line)
