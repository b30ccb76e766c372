"""What `init` finds in a repository."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from copygate.base import limits
from copygate.base.decoding import read_bytes
from copygate.base.messages import BadInput, ManyBadInputs
from copygate.catalog.formats import PAGES, READERS
from copygate.catalog.items import PriceList
from copygate.catalog.reading import ListFile, read_price_list
from copygate.rulebook.files import relative

_SAYS_PRICES = re.compile(r"cen[ií]k|ceny|pric(?:e|ing)|tarif|vstupne|rates|menu", re.IGNORECASE)
_SAYS_GOODS = re.compile(
    r"produ[ck]t|zbozi|sluzby|services|plans|feed|heureka|merchant|shoptet|export|[ck]atalog", re.I
)
_OUTDATED = re.compile(r"old|star[eyáý]|archi[vw]|backup|zaloha|test|example|node_modules", re.IGNORECASE)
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

    def promise(path: str) -> tuple[bool, bool, bool]:
        name = relative(path, root)
        return bool(_OUTDATED.search(name)), not _SAYS_PRICES.search(name), name.lower().endswith(PAGES)

    def is_candidate(path: str) -> bool:
        name, extension = os.path.splitext(relative(path, root).lower())
        is_named = _SAYS_PRICES.search(name) or (extension not in PAGES and _SAYS_GOODS.search(os.path.basename(name)))
        return extension in READERS and (bool(is_named) or extension in (".csv", ".xlsx", ".ods"))

    found = []
    for path in sorted(filter(is_candidate, files), key=promise)[:_MOST_TRIED]:
        try:
            found.append((promise(path), open_price_list(path, root)))
        except BadInput:
            continue
    return [price_list for _, price_list in sorted(found, key=lambda pair: (pair[0], -len(pair[1].items)))]
