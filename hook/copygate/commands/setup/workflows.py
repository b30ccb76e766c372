"""Adds the GitHub workflows."""

from __future__ import annotations

from copygate.base.messages import Message
from copygate.commands.setup.origin import Origin
from copygate.commands.setup.project import Project, Step, kept, template

_ON_CHANGES = ".github/workflows/copygate.yml"
_DAILY = ".github/workflows/copygate-daily.yml"


def add_workflows(project: Project, origin: Origin | None) -> Step:
    if project.has(_ON_CHANGES):
        return Step([kept(_ON_CHANGES)])
    action = origin.action if origin else None
    if action is None:
        left_out = Message(
            "Left the GitHub workflow out: copygate did not come from a GitHub address. `init --repo URL` adds it."
        )
        return Step([left_out])
    templates = {_ON_CHANGES: "workflow.yml", _DAILY: "workflow-daily.yml"}
    return Step([project.create(name, template(file).replace("ACTION", action)) for name, file in templates.items()])
