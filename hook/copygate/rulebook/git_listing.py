"""Starts git, and asks it the one thing that the rules need: which files a folder has."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from copygate.rulebook.files import repository_of

if TYPE_CHECKING:
    from subprocess import CompletedProcess

OF_ONE_REPOSITORY = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
_UNREADABLE = r"could not open directory '(.*)/': Permission denied"
_SKIPPED_TAG = "S"


class Listing(NamedTuple):
    files: list[str]
    unreadable: list[str]
    """The folders that git skipped with a mere warning."""


class GitListing:
    """The paths that it takes and gives are absolute."""

    def __init__(self, repository: str) -> None:
        self.repository = repository
        self._is_foreign = repository != repository_of(os.getcwd())

    def ask(self, *arguments: str, stdin: bytes = b"") -> bytes | None:
        """None if git fails or is not there."""
        done = self._run(arguments, stdin)
        return done.stdout if done and done.returncode == 0 else None

    def _run(self, arguments: Iterable[str], stdin: bytes = b"") -> CompletedProcess[bytes] | None:
        """The environment is kept, since `commit -a` works in a temporary GIT_INDEX_FILE."""
        import subprocess

        command = ["git", "--literal-pathspecs", "-c", "core.fsmonitor=false", *arguments]
        # A partial clone would fetch a missing object, and copygate never uses the network.
        environment = {"GIT_NO_LAZY_FETCH": "1"} | os.environ | {"LC_ALL": "C"}
        if self._is_foreign:
            environment = {name: value for name, value in environment.items() if name not in OF_ONE_REPOSITORY}
        try:
            return subprocess.run(command, cwd=self.repository, env=environment, input=stdin, capture_output=True)
        except OSError:
            return None

    def _absolute(self, names: Iterable[str]) -> list[str]:
        return [os.path.normpath(os.path.join(self.repository, name)) for name in dict.fromkeys(names)]

    def outside_sparse_checkout(self) -> list[str]:
        tagged = records(self.ask("ls-files", "-z", "-t") or b"")
        return self._absolute(record.partition(" ")[2] for record in tagged if record.startswith(f"{_SKIPPED_TAG} "))

    def listing(self, folder: str) -> Listing:
        """The files that git does not ignore, tracked or not. There are none if git fails."""
        done = self._run(["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", folder])
        if done is None or done.returncode != 0:
            return Listing([], [])
        unreadable = re.findall(_UNREADABLE, os.fsdecode(done.stderr))
        return Listing(self._absolute(records(done.stdout)), self._absolute(unreadable))


def records(answer: bytes) -> list[str]:
    """With `-z`, git ends each record with a zero byte."""
    return os.fsdecode(answer).split("\0")[:-1]
