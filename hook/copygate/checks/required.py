"""`required`: a scope that has a `when` hit must have its companion too. With no `when`, every page must."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from copygate.base.messages import Message
from copygate.checks.check import Check, Excused, Hit, Reading, Spans
from copygate.checks.context import Context
from copygate.checks.matcher import FORM_KEYS, WHEN_KEYS, Literal, Matcher
from copygate.checks.scopes import WITHIN, scope_at
from copygate.checks.spec import Key, Spec
from copygate.language.words import Span
from copygate.pages.page import Field

KEYS = (
    *WHEN_KEYS,
    Key(
        "must_have",
        "musi_byt",
        "texts",
        Message(
            "The required text, as a regular expression (a search pattern): `'APR \\d+'`. If you list several, any "
            "one is enough."
        ),
    ),
    Key(
        "must_have_words",
        "musi_byt_slova",
        "texts",
        Message(
            "The required text, as words or phrases that count in every inflected form: `[food supplement]`. If you "
            "list several, any one is enough."
        ),
    ),
    Key(
        "must_have_all",
        "musi_byt_vse",
        "texts",
        Message("Texts that must all be there, word for word (capitals aside). The finding says which are missing."),
    ),
    WITHIN,
    *FORM_KEYS,
)
REASON = None

_READABLE = re.compile(r"(?:\\b|[^\\\[{(?*])+")
_TOP_OF_THE_PAGE = Field(path=(), value="", source=(0, 0), blocks=[])
"""Where a finding about a whole page points. It quotes no text, so an accepted one outlasts any edit."""


class _Companion(NamedTuple):
    """One thing that a scope must have, and where the page has it."""

    name: str
    """Empty if it cannot be put in words."""
    places: Spans


class Required(Check):
    def __init__(self, spec: Spec, _context: Context) -> None:
        self._when = Matcher(spec, "when", "when_words") if "when" in spec or "when_words" in spec else None
        self._any_of = Matcher(spec, "must_have", "must_have_words", "must_have_all")
        self._all_of = [Literal(text) for text in spec.get("must_have_all", ())]
        self._within = spec.get("within", "page")
        # A real regular expression tells a copywriter nothing; there the reason must say what is missing.
        plain = [text.replace(r"\b", "") for text in spec.get("must_have", []) if _READABLE.fullmatch(text)]
        self._any_of_name = " / ".join(spec.get("must_have_words", []) + plain).replace("|", " / ")
        if self._within != "page":
            spec.need("when", "when_words")

    @property
    def triggers(self) -> Iterable[str] | None:
        return self._when.triggers if self._when else None

    def dead_parts(self, reading: Reading) -> Iterator[tuple[Message, bool]]:
        """A pattern also matches inside a longer word. That suits a stem, but not an acronym: "APR" is in "April"."""
        written = (pattern.written for pattern in self._any_of.patterns)
        for text in (text for text in written if text.isupper() and text.isalpha()):
            if longer := sorted(word for word in reading.vocabulary - {text.lower()} if text.lower() in word):
                note = Message(
                    '"{text}" is satisfied by a longer word, such as "{longer}". Write it under must_have_words.',
                    text=text,
                    longer=longer[0],
                )
                yield note, False

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        scopes = self._scopes(reading, excused)
        companions = list(self._companions(reading)) if scopes else []
        for scope, hit in scopes.items():
            if missing := [one.name for one in companions if not one.places.any_within(*scope)]:
                wanted = "; ".join(filter(None, missing))
                yield hit._replace(detail=_missing(self._within, wanted) if wanted else None)

    def _scopes(self, reading: Reading, excused: Excused) -> dict[Span, Hit]:
        """Those that need the companions, each with the place at which it would be reported."""
        if self._when is None:
            return {(0, len(reading.text)): Hit(0, 0, field=_TOP_OF_THE_PAGE)}
        scopes: dict[Span, Hit] = {}
        for start, end in self._when.hits(reading, excused):
            scope = scope_at(reading.page, start, self._within)
            scopes.setdefault(scope, Hit(start, end, scope=scope))
        return scopes

    def _companions(self, reading: Reading) -> Iterator[_Companion]:
        if self._any_of.patterns or self._any_of.index.phrases:
            yield _Companion(self._any_of_name, _seen(self._any_of.find(reading), reading))
        for literal in self._all_of:
            whole = (span for span in literal.find(reading) if not _cuts_a_word(reading.text, span))
            yield _Companion(" ".join(literal.text.split()), _seen(whole, reading))


def _seen(spans: Iterable[Span], reading: Reading) -> Spans:
    return Spans(
        span for span in spans if not reading.page.is_unseen(span[0]) and not reading.is_mere_word_of_address(*span)
    )


def _cuts_a_word(text: str, span: Span) -> bool:
    """The "IČ" of "DIČ" is no company number, nor is "118+" a warning."""
    edges = (text[offset - 1 : offset + 1] for offset in span if 0 < offset < len(text))
    return any(edge.isalpha() or edge.isdecimal() for edge in edges)


def _missing(within: str, wanted: str) -> Message:
    return {
        "sentence": Message("Missing from this sentence: {text}", text=wanted),
        "paragraph": Message("Missing from this paragraph: {text}", text=wanted),
        "section": Message("Missing from this section: {text}", text=wanted),
        "page": Message("Missing from this page: {text}", text=wanted),
    }[within]


build = Required
