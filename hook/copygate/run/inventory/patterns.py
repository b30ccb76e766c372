"""Page patterns for the files that hold copy. They are as wide as is safe, so that they cover tomorrow's pages too."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from copygate.language.words import composed
from copygate.pages.readers import PAGES_BY_DEFAULT, extension_of, format_of
from copygate.rulebook import globs
from copygate.run.inventory.contents import PLAIN_SCRIPTS, Inventory
from copygate.run.inventory.layout import COMPONENTS, is_in_a_folder_of_texts

_SCRIPTS = (*PLAIN_SCRIPTS, ".ts", ".mts", ".cts")
_SOURCE_FOLDERS = ("src", "app", "pages", "components")
_MODULE_BESIDE = {"tsx": "ts", "jsx": "js"}
_ANYWHERE = ""
_AT_THE_TOP = "/"


class Patterns(NamedTuple):
    include: list[str]
    exclude: list[str]


def patterns_for(inventory: Inventory, *, has_markdown_anywhere: bool) -> Patterns:
    """A first `include` takes the place of the default, so it should cover Markdown in any folder as that does."""
    by_place: dict[str, set[str]] = defaultdict(set)
    listed = []
    has_components = {_top(name) for name in inventory.copy if extension_of(name) in COMPONENTS}
    for name in inventory.copy:
        is_anywhere = has_markdown_anywhere and extension_of(name) in PAGES_BY_DEFAULT
        place = _ANYWHERE if is_anywhere else _place_of(name, inventory, has_components)
        if place is None:
            listed.append(literal(name))
        else:
            by_place[place].add(_as_written(name))
    # A component with no copy today may get some, and so may a module beside one.
    for name in inventory.wordless:
        place = _place_of(name, inventory, has_components)
        is_beside_components = place in by_place and _top(name) in has_components
        if place is not None and (is_beside_components or extension_of(name) in COMPONENTS):
            by_place[place].add(_as_written(name))
    for place in by_place.keys() - {_AT_THE_TOP}:
        by_place[place].update([_MODULE_BESIDE[one] for one in by_place[place] if one in _MODULE_BESIDE])
    include = sorted(_pattern(place, extensions) for place, extensions in by_place.items()) + listed
    return Patterns(include, _exclusions(inventory, include))


def _place_of(name: str, inventory: Inventory, has_components: Collection[str]) -> str | None:
    """The start of the pattern that covers the file. None if the file has to be named."""
    extension, top = extension_of(name), _top(name)
    page_format = format_of(name, {})
    if page_format and page_format.is_data:
        return _folder_of_data(name, inventory)
    # Elsewhere, a script's neighbours are as likely to be libraries and settings.
    if extension in PLAIN_SCRIPTS and top not in has_components and top not in _SOURCE_FOLDERS:
        return None
    if extension in _SCRIPTS and not top:
        return None
    return f"{_escaped(top)}/**/" if top else _AT_THE_TOP


def _folder_of_data(name: str, inventory: Inventory) -> str | None:
    folder = posixpath.dirname(name)
    neighbours = (other for other in inventory.left_out if posixpath.dirname(other) == folder)
    if not folder or any(extension_of(other) == extension_of(name) for other in neighbours):
        return None
    is_for_texts = is_in_a_folder_of_texts(name) or posixpath.basename(folder) in ("templates", "sections")
    return f"{_escaped(folder)}/" if is_for_texts else None


def _exclusions(inventory: Inventory, include: list[str]) -> list[str]:
    places = {left_out.place for name, left_out in inventory.left_out.items() if globs.matches(include, name)}
    return sorted(map(literal, places))


def _pattern(place: str, extensions: Iterable[str]) -> str:
    first, *others = sorted(extensions)
    return f"{place}*.{{{','.join([first, *others])}}}" if others else f"{place}*.{first}"


def _top(name: str) -> str:
    return name.partition("/")[0] if "/" in name else ""


def _as_written(name: str) -> str:
    return posixpath.splitext(name)[1].removeprefix(".")


def literal(place: str) -> str:
    """With no slash inside it, a pattern matches in every folder. Only that of an ending is meant to."""
    if place.startswith("*"):
        return place
    return _escaped(place) if "/" in place.rstrip("/") else f"/{_escaped(place)}"


def _escaped(name: str) -> str:
    return re.sub(r"[\\\[\]*?{}]|^[!#]", r"\\\g<0>", composed(name))
