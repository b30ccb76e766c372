"""The text that a commit holds, where the disk has other text or none."""

from __future__ import annotations

import os
from functools import cached_property

from copygate.base.decoding import read_bytes
from copygate.run.git import Git


def is_a_plain_git_hook() -> bool:
    """pre-commit stashes unstaged edits and names the files. Git alone does neither."""
    return "GIT_INDEX_FILE" in os.environ and "PRE_COMMIT" not in os.environ


class Staged:
    def __init__(self, git: Git) -> None:
        self._git = git

    @cached_property
    def _edited(self) -> set[str]:
        return set(self._git.changed() or ()) if is_a_plain_git_hook() else set()

    @cached_property
    def _sparse(self) -> set[str]:
        return set(self._git.outside_sparse_checkout())

    def read(self, path: str, limit: int) -> bytes:
        real = os.path.realpath(path)
        if real in self._edited or (not os.path.exists(real) and real in self._sparse):
            return self._git.read_staged(real, limit)
        return read_bytes(path, limit)
