"""A glance at each of the site's files, to find the few that are worth reading as a price list."""

from __future__ import annotations

import html
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Set
from decimal import Decimal
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoder, read_bytes
from copygate.base.messages import BadInput
from copygate.catalog.formats import LIST_EXTENSIONS, READERS, WORKBOOKS
from copygate.commands.setup.file_names import is_named_for_prices, is_set_aside
from copygate.commands.setup.project import Project
from copygate.language.amounts import find_amounts
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.readers import PAGES_BY_DEFAULT, extension_of
from copygate.rulebook.files import relative
from copygate.run.inventory.contents import Inventory
from copygate.run.inventory.layout import Layout, Reason
from copygate.run.inventory.patterns import literal

_MOST_READ = 20
_GLANCE_BYTES = 200_000
"""Only so much of a file is searched for prices."""
_MOST_SIGNS = 30
"""More signs of prices than these make a file no likelier."""
_SIGNS_OF_A_HINT = 5
_LEAST_PRODUCT_PAGES = 3
_MOST_OWN_PRICES = 3
_REASONS_OF_MERE_DATA = (Reason.TOOLING, Reason.UNREADABLE)
TABLES = (".csv", ".tsv", *WORKBOOKS)
_PRODUCT_PAGES = (".md", ".markdown", ".mdx", ".html", ".yaml", ".yml", ".json", ".toml")

_PRICE_KEY = r"""(?i)@keys.price[\w-]{0,20}["']?\s{0,3}[:=>][\s>"'{\[]{0,20}\d"""
_OWN_PRICE_KEY = r"""(?im)^(?: {0,4}")?@keys.price\w{0,20}"? ?[:=]"""
"""It is the file's own, and not one of a record in it."""
_TITLE = re.compile(r"(?im)(?:^title ?[:=]|^# |<title>|<h1\b[^<>]{0,300}>)\s{0,80}([^<\n]{1,120})")
_TAG = re.compile(r"</?[a-zA-Z][^<>\d]{0,20}>|</?[a-zA-Z]\w{0,20} class(?:Name)?=\"[^\"<>]{0,300}\">")
_ENTITY = re.compile(r"&#?\w{1,10};")
_GROUP_OF_A_PATTERN = re.compile(r"\$\d(?![\d.,]?\d)")
"""In code, "$1" is no money."""


class Glance(NamedTuple):
    """What a file's source shows, before it is parsed."""

    amounts: Set[Decimal] = frozenset()
    price_keys: int = 0
    has_its_own_price: bool = False
    title: str = ""


class Candidate(NamedTuple):
    name: str
    """A file, or a pattern for product pages."""
    signs: int
    """How many amounts and price keys were seen."""
    title: str = ""


def glances_at(project: Project, inventory: Inventory) -> dict[str, Glance]:
    """At all files of the site's own that could be a list. Libraries, tests and built pages are not among them."""
    names = [relative(path, project.root) for path in project.files if not os.path.islink(path)]
    layout = Layout(names)

    def is_the_sites_own(name: str) -> bool:
        if name in inventory.copy:
            return True
        # Data with no sentences is not copy, and yet it may be the list.
        left_out = inventory.left_out.get(name)
        is_foreign = left_out and not (extension_of(name) in READERS and left_out.reason in _REASONS_OF_MERE_DATA)
        return not is_foreign and not layout.left_out(name)

    own = (name for name in sorted(names) if extension_of(name) in LIST_EXTENSIONS and is_the_sites_own(name))
    notes = _notes_among(inventory.copy)
    return {name: _glance_at(project.path(name)) for name in own if name not in notes}


def _notes_among(copy: Collection[str]) -> set[str]:
    """On a site that is not written in Markdown, the Markdown under `docs/` is plans and notes."""
    markdown = [name for name in copy if extension_of(name) in PAGES_BY_DEFAULT]
    return {name for name in markdown if name.startswith("docs/")} if 2 * len(markdown) < len(copy) else set()


def _glance_at(path: str) -> Glance:
    if extension_of(path) in WORKBOOKS:
        return Glance()
    try:
        source = _text_of(read_bytes(path, limits.PRICE_LIST_BYTES)[:_GLANCE_BYTES])
    except BadInput:
        return Glance()
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub(" ", source))
    amounts = [amount for amount in find_amounts(text) if not _GROUP_OF_A_PATTERN.match(text, amount.start)]
    title = _TITLE.search(source)
    return Glance(
        amounts={amount.value for amount in amounts if amount.value},
        price_keys=len(EVERY_LANGUAGE.regex(_PRICE_KEY).findall(source)),
        has_its_own_price=0 < len(EVERY_LANGUAGE.regex(_OWN_PRICE_KEY).findall(source)) <= _MOST_OWN_PRICES,
        title=title[1] if title else "",
    )


def _text_of(start: bytes) -> str:
    """The start of a file may end within a character."""
    try:
        return start.decode("utf-8", "ignore") if len(start) == _GLANCE_BYTES else start.decode("utf-8")
    except UnicodeDecodeError:
        return Decoder().decode(start).text


def candidates_among(glances: Mapping[str, Glance]) -> list[Candidate]:
    """The likeliest few."""
    folders = dict(_folders_of_products(glances))
    products = {name for names in folders.values() for name in names}
    found = [Candidate(pattern, len(names)) for pattern, names in folders.items()]
    for name, glance in glances.items():
        if name not in products:
            found.append(Candidate(name, max(len(glance.amounts), glance.price_keys), glance.title))
    return sorted(filter(_promise, found), key=_promise, reverse=True)[:_MOST_READ]


def _promise(candidate: Candidate) -> float:
    """A table's header or a file's name can make bare numbers prices, which a glance does not see."""
    name = candidate.name
    promise = min(candidate.signs, _MOST_SIGNS) + (_SIGNS_OF_A_HINT if extension_of(name) in TABLES else 0)
    if is_named_for_prices(name):
        promise += _MOST_SIGNS if promise else _SIGNS_OF_A_HINT
    return promise / 10 if is_set_aside(name) else promise


def _folders_of_products(glances: Mapping[str, Glance]) -> Iterator[tuple[str, list[str]]]:
    """Each pattern, with those of its files that have a price of their own."""
    by_pattern: dict[str, list[str]] = defaultdict(list)
    for name, glance in glances.items():
        if glance.has_its_own_price and extension_of(name) in _PRODUCT_PAGES and (pattern := _pattern_for(name)):
            by_pattern[pattern].append(name)
    return ((pattern, names) for pattern, names in by_pattern.items() if len(names) >= _LEAST_PRODUCT_PAGES)


def _pattern_for(name: str) -> str | None:
    """It matches the file and its like. The pages at the top of a site are of all kinds."""
    folder, file = posixpath.split(name)
    stem, extension = posixpath.splitext(file)
    folder, rest = (posixpath.dirname(folder), f"*/{file}") if stem == "index" else (folder, f"*{extension}")
    return literal(f"{folder}/x").removesuffix("x") + rest if folder else None
