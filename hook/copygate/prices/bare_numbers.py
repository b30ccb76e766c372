"""Which bare numbers of a table are prices, and which are only stock, sizes or codes."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Sequence

from copygate.catalog.index import Catalog
from copygate.prices.amounts import PageAmount
from copygate.prices.comparisons import Comparison
from copygate.prices.neighbours import Neighbours, column_of, is_a_named_items_price, table_of

_SAMPLE_SIZE = 30
"""A sample shows a column of prices that the list has only by arithmetic, such as those without VAT."""


def is_money(comparison: Comparison, neighbours: Neighbours, known_money: Container[int]) -> bool:
    candidates = comparison.candidates
    return not candidates.is_bare or candidates.amount.start in known_money or neighbours.make_it_money(comparison)


def compare_what_may_be_money(
    amounts: Sequence[PageAmount],
    compare: Callable[[PageAmount], Comparison],
    catalog: Catalog,
    known_money: Container[int],
) -> list[Comparison]:
    """In the page's order. A bare number is worth trying only in a table that holds a price of the list."""

    def is_listed(quoted: PageAmount) -> bool:
        return catalog.has_price(quoted.amount.value) or quoted.amount.start in known_money

    tables_with_prices = {table_of(quoted.block) for quoted in amounts if quoted.block.cell and is_listed(quoted)}
    comparisons = []
    bare_columns: dict[Hashable, list[PageAmount]] = {}
    for quoted in amounts:
        if quoted.amount.currency not in catalog.currencies:
            continue
        if not quoted.is_bare:
            comparisons.append(compare(quoted))
        elif table_of(quoted.block) in tables_with_prices:
            bare_columns.setdefault(column_of(quoted.block), []).append(quoted)
    for numbers in bare_columns.values():
        comparisons += _compare_column(numbers, compare, is_listed)
    return sorted(comparisons, key=lambda comparison: comparison.candidates.amount.start)


def _compare_column(
    numbers: Sequence[PageAmount], compare: Callable[[PageAmount], Comparison], is_listed: Callable[[PageAmount], bool]
) -> list[Comparison]:
    """Only prices beside it make a bare number money, so a column that shows none is not compared to its end.

    It is tried on the numbers that the list has as prices, and on an evenly spread sample of the others.
    """
    step = max(1, len(numbers) // _SAMPLE_SIZE)
    tried, untried = [], []
    for index, quoted in enumerate(numbers):
        if index % step == 0 or is_listed(quoted):
            tried.append(compare(quoted))
        else:
            untried.append(quoted)
    if any(map(is_a_named_items_price, tried)):
        return [*tried, *map(compare, untried)]
    return tried
