"""Step 5: the verdict on each amount of a page, with a reason that a copywriter can follow."""

from __future__ import annotations

import datetime
from decimal import Decimal
from typing import Literal, NamedTuple

from copygate.base.limits import check_deadline
from copygate.base.messages import Message
from copygate.catalog.comparison import Comparison
from copygate.catalog.items import Item
from copygate.catalog.products import Catalog
from copygate.catalog.search import Search
from copygate.catalog.sites import Site, Sites
from copygate.catalog.statements import Statement, statements
from copygate.catalog.subjects import Certainty
from copygate.catalog.variants import Choice, Option
from copygate.language.amounts import Amount, show_money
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
_CERTAINTY_OF_ROLE = {
    "price": Certainty.SURE,
    "from": Certainty.SURE,
    "old": Certainty.LIKELY,
    None: Certainty.POSSIBLE,
}
_SLIP_FACTOR = {Certainty.LIKELY: Decimal("1.8"), Certainty.POSSIBLE: Decimal("1.34")}
"""How far from the price an amount may be and still be taken for a slip in it."""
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
    for site, statement in statements(sites, catalog.price_list.items[0].currency if catalog else "CZK"):
        check_deadline()
        judgements.append(_judge(site, sites, statement, catalog, today))
    return judgements


def with_hindsight(judgements: list[Judgement], earlier: list[Judgement], catalog: Catalog) -> list[Judgement]:
    """An amount that agreed with the list before a change is its item's price, however loose the words are."""
    agreed = {old.amount.start: old.item for old in earlier if old.verdict == "agrees"}
    return [_outdated(judgement, agreed.get(judgement.amount.start), catalog) for judgement in judgements]


def _outdated(judgement: Judgement, old: Item | None, catalog: Catalog) -> Judgement:
    if old is None or judgement.verdict != "unattributed":
        return judgement
    new = next((item for item in catalog.price_list.items if (item.code, item.label) == (old.code, old.label)), None)
    if new is None or new.price is None or (new.price, new.sale_price) == (old.price, old.sale_price):
        return judgement
    place = f"{new.label} ({catalog.price_list.path}:{new.row})"
    why = Message(
        f"It was the price of {place} until the price list changed.",
        f"Do změny ceníku to byla cena položky {place}.",
    )
    expected = show_money(new.price, new.currency) if judgement.amount.value == old.price != new.price else None
    return Judgement(judgement.amount, "disagrees", why, new, expected)


def _judge(site: Site, sites: Sites, statement: Statement, catalog: Catalog | None, today: datetime.date) -> Judgement:
    amount, role = statement.amount, statement.role
    if catalog and role == "threshold" and (thresholds := _thresholds(site, sites, catalog)):
        comparison = Comparison(statement._replace(role="price"), list(map(Option, thresholds)), catalog, today)
        judgement = _verdict(comparison, Certainty.SURE, _FREE_SHIPPING, None)
        if judgement.verdict != "unattributed":
            return judgement
    # A fee or a voucher may be an item itself, and then it can agree.
    may_be_listed = role not in _NOT_A_LIST_PRICE or role in ("fee", "gift", "worth")
    judgements = []
    if catalog and may_be_listed:
        for subject in Search(site, sites.contexts(site), sites.cues).subjects():
            subject.lower(_CERTAINTY_OF_ROLE.get(role, Certainty.DOUBTFUL), _NOT_STATED)
            comparison = Comparison(
                statement, Choice(subject, sites.cues).options(), catalog, today, subject.companions
            )
            judgements.append(_verdict(comparison, subject.certainty, subject.why, subject.doubt))
            if judgements[-1].by_date and sites.cues.says(
                "past", " ".join(token.word for clause in (*site.earlier[-1:], site.clause) for token in clause.tokens)
            ):
                return Judgement(amount, "not_a_list_price", _NOT_A_LIST_PRICE["history"])
            if judgements[-1].verdict == "agrees":
                return judgements[-1]
    if role in _NOT_A_LIST_PRICE:
        return Judgement(amount, "not_a_list_price", _NOT_A_LIST_PRICE[role])
    return judgements[0] if judgements else Judgement(amount, "unattributed", _NO_ITEM if catalog else _NO_LIST)


def _thresholds(site: Site, sites: Sites, catalog: Catalog) -> list[Item]:
    nearby = site.clauses[max(0, site.position - 3) : site.position + 3] + site.row + site.header
    said = " ".join(token.word for clause in nearby for token in clause.tokens)
    own = " ".join(token.word for clause in site.clauses[site.position : site.position + 2] for token in clause.tokens)
    is_about_shipping = sites.cues.says("shipping", said) and sites.cues.says("free", said)
    if not is_about_shipping or sites.cues.says("other customers", own):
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
    obstacle = comparison.obstacle
    is_doubtful = certainty is Certainty.DOUBTFUL and not comparison.sale_has_ended
    if is_doubtful or (
        certainty in _SLIP_FACTOR
        and not comparison.could_be_a_slip(_SLIP_FACTOR[certainty], certainty is Certainty.LIKELY and not doubt)
    ):
        obstacle = obstacle or doubt or Message("it is too far from its price", "od její ceny je příliš daleko")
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
