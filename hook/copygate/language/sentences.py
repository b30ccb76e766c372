"""Where the sentences of a block start and end."""

from __future__ import annotations

import re

from copygate.base.patterns import lazy_pattern
from copygate.language.lexicon import Lexicon
from copygate.language.words import Span

_END = lazy_pattern(r"""[.!?…](?<![.!?…]{2})[.!?…]*+["'“”’»«)\]]*+\s++(?=\S)""")
_LAST_WORD = lazy_pattern(r"\w+$")
_FIGURE = lazy_pattern(r"(?:[^\w\s]|[A-Z]{3}\s?)?\d")
_LOOK_BACK = 20
_ORDINAL_DIGITS = 2


def sentences(text: str, lexicon: Lexicon) -> list[Span]:
    """Without the spaces between them."""
    spans = []
    start = 0
    for end in _END.finditer(text):
        if _ends_sentence(text, start, end, lexicon):
            spans.append((start, end.start() + len(end[0].rstrip())))
            start = end.end()
    return [*spans, (start, len(text))]


def _ends_sentence(text: str, start: int, end: re.Match[str], lexicon: Lexicon) -> bool:
    following, second = text[end.end()], text[end.end() + 1 : end.end() + 2]
    if following.islower() and not second.isupper():  # A name such as "iPhone" may open a sentence.
        return False
    if end[0].startswith(("…", "..")):
        return not _FIGURE.match(text, end.end())  # Before a figure, the dots lead from a name to its price.
    last_word = _LAST_WORD.search(text, max(start, end.start() - _LOOK_BACK), end.start())
    if not last_word or not end[0].startswith("."):
        return True
    if last_word[0].isdecimal():
        goes_on = lexicon.regex(r"@sentences.after_an_ordinal\b", re.IGNORECASE).match(text, end.end())
        may_be_an_ordinal = not following.isupper() or last_word.start() == start or goes_on
        return len(last_word[0]) > _ORDINAL_DIGITS or not may_be_an_ordinal
    return not _is_an_abbreviation(last_word, start, end.end(), lexicon)


def _is_an_abbreviation(last_word: re.Match[str], start: int, next_start: int, lexicon: Lexicon) -> bool:
    """Whether the full stop after the word belongs to it, and the sentence goes on."""
    text, word = last_word.string, last_word[0]
    is_before_a_capital = text[next_start].isupper()
    if lexicon.is_one_of("sentences.never_last", word):
        return True
    if word.islower() and lexicon.is_one_of("sentences.never_last_in_lower_case", word):
        return True
    if lexicon.is_one_of("sentences.also_words", word):
        return not is_before_a_capital
    if len(word) == 1 and word.isupper():
        before = text[max(start, last_word.start() - _LOOK_BACK) : last_word.start()].lower()
        return not lexicon.regex(r"@sentences.before_a_letter\s?$").search(before)
    if len(word) == 1 or lexicon.regex("@sentences.units").fullmatch(word):
        return (
            not is_before_a_capital or lexicon.regex(r"@sentences.after_a_unit\b").match(text, next_start) is not None
        )
    return False
