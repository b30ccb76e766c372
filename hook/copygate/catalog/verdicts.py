"""Step 5: the verdict on each amount of a page, with a reason that a copywriter can follow."""

from __future__ import annotations

import datetime
from typing import Literal, NamedTuple

from copygate.base.limits import check_deadline
from copygate.base.messages import Message
from copygate.catalog.clauses import Clause, role_of, skeleton
from copygate.catalog.comparison import Comparison, Statement
from copygate.catalog.items import Item
from copygate.catalog.products import Catalog
from copygate.catalog.sites import Site, Sites
from copygate.catalog.subjects import Certainty, Search
from copygate.catalog.variants import Option, choose
from copygate.language.amounts import Amount
from copygate.pages.page import Page

Verdict = Literal["agrees", "disagrees", "unattributed", "not_a_list_price"]

_NOT_A_LIST_PRICE = {
    "saving": Message("It is a saving or a difference.", "Jde o slevu nebo rozdíl."),
    "fee": Message("It is a fee, deposit or instalment.", "Jde o poplatek, zálohu nebo splátku."),
    "gift": Message("It is a voucher, gift, prize or other sum.", "Jde o poukaz, dar, výhru nebo jinou sumu."),
    "elsewhere": Message("It is someone else's price.", "Jde o cenu někoho jiného."),
    "history": Message("It is a past or future price.", "Jde o minulou nebo budoucí cenu."),
    "threshold": Message("It is an order threshold.", "Jde o hranici objednávky."),
    "worth": Message("It is what something is worth.", "Jde o hodnotu, ne o cenu."),
}
_NO_LIST = Message("There is no price list to compare it with.", "Není ceník, se kterým částku porovnat.")
_NO_ITEM = Message("No item of the price list is named near it.", "Poblíž není jmenována žádná položka ceníku.")
_NOT_STATED = Message("nothing says that it is the item's price", "nic neříká, že jde o cenu položky")
_FREE_SHIPPING = Message("it is the threshold for free shipping", "jde o hranici dopravy zdarma")


class Judgement(NamedTuple):
    amount: Amount
    """Its offsets are in `Page.text`, and its currency is known."""
    verdict: Verdict
    why: Message
    item: Item | None = None
    expected: str | None = None
    by_date: bool = False
    """It would agree, had the sale not ended."""
    is_sale_price: bool = False


def judge_page(page: Page, catalog: Catalog | None, today: datetime.date) -> list[Judgement]:
    sites = Sites(page, catalog)
    judgements = []
    priced: list[Clause] | None = None  # The sentence that last stated a plain price.
    for site in sites:
        check_deadline()
        statement = _statement(site, sites, catalog)
        is_plain = statement.role in ("price", None) and not statement.vat_is_stated
        judgement = _judge(site, sites, statement, catalog, today, follows_a_price=is_plain and priced is site.clauses)
        judgements.append(judgement)
        if statement.role in ("price", "from", None):
            priced = site.clauses
    return judgements


def _statement(site: Site, sites: Sites, catalog: Catalog | None) -> Statement:
    """What the words around an amount say that it is."""
    amount, cues, offset = site.amount.amount, sites.cues, site.block.start
    assert amount
    currency = amount.currency or (catalog.price_list.items[0].currency if catalog else "CZK")
    placed = amount._replace(start=offset + amount.start, end=offset + amount.end, currency=currency)
    before = site.clauses[max(0, site.position - 1) : site.position]
    is_labelled = site.clause.opener in ":–—-=(" and all(
        token.kind == "filler" for token in site.clause.tokens[: site.clause.tokens.index(site.amount)][:5]
    )
    labels = [clause for clause in before if is_labelled and not clause.has("amount")] + site.header
    labels += [cell for cell in site.row[:1] if not site.block.field]
    role = role_of(site.amount, site.clause, labels, cues)
    if sites.page.is_struck(placed.start) and role not in _NOT_A_LIST_PRICE:
        role = "old"
    elif role is None and (site.header or site.row):
        role = "price"
    own = Search(site, (), cues, False).own
    following = [
        clause
        for clause in site.clauses[site.position + 1 : site.position + 2]
        if not clause.has("amount") and len(clause.tokens) < 5
    ]
    words = " ".join(f"{clause.opener} {skeleton(clause.tokens)}" for clause in [Clause("", own), *following, *labels])
    vat = False if cues.says("without vat", words) else True if cues.says("with vat", words) else None
    return Statement(placed, role, vat)


def _judge(
    site: Site, sites: Sites, statement: Statement, catalog: Catalog | None, today: datetime.date, follows_a_price: bool
) -> Judgement:
    amount, role = statement.amount, statement.role
    if catalog and role == "threshold" and (thresholds := _thresholds(site, sites, catalog)):
        comparison = Comparison(statement._replace(role="price"), list(map(Option, thresholds)), catalog, today)
        judgement = _verdict(comparison, Certainty.SURE, _FREE_SHIPPING, None)
        if judgement.verdict != "unattributed":
            return judgement
    if role in _NOT_A_LIST_PRICE and (not catalog or role not in ("fee", "gift", "worth")):
        return Judgement(amount, "not_a_list_price", _NOT_A_LIST_PRICE[role])
    if catalog is None:
        return Judgement(amount, "unattributed", _NO_LIST)
    judgements = []
    for subject in Search(site, sites.contexts(site), sites.cues, follows_a_price).subjects():
        if role not in ("price", "old", "from"):
            subject.lower(Certainty.DOUBTFUL, _NOT_STATED)
        options = choose(subject, sites.cues)
        comparison = Comparison(statement, options, catalog, today, subject.companions)
        judgements.append(_verdict(comparison, subject.certainty, subject.why, subject.doubt))
        if judgements[-1].verdict == "agrees":
            return judgements[-1]
    if role in _NOT_A_LIST_PRICE:
        return Judgement(amount, "not_a_list_price", _NOT_A_LIST_PRICE[role])
    return judgements[0] if judgements else Judgement(amount, "unattributed", _NO_ITEM)


def _thresholds(site: Site, sites: Sites, catalog: Catalog) -> list[Item]:
    nearby = site.clauses[max(0, site.position - 3) : site.position + 3] + site.row + site.header
    said = " ".join(token.word for clause in nearby for token in clause.tokens)
    own = " ".join(token.word for clause in site.clauses[site.position : site.position + 2] for token in clause.tokens)
    is_about_shipping = sites.cues.says("shipping", said) and sites.cues.says("free", said)
    if not is_about_shipping or sites.cues.says("other terms", own):
        return []
    return [item for item in catalog.thresholds if catalog.cues.says("shipping", item.label.lower())]


def _verdict(comparison: Comparison, certainty: Certainty, why: Message, doubt: Message | None) -> Judgement:
    amount = comparison.statement.amount
    if match := comparison.match:
        reason = (
            comparison.describe(match) + Message(" Tied to the item because ", " K položce patří, protože ") + why + "."
        )
        return Judgement(amount, "agrees", reason, match.option.item, is_sale_price=match.is_sale)
    nearest = comparison.nearest
    obstacle = comparison.obstacle or (doubt if certainty is Certainty.DOUBTFUL else None)
    if not obstacle and certainty is not Certainty.SURE and not comparison.could_be_a_slip:
        obstacle = Message("it is too far from that price to be meant as it", "od její ceny je příliš daleko")
    if obstacle or nearest is None:
        name = comparison.options[0].item.name
        return Judgement(
            amount,
            "unattributed",
            Message(f"Not compared with {name}: ", f"S položkou {name} neporovnáno: ")
            + (obstacle or _NOT_STATED)
            + ".",
        )
    reason = (
        comparison.describe(nearest)
        + comparison.hint
        + Message(" Tied to the item because ", " K položce patří, protože ")
        + why
        + "."
    )
    return Judgement(amount, "disagrees", reason, nearest.option.item, comparison.expected, comparison.sale_has_ended)
