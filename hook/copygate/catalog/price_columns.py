"""Which columns of a table hold its selling prices. Several of them are variants or currencies."""

from __future__ import annotations

from collections.abc import Sequence

from copygate.base.messages import BadInput, Message
from copygate.catalog.columns import Column
from copygate.catalog.roles import PriceRank, Role
from copygate.language.amounts import find_currency
from copygate.language.headers import is_a_billing_period, names_an_edition


def headed_as_prices(columns: Sequence[Column]) -> list[Column]:
    """Those whose headers name the selling price, without the ones that a surer header displaces."""
    headed = _preferring_vat([column for column in columns if _is_headed_as_a_price(column)])
    headed = [column for column in headed if column.rank < PriceRank.SECONDARY] or headed
    filled = [column for column in headed if column.sample]
    # If all are empty, one is kept, so that the error is about the missing prices and not about the header.
    return filled or headed[:1]


def _preferring_vat(headed: list[Column]) -> list[Column]:
    """Beside a price with VAT, a column that says only "Price" is the same price without it."""
    if not any(column.role is Role.PRICE and column.rank == PriceRank.WITH_VAT for column in headed):
        return headed
    return [column for column in headed if column.rank == PriceRank.WITH_VAT or column.qualifier]


def _is_headed_as_a_price(column: Column) -> bool:
    """A header such as "Amount" or "Rate" is believed only over numbers."""
    return column.role in (Role.PRICE, Role.CONCESSION) and (column.rank < PriceRank.HINTED or column.is_numeric)


def price_columns(columns: Sequence[Column], headed: Sequence[Column]) -> list[Column]:
    """The `headed` ones, and those whose cells show them to be prices. Raises BadInput where they are ambiguous."""
    by_cells = [column for column in columns if _is_a_price_by_its_cells(column, needs_a_currency=bool(headed))]
    if any(is_a_billing_period(column.header) for column in by_cells):  # A plan's other numbers are its limits.
        by_cells = [column for column in by_cells if column.has_currency or is_a_billing_period(column.header)]
    chosen = _without_net_twins([*headed, *by_cells])
    if _are_editions(chosen) or _are_indistinct(chosen):
        raise ambiguous(Role.PRICE, chosen)
    return sorted(chosen, key=lambda column: column.index)


def _is_a_price_by_its_cells(column: Column, needs_a_currency: bool) -> bool:
    if column.role is not None or not column.is_numeric or column.counts_rows:
        return False
    # Bare numbers in the first column are codes or sizes.
    return column.has_currency or (not needs_a_currency and column.index > 0)


def _without_net_twins(columns: Sequence[Column]) -> list[Column]:
    """Of "Van with VAT" and "Van without VAT", only the first is the selling price."""
    with_vat = {column.qualifier for column in columns if column.includes_vat}
    return [column for column in columns if column.includes_vat is not False or column.qualifier not in with_vat]


def _are_editions(columns: Sequence[Column]) -> bool:
    """Two years' prices are no variants, and taking both would let last year's pass."""
    qualifiers = {column.qualifier for column in columns}
    return len(qualifiers) > 1 and any(map(names_an_edition, qualifiers))


def _are_indistinct(columns: Sequence[Column]) -> bool:
    """Whether two of them have the same variant and currency, although the table has headers to tell them apart."""
    if len(columns) < 2 or not any(column.header for column in columns):
        return False
    return len({(column.qualifier, _currency_of(column)) for column in columns}) < len(columns)


def _currency_of(column: Column) -> str | None:
    return find_currency(column.header) or next(map(find_currency, column.sample), None)


def ambiguous(role: Role, columns: Sequence[Column]) -> BadInput:
    return BadInput(
        Message(
            "Several columns could be the {role}: {headers}. Name the one in force in the rules, such as "
            'prices: columns: {{{role}: "{header}"}}.',
            role=role.key,
            headers=" / ".join(column.header for column in columns),
            header=columns[-1].header,
        )
    )
