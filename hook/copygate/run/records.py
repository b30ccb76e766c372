"""An item's price history and lowest price, for `prices --item` and for agents."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any

from copygate.base.messages import BadInput, Lang, sentences
from copygate.catalog.items import Item
from copygate.discounts.explanations import explain, uncertainties
from copygate.discounts.lowest import lowest_price_lately
from copygate.past.item_history import ItemHistory
from copygate.run.engine import Engine

_MOST_PERIODS = 12


def records_of(items: Sequence[Item], engine: Engine, message_language: Lang) -> list[dict[str, Any]]:
    """The items are asked for together, so that each old version of the list is read once for all of them."""
    history = engine.history
    if history is None:
        return []
    return [_record(item, history.of_item(item, engine.plan.today, items), message_language) for item in items]


def _record(item: Item, past: ItemHistory, message_language: Lang) -> dict[str, Any]:
    """Where the lowest price cannot be told, its basis says why."""
    record: dict[str, Any] = {"history": [], "lowest_price": None, "lowest_price_basis": None}
    try:
        lowest = lowest_price_lately(past)
        record["lowest_price"] = None if lowest.price is None else str(lowest.price)
        basis = sentences(explain(lowest, item), uncertainties(lowest, item))
        record["lowest_price_basis"] = basis.say(message_language)
        record["history"] = [
            {"from": first.day.isoformat(), "price": str(first.price), "is_sale": first.is_sale, "commit": first.commit}
            for first in islice(past.price_changes(), _MOST_PERIODS)
        ]
    except BadInput as problem:
        record["lowest_price_basis"] = problem.message.say(message_language)
    return record
