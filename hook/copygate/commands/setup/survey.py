"""What `init` finds in a repository."""

from __future__ import annotations

import os
from collections.abc import Sequence

from copygate.base import limits
from copygate.base.decoding import read_bytes
from copygate.base.messages import BadInput, ManyBadInputs
from copygate.catalog.formats import LIST_EXTENSIONS, READERS
from copygate.catalog.items import PriceList
from copygate.catalog.reading import ListFile
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.lists.reading import read_price_list
from copygate.rulebook.files import relative

_MOSTLY_LISTS = (".csv", ".xlsx", ".ods")
"""A file of these kinds is tried whatever its name."""
_MOST_TRIED = 20


def open_price_list(path: str, root: str) -> PriceList:
    """Raises BadInput."""
    name = relative(os.path.abspath(path), root)
    try:
        return read_price_list(ListFile(name, read_bytes(path, limits.PRICE_LIST_BYTES)))
    except ManyBadInputs as many:
        raise many.problems[0] from None
    except BadInput as problem:
        raise problem.at(name) from None


def price_lists(files: Sequence[str], root: str) -> list[PriceList]:
    """Those that can be read, the likeliest first: a current one, named for prices, kept as data, and long."""
    names = {path: relative(path, root).lower() for path in files}
    candidates = sorted((path for path in files if _is_a_candidate(names[path])), key=lambda path: _rank(names[path]))
    found = []
    for path in candidates[:_MOST_TRIED]:
        try:
            found.append(open_price_list(path, root))
        except BadInput:
            continue
    return sorted(found, key=lambda price_list: (_rank(price_list.paths[0].lower()), -len(price_list.items)))


def _is_a_candidate(name: str) -> bool:
    stem, extension = os.path.splitext(name)
    if extension not in LIST_EXTENSIONS:
        return False
    names_goods = extension in READERS and _says("files.goods", os.path.basename(stem))
    return extension in _MOSTLY_LISTS or names_goods or _says("files.price_list", stem)


def _rank(name: str) -> tuple[bool, bool, bool]:
    """The likelier a file is to be the list, the lower its rank."""
    return _says("files.outdated", name), not _says("files.price_list", name), not name.endswith(tuple(READERS))


def _says(entry: str, name: str) -> bool:
    return EVERY_LANGUAGE.regex(f"@{entry}").search(name) is not None
