"""What is saved by buying more at once. No price was reduced, so it is no announced discount."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.discounts.figures import Figure
from copygate.language.tokens import Token

_MOST_PACKS = 40


class Packs:
    """An item, beside the other sizes in which its product is sold."""

    def __init__(self, item: Item, catalog: Catalog, day: datetime.date, stated: Sequence[Token]) -> None:
        """`stated` are the words beside the price, which may count several packs."""
        self._item = item
        self._catalog = catalog
        self._day = day
        self._stated = stated

    def explain(self, claim: Figure, paid: Decimal, is_rounded_down: bool) -> bool:
        """Whether the claim is what `paid` saves against the same quantity in smaller packs.

        It may be rounded either way to the digits that it shows, or down at will after "over". Any other figure is
        taken for a discount, as it may come from an earlier price.
        """
        last_digit = Fraction(10) ** int(claim.value.as_tuple().exponent)
        for count, price in self._alternatives(paid):
            apart = count * Fraction(price)
            saving = apart - Fraction(paid)
            if saving <= 0:
                continue
            figures = [100 * saving / apart] if claim.role == "percentage" else [saving, saving / count]
            errors = (figure - Fraction(claim.value) for figure in figures)
            if any(abs(error) < last_digit or (is_rounded_down and error > 0) for error in errors):
                return True
        return False

    def _alternatives(self, paid: Decimal) -> Iterator[tuple[Fraction, Decimal]]:
        """How many of a smaller pack would be bought instead, and at what price each."""
        sizes = self._sizes(self._item)
        is_one_pack = paid in self._item.prices
        bought = [] if is_one_pack else [token for token in self._stated if token.value]
        for pack in self._packs():
            own = self._sizes(pack)
            counts = {size / own[measure] for measure, size in sizes.items() if own.get(measure)}
            if not own:  # It is sold by the piece, and the bigger pack's name says how many it holds.
                counts.update(sizes.values())
            counts.update(token.value / own.get(token.measure, 1) for token in bought)
            for price in filter(None, {pack.price, pack.sale_on(self._day)}):
                yield from ((count, price) for count in counts if count > 1)

    def _packs(self) -> list[Item]:
        """The rows that have the item's name, whatever sizes and counts the name holds."""
        words = self._catalog.terms(self._item.name).words
        counted = {word.measure for word in words}
        name = " ".join(word.text for word in words if not word.value and word.key not in counted)
        rows = [*self._catalog.by_name.get(self._item.name, ()), *(self._catalog.search(name) if name else ())]
        return [row for row in dict.fromkeys(rows) if row.currency == self._item.currency][:_MOST_PACKS]

    def _sizes(self, item: Item) -> dict[str, Fraction]:
        words = (word for text in (item.name, item.variant or "") for word in self._catalog.terms(text).words)
        return {word.measure: word.value for word in words if word.value}
