"""The way in: a file's name and bytes become a Page."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from copygate.base.decoding import Decoded, Decoder
from copygate.language.language import UNSTATED, StatedLanguage
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.page import Page
from copygate.pages.readers import FORMATS, Format, Source, format_of, makes_an_asset


class Reader(NamedTuple):
    """How the rules want pages read."""

    technical_fields: Collection[str] = ()
    formats: Mapping[str, str] = MappingProxyType({})
    reads_front_matter: bool = True
    decoder: Decoder = Decoder()

    def most_bytes(self, name: str) -> int:
        return self._format(name).most_bytes

    def decode(self, data: bytes, name: str) -> Decoded:
        page_format = self._format(name)
        return page_format.module.unpack(data) if page_format.is_binary else self.decoder.decode(data)

    def read(self, content: Decoded, name: str, language: StatedLanguage = UNSTATED) -> Page:
        page_format = self._format(content.read_as or name)
        if page_format.is_binary and not content.outline:  # It came as text, under the name of a document.
            page_format = FORMATS["markdown"]
        builder = PageBuilder(name, content.text)
        source = Source(Excerpt(content.text), content.outline, self.technical_fields, self.reads_front_matter)
        if not makes_an_asset(content.read_as or name):
            page_format.module.read(source, builder)
        return builder.page(language)

    def _format(self, name: str) -> Format:
        """A file whose format is not known is read as Markdown."""
        return format_of(name, self.formats) or FORMATS["markdown"]


def read_page(source: str, name: str = "") -> Page:
    """`source` has LF line ends."""
    return Reader().read(Decoded(source), name)
