"""A folder in which each product has a page, with its price in the front matter."""

from __future__ import annotations

from copygate.base.messages import Note, quoted
from copygate.catalog.formats.records import misspelt_keys
from copygate.language.headers import ROLES
from copygate.pages.page import Page


def lost_price_of(page: Page) -> Note | None:
    """A misspelt key would drop the product from the list, and the pages that quote it would get the blame."""
    for field in page.fields:
        if len(field.path) == 1:
            for fault in misspelt_keys({field.key: field.value}, quoted(page.name), ("price", ROLES["price"])):
                return Note(fault, page.position(field.source[0])[0], page.name)
    return None
