"""Finds the pages under the paths that a user names."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from copygate.base.messages import BadInput, Message, Note
from copygate.pages.readers import may_hold_copy
from copygate.rulebook.files import is_within, repository_of, shown
from copygate.rulebook.storage import is_gone, walk
from copygate.run.built_site import built_site, html_pages, is_a_builds_folder
from copygate.run.git import Git
from copygate.run.listing import files_in, notes_on_unentered_folders
from copygate.run.page_files import PageFiles
from copygate.run.plan import Selection

if TYPE_CHECKING:
    from copygate.run.inventory.unread import Unread


def select(page_files: PageFiles, paths: Iterable[str]) -> Selection:
    """A file that is named is checked, whatever `pages` says. A folder gives its pages, and no path means them all."""
    named = [os.path.abspath(path) for path in paths]
    places = named or [page_files.home]
    pages: set[str] = set()
    built: set[str] = set()
    notes: list[Note] = []
    problems: list[BadInput] = []
    for path in places:
        part = _in_folder(page_files, path) if os.path.isdir(path) else Selection([path])
        pages.update(part.pages)
        built.update(part.built)
        notes += part.notes
        problems += part.problems
    if not pages and not problems and not page_files.inner_sites:
        nothing = Message("No page was found, so nothing was checked. Check the path, and `pages` in the rules.")
        problems.append(BadInput(nothing, path=shown(places[0])))
    return Selection(sorted(pages), is_every_page=not named, notes=notes, problems=problems, built=built)


def _in_folder(page_files: PageFiles, folder: str) -> Selection:
    holds_the_site = is_within(page_files.home, folder)
    if not holds_the_site and is_a_builds_folder(folder, page_files):
        return built_site(page_files, folder, *walk(folder))
    files, problems, is_ignored = files_in(folder, page_files)
    if not holds_the_site and is_ignored:
        return built_site(page_files, folder, files, problems)
    pages = page_files.pages_among(files, folder)
    if not pages and not holds_the_site:
        pages = html_pages(files, page_files, folder)
    others = sorted(set(files).difference(pages))
    gone = set(filter(is_gone, pages))
    notes = [*notes_on_unentered_folders(others, page_files), *_notes_on_sparse_checkout(gone, folder)]
    if unread := unread_copy(page_files, others, files):
        notes += unread.notes()
        problems += unread.problems(pages)
    return Selection([path for path in pages if path not in gone], notes=notes, problems=problems)


def unread_copy(page_files: PageFiles, others: Iterable[str], all_files: Collection[str]) -> Unread | None:
    """None if no file but the pages could hold any, which spares a site in Markdown the search."""
    rules = page_files.rules
    candidates = [path for path in others if may_hold_copy(path, rules.pages.reader.formats)]
    candidates = [path for path in candidates if page_files.could_be_included(path)]
    if not candidates:
        return None
    from copygate.run.inventory.unread import Unread

    return Unread(rules, candidates, all_files)


def _notes_on_sparse_checkout(gone: set[str], folder: str) -> Iterator[Note]:
    if gone and (outside := gone.intersection(Git(repository_of(folder) or folder).outside_sparse_checkout())):
        yield Note(Message("Pages outside the sparse checkout were not checked: {count}.", count=len(outside)))
