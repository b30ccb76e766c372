"""Each rule as the files define it: its kind, its spec, its id and what `adjust` says of it."""

from __future__ import annotations

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base.messages import Message, quoted, sentences, suggestion
from copygate.checks import BANNED, KINDS, PRICES, PRODUCTS, Kind
from copygate.checks.shapes import FLAGS, key_name, one_or_many, read_value
from copygate.checks.spec import Source, Spec
from copygate.language.words import unaccented
from copygate.rulebook.globs import check_patterns
from copygate.rulebook.keys import ADJUST_KEYS, COMMON_KEYS, LIMITS_OF_EXCEPTIONS
from copygate.rulebook.references import reached_from
from copygate.sources.tree import Node

_LONGEST_ID = 40
_CHECKSUM_DIGITS = 6
_NAMED_AFTER_THE_KEY = ("phone", "email", "ico", "account", "date", "money", "web", "hours", "calendar", "emoji")
"""Their values say nothing or change now and then, and the rule's id must not."""
_CHANGES_FOR_EVERY_PAGE = ("list", "words", "skip", "reason", "locked", "leave_out")

_NEEDING_NO_KEY = ("products", "discounts", "validity")


class Definition(NamedTuple):
    kind: Kind
    spec: Spec
    id: str
    adjustments: Sequence[Spec] = ()

    @property
    def why_left_out(self) -> str | None:
        reasons = (adjustment.get("leave_out") for adjustment in self.adjustments)
        return next(filter(None, reasons), None)


def read_adjustments(files: Sequence[Spec]) -> list[Spec]:
    adjustments = [Spec(node, ADJUST_KEYS, file.source) for file in files for node in _section(file, "adjust")]
    for adjustment in adjustments:
        check_patterns(adjustment, "only", "skip")
        adjustment.need("rule", "list")
        if "occurrence" in adjustment:
            adjustment.need("in_sentence")
        for limit in LIMITS_OF_EXCEPTIONS:
            if limit in adjustment:
                _check_limited(adjustment, limit)
    return adjustments


def _check_limited(adjustment: Spec, limit: str) -> None:
    """Any other change holds everywhere, and beside the limit it would seem not to."""
    for key in _CHANGES_FOR_EVERY_PAGE:
        if key in adjustment:
            apart = Message(
                "Here {only} limits just the exceptions. Put {key} in an entry of its own.",
                only=adjustment.names(limit),
                key=adjustment.names(key),
            )
            adjustment.mistake(apart, key)
    if adjustment.need(limit):
        adjustment.need("except", "except_words")


def define_rules(files: Sequence[Spec], adjustments: Sequence[Spec], price_list: Source | None) -> list[Definition]:
    """`price_list` is one that the command line names. It gets a rule of its own if the files have none for prices."""
    definitions = _with_one_list(PRODUCTS, _with_one_list(PRICES, list(_written_in(files))))
    if price_list and not any(definition.kind is PRICES for definition in definitions):
        definitions.append(_price_rule_for(price_list))
    definitions = _with_distinct_ids(definitions)
    _check_graver_rules(definitions)
    return _adjusted(definitions, adjustments)


def unknown_rule(name: str, known: Sequence[str]) -> Message:
    return sentences(Message("There is no rule {rule}.", rule=quoted(name)), suggestion(name, known))


def _written_in(files: Sequence[Spec]) -> Iterator[Definition]:
    for file in files:
        for kind in KINDS:
            for node in _section(file, kind.en):
                yield _definition(kind, node, file.source)


def _section(file: Spec, key: str) -> list[Node]:
    node: Node | None = file.get(key)
    if node is None:
        return []
    if key in _NEEDING_NO_KEY and (node.is_null or read_value(node, "flag", ())):
        file.mistake(Message("To turn this check on, write `{key}: {{}}`.", key=file.names(key)), key)
        return []
    if node.is_null:
        file.mistake(Message("{key} is empty. Fill it in or remove it.", key=file.names(key)), key)
        return []
    return one_or_many(node)


def _definition(kind: Kind, node: Node, source: Source) -> Definition:
    module = kind.module
    spec = Spec(node, (*module.KEYS, *COMMON_KEYS), source)
    if module.REASON is None:
        spec.need("reason")
    check_patterns(spec, "only", "skip")
    return Definition(kind, spec, spec.get("id") or _default_id(kind, spec))


def _price_rule_for(price_list: Source) -> Definition:
    node = Node(1)
    node.pairs = [(Node(1, text="file"), Node(1, text=price_list.path))]
    return _definition(PRICES, node, price_list)


def _with_one_list(kind: Kind, definitions: list[Definition]) -> list[Definition]:
    own = [definition for definition in definitions if definition.kind is kind]
    for later in own[1:]:
        place = own[0].spec.place
        if kind is PRICES:
            later.spec.mistake(Message("There is already a price list, at {place}. Keep one.", place=place))
        else:
            later.spec.mistake(Message("There is already a catalogue, at {place}. Keep one.", place=place))
    return [definition for definition in definitions if definition not in own[1:]]


def _default_id(kind: Kind, spec: Spec) -> str:
    """A rule with no id is named after its first value, so that the name survives reordering the file."""
    if kind.is_one_rule:
        return kind.finding
    return id_after(_first_value(kind, spec), kind)


def id_after(value: str, kind: Kind) -> str:
    without_escapes = re.sub(r"\\[a-zA-Z]", " ", unaccented(value))
    words = re.findall(r"[^\W_]+", without_escapes.lower())
    return "-".join([kind.finding, *words])[:_LONGEST_ID].rstrip("-")


def _first_value(kind: Kind, spec: Spec) -> str:
    key: str = next((key.en for key in kind.module.KEYS if spec.get(key.en)), "")
    if key in _NAMED_AFTER_THE_KEY:
        return key
    value = spec.get(key, "")
    if key == "text":
        return with_signs_named(value[0])
    return str(value[0] if isinstance(value, list) else value)


def with_signs_named(text: str) -> str:
    """Signs have no place in an id, so "!" gives "exclamation mark"."""
    return re.sub(r"[^\w\s]", lambda sign: f" {unicodedata.name(sign[0], '')} ", text)


def _with_distinct_ids(definitions: Sequence[Definition]) -> list[Definition]:
    """Default ids that clash are told apart by a checksum of the rule. Any clash that is left is a mistake."""
    uses = Counter(definition.id for definition in definitions)
    distinct = []
    first_named: dict[str, Spec] = {}
    for definition in definitions:
        spec, name = definition.spec, definition.id
        if uses[name] > 1 and not spec.get("id"):
            name = f"{name}-{_checksum(spec)}"
        first = first_named.setdefault(name, spec)
        if first is not spec and not spec.has_unknown_key:
            taken = Message(
                "The id {rule} already belongs to the rule at {place}. Give one of them another id.",
                rule=quoted(name),
                place=first.place,
            )
            spec.mistake(taken, "id" if "id" in spec else None)
        distinct.append(definition._replace(id=name))
    return distinct


def _checksum(spec: Spec) -> str:
    values = repr(sorted(spec.values.items())).encode("utf-8", "replace")
    return f"{zlib.crc32(values):08x}"[:_CHECKSUM_DIGITS]


def _check_graver_rules(definitions: Sequence[Definition]) -> None:
    """A pack may give way to a rule of another pack that is not in use. Two rules cannot give way to each other."""
    graver = {one.id: one.spec.get("gives_way_to", ()) for one in definitions if one.kind is BANNED}
    for definition in definitions:
        for name, line in definition.spec.entries("gives_way_to"):
            if name not in graver and not definition.spec.source.is_pack:
                unknown = Message("There is no banned rule {rule}.", rule=quoted(name))
                definition.spec.mistake(sentences(unknown, suggestion(name, graver)), line)
            elif definition.id in reached_from([name], graver):
                circle = Message(
                    "These rules name each other under `gives_way_to`, so none would report anything. Remove {rule} "
                    "from it.",
                    rule=quoted(name),
                )
                definition.spec.mistake(circle, line)


def _adjusted(definitions: Sequence[Definition], adjustments: Sequence[Spec]) -> list[Definition]:
    kinds = {definition.id: definition.kind for definition in definitions}
    by_rule: dict[str, list[Spec]] = {}
    for adjustment in adjustments:
        name = adjustment.get("rule")
        if name in kinds:
            _check_adjustment(adjustment, kinds[name])
            by_rule.setdefault(name, []).append(adjustment)
        elif name:
            advice = Message("`copygate rules` lists all the rules.")
            adjustment.mistake(sentences(unknown_rule(name, list(kinds)), advice), "rule")
    return [definition._replace(adjustments=tuple(by_rule.get(definition.id, ()))) for definition in definitions]


def _check_adjustment(adjustment: Spec, kind: Kind) -> None:
    if "leave_out" in adjustment:
        if key_name(adjustment.get("leave_out", "")) in FLAGS:
            adjustment.mistake(Message("Write here why the rule is left out."), "leave_out")
    elif "words" in adjustment and kind is not BANNED:
        adjustment.mistake(Message("Words can be added only to a banned rule."), "words")
