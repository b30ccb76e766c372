"""The files as a commit has them, for loading the rules of that commit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from copygate.base import limits
from copygate.base.decoding import within_limit
from copygate.rulebook.files import PACKS, is_within
from copygate.rulebook.storage import Storage
from copygate.run.git import Git

if TYPE_CHECKING:
    from copygate.rulebook.file_patterns import FilePattern


class Committed(Storage):
    def __init__(self, git: Git, commit: str) -> None:
        self._git = git
        self._commit = commit
        self._fetched: dict[str, bytes | None] = {}

    def read(self, path: str, limit: int) -> bytes:
        if (content := self._fetched.get(path)) is not None:
            return within_limit(content, limit)
        return self._git.read(self._commit, path, limit) if self._is_in_git(path) else super().read(path, limit)

    def find(self, pattern: FilePattern) -> list[str]:
        if not self._is_in_git(pattern.folder):
            return super().find(pattern)
        git, commit = self._git.holder_of(pattern.folder, self._commit)
        files = {path: file for path, file in git.files_at(commit, pattern.folder).items() if pattern.matches(path)}
        # They are about to be read, and starting git for each would take far longer than the reading.
        blobs = {path: file.blob for path, file in files.items() if not file.is_a_link}
        if sum(file.size for file in files.values()) <= limits.PRICE_LIST_BYTES:
            contents = git.contents(list(blobs.values()))
            self._fetched |= {path: contents.get(blob) for path, blob in blobs.items()}
        return list(files)

    def _is_in_git(self, path: str) -> bool:
        return is_within(path, self._git.repository) and not is_within(path, PACKS)
