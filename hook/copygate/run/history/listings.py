"""Which files were the price list at a commit: those that its rules named, or else today's under their old names."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence

from copygate.base import limits
from copygate.base.messages import BadInput
from copygate.catalog.reading import ListFile
from copygate.catalog.versions import Copy, Listing
from copygate.checks import PRICES
from copygate.checks.prices import KEYS
from copygate.checks.shapes import key_name
from copygate.checks.spec import Source, Spec
from copygate.rulebook.files import RULES_NAMES, is_within, relative, shown
from copygate.rulebook.price_list import named_lists
from copygate.rulebook.rules import Rules
from copygate.run.history.filelog import FileLog
from copygate.sources.yaml_tree import parse_yaml


class Listings:
    def __init__(self, log: FileLog, repository: str, files: Sequence[ListFile], rules: Rules) -> None:
        """`files` are today's lists that lie in the repository."""
        self._log = log
        self._repository = repository
        self._rules = rules
        self._copies: dict[tuple[str, str], Copy] = {}
        self._listings: dict[tuple[str | None, ...], Listing] = {}
        todays = {self._name(file.path): file._replace(data=b"") for file in files}
        rules_names = [self._name(path) for path in _rules_paths(rules) if is_within(path, self._repository)]
        log.look_up([*todays, *rules_names])
        self._todays = [(file, log.names_of(name)) for name, file in todays.items()]
        self._rules_names = list(dict.fromkeys(old for name in rules_names for old in log.names_of(name)))
        self._named = self._lists_named_by_each_version()
        self._tracked = self._blobs_that_matter()

    def _lists_named_by_each_version(self) -> dict[tuple[str, str], dict[str, ListFile]]:
        """A version of the rules is known by its file's name and its blob."""
        named = {}
        for name in self._rules_names:
            newest_first = reversed(dict.fromkeys(self._log.blobs(name).values()))
            for blob in newest_first:
                named[name, blob] = dict(self._named_in(name, blob))
        return named

    def _blobs_that_matter(self) -> list[Mapping[str, str]]:
        """Those of every file that ever was the rules or a list. Commits that agree on them have the same listing."""
        names = {*self._rules_names, *(name for _, names in self._todays for name in names)}
        names.update(name for named in self._named.values() for name in named)
        self._log.look_up(names)
        return [self._log.blobs(name) for name in names]

    def at(self, commit: str) -> Listing:
        state = tuple(blobs.get(commit) for blobs in self._tracked)
        if state not in self._listings:
            self._listings[state] = self._listing(commit)
        return self._listings[state]

    def _listing(self, commit: str) -> Listing:
        followed = dict(self._followed(commit))
        named = self._named_at(commit)
        copies = {
            name: self._copy(commit, name, [file for file in (followed.get(name), named.get(name)) if file])
            for name in followed | named
        }
        if named.keys() <= followed.keys():
            return Listing(tuple(copies.values()))
        return Listing(
            tuple(copies[name] for name in named), tuple(copies[name] for name in followed if name not in named)
        )

    def _followed(self, commit: str) -> Iterator[tuple[str, ListFile]]:
        for file, names in self._todays:
            if name := next((name for name in names if commit in self._log.blobs(name)), None):
                yield name, file if name == names[0] else file._replace(path=self._shown(name))

    def _named_at(self, commit: str) -> dict[str, ListFile]:
        for rules_name in self._rules_names:
            if named := self._named.get((rules_name, self._log.blobs(rules_name).get(commit, ""))):
                return {name: file for name, file in named.items() if commit in self._log.blobs(name)}
        return {}

    def _copy(self, commit: str, name: str, readings: Sequence[ListFile]) -> Copy:
        blob = self._log.blobs(name)[commit]
        todays, own = (file._replace(is_past=True) for file in (readings[0], readings[-1]))
        return self._copies.setdefault((name, blob), Copy(blob, todays, own))

    def _named_in(self, rules_name: str, blob: str) -> Iterator[tuple[str, ListFile]]:
        section = self._prices_section(rules_name, blob)
        if section is None or not section.get("file"):
            return
        for file, _ in named_lists(section):
            path = os.path.join(self._repository, os.path.dirname(rules_name), file.path.replace("\0", ""))
            if file.path and is_within(os.path.realpath(path), self._repository):
                yield self._name(path), file._replace(path=shown(os.path.normpath(path)))

    def _prices_section(self, rules_name: str, blob: str) -> Spec | None:
        """Only this section is read and no mistake is reported, since nobody can mend an old version of the rules."""
        rules = self._rules
        try:
            root = parse_yaml(rules.own_files_decoder.decode(self._log.content(blob, limits.RULES_BYTES) or b"").text)
        except BadInput:
            return None
        source = Source(
            rules_name,
            rules.page_language,
            is_pack=False,
            read=_read_nothing,
            decoder=rules.pages.decoder_for(None),
            report=lambda _mistake: None,
        )
        for label, section in (root.pairs if root else None) or ():
            if key_name(label.text or "") in (PRICES.en, PRICES.cs):
                return Spec((section.items or [section])[0], KEYS, source)
        return None

    def _name(self, path: str) -> str:
        return relative(os.path.realpath(path), self._repository)

    def _shown(self, name: str) -> str:
        return shown(os.path.join(self._repository, name))


def _rules_paths(rules: Rules) -> list[str]:
    """The files that may have had the `prices` section. There are none if the command line names the list."""
    source = rules.price_rule.spec.source if rules.price_rule else None
    if source is None or rules.other_price_list:
        return []
    usual = (os.path.join(rules.root, name) for name in RULES_NAMES)
    return [os.path.realpath(path) for path in (source.path, *sorted(rules.rules_files), *usual)]


def _read_nothing(name: str, _limit: int) -> tuple[str, bytes]:
    return name, b""
