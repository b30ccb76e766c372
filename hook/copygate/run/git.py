"""The few things asked of git. The environment is kept, since `commit -a` works in a temporary GIT_INDEX_FILE."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from copygate.base.decoding import within_limit
from copygate.base.messages import BadInput, Message
from copygate.rulebook.files import is_within, relative, repository_of

if TYPE_CHECKING:
    from subprocess import CompletedProcess

_OF_ONE_REPOSITORY = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
_UNREADABLE = r"could not open directory '(.*)/': Permission denied"
_LINK_MODE = "120000"
_SKIPPED_TAG = "S"


class Listing(NamedTuple):
    files: list[str]
    unreadable: list[str]
    """The folders that git skipped with a mere warning."""


class Git:
    """The paths that it takes and gives are absolute."""

    def __init__(self, repository: str) -> None:
        self.repository = repository
        self._is_foreign = repository != repository_of(os.getcwd())

    def ask(self, *arguments: str, stdin: bytes = b"") -> bytes | None:
        """None if git fails or is not there."""
        done = self._run(arguments, stdin)
        return done.stdout if done and done.returncode == 0 else None

    def _run(self, arguments: Iterable[str], stdin: bytes = b"") -> CompletedProcess[bytes] | None:
        import subprocess

        command = ["git", "--literal-pathspecs", "-c", "core.fsmonitor=false", *arguments]
        # A partial clone would fetch a missing object, and copygate never uses the network.
        environment = {"GIT_NO_LAZY_FETCH": "1"} | os.environ | {"LC_ALL": "C"}
        if self._is_foreign:
            environment = {name: value for name, value in environment.items() if name not in _OF_ONE_REPOSITORY}
        try:
            return subprocess.run(command, cwd=self.repository, env=environment, input=stdin, capture_output=True)
        except OSError:
            return None

    def line(self, *arguments: str) -> str | None:
        return os.fsdecode(self.ask(*arguments) or b"").strip() or None

    def _paths(self, *arguments: str) -> list[str] | None:
        answer = self.ask(*arguments)
        return None if answer is None else self._absolute(_records(answer))

    def _absolute(self, names: Iterable[str]) -> list[str]:
        return [os.path.normpath(os.path.join(self.repository, name)) for name in dict.fromkeys(names)]

    def tracked(self) -> list[str] | None:
        return self._paths("ls-files", "-z")

    def is_shallow(self) -> bool:
        return self.line("rev-parse", "--is-shallow-repository") == "true"

    def links(self) -> list[str]:
        records = _records(self.ask("ls-files", "-z", "--stage") or b"")
        return self._absolute(record.partition("\t")[2] for record in records if record.startswith(f"{_LINK_MODE} "))

    def outside_sparse_checkout(self) -> list[str]:
        records = _records(self.ask("ls-files", "-z", "-t") or b"")
        return self._absolute(record.partition(" ")[2] for record in records if record.startswith(f"{_SKIPPED_TAG} "))

    def listing(self, folder: str) -> Listing:
        """The files that git does not ignore, tracked or not. There are none if git fails."""
        done = self._run(["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", folder])
        if done is None or done.returncode != 0:
            return Listing([], [])
        unreadable = re.findall(_UNREADABLE, os.fsdecode(done.stderr))
        return Listing(self._absolute(_records(done.stdout)), self._absolute(unreadable))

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
        inner = repository_of(os.path.dirname(path))
        if inner and inner != self.repository and is_within(inner, self.repository):
            pinned = self.line("rev-parse", f"{commit}:{relative(inner, self.repository)}")
            return Git(inner).read(pinned or "", path, limit)
        request = os.fsencode(f"{commit}:{relative(path, self.repository)}\n")
        answer = self.ask("cat-file", "--batch", "--follow-symlinks", stdin=request) or b""
        header, _, content = answer.partition(b"\n")
        if not re.fullmatch(rb"\w+ blob \d+", header):
            raise BadInput(Message("The file is not in that commit."))
        return within_limit(content[:-1], limit)

    def read_staged(self, path: str, limit: int) -> bytes:
        content = self.ask("cat-file", "blob", f":0:{relative(path, self.repository)}")
        if content is None:
            raise BadInput(
                Message("Git does not have this file's staged text. Check the file out, or resolve its conflict.")
            )
        return within_limit(content, limit)


def _records(answer: bytes) -> list[str]:
    """With `-z`, git ends each record with a zero byte."""
    return os.fsdecode(answer).split("\0")[:-1]
