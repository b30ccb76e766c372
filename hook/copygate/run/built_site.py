"""The pages in a folder that a build has filled."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from copygate.base.messages import BadInput, Message, Note
from copygate.pages.readers import BUILT_PAGES
from copygate.rulebook.files import relative, shown
from copygate.run.listing import notes_on_unentered_folders
from copygate.run.page_files import PageFiles
from copygate.run.plan import Selection

BUILD_FOLDERS = ("dist", "build", "out", "_site", "storybook-static")
_EMPTY_APPLICATION = r"""<div id=["']?(?:root|app|__next|__nuxt)\b[^<>]*>\s*</div>|<app-root>\s*</app-root>"""


def is_a_builds_folder(folder: str, page_files: PageFiles) -> bool:
    return relative(folder, page_files.rules.root).rpartition("../")[2] in BUILD_FOLDERS


def built_site(page_files: PageFiles, folder: str, files: list[str], problems: list[BadInput]) -> Selection:
    """Its HTML is checked whatever `include` says. Its scripts are bundles, which no pattern was written for."""
    html = html_pages(files, page_files, folder)
    scripts = {path for path in files if path.endswith((".js", ".mjs"))}
    pages = {*html, *page_files.pages_among(files, folder)}
    notes = list(notes_on_unentered_folders(files, page_files))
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


def html_pages(files: Iterable[str], page_files: PageFiles, folder: str) -> list[str]:
    """Naming a folder overrules an `exclude` of that folder, but not one of something inside it."""
    is_overruled = page_files.is_excluded(os.path.join(folder, "page.html"))
    html = (path for path in files if path.lower().endswith(BUILT_PAGES))
    return [path for path in html if is_overruled or not page_files.is_excluded(path)]
