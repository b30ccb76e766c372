"""What to write in place of a claim that a register does not allow."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from copygate.base.messages import Message, either, joined, quoted, sentences
from copygate.checks.check import Reading
from copygate.checks.meetings.statements import is_within_one_of
from copygate.checks.wordlists import WordList
from copygate.language.words import Span

if TYPE_CHECKING:
    from copygate.checks.meetings.register import Register

_MOST_WORDINGS = 4


class Advice:
    """It speaks in the register's `wordings` and in words of the page, never by the name of a list."""

    def __init__(self, register: Register, topic: Span, reading: Reading) -> None:
        self._register = register
        self._wordings = register.wordings
        self._topic = topic
        self._reading = reading

    def with_no_subject(self) -> Message:
        if not self._makers:
            return self._who_may_say_it()
        missing = Message("Neither this sentence nor its heading names an ingredient that may make this claim.")
        return sentences(missing, self._who_may_say_it())

    def with_another_subject(self, subject: Message, permitted: Sequence[WordList]) -> Message:
        wordings = self._quoted_wordings(permitted)
        if not wordings:
            others = self._who_may_say_it() if self._makers else None
            return sentences(Message("{subject} has no authorised claim.", subject=subject), others)
        shown = joined(", ", wordings[:_MOST_WORDINGS])
        if len(wordings) > _MOST_WORDINGS:
            own = Message("Of {subject} you may write, for example: {wordings}.", subject=subject, wordings=shown)
        else:
            own = Message("Of {subject} you may write: {wordings}.", subject=subject, wordings=shown)
        return sentences(
            Message("This claim is not authorised for {subject}.", subject=subject), self._who_may_say_it(), own
        )

    def too_strong(self, word: Message, subject: Message, made: Sequence[WordList]) -> Message:
        wordings = self._quoted_wordings([words for words in made if self._has_the_topic(words)] or made)
        too_much = Message("{word} promises more than may be said of {subject}.", word=word, subject=subject)
        if wordings:
            return sentences(too_much, Message("Write: {wordings}.", wordings=either(wordings[:_MOST_WORDINGS])))
        if mildest := self._quoted_wordings(self._register.permitted_to_all):
            return sentences(too_much, Message("Leave it out, or say at most: {wording}.", wording=mildest[0]))
        return too_much

    def _who_may_say_it(self) -> Message:
        topic = quoted(self._reading.page.shown(*self._topic))
        if any(map(self._has_the_topic, self._register.permitted_to_all)):
            return Message("{topic} is too general. Name an ingredient, and use its authorised claim.", topic=topic)
        if not self._makers:
            return Message("No claim about {topic} is authorised, so leave it out.", topic=topic)
        choices = [
            joined(" ", [", ".join(names), joined("", ["(", self._quoted_wordings([words])[0], ")"])])
            if words in self._wordings
            else ", ".join(names)
            for words, names in self._makers.items()
        ]
        return Message("A claim about {topic} is authorised for: {names}.", topic=topic, names=joined("; ", choices))

    @cached_property
    def _makers(self) -> dict[WordList, list[str]]:
        """Each claim that is about the topic, with the subjects that may make it. A whole list of them has no name."""
        makers: dict[WordList, list[str]] = {}
        for row in self._register.rows:
            for words in row.permitted:
                if not row.subject.name.startswith("<") and self._has_the_topic(words):
                    makers.setdefault(words, []).append(row.subject.name.rstrip("*"))
        return makers

    def _has_the_topic(self, words: WordList) -> bool:
        return is_within_one_of(self._topic, words.find(self._reading))

    def _quoted_wordings(self, lists: Sequence[WordList]) -> list[Message]:
        """A register with no wordings is described by the first word of each list."""
        if self._wordings:
            return [quoted(self._wordings[words][0]) for words in lists if words in self._wordings]
        return [quoted(part.entries[0].text) for words in lists for part in words.parts[:1] if part.entries]
