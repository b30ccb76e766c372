"""Finds a rule's `words`, `pattern` and literal texts in a page."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from copygate.base.messages import BadInput, Message, either, quoted
from copygate.checks.check import Excused, Reading
from copygate.checks.per_language import PerLanguage
from copygate.checks.spec import Key, Spec
from copygate.language.grammar import Grammar
from copygate.language.phrases import Phrase, PhraseIndex, parse_phrase
from copygate.language.words import HEAD, Span, Words, beginning, lowered, unaccented
from copygate.sources.tree import Node

if TYPE_CHECKING:
    from copygate.checks.patterns import Pattern

WHEN_KEYS = (
    Key(
        "when",
        "kdyz",
        "texts",
        Message(
            "A regular expression (a search pattern) for the text that makes the rule apply: `'\\d+ instalments'`. "
            "For plain words, use `when_words`."
        ),
    ),
    Key(
        "when_words",
        "kdyz_slova",
        "texts",
        Message(
            "Words or phrases that make the rule apply, in their dictionary form: `[instalment]`. They are found in "
            "every inflected form."
        ),
    ),
)
FORM_KEYS = (
    Key(
        "negated",
        "zapor",
        "flag",
        Message(
            '`true` also finds the rule\'s words with the Czech or Slovak negative "ne-", such as "neléčí" for '
            '"léčit". By default they are not found.'
        ),
    ),
    Key(
        "unaccented",
        "bez_diakritiky",
        "flag",
        Message(
            '`true` also finds the rule\'s words and patterns typed without accents, such as "cafe" for "café". By '
            "default accents must match."
        ),
    ),
    Key(
        "add_forms",
        "pridat_tvary",
        "lists",
        Message(
            "Forms of a word that copygate does not find by itself: `{{cactus: [cacti]}}`. `copygate forms WORD` "
            "shows those that it does."
        ),
    ),
    Key(
        "drop_forms",
        "vynechat_tvary",
        "texts",
        Message(
            "Forms of the rule's words that must not be found, for example because they are also another word. "
            "`copygate forms WORD` shows all the forms."
        ),
    ),
)

_SIGNS_OF_A_PATTERN = frozenset("\\|*[]^")


class Matcher:
    def __init__(
        self,
        spec: Spec,
        pattern_key: str,
        words_key: str,
        *other_keys: str,
        adjustments: Sequence[Spec] = (),
        as_spelt: bool = False,
    ) -> None:
        """The rule needs one of the two keys, or else one of `other_keys`. The adjustments may add words."""
        self.patterns = read_patterns(spec, pattern_key)
        specs = (spec, *adjustments)
        self._indexes = PerLanguage(specs, lambda language: index_of(specs, words_key, language, as_spelt))
        self.index = self._indexes.as_written()
        self._source = spec.source
        self._unaccented = spec.get("unaccented", False)
        self._bare_patterns = [type(one)(unaccented(one.written)) for one in self.patterns if self._unaccented]
        spec.need(pattern_key, words_key, *other_keys)

    @property
    def triggers(self) -> Iterable[str] | None:
        if self._unaccented or self.index.triggers is None:
            return None
        triggers = set(self.index.triggers)
        for pattern in self.patterns:
            starts = pattern.needed.word_starts
            if min(map(len, starts), default=0) < HEAD:
                return None
            triggers.update(map(beginning, starts))
        return triggers

    def find(self, reading: Reading) -> list[Span]:
        index = self._indexes.on(reading)
        spans = self._spans(index, self.patterns, reading, reading.lower)
        if self._unaccented:
            bare = self._spans(index.without_accents, self._bare_patterns, reading.unaccented, reading.lower)
            spans = [*{*spans, *bare}]
        return sorted(spans)

    def hits(self, reading: Reading, excused: Excused) -> list[Span]:
        """The matches that set the rule off. A mere word inside a web or e-mail address does not, nor an exception."""
        return [
            span for span in self.find(reading) if not reading.is_mere_word_of_address(*span) and not excused(*span)
        ]

    def _spans(self, index: PhraseIndex, patterns: list[Pattern], words: Words, lower: str) -> list[Span]:
        """`lower` has its accents, even if `words` has none."""
        matches = index.find(words) if index.phrases else ()
        spans = [span for span, phrase in matches if not self._is_another_word(phrase, lower, span)]
        for pattern in patterns:
            if pattern.may_match(words.lower):
                spans += [(offset + found.start(), offset + found.end()) for offset, found in pattern.find(words.text)]
        return spans

    def _is_another_word(self, phrase: Phrase, lower: str, span: Span) -> bool:
        """In a phrase, the other words already say which is meant."""
        return len(phrase.slots) == 1 and self._source.grammar.is_another_word(phrase.slots[0].word, lower, span)


class Literal:
    """Text that matches as typed, but in any letter case and with any apostrophe. A hyphen may stand for a space."""

    def __init__(self, text: str, across_blocks: bool = False) -> None:
        self.text = text
        self._joint = r"(?:[\s\0]+|[-‐‑])" if across_blocks else r"(?:\s+|[-‐‑])"
        self._pieces = re.split(r"\s+|(?<=\w)[-‐‑](?=\w)", lowered(text).strip())

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub("['’‘]", "['’‘]", self._joint.join(map(re.escape, self._pieces))))

    def find(self, reading: Words) -> Iterator[Span]:
        if all(part in reading.lower for piece in self._pieces for part in re.split("['’‘]", piece)):
            yield from (found.span() for found in self._pattern.finditer(reading.lower))


def read_patterns(spec: Spec, key: str) -> list[Pattern]:
    patterns = []
    for written, line in spec.entries(key):
        from copygate.checks.patterns import Pattern

        try:
            patterns.append(Pattern(written.rstrip("\n"), spec.source.is_pack))
        except BadInput as problem:
            spec.mistake(problem.message, line)
    return patterns


def inflected_entry(entry: str, grammar: Grammar, rule: Mapping[str, Any], as_spelt: bool = False) -> Phrase:
    """With its words' forms as the rule's FORM_KEYS change them. `as_spelt` leaves their other spellings out."""
    added = {lowered(word): list(map(lowered, forms)) for word, forms in rule.get("add_forms", {}).items()}
    dropped = set(map(lowered, rule.get("drop_forms", ())))
    inflect = grammar.forms_as_spelt if as_spelt else grammar.forms

    def forms(word: str) -> list[str]:
        implied = grammar.implied_forms(word) if word == lowered(entry).strip() else []
        found = inflect(word, rule.get("negated", False)) + implied + added.get(word, [])
        return [form for form in found if form not in dropped] or [word]

    return parse_phrase(entry, forms)


def index_of(specs: Iterable[Spec], key: str, page_language: str | None, as_spelt: bool = False) -> PhraseIndex:
    return PhraseIndex(phrase for spec in specs for phrase in _read_phrases(spec, key, page_language, as_spelt))


def _read_phrases(spec: Spec, key: str, page_language: str | None, as_spelt: bool) -> list[Phrase]:
    phrases = []
    for entry, line in spec.entries(key):
        grammar = spec.source.grammar_on(page_language)
        phrase = inflected_entry(_without_typographic_quotes(entry), grammar, spec.values, as_spelt)
        if mistake := _run_together(spec.nodes[key], entry) or entry_mistake(phrase):
            spec.mistake(mistake, line)
        else:
            phrases.append(phrase)
    return phrases


def _without_typographic_quotes(entry: str) -> str:
    """A word processor turns straight quotes into these, and YAML then takes them for a part of the text."""
    is_quoted = len(entry) > 1 and entry.startswith(("„", "“", "‚")) and entry.endswith(("“", "”", "‘"))
    return entry[1:-1] if is_quoted else entry


def _run_together(node: Node, entry: str) -> Message | None:
    """Several entries that YAML took for one would be a phrase that no page has."""
    is_bare = node.text is not None and not node.style
    is_wrapped = node.end - node.start > len(node.text or "")
    has_a_separator = ";" in entry or (entry.startswith("-") and entry[1:2].isalpha())
    if not has_a_separator and not (is_bare and (is_wrapped or "," in entry)):
        return None
    return Message(
        "{entry} is read as one phrase. Write a list as [one, two], or each entry on a line of its own "
        'after a dash and a space. Put a phrase with a comma in "quotes".',
        entry=quoted(entry),
    )


def entry_mistake(phrase: Phrase) -> Message | None:
    marks = "".join(slot.before for slot in phrase.slots) + phrase.after
    if phrase.slots and _SIGNS_OF_A_PATTERN.isdisjoint(marks):
        return None
    return Message(
        "{entry} is not a word, a phrase or a prefix*. Signs and regular expressions go under pattern.",
        entry=quoted(phrase.entry),
    )


def dictionary_hint(entry: str, grammar: Grammar) -> Message | None:
    """Only a lone word is judged: in a phrase, a word may be inflected because its neighbour demands it."""
    likely = grammar.dictionary_forms(lowered(entry)) if entry.isalpha() else []
    if not likely:
        return None
    return Message(
        "{entry} looks inflected. Its dictionary form (perhaps {forms}) would match every form.",
        entry=quoted(entry),
        forms=either(likely),
    )
