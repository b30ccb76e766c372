"""`json`: one object, whatever the exit status."""

from __future__ import annotations

import json
import re

from copygate.reports import Report

_encode = json.JSONEncoder(ensure_ascii=False).encode


def render(report: Report) -> str:
    return dumps(report.result.as_json())


def dumps(value: object) -> str:
    """Escapes what a terminal or a CI log would act on; a JSON reader gets the same text either way."""
    text = _laid_out(value, "").replace("##[", "#\\u0023[")
    return re.sub("[\x7f-\x9f\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"


def _laid_out(value: object, indent: str) -> str:
    """One finding a line. The standard `indent` option gives up the C encoder, which is four times as fast."""
    if isinstance(value, dict) and not indent:
        members = (f"  {_encode(key)}: {_laid_out(member, '  ')}" for key, member in value.items())
        return "{\n" + ",\n".join(members) + "\n}"
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"{indent}  {_encode(item)}" for item in value) + f"\n{indent}]"
    return _encode(value)
