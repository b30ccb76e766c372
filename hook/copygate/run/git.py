"""The few things asked of git."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from copygate.base.decoding import within_limit
from copygate.base.messages import BadInput, Message
from copygate.rulebook.files import is_within, relative, repository_of
from copygate.rulebook.git_listing import GitListing, records

_LINK_MODE = "120000"


class CommittedFile(NamedTuple):
    blob: str
    size: int
    is_a_link: bool


class Git(GitListing):
    """The paths that it takes and gives are absolute."""

    def line(self, *arguments: str) -> str | None:
        return os.fsdecode(self.ask(*arguments) or b"").strip() or None

    def _paths(self, *arguments: str) -> list[str] | None:
        answer = self.ask(*arguments)
        return None if answer is None else self._absolute(records(answer))

    def tracked(self) -> list[str] | None:
        return self._paths("ls-files", "-z")

    def user_name(self) -> str:
        return self.line("config", "user.name") or os.environ.get("USER") or os.environ.get("USERNAME", "")

    def is_shallow(self) -> bool:
        return self.line("rev-parse", "--is-shallow-repository") == "true"

    def links(self) -> list[str]:
        staged = records(self.ask("ls-files", "-z", "--stage") or b"")
        return self._absolute(record.partition("\t")[2] for record in staged if record.startswith(f"{_LINK_MODE} "))

    def untracked(self) -> list[str] | None:
        return self._paths("ls-files", "-z", "--others", "--exclude-standard")

    def changed(self, *revisions: str) -> list[str] | None:
        return self._paths(
            "diff", "--name-only", "--no-renames", "--no-relative", "--ignore-submodules=dirty", "-z", *revisions, "--"
        )

    def added_lines(self, path: str, *revisions: str) -> list[range] | None:
        """The lines of a file that a change adds or edits. None if git does not show it as text that changed."""
        diff = self.ask("diff", "-U0", "--no-color", "--no-ext-diff", "--no-textconv", *revisions, "--", path)
        hunks = re.findall(rb"(?m)^@@ -\S+ \+(\d+)(?:,(\d+))? @@", diff or b"")
        return [range(int(first), int(first) + int(count or 1)) for first, count in hunks] or None

    def renamed(self, commit: str) -> dict[str, str]:
        """Each file that has moved since the commit, with the path that it had there."""
        answer = self.ask("diff", "--name-status", "-M", "--diff-filter=R", "--no-relative", "-z", commit, "--")
        paths = [os.path.join(self.repository, name) for name in os.fsdecode(answer or b"").split("\0")]
        return {os.path.normpath(new): os.path.normpath(old) for old, new in zip(paths[1::3], paths[2::3], strict=True)}

    def commit(self, reference: str) -> str | None:
        return self.line("rev-parse", "--verify", "--quiet", "--end-of-options", reference + "^{commit}")

    def being_merged(self) -> str | None:
        """A clean merge runs its hook before it writes MERGE_HEAD, and names the commit in the environment."""
        named = [name.removeprefix("GITHEAD_") for name in os.environ if name.startswith("GITHEAD_")]
        return self.commit(named[0] if named else "MERGE_HEAD")

    def has_touched(self, tip: str, paths: Iterable[str]) -> bool:
        """Whether a commit that HEAD lacks changes one of the files, even if a later one changes it back."""
        own = [path for path in paths if is_within(path, self.repository)]
        return bool(own and self.line("rev-list", "-1", "--full-history", f"HEAD..{tip}", "--", *own))

    def read(self, commit: str, path: str, limit: int) -> bytes:
        """A file as the commit has it. That commit's links and submodules are followed, not today's."""
        git, commit = self.holder_of(os.path.dirname(path), commit)
        request = os.fsencode(f"{commit}:{relative(path, git.repository)}\n")
        answer = git.ask("cat-file", "--batch", "--follow-symlinks", stdin=request) or b""
        header, _, content = answer.partition(b"\n")
        if not re.fullmatch(rb"\w+ blob \d+", header):
            raise BadInput(Message("The file is not in that commit."))
        return within_limit(content[:-1], limit)

    def holder_of(self, folder: str, commit: str) -> tuple[Git, str]:
        """This repository and the commit, or else the submodule that has the folder and the commit that is pinned."""
        inner = repository_of(folder)
        if inner and inner != self.repository and is_within(inner, self.repository):
            return Git(inner), self.line("rev-parse", f"{commit}:{relative(inner, self.repository)}") or ""
        return self, commit

    def files_at(self, commit: str, folder: str) -> dict[str, CommittedFile]:
        files = {}
        for record in records(self.ask("ls-tree", "-r", "-z", "--long", commit, "--", folder) or b""):
            facts, _, name = record.partition("\t")
            mode, kind, blob, size = facts.split()
            if kind == "blob":
                file = CommittedFile(blob, int(size) if size.isdigit() else 0, is_a_link=mode == _LINK_MODE)
                files[os.path.normpath(os.path.join(self.repository, name))] = file
        return files

    def contents(self, blobs: Sequence[str]) -> dict[str, bytes | None]:
        """None is for a blob that the clone lacks. There are none at all if git fails."""
        answer = self.ask("cat-file", "--batch", stdin="".join(blob + "\n" for blob in blobs).encode())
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

    def read_staged(self, path: str, limit: int) -> bytes:
        content = self.ask("cat-file", "blob", f":0:{relative(path, self.repository)}")
        if content is None:
            raise BadInput(
                Message("Git does not have this file's staged text. Check the file out, or resolve its conflict.")
            )
        return within_limit(content, limit)
