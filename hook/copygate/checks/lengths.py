"""`lengths`: a text outside `min`..`max`."""

from __future__ import annotations

import json
from collections.abc import Iterator

from copygate.base.messages import Message, counted
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.spec import Key, Spec, key_name
from copygate.language.counting import COUNTERS, fits_gsm
from copygate.pages.page import Block, Page

KEYS = (
    Key("of", "ceho", "text", "A front-matter field (`seo.title`), or h1, heading, sentence, paragraph or page."),
    Key("max", "max", "number", "The greatest length allowed."),
    Key("min", "min", "number", "The least length allowed."),
    Key(
        "count",
        "pocitat",
        "choice",
        "What is counted. The default is characters.",
        (("characters", "znaky"), ("words", "slova"), ("x", "x"), ("sms", "sms")),
    ),
)
REASON = Message("The text does not have the allowed length.", "Text nemá povolenou délku.")

_PARTS = {"h1": "h1", "heading": "nadpis", "sentence": "veta", "paragraph": "odstavec", "page": "stranka"}
_UNITS = {
    "characters": ("character|characters", "znak|znaky|znaků"),
    "words": ("word|words", "slovo|slova|slov"),
    "x": ("character on X|characters on X", "znak na X|znaky na X|znaků na X"),
    "sms": ("SMS unit|SMS units", "znak SMS|znaky SMS|znaků SMS"),
}


class Lengths(Check):
    def __init__(self, spec: Spec) -> None:
        spec.need("of")
        spec.need("max", "min")
        self._field: str = spec.get("of", "")
        self._part = next((part for part, czech in _PARTS.items() if key_name(self._field) in (part, czech)), None)
        self._min, self._max = spec.get("min", 0), spec.get("max")
        self._unit = spec.get("count", "characters")
        if self._max is not None and self._min > self._max:
            spec.mistake(Message("min is greater than max. Swap them.", "min je větší než max. Prohoďte je."), "min")

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        for place, text in self._texts(reading.page):
            length = COUNTERS[self._unit](text)
            if length < self._min:
                limit = Message(f"; the least allowed is {self._min}.", f"; minimum je {self._min}.")
            elif self._max is not None and length > self._max:
                limit = Message(f"; the most allowed is {self._max}.", f"; maximum je {self._max}.")
            else:
                continue
            if self._unit == "sms" and not fits_gsm(text):
                limit += Message(" It is not GSM-7, so one SMS holds 70.", " Není v GSM-7, jedna SMS tak pojme jen 70.")
            if place.field or not excused(place.start, place.end):
                yield place._replace(detail=Message("It has ", "Má ") + counted(length, *_UNITS[self._unit]) + limit)

    def dead_parts(self, reading: Reading) -> Iterator[tuple[Message, bool]]:
        if self._part is None:
            absent = Message(f"no page has the field {self._field}.", f"žádná stránka nemá pole {self._field}.")
            yield absent, any(field.name == self._field for field in reading.page.fields)

    def _texts(self, page: Page) -> Iterator[tuple[Hit, str]]:
        if self._part is None:
            for field in page.fields:
                if field.name == self._field:
                    yield _together(page, field.blocks) if field.blocks else (Hit(0, 0, field=field), field.value)
        elif self._part == "page":
            if body := [block for block in page.blocks if block.kind not in ("field", "label")]:
                yield _together(page, body)
        elif self._part == "sentence":
            for block in page.blocks:
                if block.kind in ("paragraph", "cell") or (block.kind == "field" and not self._min):
                    yield from ((Hit(*span), page.shown(*span)) for span in page.sentences(block))
        else:
            for block in page.blocks:
                if block.level == 1 if self._part == "h1" else block.kind == self._part:
                    yield _together(page, [block])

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


def _together(page: Page, blocks: list[Block]) -> tuple[Hit, str]:
    return Hit(blocks[0].start, blocks[-1].end), "\n".join(page.shown(block.start, block.end) for block in blocks)


build = Lengths
