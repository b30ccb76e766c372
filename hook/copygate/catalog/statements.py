"""Step 2: what the words around an amount say that it is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from copygate.catalog.clauses import Clause, names_in, role_of, skeleton
from copygate.catalog.sites import Site, Sites
from copygate.catalog.tokens import Token
from copygate.language.amounts import Amount
from copygate.language.cues import Cues
from copygate.language.words import lowered

_OWN_PRICES = ("price", "from", "old", None)


class Statement(NamedTuple):
    amount: Amount
    """Its offsets are in `Page.text`, and its currency is known."""
    role: str | None
    """One of a language's ROLES, or None if nothing says that the amount is a price."""
    is_former: bool
    """An old price that is told as history, and so may be lower than today's."""
    with_vat: bool | None
    page_is_net: bool
    """The page says somewhere that it quotes prices without VAT."""


def statements(sites: Sites, currency: str) -> Iterator[tuple[Site, Statement]]:
    """`currency` is for an amount that names none."""
    previous: tuple[Site, str | None] | None = None
    page_is_net = False
    for site in sites:
        if previous is None:
            page_is_net = sites.cues.says("all without vat", lowered(sites.page.text))
        amount, offset = site.amount.amount, site.block.start
        assert amount
        placed = amount._replace(
            start=offset + amount.start, end=offset + amount.end, currency=amount.currency or currency
        )
        labels = _labels(site)
        role = role_of(site.amount, site.clause, labels, sites.cues)
        is_listed_with_it = (
            not site.left and site.clause.opener.isalpha() and previous and previous[1] not in _OWN_PRICES
        )
        if (role is None or is_listed_with_it) and previous and _echoes(site, previous[0]):
            role = previous[1]
        if role in _OWN_PRICES and _is_set_against_ours(site, sites):
            role = "elsewhere"
        elif role in _OWN_PRICES and sites.page.is_struck(placed.start):
            role = "old"
        elif role is None and (site.header or site.row):
            role = "price"
        near = [*labels, *(clause for clause in site.later[:1] if not clause.has("amount"))]
        with_vat = _vat([Clause("", site.own), *near], sites.cues)
        site.amount.states_a_price = role in ("price", "from", None) and with_vat is None
        is_net_sentence = _vat(site.nearby, sites.cues) is False
        previous = site, role
        yield (
            site,
            Statement(
                placed,
                role,
                role == "old" and sites.cues.says("former", skeleton(site.left)),
                with_vat,
                page_is_net or is_net_sentence,
            ),
        )


def _labels(site: Site) -> list[Clause]:
    """What introduces an amount that stands alone: the "Kauce" of "Kauce: 500 Kč", a header, a row's first cell."""
    stands_alone = site.clause.opener in ":–—-=(" and all(
        token.kind == "filler" for token in site.clause.tokens[: site.clause.tokens.index(site.amount)]
    )
    labels = [clause for clause in site.earlier[-1:] if stands_alone and not clause.has("amount")]
    return labels + site.header + (site.row[:1] if site.block.cell else [])


def _echoes(site: Site, previous: Site) -> bool:
    """ "Klasické začínají na 550 Kč, thajské na 990 Kč": the verb is not said again."""
    last_words = [[token.word for token in one.left if token.kind != "filler"][-1:] for one in (site, previous)]
    return site.clauses is previous.clauses and last_words[0] in ([], last_words[1])


def _is_set_against_ours(site: Site, sites: Sites) -> bool:
    """ "V centru dáte 1 300 Kč. U nás 890 Kč"."""
    following = [token for clause in site.later[:2] for token in clause.tokens] or sites.sentence_after(site)[:20]
    return (
        sites.cues.says("ours", skeleton(following))
        and not sites.cues.says("ours", skeleton(site.own))
        and not _names_another(following, site)
    )


def _names_another(tokens: list[Token], site: Site) -> bool:
    """ "A stojí 300 Kč, náš B 400 Kč" is two of our own prices."""
    own = {product for name in names_in(site.own) for product in name.mention.products}
    return bool(own) and any(own.isdisjoint(name.mention.products) for name in names_in(tokens))


def _vat(clauses: Iterable[Clause], cues: Cues) -> bool | None:
    for clause in clauses:
        if cues.says("without vat", clause.skeleton):
            return False
        if cues.says("with vat", clause.skeleton):
            return True
    return None
