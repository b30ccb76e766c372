"""Which keys each place in a rules file takes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from copygate.checks import KINDS
from copygate.checks.prices import ENTRY_KEYS
from copygate.checks.shapes import key_name
from copygate.checks.spec import Key
from copygate.language.headers import ROLES
from copygate.rulebook.keys import ADJUST_KEYS, COMMON_KEYS, FILE_KEYS, PAGES_KEYS


@cache
def nested_keys() -> dict[str, Sequence[Key]]:
    """Those of each section, by its English name."""
    of_kinds: dict[str, Sequence[Key]] = {kind.en: (*kind.module.KEYS, *COMMON_KEYS) for kind in KINDS}
    return of_kinds | {"adjust": ADJUST_KEYS, "pages": PAGES_KEYS}


def key_named(written: str, keys: Sequence[Key]) -> Key | None:
    name = key_name(written)
    return next((key for key in keys if name in (key.en, key.cs)), None)


def keys_under(path: Sequence[str]) -> Sequence[Key]:
    """`path` holds keys as they are written, outermost first. There are none under a key that takes a value."""
    keys: Sequence[Key] = FILE_KEYS
    for written in path:
        key = key_named(written, keys)
        keys = _keys_inside(key) if key else ()
    return keys


def key_at(path: Sequence[str]) -> Key | None:
    """The one that the last of the path names."""
    return key_named(path[-1], keys_under(path[:-1])) if path else None


def _keys_inside(key: Key) -> Sequence[Key]:
    if key.shape == "nested":
        return key.inner_keys or nested_keys().get(key.en, ())
    if key.shape == "files":
        return ENTRY_KEYS
    if key.en == "columns":
        return [Key(english, czech, "texts", key.doc) for english, czech in ROLES.items()]
    return ()
