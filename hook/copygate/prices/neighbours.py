"""What the amounts around an amount say of it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from typing import Literal

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.mentions.fits import Naming
from copygate.pages.page import Block
from copygate.prices.comparisons import Comparison
from copygate.prices.roles import OLD
from copygate.prices.slips import Slip

Scope = Literal["column", "row", "table", "block", "card", "list", "section", "page"]


def column_of(block: Block) -> Hashable:
    return block.cell and (id(block.cell.table), block.cell.column)


def table_of(block: Block) -> Hashable:
    return block.cell and id(block.cell.table)


_GROUP_OF: dict[Scope, Callable[[Block], Hashable]] = {
    # A block that is in no such group gives None.
    "column": column_of,
    "row": lambda block: block.cell and id(block.cell.row),
    "table": table_of,
    "block": lambda block: block,
    "list": lambda block: (block.headings[-1:], block.lead) if block.listed else None,
    "section": lambda block: block.headings[-1:],
    "page": lambda block: (),
}
_CLOSE_COMPANY: tuple[Scope, ...] = ("column", "row", "table", "block", "section")
_COMPANY: tuple[Scope, ...] = (*_CLOSE_COMPANY, "page")
"""The closest first."""
_EACH_SIDE = 3
_ROLES_WITH_NO_SAY = ("saving", "lowest", "threshold", *OLD)


def _group_of(scope: Scope, comparison: Comparison) -> Hashable:
    candidates = comparison.candidates
    if scope == "card":
        return candidates.caption.block if candidates.caption and candidates.caption.place == "card" else None
    return _GROUP_OF[scope](candidates.context.block)


class _Group:
    """The amounts of one column, paragraph or other scope, in the page's order."""

    def __init__(self) -> None:
        self.starts: list[int] = []
        self.members: list[Comparison] = []

    def around(self, start: int) -> list[Comparison]:
        index = bisect_left(self.starts, start)
        nearest = self.members[max(0, index - _EACH_SIDE) : index + _EACH_SIDE + 1]
        return [other for other in nearest if other.candidates.amount.start != start]


class Neighbours:
    def __init__(self, comparisons: Sequence[Comparison], catalog: Catalog) -> None:
        self._catalog = catalog
        self._voters = [one for one in comparisons if one.candidates.role not in _ROLES_WITH_NO_SAY]
        self._groups: dict[Scope, dict[Hashable, _Group]] = {}

    def are_list_prices(self, comparison: Comparison, only_close_ones: bool = False) -> bool:
        """Whether most of them are, in the closest scope that has enough of them."""
        own = comparison.candidates
        for scope in _CLOSE_COMPANY if only_close_ones else _COMPANY:
            others = [other for other in self._in(scope, comparison) if own.is_bare or not other.candidates.is_bare]
            is_apart = any(other.candidates.context.block is not own.context.block for other in others)
            one_is_enough = is_apart and scope in ("column", "page")
            if one_is_enough or len(others) > 1:
                return _mostly(map(self._is_a_list_price, others))
        return False

    def are_all_unlisted(self, comparison: Comparison) -> bool:
        """Whether it has close company, none of which is a list price."""
        for scope in _CLOSE_COMPANY:
            if len(others := self._in(scope, comparison)) > 1:
                return not any(map(self._is_a_list_price, others))
        return False

    def are_computed(self, comparison: Comparison) -> bool | None:
        """Whether its column gives the list's prices as they are, or worked out, as without VAT. None if unclear."""
        if not any(price.computed_from is not None for price in comparison.candidates.prices_by(comparison.contenders)):
            return None
        ways = [other.match.computed_from is not None for other in self._in("column", comparison) if other.match]
        return ways[0] if len(ways) > 1 and len(set(ways)) == 1 else None

    def make_it_money(self, bare: Comparison) -> bool:
        """Whether a bare number's row names an item, and the other numbers of its column or table are prices."""
        if not bare.contenders or not any(word.place == "row" for word in bare.contenders[0].name):
            return False
        column = self._in("column", bare)
        voters = _bare_ones(column) or _bare_ones(self._in("table", bare)) or column
        return _mostly(map(is_a_named_items_price, voters))

    def make_it_a_rivals_price(self, comparison: Comparison, taken: Container[Item]) -> bool:
        """Whether a cell stands beside our price, in a column that names nothing and holds no list price."""
        fit = comparison.fit
        if not fit or not comparison.candidates.context.block.cell:
            return False
        column = self._in("column", comparison)
        if any(other.match and other.candidates.amount.value for other in column):
            return False
        named = (fit, *(other for other in comparison.candidates.fits if other.naming is Naming.FULL))
        if any(word.place == "column" for one in named for word in one.words) or not (column or fit.item in taken):
            return False
        return any(map(self._is_in_our_column, self._in("row", comparison)))

    def taken_items(self, comparison: Comparison) -> set[Item]:
        """The items whose price today another amount of the same row or paragraph already gives."""
        if comparison.match or comparison.candidates.role in OLD:
            return set()
        others = self._in("row" if comparison.candidates.context.block.cell else "block", comparison)
        # A card often gives its price twice, as on its button, so a slip in one is not excused by the other.
        is_a_slip = comparison.slip is Slip.LIKELY and comparison.fit and comparison.fit.naming is Naming.FULL
        others = others or ([] if is_a_slip else self._in("card", comparison))
        listed = (other.match for other in others if other.match and other.match.computed_from is None)
        return {price.item for price in listed if price.is_sale or not price.item.sale_price}

    def in_its_statement(self, comparison: Comparison) -> list[Comparison]:
        """The nearest other amounts of its row, or else of its paragraph, its list or its section."""
        if comparison.candidates.context.block.cell:
            return self._in("row", comparison)
        is_alone = comparison.candidates.context.has_no_words
        scopes: tuple[Scope, ...] = ("block", "list", "section") if is_alone else ("block", "list")
        return next((others for scope in scopes if (others := self._in(scope, comparison))), [])

    def has_its_price_in_the_same_line(self, comparison: Comparison) -> bool:
        item = comparison.fit.item if comparison.fit else None
        return any(other.match and other.match.item is item for other in self._in("block", comparison))

    def _is_a_list_price(self, comparison: Comparison) -> bool:
        return comparison.match is not None or self._catalog.has_price(comparison.candidates.amount.value)

    def _is_in_our_column(self, comparison: Comparison) -> bool:
        return any(one.match for one in (comparison, *self._in("column", comparison)))

    def _in(self, scope: Scope, comparison: Comparison) -> list[Comparison]:
        """The nearest other amounts of the same column, paragraph or other scope."""
        if scope not in self._groups:
            self._groups[scope] = self._grouped(scope)
        group = self._groups[scope].get(_group_of(scope, comparison))
        return group.around(comparison.candidates.amount.start) if group else []

    def _grouped(self, scope: Scope) -> dict[Hashable, _Group]:
        groups: dict[Hashable, _Group] = {}
        for voter in self._voters:
            key = _group_of(scope, voter)
            if key is not None:
                group = groups.get(key) or groups.setdefault(key, _Group())
                group.starts.append(voter.candidates.amount.start)
                group.members.append(voter)
        return groups


def is_a_named_items_price(comparison: Comparison) -> bool:
    return bool(comparison.match and comparison.fit and comparison.fit.naming is Naming.FULL)


def _bare_ones(comparisons: Iterable[Comparison]) -> list[Comparison]:
    return [one for one in comparisons if one.candidates.is_bare]


def _mostly(votes: Iterable[bool]) -> bool:
    cast = list(votes)
    return any(cast) and 2 * sum(cast) >= len(cast)
