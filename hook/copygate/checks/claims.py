"""`claims`: a `when` hit must lie inside an approved wording."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile

from copygate.base import limits
from copygate.base.messages import BadInput, Message, about, quoted
from copygate.checks.check import Check, Excused, Hit, Reading, Spans
from copygate.checks.context import Context
from copygate.checks.matcher import FORM_KEYS, WHEN_KEYS, Literal, Matcher
from copygate.checks.spec import Key, Spec
from copygate.language.words import Span, Words, composed
from copygate.pages.page import Page

KEYS = (
    *WHEN_KEYS,
    Key("approved", "schvalena", "texts", Message("The approved wordings: a list, or a file with one wording a line.")),
    *FORM_KEYS,
)
REASON = Message("This may be said only in an approved wording.")

_ROOT = 4
_JOINT = re.compile(r"(?:,|,?\s(?:a|i|and))\s+(?:také\s|též\s|also\s)?")
_PROMISES_MORE = re.compile(
    r"\s*(?:[,–—-]\s*|(?=a |i |and ))((?:(?:a|i|and)\s(?:proto|tak|tím|navíc|díky tomu|také|so|thus|also)\s"
    r"|(?:takže|čímž|díky čemuž|so|meaning)\s|(?:a|i|and)\s(?:ke?|to)\s"
    r"|(?:a\s|and\s)?(?:vás\s)?(?:o?chrán|vy?léč|léč|zbav|posil|zlepš|zvyš|sniž|zabr|předch|pomáh|zaruč|zaji|dod[aá]"
    r"|protect|prevent|cure|boost|keep|fight|improv|help|stop))[^.!?]*)"
)
_GOES_ON = Message("The approved wording goes on to promise more.")


class Claims(Check):
    def __init__(self, spec: Spec, _context: Context) -> None:
        self._when = Matcher(spec, "when", "when_words")
        self._wordings = _read_wordings(spec) if spec.need("approved") else []
        self._approved = [Literal(_one_spelling(wording.rstrip(".!") or wording)) for wording in self._wordings]

    @property
    def triggers(self) -> Iterable[str] | None:
        return self._when.triggers

    @property
    def resolved(self) -> dict[str, list[str]]:
        return {"approved": self._wordings}

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        hits = self._when.hits(reading, excused)
        said = Words(_one_spelling(reading.text)) if hits else reading
        spans = sorted(self._approved_spans(said, reading.page) if hits else ())
        approved = Spans(spans)
        for start, end in hits:
            first, last = reading.page.sentence_at(start)
            if not approved.hold(start, end):
                nearest = self._nearest(
                    said.lower[max(first, start - 150) : min(last, end + 150)], said.lower[start:end]
                )
                yield Hit(
                    start,
                    end,
                    detail=Message("Nearest approved wording: {wording}", wording=quoted(nearest, 400))
                    if nearest
                    else None,
                )
                continue
            closes = max(stop for opens, stop in spans if opens <= start < stop)
            more = _PROMISES_MORE.match(reading.lower, closes, last)
            if more and not approved.any_within(closes, last) and not excused(*more.span(1)):
                yield Hit(*more.span(1), detail=_GOES_ON)

    def _approved_spans(self, said: Words, page: Page) -> Iterator[Span]:
        """With the wordings that share their opening with the one before: "… k funkci svalů a k udržení kostí"."""
        text, lower = said.text, said.lower
        for wording in self._approved:
            for start, end in wording.find(said):
                # "Vitamin B1" is not the start of "Vitamin B12", nor the end of "Multivitamin B1".
                if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
                    opening, last = lower[start:end].split(), page.sentence_at(start)[1]
                    while (joint := _JOINT.match(lower, end, last)) and (
                        further := self._continued(opening, lower, joint.end())
                    ):
                        end = further
                    yield start, end

    def _continued(self, opening: list[str], lower: str, start: int) -> int:
        """Where the rest of another wording ends, if it stands here; or else 0."""
        ends = [0]
        for words in (wording.text.lower().split() for wording in self._approved):
            shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(words, opening, strict=False))))
            is_same_subject = shared > (words[0] == "vitamin")
            for cut in range(1, min(shared + 1, len(words))) if is_same_subject else ():
                rest = re.compile(r"\s+".join(map(re.escape, words[cut:])) + r"(?!\w)").match(lower, start)
                ends.append(rest.end() if rest else 0)
        return max(ends)

    def _nearest(self, sentence: str, hit: str) -> str | None:
        """Only one that is about the same thing, which is to say that it has the hit's word."""
        said, roots = _trigrams(sentence), [word[:_ROOT] for word in hit.split()]
        kindred = [
            wording for wording in self._wordings if any(root in _one_spelling(wording).lower() for root in roots)
        ]
        return max(kindred, key=lambda one: len(said & _trigrams(one)) / len(said | _trigrams(one)), default=None)


def _one_spelling(text: str) -> str:
    """Of the same length."""
    return re.sub("(?<=[Vv]itam)í(?=n)", "i", text)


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
