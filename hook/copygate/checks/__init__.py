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


BANNED = Kind(
    "banned", "zakazane", "banned", Message('Rules that ban words, phrases or characters, such as "miracle".')
)
NAMES = Kind("names", "nazvy", "name", Message("Rules for names that have one right spelling, such as your brand."))
PRICES = Kind(
    "prices", "cenik", "price", Message("Compares the amounts on the pages with your price list."), is_one_rule=True
)
PRODUCTS = Kind(
    "products",
    "produkty",
    "product",
    Message(
        "Compares what the pages say of a product, such as its weight or ingredients, with your catalogue. `products: "
        "{{}}` uses the price list as the catalogue."
    ),
    is_one_rule=True,
)

KINDS = (
    BANNED,
    NAMES,
    Kind(
        "required",
        "povinne",
        "required",
        Message(
            "Rules that require a text, on every page or wherever certain words appear, such as the APR beside "
            "instalments."
        ),
    ),
    Kind(
        "claims",
        "tvrzeni",
        "claim",
        Message("Rules for topics that may be written about only in approved wordings, such as health claims."),
    ),
    Kind(
        "formats",
        "formaty",
        "format",
        Message("Rules for how phone numbers, dates, amounts and your web address are written."),
    ),
    Kind(
        "lengths",
        "delky",
        "length",
        Message("Rules for how long a title, a heading, a sentence or another text may be."),
    ),
    PRICES,
    PRODUCTS,
    Kind(
        "discounts",
        "slevy",
        "discount",
        Message(
            "Checks that a discount shows, and is computed from, the lowest price of the 30 days before it. It needs "
            "`prices`, and `discounts: {{}}` turns it on."
        ),
        is_one_rule=True,
    ),
    Kind(
        "validity",
        "platnost",
        "validity",
        Message(
            "Checks that each price says until when it holds, and that no offer has ended. `validity: {{}}` turns it "
            "on."
        ),
        is_one_rule=True,
    ),
    Kind(
        "facts",
        "udaje",
        "fact",
        Message(
            "Rules that give your phone numbers, opening hours and other facts. A page that says otherwise gets a "
            "finding."
        ),
    ),
)
