"""Each verdict's reason, in words that a copywriter can act on."""

from __future__ import annotations

import datetime
import re
from collections.abc import Callable, Sequence

from copygate.base.messages import Message, joined, quoted, sentences
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item, Standing
from copygate.language.amounts import Amount
from copygate.language.shown import ShownDay, ShownMoney
from copygate.mentions.fits import Fit
from copygate.mentions.passages import Place
from copygate.mentions.words import LabelWord
from copygate.prices.arithmetic import Price, unsold_size
from copygate.prices.comparisons import Comparison
from copygate.prices.doubts import Doubt
from copygate.prices.roles import OLD
from copygate.prices.signs import WHOLE_NAME

_MOST_ROWS = 3
_ONLY_IN_PROSE = Message(
    "The price page gives this item only in running text. Amounts are checked more surely against a table or a list "
    "of prices."
)
_WORDS_AT: dict[Place, Callable[[Message], Message]] = {
    "sentence": lambda words: Message("{words} in the sentence", words=words),
    "row": lambda words: Message("{words} in the table row", words=words),
    "column": lambda words: Message("{words} in the column's header", words=words),
    "record": lambda words: Message("{words} in the same record", words=words),
    "card": lambda words: Message("{words} in the same card", words=words),
    "above": lambda words: Message("{words} above the amount", words=words),
    "below": lambda words: Message("{words} after the amount", words=words),
    "heading": lambda words: Message("{words} in the heading", words=words),
    "title": lambda words: Message("{words} in the page's title or code", words=words),
}


def not_comparable(amount: Amount, catalog: Catalog | None) -> Message:
    if catalog is None:
        return Message("This page has no price list to compare the amount with.")
    return Message(
        "The amount is in {currency}, but the price list is in {list_currencies}, and currencies are not converted.",
        currency=amount.currency,
        list_currencies=", ".join(catalog.currencies),
    )


def of_another_market(amount: Amount, own: Catalog, fit: Fit | None, day: datetime.date) -> Message:
    """`fit` is the row of the page's own list, where one is named."""
    currency = Message(
        "The amount is in {currency}, but this page's price list is in {list_currencies}. Give the price from that "
        "list.",
        currency=amount.currency,
        list_currencies=", ".join(own.currencies),
    )
    return sentences(currency, _what_the_list_says(fit.item, day), _how_it_is_named(fit)) if fit else currency


def beside_the_own_price(amount: Amount) -> Message:
    return Message(
        "The amount is in {currency}, the currency of another market's price list. Remove it, or if both prices are "
        "meant to stand here, ask the rule owner for an exception.",
        currency=amount.currency,
    )


def expected(advice: Sequence[Price]) -> Message | None:
    ends = [ShownMoney(price.value, price.item.currency) for price in advice]
    if len(ends) > 1:
        return joined(" – ", ends)
    return ends[0] if ends else None


def agreement(price: Price, fit: Fit, comparison: Comparison, catalog: Catalog, day: datetime.date) -> Message:
    listed = _what_the_list_says(price.item, day, _is_a_threshold(price.item, comparison, catalog))
    return sentences(listed, _computation(price), _how_it_is_named(fit))


def disagreement(
    comparison: Comparison, advice: Sequence[Price], lapsed: Item | None, catalog: Catalog, day: datetime.date
) -> Message:
    """`lapsed` is the row whose sale price the amount is, where that sale is not in force."""
    if advice:
        items = list(dict.fromkeys(price.item for price in advice))
    else:
        items = list(dict.fromkeys(fit.item for fit in (comparison.fit, *comparison.contenders) if fit))[:_MOST_ROWS]
    fit = next(fit for fit in comparison.candidates.fits if fit.item == items[0])
    return sentences(
        None if advice else Message("No item that the text may mean has this price."),
        *(_what_the_list_says(item, day, _is_a_threshold(item, comparison, catalog)) for item in items),
        _computation(advice[0]) if advice else None,
        _days_of_the_sale(lapsed, day) or _likely_cause(comparison, fit, catalog),
        _how_it_is_named(fit),
    )


def no_longer_a_discount(why: Message) -> Message:
    return sentences(why, Message("The item is no longer on sale, so remove the old price beside the amount too."))


def outdated(item: Item, day: datetime.date) -> Message:
    return sentences(
        _what_the_list_says(item, day), Message("The amount was this item's price until the price list changed.")
    )


def withdrawn(item: Item) -> Message:
    return Message(
        "The item {item} is no longer in the price list, or has another name there. Remove or rename it here too.",
        item=quoted(item.label),
    )


def not_yet_listed(day: datetime.date) -> Message:
    return Message(
        "The amount is announced for {day}, and the price list has no new price for that day yet.", day=ShownDay(day)
    )


def beyond_history(day: datetime.date) -> Message:
    return Message(
        "The price list's history does not go back to {day}, so this page's amounts were not checked.",
        day=ShownDay(day),
    )


def silence(comparison: Comparison, doubt: Doubt | None, day: datetime.date) -> Message:
    """Why an amount was not checked, and what would get it checked, if anything."""
    fit = comparison.fit
    if fit is None or not (fit.naming or comparison.match):
        return Message(
            "No item of the price list is named near the amount. If it is an item's price, write the item's name just "
            "before it."
        )
    if unpriced := next((one.item for one in comparison.contenders if one.item.price is None), None):
        return sentences(Message("The amount has nothing to be compared with."), _what_the_list_says(unpriced, day))
    if comparison.match:
        opening = Message(
            "The amount matches {item} ({place}), but copygate is not sure that it means this item, and would not "
            "report a wrong amount here.",
            item=quoted(fit.item.label),
            place=fit.item.place,
        )
    else:
        opening = Message(
            "The amount was not compared with {item} ({price}, {place}).",
            item=quoted(fit.item.label),
            price=_price_on(fit.item, day),
            place=fit.item.place,
        )
    if doubt and not doubt.yields_to_the_name:
        return sentences(opening, doubt.why)
    if fit.item.standing is Standing.MENTIONED:
        # However such an item is named, it is too unsure to compare an amount with.
        return sentences(opening, doubt.why if doubt else None, _ONLY_IN_PROSE)
    advice = Message(
        "If it is this item's price, write it in a sentence or a table row of its own, right after the name {name}.",
        name=quoted(fit.item.label),
    )
    currency = Message("Add the currency too.") if comparison.candidates.is_bare else None
    return sentences(opening, doubt.why if doubt else _what_the_name_lacks(fit), advice, currency)


def _what_the_name_lacks(fit: Fit) -> Message | None:
    if not fit.words:
        return None
    if fit.cover < WHOLE_NAME:
        return Message(
            "Only a part of the item's name was found: {words_and_places}.",
            words_and_places=_words_and_places(fit.words),
        )
    return Message(
        "The item's name was found only farther off, or in pieces: {words_and_places}.",
        words_and_places=_words_and_places(fit.name),
    )


def _what_the_list_says(item: Item, day: datetime.date, is_a_threshold: bool = False) -> Message:
    """The name is quoted and is never the subject, since it may be any words, such as "Free delivery from"."""
    name, place = quoted(item.label), item.place
    if item.price is None:
        return Message("For {item}, the price list gives the price only on request ({place}).", item=name, place=place)
    if (sale := item.sale_on(day)) is not None:
        return Message(
            "For {item}, the price list says {price}, on sale {sale_price} ({place}).",
            item=name,
            price=_regular_price(item),
            sale_price=ShownMoney(sale, item.currency),
            place=place,
        )
    if is_a_threshold:
        return Message(
            "For {item}, the price list sets the threshold at {price} ({place}).",
            item=name,
            price=ShownMoney(item.price, item.currency),
            place=place,
        )
    return Message(
        "For {item}, the price list says {price} ({place}).", item=name, price=_regular_price(item), place=place
    )


def _regular_price(item: Item) -> Message:
    if item.price is None:
        return Message("on request")
    ends = joined(" – ", [ShownMoney(end, item.currency) for end in (item.price, item.price_to) if end is not None])
    return Message("from {price}", price=ends) if item.open_ended and not item.price_to else ends


def _price_on(item: Item, day: datetime.date) -> Message | str:
    sale = item.sale_on(day)
    return _regular_price(item) if sale is None else ShownMoney(sale, item.currency)


def _is_a_threshold(item: Item, comparison: Comparison, catalog: Catalog) -> bool:
    """The row's name alone does not tell, since "Gluten-free bread" has the same word as "Free delivery"."""
    return comparison.candidates.role == "threshold" and catalog.is_threshold(item)


def _computation(price: Price) -> Message | None:
    if price.computed_from is None:
        return None
    value = ShownMoney(price.value, price.item.currency)
    if price.computed_from:
        return Message("That makes {price} here ({quantity}).", price=value, quantity=price.computed_from)
    return Message("That makes {price} here.", price=value)


def _how_it_is_named(fit: Fit) -> Message | None:
    if not fit.words:
        return None
    return Message("The item was recognised by {words_and_places}.", words_and_places=_words_and_places(fit.words))


def _words_and_places(words: Sequence[LabelWord]) -> Message:
    by_place: dict[Place, list[LabelWord]] = {}
    for word in words:
        by_place.setdefault(word.place, []).append(word)
    return joined(", ", [_WORDS_AT[place](joined(", ", map(quoted, _phrases(own)))) for place, own in by_place.items()])


def _phrases(words: Sequence[LabelWord]) -> list[str]:
    """Words are joined only where the page has them side by side. A code is given whole, and without its parts."""
    codes = [word.token.text for word in words if word.is_a_code]
    parts_of_codes = {part for code in codes for part in re.findall(r"[^\W_]+", code)}
    tokens = (word.token for word in words if not word.is_a_code and word.token.text not in parts_of_codes)
    phrases: list[str] = []
    end = None
    for start, text in sorted({(token.start, token.text) for token in tokens}):
        if end is not None and start - end in (0, 1):
            phrases[-1] += " " * (start - end) + text
        else:
            phrases.append(text)
        end = start + len(text)
    return list(dict.fromkeys([*codes, *phrases]))


def _days_of_the_sale(item: Item | None, day: datetime.date) -> Message | None:
    if item and item.sale_until and item.sale_until < day:
        return Message("The sale ended on {day}.", day=ShownDay(item.sale_until))
    if item and item.sale_from:
        return Message("The sale starts on {day}.", day=ShownDay(item.sale_from))
    return None


def _likely_cause(comparison: Comparison, fit: Fit, catalog: Catalog) -> Message | None:
    candidates = comparison.candidates
    if (size := unsold_size(fit.item, candidates.purchase, catalog)) and not size.word.isalpha():
        return Message("The price list does not have the item as {size}.", size=quoted(size.text))
    if candidates.role in OLD:
        return Message("A price shown as the old one must be the regular price, or the lowest price of 30 days.")
    if candidates.role == "from" and len(comparison.contenders) > 1:
        return Message('A "from" price must be that of the cheapest variant.')
    for other in candidates.fits:
        if candidates.amount.value in other.item.prices and other not in comparison.contenders:
            return Message("The amount given is the price of {item}.", item=quoted(other.item.label))
    return None
