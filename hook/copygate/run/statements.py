"""Lists what a page says of products, each statement with its verdict and its place in the source."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.base.messages import Message
from copygate.checks.check import Reading
from copygate.checks.products import Products
from copygate.rulebook.pages import PageProfile
from copygate.rulebook.rules import Rules
from copygate.run.checked import ProductStatement

_EXEMPT = Message("The rules have an exception for this statement.")


def product_statements(reading: Reading, profile: PageProfile, rules: Rules) -> Iterator[ProductStatement]:
    page = reading.page
    for rule in rules.rules:
        if not isinstance(rule.check, Products) or not rule.applies_to(profile):
            continue
        excused = rule.exceptions.on(reading)
        for one in rule.check.statements(reading):
            is_exempt = one.verdict == "disagrees" and excused(*one.span)
            yield ProductStatement(
                page.name,
                *page.position(page.source_span(*one.span)[0]),
                text=page.shown(*one.span),
                verdict="uncompared" if is_exempt else one.verdict,
                item=one.item.code if one.item else None,
                name=one.item.label if one.item else None,
                header=one.column,
                cell=one.cell,
                why=(_EXEMPT if is_exempt else one.why).say(rules.message_language),
            )
