"""One module a rule kind: its keys, their documentation, and its check.

A kind's module has `KEYS`, `REASON` (None if a rule must give its own) and `build(spec, context) -> Check`.
"""

from __future__ import annotations

from importlib import import_module
from typing import Any, NamedTuple

from copygate.base.messages import Message


class Kind(NamedTuple):
    en: str
    cs: str
    finding: str
    """The `kind` of its findings."""
    doc: Message
    is_one_rule: bool = False
    """Its section is one rule, and not a list of them."""

    @property
    def module(self) -> Any:
        """It is imported only if a rules file uses the kind, to keep the hook's start short."""
        return import_module(f"{__name__}.{self.en}")


BANNED = Kind("banned", "zakazane", "banned", Message("Words, phrases and patterns that must not appear."))
NAMES = Kind("names", "nazvy", "name", Message("Names with one right spelling."))
PRICES = Kind("prices", "cenik", "price", Message("Amounts must agree with the price list."), is_one_rule=True)
PRODUCTS = Kind(
    "products", "produkty", "product", Message("What is said of an item must agree with its row."), is_one_rule=True
)

KINDS = (
    BANNED,
    NAMES,
    Kind("required", "povinne", "required", Message("Text that must accompany other text.")),
    Kind("claims", "tvrzeni", "claim", Message("Subjects that may be raised only in approved wordings.")),
    Kind("formats", "formaty", "format", Message("How phones, dates, amounts and the web address are written.")),
    Kind("lengths", "delky", "length", Message("Shortest and longest texts.")),
    PRICES,
    PRODUCTS,
    Kind(
        "discounts",
        "slevy",
        "discount",
        Message("Discounts must start from the lowest price of 30 days."),
        is_one_rule=True,
    ),
    Kind("validity", "platnost", "validity", Message("A price must say until when it holds."), is_one_rule=True),
    Kind("facts", "udaje", "fact", Message("Contacts and other values must be the known ones.")),
)
