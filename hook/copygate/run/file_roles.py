"""What an open file is to the rules: a page, something that they are built from, or neither, and why."""

from __future__ import annotations

import os
import re
from enum import Enum, auto

from copygate.pages.readers import PAGES_UNDER_ANY_PATTERN, extension_of, format_of
from copygate.rulebook.files import ACCEPTED_NAME, is_within, shown
from copygate.rulebook.rules import Rules
from copygate.run.page_files import PageFiles


class Role(Enum):
    PAGE = auto()
    UNCHECKED_PAGE = auto()
    """It may be a page, but the rules cannot be used."""
    RULES = auto()
    UNUSED_RULES = auto()
    """It has a rules file's name, but other rules are in force there, or it is not yet on the disk."""
    LIST = auto()
    """The price list or the catalogue."""
    INPUT = auto()
    """Any other file that the rules read. While they cannot be used, the lists are among these."""
    EXCLUDED = auto()
    NOT_INCLUDED = auto()
    UNKNOWN_FORMAT = auto()
    OUTSIDE = auto()
    """It lies outside the folder that the rules are for."""
    NO_RULES = auto()
    UNSAVED = auto()
    """It has no path."""

    @property
    def holds_rules(self) -> bool:
        return self in (Role.RULES, Role.UNUSED_RULES)


def role_under(rules: Rules, path: str) -> Role:
    page_files = PageFiles(rules)
    if page_files.is_own_page(path):
        return Role.PAGE
    if path in rules.rules_files:
        return Role.RULES
    if shown(path) in rules.list_paths:
        return Role.LIST
    if path in rules.sources or path == os.path.join(rules.root, ACCEPTED_NAME):
        return Role.INPUT
    if not is_within(path, page_files.home):
        return Role.OUTSIDE
    if page_files.is_excluded(path):
        return Role.EXCLUDED
    return Role.NOT_INCLUDED if format_of(path, rules.pages.reader.formats) else Role.UNKNOWN_FORMAT


def may_be_a_page(path: str, rules_text: str) -> bool:
    """For rules that cannot be used, and may not even parse. `rules_text` is empty if they could not be read.

    Apart from a few formats, a file is a page only where the rules name its extension. So a site of Vue pages is warned
    on each of them, and a site of Markdown is not warned on its scripts.
    """
    extension = extension_of(path)
    if extension in PAGES_UNDER_ANY_PATTERN:
        return True
    if not rules_text:
        return format_of(path, {}) is not None
    named = rf"(?<!\w){re.escape(extension.removeprefix('.'))}(?!\w)"
    return bool(extension) and re.search(named, rules_text, re.IGNORECASE) is not None
