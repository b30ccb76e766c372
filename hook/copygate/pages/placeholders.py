"""Takes the placeholders out of a message: `{name}`, `%s`, `:name`, and ICU's plurals and choices."""

from __future__ import annotations

import re

from copygate.base.patterns import lazy_pattern
from copygate.pages.excerpt import Edit, Excerpt
from copygate.pages.page import BARRIER

_CASE = r"\s*+(?:offset:\s*\d+\s*)?=?[\w-]++\s*+\{"
_SIGN = lazy_pattern(
    rf"""(?P<template> \{{\{{ [^{{}}]*+ \}}\}} )
    | (?P<choice> \{{ \s*+ [\w.]++ \s*+ , \s*+ (?:plural|select|selectordinal) \s*+ , {_CASE} )
    | (?P<next_case> \}} {_CASE} )
    | (?P<choice_end> \}} \s*+ \}} )
    | (?P<count> \# )
    | (?P<placeholder>
        [%$]? \{{ \s*+ (?!\d\d)\$?\w[\w.]*+ \s*+
        (?: , \s*+ (?:number|date|time|duration|ordinal|spellout) \b [^{{}}]*+ )? \}}
      | (?<![\d{{]) % (?: [A-Za-z_]\w*+ % | (?: \d\$ | \(\w++\) )? [sd] \b )
      | (?<![^\s("„]) : [a-z_]{{2,}}+ (?![\w:{{-])
      | \$t\( [^()]*+ \) | @(?:\.\w++)?: [\w.]++
    )""",
    re.VERBOSE,
)
_MAY_HAVE_ONE = lazy_pattern(r"[{%:$]")


def without_placeholders(message: Excerpt) -> Excerpt:
    """Every case of a choice stays. The first runs on from the words before it, and the last into those after it."""
    if not _MAY_HAVE_ONE.search(message.text):
        return message
    edits: list[Edit] = []
    open_choices = 0
    for sign in _SIGN.finditer(message.text):
        kind = sign.lastgroup
        if kind == "choice":
            open_choices += 1
            edits.append((*sign.span(), ""))
        elif kind == "choice_end" and open_choices:
            open_choices -= 1
            edits.append((*sign.span(), ""))
        elif kind == "placeholder" or (kind in ("next_case", "count") and open_choices):
            edits.append((*sign.span(), BARRIER))
    return message.cut(0, len(message.text), edits) if edits else message
