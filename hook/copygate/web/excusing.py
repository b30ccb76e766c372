"""Answers a false alarm."""

from __future__ import annotations

from copygate.base.messages import BadInput, Message
from copygate.reports.page.findings import card
from copygate.reports.page.markup import Content, Html, tag
from copygate.run.amending.excuse import Excuse, Request, excuse
from copygate.run.amending.false_alarm import FalseAlarm, false_alarm_at
from copygate.web import changes
from copygate.web.layout import framed, hint, text_field
from copygate.web.visit import Redirect, Visit, address

_PLACE = ("page", "line", "column", "rule")
_MOST_DIGITS = 9


def preview(visit: Visit, alert: Content = None) -> str:
    alarm = _false_alarm(visit)
    return framed(
        visit,
        Message("Answer a false alarm"),
        card(alarm.finding, visit.empty_report(), opening=alarm.finding.path),
        changes.form(visit, Message("Why is the text all right?"), _fields(alarm, visit)),
        _outcome(alarm, visit, alert) if "reason" in visit.query else None,
    )


def save(visit: Visit) -> str | Redirect:
    made = _excuse(_false_alarm(visit), visit)
    return changes.saved(made.amendment, visit) or preview(visit, changes.not_as_shown(visit))


def _false_alarm(visit: Visit) -> FalseAlarm:
    line, column = (_number(visit.field(name)) for name in ("line", "column"))
    return false_alarm_at(visit.site.plan(), visit.page(), line, column, visit.field("rule"))


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else 0


def _excuse(alarm: FalseAlarm, visit: Visit) -> Excuse:
    everywhere, skips_the_page = bool(visit.field("everywhere")), bool(visit.field("skip"))
    request = Request(visit.field("reason"), changes.author(visit), visit.field("text"), everywhere, skips_the_page)
    return excuse(alarm, request, visit.site.checked().run)


def _fields(alarm: FalseAlarm, visit: Visit) -> Content:
    place = [tag("input", type="hidden", name=name, value=visit.field(name)) for name in _PLACE]
    if not alarm.covers:
        return place, hint(visit, Message("The finding is about no single sentence, so its rule will skip this page."))
    words = Message("Words that are all right in any sentence, such as a name. Leave it empty for just this one.")
    everywhere = tag("input", type="checkbox", name="everywhere", checked=bool(visit.field("everywhere")))
    return (
        place,
        text_field(visit, "text", words, visit.field("text")),
        tag("label", everywhere, visit.say(Message("On every page, and not only on this one")), class_="choice"),
    )


def _outcome(alarm: FalseAlarm, visit: Visit, alert: Content) -> Html:
    try:
        made = _excuse(alarm, visit)
    except BadInput as problem:
        return changes.refused(problem, visit)
    return changes.preview(
        alert,
        changes.effect(made, visit),
        changes.quotes(made.left_elsewhere, visit, Message("Still reported, unless the exception holds on every page")),
        _offer_to_skip(visit) if made.moves_to else None,
        changes.offer_to_save(made.amendment, visit),
    )


def _offer_to_skip(visit: Visit) -> Html:
    moves = Message("The rule would report the next occurrence instead. Should it not apply to this page at all?")
    skipping = address("excuse", **{**visit.query, "everywhere": "", "text": "", "skip": "yes"})
    link = tag("a", visit.say(Message("Let the rule skip this page")), href=f"{skipping}#preview")
    return tag("p", visit.say(moves), " ", link, class_="alert")
