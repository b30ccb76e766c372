"""What the amounts around an amount say of it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Container, Hashable, Iterable, Iterator

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.prices.fits import Naming
from copygate.prices.roles import OLD
from copygate.prices.trials import Trial

_EACH_SIDE = 3
_NO_VOTE = ("saving", "lowest", "threshold", *OLD)

Group = tuple[Hashable, ...]


class Company:
    def __init__(self, trials: Iterable[Trial], catalog: Catalog) -> None:
        self._catalog = catalog
        self._groups: dict[Group, list[Trial]] = {}
        for trial in trials:
            for group in _groups(trial) if trial.options.role not in _NO_VOTE else ():
                self._groups.setdefault(group, []).append(trial)

    def _around(self, trial: Trial, group: Group) -> list[Trial]:
        members = self._groups.get(group, [])
        index = bisect_left(members, trial.quote.amount.start, key=lambda other: other.quote.amount.start)
        nearest = members[max(0, index - _EACH_SIDE) : index + _EACH_SIDE + 1]
        return [other for other in nearest if other.quote is not trial.quote]

    def _along(self, trial: Trial, direction: str) -> list[Trial]:
        return self._around(trial, next(group for group in _groups(trial) if group[0] == direction))

    def is_of_list_prices(self, trial: Trial) -> bool:
        """By the closest group that has enough members: from its column out to the page."""
        for group in _groups(trial):
            others = [other for other in self._around(trial, group) if trial.quote.is_bare or not other.quote.is_bare]
            is_apart = any(other.quote.block is not trial.quote.block for other in others)
            if len(others) >= (1 if group[0] in ("column", "page") and is_apart else 2):
                return _mostly(bool(one.match) or self._catalog.has_price(one.quote.amount.value) for one in others)
        return False

    def makes_it_money(self, trial: Trial) -> bool:
        """Whether a bare number's row names an item, and the other numbers of its column or table are prices."""
        if not any(seen.place == "row" for fit in trial.contenders[:1] for seen in fit.name):
            return False
        column, table = self._along(trial, "column"), self._along(trial, "table")
        voters = (
            [other for other in column if other.quote.is_bare] or [one for one in table if one.quote.is_bare] or column
        )
        return _mostly(bool(one.match and one.fit and one.fit.naming is Naming.FULL) for one in voters)

    def is_a_rivals(self, trial: Trial, taken: Container[Item]) -> bool:
        """Whether a cell stands beside our price, in a column that names nothing and holds no list price."""
        fit = trial.fit
        if not trial.quote.block.cell or not fit or any(seen.place == "column" for seen in fit.name + fit.variant):
            return False
        column, row = self._along(trial, "column"), self._along(trial, "row")
        is_ours = [any(one.match for one in (other, *self._along(other, "column"))) for other in row]
        is_priced = [bool(other.match) for other in column if other.quote.amount.value]
        return any(is_ours) and not any(is_priced) and (bool(column) or fit.item in taken)

    def taken_items(self, trial: Trial) -> set[Item]:
        """The items whose price today another amount of the same row or paragraph already gives."""
        block = trial.quote.block
        others = self._around(trial, ("row", id(block.cell.row)) if block.cell else ("block", block))
        prices = [other.match for other in others if other.match and other.match.basis is None]
        taken = {price.item for price in prices if price.is_sale or not price.item.sale_price}
        return set() if trial.match or trial.options.role in OLD else taken


def _mostly(votes: Iterable[bool]) -> bool:
    cast = list(votes)
    return any(cast) and 2 * sum(cast) >= len(cast)


def _groups(trial: Trial) -> Iterator[Group]:
    block = trial.quote.block
    if block.cell:
        yield "column", id(block.cell.table), block.cell.column
        yield "row", id(block.cell.row)
        yield "table", id(block.cell.table)
    yield "block", block
    yield "section", block.headings[-1:]
    yield ("page",)
