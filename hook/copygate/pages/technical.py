"""Tells a value that people read from one that only a program does. In doubt, people read it."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from copygate.base.patterns import lazy_pattern
from copygate.language.lexicon import EVERY_LANGUAGE

_WORDS_SAMPLED = 20
_CHARACTERS_SAMPLED = 200
_PLAIN_SHARE = 2 / 3
"""So many of a phrase's words have no sign of code in them."""
_LONGEST_ADDRESS = 2000
_KEY_WORD = lazy_pattern(r"[A-Z]?[^\W_A-Z]+|[A-Z]+")
_PLAIN_WORD = lazy_pattern(r"""[(„"'*+$£€<>/]*(?:[^\W_]|['’])+(?:[.,]\d+)?[-.,:;!?)“"'*%…]*|[–—&%-]""")
_ADDRESS = lazy_pattern(
    r"(?:[a-z][a-z0-9+.-]*://|mailto:|tel:|data:|\.{0,2}/|#)\S*"
    r"|(?:\S*|[^\s/]*[^\s/\d]/[^\s,]*(?: [^\s,]*){0,4})\.(?:jpe?g|png|gif|svg|webp|avif|ico|pdf|mp[34]|webm"
    r"|html?|mdx?|jsx?|tsx?|css|json|ya?ml|csv|zip)",
    re.IGNORECASE,
)


@cache
def _keys(entry: str) -> frozenset[str]:
    return frozenset(EVERY_LANGUAGE.words(entry))


@lru_cache(maxsize=4096)
def key_words(key: str) -> tuple[str, ...]:
    """`heroImage`, `hero_image` and `hero-image` are all ("hero", "image")."""
    return tuple(word.lower() for word in _KEY_WORD.findall(key))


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
    )


def is_one_word_of_copy(key: str, value: str) -> bool:
    """Whether a single word in code is copy, as the "Basic" of `name: "Basic"` is."""
    starts_like_copy = value[0].isupper() or value[0] in "$£€0123456789"
    return starts_like_copy and any(word == "name" or word in _keys("keys.copy") for word in key_words(key))


def is_technical(key: str, value: str) -> bool:
    words = key_words(key) or ("",)
    names = (words[-1], "".join(words))
    if not _keys("keys.always_technical").isdisjoint(names):
        return not _is_a_sentence(value)
    if len(value.split(maxsplit=1)) < 2 and not _keys("keys.technical").isdisjoint(names):
        return True
    return len(value) < _LONGEST_ADDRESS and _ADDRESS.fullmatch(value.strip()) is not None


def is_identifier(key: str, value: str) -> bool:
    """Whether a prop's or parameter's value is an id: one lower-case ASCII word, under a key that suggests no copy."""
    is_plain = value.isascii() and " " not in value and not value[:1].isupper() and value[:1] != "$"
    return is_plain and _keys("keys.copy").isdisjoint(key_words(key))


def is_readable(key: str, value: str) -> bool:
    """Whether a person reads this value of a component's prop or a shortcode's parameter."""
    return not is_technical(key, value) and not is_identifier(key, value)
