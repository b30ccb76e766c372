"""Reads the catalogue that the `products` section names, or else takes it from the price list."""

from __future__ import annotations

from copygate.catalog.formats import is_a_price_page
from copygate.catalog.index import Catalog
from copygate.catalog.items import Standing
from copygate.checks.spec import Spec
from copygate.products.catalogue import Catalogue
from copygate.rulebook.documents import Inputs
from copygate.rulebook.pages import Pages
from copygate.rulebook.price_list import list_files, reporting_problems


def read_catalogue(section: Spec, prices: Catalog | None, inputs: Inputs, pages: Pages) -> Catalogue | None:
    """None if there is a mistake, which is then reported, or nothing to read."""
    if "file" in section:
        files = list_files(section, inputs, pages, is_the_price_list=False)
    else:
        files = list(prices.files) if prices else None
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
        ignored = [header for file in files for header in file.columns.get("ignore", ())]
        return Catalogue(catalog, section.get("check"), ignored)
    return None


def _has_whole_rows(prices: Catalog) -> bool:
    """A price page is read by its amounts, which leaves out its tables of features."""
    price_list = prices.price_list
    pages = {file.path for file in prices.files if not file.pattern and is_a_price_page(file.path, file.formats)}
    return pages <= price_list.product_pages and all(item.standing is Standing.LISTED for item in price_list.items)
