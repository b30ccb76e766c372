"""The user's `files` and `exclude`, which pre-commit and prek apply only to the names that they pass."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

from copygate.base import limits
from copygate.base.messages import BadInput
from copygate.rulebook.documents import UTF_8
from copygate.rulebook.files import Files, relative
from copygate.rulebook.globs import without_braces
from copygate.sources.yaml_tree import parse_yaml

CONFIG = ".pre-commit-config.yaml"


def wanted_by_config(pages: Sequence[str], files: Files, repository: str) -> Sequence[str]:
    """A configuration that cannot be read excludes nothing."""
    path = _config_path(repository)
    config = _read_config(path, files)
    if not isinstance(config, dict):
        return pages
    hooks = [hook for repo in _under(config, "repos") for hook in _under(repo, "hooks") if hook.get("id") == "copygate"]

    def is_wanted(page: str, keys: tuple[str, ...]) -> bool:
        name = relative(page, os.path.dirname(path))
        return _allows(config, keys, name) and (not hooks or any(_allows(hook, keys, name) for hook in hooks))

    wanted = [page for page in pages if is_wanted(page, ("files", "exclude"))]
    # A `files` that leaves no page has been misread, or is only there to start the hook. Neither may give a pass.
    return wanted or [page for page in pages if is_wanted(page, ("exclude",))]


def _config_path(repository: str) -> str:
    """prek runs a subfolder's hooks in that folder, so the current folder is looked at first."""
    paths = (os.path.join(folder, name) for folder in (os.getcwd(), repository) for name in ("prek.toml", CONFIG))
    return next(filter(os.path.exists, paths), os.path.join(repository, CONFIG))


def _read_config(path: str, files: Files) -> Any:
    """pre-commit and prek read their configuration only as UTF-8."""
    try:
        text = UTF_8.decode(files.read(path, limits.RULES_BYTES)).text
        if path.endswith(".toml"):
            return tomllib.loads(text)
        node = parse_yaml(text)
    except (BadInput, tomllib.TOMLDecodeError):
        return None
    return node.plain() if node else None


def _under(mapping: Any, key: str) -> list[dict[str, Any]]:
    items = mapping.get(key) if isinstance(mapping, dict) else None
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _allows(level: Any, keys: tuple[str, ...], page: str) -> bool:
    files, exclude = (level.get(key) if key in keys else None for key in ("files", "exclude"))
    try:
        return (not files or _matches(files, page)) and not (exclude and _matches(exclude, page))
    except (re.error, TypeError, ValueError, KeyError):
        return True


def _matches(pattern: Any, page: str) -> bool:
    if isinstance(pattern, str):
        return re.search(pattern, page) is not None
    written = [pattern["glob"]] if isinstance(pattern["glob"], str) else pattern["glob"]
    # In prek's globs a star crosses folders, a pattern starts at the top, and "**/" may stand for nothing.
    forms = (form for one in written for form in without_braces(one.replace("**/", "{*/,}").replace("[^", "[!")))
    return any(fnmatchcase(page, form) for form in forms)
