"""What may be written at a place in a rules file, and what a key that is written there means."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import KeyName, Lang, Message, verbatim
from copygate.checks import BANNED
from copygate.checks.misspelt_keys import nearest_key
from copygate.checks.shapes import key_name
from copygate.checks.spec import Key
from copygate.language.lexicon import LANGUAGES
from copygate.pages.readers import FORMATS
from copygate.rulebook.definitions import Definition
from copygate.rulebook.draft import Draft
from copygate.rulebook.files import CZECH_RULES_NAME, pack_names
from copygate.rulebook.sections import key_at, key_named, keys_under
from copygate.sources.yaml_outline import Scalar, outline

_CURSOR = "\ue000"
"""It is put into the text at the cursor, so that there is a word even where nothing is typed yet."""
_FLAGS = (("true", "ano"), ("false", "ne"))


class Suggestion(NamedTuple):
    text: str
    doc: Message | None = None
    key: Key | None = None
    """If it is a key, and not a value."""


class Suggestions(NamedTuple):
    start: int
    end: int
    """The columns of the word that a suggestion replaces, from 0."""
    offered: Sequence[Suggestion]
    has_colon: bool = False


def suggestions_at(path: str, lines: Sequence[str], line: int, column: int, draft: Draft) -> Suggestions:
    """The line and the column count from 0."""
    marked = lines[line][:column] + _CURSOR + lines[line][column:]
    scalars = outline("\n".join([*lines[:line], marked, *lines[line + 1 :]]))
    typed = next((one for one in scalars if one.line == line and one.start <= column < one.end), None)
    if typed is None:  # The cursor is in a comment, or in a text of several lines.
        return Suggestions(column, column, ())
    language = _key_language(path, scalars)
    if typed.kind != "value" and keys_under(typed.above):
        offered = list(_unused_keys(typed, scalars, language))
    else:
        offered = list(_values(typed.above, language, draft)) if typed.kind != "key" else []
    start = marked.index(typed.text, typed.start)
    return Suggestions(start, start + len(typed.text) - len(_CURSOR), offered, has_colon=typed.kind == "key")


def key_written_at(text: str, line: int, column: int) -> tuple[Scalar, Key] | None:
    for scalar in outline(text):
        if scalar.kind == "key" and scalar.line == line and scalar.start <= column <= scalar.end:
            key = key_named(scalar.text, keys_under(scalar.above))
            return (scalar, key) if key else None
    return None


def misspelt_keys(text: str, first_line: int, last_line: int) -> Iterator[tuple[Scalar, str]]:
    """Each unknown key on these lines, with the name that the error about it suggests."""
    scalars = outline(text)
    for scalar in scalars:
        if scalar.kind != "key" or not first_line <= scalar.line <= last_line:
            continue
        keys = keys_under(scalar.above)
        # A key that belongs one level further in is spelt right, and wants indenting.
        if key_named(scalar.text, [*keys, *(inner for key in keys for inner in key.inner_keys)]):
            continue
        meant = nearest_key(key_name(scalar.text), ((key.en, key.cs) for key in keys))
        if meant and key_named(meant, keys) not in _keys_beside(scalar, scalars):
            yield scalar, meant


def _key_language(path: str, scalars: Sequence[Scalar]) -> Lang:
    """That of most keys in the file. Until it has some, its name tells."""
    votes: Counter[Lang] = Counter()
    for scalar in scalars:
        key = key_named(scalar.text, keys_under(scalar.above)) if scalar.kind == "key" else None
        if key and key.en != key.cs:
            votes["cs" if key_name(scalar.text) == key.cs else "en"] += 1
    if votes["cs"] == votes["en"]:
        return "cs" if os.path.basename(path) == CZECH_RULES_NAME else "en"
    return "cs" if votes["cs"] > votes["en"] else "en"


def _keys_beside(scalar: Scalar, scalars: Sequence[Scalar]) -> list[Key | None]:
    keys = keys_under(scalar.above)
    return [key_named(one.text, keys) for one in scalars if one.kind == "key" and one.mapping is scalar.mapping]


def _unused_keys(typed: Scalar, scalars: Sequence[Scalar], language: Lang) -> Iterator[Suggestion]:
    used = _keys_beside(typed, scalars)
    used_names = {key.en for key in used if key}
    for key in keys_under(typed.above):
        if key.en not in used_names:
            yield Suggestion(key.name.say(language), key.doc, key)


def _values(path: Sequence[str], language: Lang, draft: Draft) -> Iterator[Suggestion]:
    key = key_at(path)
    if key is None:
        # Under `formats`, the extensions are the user's own keys.
        owner = key_at(path[:-1])
        if owner and (owner.en, owner.shape) == ("formats", "lists"):
            yield from map(Suggestion, FORMATS)
    elif key.shape in ("choice", "flag"):
        yield from (Suggestion(KeyName(*names).say(language), key.doc) for names in key.choices or _FLAGS)
    elif key.en == "use":
        yield from map(Suggestion, pack_names())
    elif key.en == "language":
        yield from map(Suggestion, LANGUAGES)
    elif key.en == "list":
        yield from map(Suggestion, dict.fromkeys(draft.list_names))
    elif key.en == "rule":
        yield from _rule_ids(draft.definitions, draft.written_ids)
    elif key.en == "gives_way_to":
        yield from _rule_ids([one for one in draft.definitions if one.kind is BANNED], ())


def _rule_ids(definitions: Sequence[Definition], other_ids: Sequence[str]) -> Iterator[Suggestion]:
    reasons = dict.fromkeys(other_ids) | {one.id: one.spec.get("reason") for one in definitions}
    return (Suggestion(name, verbatim(reason) if reason else None) for name, reason in reasons.items())
