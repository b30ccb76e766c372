"""Finds the pages under the paths that a user names."""

from __future__ import annotations

import errno
import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from copygate.base.decoding import unreadable
from copygate.base.messages import BadInput, Message, Note
from copygate.pages.readers import BUILT_PAGES, PAGES_BY_DEFAULT, may_hold_copy
from copygate.rulebook.files import is_within, relative, repository_of, shown
from copygate.run.git import Git
from copygate.run.page_files import PageFiles
from copygate.run.plan import Selection

if TYPE_CHECKING:
    from copygate.run.inventory.unread import Unread

BUILD_FOLDERS = ("dist", "build", "out", "_site", "storybook-static")
_EMPTY_APPLICATION = r"""<div id=["']?(?:root|app|__next|__nuxt)\b[^<>]*>\s*</div>|<app-root>\s*</app-root>"""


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
    built: set[str] = set()
    notes: list[Note] = []
    problems: list[BadInput] = []
    for path in places:
        part = _in_folder(page_files, path, is_every_page=not named) if os.path.isdir(path) else Selection([path])
        pages.update(part.pages)
        built.update(part.built)
        notes += part.notes
        problems += part.problems
    if not pages and not problems and not page_files.inner_sites:
        nothing = Message("No page was found, so nothing was checked. Check the path, and `pages` in the rules.")
        problems.append(BadInput(nothing, path=shown(places[0])))
    return Selection(sorted(pages), is_every_page=not named, notes=notes, problems=problems, built=built)


def _in_folder(page_files: PageFiles, folder: str, is_every_page: bool) -> Selection:
    files, problems, is_ignored = _files_in(folder, page_files)
    holds_the_site = is_within(page_files.home, folder)
    if not is_every_page and not holds_the_site and (is_ignored or _is_a_builds_folder(folder, page_files)):
        return _built_site(page_files, folder)
    # The patterns say nothing about a folder that lies elsewhere altogether.
    is_elsewhere = not is_within(folder, page_files.home) and not holds_the_site
    pages = [path for path in files if _is_a_page(path, page_files, is_elsewhere)]
    if not pages and not holds_the_site:
        pages = _html_pages(files, page_files, folder)
    others = sorted(set(files).difference(pages))
    gone = set(filter(is_gone, pages))
    notes = [*_notes_on_unentered_folders(others, page_files), *_notes_on_sparse_checkout(gone, folder)]
    if unread := unread_copy(page_files, others, files):
        notes += unread.notes()
        problems += unread.problems(pages)
    return Selection([path for path in pages if path not in gone], notes=notes, problems=problems)


def _is_a_page(path: str, page_files: PageFiles, is_elsewhere: bool) -> bool:
    return path.lower().endswith(PAGES_BY_DEFAULT) if is_elsewhere else page_files.is_page(path)


def _is_a_builds_folder(folder: str, page_files: PageFiles) -> bool:
    return relative(folder, page_files.rules.root).rpartition("../")[2] in BUILD_FOLDERS


def _built_site(page_files: PageFiles, folder: str) -> Selection:
    """Its HTML is checked whatever `include` says. Its scripts are bundles, which no pattern was written for."""
    files, problems = walk(folder)
    html = _html_pages(files, page_files, folder)
    scripts = {path for path in files if path.endswith((".js", ".mjs"))}
    is_elsewhere = not is_within(folder, page_files.home)
    pages = {*html, *(path for path in files if _is_a_page(path, page_files, is_elsewhere))}
    notes = list(_notes_on_unentered_folders(files, page_files))
    if _is_filled_in_by_scripts(os.path.join(folder, "index.html"), page_files):
        note = Message(
            "Scripts fill this site's pages in, and their copy was not checked here. Check the site's sources."
        )
        notes.append(Note(note, path=shown(folder)))
    return Selection(sorted(pages - scripts if html else pages), notes=notes, problems=problems, built=html)


def _is_filled_in_by_scripts(page: str, page_files: PageFiles) -> bool:
    try:
        return re.search(_EMPTY_APPLICATION, page_files.rules.content_of(page).text) is not None
    except BadInput:  # A site need not have this page. If it has, its own check reports the problem.
        return False


def _html_pages(files: Iterable[str], page_files: PageFiles, folder: str) -> list[str]:
    """Naming a folder overrules an `exclude` of that folder, but not one of something inside it."""
    is_overruled = page_files.is_excluded(os.path.join(folder, "page.html"))
    html = (path for path in files if path.lower().endswith(BUILT_PAGES))
    return [path for path in html if is_overruled or not page_files.is_excluded(path)]


def unread_copy(page_files: PageFiles, others: Iterable[str], all_files: Collection[str]) -> Unread | None:
    """None if no file but the pages could hold any, which spares a site in Markdown the search."""
    rules = page_files.rules
    candidates = [path for path in others if may_hold_copy(path, rules.pages.reader.formats)]
    candidates = [path for path in candidates if page_files.could_be_included(path)]
    if not candidates:
        return None
    from copygate.run.inventory.unread import Unread

    return Unread(rules, candidates, all_files)


class _Files(NamedTuple):
    paths: list[str]
    problems: list[BadInput]
    """The folders that cannot be listed."""
    are_ignored: bool = False
    """Git knows none of them."""


def _files_in(folder: str, page_files: PageFiles) -> _Files:
    """The files that git does not ignore, or else all."""
    repository = repository_of(folder)
    if repository is None:
        return _Files(*walk(folder))
    listing = Git(repository).listing(folder)
    denied = unreadable(PermissionError(errno.EACCES, "Permission denied"))
    problems = [denied.at(shown(path)) for path in listing.unreadable if page_files.could_hold_pages(path)]
    if listing.files:
        return _Files(listing.files, problems)
    files, more_problems = walk(folder)
    return _Files(files, problems + more_problems, are_ignored=True)


def walk(folder: str) -> tuple[list[str], list[BadInput]]:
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
