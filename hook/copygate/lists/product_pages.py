"""A folder in which each product has a page, with its price in the front matter."""

from __future__ import annotations

from copygate.base.messages import Note
from copygate.catalog.formats.records import Found, faults_of, has_a_price, is_hidden
from copygate.language.headers import ROLES
from copygate.pages.page import Page


def lost_price_of(page: Page) -> Note | None:
    """An empty or misspelt key drops the product from the list, and the pages that quote it would get the blame."""
    pairs = page.front_matter.pairs if page.front_matter else None
    record = {key.text or "": value.text or "" for key, value in pairs or () if value.text is not None}
    if is_hidden(record) or has_a_price(record):
        return None
    faults = faults_of(Found((), 1, record, "", is_sure=False), ("price", ROLES["price"]))
    return next((Note(fault, 1, page.name) for fault in faults), None)
