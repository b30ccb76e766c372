"""What a file held at each commit, under whichever name it had then. Only git's plumbing is asked."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from copygate.base.limits import MB
from copygate.catalog.formats import READERS
from copygate.run.git import Git
from copygate.run.history.commits import Commit

_CHANGE = re.compile(r":\d+ (?P<mode>\d+) \w+ (?P<blob>\w+) \w+\0(?P<name>[^\0]*)\0|(?P<commit>\w+)\0")
_MOVE = re.compile(r"R\d+\0(?P<old>[^\0]*)\0(?P<new>[^\0]*)\0|D\0(?P<deleted>[^\0]*)\0")
_FETCHED_AT_ONCE = 50
_BYTES_AT_ONCE = 10 * MB
_KEPT_BYTES = 100 * MB


class FileLog:
    """Names are relative to the repository."""

    def __init__(self, git: Git, commits: Mapping[str, Commit], head: str) -> None:
        """In `commits`, parents stand before their children."""
        self.is_incomplete = False
        """Whether git could not compare the commits, as in a clone that lacks their trees."""
        self._git = git
        self._commits = commits
        self._head = head
        self._blobs: dict[str, dict[str, str]] = {}
        self._contents: dict[str, bytes | None] = {}
        self._older: dict[str, str] = {}

    def blobs(self, name: str) -> Mapping[str, str]:
        """The file's blob in each commit that has the file."""
        self.look_up([name])
        return self._blobs[name]

    def look_up(self, names: Iterable[str]) -> None:
        """Asks git about all the files at once, which takes it no longer than one does."""
        wanted = sorted(set(names) - self._blobs.keys())
        changes = self._changes(wanted) if wanted else {}
        for name in wanted:
            blobs: dict[str, str] = {}
            for commit in self._commits.values():
                inherited = blobs.get(commit.parents[0]) if commit.parents else None
                if blob := changes.get((commit.id, name), inherited):
                    blobs[commit.id] = blob
            self._blobs[name] = blobs
            distinct = list(dict.fromkeys(blobs.values()))
            self._older.update(zip(distinct[1:], distinct, strict=False))

    def _changes(self, names: Sequence[str]) -> dict[tuple[str, str], str | None]:
        """By commit and name, what differs from the first parent. None is for what is no longer an ordinary file."""
        pairs = "".join(" ".join((commit.id, *commit.parents[:1])) + "\n" for commit in self._commits.values())
        answer = self._git.ask(
            "--no-replace-objects", "diff-tree", "--stdin", "--root", "-r", "--raw", "--no-abbrev", "--no-renames",
            "-z", "--", *names, stdin=pairs.encode(),
        )  # fmt: skip
        self.is_incomplete = self.is_incomplete or answer is None
        changes, commit = {}, ""
        for found in _CHANGE.finditer(os.fsdecode(answer or b"")):
            if found["commit"]:
                commit = found["commit"]
            else:
                changes[commit, found["name"]] = found["blob"] if found["mode"].startswith("100") else None
        return changes

    def names_of(self, name: str) -> list[str]:
        """The file's present name, and then each that it had before."""
        names = [name]
        for known in names:  # A former name is appended, and so is followed in its turn.
            for former in self._former_names(known):
                if former not in names:
                    names.append(former)
        return names

    def _former_names(self, name: str) -> Iterator[str]:
        blobs = self.blobs(name)
        if self._head not in blobs:
            yield from self._moved_to(name, "diff-index", self._head)
        for commit in map(self._commits.__getitem__, reversed(list(blobs))):
            if commit.parents and not any(parent in blobs for parent in commit.parents):
                yield from self._moved_to(name, "diff-tree", commit.parents[0], commit.id)

    def _moved_to(self, name: str, command: str, *commits: str) -> Iterator[str]:
        """Git sees no move where a list was saved in another format. A deleted list of the same name counts then."""
        answer = self._git.ask(command, "-r", "-z", "--name-status", "-M", "-l1000", "--diff-filter=RD", *commits, "--")
        for move in _MOVE.finditer(os.fsdecode(answer or b"")):
            if move["new"] == name:
                yield move["old"]
            elif move["deleted"] and _is_the_same_list(move["deleted"], name):
                yield move["deleted"]

    def content(self, blob: str, limit: int) -> bytes | None:
        """None if the clone lacks it, or it is past the limit."""
        if blob not in self._contents:
            sizes = [len(content) for content in self._contents.values() if content]
            if sum(sizes) > _KEPT_BYTES:
                self._contents.clear()
            batch = self._with_older_ones(blob, sizes)
            self._contents |= self._fetched(batch) or self._fetched([blob]) or {blob: None}
        content = self._contents[blob]
        return content if content is not None and len(content) <= limit else None

    def _with_older_ones(self, blob: str, known_sizes: Sequence[int]) -> list[str]:
        """History is read backwards, and starting git takes longer than reading a small file."""
        count = min(_FETCHED_AT_ONCE, _BYTES_AT_ONCE // max(known_sizes)) if known_sizes else 1
        batch = [blob]
        while len(batch) < count and (older := self._older.get(batch[-1])) and older not in self._contents:
            batch.append(older)
        return batch

    def _fetched(self, blobs: Sequence[str]) -> dict[str, bytes | None]:
        answer = self._git.ask("cat-file", "--batch", stdin="".join(blob + "\n" for blob in blobs).encode())
        if answer is None:
            return {}
        contents: dict[str, bytes | None] = {}
        position = 0
        for blob in blobs:
            start = answer.index(b"\n", position) + 1
            size = answer[position:start].split()[-1]
            contents[blob] = answer[start : start + int(size)] if size.isdigit() else None
            position = start + int(size) + 1 if size.isdigit() else start
        return contents


def _is_the_same_list(deleted: str, added: str) -> bool:
    old_stem, old_extension = os.path.splitext(os.path.basename(deleted))
    new_stem, _ = os.path.splitext(os.path.basename(added))
    return old_stem == new_stem and old_extension.lower() in READERS
