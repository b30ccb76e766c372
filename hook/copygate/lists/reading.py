"""One or more files become a `PriceList`, whether they are tables, data or pages."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from copygate.base.messages import BadInput, ManyBadInputs, Message, Note, about
from copygate.catalog import reading as tabular
from copygate.catalog.formats import is_a_price_page
from copygate.catalog.items import PriceList
from copygate.catalog.reading import ListFile, TabularFile
from copygate.lists.clashes import clashes_between
from copygate.pages.readers import extension_of
from copygate.sources.tree import SYNTAXES

if TYPE_CHECKING:
    from copygate.lists.price_page import PricePage

    ReadFile = TabularFile | PricePage

_NO_PRICE = Message("No price was found on this page. If it takes its prices from a data file, name that file.")


def read_price_list(*files: ListFile) -> PriceList:
    """Raises ManyBadInputs, each with its path unless it is about a pattern as a whole."""
    parts = list(map(read_file, files))
    refuse_unknown_headers(parts)
    _refuse_what_gives_no_items(parts)
    price_list = joined_list(parts)
    barren = [Note(_NO_PRICE, path=part.file.path) for part in parts if not part.file.pattern and not part.has_items]
    return price_list._replace(page_notes=[*barren, *price_list.page_notes])


def read_file(file: ListFile) -> ReadFile:
    """Raises ManyBadInputs."""
    if is_a_price_page(file.path, file.formats):
        return _as_a_page(file)
    tables = TabularFile.read(file)
    if extension_of(file.path) not in SYNTAXES or file.columns or any(table.roles for table in tables.tables):
        return tables
    # Data with no key for its prices, such as a site's texts, may still have amounts that its records name.
    with suppress(ManyBadInputs):
        if (page := _as_a_page(file)).has_items:
            return page
    return tables


def _as_a_page(file: ListFile) -> PricePage:
    from copygate.lists.price_page import read_price_page

    with tabular.blaming(file):
        return read_price_page(file)


def refuse_unknown_headers(parts: Sequence[ReadFile]) -> None:
    """Raises ManyBadInputs."""
    if all(isinstance(part, TabularFile) or not part.notes for part in parts):  # It may be in a table that has a note.
        tabular.refuse_unknown_headers([part if isinstance(part, TabularFile) else part.records for part in parts])


def joined_list(parts: Sequence[ReadFile]) -> PriceList:
    """Raises ManyBadInputs."""
    tables = [part for part in parts if isinstance(part, TabularFile)]
    pages = [part for part in parts if not isinstance(part, TabularFile)]
    if not pages:
        return tabular.joined_list(tables)
    from copygate.lists.price_page import list_of

    return _merged(tabular.joined_list(tables), list_of(_that_are_lists(pages)), [part.file.path for part in parts])


def _that_are_lists(pages: Sequence[PricePage]) -> list[PricePage]:
    """In a folder of product pages, an index or a gift guide only quotes their prices."""
    words: dict[str | None, set[str]] = {}
    for page in pages:
        if page.file.pattern and page.is_a_product:
            words.setdefault(page.file.pattern, set()).update(page.product_words)
    return [
        page
        for page in pages
        if page.is_a_product or page.file.pattern not in words or page.sells_other_things(words[page.file.pattern])
    ]


def _merged(of_tables: PriceList, of_pages: PriceList, paths: Sequence[str]) -> PriceList:
    """In the order of the paths."""
    order = {path: number for number, path in enumerate(paths)}
    roles = of_tables.columns | of_pages.columns
    return of_pages._replace(
        paths=sorted([*of_tables.paths, *of_pages.paths], key=order.__getitem__),
        items=sorted([*of_tables.items, *of_pages.items], key=lambda item: order[item.path]),
        columns={role: [*of_tables.columns.get(role, ()), *of_pages.columns.get(role, ())] for role in roles},
        left_out=[*of_tables.left_out, *of_pages.left_out],
        page_notes=[*of_pages.page_notes, *clashes_between(of_pages.items, of_tables.items)],
    )


def _refuse_what_gives_no_items(parts: Sequence[ReadFile]) -> None:
    """One page of several may have no prices. A list or a pattern with none at all would let every page pass."""
    fruitful = {part.file.pattern for part in parts if part.has_items}
    for pattern in dict.fromkeys(part.file.pattern for part in parts):
        if pattern and pattern not in fruitful:
            own = [part for part in parts if part.file.pattern == pattern and isinstance(part, TabularFile)]
            problem = tabular.no_items([table for part in own for table in part.tables])
            raise ManyBadInputs([BadInput(about(pattern, problem.message))])
    if parts and not fruitful:
        raise ManyBadInputs([BadInput(_NO_PRICE, path=parts[0].file.path)])
