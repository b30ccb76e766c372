"""`lengths`: a text outside `min`..`max`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import Message, Plural, sentences
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.shapes import key_name
from copygate.checks.spec import Key, Spec
from copygate.language.counting import COUNTERS, fits_gsm
from copygate.pages.page import Block, Page

KEYS = (
    Key(
        "of",
        "ceho",
        "text",
        Message(
            "What is measured: `h1` (the main heading), `heading`, `sentence`, `paragraph`, `page`, or a field of the "
            "front matter or of data, such as `seo.title`. `copygate prose FILE` shows a page's fields."
        ),
    ),
    Key("max", "max", "number", Message("The greatest length that still passes, such as `60`.")),
    Key("min", "min", "number", Message("The shortest length that still passes, such as `20`.")),
    Key(
        "count",
        "pocitat",
        "choice",
        Message(
            "What the length is counted in: characters (the default), words, or characters as the network X or an SMS "
            "counts them."
        ),
        (("characters", "znaky"), ("words", "slova"), ("x", "x"), ("sms", "sms")),
    ),
)
REASON = Message("The text is too long or too short.")

_PARTS = {"h1": "h1", "heading": "nadpis", "sentence": "veta", "paragraph": "odstavec", "page": "stranka"}


class _Measured(NamedTuple):
    place: Hit
    text: str


class Lengths(Check):
    def __init__(self, spec: Spec, _context: Context) -> None:
        spec.need("of")
        spec.need("max", "min")
        self._field: str = spec.get("of", "")
        self._part = next((part for part, czech in _PARTS.items() if key_name(self._field) in (part, czech)), None)
        self._min, self._max = spec.get("min", 0), spec.get("max")
        self._unit = spec.get("count", "characters")
        if self._max is not None and self._min > self._max:
            spec.mistake(Message("min is greater than max. Swap them."), "min")

    @property
    def measured_field(self) -> str | None:
        return None if self._part else self._field

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        for place, text in self._texts(reading.page):
            length = COUNTERS[self._unit](text)
            is_allowed = self._min <= length and (self._max is None or length <= self._max)
            if not is_allowed and (place.field or not excused(place.start, place.end)):
                yield place._replace(detail=self._detail(text, length))

    def _detail(self, text: str, length: int) -> Message:
        size = _size(length, self._unit)
        if length < self._min:
            fault = Message(
                "The text has {size}, and must have at least {least}. Make it longer.", size=size, least=self._min
            )
        else:
            fault = Message("The text has {size}, and may have at most {most}. Shorten it.", size=size, most=self._max)
        if self._unit == "sms" and not fits_gsm(text):
            return sentences(
                fault,
                Message(
                    "Because of an accent, an emoji or another special character, one SMS holds only 70 characters."
                ),
            )
        return fault

    def dead_parts(self, reading: Reading) -> Iterator[tuple[Message, bool]]:
        if self._part is None:
            absent = Message("No page has the field {field}.", field=self._field)
            yield absent, any(field.name == self._field for field in reading.page.fields)

    def _texts(self, page: Page) -> Iterator[_Measured]:
        if self._part is None:
            return self._field_values(page)
        if self._part == "sentence":
            return self._sentences(page)
        if self._part == "page":
            return _body(page)
        return (_together(page, [block]) for block in page.blocks if self._is_measured(block))

    def _field_values(self, page: Page) -> Iterator[_Measured]:
        for field in page.fields:
            if field.name != self._field:
                continue
            # A field that is no prose, such as a slug, has no blocks.
            yield _together(page, field.blocks) if field.blocks else _Measured(Hit(0, 0, field=field), field.value)

    def _sentences(self, page: Page) -> Iterator[_Measured]:
        """A field is often a mere label, so its sentences can be too long but never too short."""
        kinds = ("paragraph", "cell") if self._min else ("paragraph", "cell", "field")
        for block in page.blocks:
            if block.kind in kinds:
                yield from (_Measured(Hit(*span), page.shown(*span)) for span in page.sentences(block))

    def _is_measured(self, block: Block) -> bool:
        return block.level == 1 if self._part == "h1" else block.kind == self._part

    def sample_page(self, sentence: str) -> str:
        if sentence.startswith(("---\n", "+++\n", "{\n")):
            return sentence
        if self._part in ("h1", "heading"):
            return sentence if sentence.startswith("#") or "\n" in sentence.strip() else f"# {sentence}"
        if self._part:
            return sentence
        value = json.dumps(sentence.strip(), ensure_ascii=False)
        for key in reversed(self._field.split(".")):
            value = f"{{{json.dumps(key, ensure_ascii=False)}: {value}}}"
        return f"---\n{value}\n---\n"


def _size(length: int, unit: str) -> Message:
    return {
        "characters": Plural("{count} character", "{count} characters", length),
        "words": Plural("{count} word", "{count} words", length),
        "x": Plural("{count} character on X", "{count} characters on X", length),
        "sms": Plural("{count} SMS unit", "{count} SMS units", length),
    }[unit]


def _body(page: Page) -> Iterator[_Measured]:
    if blocks := [block for block in page.blocks if block.kind not in ("field", "label")]:
        yield _together(page, blocks)


def _together(page: Page, blocks: Sequence[Block]) -> _Measured:
    text = "\n".join(page.shown(block.start, block.end) for block in blocks)
    return _Measured(Hit(blocks[0].start, blocks[-1].end), text)


build = Lengths
