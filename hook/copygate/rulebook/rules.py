"""The rules in force."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from copygate.base.decoding import Decoded
from copygate.base.messages import BadInput, Lang, Message, Note
from copygate.checks import Kind
from copygate.checks.check import Check, Excused, Reading, Spans
from copygate.checks.matcher import Literal, read_phrases
from copygate.checks.spec import Spec
from copygate.checks.wordlists import WordLists
from copygate.language.grammar import Grammar
from copygate.language.phrases import Phrase, PhraseIndex
from copygate.language.words import Span
from copygate.pages.formats import FORMATS, extension_of, format_of
from copygate.pages.reader import Reader
from copygate.rulebook import globs
from copygate.rulebook.files import Files, relative

if TYPE_CHECKING:
    from copygate.catalog.index import Catalog


class Rule:
    def __init__(self, kind: Kind, spec: Spec, check: Check, reason: Message) -> None:
        self.kind = kind
        self.check = check
        self.spec = spec
        self.id: str = spec.get("id", "")
        self.reason = reason
        self.author: str | None = spec.get("author")
        self.locked = False
        self.only: list[str] = spec.get("only", [])
        self.skip: list[str] = []
        self.specs: list[Spec] = []
        """Its own, and those that adjust it."""
        self._literals: list[Literal] = []
        self._phrases: list[Phrase] = []
        self.adjust(spec)

    def adjust(self, spec: Spec) -> None:
        self.specs.append(spec)
        self.locked |= spec.get("locked", False)
        self.skip += spec.get("skip", [])
        self._literals += map(Literal, spec.get("except", ()))
        self._phrases += read_phrases(spec, "except_words")
        if "words" in spec and spec is not self.spec:
            self.check.add_words(spec)

    @property
    def place(self) -> str:
        return f"{self.spec.source.path}:{self.spec.line}"

    def entries(self, key: str) -> Iterator[tuple[str, str, int]]:
        """Each text under a key, with its file and line."""
        return ((text, spec.source.path, line) for spec in self.specs for text, line in spec.entries(key))

    def applies_to(self, page: str | None) -> bool:
        """`page` is relative to the top rules file, or None for text with no name."""
        if page is None:
            return not self.only
        return (not self.only or globs.matches(self.only, page)) and not globs.matches(self.skip, page)

    @cached_property
    def _phrase_index(self) -> PhraseIndex:
        return PhraseIndex(self._phrases)

    def exceptions_in(self, reading: Reading) -> Iterator[tuple[Span, str]]:
        yield from ((span, literal.text) for literal in self._literals for span in literal.find(reading))
        if self._phrases:
            yield from ((span, phrase.entry) for span, phrase in self._phrase_index.find(reading))

    def excuser(self, reading: Reading) -> Excused:
        """Looks for the exceptions only once there is a hit to excuse."""
        found: list[Spans] = []

        def excused(start: int, end: int) -> bool:
            if not found:
                found.append(Spans(span for span, _ in self.exceptions_in(reading)))
            return found[0].hold(start, end)

        return excused

    def as_json(self, lang: Lang) -> dict[str, Any]:
        own = {key.en: self.spec.get(key.en) for key in self.kind.module.KEYS if key.en in self.spec}
        if "words" in own or any("words" in spec for spec in self.specs):
            own["words"] = [text for text, _, _ in self.entries("words")]
        shared = {
            key: [text for text, _, _ in self.entries(key)]
            for key in ("except", "except_words", "only", "skip", "passes", "fails")
        }
        source = {"path": self.spec.source.path, "line": self.spec.line}
        about = {
            "id": self.id,
            "kind": self.kind.finding,
            "reason": self.reason.say(lang),
            "author": self.author,
            "locked": self.locked,
        }
        return about | source | own | shared


class Rules:
    """Everything that a rules file says, with the files that it was built from."""

    def __init__(self, path: str, root: str, files: Files) -> None:
        self.path = path
        self.other_paths: list[str] = []
        """Of the files and packs that the command line names beside that one."""
        self.root = root
        """The folder that page patterns are relative to."""
        self.files = files
        self.lang: Lang = "en"
        self.language = "cs"
        self.stated_language: str | None = None
        self.grammar = Grammar()
        self.pages: Spec | None = None
        self.rules: list[Rule] = []
        self.left_out: list[tuple[Rule, str]] = []
        self.sources: dict[str, bytes] = {}
        self.rules_files: set[str] = set()
        """Those of `sources` that hold rules."""
        self.notes: list[Note] = []
        self.lists = WordLists()

    def setting(self, key: str) -> list[str]:
        """A list under `pages`."""
        return list(self.pages.get(key, ())) if self.pages else []

    @cached_property
    def reader(self) -> Reader:
        own = self.pages.get("formats", {}) if self.pages else {}
        return Reader(
            technical_fields=self.setting("technical_fields"),
            formats={"." + extension.lower().lstrip("*."): names[0].lower() for extension, names in own.items()},
            reads_front_matter=self.pages.get("front_matter", True) if self.pages else True,
        )

    def is_archived(self, path: str) -> bool:
        archive = self.setting("archive")
        return bool(archive) and globs.matches(archive, relative(path, self.root))

    def is_named_by_extension(self, path: str) -> bool:
        """Whether `include` asks for the file by its extension, as "data/*.yaml" does."""
        patterns = self._patterns_by_extension.get(extension_of(path), ())
        return bool(patterns) and globs.matches(patterns, relative(path, self.root))

    @cached_property
    def _patterns_by_extension(self) -> dict[str, list[str]]:
        return globs.by_named_extension(self.setting("include"))

    def refuse_unknown_format(self, path: str) -> None:
        """A page that is read in the wrong format would pass unchecked. Raises BadInput."""
        if format_of(path, self.reader.formats) or not self.is_named_by_extension(path):
            return
        extension, known = extension_of(path), ", ".join(FORMATS)
        raise BadInput(
            Message(
                "copygate cannot read {extension} files. If they are text, say how to read them, such as pages: "
                "formats: {{{extension}: html}}. Otherwise take them out of `include`. The formats are: {known}.",
                extension=extension,
                known=known,
            )
        )

    def content_of(self, path: str) -> Decoded:
        """A page that may lie anywhere, as one named on the command line may. Raises BadInput."""
        return self.reader.decode(self.files.read(path, self.reader.most_bytes(path), named_by_user=True), path)

    @cached_property
    def by_id(self) -> dict[str, Rule]:
        return {rule.id: rule for rule in self.rules}

    @cached_property
    def price_rule(self) -> Rule | None:
        return next((rule for rule in self.rules if rule.check.catalog), None)

    @property
    def catalog(self) -> Catalog | None:
        return self.price_rule.check.catalog if self.price_rule else None

    def triggered_by(self, reading: Reading) -> list[Rule]:
        """The rules that can have a hit on the page. The rest are never looked at, however many they are."""
        always, by_word = self._triggers
        words = by_word.keys() & reading.vocabulary if by_word else ()
        if self._has_beginnings:
            words = {*words, *by_word.keys() & reading.beginnings}
        return [self.rules[number] for number in sorted(always.union(*(by_word[word] for word in words)))]

    @cached_property
    def _has_beginnings(self) -> bool:
        return any(word[-1] == "*" for word in self._triggers[1])

    @cached_property
    def _triggers(self) -> tuple[set[int], dict[str, tuple[int, ...]]]:
        always: set[int] = set()
        by_word: dict[str, tuple[int, ...]] = {}
        for number, rule in enumerate(self.rules):
            triggers = rule.check.triggers
            if triggers is None or len(self.rules) < 3:
                always.add(number)
            else:
                for word in triggers:
                    by_word[word] = (*by_word.get(word, ()), number)
        return always, by_word
