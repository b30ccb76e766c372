"""The frame around every view, and the parts that its forms share."""

from __future__ import annotations

from collections.abc import Iterable

from copygate.base.messages import Message, spoken_languages
from copygate.base.model import Notice
from copygate.reports.page import document
from copygate.reports.page.markup import Content, Html, tag
from copygate.web.visit import Visit, address

TABS = {
    "draft": Message("Check a text"),
    "findings": Message("Findings"),
    "pages": Message("Pages"),
    "ban": Message("Ban words"),
    "rules": Message("Rules"),
    "prices": Message("Price list"),
    "changes": Message("Changes"),
}
_THIS_LANGUAGE = Message("English")
"""Each translation gives the name of its own language here."""


def framed(visit: Visit, title: Message, *content: Content) -> str:
    heading = visit.say(title)
    ban = tag("a", visit.say(Message("Ban the selected words")), id="ban-selection", href="ban", hidden=True)
    return document(
        heading,
        visit.message_language,
        tag("link", rel="stylesheet", href="../copygate.css"),
        [
            tag("a", visit.say(Message("Skip to the content")), href="#content", class_="skip"),
            tag("header", _tabs(visit), _other_languages(visit), class_="top"),
            tag("main", tag("h1", heading), content, id="content", tabindex=-1),
            ban,
            tag("script", src="../copygate.js"),
        ],
    )


def _tabs(visit: Visit) -> Html:
    links = [
        tag("a", visit.say(title), href=view, aria_current="page" if view == visit.view else None)
        for view, title in TABS.items()
    ]
    return tag("nav", links, aria_label="copygate")


def _other_languages(visit: Visit) -> list[Html]:
    here = address(visit.view, **visit.query)
    return [
        tag("a", _THIS_LANGUAGE.say(code), href=f"../{code}/{here}", lang=code, class_="language")
        for code in spoken_languages()
        if code != visit.message_language
    ]


def problems(errors: Iterable[Notice]) -> Html:
    return tag("div", (tag("p", str(error)) for error in errors), class_="summary blocked", role="alert")


def hint(visit: Visit, message: Message) -> Html:
    return tag("p", visit.say(message), class_="hint")


def text_field(visit: Visit, name: str, label: Message, value: str, **attributes: str | bool) -> Html:
    return tag("label", visit.say(label), tag("input", name=name, value=value, autocomplete="off", **attributes))


def button(visit: Visit, label: Message, is_main: bool = False) -> Html:
    return tag("button", visit.say(label), class_="main" if is_main else None)
