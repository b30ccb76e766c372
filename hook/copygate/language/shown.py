"""Amounts, percentages and days, each written as the readers of a language write it.

They are messages, so that an explanation has them in its own language, and advice in the language of its page.
"""

from __future__ import annotations

import datetime
from decimal import Decimal

from copygate.base.messages import Lang, Message
from copygate.language.amounts import DOLLARS

_ENGLISH = "en"
_SIGNS = {"CZK": "Kč", "EUR": "€", "GBP": "£", **dict.fromkeys(DOLLARS, "$")}


class ShownMoney(Message):
    """As the currency's own readers write it: "1 290 Kč", "$1,290.50". The euro is "€6.50" or "6,50 €"."""

    def __init__(self, value: Decimal, currency: str) -> None:
        self._currency = currency
        self._rounded = value.quantize(Decimal("0.01"))
        if value < 1 and self._rounded != value:  # Rates such as $0.015 a gigabyte.
            self._rounded = Decimal(f"{value:.4g}").normalize()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ShownMoney) and (self._rounded, self._currency) == (other._rounded, other._currency)

    def __hash__(self) -> int:
        return hash((self._rounded, self._currency))

    def say(self, lang: Lang) -> str:
        is_whole = self._rounded == self._rounded.to_integral()
        digits = f"{self._rounded:,.0f}" if is_whole else f"{self._rounded:,f}"
        sign = _SIGNS.get(self._currency, self._currency)
        if self._currency in (*DOLLARS, "GBP") or (self._currency == "EUR" and lang == _ENGLISH):
            return sign + digits
        return f"{digits.replace(',', ' ').replace('.', ',')} {sign}"


class ShownPercentage(Message):
    def __init__(self, value: Decimal) -> None:
        self._value = value

    def say(self, lang: Lang) -> str:
        return f"{self._value} %".replace(".", "." if lang == _ENGLISH else ",")


class ShownDay(Message):
    """English has the month's name, since its readers do not agree on whether the day or the month comes first."""

    def __init__(self, day: datetime.date) -> None:
        self._day = day

    def say(self, lang: Lang) -> str:
        day = self._day
        return f"{day.day} {day:%B} {day.year}" if lang == _ENGLISH else f"{day.day}. {day.month}. {day.year}"
