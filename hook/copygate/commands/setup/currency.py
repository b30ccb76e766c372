"""Which currency a list of bare numbers is in, going by the site's pages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from copygate.base import limits
from copygate.base.decoding import read_bytes
from copygate.base.messages import BadInput
from copygate.commands.setup.candidates import Glance
from copygate.commands.setup.found_list import FoundList
from copygate.commands.setup.project import Project
from copygate.language.amounts import DEFAULT_CURRENCY, Amount, find_amounts
from copygate.pages.reader import Reader

_MOST_PAGES = 10
_LEAST_SHARE = 0.8


def currency_for(found: FoundList, project: Project, glances: Mapping[str, Glance]) -> str | None:
    """None if the list needs none, or the pages do not tell. Where they quote its prices, only those amounts count."""
    prices = {item.price for item in found.bare_items}
    if not prices:
        return None
    names = [name for name, glance in glances.items() if glance.amounts]
    names.sort(key=lambda name: (len(prices & set(glances[name].amounts)), len(glances[name].amounts)), reverse=True)
    amounts = [amount for name in names[:_MOST_PAGES] for amount in _amounts_in(name, project)]
    telling = [amount for amount in amounts if amount.value in prices] or amounts
    for currency, count in Counter(amount.currency or DEFAULT_CURRENCY for amount in telling).most_common(1):
        if count >= _LEAST_SHARE * len(telling):
            return currency
    return None


def _amounts_in(name: str, project: Project) -> Iterator[Amount]:
    """Only the copy is searched, since code is full of dollar signs."""
    reader = Reader()
    try:
        content = reader.decode(read_bytes(project.path(name), reader.most_bytes(name)), name)
        with limits.page_deadline(len(content.text)):
            return find_amounts(reader.read(content, name).text)
    except BadInput:
        return iter(())
