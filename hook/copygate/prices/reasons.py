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

_MOST_ROWS = 3


def not_comparable(quote: Quote, catalog: Catalog | None) -> Message:
    if catalog is None:
        return Message("There is no price list to compare it with.")
    own, listed = quote.amount.currency, ", ".join(catalog.currencies)
    return Message("It is in {own}, and the price list is in {listed}.", own=own, listed=listed)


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
    unmatched = [] if advice else [Message("No row that fits has this price.")]
    working = _working(advice[0]) if advice else ()
    return joined(" ", [*unmatched, *rows, *working, *_hint(trial, fit, lapsed, catalog, day), _naming(fit)])


def outdated(item: Item, day: datetime.date) -> Message:
    was = Message("It was this item's price until the list changed.")
    return joined(" ", [_row(item, day), was])


def withdrawn(item: Item) -> Message:
    return Message(
        "{item} is no longer in the price list, or has another name there. Remove or rename it here too.",
        item=item.label,
    )


def not_yet_listed(day: datetime.date) -> Message:
    return Message("It is announced for {day}, and the list has no new price for that day.", day=show_date(day))


def beyond_history(day: datetime.date) -> Message:
    return Message(
        "The price list's history does not reach {day}, so this page's amounts were not compared.", day=show_date(day)
    )


def silence(trial: Trial, doubt: Doubt | None) -> Message:
    """Why an amount was not compared."""
    fit = trial.fit
    if fit is None or not (fit.naming or trial.match):
        return Message("No item of the price list is named near it.")
    row = f"{fit.item.label} ({fit.item.place})"
    if trial.match:
        opening = Message("It equals the price of {row}, but a slip here would pass.", row=row)
    else:
        opening = Message("It was not compared with {row}.", row=row)
    if any(one.item.price is None for one in trial.contenders):
        return joined(" ", [opening, Message("The list gives no price.")])
    loose = Message("Write the item's name beside the amount.")
    return joined(" ", [opening, doubt.why if doubt else loose])


def _row(item: Item, day: datetime.date) -> Message:
    regular = "?" if item.price is None else show_money(item.price, item.currency)
    regular += f" – {show_money(item.price_to, item.currency)}" if item.price_to else ""
    if (sale := item.sale_on(day)) is None:
        return Message("{item} costs {regular} ({place}).", item=item.label, regular=regular, place=item.place)
    reduced = show_money(sale, item.currency)
    return Message(
        "{item} costs {regular}, on sale {reduced} ({place}).",
        item=item.label,
        regular=regular,
        reduced=reduced,
        place=item.place,
    )


def _working(price: Price) -> Iterator[Message]:
    if price.basis is not None:
        value, basis = show_money(price.value, price.item.currency), f" ({price.basis})" * bool(price.basis)
        yield Message("That makes {value} here{basis}.", value=value, basis=basis)


def _naming(fit: Fit) -> Message:
    places: dict[str, list[str]] = {}
    for seen in fit.name + fit.variant:
        places.setdefault(seen.place, []).append(seen.token.text)
    said = joined(", ", (_words_at(place, quoted(" ".join(dict.fromkeys(words)))) for place, words in places.items()))
    return Message("The item is named by {said}.", said=said)


def _words_at(place: str, words: Message) -> Message:
    return {
        "sentence": Message("{words} in the sentence", words=words),
        "row": Message("{words} in the row", words=words),
        "column": Message("{words} in the column's header", words=words),
        "record": Message("{words} in the record", words=words),
        "card": Message("{words} in its card", words=words),
        "above": Message("{words} above it", words=words),
        "below": Message("{words} after it", words=words),
        "heading": Message("{words} in the heading", words=words),
        "title": Message("{words} in the page's title or code", words=words),
    }[place]


def _hint(trial: Trial, fit: Fit, lapsed: Item | None, catalog: Catalog, day: datetime.date) -> Iterator[Message]:
    value = trial.quote.amount.value
    if lapsed and lapsed.sale_until and lapsed.sale_until < day:
        yield Message("The sale ended on {day}.", day=show_date(lapsed.sale_until))
    elif lapsed and lapsed.sale_from:
        yield Message("The sale starts on {day}.", day=show_date(lapsed.sale_from))
    elif size := unsold_size(fit.item, trial.options.deal, catalog):
        yield Message("The list does not sell it as {text}.", text=quoted(size.text))
    elif trial.options.role in OLD:
        yield Message("An old price must be the regular one.")
    elif trial.options.role == "from" and len(trial.contenders) > 1:
        yield Message('"From" is the cheapest variant.')
    elif owner := next(
        (one.item for one in trial.options.fits if value in one.item.prices and one not in trial.contenders), None
    ):
        yield Message("The amount given is the price of {item}.", item=owner.label)
