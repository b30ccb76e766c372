"""What can be made out of rules that are being typed: their files, and the names that they define."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import cached_property

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput
from copygate.rulebook.definitions import Definition, define_rules
from copygate.rulebook.documents import Inputs
from copygate.rulebook.files import PACKS, Files, is_within, repository_of, used_path
from copygate.rulebook.reading import NamedFile, RulesFiles, read_rules_files
from copygate.rulebook.sections import key_at
from copygate.rulebook.storage import Storage
from copygate.sources.yaml_outline import Scalar, outline


class Draft:
    """No mistake stops it. Where a file does not parse, its outline stands in."""

    def __init__(self, names: Sequence[str], storage: Storage, allow_outside: bool) -> None:
        """`names` are files and packs, as for `load_rules`."""
        self._paths = [used_path(name, os.getcwd()) for name in names]
        own_paths = [path for path in self._paths if not is_within(path, PACKS)]
        root = os.path.dirname(own_paths[0]) if own_paths else os.getcwd()
        self._inputs = Inputs(Files(repository_of(root) or root, allow_outside, storage), None)

    def holds_rules(self, path: str) -> bool:
        return path in self._outlines

    @cached_property
    def definitions(self) -> list[Definition]:
        """Of the files that parse."""
        return define_rules(self._parsed.specs, (), None)

    @property
    def written_ids(self) -> list[str]:
        """Those that the site's own files give under `id`."""
        return [one.text for scalars in self._outlines.values() for one in _values_of("id", scalars)]

    @property
    def list_names(self) -> list[str]:
        parsed = [name for spec in self._parsed.specs for name in spec.get("lists", ())]
        scalars = [one for scalars in self._outlines.values() for one in scalars if one.kind == "key"]
        return [*parsed, *(one.text for one in scalars if _stands_under("lists", one))]

    @cached_property
    def _parsed(self) -> RulesFiles:
        # A file that does not parse leads to no other, so each one is named.
        files = [NamedFile(path, path) for path in self._outlines]
        return read_rules_files(NamedFile("", ""), files, self._inputs)

    @cached_property
    def _outlines(self) -> dict[str, list[Scalar]]:
        """Of each file that `use` leads to. A pack always parses, and needs none."""
        outlines: dict[str, list[Scalar]] = {}
        seen, waiting = set(), list(self._paths)
        while waiting:
            path = waiting.pop(0)
            if path in seen:
                continue
            seen.add(path)
            outlines[path] = [] if is_within(path, PACKS) else outline(self._text_of(path))
            waiting += [used_path(used.text, os.path.dirname(path)) for used in _values_of("use", outlines[path])]
        return outlines

    def _text_of(self, path: str) -> str:
        try:
            return Decoder().decode(self._inputs.read_rules(path)).text
        except BadInput:
            return ""


def _values_of(english: str, scalars: Sequence[Scalar]) -> Iterator[Scalar]:
    return (scalar for scalar in scalars if scalar.kind != "key" and _stands_under(english, scalar))


def _stands_under(english: str, scalar: Scalar) -> bool:
    key = key_at(scalar.above)
    return key is not None and key.en == english
