"""The rules in force."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from copygate.base.decoding import Decoded, Decoder
from copygate.base.messages import Lang, Note
from copygate.checks.wordlists import WordLists
from copygate.rulebook.files import Files
from copygate.rulebook.pages import Pages
from copygate.rulebook.rule import Rule
from copygate.rulebook.triggers import Triggers

if TYPE_CHECKING:
    from copygate.catalog.index import Catalog
    from copygate.catalog.reading import ListFile
    from copygate.products.catalogue import Catalogue
    from copygate.rulebook.file_patterns import FilePattern
    from copygate.rulebook.markets import Markets


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """Everything that a rules file says, with the files that it was built from."""

    path: str
    root: str
    """The folder that page patterns are relative to."""
    files: Files
    other_paths: Sequence[str]
    """The files and packs that the command line names beside the top one."""
    other_price_list: str | None
    """A list that the command line puts in place of the rules' own."""
    message_language: Lang
    own_files_decoder: Decoder
    """Decodes rules files and the accepted findings."""
    pages: Pages
    rules: Sequence[Rule]
    by_id: Mapping[str, Rule]
    triggers: Triggers
    left_out: Mapping[str, str]
    """The id of each rule that `adjust` leaves out, with the reason."""
    lists: WordLists
    price_rule: Rule | None
    price_lists: Markets[Catalog] | None
    list_paths: frozenset[str]
    """The files of the price list and the catalogue as output names them, also those that give no item."""
    list_patterns: Sequence[tuple[FilePattern, ListFile]]
    """The price list's folders and patterns, each with the settings for its files."""
    catalogues: Markets[Catalogue] | None
    """The products with their facts, if the rules check those."""
    catalogue_patterns: Collection[FilePattern]
    sources: Mapping[str, bytes]
    """Every file that was read, by its absolute path."""
    rules_files: frozenset[str]
    """Those of `sources` that hold rules."""
    notes: Sequence[Note]

    def __repr__(self) -> str:
        return f"<Rules from {self.path!r}>"

    @property
    def page_language(self) -> str:
        """The language of the pages to which `languages` gives no other."""
        return self.pages.settings.page_language.code

    @cached_property
    def pack_languages(self) -> frozenset[str]:
        return frozenset(rule.spec.source.language for rule in self.rules if rule.spec.source.is_pack)

    @property
    def files_with_only(self) -> list[ListFile]:
        """Those of the price lists and catalogues that serve only certain pages."""
        return [file for lists in (self.price_lists, self.catalogues) if lists for file in lists.files if file.only]

    @cached_property
    def measuring_a_field(self) -> list[Rule]:
        return [rule for rule in self.rules if rule.check.measured_field]

    @property
    def patterns(self) -> list[FilePattern]:
        """The folders and patterns of the price list and of the catalogue."""
        return [*(pattern for pattern, _ in self.list_patterns), *self.catalogue_patterns]

    def would_list(self, path: str) -> bool:
        """Whether one of the `patterns` takes in a file of this path, be it there or not."""
        return any(pattern.matches(path) for pattern in self.patterns)

    def content_of(self, path: str) -> Decoded:
        """Reads a page. It may lie anywhere, as one that the command line names may. Raises BadInput."""
        return self.pages.decode(self.files.read(path, self.pages.reader.most_bytes(path), named_by_user=True), path)
