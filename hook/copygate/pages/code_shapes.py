"""What strings look like that only a program reads. No pattern here may match an ordinary sentence."""

from __future__ import annotations

import re

from copygate.base.patterns import lazy_pattern
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.page import BARRIER

_CHARACTERS_SEARCHED = 500
_WORDS_SAMPLED = 20

_JAVASCRIPT = (
    r"\bfunction\s*\w*\([\w\s,$]*\)\s*\{ | \)\s*=> | \b(?:window|document)\.\w+[.(\s] | \b(?:var|const|let)\s\w+\s*="
)
_CSS = (
    r"\{\s*[a-z-]+\s*:[^{}:;]+; | ^\s*[a-z]+-[a-z-]+\s*:[^{}:;]+; | ^\s*[a-z]+\s*:[^{}:;]+;\s*[a-z-]+:"
    r"| \b(?:rgba?|hsla?|oklch|var|calc|url|gradient|translate[XY]?|cubic-bezier)\("
)
_SQL = (
    r"^\s*(?:SELECT\s.*\sFROM|(?:INSERT|REPLACE)\sINTO|UPDATE\s\S+\sSET|DELETE\sFROM|(?:CREATE|ALTER|DROP)\sTABLE)\b"
    r"| \bWHERE\s\S+\s*[=<>] | ^[\w.]+\s(?:ASC|DESC)$"
)
_SVG_PATH = r"^\s*[Mm]\s?-?[\d.]+[\s,-][\d\s.,MmLlHhVvCcSsQqTtAaZz-]{6,}$"
_JSON = r"""^\s*(?:\[\s*)?\{\s*"\w+"\s*:"""
_CODE = lazy_pattern("|".join((_JAVASCRIPT, _CSS, _SQL, _SVG_PATH, _JSON)), re.VERBOSE | re.DOTALL)

_STYLE = r"^[^A-Z]*\d(?:px|r?em|v[hw]|fr|deg)\b | \bsans-serif\b | \(m(?:in|ax)-width:"
_SELECTOR = r"^\s*[.\#\[][a-z][\w-]*[^A-Z]*$"
_DATE_FORMAT = r"^(?:[\W\d]*+(?:%-?[a-zA-Z]|\b(?:[djmnyYHGisuMD]|dd|DD|mm|MM+|yy+|YY+|HH|ss)\b)){2,}\W*$"
_HASH = r"^(?=[a-f]*\d)[a-f\d]{8,}[a-f][a-f\d]*$"
_SLUG_OR_KEY = r"^[a-z\d]+(?:[-_]+[a-z\d]+){2,}$ | ^(?!www\.)[a-z][a-z\d-]*(?:[._][a-z\d-]+)+$"
_ATTRIBUTES_OR_QUERY = r"""^\s*[\w-]+=" | ^[?&]\S+=\S*$ | ^[a-z]\S*__\S+$"""
_HTTP_HEADER = r"^(?:Content-Type|Location:\s*[/h]|Bearer\s|application/|text/)"
_SETTING = lazy_pattern(
    "|".join((_STYLE, _SELECTOR, _DATE_FORMAT, _HASH, _SLUG_OR_KEY, _ATTRIBUTES_OR_QUERY, _HTTP_HEADER)), re.VERBOSE
)

_UTILITY_CLASS = (
    rf"(?:[a-z0-9-]+:)*[!-]?(?:@code.class_prefixes-[\w\[\]()#%./,:{BARRIER}-]+|@code.class_words)"
    r"|(?:[a-z-]+:)+[a-z]+-\S+"
)
_COMPOUND = lazy_pattern(rf"[a-z\d{BARRIER}][-_]+[a-z\d{BARRIER}]")


def has_code_syntax(value: str) -> bool:
    """Whether it is a script, a style sheet, a query or a drawing."""
    return _CODE.search(value, 0, _CHARACTERS_SEARCHED) is not None


def is_a_setting(value: str) -> bool:
    """Whether it is a style, a selector, a format, a key or a header."""
    return _SETTING.search(value, 0, _CHARACTERS_SEARCHED) is not None


def is_a_class_list(value: str) -> bool:
    """All its words are compounds; or some are known classes, and half are those or compounds."""
    words = [word for word in value.split()[:_WORDS_SAMPLED] if word.strip(BARRIER)]
    if not words or words[0][0].isupper() or words[-1][-1] in ".,!?":
        return False
    known = [word for word in words if EVERY_LANGUAGE.regex(_UTILITY_CLASS).fullmatch(word)]
    like_a_class = [word for word in words if word in known or _COMPOUND.search(word)]
    if len(words) == 1:
        return bool(known) and "-" in words[0]
    return len(like_a_class) == len(words) or (bool(known) and 2 * len(like_a_class) >= len(words))
