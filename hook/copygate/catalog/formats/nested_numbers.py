"""The numbers of YAML, JSON and TOML that a person's way of writing them would read otherwise, such as 149.875."""

from __future__ import annotations

import re

from copygate.catalog.table import ExactNumber
from copygate.sources.tree import Node

_ONLY_IN_DATA = re.compile(
    r"""[0-9]{1,12}\.[0-9]{3,20}
      | [0-9]{1,3}(?:_[0-9]{3}){1,3}(?:\.[0-9]{1,20})?
      | [0-9](?:\.[0-9]{1,20})?[eE][+-]?0?[0-9]""",
    re.VERBOSE,
)
"""With three decimals or more, with underscores, or with an exponent."""
_TYPED_THOUSANDS = re.compile(r"[1-9]\.[0-9]{3}|[1-9][0-9]{1,2}\.[0-9](?:[0-9]0|99)")
"""YAML is typed by hand and needs no quotes, so 1.295, 12.290 and 12.299 are prices in the thousands."""


def mark_numbers(root: Node, syntax: str) -> None:
    """Their texts stay as they are written, but become `ExactNumber`s. What is in quotes is text."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.text is None:
            waiting += node.items or [value for _, value in node.pairs or ()]
        elif not node.style and _is_misread_as_text(node.text, syntax):
            node.text = ExactNumber(node.text)


def _is_misread_as_text(text: str, syntax: str) -> bool:
    if syntax == "yaml" and _TYPED_THOUSANDS.fullmatch(text):
        return False
    return _ONLY_IN_DATA.fullmatch(text) is not None
