"""Exceptions that hold only on certain pages (`only`), or in one sentence (`in_sentence`), as `excuse` writes them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.checks.check import Reading
from copygate.checks.spec import Spec
from copygate.language.words import Span, lowered
from copygate.pages.page import Block, Page
from copygate.rulebook import globs
from copygate.rulebook.exceptions import ExceptedTexts

_JOINT = " | "
_MOST_WORDS_OF_A_LONE_FIGURE = 4


class Sentence(NamedTuple):
    span: Span
    text: str
    """As `in_sentence` has it."""


class LimitedExceptions:
    """A site may have hundreds for the same word, so the word is searched for once, and its sentence looked up."""

    def __init__(self, adjustments: Sequence[Spec]) -> None:
        self._texts: dict[object, ExceptedTexts] = {}
        self._by_sentence: dict[tuple[object, str], list[Spec]] = {}
        for spec in adjustments:
            words = (
                spec.source.path,
                "in_sentence" in spec,
                *(tuple(spec.get(key, ())) for key in ("except", "except_words")),
            )
            if words not in self._texts:
                self._texts[words] = ExceptedTexts([spec])
            self._by_sentence.setdefault((words, _comparable(spec.get("in_sentence", ""))), []).append(spec)

    def find(self, reading: Reading, on_any_page: bool) -> Iterator[tuple[Span, str]]:
        for words, texts in self._texts.items():
            seen: Counter[Span] = Counter()
            for span, entry in sorted(texts.find(reading)):
                sentence = sentence_around(span, reading.page)
                seen[sentence.span] += 1
                of_this_sentence = self._by_sentence.get((words, _comparable(sentence.text)), ())
                for spec in (*of_this_sentence, *self._by_sentence.get((words, ""), ())):
                    is_meant = spec.get("occurrence") in (None, seen[sentence.span])
                    if is_meant and (on_any_page or _holds_on(reading, spec)):
                        yield span, entry


def sentence_around(span: Span, page: Page) -> Sentence:
    """A figure alone does not say what it is about. So a cell's is its whole row, and another gets its heading."""
    start, end = span
    block = page.block_at(start)
    if block.cell:
        blocks = [one for cell in block.cell.row for one in cell.blocks]
        row = _JOINT.join(page.shown(one.start, one.end) for one in blocks)
        return Sentence((blocks[0].start, blocks[-1].end), row)
    bounds = page.sentence_at(start)[0], page.sentence_at(end - 1)[1]
    text = page.shown(*bounds)
    is_a_lone_figure = len(text.split()) <= _MOST_WORDS_OF_A_LONE_FIGURE and any(map(str.isdigit, text))
    if is_a_lone_figure and (heading := _heading_of(block, page)):
        return Sentence(bounds, heading + _JOINT + text)
    return Sentence(bounds, text)


def _heading_of(block: Block, page: Page) -> str:
    """In data, it is the first field of the record."""
    if field := block.field:
        first = next((other for other in page.fields if other.path[:-1] == field.path[:-1]), field)
        return "" if first is field else first.value
    return page.shown(block.headings[-1].start, block.headings[-1].end) if block.headings else ""


def _comparable(sentence: str) -> str:
    return " ".join(lowered(sentence).split())


def _holds_on(reading: Reading, adjustment: Spec) -> bool:
    """A built site does not say which page each of its own was made from, so there the sentence alone decides."""
    if "only" not in adjustment or (reading.is_built and "in_sentence" in adjustment):
        return True
    return reading.name is not None and globs.matches(adjustment.get("only", ()), reading.name)
