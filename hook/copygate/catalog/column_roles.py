"""Which column of a table holds what. The rules decide first, then the headers, and then the cells."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from copygate.catalog.columns import Column
from copygate.catalog.price_columns import ambiguous, headed_as_prices, price_columns
from copygate.catalog.roles import NamedHeaders, Role
from copygate.language.headers import plain_header
from copygate.language.quantities import is_a_size

ByRole = dict[Role, list[Column]]

_NOT_SETTLED_BY_A_HEADER = (Role.PRICE, Role.GROUP, Role.NOTE, Role.QUANTITY, Role.OTHER_PRICE)
"""The price columns are chosen by their cells too, and the others are not read."""
_STAND_INS_FOR_THE_PRICE = (Role.OLD_PRICE, Role.NET_PRICE, Role.SALE_PRICE)
_MAY_HOLD_NAMES = (None, Role.GROUP, Role.VARIANT, Role.NAME, Role.NOTE, Role.PRICE, Role.QUANTITY)
_LONGEST_USUAL_NAME = 60
_CODE = re.compile(r"[A-Z\d_./-]*\d[A-Z\d_./-]*")
_WHOLE_PERCENT = 100
_RANK_OF_A_MERE_WORD = 2
"""Such a header only has a word for a name somewhere in it, as "Service options" has."""


class ColumnRoles(NamedTuple):
    """How a table is read."""

    by_role: ByRole
    """Each role that the table has. Only its variants and prices are read from several columns."""
    tiebreakers: Sequence[Column]
    """They are read only where they tell apart rows that share a name. The likeliest is first."""
    unread_money: Sequence[Column]

    def first(self, role: Role) -> Column | None:
        return self.by_role[role][0] if role in self.by_role else None


def roles_named(columns: Sequence[Column], named: NamedHeaders) -> ByRole:
    """The columns that the rules name. Of two with one header, it is the first."""
    by_header = {column.plain_header: column for column in reversed(columns)}
    roles = {
        Role(role): [by_header[header] for header in map(plain_header, headers) if header in by_header]
        for role, headers in named.items()
    }
    return without_empty_roles(roles)


def without_empty_roles(roles: ByRole) -> ByRole:
    return {role: columns for role, columns in roles.items() if columns}


def without_a_role(columns: Sequence[Column], roles: ByRole) -> list[Column]:
    taken = {column for chosen in roles.values() for column in chosen}
    return [column for column in columns if column not in taken]


def assign_roles(columns: Sequence[Column], named: ByRole) -> ColumnRoles | None:
    """None for a table with no prices or no names. Raises BadInput where the prices are ambiguous."""
    free = without_a_role(columns, named)
    roles = _by_headers([column for column in free if column.role not in named])
    if _has_a_concession_that_ends(roles):
        roles.setdefault(Role.SALE_PRICE, roles[Role.CONCESSION])
        free = [column for column in free if column.role is not Role.CONCESSION]
    roles.pop(Role.CONCESSION, None)
    _settle_status(roles)
    _settle_discount(roles)
    roles |= named
    _settle_prices(roles, free)
    if Role.NAME not in named:
        _settle_name(roles, free)
    roles = without_empty_roles(roles)
    if Role.PRICE not in roles or (Role.NAME not in roles and Role.CODE not in roles):
        return None
    return _with_the_other_columns(roles, columns)


def naming_roles(columns: Sequence[Column], named: ByRole) -> ByRole:
    """For a table whose prices do not matter. Its names stand first, unless a header says otherwise."""
    roles = _by_headers([column for column in columns if column.role not in named]) | named
    if Role.NAME not in named:
        headed = [column for column in roles.pop(Role.NAME, ()) if column.rank < _RANK_OF_A_MERE_WORD]
        texts = [one for one in columns if one.role not in (Role.GROUP, Role.CODE) and one.mostly(_has_a_word)]
        roles[Role.NAME] = (headed or texts or [*columns])[:1]
    return without_empty_roles(roles)


def _has_a_word(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not _CODE.fullmatch(cell)


def _by_headers(columns: Sequence[Column]) -> ByRole:
    """Of several columns with one role, those with the lowest rank win."""
    candidates: ByRole = {}
    for column in columns:
        if column.role and column.role not in _NOT_SETTLED_BY_A_HEADER:
            candidates.setdefault(column.role, []).append(column)
    roles = {}
    for role, rivals in candidates.items():
        best = min(column.rank for column in rivals)
        roles[role] = [column for column in rivals if column.rank == best]
    return roles


def _has_a_concession_that_ends(roles: ByRole) -> bool:
    """A reduced price with an end is a sale. With none, it is what some customers always pay, and so a variant."""
    return Role.CONCESSION in roles and Role.SALE_UNTIL in roles


def _settle_status(roles: ByRole) -> None:
    """A status of ones and zeros says whether the row is on offer."""
    if Role.STATUS in roles and set(roles[Role.STATUS][0].sample) == {"0", "1"}:
        roles[Role.ON_OFFER] = roles.pop(Role.STATUS)


def _settle_discount(roles: ByRole) -> None:
    """A bare "Discount: 10" may be money or per cent, so it is not read. It gets the note that all such money does."""
    roles[Role.DISCOUNT] = [column for column in roles.get(Role.DISCOUNT, ()) if _shows_its_unit(column)]


def _shows_its_unit(discount: Column) -> bool:
    is_percent = any("%" in text for text in (discount.header, *discount.sample))
    is_money = discount.has_currency or max(discount.values, default=0) >= _WHOLE_PERCENT
    header_says_more = len(discount.header.split()) > 1
    return is_percent or is_money or header_says_more


def _settle_prices(roles: ByRole, free: Sequence[Column]) -> None:
    if Role.PRICE not in roles:
        headed = headed_as_prices(free)
        stand_in = next((role for role in _STAND_INS_FOR_THE_PRICE if role in roles), None)
        if stand_in and not headed:
            roles[Role.PRICE] = roles.pop(stand_in)
        else:
            roles[Role.PRICE] = price_columns(free, headed)
    if len(roles.get(Role.SALE_PRICE, ())) > 1:
        raise ambiguous(Role.SALE_PRICE, roles[Role.SALE_PRICE])


def _settle_name(roles: ByRole, free: Sequence[Column]) -> None:
    """Without a known header, the name is the text column that reads most like names."""
    if Role.NAME in roles:
        name = roles[Role.NAME][0]
    else:
        texts = [column for column in free if column not in roles[Role.PRICE] and _may_hold_names(column)]
        if not texts:
            return
        name = max(texts, key=_likeness_to_names)
    roles[Role.NAME] = [name]
    roles[Role.VARIANT] = [column for column in roles.get(Role.VARIANT, ()) if column is not name]


def _may_hold_names(column: Column) -> bool:
    return column.role in _MAY_HOLD_NAMES and bool(column.sample) and not column.is_numeric


def _likeness_to_names(column: Column) -> tuple[bool, bool, bool]:
    """The weightiest sign comes first. Between equals, `max` takes the leftmost column."""
    cells = column.sample
    is_short = sum(map(len, cells)) <= _LONGEST_USUAL_NAME * len(cells)
    has_names = column.mostly(_is_like_a_name)
    mostly_differ = 2 * len(set(cells)) > len(cells)
    return column.role is None and is_short, has_names, has_names and mostly_differ


def _is_like_a_name(cell: str) -> bool:
    return not cell[0].islower() and not is_a_size(cell) and not _CODE.fullmatch(cell)


def _with_the_other_columns(roles: ByRole, columns: Sequence[Column]) -> ColumnRoles:
    others = [column for column in without_a_role(columns, roles) if column.sample]
    money = [column for column in others if column.seems_to_hold_money(roles[Role.PRICE][0])]
    tiebreakers = [column for column in others if column not in money and not _only_counts(column)]
    # Words make a better variant than numbers do, and a description makes the worst of the words.
    tiebreakers.sort(key=lambda column: (column.is_numeric, column.role in (Role.NOTE, Role.NAME)))
    return ColumnRoles(roles, tiebreakers, money)


def _only_counts(column: Column) -> bool:
    """A row's number or its stock differs from row to row, but is no variant."""
    return column.counts_rows or (column.role is Role.QUANTITY and column.is_numeric)
