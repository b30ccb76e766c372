"""Each verdict's reason, in words that a copywriter can act on."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence

from copygate.base.messages import Message, joined, quoted
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.amounts import show_money
from copygate.language.dates import show_date
from copygate.prices.arithmetic import Price, unsold_size
from copygate.prices.doubts import Doubt
from copygate.prices.fits import Fit
from copygate.prices.quotes import Quote
from copygate.prices.roles import OLD
from copygate.prices.trials import Trial

_PLACES = {
    "sentence": Message("in the sentence", "ve větě"),
    "row": Message("in the row", "v řádku"),
    "column": Message("in the column's header", "v záhlaví sloupce"),
    "record": Message("in the record", "v záznamu"),
    "card": Message("in its card", "v její kartě"),
    "above": Message("above it", "nad částkou"),
    "below": Message("after it", "za částkou"),
    "heading": Message("in the heading", "v nadpisu"),
    "title": Message("in the page's title or code", "v titulku nebo kódu stránky"),
}
_MOST_ROWS = 3


def not_comparable(quote: Quote, catalog: Catalog | None) -> Message:
    if catalog is None:
        return Message("There is no price list to compare it with.", "Není ceník, se kterým částku porovnat.")
    own, listed = quote.amount.currency, ", ".join(catalog.currencies)
    return Message(f"It is in {own}, and the price list is in {listed}.", f"Je v {own}, ale ceník je v {listed}.")


def expected(advice: Sequence[Price]) -> str | None:
    return " – ".join(show_money(price.value, price.item.currency) for price in advice) or None


def agreement(price: Price, fit: Fit, day: datetime.date) -> Message:
    return joined(" ", [_row(price.item, day), *_working(price), _naming(fit)])


def disagreement(
    trial: Trial, advice: Sequence[Price], lapsed: Item | None, catalog: Catalog, day: datetime.date
) -> Message:
    items = (
        list(dict.fromkeys(price.item for price in advice))
        or list(dict.fromkeys(fit.item for fit in (trial.fit, *trial.contenders) if fit))[:_MOST_ROWS]
    )
    fit = next(fit for fit in trial.options.fits if fit.item == items[0])
    rows = [_row(item, day) for item in items]
    unmatched = (
        [] if advice else [Message("No row that fits has this price.", "Žádný odpovídající řádek tuto cenu nemá.")]
    )
    working = _working(advice[0]) if advice else ()
    return joined(" ", [*unmatched, *rows, *working, *_hint(trial, fit, lapsed, catalog, day), _naming(fit)])


def outdated(item: Item, day: datetime.date) -> Message:
    was = Message("It was this item's price until the list changed.", "Do změny ceníku to byla cena této položky.")
    return joined(" ", [_row(item, day), was])


def withdrawn(item: Item) -> Message:
    return Message(
        f"{item.label} is no longer in the price list, or has another name there. Remove or rename it here too.",
        f"Položka {item.label} už v ceníku není, nebo se jmenuje jinak. Odstraňte ji, nebo ji přejmenujte i zde.",
    )


def not_yet_listed(day: datetime.date) -> Message:
    return Message(
        f"It is announced for {show_date(day)}, and the list has no new price for that day.",
        f"Je ohlášena na {show_date(day)} a ceník pro ten den novou cenu nemá.",
    )


def beyond_history(day: datetime.date) -> Message:
    return Message(
        f"The price list's history does not reach {show_date(day)}, so this page's amounts were not compared.",
        f"Historie ceníku nesahá k {show_date(day)}, takže se částky na této stránce neporovnaly.",
    )


def silence(trial: Trial, doubt: Doubt | None) -> Message:
    """Why an amount was not compared."""
    fit = trial.fit
    if fit is None or not (fit.naming or trial.match):
        return Message("No item of the price list is named near it.", "Poblíž není jmenována žádná položka ceníku.")
    row = f"{fit.item.label} ({fit.item.place})"
    if trial.match:
        opening = Message(
            f"It equals the price of {row}, but a slip here would pass.",
            f"Rovná se ceně položky {row}, ale chyba by tu prošla.",
        )
    else:
        opening = Message(f"It was not compared with {row}.", f"S položkou {row} se neporovnávala.")
    if any(one.item.price is None for one in trial.contenders):
        return joined(" ", [opening, Message("The list gives no price.", "Ceník cenu neuvádí.")])
    loose = Message("Write the item's name beside the amount.", "Napište název položky přímo k částce.")
    return joined(" ", [opening, doubt.why if doubt else loose])


def _row(item: Item, day: datetime.date) -> Message:
    regular = "?" if item.price is None else show_money(item.price, item.currency)
    regular += f" – {show_money(item.price_to, item.currency)}" if item.price_to else ""
    if (sale := item.sale_on(day)) is None:
        return Message(f"{item.label} costs {regular} ({item.place}).", f"{item.label} stojí {regular} ({item.place}).")
    reduced = show_money(sale, item.currency)
    return Message(
        f"{item.label} costs {regular}, on sale {reduced} ({item.place}).",
        f"{item.label} stojí {regular}, v akci {reduced} ({item.place}).",
    )


def _working(price: Price) -> Iterator[Message]:
    if price.basis is not None:
        value, basis = show_money(price.value, price.item.currency), f" ({price.basis})" * bool(price.basis)
        yield Message(f"That makes {value} here{basis}.", f"Zde to dává {value}{basis}.")


def _naming(fit: Fit) -> Message:
    places: dict[str, list[str]] = {}
    for seen in fit.name + fit.variant:
        places.setdefault(seen.place, []).append(seen.token.text)
    said = joined(
        ", ", (quoted(" ".join(dict.fromkeys(words))) + " " + _PLACES[place] for place, words in places.items())
    )
    return Message(f"The item is named by {said.en}.", f"Položku určuje {said.cs}.")


def _hint(trial: Trial, fit: Fit, lapsed: Item | None, catalog: Catalog, day: datetime.date) -> Iterator[Message]:
    value = trial.quote.amount.value
    if lapsed and lapsed.sale_until and lapsed.sale_until < day:
        yield Message(
            f"The sale ended on {show_date(lapsed.sale_until)}.", f"Akce skončila {show_date(lapsed.sale_until)}."
        )
    elif lapsed and lapsed.sale_from:
        yield Message(
            f"The sale starts on {show_date(lapsed.sale_from)}.", f"Akce začíná až {show_date(lapsed.sale_from)}."
        )
    elif size := unsold_size(fit.item, trial.options.deal, catalog):
        yield Message(
            f"The list does not sell it as {quoted(size.text).en}.", f"Variantu {quoted(size.text).cs} ceník nemá."
        )
    elif trial.options.role in OLD:
        yield Message("An old price must be the regular one.", "Původní cena musí být běžná ceníková.")
    elif trial.options.role == "from" and len(trial.contenders) > 1:
        yield Message('"From" is the cheapest variant.', "„Od“ je cena nejlevnější varianty.")
    elif owner := next(
        (one.item for one in trial.options.fits if value in one.item.prices and one not in trial.contenders), None
    ):
        yield Message(
            f"The amount given is the price of {owner.label}.", f"Uvedená částka je cena položky {owner.label}."
        )
