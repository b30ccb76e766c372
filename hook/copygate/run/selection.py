"""Finds the pages under the paths that a user names."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable, Iterator, Sequence

from copygate.base.decoding import unreadable
from copygate.base.messages import BadInput, Message, Note
from copygate.pages.readers import PAGES_BY_DEFAULT
from copygate.rulebook.files import is_within, relative, repository_of, shown
from copygate.run.git import Git
from copygate.run.page_files import PageFiles
from copygate.run.plan import Selection


def is_gone(path: str) -> bool:
    """A file in a folder that cannot be read is not gone, and reading it is an error."""
    try:
        os.lstat(path)
    except OSError as error:
        return not isinstance(error, PermissionError)
    return False


def select(page_files: PageFiles, paths: Iterable[str]) -> Selection:
    """A file that is named is checked, whatever `pages` says. A folder gives its pages, and no path means them all."""
    named = [os.path.abspath(path) for path in paths]
    places = named or [page_files.home]
    pages: set[str] = set()
    notes: list[Note] = []
    problems: list[BadInput] = []
    for path in places:
        part = _in_folder(page_files, path, is_every_page=not named) if os.path.isdir(path) else Selection([path])
        pages.update(part.pages)
        notes += part.notes
        problems += part.problems
    if not pages and not problems and not page_files.inner_sites:
        nothing = Message("No page was found, so nothing was checked. Check the path, and `pages` in the rules.")
        problems.append(BadInput(nothing, path=shown(places[0])))
    return Selection(sorted(pages), is_every_page=not named, notes=notes, problems=problems)


def _in_folder(page_files: PageFiles, folder: str, is_every_page: bool) -> Selection:
    files, problems = _files_in(folder, page_files)
    # The patterns say nothing about a folder that lies elsewhere altogether.
    is_elsewhere = not is_within(folder, page_files.home) and not is_within(page_files.home, folder)
    pages: list[str] = []
    others: list[str] = []
    for path in files:
        is_page = path.lower().endswith(PAGES_BY_DEFAULT) if is_elsewhere else page_files.is_page(path)
        if is_page:
            pages.append(path)
        else:
            others.append(path)
    gone = set(filter(is_gone, pages))
    notes = [*_notes_on_unentered_folders(others, page_files), *_notes_on_sparse_checkout(gone, folder)]
    if is_every_page:
        notes += _notes_on_unread_copy(others, page_files)
    return Selection([path for path in pages if path not in gone], notes=notes, problems=problems)


def _files_in(folder: str, page_files: PageFiles) -> tuple[list[str], list[BadInput]]:
    """The files that git does not ignore, or else all. A folder that cannot be listed is a problem."""
    repository = repository_of(folder)
    if repository is None:
        return _walk(folder)
    listing = Git(repository).listing(folder)
    denied = unreadable(PermissionError(errno.EACCES, "Permission denied"))
    problems = [denied.at(shown(path)) for path in listing.unreadable if page_files.could_hold_pages(path)]
    if listing.files:
        return listing.files, problems
    files, more_problems = _walk(folder)
    return files, problems + more_problems


def _walk(folder: str) -> tuple[list[str], list[BadInput]]:
    found: list[str] = []
    errors: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=errors.append):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
        links = [name for name in folders if os.path.islink(os.path.join(parent, name))]
        found += (os.path.join(parent, name) for name in files + links)
    return found, [unreadable(error).at(shown(error.filename)) for error in errors]


def _notes_on_unentered_folders(paths: Sequence[str], page_files: PageFiles) -> Iterator[Note]:
    for path in paths:
        if os.path.isdir(path) and page_files.could_hold_pages(path):
            note = Message("This folder is a link or another repository, and was not entered. Name it to check it.")
            yield Note(note, path=shown(path))


def _notes_on_sparse_checkout(gone: set[str], folder: str) -> Iterator[Note]:
    if gone and (outside := gone.intersection(Git(repository_of(folder) or folder).outside_sparse_checkout())):
        yield Note(Message("Pages outside the sparse checkout were not checked: {count}.", count=len(outside)))


def _notes_on_unread_copy(others: Sequence[str], page_files: PageFiles) -> Iterator[Note]:
    import json

    from copygate.run.unread import patterns_for_copy

    rules = page_files.rules
    unread = [path for path in others if path not in rules.sources and not page_files.is_excluded(path)]
    patterns = patterns_for_copy(relative(path, rules.root) for path in unread)
    if patterns:
        # Setting `include` ends the default, so the default must be added to it.
        proposed = list(patterns) if rules.pages.include else ["*.md", *patterns]
        note = Message(
            "Files that look like copy and are not checked: {count}. To check them, add {patterns} to "
            "`include` under `pages`; to end this note, add them to `exclude`.",
            count=sum(patterns.values()),
            patterns=json.dumps(proposed, ensure_ascii=False),
        )
        yield Note(note)
