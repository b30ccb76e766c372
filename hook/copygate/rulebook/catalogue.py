"""Reads the catalogue that the `products` section names, or else takes it from the price list."""

from __future__ import annotations

from collections.abc import Collection

from copygate.base.messages import Message, first_few, quoted, sentences, suggestion
from copygate.catalog.formats import is_a_price_page
from copygate.catalog.index import Catalog
from copygate.catalog.items import Standing
from copygate.catalog.roles import Role
from copygate.catalog.unpriced import is_called
from copygate.checks.spec import Spec
from copygate.products.catalogue import Catalogue
from copygate.rulebook.documents import Inputs
from copygate.rulebook.list_entries import named_columns
from copygate.rulebook.pages import Pages
from copygate.rulebook.price_list import list_files, reporting_problems

_MOST_HEADERS = 20


def read_catalogue(section: Spec, prices: Catalog | None, inputs: Inputs, pages: Pages) -> Catalogue | None:
    """None if there is a mistake, which is then reported, or nothing to read."""
    if "file" in section:
        files = list_files(section, inputs, pages, is_the_price_list=False)
    else:
        files = list(prices.files) if prices else None
        if "sheet" in section or set(named_columns(section)) - {Role.IGNORE}:
            section.need("file")
    if not files:
        return None
    with reporting_problems(section, inputs):
        if prices and "file" not in section and _has_whole_rows(prices):
            catalog = prices
        else:
            from copygate.lists.products import read_products

            catalog = Catalog(read_products(*files), {}, pages.settings.page_language.as_stated, files)
        aliases = (prices.aliases_in(catalog.price_list) if prices else {}) | section.get("aliases", {})
        if aliases != catalog.aliases:
            catalog = Catalog(catalog.price_list, aliases, pages.settings.page_language.as_stated, files)
        own_columns = [file.columns for file in files] if "file" in section else [named_columns(section)]
        _refuse_unknown_headers(
            {header for one in own_columns for names in one.values() for header in names}, catalog, section
        )
        ignored = {
            header for one in (*own_columns, *(file.columns for file in files)) for header in one.get(Role.IGNORE, ())
        }
        return Catalogue(catalog, section.get("check"), ignored)
    return None


def _refuse_unknown_headers(named: Collection[str], catalog: Catalog, section: Spec) -> None:
    """With a misspelt header for the names, another column would stand in, and no product would be recognised."""
    cells = [item.cells for item in catalog.price_list.items] if named else []
    headers = list({header: None for own in cells for header in (*own.headers, *own.by_header())})
    for name in sorted(named):
        if not any(is_called(header, name) for header in headers):
            known = first_few(headers, _MOST_HEADERS)
            missing = Message(
                "There is no column {header}. The headers are: {headers}.", header=quoted(name), headers=known
            )
            section.mistake(sentences(missing, suggestion(name, headers)), "columns" if "columns" in section else None)


def _has_whole_rows(prices: Catalog) -> bool:
    """A price page is read by its amounts, which leaves out its tables of features."""
    price_list = prices.price_list
    pages = {file.path for file in prices.files if not file.pattern and is_a_price_page(file.path, file.formats)}
    return pages <= price_list.product_pages and all(item.standing is Standing.LISTED for item in price_list.items)
