"""An item's price history and lowest price, for `prices --item` and for agents."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any

from copygate.base.messages import BadInput, Lang, joined
from copygate.catalog.items import Item
from copygate.prices.history import History
from copygate.prices.lineage import Lineage
from copygate.prices.working import doubts, explain
from copygate.run.engine import Engine

_MOST_PERIODS = 12


def records_of(items: Sequence[Item], engine: Engine, lang: Lang) -> list[dict[str, Any]]:
    """The items are asked for together, so that each old version of the list is read once for all of them."""
    history = engine.history
    if history is None:
        return []
    return [_record(item, history, history.lineage(item, engine.today, items), lang) for item in items]


def _record(item: Item, history: History, lineage: Lineage, lang: Lang) -> dict[str, Any]:
    """Where the lowest price cannot be told, its basis says why."""
    record: dict[str, Any] = {"history": [], "lowest_price": None, "lowest_price_basis": None}
    try:
        prior = history.lowest_lately(item, lineage)
        record["lowest_price"] = None if prior.price is None else str(prior.price)
        record["lowest_price_basis"] = joined(" ", filter(None, (explain(prior, item), doubts(prior, item)))).say(lang)
        record["history"] = [
            {"from": first.day.isoformat(), "price": str(first.price), "is_sale": first.is_sale, "commit": first.commit}
            for first in islice(history.periods(lineage), _MOST_PERIODS)
        ]
    except BadInput as problem:
        record["lowest_price_basis"] = problem.message.say(lang)
    return record
