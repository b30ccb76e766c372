"""Words of several lists that meet in one sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from copygate.checks.check import Excused, Hit, Reading, starting_within
from copygate.checks.register import Register
from copygate.checks.spec import Spec
from copygate.checks.wordlists import WordList, WordLists
from copygate.language.phrases import GAP_WORDS
from copygate.language.words import WORD, Span

_GAP = re.compile(rf"[\s-]*(?:[^\s,.;:!?()–—]+\s+){{0,{GAP_WORDS - 1}}}")
_REACH = 400
"""How many characters on each side of a word are looked at, since text with no full stop is one endless sentence."""
_MOST_CHOICES = 4
_MOST_VARIED_CHAINS = 5
_LONGEST_GAP = 100
_BLOCK_END = "\0"

Chain = list[WordList]
"""Lists whose words follow one another closely."""


class Meetings:
    """A rule's `together` and `register`."""

    def __init__(self, spec: Spec, lists: WordLists) -> None:
        self._conditions = [_read_condition(text, line, spec, lists) for text, line in spec.entries("together")]
        self._distance: int | None = spec.get("distance")
        self._register = Register(spec, lists) if "register" in spec else None

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        """At most one hit in a sentence, from the first word that met to the last."""
        reported: set[Span] = set()
        for condition in self._conditions:
            places = _places_of_each(condition, reading, excused)
            if not places:
                continue
            for start, end in places[0]:
                sentence = reading.page.sentence_at(start)
                if sentence in reported:
                    continue
                window = max(sentence[0], start - _REACH), min(sentence[1], end + _REACH)
                if hit := self._hit(reading, [starting_within(spans, window) for spans in places], window):
                    reported.add(sentence)
                    yield hit

    def _hit(self, reading: Reading, places: list[list[Span]], window: Span) -> Hit | None:
        meetings = [words for words in _choices(places) if self._do_meet(words, reading.text)]
        if not meetings:
            return None
        closest = min(map(_extent, meetings), key=lambda extent: extent[1] - extent[0])
        if self._register is None:
            return Hit(*closest)
        topics, *others = places
        objection = self._register.objection(reading, topics, [span for spans in others for span in spans], window)
        return Hit(*closest, detail=objection) if objection else None

    def _do_meet(self, words: Sequence[Span], text: str) -> bool:
        """One word that is in two of the lists does not meet itself."""
        gaps = [(end, next_start) for (_, end), (next_start, _) in pairwise(words)]
        if any(start > end for start, end in gaps):
            return False
        return self._distance is None or sum(len(WORD.findall(text, *gap)) for gap in gaps) <= self._distance


def _read_condition(text: str, line: int, spec: Spec, lists: WordLists) -> list[Chain]:
    """The condition "a ... b + c" is two chains, of which the first has two lists."""
    return [[lists.named(name.strip(), spec, line) for name in re.split(r"\.\.\.|…", part)] for part in text.split("+")]


def _places_of_each(condition: Sequence[Chain], reading: Reading, excused: Excused) -> list[list[Span]]:
    """Nothing if the page lacks one of the chains. The later lists' forms then need not even be made."""
    places = []
    for chain in condition:
        spans = _places_of(chain, reading, excused)
        if not spans:
            return []
        places.append(spans)
    return places


def _places_of(chain: Chain, reading: Reading, excused: Excused) -> list[Span]:
    first, *later = chain
    spans = [span for span in first.find(reading) if not excused(*span)]
    for words in later:
        if not spans:
            break
        following = [span for span in words.find(reading) if not excused(*span)]
        spans = [(start, last) for start, end in spans for last in _ends_of_those_after(end, following, reading.text)]
    return spans


def _ends_of_those_after(offset: int, spans: Sequence[Span], text: str) -> Iterator[int]:
    for start, end in starting_within(spans, (offset, offset + _LONGEST_GAP)):
        if _GAP.fullmatch(text, offset, start) and _BLOCK_END not in text[offset:start]:
            yield end


def _choices(places: Sequence[Sequence[Span]]) -> Iterator[list[Span]]:
    """Ways to take one word of each chain, in the order of the text. They multiply, so only the first are tried."""
    varied = [spans[:_MOST_CHOICES] for spans in places[:_MOST_VARIED_CHAINS]]
    fixed = [spans[:1] for spans in places[_MOST_VARIED_CHAINS:]]
    return (sorted(choice) for choice in product(*varied, *fixed))


def _extent(words: Sequence[Span]) -> Span:
    (start, _), (_, end) = words[0], words[-1]
    return start, end
