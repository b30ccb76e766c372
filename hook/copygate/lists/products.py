"""One or more files become a catalogue of products, whether or not they have prices."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.base.messages import BadInput, ManyBadInputs, Message, about
from copygate.catalog.columns import columns_of
from copygate.catalog.export_reading import recognise_export
from copygate.catalog.file_tables import sheets_in_force
from copygate.catalog.formats import is_a_price_page, tables_in
from copygate.catalog.items import Item, PriceList
from copygate.catalog.reading import ListFile, TabularFile, blaming, joined_list
from copygate.catalog.unpriced import products_in, tables_with_headers
from copygate.pages.readers import extension_of
from copygate.sources.tree import SYNTAXES

_NO_PRODUCTS = Message(
    "No product was found. The catalogue needs a name for each, with its facts beside it. If the names' column is "
    "not recognised, give it under `columns: {{name: …}}`."
)


def read_products(*files: ListFile) -> PriceList:
    """Raises ManyBadInputs. A file, or a pattern as a whole, that gives no product would let every page pass."""
    by_source: dict[str, list[Item]] = {}
    for file in files:
        with blaming(file):
            by_source.setdefault(file.pattern or file.path, []).extend(_products_of(file))
    for file in files:
        if not by_source[file.pattern or file.path]:
            problem = (
                BadInput(about(file.pattern, _NO_PRODUCTS)) if file.pattern else BadInput(_NO_PRODUCTS, 1, file.path)
            )
            raise ManyBadInputs([problem])
    items = [item for own in by_source.values() for item in own]
    return PriceList(list(dict.fromkeys(item.path for item in items)), items, {}, [])


def _products_of(file: ListFile) -> Sequence[Item]:
    if is_a_price_page(file.path, file.formats):
        from copygate.lists.page_products import products_of_page

        return products_of_page(file)
    if extension_of(file.path) in SYNTAXES:
        from copygate.catalog.formats.nested import tree_of
        from copygate.catalog.unpriced_records import leaves_of, products_among

        leaves = list(leaves_of(tree_of(file.data, file.path, file.decoder)))
        return list(products_among(leaves, file.path, file.columns))
    return list(_products_of_sheets(file))


def _products_of_sheets(file: ListFile) -> Iterator[Item]:
    sheets = tables_in(file.path, file.data, file.decoder)
    in_force = (sheets[index] for index in sorted(sheets_in_force(sheets, file.sheet)))
    for table in (table for sheet in in_force for table in tables_with_headers(sheet, file.columns)):
        if recognise_export(columns_of(table)):
            # Only the vendor's own rules tell its products from its variants and pictures.
            yield from joined_list([TabularFile(file, [table])]).items
        else:
            yield from products_in(table, file.path, file.columns)
