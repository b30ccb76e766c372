"""Orders the possible price lists by their content, and tells whether one of them clearly wins."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence, Set
from decimal import Decimal
from typing import NamedTuple

from copygate.catalog.items import Standing
from copygate.commands.setup import file_names
from copygate.commands.setup.candidates import Candidate, Glance
from copygate.commands.setup.found_list import FoundList
from copygate.language.headers import role_of

# A list's score is the logarithm of its number of firmly named prices, times those of these that apply.
_IF_ALL_ARE_REPEATED = 1.5
_IF_ALL_IS_PROSE = 0.5
_IF_DATA = 1.3
_IF_NAMED_FOR_PRICES = 2.5
_IF_TITLED_FOR_PRICES = 1.8
_IF_NAMED_FOR_GOODS = 1.5
_IF_SET_ASIDE = 0.1

_WORTH_OF_A_MENTION = 0.2
_MOST_COUNTED = 40
_LEAST_TO_WIN = 4.0
_LEAST_FIRM_PRICES = 3
_LEAST_REPEATED = 3
_LEAD = 1.6
"""How many times the winner must outscore each rival."""
_SHARE_OF_AN_ECHO = 0.8
"""A file with so many of its prices in another only repeats it."""


class Ranked(NamedTuple):
    found: FoundList
    score: float
    prices: Set[Decimal]
    """Those that it names firmly."""
    is_borne_out: bool
    """Its name, its title or other pages say that these are the site's own prices."""

    def echoes(self, other: Ranked) -> bool:
        return len(self.prices & other.prices) >= _SHARE_OF_AN_ECHO * len(self.prices)


def ranked(lists: Mapping[Candidate, FoundList], glances: Mapping[str, Glance], language: str) -> list[Ranked]:
    """The likeliest first. Translations are left out, and so is what holds numbers but no money."""
    scored = [_scored(candidate, found, glances) for candidate, found in lists.items() if _holds_money(found)]
    originals = [one for one in scored if one.score and not any(_translates(one, other, language) for other in scored)]
    return sorted(
        originals,
        key=lambda one: (-one.score, not file_names.is_named_for_prices(one.found.name, language), len(one.found.name)),
    )


def clearly_wins(ranking: Sequence[Ranked]) -> bool:
    """Whether the first may be turned on unasked. A wrong list is worse than none."""
    best, *others = ranking
    if best.score < _LEAST_TO_WIN or len(best.prices) < _LEAST_FIRM_PRICES or not best.is_borne_out:
        return False
    return all(other.echoes(best) or best.score >= _LEAD * other.score for other in others)


def _holds_money(found: FoundList) -> bool:
    """A theme's settings have names and numbers too, but neither a currency nor a key for prices."""
    price_list = found.price_list
    return (
        len(found.bare_items) < sum(any(item.prices) for item in price_list.items)
        or any(item.standing < Standing.LISTED for item in price_list.items)
        or any(role_of(header) == "price" for header in price_list.columns.get("price", ()))
        or file_names.is_named_for_prices(found.name)
    )


def _scored(candidate: Candidate, found: FoundList, glances: Mapping[str, Glance]) -> Ranked:
    standings = [(item.price, item.standing) for item in found.price_list.items if item.price]
    firm = {price for price, standing in standings if standing > Standing.MENTIONED}
    mentioned = {price for price, _ in standings} - firm
    own = set(found.price_list.paths)
    repeated = {price for name, glance in glances.items() if name not in own for price in glance.amounts & firm}
    in_prose = sum(standing is Standing.MENTIONED for _, standing in standings)

    score = math.log2(1 + min(_MOST_COUNTED, len(firm) + _WORTH_OF_A_MENTION * len(mentioned)))
    score *= _in_part(_IF_ALL_ARE_REPEATED, len(repeated), len(firm))
    score *= _in_part(_IF_ALL_IS_PROSE, in_prose, len(standings))
    if all(standing is Standing.LISTED for _, standing in standings):
        score *= _IF_DATA
    if file_names.is_set_aside(found.name):
        score *= _IF_SET_ASIDE
    bonus = _bonus_for_its_name(candidate)
    return Ranked(found, score * bonus, firm, is_borne_out=bonus > 1 or len(repeated) >= _LEAST_REPEATED)


def _in_part(factor: float, part: int, whole: int) -> float:
    return 1 + (factor - 1) * part / whole if whole else 1


def _bonus_for_its_name(candidate: Candidate) -> float:
    if file_names.is_named_for_prices(candidate.name):
        return _IF_NAMED_FOR_PRICES
    if file_names.is_titled_for_prices(candidate.title):
        return _IF_TITLED_FOR_PRICES
    return _IF_NAMED_FOR_GOODS if file_names.is_named_for_goods(candidate.name) else 1


def _translates(one: Ranked, other: Ranked, language: str) -> bool:
    """Its path marks it as the more foreign, and it has the other's prices, or as many in another currency."""
    if _foreignness(one, language) <= _foreignness(other, language) or file_names.is_set_aside(other.found.name):
        return False
    fewer, more = sorted(len(ranked.found.price_list.items) for ranked in (one, other))
    return one.echoes(other) or fewer >= _SHARE_OF_AN_ECHO * more


def _foreignness(one: Ranked, language: str) -> int:
    return {"en": 2, language: 1, None: 0}.get(file_names.language_of(one.found.name), 3)
