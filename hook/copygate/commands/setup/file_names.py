"""What a path or a title hints about a file that may be the price list."""

from __future__ import annotations

import posixpath
import re

from copygate.language.lexicon import EVERY_LANGUAGE, Lexicon
from copygate.language.words import composed

_A_WORD = r"(?<![^\W\d_]){}(?![^\W\d_])"
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_STANDS_FOR_ITS_FOLDER = re.compile(r"(?:^|/)(?:_?index|\+?page|\*)(?:\.[^/]*)?$|/\*/.*")
_DATED = re.compile(r"(?:^|/)\d{4}[-/]\d\d[-/]\d\d")
_END_OF_A_TITLE = re.compile(r" [-–—|·] |: ")
"""The site's name or a slogan follows."""
_MOST_WORDS = 3
"""A longer name is an article's, such as "how-our-rivals-hide-fees"."""


def is_named_for_prices(name: str, language: str | None = None) -> bool:
    """By its own name, which for `cenik/index.html` is its folder's. With no language, in any."""
    return _is_about("@files.price_list", _own_name(name), Lexicon([language]) if language else EVERY_LANGUAGE)


def is_titled_for_prices(title: str) -> bool:
    return _is_about("@files.price_list", _END_OF_A_TITLE.split(title)[0])


def is_named_for_goods(name: str) -> bool:
    return _is_about("@files.goods", _own_name(name)) or _has("@files.price_list", posixpath.dirname(name))


def is_set_aside(name: str) -> bool:
    """It is an old version, a sample, a comparison or a post, whose prices need not be the business's own today."""
    return (
        _has("@files.outdated", name)
        or _has("@files.post_folders", posixpath.dirname(name))
        or _DATED.search(name) is not None
    )


def language_of(name: str) -> str | None:
    """As in `de/preise.html`, `cenik.en.md` and `locales/pl.json`."""
    found = EVERY_LANGUAGE.regex(r"(?:^|[/._-])(@files.languages)(?:[-_][a-z]{2})?[/.]").search(name.lower())
    return found[1].replace("cz", "cs") if found else None


def _own_name(name: str) -> str:
    return posixpath.basename(_STANDS_FOR_ITS_FOLDER.sub("", name)).partition(".")[0]


def _is_about(entry: str, words: str, lexicon: Lexicon = EVERY_LANGUAGE) -> bool:
    return len(re.findall(r"[^\W\d_]{2,}", words)) <= _MOST_WORDS and _has(entry, words, lexicon)


def _has(entry: str, words: str, lexicon: Lexicon = EVERY_LANGUAGE) -> bool:
    return lexicon.regex(_A_WORD.format(entry)).search(_HUMP.sub(" ", composed(words)).lower()) is not None
