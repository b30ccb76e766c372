"""What a key of front matter or a column's header says of its values. Sites mix languages here, so all are read."""

from __future__ import annotations

from copygate.language.lexicon import EVERY_LANGUAGE

CODE_KEYS = tuple(EVERY_LANGUAGE.words("keys.code"))
TITLE_KEYS = tuple(EVERY_LANGUAGE.words("keys.title"))
CAPTION_KEYS = tuple(EVERY_LANGUAGE.words("keys.caption"))
CURRENCY_KEYS = tuple(EVERY_LANGUAGE.words("keys.currency"))
DATE_KEYS = tuple(EVERY_LANGUAGE.words("keys.date"))
_LONGEST_STRUCTURAL_KEY = 3
"""In words."""


def says_price(lower_label: str) -> bool:
    return EVERY_LANGUAGE.is_in("keys.price", lower_label)


def heads_a_price_list(lower_heading: str) -> bool:
    is_of_prices = says_price(lower_heading) or EVERY_LANGUAGE.is_in("files.price_list", lower_heading)
    return is_of_prices and not says_no_money(lower_heading)


def says_only_structure(words: str) -> bool:
    """Whether a key, such as "text" or "hero", says where its value is shown and not what it is about."""
    return EVERY_LANGUAGE.is_in("keys.structure", words.lower()) and len(words.split()) <= _LONGEST_STRUCTURAL_KEY


def says_no_money(lower_label: str) -> bool:
    """ "Price (%)" and "price level" head no amounts, but "Price incl. 21 % VAT" does."""
    return EVERY_LANGUAGE.regex(r"(?<![\d\s])\s*%|^%|\b@keys.no_money\b").search(lower_label) is not None


def says_validity(plain_key: str) -> bool:
    """`plain_key` is run together and has no accents."""
    return EVERY_LANGUAGE.is_one_of("keys.validity", plain_key)
