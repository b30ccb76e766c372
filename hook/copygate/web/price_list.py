"""The price list as it was read."""

from __future__ import annotations

from collections.abc import Sequence

from copygate.base.messages import Message
from copygate.base.model import Notice
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.reports.item_wording import HEADERS, cells_of, extent_of
from copygate.reports.page.markup import Html, bullets, tag
from copygate.web.layout import TABS, button, framed, hint, text_field
from copygate.web.visit import Visit

_MOST_ITEMS = 1000
_MOST_LEFT_OUT = 100


def items(visit: Visit) -> str:
    price_lists = visit.site.plan().rules.price_lists
    if price_lists is None:
        return framed(
            visit, TABS["prices"], hint(visit, Message("The rules name no price list, so no price is checked."))
        )
    query = text_field(visit, "item", Message("An item's code or name"), visit.field("item"), type="search")
    search = tag("form", query, button(visit, Message("Search")), role="search", class_="in-a-row")
    return framed(visit, TABS["prices"], search, (_price_list(catalog, visit) for catalog in price_lists))


def _price_list(catalog: Catalog, visit: Visit) -> Html:
    found = catalog.search(visit.field("item")) if visit.field("item").strip() else catalog.price_list.items
    too_many = Message("Only the first {count} are shown. Search for any other.", count=_MOST_ITEMS)
    return tag(
        "section",
        tag("h2", ", ".join(dict.fromkeys(file.pattern or file.path for file in catalog.files))),
        tag("p", visit.say(extent_of(catalog, len(found)))),
        _not_read(catalog, visit),
        hint(visit, too_many) if len(found) > _MOST_ITEMS else None,
        _table(found[:_MOST_ITEMS], len(catalog.price_list.paths) > 1, visit) if found else None,
    )


def _not_read(catalog: Catalog, visit: Visit) -> Html:
    """Money that was left out is a warning. The other parts are mostly descriptions, and are folded away."""
    price_list = catalog.price_list
    warnings = bullets(str(Notice.of(note, visit.message_language)) for note in price_list.notes())
    others = [part for part in price_list.left_out if not part.is_money]
    listed = bullets(str(Notice(one.path, one.line, visit.say(one.description))) for one in others[:_MOST_LEFT_OUT])
    title = visit.say(Message("Parts of the price list from which no item was read: {count}", count=len(others)))
    return tag(
        "div",
        warnings and tag("div", warnings, class_="alert"),
        listed and tag("details", tag("summary", title), listed),
    )


def _table(found: Sequence[Item], names_files: bool, visit: Visit) -> Html:
    header = tag("tr", (tag("th", visit.say(name), scope="col") for name in HEADERS))
    rows = (tag("tr", (tag("td", visit.say(cell)) for cell in cells_of(item, names_files))) for item in found)
    return tag("div", tag("table", tag("thead", header), tag("tbody", rows), class_="items"), class_="wide", tabindex=0)
