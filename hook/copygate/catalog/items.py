"""A price list's rows."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from copygate.base.messages import Message, Note, quoted
from copygate.catalog.cells import NO_CELLS, Cells


class Item(NamedTuple):
    """One thing that is sold, at one price. A row with several prices gives several items.

    `price` is None where it is given on request. Two items are equal if all but their `cells` are.
    """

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
    price_to: Decimal | None = None
    """The upper end of "500-700"."""
    former_price: Decimal | None = None
    """What a shop shows struck out beside the price, though it sells at no such price."""
    lowest_price: Decimal | None = None
    """In the 30 days before its discount, where the list says so."""
    is_rounded: bool = False
    """The price is computed, so a page may show it rounded."""
    cells: Cells = NO_CELLS
    """All that its row holds, such as weight, ingredients and stock."""

    def __hash__(self) -> int:
        """Items are keys all the time, and these three fields tell nearly all of them apart."""
        return hash((self.row, self.name, self.variant))

    @property
    def label(self) -> str:
        return f"{self.name} {self.variant}" if self.variant else self.name

    @property
    def place(self) -> str:
        return f"{self.path}:{self.row}"

    @property
    def prices(self) -> list[Decimal]:
        return [price for price in (self.price, self.sale_price, self.price_to) if price is not None]

    def sale_on(self, day: datetime.date) -> Decimal | None:
        in_force = (self.sale_from or day) <= day <= (self.sale_until or day)
        return self.sale_price if in_force else None

    def as_json(self) -> dict[str, Any]:
        """Without `cells`, which may hold purchase prices and are not for every reader."""
        shown = ("code", "name", "variant", "currency", "price", "price_to", "sale_price", "sale_from", "sale_until")
        values = {name: getattr(self, name) for name in shown}
        return {name: None if value is None else str(value) for name, value in values.items()} | {
            "path": self.path,
            "row": self.row,
        }


class LeftOut(NamedTuple):
    """A part of a file that gave no item."""

    path: str
    line: int | None
    kind: Literal["column", "table", "sheet", "amount", "record"]
    name: str
    is_money: bool

    @property
    def description(self) -> Message:
        name = quoted(self.name)
        return {
            "column": Message("the column {name}", name=name),
            "table": Message("the table {name}", name=name),
            "sheet": Message("the sheet {name}", name=name),
            "amount": Message("the amount {name}", name=name),
            "record": Message("the record {name}", name=name),
        }[self.kind]

    @property
    def warning(self) -> Message:
        what, name = self.description, quoted(self.name)
        if self.kind == "record":
            return Message(
                '{name} has no price that can be read, so it is left out. Give it one, or write "on request".',
                name=name,
            )
        return Message(
            "The price list was read without {what}, which seems to hold money. Under `columns`, name it as "
            "a `price`, or as `ignore` to end this note.",
            what=what,
        )


class PriceList(NamedTuple):
    paths: list[str]
    items: list[Item]
    columns: dict[str, list[str]]
    """The header that each role was read from."""
    left_out: list[LeftOut]

    def notes(self) -> Iterator[Note]:
        """Money that is not read is said in every run, until the rules name it."""
        return (Note(part.warning, part.line, part.path) for part in self.left_out if part.is_money)
