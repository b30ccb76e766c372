"""One more entry in the top rules file, from before it is saved."""

from __future__ import annotations

import difflib
import os
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import read_bytes
from copygate.base.messages import BadInput, Message
from copygate.base.model import RulesError
from copygate.checks.shapes import key_name
from copygate.rulebook.files import PACKS, is_within, shown
from copygate.rulebook.keys import FILE_KEYS
from copygate.rulebook.load import load_again
from copygate.rulebook.rules import Rules
from copygate.rulebook.sections import keys_under
from copygate.rulebook.storage import Storage
from copygate.run.engine import Engine
from copygate.run.plan import Plan
from copygate.run.samples import samples_of
from copygate.run.saving import lock_on, replace_file
from copygate.sources.yaml_tree import parse_yaml
from copygate.sources.yaml_writing import Entry, in_braces, with_entry

_BYTE_ORDER_MARK = "\ufeff"
_LINES_AROUND_A_CHANGE = 2


class Amendment(NamedTuple):
    before: Rules
    after: Rules

    @property
    def path(self) -> str:
        return self.before.path

    @property
    def content(self) -> bytes:
        return self.after.sources[self.path]

    def diff(self) -> list[str]:
        return diff_between(self.before.sources[self.path], self.content, self.before)

    def fails_a_new_sentence(self, rule_id: str, plan: Plan) -> bool:
        """A test that the rule failed before the change is not the change's doing."""
        return _failures(self.after, rule_id, plan) > _failures(self.before, rule_id, plan)

    def save(self) -> None:
        """Raises BadInput."""
        with lock_on(self.before.root):
            if read_bytes(self.path, limits.RULES_BYTES) != self.before.sources[self.path]:
                changed = Message("Someone changed the rules meanwhile, so nothing was saved. Try again.")
                raise BadInput(changed, path=shown(self.path))
            replace_file(os.path.realpath(self.path), self.content)


def diff_between(old: bytes, new: bytes, rules: Rules) -> list[str]:
    """Of two versions of the rules file: the lines of a unified diff, without the two that name the file."""
    old_lines, new_lines = (rules.own_files_decoder.decode(content).text.splitlines() for content in (old, new))
    return list(difflib.unified_diff(old_lines, new_lines, n=_LINES_AROUND_A_CHANGE, lineterm=""))[2:]


def amended(rules: Rules, section: str, values: Entry) -> Amendment:
    """`section` and the `values` go by their English names. An empty value is left out. Raises BadInput."""
    if is_within(rules.path, PACKS):
        raise BadInput(Message("A pack cannot be changed. Run `copygate init`, to have a rules file of your own."))
    label, is_czech = _as_the_file_writes(section, rules)
    names = {key.en: key.cs if is_czech else key.en for key in keys_under([section])}
    entry = {names[key]: value for key, value in values.items() if value}
    try:
        return Amendment(rules, load_again(rules, _Proposed(rules.path, _with_entry(rules, label, entry))))
    except RulesError as error:
        unusable = Message("The rules would have a mistake, so nothing was saved. {error}", error=error.errors[0])
        raise BadInput(unusable) from None


class _Proposed(Storage):
    def __init__(self, path: str, content: bytes) -> None:
        self._path = path
        self._content = content

    def read(self, path: str, limit: int) -> bytes:
        return self._content if path == self._path else super().read(path, limit)


def _as_the_file_writes(section: str, rules: Rules) -> tuple[str, bool]:
    """The section's key, and whether that is its Czech name. A new section follows most of the file's keys."""
    root = parse_yaml(rules.own_files_decoder.decode(rules.sources[rules.path]).text)
    labels = [label for label, _ in (root.pairs if root else None) or ()]
    key = next(key for key in FILE_KEYS if key.en == section)
    if written := [label.text or "" for label in labels if key.is_written_as(label)]:
        return written[-1], key_name(written[-1]) == key.cs
    czech = [label for label in labels if any(key_name(label.text or "") == key.cs for key in FILE_KEYS)]
    is_czech = 2 * len(czech) > len(labels)
    return key.cs if is_czech else key.en, is_czech


def _with_entry(rules: Rules, label: str, entry: Entry) -> bytes:
    """The file keeps its encoding and its line ends."""
    data = rules.sources[rules.path]
    encoding = "utf-8" if data.isascii() else rules.own_files_decoder.decode(data).encoding
    text = data.decode(encoding)
    mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
    changed = with_entry(text.removeprefix(mark), label, entry)
    if changed is None:
        by_hand = Message(
            "copygate cannot add to a file that is laid out like this one. Add this under {section}: - {entry}",
            section=label,
            entry=in_braces(entry),
        )
        raise BadInput(by_hand, path=shown(rules.path))
    # All that is new stands in double quotes, where YAML reads Python's escape of a letter that the encoding lacks.
    return (mark + changed).encode(encoding, "backslashreplace")


def _failures(rules: Rules, rule_id: str, plan: Plan) -> int:
    if rule_id not in rules.by_id:
        return 0
    outcomes = samples_of(rules.by_id[rule_id], Engine(Plan(rules, plan.today)))
    return sum(outcome.failure is not None for outcome in outcomes)
