"""Writes the two files that copygate keeps for their owner: the rules and the accepted findings."""

from __future__ import annotations

import errno
import os
import shutil
import tempfile

from filelock import FileLock

from copygate.base.decoding import cannot_write
from copygate.rulebook.files import shown
from copygate.run.git import Git


def lock_on(root: str) -> FileLock:
    """Two runs at once would each write the file without the other's entries."""
    folder = Git(root).line("rev-parse", "--absolute-git-dir") or tempfile.gettempdir()
    return FileLock(os.path.join(folder, "copygate-accept.lock"))


def replace_file(path: str, content: bytes) -> None:
    """In one step, so that the file is never seen half written. It keeps its permissions. Raises BadInput."""
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        if os.path.exists(path) and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "Permission denied")
        with open(draft, "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(path):
            shutil.copymode(path, draft)
        os.replace(draft, path)
    except OSError as error:
        raise cannot_write(error, shown(path)) from None
    finally:
        if os.path.lexists(draft):
            os.remove(draft)
