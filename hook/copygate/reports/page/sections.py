"""A part of the report that its contents link to."""

from __future__ import annotations

from typing import NamedTuple

from copygate.base.messages import Message
from copygate.reports import Report
from copygate.reports.page.markup import Content, Html, tag


class Section(NamedTuple):
    anchor: str
    title: Message
    size: int
    """How many entries it has. A section with none is left out."""
    content: Content

    def as_html(self, report: Report) -> Html:
        heading = tag("h2", report.say(self.title), " ", tag("span", str(self.size), class_="count"))
        return tag("section", heading, self.content, id=self.anchor)
