"""`claims`: a `when` hit must lie inside an approved wording."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from copygate.base import limits
from copygate.base.messages import BadInput, Message, about, quoted
from copygate.checks.check import Check, Excused, Hit, Reading, Spans
from copygate.checks.context import Context
from copygate.checks.matcher import FORM_KEYS, WHEN_KEYS, Literal, Matcher
from copygate.checks.spec import Key, Spec
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.language.words import Span, Words, composed, shared_start
from copygate.pages.page import Page

KEYS = (
    *WHEN_KEYS,
    Key(
        "approved",
        "schvalena",
        "texts",
        Message(
            "The approved wordings, as a list or as the name of a file with one on each line. What `when` or "
            "`when_words` finds may stand only inside one of them."
        ),
    ),
    *FORM_KEYS,
)
REASON = Message("This may be said only in an approved wording.")

_ROOT = 4
_CONTEXT = 150
"""How much of its sentence, on each side of a hit, is compared with the approved wordings."""
_JOINT = r"(?:,|,?\s@claims.joints)\s+(?:@claims.also\s)?"
_PROMISES_MORE = r"\s*(?:[,–—-]\s*|(?=@claims.joints\s))((?:@claims.consequences\s|@claims.promises)[^.!?]*)"
_GOES_ON = Message("The approved wording is followed by a further promise. Leave that part out.")


class Claims(Check):
    def __init__(self, spec: Spec, _context: Context) -> None:
        self._when = Matcher(spec, "when", "when_words")
        self._wordings = _read_wordings(spec) if spec.need("approved") else []
        self._approved = [Literal(_one_spelling(wording.rstrip(".!") or wording)) for wording in self._wordings]

    @property
    def triggers(self) -> Iterable[str] | None:
        return self._when.triggers

    @property
    def resolved(self) -> dict[str, object]:
        return {"approved": self._wordings}

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        hits = self._when.hits(reading, excused)
        if not hits:
            return
        page, said = reading.page, Words(_one_spelling(reading.text))
        spans = sorted(self._approved_spans(said, page))
        approved = Spans(spans)
        for start, end in hits:
            sentence = page.sentence_at(start)
            if not approved.hold(start, end):
                yield Hit(start, end, detail=self._advice(said.lower, (start, end), sentence))
                continue
            wording_end = max(last for first, last in spans if first <= start < last)
            more = page.language.lexicon.regex(_PROMISES_MORE).match(reading.lower, wording_end, sentence[1])
            if more and not approved.any_within(wording_end, sentence[1]) and not excused(*more.span(1)):
                yield Hit(*more.span(1), detail=_GOES_ON)

    def _approved_spans(self, said: Words, page: Page) -> Iterator[Span]:
        text = said.text
        for wording in self._approved:
            for start, end in wording.find(said):
                # "Vitamin B1" is not the start of "Vitamin B12", nor the end of "Multivitamin B1".
                if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
                    yield start, self._end_of_the_list(said.lower, start, end, page)

    def _end_of_the_list(self, lower: str, start: int, end: int, page: Page) -> int:
        """Wordings that begin alike may be listed with their beginning said once: "Zinc supports A and B"."""
        first_wording, sentence_end = lower[start:end].split(), page.sentence_at(start)[1]
        while joint := page.language.lexicon.regex(_JOINT).match(lower, end, sentence_end):
            further = max(self._ends_of_a_rest(first_wording, lower, joint.end()), default=None)
            if further is None:
                break
            end = further
        return end

    def _ends_of_a_rest(self, first_wording: list[str], lower: str, start: int) -> Iterator[int]:
        """Where the rest of each wording ends that stands here, and has the same subject as the first."""
        for wording in self._approved:
            words = wording.text.lower().split()
            shared = shared_start(words, first_wording)
            if not shared or (shared == 1 and EVERY_LANGUAGE.is_one_of("claims.kinds_of_subject", words[0])):
                continue
            for cut in range(1, min(shared + 1, len(words))):
                if rest := re.compile(r"\s+".join(map(re.escape, words[cut:])) + r"(?!\w)").match(lower, start):
                    yield rest.end()

    def _advice(self, lower: str, hit: Span, sentence: Span) -> Message | None:
        (start, end), (first, last) = hit, sentence
        nearest = self._nearest(lower[max(first, start - _CONTEXT) : min(last, end + _CONTEXT)], lower[start:end])
        return Message("Nearest approved wording: {wording}", wording=quoted(nearest, 400)) if nearest else None

    def _nearest(self, sentence: str, hit: str) -> str | None:
        """Only one that is about the same thing, which is to say that it has the hit's word."""
        said, roots = _trigrams(sentence), [word[:_ROOT] for word in hit.split()]
        kindred = [
            wording for wording in self._wordings if any(root in _one_spelling(wording).lower() for root in roots)
        ]
        return max(kindred, key=lambda one: len(said & _trigrams(one)) / len(said | _trigrams(one)), default=None)


def _one_spelling(text: str) -> str:
    """Words that may be spelt two ways get one. Every character keeps its place."""
    for letter, doublet in EVERY_LANGUAGE.patterns("doublets").items():
        text = re.sub(doublet, letter, text)
    return text


@lru_cache(maxsize=4096)
def _trigrams(text: str) -> frozenset[str]:
    padded = f" {text.lower()} "
    return frozenset(padded[index : index + 3] for index in range(len(padded) - 2))


def _read_wordings(spec: Spec) -> list[str]:
    values: list[str] = spec.get("approved")
    if spec.nodes["approved"].items is not None or not re.search(r"^\S+$|\.(?:txt|md|csv)$", values[0]):
        return values
    try:
        text = spec.source.decoder.decode(spec.source.read(values[0], limits.RULES_BYTES)[1]).text
    except BadInput as problem:
        spec.mistake(about(values[0], problem.message), "approved")
        return []
    lines = [composed(line).strip() for line in text.split("\n")]
    wordings = [line for line in lines if line and not line.startswith("#")]
    if not wordings:
        spec.mistake(
            about(values[0], Message("The file has no wording. Write one a line.")),
            "approved",
        )
    return wordings


build = Claims
