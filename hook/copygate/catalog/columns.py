"""A table's columns, each with what its header and a sample of its cells show."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cached_property

from copygate.catalog.cell_prices import names_a_currency, prices_in
from copygate.catalog.roles import Role
from copygate.catalog.table import Row, Table
from copygate.language.amounts import find_currency
from copygate.language.headers import classify, includes_vat, plain_header, telling_part

_SAMPLED_ROWS = 200
_UNIT_IN_HEADER = re.compile(r"[(\[](\w+)[)\]]")
_NO_VARIANT = ("", "-", "–", "Default Title")
"""The last is what Shopify writes for a product that has no variants."""
_MONEY_ROLES = (
    Role.PRICE,
    Role.SALE_PRICE,
    Role.OLD_PRICE,
    Role.NET_PRICE,
    Role.LOWEST_PRICE,
    Role.OTHER_PRICE,
    Role.DISCOUNT,
)
_CLOSE_TO_THE_PRICE = 3
"""A number that is at most this many times the price, or the price this many times it, may be money too."""


class Column:
    def __init__(self, index: int, header: str, sample: Sequence[str]) -> None:
        """`sample` has some of its cells that are not empty, from all over the table."""
        self.index = index
        self.header = header
        self.sample = sample
        role, self.rank = classify(header)  # Of several columns with one role, the lowest rank is the likeliest.
        self.role = Role(role) if role else None

    @cached_property
    def plain_header(self) -> str:
        return plain_header(self.header)

    @cached_property
    def qualifier(self) -> str:
        """What its header says beyond that it is a price: the "32 cm" of "Price 32 cm (€)"."""
        return telling_part(self.header)

    @cached_property
    def includes_vat(self) -> bool | None:
        """None where its header does not say."""
        return includes_vat(self.header)

    @cached_property
    def values(self) -> list[Decimal]:
        """The first number of each sampled cell that has one, except zeros."""
        firsts = (prices[0].value for prices in map(prices_in, self.sample) if prices)
        return [value for value in firsts if value]

    @cached_property
    def is_numeric(self) -> bool:
        return self.mostly(prices_in)

    @cached_property
    def has_currency(self) -> bool:
        if self.mostly(lambda cell: names_a_currency(cell) or ",-" in cell):
            return True
        return self.is_numeric and find_currency(self.header) is not None

    @property
    def counts_rows(self) -> bool:
        """Whether it only numbers the rows from 1."""
        return len(self.values) > 1 and self.values == list(range(1, len(self.values) + 1))

    def mostly(self, holds: Callable[[str], object]) -> bool:
        """Whether it is true of more than half of the sampled cells."""
        return 2 * sum(1 for cell in self.sample if holds(cell)) > len(self.sample)

    def seems_to_hold_money(self, price: Column | None = None) -> bool:
        """Its header may say so, or a currency, or that it stays close to the `price` column in every row."""
        if self.role not in (None, *_MONEY_ROLES) or not self.is_numeric or not self.values:
            return False
        if self.role is not None or self.has_currency:
            return True
        return price is not None and self._stays_close_to(price)

    def _stays_close_to(self, price: Column) -> bool:
        pairs = list(zip(self.values, price.values, strict=False))
        return len(pairs) > 1 and all(
            theirs / _CLOSE_TO_THE_PRICE <= ours <= theirs * _CLOSE_TO_THE_PRICE for ours, theirs in pairs
        )

    def variant_in(self, row: Row) -> str:
        """The row's cell as a variant. A bare number takes its unit from the header, as in "Length (min)"."""
        text = " ".join(row.at(self.index).split())
        if text in _NO_VARIANT:
            return ""
        if text[-1].isdigit() and (unit := _UNIT_IN_HEADER.search(self.header)):
            return f"{text} {unit[1]}"
        return text


def columns_of(table: Table) -> list[Column]:
    step = max(1, len(table.rows) // _SAMPLED_ROWS)
    # A row with only its first cell is a section's heading, which says nothing of the columns.
    rows = [row for row in table.rows[::step] if any(row.cells[1:])]
    if table.header and table.header.cells:
        headers = table.header.cells
    else:
        headers = [""] * max((len(row.cells) for row in rows), default=0)
    return [
        Column(index, header, [cell for row in rows if (cell := row.at(index))]) for index, header in enumerate(headers)
    ]


def cell_in(row: Row, column: Column | None) -> str:
    """It is empty where the table has no such column."""
    return row.at(column.index) if column else ""
