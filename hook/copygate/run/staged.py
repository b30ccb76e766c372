"""The text that a commit holds, where the disk has other text or none."""

from __future__ import annotations

import os
from functools import cached_property
from typing import TYPE_CHECKING

from copygate.rulebook.files import repository_of
from copygate.rulebook.storage import Storage, is_gone
from copygate.run.git import Git

if TYPE_CHECKING:
    from copygate.rulebook.file_patterns import FilePattern


def is_a_plain_git_hook() -> bool:
    """pre-commit stashes unstaged edits and names the files. Git alone does neither."""
    return "GIT_INDEX_FILE" in os.environ and "PRE_COMMIT" not in os.environ


class Staged(Storage):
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
        return super().read(path, limit)

    def find(self, pattern: FilePattern) -> list[str]:
        """A file that is not staged is no part of the commit. If none is, they are read like any list not in git."""
        is_ours = repository_of(pattern.folder) == self._git.repository
        staged = filter(pattern.matches, self._git.tracked() or ()) if is_ours else ()
        readable = [path for path in staged if not is_gone(path) or path in self._edited or path in self._sparse]
        return readable or super().find(pattern)
