"""Which reader a file's extension picks."""

from __future__ import annotations

import os
from collections.abc import Mapping

FORMATS = {
    "markdown": (".md", ".markdown", ".mdoc", ".markdoc"),
    "mdx": (".mdx",),
    "quarto": (".qmd", ".rmd"),
    "html": (".html", ".htm", ".njk", ".liquid", ".jinja", ".jinja2", ".j2", ".twig", ".hbs", ".handlebars", ".mjml"),
    "astro": (".astro",),
    "vue": (".vue",),
    "svelte": (".svelte",),
    "php": (".php",),
    "text": (".txt",),
    "yaml": (".yaml", ".yml"),
    "json": (".json",),
    "toml": (".toml",),
    "csv": (".csv", ".tsv"),
    "po": (".po", ".pot"),
    "docx": (".docx",),
}
DATA = ("yaml", "json", "toml", "csv", "po")
MARKDOWN = (".md", ".markdown", ".mdx")
"""Pages even where the rules include none."""
UNDER_ANY_PATTERN = (*MARKDOWN, ".html", ".htm", ".txt")
"""Any other file is a page only where a pattern names its extension."""

_BY_EXTENSION = {extension: name for name, extensions in FORMATS.items() for extension in extensions}


def extension_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def format_of(path: str, own: Mapping[str, str]) -> str | None:
    """`own` are the extensions that the rules give a format."""
    return own.get(extension_of(path)) or _BY_EXTENSION.get(extension_of(path))
