"""Which files a folder or a pattern stands for, where the rules name a price list."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Final

from copygate.catalog.formats import WORKBOOKS
from copygate.pages.readers import extension_of
from copygate.rulebook import globs
from copygate.rulebook.files import ACCEPTED_NAME, RULES_NAMES, is_within, relative

_PAGES = (".md", ".markdown", ".mdx", ".html", ".htm")
_DATA_FILES = (".csv", ".tsv", ".yaml", ".yml", ".json", ".toml", ".xml", *WORKBOOKS)
_WILDCARD = re.compile(r"[*?\[{]")
_HIDDEN = (".", "~$")
"""Tools keep their settings under such names, and office programs their locks."""


def has_wildcards(text: str) -> bool:
    return _WILDCARD.search(text) is not None


class FilePattern:
    """It goes by the path alone, so it also answers for a file that is gone, or that only an old commit has."""

    def __init__(
        self, text: str, base: str, site: str, taken_out: Sequence[str] = (), rules_files: Collection[str] = ()
    ) -> None:
        """`text` and the patterns in `taken_out` are relative to the folder `base`."""
        self.text: Final = text
        self.site: Final = site
        """If git ignores all of this folder, then git is not asked which files count."""
        self._taken_out = [pattern for pattern in taken_out if globs.is_usable(pattern)]
        self._rules_files = rules_files
        self._is_a_pattern = has_wildcards(text) and globs.is_usable(text)
        # In a pattern, a leading slash stands for the base. In a plain path, it is the root of the disk.
        self.start: Final = os.path.normpath(os.path.join(base, _fixed_start(text) if self._is_a_pattern else text))
        """The folder that it names before any wildcard."""
        self._name_of_start = relative(self.start, base)
        self._as_a_folder = os.path.realpath(os.path.join(base, text))
        self.folder: Final = os.path.realpath(self.start)
        """The same with no link in its path. All the files lie in here."""

    def matches(self, path: str) -> bool:
        if not is_within(path, self.folder) or path == self.folder or self._serves_another_purpose(path):
            return False
        name = f"{self._name_of_start}/{relative(path, self.folder)}".removeprefix("./")
        return self._takes_in(path, name) and not globs.matches(self._taken_out, name)

    def _takes_in(self, path: str, name: str) -> bool:
        """As under `include`, a file of an unusual kind counts only where the pattern names its extension."""
        extension = extension_of(path)
        if extension not in (*_PAGES, *_DATA_FILES):
            return globs.matches(self._by_extension.get(extension, ()), name)
        # A real folder may have brackets in its name.
        return is_within(path, self._as_a_folder) or (self._is_a_pattern and globs.matches([self.text], name))

    @cached_property
    def _by_extension(self) -> dict[str, list[str]]:
        return globs.by_named_extension([self.text] if self._is_a_pattern else [])

    def _serves_another_purpose(self, path: str) -> bool:
        name = os.path.basename(path)
        is_hidden = any(part.startswith(_HIDDEN) for part in relative(path, self.folder).split("/"))
        return is_hidden or name in (*RULES_NAMES, ACCEPTED_NAME) or path in self._rules_files


def _fixed_start(pattern: str) -> str:
    """The folders before the first wildcard or escape."""
    folders = pattern.lstrip("/").split("/")[:-1]
    return "/".join(takewhile(lambda name: not has_wildcards(name) and "\\" not in name, folders))
