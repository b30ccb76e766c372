"""Whether a file is checked, and why not. docs/guides/editors.md describes the notification."""

from __future__ import annotations

from typing import Literal, NamedTuple

from copygate.base.messages import Lang, Message, Plural, joined, verbatim
from copygate.base.model import Result
from copygate.commands.editor import warnings
from copygate.reports.wording import unchecked_amounts
from copygate.rulebook.files import shown
from copygate.run.editing import Feedback
from copygate.run.file_roles import Role

METHOD = "copygate/status"

State = Literal["checked", "source", "skipped", "warning", "error"]

_MOST_NOTES = 3
_NOT_CHECKED = Message("not checked")
_NOT_A_PAGE = Message("not a page")


class Status(NamedTuple):
    state: State
    label: Message
    """A word or two, for a status bar."""
    detail: Message

    def as_json(self, uri: str, language: Lang) -> dict[str, str]:
        return {"uri": uri, "state": self.state, "label": self.label.say(language), "detail": self.detail.say(language)}


def status_of(feedback: Feedback, editor_name: str) -> Status:
    if feedback.misreading:
        return Status("warning", Message("misread by the editor"), warnings.misread(feedback.misreading, editor_name))
    if feedback.role is Role.PAGE:
        return _of_a_page(feedback)
    if feedback.role is Role.UNCHECKED_PAGE:
        return Status("error", _NOT_CHECKED, warnings.broken_rules(feedback))
    if feedback.rules_errors and not feedback.engine:
        cause = Message("Nothing is checked, because the rules cannot be used. {error}", error=feedback.rules_errors[0])
        return Status("error", Message("broken rules"), cause)
    return _of_another_file(feedback.role, shown(feedback.rules_path) if feedback.rules_path else "")


def _of_a_page(feedback: Feedback) -> Status:
    page = feedback.page
    if page.errors:
        return Status("error", _NOT_CHECKED, joined("\n", (error.message for error in page.errors)))
    checked = Plural(
        "This page is checked against {count} rule from {rules}.",
        "This page is checked against {count} rules from {rules}.",
        len(feedback.engine.rules.rules) if feedback.engine else 0,
        rules=shown(feedback.rules_path or ""),
    )
    remarks = [verbatim(str(notice)) for notice in [*feedback.rules_errors, *page.notes][:_MOST_NOTES]]
    lines = [checked, unchecked_amounts(Result(amounts=page.amounts)), *remarks]
    return Status("checked", Message("checked"), joined("\n", filter(None, lines)))


def _of_another_file(role: Role, rules: str) -> Status:
    return {
        Role.RULES: Status("source", Message("rules"), Message("This file holds rules. Its mistakes are underlined.")),
        Role.UNUSED_RULES: Status(
            "warning",
            Message("unused rules"),
            Message("These rules are not in force, since they are not saved yet or another rules file comes first."),
        ),
        Role.LIST: Status(
            "source",
            Message("price list"),
            Message("Pages are compared with this price list or catalogue. Its mistakes are underlined."),
        ),
        Role.INPUT: Status("source", _NOT_A_PAGE, Message("The rules read this file, so it is not checked as a page.")),
        Role.EXCLUDED: Status(
            "skipped",
            Message("excluded"),
            Message("This file is not checked, because `exclude` in {rules} leaves it out.", rules=rules),
        ),
        Role.NOT_INCLUDED: Status(
            "skipped",
            _NOT_A_PAGE,
            Message(
                "This file is not checked. To check it, add it to `include` under `pages` in {rules}.", rules=rules
            ),
        ),
        Role.UNKNOWN_FORMAT: Status(
            "skipped", _NOT_A_PAGE, Message("This file is not checked, because copygate does not read its format.")
        ),
        Role.OUTSIDE: Status(
            "skipped",
            _NOT_A_PAGE,
            Message("This file is not checked, because it lies outside the folder of {rules}.", rules=rules),
        ),
        Role.NO_RULES: Status(
            "skipped",
            Message("no rules"),
            Message(
                "This file is not checked, because no copygate.yaml or pravidla.yaml lies above it. "
                "`copygate init` writes one."
            ),
        ),
        Role.UNSAVED: Status(
            "skipped",
            _NOT_CHECKED,
            Message("This text is not checked until it is saved as a file, since its path decides which rules apply."),
        ),
    }[role]
