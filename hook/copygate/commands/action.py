"""The GitHub action's step: find the base, run the rules' own sentences, check every page.

It alone has git fetch, since a runner's checkout lacks the history. It is no command of `copygate`.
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

_NEEDS_HISTORY = r"^(discounts|slevy):|(^|[ {])(archive|archiv):"


def run() -> int:
    os.chdir(os.environ.get("COPYGATE_FOLDER") or ".")
    os.environ["GIT_NO_LAZY_FETCH"] = "0"  # A partial clone gets the old files as they are read.
    git = Git(repository_of(os.getcwd()) or os.getcwd())
    needs_history = git.ask("grep", "-qE", _NEEDS_HISTORY) is not None
    if needs_history and git.is_shallow():
        git.ask("fetch", "--quiet", "--no-tags", "--unshallow", "origin", "--", git.commit("HEAD") or "HEAD")
    named = os.environ.get("COPYGATE_RULES")
    given = [f"--rules={named}"] if named else []
    sites = [] if named or rules_file_above(os.getcwd()) else [[f"--rules={path}"] for path in sites_of(["."])]
    base = _base(git)
    # The pages are checked even if a sentence fails, so that one run shows everything.
    statuses = [main(["test", "--format=github", *rules]) for rules in sites or [given]]
    statuses.append(main(["check", "--format=github", *given, *([f"--base={base}"] if base else [])]))
    for rules in sites or [given] if os.environ.get("GITHUB_EVENT_NAME") == "schedule" else ():
        statuses.append(main(["upcoming", "--format=github", *rules]))
    return max(statuses)


def _base(git: Git) -> str | None:
    """If it cannot be fetched, the check says so and spares nothing."""
    if named := os.environ.get("COPYGATE_BASE") or _merge_queue_base():
        return _fetched(git, named) or named
    branch = os.environ.get("GITHUB_BASE_REF")
    if not branch:
        return None
    # A pull request is checked out as a merge commit, whose first parent is exactly the base.
    header = (git.line("cat-file", "-p", "HEAD") or "").split("\n\n")[0]
    parents = [line.split()[1] for line in header.split("\n") if line.startswith("parent ")]
    is_the_merge = len(parents) > 1 and git.commit("HEAD") == os.environ.get("GITHUB_SHA")
    return (is_the_merge and _fetched(git, parents[0])) or _fetched(git, branch) or branch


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
