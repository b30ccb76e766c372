"""Adds an entry to a YAML file by inserting text, so that its comments, order and layout stay as they are."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, cast

import yaml

from copygate.sources.tree import InvalidSyntax
from copygate.sources.yaml_tree import parse_yaml

Entry = Mapping[str, str | list[str]]

_UNPRINTABLE = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffc\ufffe\uffff]"
_LINE_END = r"\r\n?|\n"
_LINE = rf"[^\r\n]*(?:{_LINE_END}|\Z)"
_STEP = "  "
_CONTENT = (yaml.ScalarToken, yaml.AliasToken, yaml.FlowSequenceEndToken, yaml.FlowMappingEndToken)


def double_quoted(text: str) -> str:
    """The result is a JSON string too."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    printable = re.sub(_UNPRINTABLE, lambda found: f"\\u{ord(found[0]):04x}", escaped)
    return f'"{printable}"'


def with_entry(text: str, section: str, entry: Entry) -> str | None:
    """The entry ends the last section that is written so, or a new one. None if the file's layout allows no such edit.

    `text` is a valid document with a mapping at its top, and has its own line ends.
    """
    try:
        changed = _Document(text).with_entry(section, entry)
        is_right = _sections_of(changed) == _sections_with_entry(text, section, entry)
    except (yaml.YAMLError, InvalidSyntax):
        return None
    return changed if is_right else None


class _Document:
    def __init__(self, text: str) -> None:
        self._text = text
        self._root = cast(yaml.MappingNode, yaml.compose(text, yaml.SafeLoader))
        self._tokens = list(yaml.scan(text, yaml.SafeLoader))
        line_end = re.search(_LINE_END, text)
        self._line_end = line_end[0] if line_end else "\n"

    def with_entry(self, section: str, entry: Entry) -> str:
        pairs = self._root.value
        number = max((number for number, (key, _) in enumerate(pairs) if key.value == section), default=None)
        if number is None:
            return self._with_section(section, entry)
        value = pairs[number][1]
        if getattr(value, "flow_style", False):
            return self._in_flow_style(value, entry)
        next_section = pairs[number + 1][0].start_mark.index if number + 1 < len(pairs) else len(self._text)
        return self._in_block_style(value, self._end_of_lines_before(next_section), entry)

    def _with_section(self, section: str, entry: Entry) -> str:
        if self._root.flow_style:
            end = self._end_of_content_before(self._root.end_mark.index - 1)
            return self._inserted(end, f", {double_quoted(section)}: [{in_braces(entry)}]")
        closing = [token for token in self._tokens if isinstance(token, yaml.DocumentEndToken)]
        end = closing[0].start_mark.index if closing else len(self._text)
        margin = " " * self._root.value[0][0].start_mark.column
        return self._with_lines(end, ["", f"{margin}{section}:", *_block_lines(entry, margin + _STEP)])

    def _in_flow_style(self, value: yaml.CollectionNode, entry: Entry) -> str:
        start, end = value.start_mark.index, value.end_mark.index
        if isinstance(value, yaml.MappingNode):
            return f"{self._text[:start]}[{self._text[start:end]}, {in_braces(entry)}]{self._text[end:]}"
        if not value.value:
            return self._inserted(end - 1, in_braces(entry))
        return self._inserted(self._end_of_content_before(end - 1), f", {in_braces(entry)}")

    def _in_block_style(self, value: yaml.Node, end: int, entry: Entry) -> str:
        is_a_list = isinstance(value, yaml.SequenceNode)
        opening = self._first(yaml.BlockEntryToken if is_a_list else yaml.KeyToken, value.start_mark.index)
        new_lines = _block_lines(entry, " " * opening.column)
        if is_a_list:
            return self._with_lines(end, new_lines)
        # The section's only entry has no dash, and gets one now.
        indented = re.sub(f"({_LINE_END})(?=[^\r\n])", rf"\1{_STEP}", self._text[opening.index : end])
        listed = f"{self._text[: opening.index]}- {indented}"
        return _Document(listed + self._text[end:])._with_lines(len(listed), new_lines)

    def _first(self, kind: type[yaml.Token], start: int) -> yaml.Mark:
        marks = (token.start_mark for token in self._tokens if isinstance(token, kind))
        return next((mark for mark in marks if mark.index >= start), self._root.start_mark)

    def _end_of_content_before(self, limit: int) -> int:
        """Of the last value. Comments and blank lines may follow it."""
        ends = [token.end_mark.index for token in self._tokens if isinstance(token, _CONTENT)]
        return len(self._text[: max(end for end in ends if end <= limit)].rstrip())

    def _end_of_lines_before(self, limit: int) -> int:
        """An indented comment under a section belongs to it, and one at the margin to the next."""
        end = self._end_of_content_before(limit)
        rest = re.match(rf"{_LINE}(?: +#{_LINE})*", self._text[end:])
        return end + (rest.end() if rest else 0)

    def _with_lines(self, offset: int, lines: Sequence[str]) -> str:
        opening = "" if self._text[:offset].endswith(("\n", "\r")) else self._line_end
        return self._inserted(offset, opening + "".join(line + self._line_end for line in lines))

    def _inserted(self, offset: int, addition: str) -> str:
        return self._text[:offset] + addition + self._text[offset:]


def _block_lines(entry: Entry, margin: str) -> list[str]:
    first, *others = (f"{key}: {_value(value)}" for key, value in entry.items())
    return [f"{margin}- {first}", *(f"{margin}{_STEP}{line}" for line in others)]


def in_braces(entry: Entry) -> str:
    return "{" + ", ".join(f"{double_quoted(key)}: {_value(value)}" for key, value in entry.items()) + "}"


def _value(value: str | list[str]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(double_quoted, value))}]"
    return value if re.fullmatch("[1-9][0-9]*", value) else double_quoted(value)


def _sections_of(text: str) -> list[tuple[str | None, Any]]:
    root = parse_yaml(text)
    return [(key.text, value.plain()) for key, value in (root.pairs if root else None) or ()]


def _sections_with_entry(text: str, section: str, entry: Entry) -> list[tuple[str | None, Any]]:
    """What the file must say after the edit."""
    sections = _sections_of(text)
    for number in reversed(range(len(sections))):
        name, value = sections[number]
        if name == section:
            sections[number] = name, [*(value if isinstance(value, list) else [value]), dict(entry)]
            return sections
    return [*sections, (section, [dict(entry)])]
