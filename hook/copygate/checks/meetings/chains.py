"""Words of several lists that follow one another closely: the `a ... b` of a condition."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from copygate.base.patterns import lazy_pattern
from copygate.checks.check import Reading, starting_within
from copygate.checks.wordlists import WordList
from copygate.language.phrases import GAP_WORDS
from copygate.language.words import Span, outermost

Chain = Sequence[WordList]
Counts = Callable[[Span], bool]
"""Whether a word counts, or is excused."""

_GAP = lazy_pattern(rf"[\s-]*(?:[^\s,.;:!?()–—\0]+\s+){{0,{GAP_WORDS - 1}}}")
_END_OF_A_LEAD = lazy_pattern(r"[\s:…]*")
_LONGEST_GAP = 100


def spans_of(chain: Chain, reading: Reading, counts: Counts = lambda _word: True) -> list[Span]:
    first, *later = chain
    spans = list(filter(counts, first.find(reading)))
    for words in later:
        if not spans:
            break
        following = filter(counts, words.find(reading))
        spans = sorted(chained for word in following for chained in _chained(spans, word, reading))
    return spans


def _chained(earlier: Sequence[Span], word: Span, reading: Reading) -> Iterator[Span]:
    """The word with each of the earlier ones that it closely follows. An item follows the end of its lead."""
    start, end = word
    for first, last in starting_within(earlier, (start - _LONGEST_GAP, start)):
        if last <= start and _GAP.fullmatch(reading.text, last, start):
            yield first, end
    statement = reading.statements.at(start)
    lead = statement.lead
    if lead is None or not _GAP.fullmatch(reading.text, statement.sentence[0], start):
        return
    if any(_END_OF_A_LEAD.fullmatch(reading.text, last, lead[1]) for _, last in starting_within(earlier, lead)):
        yield word


def ends_of(chain: Chain, chained: Span, reading: Reading) -> list[Span]:
    """The first and the last word of one of its spans, or the only one."""
    start, end = chained
    last = next(word for word in starting_within(chain[-1].find(reading), chained) if word[1] == end)
    before = starting_within(chain[0].find(reading), (start, last[0]))
    return [*outermost([word for word in before if word[1] <= last[0]])[:1], last]
