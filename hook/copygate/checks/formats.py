"""`formats`: a phone, date, amount or web address that is not shaped like the rule's example."""

from __future__ import annotations

from collections.abc import Iterator

from copygate.base.messages import Message, quoted
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.examples import DateShape, MoneyShape, PhoneShape, Shape, WebShape, with_plain_spaces
from copygate.checks.spec import Key, Spec
from copygate.pages.page import Page

KEYS = (
    Key("phone", "telefon", "text", Message('An example of how phone numbers must be written: `"+420 123 456 789"`.')),
    Key(
        "date",
        "datum",
        "text",
        Message(
            'An example of how dates in figures must be written, with a year: `"31. 12. 2026"`. Dates with the month '
            "in words are left alone."
        ),
    ),
    Key(
        "money",
        "castka",
        "text",
        Message(
            'An example of how amounts must be written: `"1 290 Kč"`. Choose one over 1000, so that it shows how '
            "thousands are separated."
        ),
    ),
    Key(
        "web",
        "web",
        "text",
        Message(
            'Your web address as it must be written. With `example.com`, both "www.example.com" and '
            '"https://example.com" are findings.'
        ),
    ),
)
REASON = Message("This is not written in the format that the rules ask for.")

_SHAPES: dict[str, tuple[type[Shape], str]] = {
    "phone": (PhoneShape, "+420 123 456 789"),
    "date": (DateShape, "31. 12. 2026"),
    "money": (MoneyShape, "1 290 Kč"),
    "web": (WebShape, "example.cz"),
}
"""Each key's shape, with an example that would serve."""


class Formats(Check):
    def __init__(self, spec: Spec, _context: Context) -> None:
        spec.need(*_SHAPES)
        self._shapes = list(_read_shapes(spec))

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        for shape in self._shapes:
            for hit in shape.rewrite(reading.text):
                written = with_plain_spaces(reading.text[hit.start : hit.end])
                if not _is_in_its_shape(written, hit, reading.page) and not excused(hit.start, hit.end):
                    yield hit


def _read_shapes(spec: Spec) -> Iterator[Shape]:
    for key, (kind, usable) in _SHAPES.items():
        example = spec.get(key)
        if not example:
            continue
        if shape := kind.like(example):
            yield shape
        else:
            mistake = Message(
                "{value} cannot serve as the example. Write one like {example}.",
                value=quoted(example),
                example=quoted(usable),
            )
            spec.mistake(mistake, key)


def _is_in_its_shape(written: str, hit: Hit, page: Page) -> bool:
    """A banner that is set wholly in capitals has "KČ" too."""
    expected = with_plain_spaces(hit.expected or "")
    if written == expected:
        return True
    sentence = page.text[slice(*page.sentence_at(hit.start))]
    return written == expected.upper() and sentence.replace(written, "").isupper()


build = Formats
