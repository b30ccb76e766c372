"""One request, as a view sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from copygate.base.messages import BadInput, Lang, Message
from copygate.base.model import Result
from copygate.reports import Report
from copygate.web.site import Site, Sites


class Visit(NamedTuple):
    sites: Sites
    message_language: Lang
    view: str
    query: Mapping[str, str]
    body: bytes

    @property
    def site(self) -> Site:
        return self.sites.speaking(self.message_language)

    def say(self, message: Message) -> str:
        return message.say(self.message_language)

    def field(self, name: str) -> str:
        return self.query.get(name, "")

    def page(self) -> str:
        """The absolute path of the page that the request names. Raises BadInput."""
        name = self.field("page")
        if path := self.site.pages().get(name):
            return path
        raise BadInput(Message("The site has no such page any more."), path=name)

    def empty_report(self) -> Report:
        """For the parts of a report that need only the language and the rules."""
        return Report(Result(), self.message_language, self.site.plan().rules)


class Redirect(NamedTuple):
    address: str


def address(view: str, /, **query: str | int) -> str:
    """It is relative, and so keeps the token and the language."""
    return f"{view}?{urlencode(query, errors='replace')}" if query else view
