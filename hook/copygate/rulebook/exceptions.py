"""A rule's `except` and `except_words`: the stretches of a page inside which a hit is excused."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from copygate.checks.check import Excused, Reading, Spans
from copygate.checks.matcher import Literal, index_of
from copygate.checks.per_language import PerLanguage
from copygate.checks.spec import Spec
from copygate.language.words import Span
from copygate.rulebook import globs


class _Texts:
    """Exceptions that hold on the same pages."""

    def __init__(self, specs: Sequence[Spec]) -> None:
        self._literals = [Literal(text) for spec in specs for text in spec.get("except", ())]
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
    def __init__(self, everywhere: Sequence[Spec], limited: Sequence[Spec] = ()) -> None:
        """The `limited` adjustments hold on the pages under their `only`."""
        self._specs = everywhere
        self._everywhere = _Texts(everywhere)
        self._limited = {spec: _Texts([spec]) for spec in limited}

    @cached_property
    def own(self) -> Exceptions:
        """Those that the user has written."""
        return Exceptions([spec for spec in self._specs if not spec.source.is_pack], list(self._limited))

    @cached_property
    def of_packs(self) -> Exceptions:
        return Exceptions([spec for spec in self._specs if spec.source.is_pack])

    def as_on_a_page_of(self, adjustment: Spec) -> Exceptions:
        """For the sentences that test a limited adjustment, which stand on no page."""
        return Exceptions([*self._specs, adjustment])

    def find(self, reading: Reading) -> Iterator[tuple[Span, str]]:
        """Each stretch, with the entry that matched it."""
        yield from self._everywhere.find(reading)
        for spec, texts in self._limited.items():
            # Matching a page's name takes longer than seeing that the page lacks the text.
            found = list(texts.find(reading))
            if found and _holds_on(reading, spec):
                yield from found

    def on(self, reading: Reading) -> Excused:
        """The page is searched for exceptions only once there is a hit to excuse."""
        spans: Spans | None = None

        def is_excused(start: int, end: int) -> bool:
            nonlocal spans
            if spans is None:
                spans = Spans(span for span, _ in self.find(reading))
            return spans.hold(start, end)

        return is_excused


def _holds_on(reading: Reading, adjustment: Spec) -> bool:
    """Any page of a built site may have been made from the adjustment's pages."""
    return reading.is_built or (reading.name is not None and globs.matches(adjustment.get("only"), reading.name))
