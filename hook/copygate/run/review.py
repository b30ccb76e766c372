"""`check --base`: every page is checked, and the report says what the change under review does."""

from __future__ import annotations

from copygate.base.messages import Message, Note
from copygate.run.change import Change, uncompared_on_changed_lines
from copygate.run.gate import Progress, Run, run_gate
from copygate.run.git import Git
from copygate.run.plan import Plan
from copygate.run.weakening import weakenings


def review_against(reference: str, plan: Plan, progress: Progress) -> Run:
    git = Git(plan.rules.files.boundary)
    base = _merge_base(git, reference)
    changed = git.changed(base) if base else None
    if base is None or changed is None:
        return run_gate(_with_a_note_on(reference, plan), progress)
    touched = {*changed, *(git.untracked() or ())}
    change = Change(plan.rules, git, base, touched)
    run = run_gate(change.judged_by(plan), progress)
    result = run.result.replaced(
        gate_changes=[message.say(plan.rules.message_language) for message in weakenings(change, run)],
        uncompared=uncompared_on_changed_lines(run.result, git, touched, base),
    )
    return run._replace(result=result)


def _merge_base(git: Git, reference: str) -> str | None:
    commit = git.commit(reference)
    if commit is None:
        return None
    # A shallow clone has no merge base. The plain difference then names more pages, which errs towards blocking.
    return git.line("merge-base", commit, "HEAD") or commit


def _with_a_note_on(missing_reference: str, plan: Plan) -> Plan:
    unknown = Message(
        'The base "{reference}" was not found, so every finding blocks and changes to the rules are not shown. Fetch '
        "it first.",
        reference=missing_reference,
    )
    return plan._replace(selection=plan.selection._replace(notes=[*plan.selection.notes, Note(unknown)]))
