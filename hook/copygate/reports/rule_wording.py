"""A rule as it was understood, in the words of `copygate rules` and of the HTML pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.base.messages import KeyName, Lang, Message, Note, joined, quoted, sentences
from copygate.checks.banned import bans_spellings
from copygate.checks.matcher import dictionary_hint, inflected_entry
from copygate.checks.spec import Spec
from copygate.rulebook.files import pack_names
from copygate.rulebook.keys import COMMON_KEYS, LIMITS_OF_EXCEPTIONS
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules

_LISTED = ("except", "except_words", "only", "skip")


def particulars(rule: Rule) -> Message:
    parts: list[Message | str | None] = [
        KeyName(rule.kind.en, rule.kind.cs),
        rule.place,
        rule.author,
        Message("locked") if rule.locked else None,
        Message("only pages in {language}", language=rule.only_language) if rule.only_language else None,
    ]
    return joined(", ", filter(None, parts))


def settings_of(rule: Rule, language: Lang) -> Iterator[tuple[Message, object]]:
    """Each key that says what the rule finds, with its value."""
    for key in (*rule.kind.module.KEYS, *(key for key in COMMON_KEYS if key.en in _LISTED)):
        if value := rule.texts(key.en) if key.shape == "texts" else rule.spec.get(key.en):
            choices = {english: KeyName(english, czech).say(language) for english, czech in key.choices}
            yield key.name, choices[value] if choices else value


def forms_of_each_word(rule: Rule) -> Iterator[Sequence[str]]:
    """Of the `words` that the owner has banned."""
    own = [spec for spec in rule.specs if not spec.source.is_pack]
    for spec in own:
        for entry in spec.get("words", ()):
            phrase = inflected_entry(entry, spec.source.grammar, spec.values, as_spelt=bans_spellings(rule.spec))
            yield from (slot.forms or [f"{slot.word}…{end}" for end in slot.endings] for slot in phrase.slots)


def written(value: object, is_nested: bool = False) -> str:
    """The value, written much as the rules file has it."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {written(inner, True)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        listed = ", ".join(written(inner, True) for inner in value)
        return f"[{listed}]" if is_nested else listed
    return str(value).lower() if isinstance(value, bool) else str(value)


def explained_exceptions(rule: Rule) -> Iterator[Message]:
    """Those that say where they hold, why, or who made them. Any other is only among the rule's settings."""
    for adjustment in rule.own_adjustments:
        is_explained = any(key in adjustment for key in (*LIMITS_OF_EXCEPTIONS, "why", "author"))
        if is_explained and (what := _what_is_excused(adjustment)):
            why = adjustment.get("why")
            made = ", ".join(filter(None, (adjustment.get("author"), adjustment.place)))
            yield joined(" ", [sentences(what, Message("Why: {why}", why=why) if why else None), f"({made})"])


def _what_is_excused(adjustment: Spec) -> Message | None:
    texts = [*adjustment.get("except", ()), *adjustment.get("except_words", ())]
    words = joined(", ", map(quoted, texts))
    if sentence := adjustment.get("in_sentence"):
        words = Message("{text} in {sentence}", text=words, sentence=quoted(sentence))
    if texts and "only" in adjustment:
        return Message("Excused on {pages}: {words}.", pages=written(adjustment.get("only")), words=words)
    if texts:
        return Message("Excused on every page: {words}.", words=words)
    return Message("Skipped: {pages}.", pages=written(adjustment.get("skip"))) if "skip" in adjustment else None


def left_out(rules: Rules) -> Iterator[Message]:
    for name, why in rules.left_out.items():
        yield Message("Left out: {rule} ({reason})", rule=name, reason=why)


def notes_on(rules: Rules) -> Iterator[Note]:
    yield from rules.notes
    packs = pack_names()
    for rule in rules.rules:
        for key in ("words", "when_words", "must_have_words", "except_words"):
            for entry, path, line in rule.entries(key):
                if path not in packs and (hint := dictionary_hint(entry, rule.spec.source.grammar)):
                    yield Note(hint, line, path)
