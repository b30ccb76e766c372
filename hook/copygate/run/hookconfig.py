"""The user's `files` and `exclude`, which pre-commit and prek apply only to the names that they pass."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

from copygate.base import limits
from copygate.base.decoding import decode
from copygate.base.messages import BadInput
from copygate.rulebook.files import Files, relative
from copygate.rulebook.globs import without_braces
from copygate.sources.yaml_tree import parse_yaml

CONFIG = ".pre-commit-config.yaml"


def wanted_by_config(pages: Sequence[str], files: Files, repository: str) -> Sequence[str]:
    """prek runs a subfolder's hooks in that folder. A configuration that cannot be read excludes nothing."""
    places = ((folder, name) for folder in (os.getcwd(), repository) for name in ("prek.toml", CONFIG))
    folder, name = next((place for place in places if os.path.exists(os.path.join(*place))), (repository, CONFIG))
    try:
        text = decode(files.read(os.path.join(folder, name), limits.RULES_BYTES)).text
        config = tomllib.loads(text) if name != CONFIG else (node := parse_yaml(text)) and node.plain()
    except (BadInput, tomllib.TOMLDecodeError):
        config = None
    hooks = [hook for repo in _under(config, "repos") for hook in _under(repo, "hooks") if hook.get("id") == "copygate"]

    def wanted_by(keys: tuple[str, ...], path: str) -> bool:
        page = relative(path, folder)
        return _allows(config, keys, page) and (not hooks or any(_allows(hook, keys, page) for hook in hooks))

    if not isinstance(config, dict):
        return pages
    wanted = [path for path in pages if wanted_by(("files", "exclude"), path)]
    # A `files` that leaves no page has been misread, or is only there to start the hook. Neither may give a pass.
    return wanted or [path for path in pages if wanted_by(("exclude",), path)]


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
