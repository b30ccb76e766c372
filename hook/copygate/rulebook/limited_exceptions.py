"""Exceptions that hold only on certain pages (`only`), or in one sentence (`in_sentence`), as `excuse` writes them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.checks.check import Reading
from copygate.checks.spec import Spec
from copygate.language.words import Span, lowered
from copygate.pages.page import Page
from copygate.rulebook import globs
from copygate.rulebook.exceptions import ExceptedTexts


class LimitedExceptions:
    """A site may have hundreds for the same word, so the word is searched for once, and its sentence looked up."""

    def __init__(self, adjustments: Sequence[Spec]) -> None:
        self._texts: dict[object, ExceptedTexts] = {}
        self._by_sentence: dict[tuple[object, str], list[Spec]] = {}
        for spec in adjustments:
            words = (spec.source.path, *(tuple(spec.get(key, ())) for key in ("except", "except_words")))
            if words not in self._texts:
                self._texts[words] = ExceptedTexts([spec])
            self._by_sentence.setdefault((words, _comparable(spec.get("in_sentence", ""))), []).append(spec)

    def find(self, reading: Reading, on_any_page: bool) -> Iterator[tuple[Span, str]]:
        for words, texts in self._texts.items():
            for span, entry in texts.find(reading):
                sentence = _comparable(sentence_around(span, reading.page))
                specs = [*self._by_sentence.get((words, sentence), ()), *self._by_sentence.get((words, ""), ())]
                if any(on_any_page or _holds_on(reading, spec) for spec in specs):
                    yield span, entry


def sentence_around(span: Span, page: Page) -> str:
    """In a table it is the whole row, since a cell such as "309 Kč" does not say what it is about."""
    start, end = span
    if cell := page.block_at(start).cell:
        blocks = (block for one in cell.row for block in one.blocks)
        return " | ".join(page.shown(block.start, block.end) for block in blocks)
    return page.shown(page.sentence_at(start)[0], page.sentence_at(end - 1)[1])


def _comparable(sentence: str) -> str:
    return " ".join(lowered(sentence).split())


def _holds_on(reading: Reading, adjustment: Spec) -> bool:
    """A built site does not say which page each of its own was made from, so there the sentence alone decides."""
    if "only" not in adjustment or (reading.is_built and "in_sentence" in adjustment):
        return True
    return reading.name is not None and globs.matches(adjustment.get("only", ()), reading.name)
