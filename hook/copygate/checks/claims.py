"""`claims`: a `when` hit must lie inside an approved wording."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from copygate.base import limits
from copygate.base.decoding import decode
from copygate.base.messages import BadInput, Message, quoted
from copygate.checks.check import Check, Excused, Hit, Reading, Spans
from copygate.checks.matcher import FORM_KEYS, WHEN_KEYS, Literal, Matcher
from copygate.checks.spec import Key, Spec
from copygate.language.words import composed

KEYS = (
    *WHEN_KEYS,
    Key("approved", "schvalena", "texts", "The approved wordings: a list, or a file with one wording a line."),
    *FORM_KEYS,
)
REASON = Message("This may be said only in an approved wording.", "Toto se smí říci jen schváleným zněním.")


class Claims(Check):
    def __init__(self, spec: Spec) -> None:
        self._when = Matcher(spec, "when", "when_words")
        self._wordings = _read_wordings(spec) if spec.need("approved") else []
        self._approved = [Literal(wording.rstrip(".!") or wording) for wording in self._wordings]

    @property
    def triggers(self) -> Iterable[str] | None:
        return self._when.triggers

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        hits = self._when.hits(reading, excused)
        approved = Spans(self._approved_spans(reading) if hits else ())
        for start, end in hits:
            if not approved.hold(start, end):
                first, last = reading.page.sentence_at(start)
                nearest = self._nearest(reading.lower[max(first, start - 150) : min(last, end + 150)])
                yield Hit(
                    start,
                    end,
                    detail=Message("Nearest approved wording: ", "Nejbližší schválené znění: ") + quoted(nearest, 400),
                )

    def _approved_spans(self, reading: Reading) -> Iterator[tuple[int, int]]:
        text = reading.text
        for wording in self._approved:
            for start, end in wording.find(reading):
                # "Vitamin B1" is not the start of "Vitamin B12", nor the end of "Multivitamin B1".
                if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
                    yield start, end

    def _nearest(self, sentence: str) -> str:
        said = _trigrams(sentence)
        return max(self._wordings, key=lambda wording: len(said & _trigrams(wording)) / len(said | _trigrams(wording)))


@lru_cache(maxsize=4096)
def _trigrams(text: str) -> frozenset[str]:
    padded = f" {text.lower()} "
    return frozenset(padded[index : index + 3] for index in range(len(padded) - 2))


def _read_wordings(spec: Spec) -> list[str]:
    values: list[str] = spec.get("approved")
    if spec.nodes["approved"].items is not None or not re.search(r"^\S+$|\.(?:txt|md|csv)$", values[0]):
        return values
    try:
        text = decode(spec.source.read(values[0], limits.RULES_BYTES)[1]).text
    except BadInput as problem:
        spec.mistake(f"{values[0]}: " + problem.message, "approved")
        return []
    lines = [composed(line).strip() for line in text.split("\n")]
    wordings = [line for line in lines if line and not line.startswith("#")]
    if not wordings:
        spec.mistake(
            f"{values[0]}: "
            + Message(
                "The file has no wording. Write one a line.", "V souboru není žádné znění. Pište jedno na řádek."
            ),
            "approved",
        )
    return wordings


build = Claims
