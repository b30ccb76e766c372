"""A new `banned` rule for a word or a phrase."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, quoted
from copygate.checks import BANNED
from copygate.checks.matcher import entry_mistake, inflected_entry
from copygate.language.grammar import Grammar
from copygate.language.language import grammar_of
from copygate.language.phrases import GAP
from copygate.language.words import WORD, lowered
from copygate.rulebook.definitions import id_after, with_signs_named
from copygate.rulebook.rule import Rule
from copygate.rulebook.rules import Rules
from copygate.run.accepted import wording_of
from copygate.run.amending.amendment import Amendment, amended
from copygate.run.amending.effect import Effect, effect_of_a_new_rule
from copygate.run.amending.quoting import as_a_sample, required_reason, with_plain_spacing
from copygate.run.plan import Plan
from copygate.sources.yaml_writing import Entry

_SHORTEST_INFLECTED = 4
"""Shorter words are mostly prepositions, which have one form."""
_LONGEST_WORDS = 200


class Request(NamedTuple):
    words: str
    reason: str
    author: str
    instead: str = ""
    sentence: str = ""
    """One that the rule must report. By default it is the first on the site, or else the words themselves."""


class Ban(NamedTuple):
    amendment: Amendment
    rule: Rule
    effect: Effect

    def summary(self) -> list[Message]:
        lines = self.effect.summary(if_none=Message("It adds no finding, since no page has these words."))
        if not self.effect.added and any("," in words for words in self.rule.texts("words")):
            lines.append(Message("The comma is a part of the phrase. To ban several words, ban each by itself."))
        return lines


class Inflected(NamedTuple):
    word: str
    mended: Mapping[str, str]
    """Each likely dictionary form, with the whole phrase that it would give. There may be none."""


def ban(request: Request, plan: Plan) -> Ban:
    """`plan` has every page. Raises BadInput."""
    rules = plan.rules
    request = Request(*map(with_plain_spacing, request))
    _refuse_unfit(request.words, rules)
    rule_id = _free_id(request.words, rules)
    entry = _entry(rule_id, request, rules)
    effect = effect_of_a_new_rule(rule_id, amended(rules, BANNED.en, entry).after, plan)
    on_the_site = [wording_of(one).sentence for one in effect.added[:1]]
    amendment = _tested_amendment(entry, request, on_the_site, plan)
    return Ban(amendment, amendment.after.by_id[rule_id], effect)


def _refuse_unfit(words: str, rules: Rules) -> None:
    if not words:
        raise BadInput(Message("Say which words to ban."))
    if len(words) > _LONGEST_WORDS:
        raise BadInput(Message("That is too long for a rule. Choose the few words that are wrong."))
    for rule in rules.rules:
        is_unlimited = rule.kind is BANNED and not (
            rule.only or rule.skip or rule.only_language or "at_most" in rule.spec
        )
        if is_unlimited and lowered(words) in map(lowered, (*rule.texts("words"), *rule.texts("text"))):
            known = Message(
                "Rule {rule} ({place}) already bans {words}.", rule=rule.id, place=rule.place, words=quoted(words)
            )
            raise BadInput(known)


def _free_id(words: str, rules: Rules) -> str:
    """The rule states its id, since a default one that clashed with another's would rename that rule too."""
    base = id_after(words if WORD.search(words) else with_signs_named(words), BANNED)
    candidates = (base if number == 1 else f"{base}-{number}" for number in count(1))
    return next(name for name in candidates if name not in rules.by_id and name not in rules.left_out)


def _entry(rule_id: str, request: Request, rules: Rules) -> Entry:
    return {
        "id": rule_id,
        "words" if _is_inflected(request.words, rules) else "text": [request.words],
        "instead": request.instead,
        "reason": required_reason(request.reason),
        "author": request.author,
    }


def _is_inflected(words: str, rules: Rules) -> bool:
    """Signs, such as "!", are banned as they are typed."""
    phrase = inflected_entry(words, _grammar(rules), {})
    return entry_mistake(phrase) is None and ";" not in words


def _tested_amendment(entry: Entry, request: Request, on_the_site: Sequence[str], plan: Plan) -> Amendment:
    """What is advised in place of the words must pass, and a sentence with them must fail."""

    def tested_by(tests: Entry) -> Amendment | None:
        amendment = amended(plan.rules, BANNED.en, {**entry, **tests})
        return None if amendment.fails_a_new_sentence(str(entry["id"]), plan) else amendment

    passes = [as_a_sample(request.instead)] if request.instead else []
    if passes and tested_by({"passes": passes}) is None:
        raise BadInput(Message("The rule would report {text} too. Advise other words.", text=quoted(request.instead)))
    spelt_out = request.words.replace("*", "").replace(GAP, " ").replace("...", " ")
    sentences = [request.sentence] if request.sentence else [*on_the_site, request.words, spelt_out]
    for sentence in sentences:
        if amendment := tested_by({"passes": passes, "fails": [as_a_sample(sentence)]}):
            return amendment
    missed = Message(
        "The rule would not find {words} in {sentence}. Check the spelling of both.",
        words=quoted(request.words),
        sentence=quoted(sentences[0]),
    )
    raise BadInput(missed)


def inflected_words(words: str, rules: Rules) -> Iterator[Inflected]:
    """Words that are taken from a page are mostly inflected, and would match only as they stand."""
    grammar = _grammar(rules)
    for word in WORD.finditer(words):
        if "*" in words[max(0, word.start() - 1) : word.end() + 1]:
            continue
        forms, likely = grammar.forms(lowered(word[0])), grammar.dictionary_forms(lowered(word[0]))
        # The "dobrá" of "dobrá káva" is not in its dictionary form, and still matches it.
        looks_inflected = bool(likely) and set(likely).isdisjoint(forms)
        has_one_form = (
            grammar.inflects and len(forms) == 1 and len(word[0]) >= _SHORTEST_INFLECTED and word[0].isalpha()
        )
        if looks_inflected or has_one_form:
            yield Inflected(word[0], {form: words[: word.start()] + form + words[word.end() :] for form in likely})


def _grammar(rules: Rules) -> Grammar:
    return grammar_of(rules.page_language)
