"""The GitHub action's step: find the base, run the rules' own sentences, check every page.

This is the only code that runs `git fetch`, since a runner's checkout lacks the history.
It is not one of `copygate`'s commands.
"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

from copygate.commands import main
from copygate.rulebook.files import repository_of, rules_file_above
from copygate.run.git import Git
from copygate.run.sites import sites_of

_NEEDS_HISTORY = r"^(prices|cenik|discounts|slevy):|(^|[ {])(archive|archiv):"


def run() -> int:
    os.chdir(os.environ.get("COPYGATE_FOLDER") or ".")
    os.environ["GIT_NO_LAZY_FETCH"] = "0"  # A partial clone gets the old files as they are read.
    git = Git(repository_of(os.getcwd()) or os.getcwd())
    _fetch_history_if_needed(git)
    named = os.environ.get("COPYGATE_RULES")
    check_flags = [f"--rules={named}"] if named else []
    flags_by_site = [check_flags] if named else _flags_by_site()
    base_flags = [f"--base={base}"] if (base := _base(git)) else []
    # The pages are checked even if a sentence fails, so that one run shows everything.
    statuses = [main(["test", "--format=github", *flags]) for flags in flags_by_site]
    statuses.append(main(["check", "--format=github", *check_flags, *base_flags]))
    if os.environ.get("GITHUB_EVENT_NAME") == "schedule":
        statuses += [main(["upcoming", "--format=github", *flags]) for flags in flags_by_site]
    return max(statuses)


def _fetch_history_if_needed(git: Git) -> None:
    needs_history = git.ask("grep", "-qE", _NEEDS_HISTORY) is not None
    if needs_history and git.is_shallow():
        git.ask("fetch", "--quiet", "--no-tags", "--unshallow", "origin", "--", git.commit("HEAD") or "HEAD")


def _flags_by_site() -> list[list[str]]:
    """`check` finds a repository's several sites by itself, but the other commands take one rules file."""
    sites = {} if rules_file_above(os.getcwd()) else sites_of(["."])
    return [[f"--rules={path}"] for path in sites] or [[]]


def _base(git: Git) -> str | None:
    """If it cannot be fetched, the check says so and spares nothing."""
    if named := os.environ.get("COPYGATE_BASE") or _merge_queue_base():
        return _fetched(git, named) or named
    branch = os.environ.get("GITHUB_BASE_REF")
    if not branch:
        return None
    parent = _first_parent_of_the_merge(git)
    return (parent and _fetched(git, parent)) or _fetched(git, branch) or branch


def _first_parent_of_the_merge(git: Git) -> str | None:
    """A pull request is checked out as a merge commit, whose first parent is exactly the base."""
    header = (git.line("cat-file", "-p", "HEAD") or "").split("\n\n")[0]
    parents = [line.split()[1] for line in header.split("\n") if line.startswith("parent ")]
    is_the_merge = len(parents) > 1 and git.commit("HEAD") == os.environ.get("GITHUB_SHA")
    return parents[0] if is_the_merge else None


def _merge_queue_base() -> str | None:
    if os.environ.get("GITHUB_EVENT_NAME") != "merge_group":
        return None
    return str(json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())["merge_group"]["base_sha"])


def _fetched(git: Git, reference: str) -> str | None:
    if known := git.commit(f"refs/remotes/origin/{reference}") or git.commit(reference):
        return known
    depth = ["--depth=1"] if git.is_shallow() else []
    fetched = git.ask("fetch", "--quiet", "--no-tags", *depth, "origin", "--", reference.removeprefix("origin/"))
    return None if fetched is None else git.commit("FETCH_HEAD")


if __name__ == "__main__":
    sys.exit(run())
