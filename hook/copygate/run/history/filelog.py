"""What a file held at each commit, under whichever name it had then. Only git's plumbing is asked."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from copygate.base.limits import MB
from copygate.catalog.formats import LIST_EXTENSIONS
from copygate.run.git import Git
from copygate.run.history.commits import Commit

_CHANGE = re.compile(r":\d+ (?P<mode>\d+) \w+ (?P<blob>\w+) \w+\0(?P<name>[^\0]*)\0|(?P<commit>\w+)\0")
_MOVE = re.compile(r"R\d+\0(?P<old>[^\0]*)\0(?P<new>[^\0]*)\0|D\0(?P<deleted>[^\0]*)\0")
_FETCHED_AT_ONCE = 50
_BYTES_AT_ONCE = 10 * MB
_KEPT_BYTES = 100 * MB

Tree = Mapping[str, str]
"""Some of a commit's files, each with its blob."""


class FileLog:
    """Names are relative to the repository."""

    def __init__(self, git: Git, commits: Mapping[str, Commit], head: str) -> None:
        """In `commits`, parents stand before their children."""
        self.is_incomplete = False
        """Whether git could not compare the commits, as in a clone that lacks their trees."""
        self._git = git
        self._commits = commits
        self._head = head
        self._looked_up: set[str] = set()
        self._changes: dict[str, dict[str, str | None]] = {}
        """By name and commit, the blob that differs from the first parent's. None is for what is no ordinary file."""
        self._blobs: dict[str, dict[str, str]] = {}
        self._contents: dict[str, bytes | None] = {}
        self._older: dict[str, str] = {}

    def blobs(self, name: str) -> Mapping[str, str]:
        """The file's blob in each commit that has the file."""
        if name not in self._blobs:
            self.look_up([name])
            changes = self._changes.get(name, {})
            blobs = self._blobs[name] = {}
            for commit in self._commits.values():
                inherited = blobs.get(commit.parents[0]) if commit.parents else None
                if blob := changes.get(commit.id, inherited):
                    blobs[commit.id] = blob
            self._expect(reversed(dict.fromkeys(blobs.values())))
        return self._blobs[name]

    def trees(self, folder: str, is_wanted: Callable[[str], bool]) -> Mapping[str, Tree]:
        """The wanted files of a folder in each commit that has any. A commit that changes none has its parent's."""
        self.look_up([folder])
        return self._trees([name for name in self._changes if is_wanted(name)])

    def _trees(self, names: Iterable[str]) -> Mapping[str, Tree]:
        by_commit: dict[str, dict[str, str | None]] = {}
        for name in names:
            for changed_in, blob in self._changes.get(name, {}).items():
                by_commit.setdefault(changed_in, {})[name] = blob
        trees: dict[str, Tree] = {}
        for commit in self._commits.values() if by_commit else ():
            tree = trees.get(commit.parents[0]) if commit.parents else None
            if commit.id in by_commit:
                tree = _changed(tree or {}, by_commit[commit.id])
            if tree:
                trees[commit.id] = tree
        newest = [blob for _, blob in sorted(trees.get(self._head, {}).items())]
        newest_first = (by_commit.get(commit, {}) for commit in reversed(list(self._commits)))
        older = (blob for changes in newest_first for blob in changes.values() if blob)
        self._expect(dict.fromkeys([*newest, *older]))
        return trees

    def _expect(self, blobs: Iterable[str]) -> None:
        """Notes the order in which the blobs are likely to be read."""
        self._older.update(pairwise(blobs))

    def look_up(self, names: Iterable[str]) -> None:
        """Asks git about all the files and folders at once, which takes it no longer than one does."""
        wanted = sorted(set(names) - self._looked_up)
        if not wanted:
            return
        self._looked_up.update(wanted)
        pairs = "".join(" ".join((commit.id, *commit.parents[:1])) + "\n" for commit in self._commits.values())
        answer = self._git.ask(
            "--no-replace-objects", "diff-tree", "--stdin", "--root", "-r", "--raw", "--no-abbrev", "--no-renames",
            "-z", "--", *wanted, stdin=pairs.encode(),
        )  # fmt: skip
        self.is_incomplete = self.is_incomplete or answer is None
        commit = ""
        for found in _CHANGE.finditer(os.fsdecode(answer or b"")):
            if found["commit"]:
                commit = found["commit"]
            else:
                blob = found["blob"] if found["mode"].startswith("100") else None
                self._changes.setdefault(found["name"], {})[commit] = blob

    def names_of(self, name: str) -> list[str]:
        """The file's present name, and then each that it had before."""
        names = [name]
        for known in names:  # A former name is appended, and so is followed in its turn.
            for former in self._former_names(known):
                if former not in names:
                    names.append(former)
        return names

    def _former_names(self, name: str) -> Iterator[str]:
        """Git sees no move where a list was saved in another format. A deleted list of the same name counts then."""
        for move in self._moves_where_it_appears(self.blobs(name)):
            if move["new"] == name:
                yield move["old"]
            elif move["deleted"] and _is_the_same_list(move["deleted"], name):
                yield move["deleted"]

    def before_moving(self, trees: Mapping[str, Tree], is_wanted: Callable[[str], bool]) -> list[Mapping[str, Tree]]:
        """Where the files were each time that all of them came from elsewhere, as when their folder was renamed.

        One that joins the others is not followed back, since it was no part of the list while it was a draft.
        """
        places: list[Mapping[str, Tree]] = []
        seen: set[str] = set()
        while True:
            moves = self._moves_where_it_appears(trees)
            names = {move["old"] for move in moves if move["new"] and is_wanted(move["new"])} - seen
            if not names:
                return places
            seen |= names
            self.look_up([posixpath.commonpath(list(names)) or "."])
            trees, is_wanted = self._trees(names), names.__contains__
            places.append(trees)

    def _moves_where_it_appears(self, holders: Mapping[str, object]) -> Iterator[re.Match[str]]:
        """What was moved or deleted by each change that brought something in. The `holders` have that thing."""
        if self._head not in holders:
            yield from self._moves("diff-index", self._head)
        for commit in map(self._commits.__getitem__, reversed(list(holders))):
            if commit.parents and not any(parent in holders for parent in commit.parents):
                yield from self._moves("diff-tree", commit.parents[0], commit.id)

    def _moves(self, command: str, *commits: str) -> Iterator[re.Match[str]]:
        answer = self._git.ask(command, "-r", "-z", "--name-status", "-M", "-l1000", "--diff-filter=RD", *commits, "--")
        return _MOVE.finditer(os.fsdecode(answer or b""))

    def content(self, blob: str, limit: int) -> bytes | None:
        """None if the clone lacks it, or it is past the limit."""
        if blob not in self._contents:
            sizes = [len(content) for content in self._contents.values() if content]
            if sum(sizes) > _KEPT_BYTES:
                self._contents.clear()
            batch = self._with_older_ones(blob, sizes)
            self._contents |= self._git.contents(batch) or self._git.contents([blob]) or {blob: None}
        content = self._contents[blob]
        return content if content is not None and len(content) <= limit else None

    def _with_older_ones(self, blob: str, known_sizes: Sequence[int]) -> list[str]:
        """History is read backwards, and starting git takes longer than reading a small file."""
        count = min(_FETCHED_AT_ONCE, _BYTES_AT_ONCE // max(known_sizes)) if known_sizes else 1
        batch = [blob]
        while len(batch) < count and (older := self._older.get(batch[-1])) and older not in self._contents:
            batch.append(older)
        return batch


def _changed(tree: Tree, changes: Mapping[str, str | None]) -> Tree:
    changed = dict(tree)
    for name, blob in changes.items():
        if blob:
            changed[name] = blob
        else:
            changed.pop(name, None)
    return changed


def _is_the_same_list(deleted: str, added: str) -> bool:
    old_stem, old_extension = os.path.splitext(os.path.basename(deleted))
    new_stem, _ = os.path.splitext(os.path.basename(added))
    return old_stem == new_stem and old_extension.lower() in LIST_EXTENSIONS
