"""Numbers as Czech and English write them."""

from __future__ import annotations

import re
from decimal import Decimal

from copygate.language.words import SPACE

NUMBER = (
    rf"(?:[1-9]\d{{0,2}}(?:(?:{SPACE}\d{{3}}){{1,5}}|(?:\.\d{{3}}){{1,5}}|(?:,\d{{3}}){{1,5}}|(?:['’]\d{{3}}){{1,5}})(?!\d)"
    r"|\d{1,15}+)(?:[.,]\d{1,18}+)?(?!\d)"
)
NOT_WITHIN_A_NUMBER = r"(?<![\w])(?<!\d[.,:/])"

_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")


def parse_number(text: str, fraction_first: bool = False) -> Decimal:
    """Three digits after a dot or comma are thousands, as in money, unless `fraction_first`: "1,250 kg"."""
    digits = re.sub(r"[\s'’]", "", text)
    if _GROUPED.fullmatch(digits) and not (fraction_first and len(re.findall("[.,]", digits)) == 1):
        return Decimal(re.sub("[.,]", "", digits))
    *whole, fraction = re.split("[.,]", digits)
    return Decimal(f"{''.join(whole)}.{fraction}" if whole else fraction)


def plain(value: Decimal) -> str:
    """For JSON: no exponent and no trailing zeros."""
    return f"{value.normalize():f}"
