"""The formats of pages. Each has a line in FORMATS, and a module of its name here that is imported only when used.

The module has `read(source, builder)`, which gives the builder the page's blocks. For a binary format it also has
`unpack(data)`, which takes the place of decoding.
"""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from copygate.base import limits

if TYPE_CHECKING:
    from copygate.base.decoding import Decoded
    from copygate.pages.builder import PageBuilder
    from copygate.pages.excerpt import Excerpt


class Source(NamedTuple):
    """A page's whole text, and how the rules want it read."""

    excerpt: Excerpt
    outline: Sequence[Sequence[str]]
    """The structure that `unpack` found in a binary file."""
    technical_fields: Collection[str]
    reads_front_matter: bool


class FormatModule(Protocol):
    def read(self, source: Source, builder: PageBuilder) -> None: ...

    def unpack(self, data: bytes) -> Decoded: ...


class Format(NamedTuple):
    name: str
    extensions: tuple[str, ...]
    """A file is a page where an `include` pattern names its extension, except for those in the next two."""
    pages_by_default: tuple[str, ...] = ()
    """The extensions of files that are pages even where the rules include nothing."""
    pages_under_any_pattern: tuple[str, ...] = ()
    """The extensions that a pattern such as `content/**` covers besides those."""
    is_suggested: bool = True
    """A run notes the files of this format that are not checked, and `init` includes them."""
    is_data: bool = False
    """Programs keep their settings in it too, so it is suggested only where it lies among texts or reads as text."""
    is_binary: bool = False
    most_bytes: int = limits.PAGE_BYTES

    @property
    def module(self) -> FormatModule:
        return cast(FormatModule, import_module(f"{__name__}.{self.name}"))


_ASSETS = (".css", ".scss", ".sass", ".less", ".js")
_TEMPLATES_OF_ANYTHING = (".liquid", ".jinja", ".jinja2", ".j2", ".njk", ".twig", ".hbs", ".ejs", ".erb", ".latte")
_WITHOUT_A_READER = (".pug", ".jade", ".haml", ".slim", ".cshtml", ".razor", ".tpl", ".rst", ".adoc", ".doc", ".odt")
"""Sites keep copy in these too."""
_MARKDOC = (".mdoc", ".markdoc")

FORMATS = {
    one.name: one
    for one in (
        Format("markdown", (".md", ".markdown", *_MARKDOC), pages_by_default=(".md", ".markdown")),
        Format("mdx", (".mdx",), pages_by_default=(".mdx",)),
        Format("quarto", (".qmd", ".rmd")),
        Format("html", (".html", ".htm", ".mjml", ".gohtml", ".webc"), pages_under_any_pattern=(".html", ".htm")),
        Format("liquid", (".liquid",)),
        Format("jinja", (".jinja", ".jinja2", ".j2", ".njk", ".twig")),
        Format("handlebars", (".hbs", ".handlebars", ".mustache")),
        Format("latte", (".latte",)),
        Format("ejs", (".ejs",)),
        Format("erb", (".erb",)),
        Format("php", (".php", ".phtml")),
        Format("astro", (".astro",)),
        Format("vue", (".vue",)),
        Format("svelte", (".svelte",)),
        Format("javascript", (".jsx", ".tsx", ".js", ".mjs", ".cjs")),
        Format("typescript", (".ts", ".mts", ".cts")),
        Format("text", (".txt",), pages_under_any_pattern=(".txt",), is_suggested=False),
        Format("yaml", (".yaml", ".yml"), is_data=True),
        Format("json", (".json", ".jsonc", ".json5"), is_data=True),
        Format("toml", (".toml",), is_data=True),
        Format("csv", (".csv", ".tsv"), is_data=True),
        Format("po", (".po", ".pot")),
        Format("docx", (".docx",), is_binary=True, most_bytes=limits.DOCUMENT_BYTES),
    )
}

PAGES_BY_DEFAULT = tuple(extension for one in FORMATS.values() for extension in one.pages_by_default)
PAGES_UNDER_ANY_PATTERN = (
    *PAGES_BY_DEFAULT,
    *(extension for one in FORMATS.values() for extension in one.pages_under_any_pattern),
)
BUILT_PAGES = FORMATS["html"].pages_under_any_pattern
_BY_EXTENSION = {extension: one for one in FORMATS.values() for extension in one.extensions}
EXTENSIONS = tuple(_BY_EXTENSION)


def extension_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def may_hold_copy(path: str, own: Mapping[str, str]) -> bool:
    page_format = format_of(path, own)
    return page_format.is_suggested if page_format else extension_of(path) in _WITHOUT_A_READER


def makes_an_asset(path: str) -> bool:
    """Whether it is the template of a style sheet or a script, as "theme.css.liquid" is."""
    stem, extension = os.path.splitext(path.lower())
    return stem.endswith(_ASSETS) and extension in _TEMPLATES_OF_ANYTHING


def format_of(path: str, own: Mapping[str, str]) -> Format | None:
    """`own` are the extensions to which the rules give a format, with that format's name."""
    extension = extension_of(path)
    return FORMATS.get(own[extension]) if extension in own else _BY_EXTENSION.get(extension)
