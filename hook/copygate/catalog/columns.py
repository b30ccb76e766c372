"""Which column of a table holds what, judged by its header and by its cells."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from copygate.base.messages import BadInput, KeyName, Message
from copygate.catalog.grids import Named
from copygate.catalog.table import Table
from copygate.language.amounts import find_currency
from copygate.language.headers import ROLES, classify, includes_vat, names_an_edition, plain_header, telling_part
from copygate.language.price_cells import read_prices
from copygate.language.quantities import is_a_size

_CODE = re.compile(r"[A-Z\d_./-]*\d[A-Z\d_./-]*")
_SAMPLE = 200
_MONEY_ROLES = ("price", "sale_price", "old_price", "net_price", "lowest_price", "other_price", "discount")
_UNREAD_ROLES = ("group", "note", "quantity", "other_price")

Roles = dict[str, list[int]]


class Column(NamedTuple):
    number: int
    header: str
    role: str | None
    rank: int
    cells: Sequence[str]
    """A sample of those that are not empty."""

    @property
    def is_numeric(self) -> bool:
        return 2 * sum(bool(read_prices(cell)) for cell in self.cells) > len(self.cells)

    @property
    def values(self) -> list[Decimal]:
        return [price.value for cell in self.cells for price in read_prices(cell)[:1] if price.value]

    @property
    def has_currency(self) -> bool:
        marked = sum(any(price.currency for price in read_prices(cell)) or ",-" in cell for cell in self.cells)
        return 2 * marked > len(self.cells) or (self.is_numeric and bool(find_currency(self.header)))

    @property
    def counts_rows(self) -> bool:
        return len(self.values) > 1 and self.values == list(range(1, len(self.values) + 1))


class Layout(NamedTuple):
    roles: Roles
    """Only `variant` and `price` may have several columns."""
    spare: list[int]
    """Columns that are read only where they tell the rows of one name apart, the likeliest first."""
    money_left_out: list[int]


def columns_of(table: Table) -> list[Column]:
    header, rows = table.header.cells if table.header else [], table.rows
    sample = [row for row in rows[:: max(1, len(rows) // _SAMPLE)] if any(row.cells[1:])]
    width = len(header) or max((len(row.cells) for row in sample), default=0)
    texts = [*header, *[""] * (width - len(header))]
    return [
        Column(index, text, *classify(text), [row.at(index) for row in sample if row.at(index)])
        for index, text in enumerate(texts)
    ]


def named_roles(columns: Sequence[Column], named: Named) -> Roles:
    indexes = {plain_header(column.header): column.number for column in reversed(columns)}
    found = {
        role: [indexes[key] for key in map(plain_header, names) if key in indexes] for role, names in named.items()
    }
    return {role: chosen for role, chosen in found.items() if chosen}


def layout_of(columns: Sequence[Column], given: Roles) -> Layout | None:
    """None for a table with no prices or no names. Raises BadInput where the prices are ambiguous."""
    taken = {index for indexes in given.values() for index in indexes}
    free = [column for column in columns if column.number not in taken]
    roles = _by_headers([column for column in free if column.role not in given])
    roles.pop("price", None)
    if "concession" in roles and "sale_until" in roles:  # With no end, it is another customer's price and no sale.
        roles.setdefault("sale_price", roles["concession"])
        free = [column for column in free if column.role != "concession"]
    roles.pop("concession", None)
    if "status" in roles and set(columns[roles["status"][0]].cells) == {"0", "1"}:
        roles["on_offer"] = roles.pop("status")
    # "Sleva: 10" may be crowns or per cent, so such a column is left out, with the note that all money gets.
    roles["discount"] = [index for index in roles.get("discount", ()) if _says_its_unit(columns[index])]
    roles |= given
    if "price" not in roles:
        roles["price"] = _prices(free, roles)
    _refuse_rivals("sale_price", [columns[index] for index in roles.get("sale_price", ())])
    if "name" not in given and (name := _name(free, roles)) is not None:
        roles["name"] = [name]
        roles["variant"] = [index for index in roles.get("variant", ()) if index != name]
    if not roles["price"] or not (roles.get("name") or roles.get("code")):
        return None
    used = {index for indexes in roles.values() for index in indexes}
    rest = [column for column in columns if column.number not in used and column.cells]
    money = [column.number for column in rest if is_money(column, columns[roles["price"][0]])]
    spare = [column for column in rest if column.number not in money and not column.counts_rows]
    spare = [column for column in spare if column.role != "quantity" or not column.is_numeric]
    spare.sort(key=lambda column: (column.is_numeric, column.role in ("note", "name"), column.number))
    return Layout({role: indexes for role, indexes in roles.items() if indexes}, [one.number for one in spare], money)


def _says_its_unit(discount: Column) -> bool:
    is_percent = any("%" in text for text in (discount.header, *discount.cells))
    return (
        is_percent
        or discount.has_currency
        or max(discount.values, default=0) >= 100
        or len(discount.header.split()) > 1
    )


def _by_headers(columns: Sequence[Column]) -> Roles:
    """Of several columns with one role, the lowest rank wins."""
    roles: Roles = {}
    for role in dict.fromkeys(column.role for column in columns if column.role not in _UNREAD_ROLES):
        own = [column for column in columns if column.role == role]
        best = min(column.rank for column in own)
        if role:
            roles[role] = [column.number for column in own if column.rank == best]
    return roles


def _prices(free: Sequence[Column], roles: Roles) -> list[int]:
    """Several columns of prices are variants or currencies. A unit price or a total beside them is none."""
    headed = [
        column for column in free if column.role in ("price", "concession") and (column.is_numeric or column.rank < 2)
    ]
    if any(
        column.rank == 0 and column.role == "price" for column in headed
    ):  # Beside a price with VAT, a plain "Cena" is that price without it.
        headed = [column for column in headed if column.rank == 0 or telling_part(column.header)]
    headed = [column for column in headed if column.rank < 3] or headed
    headed = [column for column in headed if column.cells] or headed[:1]
    for stand_in in ("old_price", "net_price", "sale_price"):
        if not headed and stand_in in roles:
            return roles.pop(stand_in)
    unknown = [column for column in free if column.role is None and column.is_numeric and not column.counts_rows]
    chosen = headed + [column for column in unknown if column.has_currency or (not headed and column.number)]
    gross = {telling_part(column.header) for column in chosen if includes_vat(column.header)}
    chosen = [one for one in chosen if includes_vat(one.header) is not False or telling_part(one.header) not in gross]
    _refuse_rivals("price", chosen)
    return sorted(column.number for column in chosen)


def _refuse_rivals(role: str, columns: Sequence[Column]) -> None:
    """Two years' prices are no variants: taking both would let last year's pass."""
    marks = [(telling_part(one.header), _currency(one)) for one in columns]
    are_editions = any(names_an_edition(mark) for mark, _ in marks) and len({mark for mark, _ in marks}) > 1
    are_alike = len(set(marks)) < len(marks) and any(column.header for column in columns)
    if len(columns) > 1 and (role != "price" or are_editions or are_alike):
        key = KeyName(role, ROLES[role])
        several, last = " / ".join(column.header for column in columns), f'"{columns[-1].header}"'
        raise BadInput(
            Message(
                "Several columns could be the {key}: {several}. Name the one in force in the rules, such as "
                "prices: columns: {{{key}: {last}}}.",
                key=key,
                several=several,
                last=last,
            )
        )


def _currency(column: Column) -> str | None:
    return find_currency(column.header) or next(map(find_currency, column.cells), None)


def _name(free: Sequence[Column], roles: Roles) -> int | None:
    """Without a known header, it is the text column that best tells the rows apart, if that reads like names."""
    if roles.get("name"):
        return roles["name"][0]
    texts = [
        column
        for column in free
        if column.cells and not column.is_numeric and column.number not in roles["price"]
        if column.role in (None, "group", "variant", "name", "note", "price", "quantity")
    ]

    def worth(column: Column) -> tuple[bool, bool, float, int]:
        is_short = sum(map(len, column.cells)) <= 60 * len(column.cells)
        are_names = 2 * sum(
            not cell[0].islower() and not is_a_size(cell) and not _CODE.fullmatch(cell) for cell in column.cells
        ) > len(column.cells)
        distinct = len(set(column.cells)) / len(column.cells)
        return column.role is None and is_short, are_names, round(distinct) if are_names else 0, -column.number

    return max(texts, key=worth).number if texts else None


def is_money(column: Column, price: Column | None = None) -> bool:
    """By its header, by its currency, or by staying close to the price in every row."""
    if not column.is_numeric or not column.values or column.role not in (None, *_MONEY_ROLES):
        return False
    pairs = list(zip(column.values, price.values if price else (), strict=False))
    is_close = len(pairs) > 1 and all(other / 3 <= value <= other * 3 for value, other in pairs)
    return column.role is not None or column.has_currency or is_close
