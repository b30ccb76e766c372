"""A rule's `excuses`: a warning or a denial, and the words that it covers."""

from __future__ import annotations

from copygate.checks.check import Reading, Spans, starting_within
from copygate.checks.meetings.statements import Statement, clauses_around
from copygate.checks.wordlists import WordList
from copygate.language.words import Span

_NO = r"@claims.no\s?[.,;:!–—]"
_LONGEST_BREAK = 4
"""The most characters between the end of one sentence and the start of the next."""


class Excuses:
    """Those of one rule on one page."""

    def __init__(self, words: WordList, reading: Reading) -> None:
        self._words = words
        self._reading = reading
        self._reaches: dict[Span, Spans] = {}

    def cover(self, word: Span) -> bool:
        if not self._words.parts:
            return False
        statement = self._reading.statements.at(word[0])
        if self._reaches_in(statement.sentence).hold(*word):
            return True
        if statement.lead and self._reaches_in(statement.lead).hold(statement.lead[1], statement.lead[1]):
            return True
        return self._is_answered_by_one(statement)

    def _reaches_in(self, sentence: Span) -> Spans:
        if sentence not in self._reaches:
            excuses = starting_within(self._words.find(self._reading), sentence)
            self._reaches[sentence] = Spans(
                clauses_around(excuse, self._reading).reach_of(excuse) for excuse in excuses
            )
        return self._reaches[sentence]

    def _is_answered_by_one(self, statement: Statement) -> bool:
        """A question claims nothing if its answer opens with an excuse: "Will it help my cold? It is no medicine.\""""
        end, text = statement.sentence[1], self._reading.text
        if not text.endswith("?", 0, end) or end + _LONGEST_BREAK >= len(text):
            return False
        answer = self._reading.page.sentence_at(end + _LONGEST_BREAK)
        says_no = self._reading.page.language.lexicon.regex(_NO).match(self._reading.lower, *answer)
        return says_no is not None or self._reaches_in(answer).hold(answer[0], answer[0])
