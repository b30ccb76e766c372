"""Several sites in one repository: where no rules file lies above the current folder, each page has its own."""

from __future__ import annotations

import glob
import os
from collections.abc import Iterable

from copygate.rulebook.files import RULES_NAMES, repository_of, rules_file_above
from copygate.run.git import Git


def sites_of(paths: Iterable[str]) -> dict[str, list[str]]:
    """Each rules file above or below one of the paths, with what it has to check. No path means all its pages."""
    sites: dict[str, list[str]] = {}
    for path in map(os.path.abspath, paths):
        folder = path if os.path.isdir(path) else os.path.dirname(path)
        repository = repository_of(folder)
        # A rules file at the repository's root is never overridden by one that is added deeper.
        if top := repository and rules_file_above(repository):
            sites.setdefault(top, []).append(path)
            continue
        if above := rules_file_above(folder):
            sites.setdefault(above, []).append(path)
        sites |= {below: [] for below in _rules_files_in(path) if below != above}
    return dict(sorted(sites.items()))


def _rules_files_in(folder: str) -> list[str]:
    if not os.path.isdir(folder):
        return []
    repository = repository_of(folder)
    files = Git(repository).listing(folder).files if repository else []
    if not files:
        files = glob.glob(os.path.join(glob.escape(folder), "**", "*.yaml"), recursive=True)
    folders = {os.path.dirname(path) for path in files if os.path.basename(path) in RULES_NAMES}
    return [path for path in map(rules_file_above, folders) if path]
