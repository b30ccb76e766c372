"""What the hook checks. pre-commit has stashed unstaged edits, so the disk holds the staged text."""

from __future__ import annotations

import os
import re
from collections.abc import Callable

from copygate.base import limits
from copygate.base.decoding import decode
from copygate.base.messages import BadInput, Message
from copygate.base.yamltree import Node, parse_yaml
from copygate.rulebook.files import is_within, relative, repository_of, shown
from copygate.run.change import Change, gate_files, show_silence
from copygate.run.gate import Gate
from copygate.run.git import Git
from copygate.run.samples import run_samples
from copygate.run.unused import idle_patterns

CONFIG = ".pre-commit-config.yaml"


def check_commit(gate: Gate, names: list[str]) -> None:
    """The named pages; and every page, if the commit changes what the rules are built from."""
    named = set(map(os.path.abspath, names))
    pages = set(filter(gate.selection.is_own_page, named))
    tests_rules = not gate_files(gate.rules).isdisjoint(named)
    if repository := repository_of(os.getcwd()):
        git = Git(repository)
        start, end = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
        revisions = f"{start}...{end}" if start and end else "--cached"
        changed = git.changed(revisions)
        tracked = git.tracked()
        # pre-commit passes only the conflicted files of a merge; and if git cannot tell, nothing is assumed.
        change = Change(
            gate,
            git,
            (start and end and git.line("merge-base", start, end)) or "HEAD",
            named | set(changed or ()),
            changed or (),
        )
        if changed is None or change.changes_the_gate or git.commit("MERGE_HEAD"):
            tests_rules = True
            is_wanted = _wanted_by_config(gate, repository)
            candidates = tracked if tracked is not None else gate.selection.pages([])
            pages.update(
                path
                for path in candidates
                if gate.selection.is_own_page(path) and is_wanted(path) and os.path.lexists(path)
            )
            change.inform_engine()
            for note in idle_patterns(gate.rules, candidates, "include", "only"):
                gate.note(note)
        _note_untracked(gate, repository, tracked)
    if tests_rules:
        test_rules(gate)
    gate.check_pages(sorted(pages))
    if repository:
        show_silence(gate, git, set(changed or ()), revisions)


def test_rules(gate: Gate) -> None:
    """Rules that fail their own sentences cannot be trusted, which is an error and not a finding."""
    for outcome in run_samples(gate.engine):
        if outcome.failure:
            gate.error(outcome.failure)


def _note_untracked(gate: Gate, repository: str, tracked: list[str] | None) -> None:
    for path in gate_files(gate.rules).difference(tracked or ()) if tracked is not None else ():
        if is_within(path, repository) and os.path.lexists(path):
            note = Message(
                "This file is not in git, so CI will not have it. `git add` it.",
                "Soubor není v gitu, takže ho CI mít nebude. Přidejte ho: `git add`.",
            )
            gate.note(BadInput(note, path=shown(path)))


def _wanted_by_config(gate: Gate, repository: str) -> Callable[[str], bool]:
    """The user's `files` and `exclude`, which pre-commit applies only to the names that it passes."""
    try:
        config = parse_yaml(decode(gate.rules.files.read(os.path.join(repository, CONFIG), limits.RULES_BYTES)).text)
    except BadInput:
        config = None
    if config is None:
        return lambda _: True
    hooks = [
        hook for repo in _items(config, "repos") for hook in _items(repo, "hooks") if _text(hook, "id") == "copygate"
    ]

    def allows(level: Node, name: str) -> bool:
        try:
            return bool(re.search(_text(level, "files") or "", name)) and not re.search(
                _text(level, "exclude") or "^$", name
            )
        except re.error:
            return True

    def is_wanted(path: str) -> bool:
        name = relative(path, repository)
        return allows(config, name) and (not hooks or any(allows(hook, name) for hook in hooks))

    return is_wanted


def _items(node: Node, key: str) -> list[Node]:
    value = node.get(key)
    return value.items or [] if value else []


def _text(node: Node, key: str) -> str | None:
    value = node.get(key)
    return value.text if value else None
