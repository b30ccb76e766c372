"""Every amount, under the row of the price list that it was compared with."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.base.model import Place, PricedAmount
from copygate.catalog.items import Item
from copygate.reports import Report
from copygate.reports.item_wording import row_of
from copygate.reports.page.findings import CONTEXT, Links
from copygate.reports.page.markup import Html, tag
from copygate.reports.page.sections import Section
from copygate.reports.wording import VERDICTS
from copygate.run.checked import AmountInContext

UNCHECKED_ANCHOR = "unchecked-amounts"
_BY_URGENCY = ("disagrees", "unattributed", "agrees", "not_a_list_price")


class _Group(NamedTuple):
    title: str
    item: Item | None = None
    anchor: str | None = None


def by_item(report: Report, links: Links) -> Section:
    groups: dict[_Group, list[PricedAmount]] = {}
    for amount in sorted(report.result.amounts, key=_urgency):
        groups.setdefault(_group_of(amount, report), []).append(amount)
    rules_at = _rules_at_each_amount(report)
    bodies = [
        tag(
            "tbody",
            tag("tr", tag("th", _heading(group, report), scope="rowgroup", colspan=3)),
            (_row(amount, rules_at[amount.place], links) for amount in amounts),
            class_="group",
            id=group.anchor,
        )
        for group, amounts in sorted(groups.items(), key=lambda pair: (_urgency(pair[1][0]), pair[0].title))
    ]
    table = tag("table", bodies, class_="amounts")
    return Section("amounts", Message("Amounts, by item"), len(report.result.amounts), table)


def _context_of(amount: PricedAmount, report: Report) -> AmountInContext:
    return report.digest.amounts[amount.place] if report.digest else AmountInContext()


def _group_of(amount: PricedAmount, report: Report) -> _Group:
    if amount.is_compared and amount.name:
        return _Group(amount.name, _context_of(amount, report).item)
    if amount.verdict == "unattributed":
        return _Group(report.say(Message("Amounts that were not checked")), anchor=UNCHECKED_ANCHOR)
    if amount.is_compared:
        return _Group(report.say(Message("Amounts of no single item")))
    return _Group(report.say(Message("Skipped on purpose: savings, fees, exceptions and the like")))


def _urgency(amount: PricedAmount) -> int:
    return _BY_URGENCY.index(amount.verdict)


def _heading(group: _Group, report: Report) -> Iterator[Html]:
    yield tag("span", group.title)
    if group.item:
        yield tag("small", report.say(row_of(group.item)))
        evidence = report.digest.evidence if report.digest else None
        if evidence and group.item in evidence.lowest_prices:
            yield tag("small", evidence.lowest_prices[group.item], class_="lowest")


def _rules_at_each_amount(report: Report) -> Mapping[Place, Sequence[str]]:
    """The rule that compares every amount, and any other that reports this one."""
    sites = report.digest.rules if report.digest else ()
    comparing = [rules.price_rule.id for rules in sites if rules.price_rule]
    rules_at = {amount.place: list(comparing) for amount in report.result.amounts}
    for finding in report.result.findings:
        if finding.place in rules_at:
            rules_at[finding.place].append(finding.rule)
    return rules_at


def _row(amount: PricedAmount, rule_ids: Sequence[str], links: Links) -> Html:
    before, after, _ = _context_of(amount, links.report)
    verdict = tag("span", links.report.say(VERDICTS[amount.verdict]), class_=f"verdict {amount.verdict}")
    return tag(
        "tr",
        tag("td", verdict),
        tag("td", before[-CONTEXT:], tag("b", amount.text), after[:CONTEXT], tag("small", amount.why)),
        tag("td", links.to_page(amount.path), f":{amount.line}"),
        data_entry=True,
        data_rule="\n".join(dict.fromkeys(rule_ids)),
        data_page=amount.path,
    )
