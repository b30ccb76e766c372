"""What a front-matter key or a column's header says of its values. Sites mix languages here, so one table has all."""

from __future__ import annotations

import re

CODE_KEYS = ("sku", "code", "kod", "kód", "id", "product", "produkt")
TITLE_KEYS = ("title", "name", "nazev", "název", "product", "produkt", "titulek")
CURRENCY_KEYS = ("currency", "mena", "měna")

_PRICE = re.compile(r"\b(?:cen[ay]|prices?|pricing|kurzovné|vstupné)\b")
_NOT_MONEY = re.compile(r"(?<![\d\s])\s*%|^%|\b(?:id|range|level|valid\w*|until|do|od|hladina|rank|year|rok|count)\b")


def says_price(lower_label: str) -> bool:
    return _PRICE.search(lower_label) is not None


def says_no_money(lower_label: str) -> bool:
    """ "Cena (%)" and "price level" head no amounts, but "Cena vč. 21 % DPH" does."""
    return _NOT_MONEY.search(lower_label) is not None
