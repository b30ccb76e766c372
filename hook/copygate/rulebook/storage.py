"""Where the files that the rules are built from are found: on the disk, or by a subclass in git or an editor."""

from __future__ import annotations

import errno
import os
from typing import TYPE_CHECKING

from copygate.base.decoding import read_bytes, unreadable
from copygate.base.messages import BadInput
from copygate.rulebook.files import repository_of, shown
from copygate.rulebook.git_listing import GitListing

if TYPE_CHECKING:
    from copygate.rulebook.file_patterns import FilePattern


class Storage:
    """Paths are absolute. Both methods raise BadInput."""

    def read(self, path: str, limit: int) -> bytes:
        return read_bytes(path, limit)

    def find(self, pattern: FilePattern) -> list[str]:
        """The files that the pattern matches and git does not ignore."""
        if repository := repository_of(pattern.folder):
            git = GitListing(repository)
            listing = git.listing(pattern.folder)
            if listing.unreadable:
                raise denied(listing.unreadable[0])
            if listing.files or git.listing(pattern.site).files:
                return _not_deleted(list(filter(pattern.matches, listing.files)), git)
        files, problems = walk(pattern.folder) if os.path.isdir(pattern.folder) else ([], [])
        if problems:
            raise problems[0]
        return list(filter(pattern.matches, files))


def _not_deleted(paths: list[str], git: GitListing) -> list[str]:
    """A file outside a sparse checkout still belongs to the list. It stays, so that reading it is an error."""
    gone = set(filter(is_gone, paths))
    deleted = gone.difference(git.outside_sparse_checkout()) if gone else gone
    return [path for path in paths if path not in deleted]


def denied(folder: str) -> BadInput:
    return unreadable(PermissionError(errno.EACCES, "Permission denied")).at(shown(folder))


def is_gone(path: str) -> bool:
    """A file in a folder that cannot be read is not gone, and reading it is an error."""
    try:
        os.lstat(path)
    except OSError as error:
        return not isinstance(error, PermissionError)
    return False


def walk(folder: str) -> tuple[list[str], list[BadInput]]:
    found: list[str] = []
    errors: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=errors.append):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
        links = [name for name in folders if os.path.islink(os.path.join(parent, name))]
        found += (os.path.join(parent, name) for name in files + links)
    return found, [unreadable(error).at(shown(error.filename)) for error in errors]
