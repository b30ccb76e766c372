"""An item's price history and lowest price, for `prices --item` and for agents."""

from __future__ import annotations

from itertools import islice
from typing import Any

from copygate.base.messages import BadInput, Lang
from copygate.checks.discounts import explain
from copygate.pricelist.items import Item
from copygate.run.engine import Engine

_MOST_PERIODS = 12


def record_of(item: Item, engine: Engine, lang: Lang) -> dict[str, Any]:
    """Where the lowest price cannot be told, its basis says why."""
    record: dict[str, Any] = {"history": [], "lowest_price": None, "lowest_price_basis": None}
    if engine.history is None:
        return record
    try:
        prior = engine.history.lowest_lately(item)
        record["lowest_price"] = None if prior.price is None else str(prior.price)
        record["lowest_price_basis"] = explain(prior, item).say(lang)
        record["history"] = [
            {"from": first.day.isoformat(), "price": str(first.price), "is_sale": first.is_sale, "commit": first.commit}
            for first in islice(engine.history.periods(item), _MOST_PERIODS)
        ]
    except BadInput as problem:
        record["lowest_price_basis"] = problem.message.say(lang)
    return record
