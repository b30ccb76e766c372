"""A price list's rows."""

from __future__ import annotations

import datetime
from decimal import Decimal
from typing import Any, NamedTuple


class Item(NamedTuple):
    """One row. `price` is None for "na dotaz"."""

    row: int
    code: str | None
    name: str
    variant: str | None
    currency: str
    price: Decimal | None
    sale_price: Decimal | None = None
    sale_from: datetime.date | None = None
    sale_until: datetime.date | None = None
    net_price: Decimal | None = None
    vat_rate: Decimal | None = None
    open_ended: bool = False
    """The list itself says "od 500 Kč", so more may be right too."""
    includes_vat: bool | None = None
    """None where the list does not say."""
    path: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} {self.variant}" if self.variant else self.name

    @property
    def place(self) -> str:
        return f"{self.path}:{self.row}"

    @property
    def prices(self) -> list[Decimal]:
        return [price for price in (self.price, self.sale_price) if price is not None]

    def sale_on(self, day: datetime.date) -> Decimal | None:
        in_force = (self.sale_from or day) <= day <= (self.sale_until or day)
        return self.sale_price if in_force else None

    def as_json(self) -> dict[str, Any]:
        shown = ("code", "name", "variant", "currency", "price", "sale_price", "sale_from", "sale_until")
        values = {name: getattr(self, name) for name in shown}
        return {name: None if value is None else str(value) for name, value in values.items()} | {"row": self.row}


class PriceList(NamedTuple):
    path: str
    items: list[Item]
    columns: dict[str, list[str]]
    """The header that each role was read from."""
