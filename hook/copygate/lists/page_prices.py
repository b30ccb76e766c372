"""Which amounts of a price page are money."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from copygate.catalog.reading import ListFile
from copygate.catalog.roles import PriceRank, Role
from copygate.language import keys
from copygate.language.amounts import DOLLARS, find_currency
from copygate.language.headers import classify, role_of
from copygate.language.words import lowered
from copygate.mentions.text import TokenizedPage
from copygate.pages.page import Block, Cell
from copygate.prices.amounts import PageAmount, amounts_of
from copygate.prices.neighbours import column_of, table_of

_NO_MONEY = ("code", "quantity", "variant", "note", "name", "vat_rate", "discount")
"""What a column's header may say that its numbers are."""


def money_of(text: TokenizedPage, file: ListFile) -> list[PageAmount]:
    """All that a reader sees. A number with no currency has the one that the rules state, or else the commonest."""
    written = Counter(
        amount.currency
        for amounts in text.amounts.by_block.values()
        for amount in amounts
        if amount.currency and not amount.is_any_dollar
    )
    has_plain_dollars = any(amount.is_any_dollar for amounts in text.amounts.by_block.values() for amount in amounts)
    dollar = file.currency if file.currency in DOLLARS else "USD"
    shown = [*(name for name, _ in written.most_common()), *([dollar] if has_plain_dollars else [])]
    currencies = [file.currency, *shown] if file.is_currency_stated else [*shown, file.currency]
    amounts = [quoted for quoted in amounts_of(text, currencies) if not text.page.is_unseen(quoted.amount.start)]
    return list(_without_other_numbers(amounts))


def is_no_selling_price(quoted: PageAmount) -> bool:
    """A column of purchase prices, VAT or unit prices is none, where another column is plainly the price."""
    cell = quoted.block.cell
    if cell is None:
        return False
    role, rank = classify(cell.header_text)
    if role not in (Role.OTHER_PRICE, Role.VAT_RATE) and (role, rank) != (Role.PRICE, PriceRank.SECONDARY):
        return False
    others = (classify(other.header_text) for other in cell.row)
    return any(role == Role.PRICE and rank <= PriceRank.PLAIN for role, rank in others)


def _without_other_numbers(amounts: Sequence[PageAmount]) -> Iterator[PageAmount]:
    """Beside amounts with a currency, a bare number is a price only in a column that is nearly all such amounts."""
    columns: dict[Hashable, list[bool]] = {}
    for quoted in amounts:
        columns.setdefault(column_of(quoted.block), []).append(quoted.is_bare)
    tables_with_money = {table_of(quoted.block) for quoted in amounts if not quoted.is_bare}
    columns_of_money = {column for column, are_bare in columns.items() if 5 * sum(are_bare) <= len(are_bare)}
    are_most_bare = 2 * sum(quoted.is_bare for quoted in amounts) > len(amounts)
    for quoted in amounts:
        block, cell = quoted.block, quoted.block.cell
        if not quoted.is_bare or cell is None:
            yield quoted
        elif not cell.index or role_of(cell.header_text) in _NO_MONEY:
            continue
        elif table_of(block) in tables_with_money:
            if column_of(block) in columns_of_money and role_of(cell.header_text) == "price":
                yield quoted
        elif are_most_bare or _is_introduced_as_prices(block, cell):
            yield quoted


def _is_introduced_as_prices(block: Block, cell: Cell) -> bool:
    corner = [line for first in cell.table[0][:1] for line in first.blocks]
    lines = [*block.headings[-1:], *filter(None, [block.lead]), *corner]
    return any(keys.says_price(lowered(line.text)) or find_currency(line.text) for line in lines)
