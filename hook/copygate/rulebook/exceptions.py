"""A rule's `except` and `except_words`: the stretches of a page inside which a hit is excused."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from copygate.checks.check import Excused, Reading, Spans
from copygate.checks.matcher import Literal, index_of
from copygate.checks.per_language import PerLanguage
from copygate.checks.spec import Spec
from copygate.language.words import Span

if TYPE_CHECKING:
    from copygate.rulebook.limited_exceptions import LimitedExceptions


class ExceptedTexts:
    """Those of some specs, wherever they stand."""

    def __init__(self, specs: Sequence[Spec]) -> None:
        # A finding may span the cells of a row, and only an exception that names its row may do so too.
        self._literals = [
            Literal(text, across_blocks="in_sentence" in spec) for spec in specs for text in spec.get("except", ())
        ]
        self._phrases = PerLanguage(specs, lambda language: index_of(specs, "except_words", language))
        # The user's own are read now, for their mistakes. A pack's wait for a hit.
        if any("except_words" in spec and not spec.source.is_pack for spec in specs):
            self._phrases.as_written()

    def find(self, reading: Reading) -> Iterator[tuple[Span, str]]:
        for literal in self._literals:
            for span in literal.find(reading):
                yield span, literal.text
        index = self._phrases.on(reading)
        if index.phrases:
            for span, phrase in index.find(reading):
                yield span, phrase.entry


class Exceptions:
    def __init__(self, everywhere: Sequence[Spec], limited: Sequence[Spec] = (), on_any_page: bool = False) -> None:
        """The `limited` adjustments name their pages or their sentence. `on_any_page` is for testing them."""
        self._specs = everywhere
        self._everywhere = ExceptedTexts(everywhere)
        self._limited_specs = limited
        self._limited = _read_limited(limited)
        self._on_any_page = on_any_page

    @cached_property
    def own(self) -> Exceptions:
        """Those that the user has written."""
        return Exceptions([spec for spec in self._specs if not spec.source.is_pack], self._limited_specs)

    @cached_property
    def of_packs(self) -> Exceptions:
        return Exceptions([spec for spec in self._specs if spec.source.is_pack])

    def find(self, reading: Reading) -> Iterator[tuple[Span, str]]:
        """Each stretch, with the entry that matched it."""
        yield from self._everywhere.find(reading)
        if self._limited:
            yield from self._limited.find(reading, self._on_any_page)

    def on(self, reading: Reading) -> Excused:
        """The page is searched for exceptions only once there is a hit to excuse."""
        spans: Spans | None = None

        def is_excused(start: int, end: int) -> bool:
            nonlocal spans
            if spans is None:
                spans = Spans(span for span, _ in self.find(reading))
            return spans.hold(start, end)

        return is_excused


def _read_limited(adjustments: Sequence[Spec]) -> LimitedExceptions | None:
    if not adjustments:
        return None
    from copygate.rulebook.limited_exceptions import LimitedExceptions

    return LimitedExceptions(adjustments)
