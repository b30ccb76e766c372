"""The files in a folder: as git lists them, or else as a walk finds them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, Note
from copygate.rulebook.files import repository_of, shown
from copygate.rulebook.storage import denied, walk
from copygate.run.git import Git
from copygate.run.page_files import PageFiles


class Files(NamedTuple):
    paths: list[str]
    problems: list[BadInput]
    """The folders that cannot be listed."""
    are_ignored: bool = False
    """Git knows none of them."""


def files_in(folder: str, page_files: PageFiles) -> Files:
    """The files that git does not ignore, or else all."""
    repository = repository_of(folder)
    if repository is None:
        return Files(*walk(folder))
    listing = Git(repository).listing(folder)
    problems = [denied(path) for path in listing.unreadable if page_files.could_hold_pages(path)]
    if listing.files:
        return Files(listing.files, problems)
    files, more_problems = walk(folder)
    return Files(files, problems + more_problems, are_ignored=True)


def notes_on_unentered_folders(paths: Sequence[str], page_files: PageFiles) -> Iterator[Note]:
    for path in paths:
        if os.path.isdir(path) and page_files.could_hold_pages(path):
            note = Message("This folder is a link or another repository, and was not entered. Name it to check it.")
            yield Note(note, path=shown(path))
