"""How an item's lowest price was arrived at, and what is unsure about it, in words."""

from __future__ import annotations

import datetime
from collections.abc import Iterator

from copygate.base.messages import Message, joined
from copygate.language.amounts import show_money
from copygate.language.dates import show_date
from copygate.pricelist.items import Item
from copygate.prices.history import LOWEST_COLUMN
from copygate.prices.lineage import Charge, Standing
from copygate.prices.lowest import Prior

_WHY_IT_COUNTS: dict[Standing, Message] = {
    "branch": Message(
        "That price stood only on a merged branch, and it counts because git cannot tell which branch was published.",
        "Tato cena byla jen ve sloučené větvi a počítá se, protože git neví, která větev byla zveřejněna.",
    ),
    "brief": Message(
        "That price was replaced on the same day, and it counts because it may have been published meanwhile.",
        "Tato cena byla týž den nahrazena a počítá se, protože mezitím mohla být zveřejněna.",
    ),
    "misdated": Message(
        "The commits' dates leave it open when that price stood, so each possible day counts.",
        "Z dat commitů nelze přesně poznat, kdy tato cena platila, a tak se počítá každý možný den.",
    ),
}
_IF_NEVER_OFFERED = Message(
    f"If customers were not offered it, give the true lowest price in the list, in a column {LOWEST_COLUMN.en}.",
    f"Pokud ji zákazníci neviděli, uveďte skutečnou nejnižší cenu v ceníku, ve sloupci {LOWEST_COLUMN.cs}.",
)
_TO_BE_SURE = Message(
    f"To be sure, give the lowest price in the list, in a column {LOWEST_COLUMN.en}.",
    f"Pro jistotu uveďte nejnižší cenu v ceníku, ve sloupci {LOWEST_COLUMN.cs}.",
)
_WHY_IT_IS_DOUBTED: dict[Standing, Message] = {
    "inherited": Message(
        "That was on a branch that had not yet taken the new price over.",
        "Bylo to ve větvi, která ještě nepřevzala novou cenu.",
    ),
    "brief": Message("That price was replaced on the same day.", "Tato cena byla týž den nahrazena."),
    "published": Message(
        "That would be inside the 30 days if the discount was live from the day on which it was prepared.",
        "Do 30 dní by to spadalo, kdyby sleva platila už ode dne, kdy byla připravena.",
    ),
}


def explain(prior: Prior, item: Item) -> Message:
    """Which price, and from which day and commit."""
    if prior.price is None:
        return Message(
            f"{item.label} was not on offer in the 30 days before this price.",
            f"Položka {item.label} nebyla v nabídce během 30 dní před touto cenou.",
        )
    price = show_money(prior.price, item.currency)
    if not prior.charge or not prior.starts:
        return Message(
            f"The list gives {price} as the lowest price of {item.label} ({item.place}).",
            f"Ceník uvádí u položky {item.label} nejnižší cenu {price} ({item.place}).",
        )
    working = _lowest(prior.charge, prior.starts, item)
    why = _WHY_IT_COUNTS.get(prior.charge.standing)
    return joined(" ", [working, why, _IF_NEVER_OFFERED]) if why else working


def _lowest(charge: Charge, starts: datetime.date, item: Item) -> Message:
    price, charged, origin = show_money(charge.price, item.currency), show_date(charge.day), _origin(charge, item)
    if charge.day >= starts:
        return Message(
            f"{item.label} cost {price} after the discount had begun (on {charged}, {origin}).",
            f"Položka {item.label} stála {price} už po začátku slevy (dne {charged}, {origin}).",
        )
    day = show_date(starts)
    return Message(
        f"In the 30 days before {day}, the lowest price of {item.label} was {price} (on {charged}, {origin}).",
        f"Nejnižší cena položky {item.label} za 30 dní před {day} byla {price} (dne {charged}, {origin}).",
    )


def doubts(prior: Prior, item: Item) -> Message | None:
    """Why the true lowest price may be lower than the one that was found."""
    reasons = list(_doubts(prior, item))
    return joined(" ", [*reasons, _TO_BE_SURE]) if reasons else None


def _doubts(prior: Prior, item: Item) -> Iterator[Message]:
    if prior.known_since:
        since = show_date(prior.known_since)
        yield Message(
            f"Of the 30 days before the discount, the list's history has {item.label} only from {since} on. "
            "If it was sold earlier, under another name perhaps, its lowest price may be lower.",
            f"Z 30 dní před slevou zná historie ceníku položku {item.label} až od {since}. "
            "Pokud se prodávala už dřív, třeba pod jiným názvem, může být její nejnižší cena nižší.",
        )
    if charge := prior.doubted:
        price, day, origin = show_money(charge.price, item.currency), show_date(charge.day), _origin(charge, item)
        yield Message(
            f"{item.label} was listed at {price} on {day} ({origin}), which is not counted as its lowest price.",
            f"Položka {item.label} měla dne {day} v ceníku {price} ({origin}), což se za nejnižší cenu nepočítá.",
        )
        yield _WHY_IT_IS_DOUBTED[charge.standing]
    if prior.unread:
        yield Message(
            f"The lowest price of {item.label} was found without a version of the list that may have been published.",
            f"Nejnižší cena položky {item.label} je určena bez jedné verze ceníku, která mohla být zveřejněna.",
        )
        yield prior.unread[0]


def _origin(charge: Charge, item: Item) -> str:
    return f"commit {charge.commit[:7]}" if charge.commit else item.place
