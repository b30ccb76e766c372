"""What an item cost on any day, from the sale dates and the list's earlier versions."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby, islice
from typing import NamedTuple, Protocol

from copygate.base import limits
from copygate.base.messages import BadInput, ManyBadInputs, Message
from copygate.language.dates import show_date
from copygate.pricelist.items import Item
from copygate.pricelist.reading import ListFile, read_price_list
from copygate.prices.catalog import Catalog

WINDOW = 30
"""Days, the last of which is the one before the discount starts."""
DAY = datetime.timedelta(days=1)


class Version(NamedTuple):
    """The list as a day's last commit left it."""

    day: datetime.date
    commit: str


class Versions(Protocol):
    @property
    def all(self) -> Sequence[Version]:
        """The newest first."""

    @property
    def are_cut_short(self) -> bool: ...

    def files(self, version: Version) -> Sequence[ListFile]: ...


class Charge(NamedTuple):
    """What an item cost on one day. The commit is None for the list as it stands."""

    day: datetime.date
    price: Decimal
    is_sale: bool
    commit: str | None


class Prior(NamedTuple):
    """The price that a discount is computed from. It is None for an item that was not on offer before."""

    price: Decimal | None
    starts: datetime.date | None = None
    charge: Charge | None = None
    """When it was charged, unless the list's own column gives it."""


class NoHistory(BadInput):
    pass


class History:
    def __init__(self, catalog: Catalog, versions: Versions, today: datetime.date) -> None:
        self.catalog = catalog
        self._versions = versions
        self._today = today
        self._catalogs: dict[Version, Catalog] = {}
        self._priors: dict[tuple[Item, datetime.date], Prior] = {}

    def catalog_on(self, day: datetime.date) -> Catalog | None:
        """None where history does not reach. Raises BadInput if that day's list cannot be read."""
        if day >= self._today:
            return self.catalog
        with limits.outside_deadline():
            version = next((version for version in self._versions.all if version.day <= day), None)
            return version and self._catalog(version)

    def prior(self, item: Item, day: datetime.date) -> Prior:
        """The lowest price before the discount that is in force on the day. Raises BadInput."""
        if item.lowest_price is not None:
            return Prior(item.lowest_price)
        if (item, day) not in self._priors:
            with limits.outside_deadline():
                self._priors[item, day] = self._prior(item, day)
        return self._priors[item, day]

    def periods(self, item: Item) -> Iterator[Charge]:
        """The first day of each price, the newest first."""
        days = self._days_back(item, self._today)
        for price, charges in groupby(days, key=lambda charge: charge and (charge.price, charge.is_sale)):
            if price:
                yield [charge for charge in charges if charge][-1]

    def lowest_lately(self, item: Item) -> Prior:
        """For a discount that is in force or listed ahead; with none, for one that would start tomorrow."""
        starts = max(self._today, item.sale_from or self._today)
        if item.lowest_price is not None or item.sale_on(starts) is not None or item.former_price:
            return self.prior(item, starts)
        return self._lowest(item, list(islice(self._days_back(item, self._today), WINDOW)), self._today + DAY)

    def _prior(self, item: Item, day: datetime.date) -> Prior:
        days = self._days_back(item, day)
        first = next(days, None)
        if first is None:
            return Prior(None)
        for before in days:
            if not before or not _continues(before, first, item):
                break
            first = before
        else:
            if first.is_sale or (day - first.day).days < WINDOW or self._versions.are_cut_short:
                raise self._missing(item)
            return Prior(first.price, day, first._replace(day=day - DAY))  # The price has never been any other.
        window = [before, *islice(days, WINDOW - 1)]
        return self._lowest(item, window, first.day)

    def _lowest(self, item: Item, window: Sequence[Charge | None], starts: datetime.date) -> Prior:
        """A list that is younger than the window makes its items new. A clone that is cut short does not."""
        if len(window) < WINDOW and (not self._versions.all or self._versions.are_cut_short):
            raise self._missing(item)
        lowest = min(filter(None, window), key=lambda charge: charge.price, default=None)
        return Prior(lowest.price if lowest else None, starts, lowest)

    def _days_back(self, item: Item, day: datetime.date) -> Iterator[Charge | None]:
        """From the day back to the list's first version. None stands for a day on which the item was not offered."""
        while day >= self._today:
            yield _charge(item, day, None)
            day -= DAY
        row: Item | None = item
        line = _line_of(item, self.catalog.files) if item in self.catalog.price_list.items else None
        for version in self._versions.all:
            if version.day > day:
                continue
            files = self._versions.files(version)
            # Most versions leave the row alone, and reading each of them whole would take too long.
            if not line or not any(line.stands_in(file.data) for file in files):
                row = self._catalog(version).successor(item)
                item, line = row or item, row and _line_of(row, files)
            while day >= version.day:
                yield row and _charge(row, day, version.commit)
                day -= DAY

    def _catalog(self, version: Version) -> Catalog:
        if version not in self._catalogs:
            files = self._versions.files(version)
            try:
                self._catalogs[version] = self.catalog.like(read_price_list(*files), files)
            except ManyBadInputs as many:
                problem, when = many.problems[0], f"{version.commit[:7]} ({show_date(version.day)})"
                place = ":".join(str(part) for part in (problem.path, problem.line) if part)
                opening = Message(
                    f"The price list of commit {when} is needed and cannot be read. {place}: ",
                    f"Ceník z commitu {when} je potřeba, ale nejde přečíst. {place}: ",
                )
                raise BadInput(opening + problem.message) from None
        return self._catalogs[version]

    def _missing(self, item: Item) -> NoHistory:
        remedy = (
            Message(
                "Fetch the history (`git fetch --unshallow`), or add",
                "Stáhněte ji (`git fetch --unshallow`), nebo přidejte",
            )
            if self._versions.are_cut_short
            else Message("Add", "Přidejte")
        )
        return NoHistory(
            Message(
                f"The price list's history does not reach the days before the discount of {item.label}. "
                f'{remedy.en} a column "Lowest price" to the list.',
                f"Historie ceníku nesahá do dnů před slevou položky {item.label}. "
                f"{remedy.cs} do ceníku sloupec „Nejnižší cena za 30 dní“.",
            )
        )


def _charge(item: Item, day: datetime.date, commit: str | None) -> Charge | None:
    sale = item.sale_on(day)
    price = item.price if sale is None else sale
    return None if price is None else Charge(day, price, sale is not None or bool(item.former_price), commit)


def _continues(before: Charge, later: Charge, item: Item) -> bool:
    """Whether the day before belongs to the same discount, which may grow but not shrink."""
    if not later.is_sale:
        return before.price == later.price
    was_committed_late = item.sale_from is not None and item.sale_from <= before.day and before.price >= later.price
    return (before.is_sale and before.price >= later.price) or was_committed_late


class _Line(NamedTuple):
    """An item's line in a delimited file, with the header that gives it its meaning."""

    header: bytes
    text: bytes

    def stands_in(self, data: bytes) -> bool:
        return data.startswith(self.header) and data.count(self.text) == 1


def _line_of(item: Item, files: Sequence[ListFile]) -> _Line | None:
    file = next((file for file in files if file.path == item.path), None)
    if not file or not file.path.lower().endswith((".csv", ".tsv")):
        return None
    lines = file.data.splitlines(keepends=True)
    if not 1 < item.row <= len(lines):
        return None
    line = _Line(lines[0], b"\n" + lines[item.row - 1])
    return line if line.stands_in(file.data) else None
