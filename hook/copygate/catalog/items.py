"""A price list as it was read: its items, and what was left out of it."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence, Set
from decimal import Decimal
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from copygate.base.messages import Message, Note, quoted, sentences
from copygate.catalog.cells import NO_CELLS, Cells


class Standing(IntEnum):
    """How firmly the list gives an item its name. It decides how much it takes to call another amount wrong."""

    MENTIONED = 0
    """A price page has the amount in running prose. It shows another to be right, but seldom to be wrong."""
    SHOWN = 1
    """A price page has it in a table, a card or a line. Such a page seldom has all that the business sells."""
    LISTED = 2
    """It is a row of data."""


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
    """The list itself says "from 500", so a higher price may be right too."""
    includes_vat: bool | None = None
    """None where the list does not say."""
    path: str = ""
    price_to: Decimal | None = None
    """The upper end of "500-700"."""
    former_price: Decimal | None = None
    """What a shop shows struck out beside the price, though it sells at no such price."""
    lowest_price: Decimal | None = None
    """The lowest price in the 30 days before its discount, where the list states it."""
    is_rounded: bool = False
    """The price is computed, so a page may show it rounded."""
    cells: Cells = NO_CELLS
    """All that its row holds, such as weight, ingredients and stock."""
    standing: Standing = Standing.LISTED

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

    def price_on(self, day: datetime.date) -> Decimal | None:
        """What a customer pays on that day."""
        return self.sale_on(day) or self.price

    def as_json(self) -> dict[str, Any]:
        """Without `cells`, which may hold purchase prices and are not for every reader."""
        return {
            "code": self.code,
            "name": self.name,
            "variant": self.variant,
            "currency": self.currency,
            "price": _as_text(self.price),
            "price_to": _as_text(self.price_to),
            "sale_price": _as_text(self.sale_price),
            "sale_from": _as_text(self.sale_from),
            "sale_until": _as_text(self.sale_until),
            "path": self.path,
            "row": self.row,
            "in_prose": self.standing is Standing.MENTIONED,
        }


def _as_text(value: Decimal | datetime.date | None) -> str | None:
    return None if value is None else str(value)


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
            "column": Message("Left out: the column {name}.", name=name),
            "table": Message("Left out: the table {name}.", name=name),
            "sheet": Message("Left out: the sheet {name}.", name=name),
            "amount": Message("Left out: the amount {name}.", name=name),
            "record": Message("Left out: the record {name}.", name=name),
        }[self.kind]

    @property
    def warning(self) -> Message:
        """For a part that `is_money`."""
        name = quoted(self.name)
        if self.kind == "record":
            return Message(
                '{name} has no price that can be read, so it is left out. Give it one, or write "on request".',
                name=name,
            )
        loss = {
            "column": Message(
                "The price list was read without the column {name}, which seems to hold prices.", name=name
            ),
            "table": Message(
                "The price list was read without the table {name}, which seems to hold prices.", name=name
            ),
            "sheet": Message(
                "The price list was read without the sheet {name}, which seems to hold prices.", name=name
            ),
        }[self.kind]
        return sentences(
            loss,
            Message(
                "In the rules, under `prices: columns:`, name it as a `price` to have it read, or as `ignore` to end "
                "this note."
            ),
        )


class PriceList(NamedTuple):
    paths: list[str]
    items: list[Item]
    columns: dict[str, list[str]]
    """The headers that each role was read from."""
    left_out: list[LeftOut]
    page_notes: Sequence[Note] = ()
    """What would be an error in a table, such as one item with two prices. A page is never refused."""
    product_pages: Set[str] = frozenset()
    """The paths of the pages whose front matter is their row. The rest of such a page is checked against it."""

    def notes(self) -> Iterator[Note]:
        """Money that is left out gets a note in every run, until the rules name it."""
        yield from (Note(part.warning, part.line, part.path) for part in self.left_out if part.is_money)
        yield from self.page_notes
