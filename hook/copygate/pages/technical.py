"""Tells a value that people read from one that only a program does. In doubt, people read it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from copygate.base.patterns import lazy_pattern
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.code_shapes import has_code_syntax, is_a_class_list, is_a_setting

_WORDS_SAMPLED = 20
_CHARACTERS_SAMPLED = 200
_PLAIN_SHARE = 2 / 3
"""So many of a phrase's words have no sign of code in them."""
_LONGEST_ADDRESS = 2000
_KEY_WORD = lazy_pattern(r"[A-Z]?[^\W_A-Z]+|[A-Z]+")
_PLAIN_WORD = lazy_pattern(
    r"""[(„"'*+$£€<>/]*(?:[^\W_]|['’]|(?<=[^\W_])-(?=[^\W_]))+(?:[.,]\d+)?[-.,:;!?)“"'*%…]*|[–—&%-]"""
)
_ADDRESS = lazy_pattern(r"(?:[a-z][a-z0-9+.-]*://|mailto:|tel:|data:|t:|\.{0,2}/|#)\S*", re.IGNORECASE)
_FILE_EXTENSIONS = frozenset(
    """jpg jpeg png gif svg webp avif ico pdf mp3 mp4 webm htm html md mdx js jsx ts tsx css json yml yaml csv
    zip""".split()
)
_FILE_NAME = lazy_pattern(r"\S*|[^\s/]*[^\s/\d]/[^\s,]*(?: [^\s,]*){0,4}")
"""Without its extension. It may have spaces only after a folder, since a sentence can end in "Node.js"."""
_PHOTO = lazy_pattern(r"(?i)[^\W\d]*+[_\d][\w-]*+(?: [\w()-]++){1,3}\.(?:jpe?g|png|webp)")
"""As a camera and a file manager name one: "IMG_12 copy.jpg"."""
_FIGURE_AND_SIGN = lazy_pattern(r"\d+(?:[.,]\d+)?\s?([glm]|[^\W\d]{2,4}|m2)")
_AROUND_A_LABEL = " \xa0.,:!?*…()"


@cache
def _keys(entry: str) -> frozenset[str]:
    return frozenset(EVERY_LANGUAGE.words(entry))


@lru_cache(maxsize=4096)
def key_words(key: str) -> tuple[str, ...]:
    """`heroImage`, `hero_image` and `hero-image` are all ("hero", "image")."""
    return tuple(word.lower() for word in _KEY_WORD.findall(key))


def last_key_word(key: str) -> str:
    """The "name" of `product_name`."""
    words = key_words(key)
    return words[-1] if words else ""


def is_a_phrase(value: str) -> bool:
    """Several words, as against a list of classes, a path or a piece of code."""
    words = value.split()[:_WORDS_SAMPLED]
    plain = sum(_PLAIN_WORD.fullmatch(word) is not None for word in words)
    return len(words) > 1 and plain / len(words) >= _PLAIN_SHARE


def _is_a_sentence(value: str) -> bool:
    """A phrase is not enough to make prose of a value under a technical key, since "btn primary" is one too."""
    has_words = len(re.findall(r"[^\W\d]{2,}", value[:_CHARACTERS_SAMPLED])) > 1
    return (
        has_words
        and is_a_phrase(value)
        and (not value.isascii() or value.lstrip()[0].isupper() or value.rstrip()[-1] in ".!?")
        and not is_a_class_list(value)
    )


def is_a_label(value: str) -> bool:
    """One word as a menu or a button has it. An identifier starts small, or has a second capital."""
    word = value.strip(_AROUND_A_LABEL).replace("-", "", 1)
    return word.isalpha() and word[0].isupper() and (word[1:].islower() or not word.isascii())


def suggests_copy(key: str) -> bool:
    """By its last word: `buttonText` does, and `textColor` does not."""
    return _is_among("keys.copy", key)


@lru_cache(maxsize=4096)
def _is_among(entry: str, key: str) -> bool:
    """By its last word, or by all of its words run together."""
    words = key_words(key) or ("",)
    return not _keys(entry).isdisjoint((words[-1], "".join(words)))


def is_a_measure(key: str, value: str) -> bool:
    """As "250 g" and "10GB" are, unless they are an id. Styles give "2s", "50%" and "640w"."""
    found = _FIGURE_AND_SIGN.fullmatch(value)
    if found is None or EVERY_LANGUAGE.name_for("unit_signs", found[1]) is None:
        return False
    return _is_among("keys.measures", key) or not is_technical(key, value)


def is_technical(key: str, value: str) -> bool:
    if _is_among("keys.always_technical", key):
        return not _is_a_sentence(value)
    if len(value.split(maxsplit=1)) < 2:
        if _is_among("keys.technical", key) and (value.isascii() or not is_a_label(value)):
            return True
        if _is_among("keys.address", key) and not is_a_label(value):
            return True
    return len(value) < _LONGEST_ADDRESS and _is_an_address(value.strip())


def _is_an_address(value: str) -> bool:
    name, dot, extension = value.rpartition(".")
    if dot and extension.lower() in _FILE_EXTENSIONS and (_FILE_NAME.fullmatch(name) or _PHOTO.fullmatch(value)):
        return True
    return _ADDRESS.fullmatch(value) is not None


def is_identifier(key: str, value: str) -> bool:
    """Whether a prop's or parameter's value is an id: one lower-case ASCII word, under a key that suggests no copy."""
    is_plain = value.isascii() and " " not in value and not value[:1].isupper() and value[:1] != "$"
    return is_plain and _keys("keys.copy").isdisjoint(key_words(key))


def is_for_a_program(key: str, value: str, outer_keys: Iterable[str] = ()) -> bool:
    """For a value in code, in a template's tag or in a prop. Most of those are not copy, so less is in doubt."""
    if is_technical(key, value) or has_code_syntax(value) or "".join(key_words(key)) in _keys("code.never_copy"):
        return True
    if suggests_copy(key) and " " in value.strip():
        return False
    if is_a_class_list(value):
        return True
    if any(letter.isalpha() and not letter.isascii() for letter in value[:_CHARACTERS_SAMPLED]):
        return False
    if _is_among("code.technical_keys", key) or any(_is_among("code.technical_objects", one) for one in outer_keys):
        return not value[:1].isupper()
    return is_a_setting(value)


def is_readable(key: str, value: str) -> bool:
    """Whether a person reads this value of a component's prop or a shortcode's parameter."""
    return not is_identifier(key, value) and not is_for_a_program(key, value)
