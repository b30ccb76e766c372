"""What an inspector is shown of a past day, beside its findings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from copygate.catalog.items import Item
from copygate.run.engine import shown_name
from copygate.run.gate import Run
from copygate.run.history.commits import Commit
from copygate.run.prose import Prose
from copygate.run.records import Listed, records_of


class Evidence(NamedTuple):
    commit: Commit
    pages: Mapping[str, Prose]
    """By the name that findings give the page."""
    lowest_prices: Mapping[Item, str]
    """For each item that a page quotes, a sentence on its lowest price and how that is known."""


def evidence_of(runs: Sequence[Run], commit: Commit) -> Evidence:
    """The runs have kept their pages' prose."""
    pages = {shown_name(page.path): page.prose for run in runs for page in run.pages if page.prose}
    return Evidence(commit, dict(sorted(pages.items())), dict(pair for run in runs for pair in _lowest_prices(run)))


def _lowest_prices(run: Run) -> Iterator[tuple[Item, str]]:
    """An archived page may quote a row of an older list, which has no lowest price on this day."""
    rules = run.plan.rules
    quoted = {amount.item for page in run.pages for _, amount in page.surroundings}
    catalogs = rules.price_lists or ()
    listed = [Listed(item, catalog) for catalog in catalogs for item in catalog.price_list.items if item in quoted]
    for one, record in zip(listed, records_of(listed, run.engine, rules.message_language), strict=True):
        yield one.item, record["lowest_price_basis"]
