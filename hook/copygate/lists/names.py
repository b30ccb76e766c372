"""Which of the phrases around an amount is its name, which are its variant, and how firm that is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from copygate.catalog.items import Standing
from copygate.lists.captions import Caption, Source
from copygate.lists.own_words import Form, OwnWords
from copygate.lists.phrases import NO_PHRASE, Phrase, Says

_LONGEST_VARIANT_IN_PROSE = 2
_LONGEST_SIZE = 5
"""In tokens, both."""
_MAY_GIVE_A_SIZE = (Source.OWN_CELL, Source.ROW, Source.OWN_KEY, Source.OWN_HEADING, Source.CARD, Source.FIELD)


class Name(NamedTuple):
    head: Phrase
    variants: Sequence[Phrase]
    unit: Phrase
    outer: Sequence[Caption]
    """The captions beyond it, the nearest first. They may yet be needed to tell it from a namesake."""
    standing: Standing

    @property
    def variant(self) -> str | None:
        texts = (phrase.text for phrase in (*self.variants, self.unit) if phrase.says)
        return ", ".join(dict.fromkeys(text for text in texts if text != self.head.text)) or None


def name_of(own: OwnWords, captions: Sequence[Caption], earlier: Name | None, is_under_a_heading: bool) -> Name | None:
    """`earlier` is that of the amount before it in its sentence. None where nothing on the page names it.

    `is_under_a_heading` says whether the nearest heading has so few prices under it that it may name those in prose.
    """
    naming = min((caption for caption in captions if caption.phrase.is_a_name), key=_goes_on, default=None)
    if earlier and not own.has_a_verb and not _stands_apart(own, earlier):
        return _as_a_variant_of(earlier, own, captions)
    if own.name.is_a_name and not (naming and _yields_to(naming, own, is_under_a_heading)):
        is_firm = own.form in (Form.LINE, Form.STATEMENT)
        return _named(own.name, own.conditions, own, captions, Standing.SHOWN if is_firm else Standing.MENTIONED)
    if naming is None:
        return _by_any_phrase(own, captions)
    nearer = [caption.phrase for caption in captions[: captions.index(naming)] if caption.source < Source.LINE_ABOVE]
    is_firm = own.form is Form.LINE or _stands_over(naming, is_under_a_heading)
    variants = [*nearer, *_own_variants(own)]
    return _named(naming.phrase, variants, own, captions, Standing.SHOWN if is_firm else Standing.MENTIONED)


def _goes_on(caption: Caption) -> bool:
    """A header that opens with a small letter, such as "mornings", goes on from a name farther up."""
    return caption.source in (Source.COLUMN, Source.GROUP) and caption.phrase.text[0].islower()


def _stands_apart(own: OwnWords, earlier: Name) -> bool:
    """In "Wreath €30, large €45, candle €5", the second is a variant of the first, and the third is not."""
    if not own.name.is_a_name or own.name.text == earlier.head.text:
        return False
    is_like_the_first = own.form is Form.LINE and own.name.has_a_noun and not earlier.variants[:1]
    return not own.name.text[0].islower() or is_like_the_first or own.form is Form.STATEMENT


def _as_a_variant_of(earlier: Name, own: OwnWords, captions: Sequence[Caption]) -> Name:
    """With no words of its own, as a new price after the old one, it is for the same variant too."""
    name = _named(earlier.head, _own_variants(own) or earlier.variants, own, captions, earlier.standing)
    return name._replace(unit=own.unit if own.unit.says else earlier.unit, outer=earlier.outer)


def _own_variants(own: OwnWords) -> list[Phrase]:
    """The many words of a sentence would bring in numbers that are no sizes."""
    is_kept = own.form is Form.LINE or len(own.name.tokens) <= _LONGEST_VARIANT_IN_PROSE
    return [phrase for phrase in (own.name if is_kept else NO_PHRASE, *own.conditions) if phrase.says]


def _yields_to(caption: Caption, own: OwnWords, is_under_a_heading: bool) -> bool:
    """A name that opens with a small letter goes on from a caption, and the subject of prose is only a guess."""
    if own.form is Form.LINE:
        is_near = caption.source <= Source.CARD
        return caption.source is Source.PRICED_PARENT or (is_near and own.name.text[0].islower())
    return own.form is not Form.STATEMENT and _stands_over(caption, is_under_a_heading)


def _stands_over(caption: Caption, is_under_a_heading: bool) -> bool:
    """Whether it was written for this prose, and not for a whole page of it."""
    if caption.source is Source.HEADING:
        return is_under_a_heading
    return caption.source is Source.NAME_FIELD or Source.PRICED_PARENT <= caption.source <= Source.CARD


def _named(
    head: Phrase, variants: Sequence[Phrase], own: OwnWords, captions: Sequence[Caption], standing: Standing
) -> Name:
    whole, (head, size) = head, head.without_its_size()
    beside = [caption.phrase for caption in captions if _is_a_variant(caption)]
    variants = [phrase for phrase in (size, *variants, *beside) if phrase.says and phrase != whole]
    outer = [caption for caption in captions if caption.phrase.says and caption.phrase not in (whole, *variants)]
    return Name(head, variants, own.unit, outer, standing)


def _is_a_variant(caption: Caption) -> bool:
    is_a_size = caption.phrase.says is Says.HOW_MUCH and len(caption.phrase.tokens) <= _LONGEST_SIZE
    return caption.source is Source.COLUMN or (is_a_size and caption.source in _MAY_GIVE_A_SIZE)


def _by_any_phrase(own: OwnWords, captions: Sequence[Caption]) -> Name | None:
    """Where a business sells one thing, its page may say only "Admission", or "60 min"."""
    phrases = [*own.conditions, *(caption.phrase for caption in captions), own.unit]
    head = next((phrase for phrase in phrases if phrase.text), None)
    standing = Standing.SHOWN if own.form is Form.LINE else Standing.MENTIONED
    return _named(head, own.conditions, own, captions, standing) if head else None
