"""`names`: a name in any inflection with other capitals or lost accents, or a listed wrong spelling."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, partial

from copygate.base.messages import Message, quoted
from copygate.checks.check import Check, Excused, Hit, Reading, Spans
from copygate.checks.context import Context
from copygate.checks.per_language import PerLanguage
from copygate.checks.spec import Key, Spec
from copygate.language.addresses import within_file_name
from copygate.language.grammar import Grammar
from copygate.language.phrases import PhraseIndex, parse_phrase
from copygate.language.words import WORD, Span, lowered, shared_start, unaccented

KEYS = (
    Key(
        "correct",
        "spravne",
        "text",
        Message(
            "The name, spelt right. Writing it with other capitals or without its accents is a finding, in any "
            "inflected form."
        ),
    ),
    Key(
        "wrong",
        "spatne",
        "texts",
        Message("Other wrong spellings of the name that should be reported. They are found in every inflected form."),
    ),
    Key(
        "only_listed",
        "jen_vyjmenovane",
        "flag",
        Message(
            "`true` reports only the spellings under `wrong`, and not other capitals or missing accents. Use it for a "
            "name made of everyday words."
        ),
    ),
)
REASON = Message("The name is misspelt.")


class Spelling:
    """One way to write a name, and where a page has it with any capitals and accents."""

    def __init__(self, text: str, grammar: Grammar, correct: Spelling | None = None) -> None:
        self.text = text
        self.key = lowered(unaccented(text))
        self.words = WORD.findall(text)
        # A word that has lost its accents declines like the right one: "Dobra" like "Dobrá", not like a noun.
        bare = {
            lowered(unaccented(word)): list(map(unaccented, forms))
            for word, forms in (zip(correct.words, correct.forms, strict=True) if correct else ())
            if not word.isascii()
        }
        self.forms: list[list[str]] = [bare.get(word) or grammar.name_forms(word) for word in map(lowered, self.words)]
        forms = iter(self.forms)
        self._phrase = parse_phrase(self.key.replace("*", ""), lambda _: map(unaccented, next(forms)))
        self._index = PhraseIndex([self._phrase] if self.words else [])

    def find(self, reading: Reading) -> Iterator[tuple[Span, list[str]]]:
        """Each place, with the words as they are written there."""
        for span, phrase in self._index.find(reading.unaccented):
            words = phrase.words_at(reading.unaccented.lower, span[0] + len(phrase.slots[0].before)) or []
            yield span, [reading.text[start:end] for start, end in words]

    def right_places(self, reading: Reading) -> Iterator[Span]:
        """Where the page has exactly this spelling, in any inflection."""
        for span, written in self.find(reading):
            is_right = _is_written_as(self.respelt(written), written, reading, span)
            if is_right and _spacing(reading.text[slice(*span)]) == _spacing(self.text):
                yield span

    def with_words(self, words: list[str]) -> str:
        replacements = iter(words)
        return WORD.sub(lambda _: next(replacements), self.text)

    def respelt(self, written: list[str]) -> list[str]:
        """The written words in their own cases, with this spelling's capitals and accents."""
        return [
            _capitals_of(model, _nearest_form(forms, lowered(word)), word)
            for model, forms, word in zip(self.words, self.forms, written, strict=True)
        ]


def _correct_spelling(spec: Spec, page_language: str | None) -> Spelling:
    return _spelling_in(spec.get("correct", ""), spec.source.grammar_on(page_language))


@cache
def _spelling_in(text: str, grammar: Grammar) -> Spelling:
    """Every rule asks for every other rule's name, so each is inflected only once."""
    return Spelling(text, grammar)


class Names(Check):
    def __init__(self, spec: Spec, context: Context) -> None:
        spec.need("correct")
        self._name = PerLanguage([spec], partial(_Name, spec))
        self._only_listed = spec.get("only_listed", False)
        self._all_names = context.names
        if self._only_listed:
            spec.need("wrong")
        for text, line in spec.entries("correct") + spec.entries("wrong"):
            if not WORD.search(text):
                spec.mistake(Message("{name} has no letter. Write a name.", name=quoted(text)), line)
        correct = spec.get("correct", "")
        if correct in spec.get("wrong", ()):
            spec.mistake(
                Message("{name} is listed as both right and wrong. Remove one.", name=quoted(correct)), "wrong"
            )

    def find(self, reading: Reading, excused: Excused) -> Iterator[Hit]:
        name = self._name.on(reading)
        hits = [*(() if self._only_listed else name.misspelt(reading)), *name.listed(reading)]
        if not hits:
            return
        # A hit may be part of another name that is spelt right.
        spellings = (_correct_spelling(spec, reading.given_language) for spec in self._all_names)
        right_names = Spans(span for spelling in spellings for span in spelling.right_places(reading))
        for hit in hits:
            span = hit.start, hit.end
            is_tag = reading.text[hit.start - 1 : hit.start] in ("#", "@")
            if not (is_tag or right_names.hold(*span) or _in_address(reading, span, name.correct) or excused(*span)):
                yield hit


class _Name:
    """A rule's right and wrong spellings, for the pages of one language."""

    def __init__(self, spec: Spec, page_language: str | None) -> None:
        grammar = spec.source.grammar_on(page_language)
        self.correct = _correct_spelling(spec, page_language)
        self._wrong = [Spelling(text, grammar, self.correct) for text in spec.get("wrong", ())]

    def misspelt(self, reading: Reading) -> Iterator[Hit]:
        """The name itself, with other capitals or lost accents."""
        for span, written in self.correct.find(reading):
            expected = self.correct.respelt(written)
            is_acceptable = "".join(written).isupper() or _is_written_as(expected, written, reading, span)
            if not is_acceptable and self._lost_accents_only(written, expected):
                yield Hit(*span, self.correct.with_words(expected))

    def _lost_accents_only(self, written: list[str], expected: list[str]) -> bool:
        """A lone word with an accent that the name lacks is another word: "řada" is not "Rada"."""
        pairs = zip(lowered(written[0]), lowered(expected[0]), strict=False)
        return len(written) > 1 or all(letter in (right, unaccented(right)) for letter, right in pairs)

    def listed(self, reading: Reading) -> Iterator[Hit]:
        for wrong in self._wrong:
            # A wrong spelling that differs from the right one only in capitals or accents must be matched exactly.
            is_lookalike = wrong.key == self.correct.key
            for span, written in wrong.find(reading):
                if not is_lookalike or _is_written_as(wrong.respelt(written), written, reading, span):
                    yield Hit(*span, self.correct.with_words(list(self._in_same_case(wrong, written))))

    def _in_same_case(self, wrong: Spelling, written: list[str]) -> Iterator[str]:
        """The words of the right name, each in the case that its counterpart is written in."""
        keys = WORD.findall(wrong.key)
        for position, (model, forms) in enumerate(zip(self.correct.words, self.correct.forms, strict=True)):
            counterpart = self._counterpart(position, keys)
            if counterpart is None or unaccented(lowered(written[counterpart])) == keys[counterpart]:
                yield model
            else:
                yield _capitals_of(model, _nearest_form(forms, lowered(written[counterpart])), model)

    def _counterpart(self, position: int, wrong_words: list[str]) -> int | None:
        """Which word of a wrong spelling stands for this word of the right one."""
        words = self.correct.words
        same_word = lowered(unaccented(words[position]))
        if same_word in wrong_words:
            return wrong_words.index(same_word)
        if len(wrong_words) == len(words):
            return position
        # A name of one word that was written as several has its ending on the last of them.
        return len(wrong_words) - 1 if len(words) == 1 else None


def _nearest_form(forms: list[str], word: str) -> str:
    """The form that ends most like `word`."""
    if word in forms:
        return word
    bare = unaccented(word)

    def likeness(form: str) -> tuple[bool, int, int]:
        shared_ending = shared_start(unaccented(form)[::-1], bare[::-1])
        shared_accents = sum(own == written != plain for own, written, plain in zip(form, word, bare, strict=False))
        return unaccented(form) == bare, shared_ending, shared_accents

    return max(forms, key=likeness)


def _capitals_of(model: str, form: str, written: str) -> str:
    stem = shared_start(lowered(unaccented(model)), unaccented(form))
    cased = "".join(
        letter.upper() if like.isupper() else letter for letter, like in zip(form[:stem], model, strict=False)
    )
    # An acronym's ending may be written either way: ČEZu, ČEZU.
    return cased + (form[stem:].upper() if model.isupper() and written[stem:].isupper() else form[stem:])


def _is_written_as(spelling: list[str], written: list[str], reading: Reading, span: Span) -> bool:
    if written == spelling:
        return True
    capitalised = [spelling[0][0].upper() + spelling[0][1:], *spelling[1:]]
    sentence_start = reading.page.sentence_at(span[0])[0]
    return written == capitalised and not WORD.search(reading.text, sentence_start, span[0])


def _spacing(text: str) -> list[bool]:
    return [any(map(str.isspace, between)) for between in WORD.split(text)]


def _in_address(reading: Reading, span: Span, correct: Spelling) -> bool:
    """A name that is itself a domain, "Alza.cz", is checked unless it is part of a longer address."""
    before, after = reading.text[max(0, span[0] - 1) : span[0]], reading.text[span[1] : span[1] + 2]
    if "." in correct.text:
        return before in ("/", ".") or re.match(r"/\S", after) is not None
    is_inside = reading.is_mere_word_of_address(span[0], span[0] + 1) or within_file_name(reading.text, *span)
    return is_inside and " " not in reading.text[slice(*span)]


build = Names
