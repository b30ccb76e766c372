"""The top of the report: what it is of, how it came out, and above all what it does not cover."""

from __future__ import annotations

from collections.abc import Sequence

from copygate.base.messages import Message
from copygate.base.model import Notice, Result
from copygate.base.version import VERSION
from copygate.language.shown import ShownDay
from copygate.reports import Report
from copygate.reports.page.amounts import UNCHECKED_ANCHOR
from copygate.reports.page.markup import Content, Html, bullets, parted_by, tag
from copygate.reports.page.sections import Section
from copygate.reports.wording import GATE_CHANGED, summary, unchecked_amounts
from copygate.rulebook.files import ACCEPTED_NAME
from copygate.run.digest import Digest
from copygate.run.history.commits import Commit

_MOST_NOTES = 5


def when_made(report: Report) -> Html | None:
    digest = report.digest
    if digest is None:
        return None
    made = report.say(_of_a_past_day(digest.evidence.commit)) if digest.evidence else _of_today(digest, report)
    return tag("p", made, class_="made")


def _of_today(digest: Digest, report: Report) -> str:
    day = report.say(ShownDay(digest.day))
    if not digest.commit:
        return day
    commit = digest.commit.removesuffix("-dirty")
    if commit != digest.commit:
        commit = report.say(Message("{commit} with unsaved changes", commit=commit))
    return f"{day} · commit {commit}"


def _of_a_past_day(commit: Commit) -> Message:
    return Message(
        "The pages, the rules and the price list are those of commit {commit}, of {day} at {time}, the last by the end "
        "of that day. Git does not show when it was published. The check and its packs are those of copygate "
        "{version}.",
        commit=commit.id,
        day=ShownDay(commit.committed.date()),
        time=commit.committed.strftime("%H:%M (%z)"),
        version=VERSION,
    )


def outcome(report: Report) -> Html:
    lines = list(summary(report))
    if unchecked_amounts(report.result):
        lines.pop()  # It stands apart, since the summary may be green.
    return tag("p", parted_by(tag("br"), lines), class_=f"summary {'clean' if report.result.ok else 'blocked'}")


def not_checked(report: Report) -> Html | None:
    """Most notes say what a clean result does not cover, so the first of them stand here too."""
    result = report.result
    gaps: list[Content] = list(map(str, result.errors))
    if warning := unchecked_amounts(result):
        gaps.append(tag("a", report.say(warning), href=f"#{UNCHECKED_ANCHOR}", class_="unchecked"))
    notes: list[Content] = list(map(str, _first_notes(result)))
    if notes and len(notes) < len(result.notes):
        notes.append(tag("a", report.say(Message("All notes: {count}", count=len(result.notes))), href="#notes"))
    if notes:
        title = Message("Not checked, and other notes") if gaps else Message("Notes")
    elif gaps:
        title = Message("Not checked")
    else:
        return None
    return tag("section", tag("h2", report.say(title)), bullets([*gaps, *notes]), class_="alert", id="not-checked")


def _first_notes(result: Result) -> list[Notice]:
    """One with no line is on a whole file or on the run, and matters most. One on an accepted entry is housekeeping."""
    notes = [note for note in result.notes if not (note.path or "").endswith(ACCEPTED_NAME)]
    return sorted(notes, key=lambda note: note.line is not None)[:_MOST_NOTES]


def all_notes(report: Report) -> Section:
    """It is empty where the top has them all."""
    result = report.result
    notes = result.notes if len(_first_notes(result)) < len(result.notes) else []
    listed = tag("ul", (tag("li", str(note), data_entry=True, data_page=note.path) for note in notes))
    return Section("notes", Message("Notes"), len(notes), listed)


def gate_changes(report: Report) -> Html | None:
    changes = bullets(report.result.gate_changes)
    return tag("section", tag("h2", report.say(GATE_CHANGED)), changes, class_="alert") if changes else None


def contents(sections: Sequence[Section], report: Report) -> Html | None:
    links = [tag("a", f"{report.say(one.title)} ({one.size})", href=f"#{one.anchor}") for one in sections]
    return tag("nav", links, class_="contents", aria_label=report.say(Message("Contents"))) if links else None
