"""The accepted-findings file: old findings that no longer block, each tied to its sentence and not to its line."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import decode
from copygate.base.messages import BadInput, Message, quoted
from copygate.base.model import Finding, Notice
from copygate.base.yamltree import Node, parse_yaml
from copygate.language.words import composed
from copygate.rulebook.files import shown
from copygate.rulebook.rules import Rules

FILE_NAME = "copygate-accepted.yaml"
VERSION = "1"

_HEADER = f"""\
# Findings in old text that do not block. `copygate accept` writes this file; review it like a change of the rules.
version: {VERSION}
accepted:"""

Identity = tuple[str, str, str, str]


class Entry(NamedTuple):
    path: str
    rule: str
    text: str
    sentence: str
    expected: str
    reason: str
    by: str
    date: str

    @property
    def identity(self) -> Identity:
        return self.rule, self.text, self.sentence, self.expected


def identity_of(finding: Finding) -> Identity:
    """The list price is part of it, so that a price is accepted only against the list value of that day."""
    sentence = " ".join((finding.before + finding.text + finding.after).split())
    expected = finding.expected if finding.kind in ("price", "fact") else None
    return finding.rule, " ".join(finding.text.split()), sentence, expected or ""


class Accepted:
    def __init__(self, path: str, entries: Iterable[tuple[Entry, int]] = ()) -> None:
        self.path = path
        self.by_page: dict[str, list[tuple[Entry, int]]] = {}
        for entry, line in entries:
            self.by_page.setdefault(entry.path, []).append((entry, line))

    @property
    def entries(self) -> list[Entry]:
        return [entry for entries in self.by_page.values() for entry, _ in entries]

    def ledger(self, page: str) -> Ledger:
        return Ledger(self.path, self.by_page.get(composed(page), []))


class Ledger:
    """One page's entries. Each covers one finding, once."""

    def __init__(self, path: str, entries: list[tuple[Entry, int]]) -> None:
        self._path = path
        self._left: dict[Identity, list[tuple[Entry, int]]] = {}
        for entry, line in entries:
            self._left.setdefault(entry.identity, []).append((entry, line))

    def take(self, finding: Finding, by_sentence: bool) -> Entry | None:
        """The entry that covers the finding. With `by_sentence`, it may name other words of the same sentence."""
        entries = self._left.get(identity_of(finding)) if self._left else None
        if not entries and by_sentence:
            rule, _, sentence, _ = identity_of(finding)
            entries = next(
                (left for key, left in self._left.items() if left and (key[0], key[2]) == (rule, sentence)), None
            )
        return entries.pop()[0] if entries else None

    @property
    def unused(self) -> list[tuple[Entry, int]]:
        return [pair for entries in self._left.values() for pair in entries]

    def unused_notes(self, rules: Rules) -> list[Notice]:
        notes = []
        for entry, line in self.unused:
            if entry.rule in rules.by_id and rules.by_id[entry.rule].locked:
                fate = Message(" cannot be accepted: its rule is locked.", " nelze přijmout: pravidlo je zamčené.")
            else:
                fate = Message(" no longer matches a finding.", " už žádnému nálezu neodpovídá.")
            prune = Message(
                " `copygate accept --prune` removes the entry.", " Záznam odstraní `copygate accept --prune`."
            )
            notes.append(
                Notice(
                    shown(self._path),
                    line,
                    (quoted(entry.text, 60) + f" ({entry.path})" + fate + prune).say(rules.lang),
                )
            )
        return notes


def read_accepted(rules: Rules, exists: bool | None = None) -> Accepted:
    """Raises BadInput. `exists` is for a file that is read from a commit and not from the disk."""
    path = os.path.join(rules.root, FILE_NAME)
    if not (os.path.lexists(path) if exists is None else exists):
        return Accepted(path)
    try:
        node = parse_yaml(decode(rules.files.read(path, limits.ACCEPTED_BYTES)).text) or Node(1)
        version, entries = node.get("version"), node.get("accepted")
        if version and version.text != VERSION:
            raise BadInput(
                Message(
                    f"The file has format version {version.text}, and this copygate reads {VERSION}. Upgrade copygate.",
                    f"Soubor má formát verze {version.text}, tento copygate čte verzi {VERSION}. "
                    "Aktualizujte copygate.",
                ),
                version.line,
            )
        if not version or not entries or (entries.items is None and not entries.is_null) or len(node.pairs or ()) != 2:
            raise _damaged("version, accepted", node.line)
        return Accepted(path, [(_entry(item), item.line) for item in entries.items or ()])
    except BadInput as problem:
        raise problem.at(shown(path)) from None


def _entry(node: Node) -> Entry:
    values = {"expected": ""} | {key.text or "": value.text or "" for key, value in node.pairs or ()}
    if values.keys() != set(Entry._fields) or not values["reason"].strip():
        raise _damaged(", ".join(Entry._fields), node.line)
    return Entry(**values)


def _damaged(keys: str, line: int) -> BadInput:
    return BadInput(
        Message(
            f"Expected the keys {keys} here. Restore the file from git, or finish merging it.",
            f"Tady mají být klíče {keys}. Obnovte soubor z gitu, nebo dokončete jeho slučování.",
        ),
        line,
    )


def write_accepted(path: str, entries: Iterable[Entry]) -> None:
    """Sorted, so that two branches seldom touch the same lines, and put in place in one step."""
    lines = [_HEADER]
    for entry in sorted(entries):
        pairs = [f"{key}: {_scalar(value)}" for key, value in entry._asdict().items() if value or key != "expected"]
        lines.append("  - " + "\n    ".join(pairs))
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "x", encoding="utf-8", newline="\n") as file:
            file.write("\n".join(lines) + ("\n" if lines[1:] else " []\n"))
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        if os.path.lexists(draft):
            os.remove(draft)


def _scalar(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return (
        '"'
        + re.sub("[\0-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", escaped)
        + '"'
    )
