"""What the code does with a string, and whether people therefore read it."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import NamedTuple

from copygate.language.headers import is_a_plans_rate
from copygate.language.keys import says_no_money, says_price
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages import html
from copygate.pages.code_shapes import has_code_syntax
from copygate.pages.page import BARRIER
from copygate.pages.technical import (
    is_a_label,
    is_a_measure,
    is_a_phrase,
    is_for_a_program,
    is_technical,
    key_words,
    suggests_copy,
)
from copygate.pages.values import Path

HTML_TAG = re.compile(r"</?[A-Za-z][\w.:-]*+(?:\s[^<>]*+)?/?>")
_LETTER = re.compile(r"[^\W\d_]")
_TELLING_FIGURE = re.compile(
    r"""[$€£]\s?\d | \d\s?[€£$] | \d,[-–]                                  # A price
    | \d\s% | ^[-−–]\d+%$ | \d\s?\+                                        # A discount or a boast
    | \d:\d\d\b | \d\s?–\s?\d | ^\d\d?\.\s?\d\d?\.\s?\d{4}$                # A time or a date
    | ^[+(]\d[\d\s()-]{7,}$ | ^\d{3}[\s-]?\d{3}[\s-]?\d{3,4}$              # A telephone number
    | ^\d{8}$ | ^[\d-]{6,}/\d{4}$                                          # A company's number or an account
    """,
    re.VERBOSE,
)
"""As against the "100%" and "0 0 24 24" of styles."""
_SMALL_COUNT = re.compile(r"[1-9]\d{0,2}")
_CONTACT = re.compile(r"(?:[\w.+-]+@|www\.)[\w-]+(?:\.[\w-]+)+")
_KEY_OF_IDS = "id"
"""Nothing but a sentence is prose under it."""
_REPLACING = ("replace", "replaceAll", "preg_replace")
_OPENS_LIKE_A_LINE = re.compile(r"[^\w.#]*+[A-Z\d]")


class Use(Enum):
    OUTPUT = auto()
    """It is printed where the code stands."""
    VALUE = auto()
    """It is kept under a name, or returned."""
    ARGUMENT = auto()
    TECHNICAL = auto()
    """It is compared, or is given to a function that shows nothing."""


class Role(NamedTuple):
    use: Use
    key: str = ""
    """The name of the property, variable, attribute or function that takes the value."""
    path: Path = ()
    """Its place in an object or array. It starts with the offset of the outermost one, which keeps records apart."""

    def of_member(self, step: str | int, collection_start: int) -> Role:
        """The role of a property or an item of a value that has this role."""
        use = Use.TECHNICAL if self.use is Use.TECHNICAL else Use.VALUE
        path = self.path or (collection_start, self.key)
        return Role(use, step if isinstance(step, str) and step else self.key, (*path, step))

    def of_a_later_argument(self) -> Role:
        """Mostly only the first is what the function is named for, as in `formatPrice(1290, 2)`."""
        return self if self.use is Use.TECHNICAL or self.key in _REPLACING else self._replace(key="")

    def in_attribute(self, attribute: str | None) -> Role:
        """What is printed into an attribute is on show only if the attribute is."""
        if self.use is not Use.OUTPUT or attribute is None:
            return self
        return Role(Use.OUTPUT if html.prints_its_code(attribute) else Use.VALUE, attribute)

    @property
    def keys(self) -> list[str]:
        """The outermost first."""
        return [step for step in self.path if isinstance(step, str) and step] or [self.key]


def is_copy(text: str, role: Role) -> bool:
    """`text` has a barrier for each value that the code puts into it."""
    if role.use is Use.TECHNICAL or _is_a_replacement(text, role):
        return False
    if HTML_TAG.search(text):
        return True
    words = text.replace(BARRIER, " ").strip()
    if not words or has_code_syntax(words):
        return False
    if role.use is Use.OUTPUT:
        return not is_technical("", words)
    if is_for_a_program(role.key, text.strip(), outer_keys=role.keys[:-1]):
        return False
    if not _LETTER.search(words):
        return is_a_price(role) or suggests_copy(role.key) or _TELLING_FIGURE.search(words) is not None
    if len(words.split()) > 1:
        return is_a_phrase(words) or not words.isascii() or _OPENS_LIKE_A_LINE.match(words) is not None
    return _is_one_word_of_copy(words, role, stands_in_a_line=" " in text)


def _is_a_replacement(text: str, role: Role) -> bool:
    """The "$1" that `replace` is given stands for a part of the match, and is no amount."""
    if role.use is not Use.ARGUMENT or role.key not in _REPLACING:
        return False
    has_words = _LETTER.search(re.sub("<[^<>]*>", "", text)) is not None
    return not has_words and re.search(r"\$[1-9](?![\d.,]?\d)", text) is not None


def _is_one_word_of_copy(word: str, role: Role, stands_in_a_line: bool) -> bool:
    if is_a_label(word) or _CONTACT.fullmatch(word):
        return True
    if role.use is Use.ARGUMENT and not stands_in_a_line:
        return False  # It is the key of a translation, or of a setting.
    if not word.isascii() or (stands_in_a_line and word.strip(".,:!?").isalpha()):
        return True
    if word.isalpha() and word.isupper():  # A badge such as "BIO", unless it is a constant.
        return word != role.key.upper() and not EVERY_LANGUAGE.is_one_of("code.constants", word)
    is_a_name = "name" in key_words(role.key) and word[0].isupper()
    return (is_a_name or suggests_copy(role.key)) and not re.search(r"\w[._]\w", word)


def is_a_price(role: Role) -> bool:
    """Whether a bare number in this role is one. Under `prices`, each key is a size or a name."""
    own, *outer = (" ".join(key_words(key)) for key in reversed(role.keys[-2:]))
    is_under_a_price_key = any(map(says_price, (own, *outer))) and not says_no_money(own)
    return role.use is not Use.TECHNICAL and (is_under_a_price_key or is_a_plans_rate(role.keys))


def is_a_figure(text: str, role: Role) -> bool:
    """As in `guests: 4` and `storage: "10GB"`. A longer number or a fraction is formatted before it is shown."""
    if _SMALL_COUNT.fullmatch(text):
        return not is_for_a_program(role.key, text, outer_keys=role.keys[:-1])
    return is_a_measure(role.key, text)


def is_a_key_of_copy(key: str) -> bool:
    """Whether a key is on show, as the name in `{"Lávové kameny": 1290}` is."""
    return key[:1].isupper() and (" " in key or not key.isascii()) and not has_code_syntax(key)


def role_of_arguments(owner: str, function: str) -> Role:
    """`owner` is the `console` of `console.log`."""
    if EVERY_LANGUAGE.is_one_of("code.technical_owners", owner):
        return Role(Use.TECHNICAL)
    if EVERY_LANGUAGE.is_one_of("code.technical_functions", function):
        return Role(Use.TECHNICAL)
    takes_keys = EVERY_LANGUAGE.is_one_of("code.functions_of_keys", function)
    return Role(Use.ARGUMENT, _KEY_OF_IDS if takes_keys else function)
