"""Which bare numbers of a table are prices, and which are only stock, sizes or codes."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Sequence

from copygate.catalog.index import Catalog
from copygate.pages.page import Block
from copygate.prices.amounts import PageAmount
from copygate.prices.comparisons import Comparison
from copygate.prices.neighbours import Neighbours, column_of, table_of

_ROWS_ALWAYS_TRIED = 30
"""They show a column of prices that the list has only by arithmetic, such as those without VAT."""


def is_money(comparison: Comparison, neighbours: Neighbours, known_money: Container[int]) -> bool:
    candidates = comparison.candidates
    return not candidates.is_bare or candidates.amount.start in known_money or neighbours.make_it_money(comparison)


def compare_what_may_be_money(
    amounts: Sequence[PageAmount],
    compare: Callable[[PageAmount], Comparison],
    catalog: Catalog,
    known_money: Container[int],
) -> list[Comparison]:
    """In the page's order.

    A long column of bare numbers is first tried on its top rows and on those of its numbers that the list has as
    prices. Only if one of them is money is the rest of the column compared.
    """

    def is_listed(quoted: PageAmount) -> bool:
        return catalog.has_price(quoted.amount.value) or quoted.amount.start in known_money

    tables_with_prices = {table_of(quoted.block) for quoted in amounts if quoted.block.cell and is_listed(quoted)}
    comparisons, postponed = [], []
    for quoted in amounts:
        if quoted.amount.currency not in catalog.currencies:
            continue
        if quoted.is_bare and table_of(quoted.block) not in tables_with_prices:
            continue
        if quoted.is_bare and _is_far_down(quoted.block) and not is_listed(quoted):
            postponed.append(quoted)
        else:
            comparisons.append(compare(quoted))
    if postponed:
        columns = _columns_with_money(comparisons, catalog, known_money)
        comparisons += [compare(quoted) for quoted in postponed if column_of(quoted.block) in columns]
        comparisons.sort(key=lambda comparison: comparison.candidates.amount.start)
    return comparisons


def _is_far_down(block: Block) -> bool:
    return block.cell is not None and block.cell.row_number > _ROWS_ALWAYS_TRIED


def _columns_with_money(
    comparisons: Sequence[Comparison], catalog: Catalog, known_money: Container[int]
) -> set[Hashable]:
    neighbours = Neighbours(comparisons, catalog)
    return {column_of(one.candidates.context.block) for one in comparisons if is_money(one, neighbours, known_money)}
