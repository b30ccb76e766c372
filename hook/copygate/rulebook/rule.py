"""One rule in force."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from copygate.base.messages import Lang, Message, verbatim
from copygate.checks import Kind
from copygate.checks.check import Check, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.spec import Spec
from copygate.rulebook import globs
from copygate.rulebook.definitions import Definition
from copygate.rulebook.exceptions import Exceptions
from copygate.rulebook.keys import LIMITS_OF_EXCEPTIONS
from copygate.rulebook.overlaps import each_place_once
from copygate.rulebook.pages import PageProfile

_SHARED_LISTS = ("except", "except_words", "only", "skip", "passes", "fails")


class WrittenText(NamedTuple):
    text: str
    path: str
    line: int


class Rule(NamedTuple):
    id: str
    kind: Kind
    spec: Spec
    adjustments: Sequence[Spec]
    """Those that hold everywhere."""
    limited_exceptions: Sequence[Spec]
    """The adjustments that hold only on certain pages or in one sentence."""
    check: Check
    exceptions: Exceptions
    reason: Message
    author: str | None
    locked: bool
    only: Sequence[str]
    skip: Sequence[str]
    only_language: str | None
    """Where `languages` is set, a pack's rule applies only to pages in this language."""

    @property
    def place(self) -> str:
        return self.spec.place

    @property
    def specs(self) -> tuple[Spec, ...]:
        return self.spec, *self.adjustments

    @property
    def own_adjustments(self) -> list[Spec]:
        """All that the user has written, limited or not."""
        return [spec for spec in (*self.adjustments, *self.limited_exceptions) if not spec.source.is_pack]

    def entries(self, key: str) -> list[WrittenText]:
        """The texts under a key, in all of `specs`."""
        return [WrittenText(text, spec.source.path, line) for spec in self.specs for text, line in spec.entries(key)]

    def texts(self, key: str) -> list[str]:
        return [entry.text for entry in self.entries(key)]

    def is_for_language_of(self, page: PageProfile) -> bool:
        return self.only_language in (None, page.language.code)

    def applies_to(self, page: PageProfile) -> bool:
        if not self.is_for_language_of(page):
            return False
        if page.name is None:
            return not self.only
        is_wanted = not self.only or globs.matches(self.only, page.name)
        return is_wanted and not globs.matches(self.skip, page.name)

    @property
    def gives_way_to(self) -> Sequence[str]:
        ids: Sequence[str] = self.spec.get("gives_way_to", ())
        return ids

    def hits(self, reading: Reading, applied: Sequence[Rule] = ()) -> Iterator[Hit]:
        """`applied` are all the rules that the page is checked against."""
        found = self.unjoined_hits(reading)
        if found and self.gives_way_to:
            from copygate.rulebook.precedence import without_claims_of

            for graver in filter(self._leaves_claims_to, applied):
                found = without_claims_of(graver, found, reading)
        return each_place_once(found, reading.page)

    def unjoined_hits(self, reading: Reading) -> Sequence[Hit]:
        """As its check gives them. They are kept, since each rule that gives way to this one asks for them."""
        if self.check not in reading.hits:
            reading.hits[self.check] = list(self.check.find(reading, self.exceptions.on(reading)))
        return reading.hits[self.check]

    def _leaves_claims_to(self, other: Rule) -> bool:
        """A locked rule's finding must not become one that can be accepted."""
        return other.id in self.gives_way_to and (other.locked or not self.locked)

    def as_json(self, message_language: Lang) -> dict[str, Any]:
        described: dict[str, Any] = {
            "id": self.id,
            "kind": self.kind.finding,
            "reason": self.reason.say(message_language),
            "author": self.author,
            "locked": self.locked,
            "path": self.spec.source.path,
            "line": self.spec.line,
        }
        described |= {key.en: self.spec.get(key.en) for key in self.kind.module.KEYS if key.en in self.spec}
        if "register_file" in self.spec:
            described = {key: value for key, value in described.items() if key != "translation"} | self.check.resolved
        if any("words" in spec for spec in self.specs):
            described["words"] = self.texts("words")
        described |= {key: self.texts(key) for key in _SHARED_LISTS}
        adjustments = [dict(spec.values) for spec in self.own_adjustments]
        return described | {"only_language": self.only_language, "adjustments": adjustments}


def build_rule(definition: Definition, context: Context, limits_packs: bool) -> Rule:
    """`limits_packs` is whether a pack applies only to pages in its own language."""
    kind, spec = definition.kind, definition.spec
    limited = [one for one in definition.adjustments if any(key in one for key in LIMITS_OF_EXCEPTIONS)]
    adjustments = [one for one in definition.adjustments if one not in limited]
    specs = (spec, *adjustments)
    return Rule(
        id=definition.id,
        kind=kind,
        spec=spec,
        adjustments=adjustments,
        limited_exceptions=limited,
        check=kind.module.build(spec, context),
        exceptions=Exceptions(specs, limited),
        reason=_last_reason(specs) or kind.module.REASON or verbatim(""),
        author=spec.get("author"),
        locked=any(one.get("locked") for one in specs),
        only=tuple(spec.get("only", ())),
        skip=tuple(pattern for one in specs for pattern in one.get("skip", ())),
        only_language=spec.source.language if limits_packs and spec.source.is_pack else None,
    )


def _last_reason(specs: Sequence[Spec]) -> Message | None:
    reasons = [spec.get("reason") for spec in specs if spec.get("reason")]
    return verbatim(" ".join(reasons[-1].split())) if reasons else None
