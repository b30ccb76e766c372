"""The characters that Word writes as elements: tabs, breaks, symbols and emoji."""

from __future__ import annotations

import re
import sys
import unicodedata

from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.readers.docx.package import Attributes, attribute

CHARACTERS = {"tab": "\t", "ptab": "\t", "br": LINE_BREAK, "cr": LINE_BREAK, "noBreakHyphen": "-"}

_PICTURE_FONT = re.compile(r"(?i)(?:wing|web)dings|dingbats|marlett")
_PRIVATE_BLOCK = range(0xF000, 0xF100)
"""Word moves the characters of a font of symbols to this block."""
_PLAIN_IN_THE_SYMBOL_FONT = "0123456789%+,./()="


def has_a_font_of_pictures(fonts: Attributes) -> bool:
    """In Wingdings, the letter "ü" is a tick."""
    return _PICTURE_FONT.search(attribute(fonts, "ascii") + attribute(fonts, "hAnsi")) is not None


def symbol(attributes: Attributes) -> str | None:
    """The character of a `sym` or an emoji's `symEx`. It is None for a picture that only its font gives a shape."""
    font, written = attribute(attributes, "font"), attribute(attributes, "char")
    if not re.fullmatch(r"[0-9A-Fa-f]{1,8}", written) or int(written, 16) > sys.maxunicode:
        return None
    code = int(written, 16)
    character = chr(code - _PRIVATE_BLOCK.start if code in _PRIVATE_BLOCK else code)
    if font == "Symbol":
        return character if character in _PLAIN_IN_THE_SYMBOL_FONT else None
    if code in _PRIVATE_BLOCK or _PICTURE_FONT.search(font):
        return None
    return None if unicodedata.category(character) in ("Cc", "Cs", "Co") else character
