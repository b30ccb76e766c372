"""The accepted-findings file: old findings that no longer block, each tied to its sentence and not to its line."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message, quoted, sentences
from copygate.base.model import Finding, Notice
from copygate.language.words import composed
from copygate.rulebook.files import shown
from copygate.rulebook.rules import Rules
from copygate.sources.tree import Node
from copygate.sources.yaml_tree import parse_yaml

FILE_NAME = "copygate-accepted.yaml"
VERSIONS = ("1", "2")
"""Version 2 adds `prices` to an entry."""

_COMMENT = (
    "# Findings in old text that do not block. "
    "`copygate accept` writes this file; review it like a change of the rules."
)
_OPTIONAL = ("expected", "prices")


class Wording(NamedTuple):
    """What a build said of a finding."""

    rule: str
    text: str
    sentence: str
    expected: str


class Entry(NamedTuple):
    path: str
    rule: str
    text: str
    sentence: str
    expected: str
    prices: tuple[str, ...]
    """The price list's rows that the sentence was compared with, as they were when it was accepted."""
    reason: str
    by: str
    date: str

    @property
    def wording(self) -> Wording:
        return Wording(self.rule, self.text, self.sentence, self.expected)


class Stored(NamedTuple):
    """An entry, and where it stands in the file."""

    entry: Entry
    number: int
    line: int


def wording_of(finding: Finding) -> Wording:
    sentence = " ".join((finding.before + finding.text + finding.after).split())
    expected = finding.expected if finding.kind in ("price", "fact") else None
    return Wording(finding.rule, " ".join(finding.text.split()), sentence, expected or "")


class Accepted:
    def __init__(self, path: str, stored: Iterable[Stored] = ()) -> None:
        self.path = path
        self.stored = list(stored)
        self.by_page: dict[str, list[Stored]] = {}
        for one in self.stored:
            self.by_page.setdefault(one.entry.path, []).append(one)

    def of_page(self, page: str) -> list[Stored]:
        return self.by_page.get(composed(page), [])

    def notes_on(self, unused: Iterable[Stored], rules: Rules) -> Iterator[Notice]:
        for entry, _, line in unused:
            text = quoted(entry.text, 60)
            if entry.rule in rules.by_id and rules.by_id[entry.rule].locked:
                fate = Message("{text} ({page}) cannot be accepted: its rule is locked.", text=text, page=entry.path)
            else:
                fate = Message("{text} ({page}) no longer matches a finding.", text=text, page=entry.path)
            prune = Message("`copygate accept --prune` removes the entry.")
            message = sentences(fate, prune)
            yield Notice(shown(self.path), line, message.say(rules.message_language))


def read_accepted(rules: Rules, exists: bool | None = None) -> Accepted:
    """Raises BadInput. `exists` is for a file that is read from a commit and not from the disk."""
    path = os.path.join(rules.root, FILE_NAME)
    if not (os.path.lexists(path) if exists is None else exists):
        return Accepted(path)
    try:
        node = parse_yaml(rules.own_files_decoder.decode(rules.files.read(path, limits.ACCEPTED_BYTES)).text) or Node(1)
        version, entries = node.get("version"), node.get("accepted")
        if version and version.text not in VERSIONS:
            raise BadInput(
                Message(
                    "The file has format version {text}, and this copygate reads up to {versions}. Upgrade copygate.",
                    text=version.text,
                    versions=VERSIONS[-1],
                ),
                version.line,
            )
        if not version or not entries or (entries.items is None and not entries.is_null) or len(node.pairs or ()) != 2:
            raise _damaged("version, accepted", node.line)
        return Accepted(path, (Stored(_entry(one), number, one.line) for number, one in enumerate(entries.items or ())))
    except BadInput as problem:
        raise problem.at(shown(path)) from None


def _entry(node: Node) -> Entry:
    written = {key.text or "": composed(value.text or "") for key, value in node.pairs or ()}
    texts = dict.fromkeys(_OPTIONAL, "") | written
    if texts.keys() != set(Entry._fields) or not texts["reason"].strip() or texts.pop("prices"):
        raise _damaged(", ".join(Entry._fields), node.line)
    rows = (node.get("prices") or Node(1)).items or ()
    return Entry(**texts, prices=tuple(composed(row.text or "") for row in rows))


def _damaged(keys: str, line: int) -> BadInput:
    return BadInput(
        Message("Expected the keys {keys} here. Restore the file from git, or finish merging it.", keys=keys),
        line,
    )


def write_accepted(path: str, entries: Sequence[Entry]) -> None:
    """Sorted, so that two branches seldom touch the same lines, and put in place in one step."""
    # The oldest version that can hold the entries, since a colleague's hook may be older than this build.
    version = "2" if any(entry.prices for entry in entries) else "1"
    lines = [_COMMENT, f"version: {version}", "accepted:" if entries else "accepted: []"]
    for entry in sorted(entries):
        lines.append("  - " + "\n    ".join(_lines_of(entry)))
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "x", encoding="utf-8", newline="\n") as file:
            file.write("\n".join(lines) + "\n")
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        if os.path.lexists(draft):
            os.remove(draft)


def _lines_of(entry: Entry) -> Iterator[str]:
    for key, value in entry._asdict().items():
        if key in _OPTIONAL and not value:
            continue
        if key == "prices":
            yield "prices:"
            yield from (f"  - {_scalar(row)}" for row in value)
        else:
            yield f"{key}: {_scalar(value)}"


def _scalar(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return (
        '"'
        + re.sub("[\0-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", escaped)
        + '"'
    )
