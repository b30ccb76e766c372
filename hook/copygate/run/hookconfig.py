"""The user's `files` and `exclude`, which pre-commit and prek apply only to the names that they pass."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

from copygate.base import limits
from copygate.base.decoding import decode
from copygate.base.messages import BadInput
from copygate.base.yamltree import parse_yaml
from copygate.rulebook.files import Files, relative

CONFIG = ".pre-commit-config.yaml"


def wanted_by_config(files: Files, repository: str) -> Callable[[str], bool]:
    """prek runs a subfolder's hooks in that folder. A configuration that cannot be read excludes nothing."""
    places = ((folder, name) for folder in (os.getcwd(), repository) for name in ("prek.toml", CONFIG))
    folder, name = next((place for place in places if os.path.exists(os.path.join(*place))), (repository, CONFIG))
    try:
        text = decode(files.read(os.path.join(folder, name), limits.RULES_BYTES)).text
        config = tomllib.loads(text) if name != CONFIG else (node := parse_yaml(text)) and node.plain()
    except (BadInput, tomllib.TOMLDecodeError):
        config = None
    hooks = [hook for repo in _under(config, "repos") for hook in _under(repo, "hooks") if hook.get("id") == "copygate"]

    def is_wanted(path: str) -> bool:
        page = relative(path, folder)
        return _allows(config, page) and (not hooks or any(_allows(hook, page) for hook in hooks))

    return is_wanted if isinstance(config, dict) else lambda _: True


def _under(mapping: Any, key: str) -> list[dict[str, Any]]:
    items = mapping.get(key) if isinstance(mapping, dict) else None
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _allows(level: Any, page: str) -> bool:
    try:
        is_included = not level.get("files") or _matches(level["files"], page)
        return is_included and not (level.get("exclude") and _matches(level["exclude"], page))
    except (re.error, TypeError, ValueError, KeyError):
        return True


def _matches(pattern: Any, page: str) -> bool:
    if isinstance(pattern, str):
        return re.search(pattern, page) is not None
    written = [pattern["glob"]] if isinstance(pattern["glob"], str) else pattern["glob"]
    # In prek's globs a star crosses folders, and a pattern starts at the top.
    return any(fnmatchcase(page, form) for one in written for form in (one, one.replace("**/", "")))
