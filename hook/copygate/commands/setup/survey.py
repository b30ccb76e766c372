"""Looks for a repository's price list."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from copygate.base.messages import BadInput
from copygate.catalog.formats import READERS
from copygate.commands.setup.candidates import TABLES, Candidate, candidates_among, glances_at
from copygate.commands.setup.currency import currency_for
from copygate.commands.setup.file_names import is_named_for_prices, is_set_aside
from copygate.commands.setup.found_list import FoundList, open_list
from copygate.commands.setup.prices_section import PricesSection
from copygate.commands.setup.project import Project
from copygate.commands.setup.ranking import clearly_wins, ranked
from copygate.language.amounts import DEFAULT_CURRENCY
from copygate.pages.readers import extension_of
from copygate.run.inventory.contents import Inventory

_MOST_OFFERED = 4


class Survey(NamedTuple):
    lists: Sequence[FoundList] = ()
    """The likeliest first."""
    is_settled: bool = False
    """The first is the one: the user named it, or it clearly wins."""
    currency: str | None = None
    """That of the first list's bare numbers, where it has some and the pages tell."""
    refused: Sequence[str] = ()
    """The data files that are named as a price list is, and cannot be read as one."""

    @property
    def section(self) -> PricesSection | None:
        """What the rules have to say to use the first list."""
        currency = None if self.currency == DEFAULT_CURRENCY else self.currency
        return PricesSection(self.lists[0].name, currency) if self.lists else None


def survey_of(project: Project, inventory: Inventory, language: str) -> Survey:
    glances = glances_at(project, inventory)
    lists: dict[Candidate, FoundList] = {}
    refused = []
    for candidate in candidates_among(glances):
        try:
            lists[candidate] = open_list(candidate.name, project)
        except BadInput:
            if _should_be_a_list(candidate):
                refused.append(candidate.name)
    ranking = ranked(lists, glances, language)
    if not ranking:
        return Survey(refused=refused)
    offered = [one.found for one in ranking[:_MOST_OFFERED]]
    return Survey(offered, not refused and clearly_wins(ranking), currency_for(offered[0], project, glances), refused)


def survey_with(chosen: FoundList, project: Project, inventory: Inventory) -> Survey:
    currency = currency_for(chosen, project, glances_at(project, inventory)) if chosen.bare_items else None
    return Survey([chosen], is_settled=True, currency=currency)


def _should_be_a_list(candidate: Candidate) -> bool:
    name, extension = candidate.name, extension_of(candidate.name)
    has_prices = extension in TABLES or (extension in READERS and candidate.signs > 0)
    return has_prices and is_named_for_prices(name) and not is_set_aside(name)
