"""A rule's `except` and `except_words`: the stretches of a page inside which a hit is excused."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from copygate.checks.check import Excused, Reading, Spans
from copygate.checks.matcher import Literal, read_phrases
from copygate.checks.spec import Spec
from copygate.language.phrases import PhraseIndex
from copygate.language.words import Span


class Exceptions:
    def __init__(self, specs: Sequence[Spec]) -> None:
        self._specs = specs
        self._literals = [Literal(text) for spec in specs for text in spec.get("except", ())]
        # The user's own are read now, for their mistakes. A pack's wait for a hit.
        self._own_phrases = [
            phrase for spec in specs if not spec.source.is_pack for phrase in read_phrases(spec, "except_words")
        ]

    @cached_property
    def own(self) -> Exceptions:
        """Those that the user has written."""
        return Exceptions([spec for spec in self._specs if not spec.source.is_pack])

    @cached_property
    def of_packs(self) -> Exceptions:
        return Exceptions([spec for spec in self._specs if spec.source.is_pack])

    @cached_property
    def _phrase_index(self) -> PhraseIndex:
        packs = [spec for spec in self._specs if spec.source.is_pack]
        return PhraseIndex([*self._own_phrases, *(one for spec in packs for one in read_phrases(spec, "except_words"))])

    def find(self, reading: Reading) -> Iterator[tuple[Span, str]]:
        """Each stretch, with the entry that matched it."""
        for literal in self._literals:
            for span in literal.find(reading):
                yield span, literal.text
        if self._phrase_index.phrases:
            for span, phrase in self._phrase_index.find(reading):
                yield span, phrase.entry

    def on(self, reading: Reading) -> Excused:
        """The page is searched for exceptions only once there is a hit to excuse."""
        spans: Spans | None = None

        def is_excused(start: int, end: int) -> bool:
            nonlocal spans
            if spans is None:
                spans = Spans(span for span, _ in self.find(reading))
            return spans.hold(start, end)

        return is_excused
