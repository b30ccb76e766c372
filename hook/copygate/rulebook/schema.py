"""The rules file's JSON Schema, for editors, from the keys that validate it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from copygate.base.messages import SOURCE_LANGUAGE
from copygate.checks.spec import Key
from copygate.rulebook.keys import FILE_KEYS
from copygate.rulebook.sections import nested_keys

_SHAPES: dict[str, dict[str, Any]] = {
    "text": {"type": ["string", "number"]},
    "texts": {"type": ["string", "number", "array"], "items": {"type": ["string", "number"]}},
    "files": {"type": ["string", "array", "object"], "items": {"type": ["string", "object"]}},
    "number": {"type": "integer", "minimum": 0},
    "flag": {"enum": [True, False, "yes", "no", "ano", "ne"]},
    "lists": {"type": "object", "additionalProperties": {"$ref": "#/definitions/texts"}},
}


def json_schema() -> dict[str, Any]:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "copygate rules",
        **_mapping(FILE_KEYS),
        "definitions": _SHAPES | {name: _mapping(keys) for name, keys in nested_keys().items()},
    }


def _mapping(keys: Iterable[Key]) -> dict[str, Any]:
    properties = {
        name: {"description": key.doc.say(SOURCE_LANGUAGE), **_value(key)} for key in keys for name in (key.en, key.cs)
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _value(key: Key) -> dict[str, Any]:
    if key.shape == "choice":
        return {"enum": list(dict.fromkeys(name for choice in key.choices for name in choice))}
    if key.shape != "nested":
        return {"allOf": [{"$ref": f"#/definitions/{key.shape}"}]}
    one = {"$ref": f"#/definitions/{key.en}"}
    return {"allOf": [one]} if key.en == "pages" else {"anyOf": [one, {"type": "array", "items": one}]}
