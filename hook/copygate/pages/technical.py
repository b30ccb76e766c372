"""Tells a value that people read from one that only a program does. In doubt, people read it."""

from __future__ import annotations

import re
from collections.abc import Iterable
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
    r"(?:[a-z][a-z0-9+.-]*://|mailto:|tel:|data:|t:|\.{0,2}/|#)\S*"
    r"|[\w-]*[-_\d][\w-]*(?: [\w()-]+){1,3}\.(?:jpe?g|png|webp)"
    r"|(?:\S*|[^\s/]*[^\s/\d]/[^\s,]*(?: [^\s,]*){0,4})\.(?:jpe?g|png|gif|svg|webp|avif|ico|pdf|mp[34]|webm"
    r"|html?|mdx?|jsx?|tsx?|css|json|ya?ml|csv|zip)",
    re.IGNORECASE,
)
_AROUND_A_LABEL = " \xa0.,:!?*…()"
_CHARACTERS_SEARCHED = 500
_CODE = lazy_pattern(
    r"""\bfunction\s*\w*\( | \)\s*=> | \b(?:window|document)\.\w+[.(\s] | \b(?:var|const|let)\s\w+\s*=  # JavaScript
    | \{\s*[a-z-]+\s*:[^{}:;]+; | ^\s*[a-z-]+\s*:[^{}:;]+;\s*(?:$|[a-z-]+:)                             # CSS
    | \b(?:rgba?|hsla?|oklch|var|calc|url|gradient|translate[XY]?|cubic-bezier)\(
    | ^\s*(?:SELECT\s.*\sFROM|INSERT\sINTO|UPDATE\s\S+\sSET|DELETE\sFROM|(?:CREATE|ALTER|DROP)\sTABLE)\s  # SQL
    | ^[\w.]+\s(?:ASC|DESC)$
    | ^\s*[Mm]\s?-?[\d.]+[\s,-][\d\s.,MmLlHhVvCcSsQqTtAaZz-]{6,}$                                       # An SVG path
    | ^\s*(?:\{\s*|\[\s*\{\s*)"\w+"\s*:                                                                # JSON
    """,
    re.VERBOSE | re.DOTALL,
)
_STYLE_OR_FORMAT = lazy_pattern(
    r"""^[^A-Z]*\d(?:px|r?em|v[hw]|fr|deg)\b | \bsans-serif\b | ^\s*[.\#\[][a-z][\w-]*[^A-Z]*$
    | ^(?:[\W\d]*+(?:%-?[a-zA-Z]|\b(?:[djmnyYHGisuM]|dd|DD|mm|MM+|yy+|YY+|HH|ss)\b)){2,}\W*$  # A date's format
    | ^(?=[a-f]*\d)[a-f\d]{8,}[a-f][a-f\d]*$ | ^[a-z\d]+(?:[-_]+[a-z\d]+){2,}$  # A hash or a slug
    | ^(?!www\.)[a-z][a-z\d-]*(?:[._][a-z\d-]+)+$ | ^\s*[\w-]+=" | \(m(?:in|ax)-width:       # A key, or markup
    | ^(?:Content-Type|Location|Bearer|Basic\s\ufffc|application/|text/)""",
    re.VERBOSE,
)
_UTILITY_CLASS = r"(?:[a-z0-9-]+:)*[!-]?@code.class_prefixes-[\w\[\]()#%./,:\ufffc-]+|(?:[a-z-]+:)+[a-z]+-\S+"
_COMPOUND = lazy_pattern(r"[a-z\d\ufffc][-_]+[a-z\d\ufffc]")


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


def is_a_label(value: str) -> bool:
    """One word as a menu or a button has it. An identifier starts small, or has a second capital."""
    word = value.strip(_AROUND_A_LABEL).replace("-", "", 1)
    return word.isalpha() and word[0].isupper() and (word[1:].islower() or not word.isascii())


def suggests_copy(key: str) -> bool:
    """By its last word: `buttonText` does, and `textColor` does not."""
    return _is_among("keys.copy", key)


def _is_among(entry: str, key: str) -> bool:
    """By its last word, or by all of its words run together."""
    words = key_words(key) or ("",)
    return not _keys(entry).isdisjoint((words[-1], "".join(words)))


def is_technical(key: str, value: str) -> bool:
    if _is_among("keys.always_technical", key):
        return not _is_a_sentence(value)
    if len(value.split(maxsplit=1)) < 2:
        if _is_among("keys.technical", key) and (value.isascii() or not is_a_label(value)):
            return True
        if _is_among("keys.address", key) and not is_a_label(value):
            return True
    return len(value) < _LONGEST_ADDRESS and _ADDRESS.fullmatch(value.strip()) is not None


def is_identifier(key: str, value: str) -> bool:
    """Whether a prop's or parameter's value is an id: one lower-case ASCII word, under a key that suggests no copy."""
    is_plain = value.isascii() and " " not in value and not value[:1].isupper() and value[:1] != "$"
    return is_plain and _keys("keys.copy").isdisjoint(key_words(key))


def is_a_setting(key: str, value: str) -> bool:
    """Whether a theme's setting is a choice such as "center" or "scheme-1", and not text that its owner wrote."""
    is_a_choice = value[:1].isalpha() and is_identifier("", value) and "@" not in value
    return (is_a_choice and not suggests_copy(key)) or is_for_a_program("", value)


def has_code_syntax(value: str) -> bool:
    """Whether it is a script, a style sheet, a query or a drawing."""
    return _CODE.search(value, 0, _CHARACTERS_SEARCHED) is not None


def is_for_a_program(key: str, value: str, outer_keys: Iterable[str] = ()) -> bool:
    """For a value in code, in a template's tag or in a prop. Most of those are not copy, so less is in doubt."""
    if is_technical(key, value) or has_code_syntax(value):
        return True
    if "".join(key_words(key)) in _keys("code.never_copy"):
        return True
    if any(letter.isalpha() and not letter.isascii() for letter in value[:_CHARACTERS_SAMPLED]):
        return False
    if _is_among("code.technical_keys", key) or any(_is_among("code.technical_objects", one) for one in outer_keys):
        return not value[:1].isupper()
    return _STYLE_OR_FORMAT.search(value, 0, _CHARACTERS_SEARCHED) is not None or _is_a_class_list(key, value)


def _is_a_class_list(key: str, value: str) -> bool:
    words = value.split()[:_WORDS_SAMPLED]
    if not words or any(word[0].isupper() or word[-1] in ".,!?" for word in words[:1] + words[-1:]):
        return False
    utility_class = EVERY_LANGUAGE.regex(_UTILITY_CLASS)
    if any(map(utility_class.fullmatch, words)):
        return True
    return not suggests_copy(key) and 2 * sum(bool(_COMPOUND.search(word)) for word in words) > len(words)


def is_readable(key: str, value: str) -> bool:
    """Whether a person reads this value of a component's prop or a shortcode's parameter."""
    return not is_identifier(key, value) and not is_for_a_program(key, value)
