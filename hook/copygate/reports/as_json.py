"""`json`: one object, whatever the exit status."""

from __future__ import annotations

import json
import re

from copygate.reports import Report


def render(report: Report) -> str:
    return dumps(report.result.as_json())


def dumps(value: object) -> str:
    """Escapes what a terminal or a CI log would act on; a JSON reader gets the same text either way."""
    text = json.dumps(value, ensure_ascii=False, indent=2).replace("##[", "#\\u0023[")
    return re.sub("[\x7f-\x9f\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"
