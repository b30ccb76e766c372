"""The rules in force, as they were understood."""

from __future__ import annotations

from collections.abc import Sequence

from copygate.base.messages import Message
from copygate.reports import Report
from copygate.reports.page.markup import Html, bullets, tag
from copygate.reports.page.sections import Section
from copygate.reports.rule_wording import (
    explained_exceptions,
    forms_of_each_word,
    left_out,
    particulars,
    settings_of,
    written,
)
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules

FORMS = Message("The forms that it finds")


def in_force(sites: Sequence[Rules], report: Report) -> Section:
    """The owner's own come first."""
    rules = sorted((rule for site in sites for rule in site.rules), key=lambda rule: rule.spec.source.is_pack)
    dropped = bullets(report.say(line) for site in sites for line in left_out(site))
    return Section("rules", Message("The rules in force"), len(rules), [dropped, [_card(one, report) for one in rules]])


def forms_of(rule: Rule) -> Html | None:
    return bullets(", ".join(forms) for forms in forms_of_each_word(rule))


def _card(rule: Rule, report: Report) -> Html:
    settings = [
        (tag("dt", report.say(name)), tag("dd", written(value)))
        for name, value in settings_of(rule, report.message_language)
    ]
    examples = [
        (tag("dt", report.say(name)), (tag("dd", sentence) for sentence in rule.texts(key)))
        for key, name in (("fails", Message("reports")), ("passes", Message("lets through")))
        if rule.texts(key)
    ]
    forms = forms_of(rule)
    terms = tag("dl", settings, examples)
    # A pack's lists and patterns run to screens, and say less than its reason does.
    folded = tag("details", tag("summary", report.say(Message("Words and examples"))), terms)
    return tag(
        "article",
        tag("h3", rule.id),
        tag("p", tag("strong", report.say(rule.reason))),
        folded if rule.spec.source.is_pack else terms,
        tag("details", tag("summary", report.say(FORMS)), forms) if forms else None,
        bullets(map(report.say, explained_exceptions(rule))),
        tag("footer", report.say(particulars(rule))),
        class_="rule",
        data_entry=True,
        data_rule=rule.id,
    )
