"""`formats`: a phone, date, amount or web address that is not shaped like the rule's example."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from copygate.base.messages import Message, quoted
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.spec import Key, Spec
from copygate.language.addresses import WEB
from copygate.language.amounts import Amount, currency_in_words, find_amounts, is_an_adjective
from copygate.language.contacts import find_phones
from copygate.language.dates import find_dates

KEYS = (
    Key("phone", "telefon", "text", Message("A phone number in the right form.")),
    Key("date", "datum", "text", Message("A date in the right form, in figures and with its year.")),
    Key(
        "money",
        "castka",
        "text",
        Message("An amount in the right form. One over 1000 shows how thousands are set off."),
    ),
    Key("web", "web", "text", Message("Your own web address in the right form.")),
)
REASON = Message("The value is not in the agreed form.")

Rewriter = Callable[[str], Iterator[Hit]]
"""Gives every value in a text, with `expected` set to that value in the example's shape."""

_WEB_PARTS = re.compile(r"((?:https?://)?(?:www\.)?)([^/?#:]+)(.*)", re.IGNORECASE)


def _phones(example: str) -> Rewriter | None:
    model = next(find_phones(example, announced=True), None)
    if model is None:
        return None
    shape = example[model.start : model.end]
    number_start = [digit.start() for digit in re.finditer(r"\d", shape)][-len(model.national)]
    template = shape[:number_start] + re.sub(r"\d", "{}", shape[number_start:])

    def rewrite(text: str) -> Iterator[Hit]:
        for phone in find_phones(text):
            if phone.country in (None, model.country or "420"):
                fits = len(phone.national) == len(model.national)
                yield Hit(phone.start, phone.end, template.format(*phone.national) if fits else None)

    return rewrite


def _dates(example: str) -> Rewriter | None:
    model = next(find_dates(example), None)
    if model is None or not model.numeric or model.year is None:
        return None
    figures = re.findall(r"\d+", example[model.start : model.end])
    marks: list[str] = re.findall(r"\D+", example[model.start : model.end])
    order = "ymd" if len(figures[0]) == 4 else "dmy" if int(figures[0]) == model.day else "mdy"
    # "31. 12. 2026" does not show whether the first of a month is "1." or "01.", so both pass.
    pads = True if order == "ymd" or any(figure[0] == "0" for figure in figures) else None
    pads = False if any(len(figure) == 1 for figure in figures) else pads

    def shaped(day: int, month: int, year: int | None, padded: bool) -> str:
        parts = {"d": f"{day:0{1 + padded}}", "m": f"{month:0{1 + padded}}"}
        parts["y"] = str(year)[-len(figures[order.index("y")]) :] if year else ""
        return (parts[order[0]] + marks[0] + parts[order[1]] + marks[1] + parts[order[2]]).rstrip()

    def rewrite(text: str) -> Iterator[Hit]:
        for date in find_dates(text, month_first=order == "mdy"):
            if date.numeric and (date.year or marks[1][0] == "."):
                usual = " " not in _plain_spaces(marks[0])
                allowed = [
                    shaped(date.day, date.month, date.year, padded)
                    for padded in ((usual, not usual) if pads is None else (pads,))
                ]
                if _plain_spaces(text[date.start : date.end]) not in map(_plain_spaces, allowed):
                    yield Hit(date.start, date.end, allowed[0])

    return rewrite


def _money(example: str) -> Rewriter | None:
    model = next(find_amounts(example), None)
    if model is None or model.scaled or model.value_to is not None or not model.numbers:
        return None
    start, end = model.numbers[0]
    before, figure, after = example[model.start : start], example[start:end], example[end : model.end]
    decimals = re.search(r"([.,])\d{1,2}$", figure)
    whole = figure[: decimals.start()] if decimals else figure
    thousands = re.sub(r"\d", "", whole)[:1] if model.value >= 1000 else None
    point = decimals[1] if decimals else "." if thousands == "," or before in ("$", "£") else ","

    def figure_of(written: str) -> str:
        integer, fraction = re.findall(r"^(.+?)(?:[.,](\d{1,2}|\d{4,}|(?<=^0.)\d{3}))?$", written)[0]
        if thousands is not None:
            integer = f"{Decimal(re.sub('[^0-9]', '', integer) or 0):,}".replace(",", thousands)
        return f"{integer}{point}{fraction}" if fraction else str(integer)

    def shaped(text: str, amount: Amount) -> str:
        first, last = amount.numbers[0], amount.numbers[-1]
        figures = figure_of(text[slice(*first)])
        if last != first:
            figures += re.sub(r"^[,.][-–—]+", "", text[first[1] : last[0]]) + figure_of(text[slice(*last)])
        word = currency_in_words(amount, text)
        if word:  # "500 korun" is prose, not a sign in another shape.
            return figures + word
        has_hellers = re.search(r"[.,]\d\d?$", figures)
        return before + figures + (re.sub(r"^[,.][-–—]+", "", after) if has_hellers else after)

    def rewrite(text: str) -> Iterator[Hit]:
        for amount in find_amounts(text):
            is_adjective = is_an_adjective(amount, text)
            is_alike = (amount.currency or "CZK") == (model.currency or "CZK")
            if amount.numbers and is_alike and not amount.scaled and not is_adjective:
                yield Hit(amount.start, amount.end, shaped(text, amount))

    return rewrite


def _web(example: str) -> Rewriter | None:
    model = _WEB_PARTS.fullmatch(example.strip())
    if model is None or not re.fullmatch(r"[\w-]+(?:\.[\w-]+)+", model[2]):
        return None

    def rewrite(text: str) -> Iterator[Hit]:
        for address in re.finditer(WEB, text):
            parts = _WEB_PARTS.fullmatch(address[0])
            if parts and parts[2].lower() == model[2].lower():
                yield Hit(*address.span(), model[1] + parts[2] + parts[3].removesuffix("/" * (parts[3] == "/")))

    return rewrite


_READERS = {
    "phone": (_phones, "+420 123 456 789"),
    "date": (_dates, "31. 12. 2026"),
    "money": (_money, "1 290 Kč"),
    "web": (_web, "example.cz"),
}


def _plain_spaces(text: str) -> str:
    return re.sub(r"\s", " ", text)


class Formats(Check):
    def __init__(self, spec: Spec, _context: Context) -> None:
        spec.need(*_READERS)
        self._rewriters = []
        for key, (read, usable) in _READERS.items():
            if example := spec.get(key):
                if rewriter := read(example):
                    self._rewriters.append(rewriter)
                else:
                    spec.mistake(
                        Message(
                            "{value} cannot serve as the example. Write one like {example}.",
                            value=quoted(example),
                            example=quoted(usable),
                        ),
                        key,
                    )

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        for rewrite in self._rewriters:
            for hit in rewrite(reading.text):
                written = _plain_spaces(reading.text[hit.start : hit.end])
                if written != _plain_spaces(hit.expected or "") and not excused(hit.start, hit.end):
                    yield hit


build = Formats
