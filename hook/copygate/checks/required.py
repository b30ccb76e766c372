"""`required`: a scope that has a `when` hit must have its companion too."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from copygate.base.messages import Message
from copygate.checks.check import Check, Excused, Hit, Reading, Spans
from copygate.checks.context import Context
from copygate.checks.matcher import FORM_KEYS, WHEN_KEYS, Matcher
from copygate.checks.scopes import WITHIN, scope_at
from copygate.checks.spec import Key, Spec

KEYS = (
    *WHEN_KEYS,
    Key(
        "must_have",
        "musi_byt",
        "texts",
        Message("A regular expression for the companion. Of several, any one will do."),
    ),
    Key("must_have_words", "musi_byt_slova", "texts", Message("The companion as words. Any one will do.")),
    WITHIN,
    *FORM_KEYS,
)
REASON = None

_READABLE = re.compile(r"(?:\\b|[^\\\[{(?*])+")


class Required(Check):
    def __init__(self, spec: Spec, _context: Context) -> None:
        self._when = Matcher(spec, "when", "when_words")
        self._companion = Matcher(spec, "must_have", "must_have_words")
        self._within = spec.get("within", "page")
        # A real regular expression tells a copywriter nothing; there the reason must say what is missing.
        plain = [text.replace(r"\b", "") for text in spec.get("must_have", []) if _READABLE.fullmatch(text)]
        wanted = " / ".join(spec.get("must_have_words", []) + plain).replace("|", " / ")
        self._detail = _missing(self._within, wanted) if wanted else None

    @property
    def triggers(self) -> Iterable[str] | None:
        return self._when.triggers

    def dead_parts(self, reading: Reading) -> Iterator[tuple[Message, bool]]:
        """A pattern also matches inside a longer word. That suits a stem, but not an acronym: "APR" is in "April"."""
        written = (pattern.written for pattern in self._companion.patterns)
        for text in (text for text in written if text.isupper() and text.isalpha()):
            if longer := sorted(word for word in reading.vocabulary - {text.lower()} if text.lower() in word):
                note = Message(
                    '"{text}" is satisfied by a longer word, such as "{longer}". Write it under must_have_words.',
                    text=text,
                    longer=longer[0],
                )
                yield note, False

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        hits = self._when.hits(reading, excused)
        if not hits:
            return
        found = self._companion.find(reading)
        companions = Spans(
            span for span in found if not reading.page.is_unseen(span[0]) and not reading.is_mere_word_of_address(*span)
        )
        seen = set()
        for start, end in hits:
            scope = scope_at(reading.page, start, self._within)
            if scope not in seen and not companions.any_within(*scope):
                yield Hit(start, end, detail=self._detail, scope=scope)
            seen.add(scope)


def _missing(within: str, wanted: str) -> Message:
    return {
        "sentence": Message("Missing from this sentence: {text}", text=wanted),
        "paragraph": Message("Missing from this paragraph: {text}", text=wanted),
        "section": Message("Missing from this section: {text}", text=wanted),
        "page": Message("Missing from this page: {text}", text=wanted),
    }[within]


build = Required
