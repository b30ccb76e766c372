"""The accepted-findings file: old findings that no longer block, each tied to its sentence and not to its line."""

# Annotations are not postponed here, since NamedTuple would compile each of them at every start.
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message, Note, quoted, sentences
from copygate.base.model import Finding
from copygate.language.words import composed
from copygate.rulebook.files import ACCEPTED_NAME, shown
from copygate.rulebook.rules import Rules
from copygate.sources.tree import Node
from copygate.sources.yaml_tree import parse_yaml

VERSIONS = ("1", "2")
"""Version 2 adds `prices` to an entry."""

_FILE_KEYS = ("version", "accepted")
OPTIONAL_KEYS = ("expected", "prices")
_LONGEST_QUOTE = 60


class Wording(NamedTuple):
    """How a finding was put, by the version of copygate that reported it."""

    rule: str
    text: str
    sentence: str
    expected: str


class AcceptedEntry(NamedTuple):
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


class StoredEntry(NamedTuple):
    """An entry, and where it stands in the file."""

    entry: AcceptedEntry
    number: int
    line: int


def wording_of(finding: Finding) -> Wording:
    sentence = " ".join((finding.before + finding.text + finding.after).split())
    expected = finding.expected if finding.kind in ("price", "product", "fact") else None
    return Wording(finding.rule, " ".join(finding.text.split()), sentence, expected or "")


class AcceptedFindings:
    def __init__(self, stored: Iterable[StoredEntry] = (), problems: Sequence[BadInput] = ()) -> None:
        self.stored: Final = tuple(stored)
        self.problems: Final = problems
        """Why the file could not be read. It then accepts nothing."""
        by_page: dict[str, list[StoredEntry]] = {}
        for one in self.stored:
            by_page.setdefault(one.entry.path, []).append(one)
        self.by_page: Final[Mapping[str, Sequence[StoredEntry]]] = by_page

    def of_page(self, name: str) -> Sequence[StoredEntry]:
        return self.by_page.get(composed(name), ())


def accepted_path(rules: Rules) -> str:
    return os.path.join(rules.root, ACCEPTED_NAME)


def notes_on_unused(unused: Iterable[StoredEntry], rules: Rules) -> Iterator[Note]:
    for entry, _, line in unused:
        text = quoted(entry.text, _LONGEST_QUOTE)
        if entry.rule in rules.by_id and rules.by_id[entry.rule].locked:
            fate = Message("{text} ({page}) cannot be accepted: its rule is locked.", text=text, page=entry.path)
        else:
            fate = Message("{text} ({page}) no longer matches a finding.", text=text, page=entry.path)
        advice = Message("`copygate accept --prune` removes the entry.")
        yield Note(sentences(fate, advice), line, shown(accepted_path(rules)))


def read_accepted(rules: Rules) -> AcceptedFindings:
    return read_existing_accepted(rules) if os.path.lexists(accepted_path(rules)) else AcceptedFindings()


def read_existing_accepted(rules: Rules) -> AcceptedFindings:
    """The file is read from where the rules were, which may be a commit and not the disk."""
    path = accepted_path(rules)
    try:
        text = rules.own_files_decoder.decode(rules.files.read(path, limits.ACCEPTED_BYTES)).text
        nodes = _entry_nodes(parse_yaml(text) or Node(1))
        return AcceptedFindings(StoredEntry(_entry(node), number, node.line) for number, node in enumerate(nodes))
    except BadInput as problem:
        return AcceptedFindings(problems=[problem.at(shown(path))])


def _entry_nodes(file: Node) -> list[Node]:
    version, entries = file.get("version"), file.get("accepted")
    if version and version.text not in VERSIONS:
        too_new = Message(
            "The file has format version {version}, and this copygate reads up to {newest}. Upgrade copygate.",
            version=version.text,
            newest=VERSIONS[-1],
        )
        raise BadInput(too_new, version.line)
    has_only_its_keys = len(file.pairs or ()) == len(_FILE_KEYS)
    if not version or not entries or not has_only_its_keys or (entries.items is None and not entries.is_null):
        raise _damaged(", ".join(_FILE_KEYS), file.line)
    return entries.items or []


def _entry(node: Node) -> AcceptedEntry:
    texts = dict.fromkeys(OPTIONAL_KEYS, "") | {key.text or "": _text(value) for key, value in node.pairs or ()}
    has_its_keys = texts.keys() == set(AcceptedEntry._fields)
    prices_are_no_list = bool(texts.pop("prices"))
    if not has_its_keys or not texts["reason"].strip() or prices_are_no_list:
        raise _damaged(", ".join(AcceptedEntry._fields), node.line)
    rows = (node.get("prices") or Node(1)).items or ()
    return AcceptedEntry(**texts, prices=tuple(map(_text, rows)))


def _text(node: Node) -> str:
    return composed(node.text or "")


def _damaged(keys: str, line: int) -> BadInput:
    return BadInput(
        Message("Expected the keys {keys} here. Restore the file from git, or finish merging it.", keys=keys),
        line,
    )
