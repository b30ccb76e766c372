"""The commits that HEAD can reach, as one published line and the branches that were merged into it."""

from __future__ import annotations

import datetime
import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.run.git import Git

_MERGE_SUBJECT = re.compile(
    r"Merge (?:branch '|remote-tracking branch '[^'/]+/)(?P<source>[^']+)'(?: of \S+)?(?: into '?(?P<target>[^\s']+))?"
)
TRUNKS = ("main", "master", "trunk")
_DEPLOYED = re.compile(r"prod|live|release|deploy|stable|pages")
"""A branch that the site is published from. Merging main into it is a release, and not a catching up."""


class Commit(NamedTuple):
    id: str
    parents: tuple[str, ...]
    """The parent that was more likely published comes first."""
    authored: datetime.datetime
    committed: datetime.datetime


class Line(NamedTuple):
    """Commits of which each follows the last, the oldest first."""

    commits: list[Commit]
    fork: Commit | None = None
    """The commit of another line that it starts from."""
    merge: Commit | None = None
    """The commit that brought it in. None for the published line, and for a merge that is not yet committed."""


class Ancestry(NamedTuple):
    head: str
    commits: dict[str, Commit]
    """Parents stand before their children."""
    published: Line
    branches: list[Line]


def ancestry(git: Git) -> Ancestry | None:
    """None if there is no commit. `rev-list` is used, since the user's settings change what `log` prints."""
    head, merging = git.commit("HEAD"), git.being_merged()
    if head is None:
        return None
    listed = git.ask(
        "--no-replace-objects", "rev-list", "--topo-order", "--reverse", "--encoding=UTF-8", "--date=raw",
        "--format=%x00%H%x00%P%x00%ad%x00%cd%x00%s%x00", head, *([merging] if merging else []), "--",
    )  # fmt: skip
    if listed is None:
        return None
    fields = os.fsdecode(listed).split("\0")
    commits = {fields[start]: _commit(*fields[start : start + 5]) for start in range(1, len(fields), 6)}
    tips = [head, merging] if merging else [head]
    if merging and _is_the_published_tip(git, merging):
        tips.reverse()
    return Ancestry(head, commits, *_lines(tips, commits))


def _lines(tips: Sequence[str], commits: dict[str, Commit]) -> tuple[Line, list[Line]]:
    """The published line, which ends in the first tip, and all the branches."""
    unseen = dict(commits)
    published = Line(_back_from(tips[0], unseen))
    merges: list[tuple[str, Commit | None]] = [*_merged_into(published), *((tip, None) for tip in tips[1:])]
    branches = []
    merges.reverse()  # The oldest is taken first, since a commit belongs to the first merge that brought it.
    while merges:
        tip, merge = merges.pop()
        if own := _back_from(tip, unseen):
            fork = commits[own[0].parents[0]] if own[0].parents else None
            branches.append(Line(own, fork, merge))
            merges += reversed(list(_merged_into(branches[-1])))
    return published, branches


def _is_the_published_tip(git: Git, commit: str) -> bool:
    target = git.line("symbolic-ref", "--quiet", "--short", "HEAD") or ""
    names = git.line("for-each-ref", f"--points-at={commit}", "--format=%(refname)", "refs/heads", "refs/remotes") or ""
    sources = (re.sub("^refs/(heads|remotes/[^/]+)/", "", name) for name in names.split())
    return any(_was_published(source, target) for source in sources)


def _commit(name: str, parents: str, authored: str, committed: str, subject: str) -> Commit:
    ordered = parents.split()
    merged = _MERGE_SUBJECT.match(subject)
    if merged and len(ordered) == 2 and _was_published(merged["source"], merged["target"] or ""):
        ordered.reverse()
    return Commit(name, tuple(ordered), _moment(authored), _moment(committed))


def _was_published(source: str, target: str) -> bool:
    """Whether the merged branch was the live one, as in `git pull` or a merge of main into a topic branch."""
    return source == target or (source in TRUNKS and not _DEPLOYED.search(target))


def _moment(raw: str) -> datetime.datetime:
    """From "1767225600 +0100". Git allows dates that no calendar has, and those count as 1970."""
    try:
        seconds, offset = raw.split()
        return datetime.datetime.fromtimestamp(int(seconds), _zone(offset))
    except (ValueError, OverflowError, OSError):
        return datetime.datetime.fromtimestamp(0, datetime.UTC)


def _zone(offset: str) -> datetime.timezone:
    shift = datetime.timedelta(hours=int(offset[1:3]), minutes=int(offset[3:]))
    return datetime.timezone(-shift if offset[0] == "-" else shift)


def _back_from(tip: str, unseen: dict[str, Commit]) -> list[Commit]:
    """Takes the tip and its first parents out of `unseen`, as far as they are in it."""
    line = []
    commit = unseen.pop(tip, None)
    while commit:
        line.append(commit)
        commit = unseen.pop(commit.parents[0], None) if commit.parents else None
    return line[::-1]


def _merged_into(line: Line) -> Iterator[tuple[str, Commit]]:
    return ((parent, commit) for commit in line.commits for parent in commit.parents[1:])
