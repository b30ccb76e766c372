"""A change to the rules file: before it is saved, and until it is committed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from hashlib import sha256

from copygate.base import limits
from copygate.base.messages import BadInput, Message
from copygate.base.model import Finding, Notice
from copygate.reports.page.findings import in_its_sentence
from copygate.reports.page.markup import Content, Html, tag, together
from copygate.rulebook.files import shown
from copygate.rulebook.rules import Rules
from copygate.run.amending.amendment import Amendment, diff_between
from copygate.run.amending.ban import Ban
from copygate.run.amending.excuse import Excuse
from copygate.run.git import Git
from copygate.web.browsing import SiteLinks
from copygate.web.layout import TABS, button, framed, hint, problems, text_field
from copygate.web.visit import Redirect, Visit, address

_MOST_SHOWN = 100
_STYLES = {"+": "ins", "-": "del"}


def author(visit: Visit) -> str:
    return visit.query.get("author") or Git(visit.site.plan().rules.files.boundary).user_name()


def form(visit: Visit, reason: Message, *fields: Content) -> Html:
    """Sending it only shows the change, and leads to where that is shown."""
    return tag(
        "form",
        fields,
        text_field(visit, "reason", reason, visit.field("reason"), required=True),
        text_field(visit, "author", Message("Your name"), author(visit)),
        button(visit, Message("Show the change")),
        action=f"{visit.view}#preview",
        id="request",
    )


def preview(*content: Content) -> Html:
    return tag("section", content, id="preview", tabindex=-1)


def refused(problem: BadInput, visit: Visit) -> Html:
    return preview(problems([Notice.of(problem, visit.message_language)]))


def effect(made: Excuse | Ban, visit: Visit) -> Html:
    return together(
        tag("h2", visit.say(Message("What it does on the site"))),
        tag("p", " ".join(map(visit.say, made.summary()))),
        quotes(made.effect.removed, visit, Message("No longer reported")),
        quotes(made.effect.added, visit, Message("Newly reported")),
    )


def quotes(findings: Sequence[Finding], visit: Visit, label: Message) -> Iterator[Html]:
    links = SiteLinks(visit.empty_report())
    for one in findings[:_MOST_SHOWN]:
        place = tag("footer", f"{visit.say(label)} · ", links.to_page(one.path), f":{one.line}")
        yield tag("article", in_its_sentence(one), place)
    if len(findings) > _MOST_SHOWN:
        yield hint(visit, Message("More findings are not shown: {count}.", count=len(findings) - _MOST_SHOWN))


def offer_to_save(amendment: Amendment, visit: Visit) -> Html:
    """The form's address holds the request that was shown, so that no other can be saved with it."""
    request = {**visit.query, "shown": _checksum(amendment)}
    save = button(visit, Message("Save to the rules"), is_main=True)
    return together(
        tag("h2", visit.say(Message("The change to {path}", path=shown(amendment.path)))),
        _diff(amendment.diff()),
        tag("form", save, method="post", action=address(visit.view, **request) + "#preview", id="save"),
    )


def saved(amendment: Amendment, visit: Visit) -> Redirect | None:
    """None if it is no longer the change that was shown. Raises BadInput."""
    if visit.field("shown") != _checksum(amendment):
        return None
    amendment.save()
    return Redirect(address("changes", saved="yes") + "#content")


def not_as_shown(visit: Visit) -> Html:
    changed = Message("The rules or the page changed meanwhile, so nothing was saved. Look at the change again.")
    return problems([Notice(None, None, visit.say(changed))])


def _checksum(amendment: Amendment) -> str:
    return sha256(amendment.content).hexdigest()


def uncommitted(visit: Visit) -> str:
    """It works with broken rules too, since it shows the edit that broke them."""
    rules = visit.sites.first_rules or visit.site.plan().rules
    path, now = shown(rules.path), rules.files.read(rules.path, limits.RULES_BYTES)
    lines = diff_between(_as_committed(rules), now, rules)
    if not lines:
        return framed(visit, TABS["changes"], hint(visit, Message("{path} has no change to commit.", path=path)))
    next_step = Message(
        "Commit {path} like any other file. Until then, the change holds only on this computer.", path=path
    )
    return framed(
        visit,
        TABS["changes"],
        tag("p", visit.say(Message("Saved.")), class_="summary clean", role="status") if visit.field("saved") else None,
        tag("p", visit.say(next_step)),
        _diff(lines),
        tag("p", tag("a", visit.say(Message("Back to the findings")), href="findings")),
    )


def _as_committed(rules: Rules) -> bytes:
    """Where git does not have the file, it is compared with what it was when the server started."""
    try:
        return Git(rules.files.boundary).read("HEAD", rules.path, limits.RULES_BYTES)
    except BadInput:
        return rules.sources[rules.path]


def _diff(lines: Sequence[str]) -> Html:
    """The lines that only say where a change is mean nothing to a rule's owner."""
    shown_lines = ("…" if line.startswith("@@") else line for line in lines)
    return tag("pre", (tag(_STYLES.get(line[:1], "span"), line) for line in shown_lines), class_="diff")
