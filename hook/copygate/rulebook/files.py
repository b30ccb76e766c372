"""Where the rules file is, and reading what it names without leaving the repository."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from copygate.base.messages import BadInput, Message

if TYPE_CHECKING:
    from copygate.rulebook.file_patterns import FilePattern
    from copygate.rulebook.storage import Storage

CZECH_RULES_NAME = "pravidla.yaml"
RULES_NAMES = ("copygate.yaml", CZECH_RULES_NAME)
ACCEPTED_NAME = "copygate-accepted.yaml"

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_IN_A_CHECKOUT = os.path.join(os.path.dirname(os.path.dirname(_PACKAGE)), "rules")
_IN_A_WHEEL = os.path.join(_PACKAGE, "packs")
PACKS = _IN_A_WHEEL if os.path.isdir(_IN_A_WHEEL) else _IN_A_CHECKOUT


def pack_names() -> list[str]:
    names = []
    for language in os.listdir(PACKS):
        folder = os.path.join(PACKS, language)
        if os.path.isdir(folder):
            names += [
                f"{language}/{name.removesuffix('.yaml')}" for name in os.listdir(folder) if name.endswith(".yaml")
            ]
    return sorted(names)


def pack_path(name: str) -> str | None:
    return os.path.join(PACKS, *name.split("/")) + ".yaml" if "/" in name and name in pack_names() else None


def used_path(name: str, folder: str) -> str:
    """Of the pack or the file that `use` names in a rules file of this folder."""
    return pack_path(name) or in_folder(name, folder)


def in_folder(name: str, folder: str) -> str:
    return os.path.normpath(os.path.join(folder, name.replace("\0", "")))


def shown(path: str) -> str:
    """As output names a file: relative to the current folder, with `/`; a pack by its name."""
    if is_within(path, PACKS) and path.endswith(".yaml"):
        return relative(path, PACKS).removesuffix(".yaml")
    return relative(path, os.getcwd())


def relative(path: str, folder: str) -> str:
    if path.startswith(folder + os.sep):
        return path[len(folder) + 1 :].replace(os.sep, "/")
    try:
        return os.path.relpath(path, folder).replace(os.sep, "/")
    except ValueError:  # On Windows, no relative path leads to another drive.
        return path.replace(os.sep, "/")


def is_within(path: str, folder: str) -> bool:
    path, folder = os.path.normcase(path), os.path.normcase(folder)
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


def _upwards(folder: str) -> Iterator[str]:
    yield folder
    if os.path.dirname(folder) != folder:
        yield from _upwards(os.path.dirname(folder))


def repository_of(folder: str) -> str | None:
    return next((above for above in _upwards(folder) if os.path.lexists(os.path.join(above, ".git"))), None)


def rules_file_above(folder: str) -> str | None:
    repository = repository_of(folder)
    for above in _upwards(folder):
        found = [path for name in RULES_NAMES if os.path.lexists(path := os.path.join(above, name))]
        if len(found) > 1:
            both = Message("Both copygate.yaml and pravidla.yaml are here. Keep one.")
            raise BadInput(both, path=shown(found[0]))
        if found or above == repository:
            return found[0] if found else None
    return None


def find_rules_file(first_path: str | None, optional: bool) -> str | None:
    found = rules_file_above(os.getcwd())
    if not found and first_path:
        path = os.path.abspath(first_path)
        found = rules_file_above(path if os.path.isdir(path) else os.path.dirname(path))
    if not found and not optional:
        raise BadInput(
            Message("No copygate.yaml or pravidla.yaml was found. Run `copygate init`, or try `--rules cs/starter`.")
        )
    return found


class Files:
    """In CI the checkout is someone else's, so no path or link in it may lead outside, nor into .git."""

    def __init__(self, boundary: str, allow_outside: bool, storage: Storage) -> None:
        self.boundary = boundary
        self._real_boundary = os.path.realpath(boundary)
        self.allow_outside = allow_outside
        self._storage = storage

    def read(self, path: str, limit: int, named_by_user: bool = False) -> bytes:
        """A path that the command line names may be anywhere, unless it is a link that leads out of the checkout."""
        try:
            self._refuse_outside(path, named_by_user)
            return self._storage.read(path, limit)
        except BadInput as problem:
            raise problem.at(shown(path)) from None

    def find(self, pattern: FilePattern, named_by_user: bool = False) -> list[str]:
        """A folder that may not be read is not listed either. Raises BadInput."""
        self._refuse_outside(pattern.start, named_by_user)
        return self._storage.find(pattern)

    def _refuse_outside(self, path: str, named_by_user: bool) -> None:
        is_named_elsewhere = named_by_user and not is_within(path, self.boundary)
        if self.allow_outside or is_named_elsewhere or is_within(path, PACKS):
            return
        real = os.path.realpath(path) if "\0" not in path else ""
        if not is_within(real, self._real_boundary) or ".git" in relative(real, self._real_boundary).lower().split("/"):
            raise BadInput(
                Message(
                    "This leads outside the repository and was not read. Move the file in, or pass --allow-outside."
                )
            )
