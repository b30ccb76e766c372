"""Rows that share a name. Whatever tells them apart becomes their variant, and if nothing does, that is an error."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from copygate.base.messages import BadInput, ManyBadInputs, Message, quoted, sentences
from copygate.catalog.columns import Column
from copygate.catalog.items import Item
from copygate.catalog.table import MOST_PROBLEMS, Row
from copygate.language.headers import names_an_edition


class _Place(Enum):
    SECTION = auto()
    SHEET = auto()


_Trait = str | _Place
"""Something in which two rows may differ: a column, given by its header, or where they stand."""


class DraftItem(NamedTuple):
    """An item whose variant may still grow, with all that could tell it from another of its name."""

    item: Item
    section: str
    sheet: str
    row: Row
    tiebreakers: Sequence[Column]

    def traits(self) -> dict[_Trait, str]:
        """The likeliest variant comes first."""
        traits: dict[_Trait, str] = {
            column.header or str(column.index): column.variant_in(self.row) for column in self.tiebreakers
        }
        return traits | {_Place.SECTION: self.section, _Place.SHEET: self.sheet}

    def with_variant(self, additions: Iterable[str | None]) -> DraftItem:
        variant = ", ".join(filter(None, (self.item.variant, *additions)))
        return self._replace(item=self.item._replace(variant=variant or None))


def told_apart(drafts: Sequence[DraftItem]) -> tuple[list[Item], set[str]]:
    """The items, each once, and the headers of the columns that told some of them apart. Raises ManyBadInputs."""
    drafts = _with_sections_as_variants(drafts)
    headers: set[str] = set()
    for group in _groups_of_one_label(drafts):
        traits = [drafts[index].traits() for index in group]
        telling = _telling_traits([drafts[index].item for index in group], traits)
        headers.update(trait for trait in telling if isinstance(trait, str))
        for index, own in zip(group, traits, strict=True):
            drafts[index] = drafts[index].with_variant(map(own.get, telling))
    return _each_once(drafts), headers


def _with_sections_as_variants(drafts: Sequence[DraftItem]) -> list[DraftItem]:
    """A name that stands under several sections takes each as a variant, whatever else tells its rows apart."""
    sections = {draft.section for draft in drafts if draft.section}
    editions = set(filter(names_an_edition, sections))
    sections_of_name: dict[str, set[str]] = {}
    for draft in drafts:
        if draft.section and draft.section not in editions:
            sections_of_name.setdefault(draft.item.name, set()).add(draft.section)
    repeated = {name for name, own in sections_of_name.items() if len(own) > 1}
    return [draft.with_variant([draft.section]) if draft.item.name in repeated else draft for draft in drafts]


def _groups_of_one_label(drafts: Sequence[DraftItem]) -> list[list[int]]:
    """The indexes of the drafts that have their name, variant and currency in common with another."""
    groups: dict[tuple[str, str | None, str], list[int]] = {}
    for index, draft in enumerate(drafts):
        item = draft.item
        groups.setdefault((item.name.lower(), item.variant, item.currency), []).append(index)
    return [group for group in groups.values() if len(group) > 1]


def _telling_traits(items: Sequence[Item], traits: Sequence[Mapping[_Trait, str]]) -> list[_Trait]:
    """Each trait in turn is taken if it tells apart some prices that those before it did not."""
    chosen: list[_Trait] = []
    clashes = _count_clashes(items, traits, chosen)
    for trait in dict.fromkeys(trait for own in traits for trait in own):
        if not clashes:
            break
        if isinstance(trait, _Place) and any(names_an_edition(own[trait]) for own in traits):
            continue  # Last year's sheet is no variant of this year's.
        clashes_left = _count_clashes(items, traits, [*chosen, trait])
        if clashes_left < clashes:
            chosen.append(trait)
            clashes = clashes_left
    return chosen


def _count_clashes(items: Sequence[Item], traits: Sequence[Mapping[_Trait, str]], chosen: Sequence[_Trait]) -> int:
    """How many prices too many there would be, if the chosen traits made the variants."""
    variants = [tuple(map(own.get, chosen)) for own in traits]
    priced_variants = {(variant, tuple(item.prices)) for variant, item in zip(variants, items, strict=True)}
    return len(priced_variants) - len(set(variants))


def _each_once(drafts: Sequence[DraftItem]) -> list[Item]:
    """A row that is repeated with the same prices is dropped. With other prices, it is an error."""
    kept: dict[tuple[str | None, ...], Item] = {}
    problems = []
    for draft in drafts:
        item = draft.item
        earlier = kept.setdefault((item.currency, item.code, item.name.lower(), item.variant), item)
        if earlier is not item and earlier.prices != item.prices:
            problems.append(_second_price(draft, earlier))
    if problems:
        raise ManyBadInputs(problems[:MOST_PROBLEMS])
    return list(kept.values())


def _second_price(draft: DraftItem, earlier: Item) -> BadInput:
    item = draft.item
    has_the_same_regular_price = (item.price, item.price_to) == (earlier.price, earlier.price_to)
    if has_the_same_regular_price and None in (item.sale_price, earlier.sale_price):
        twice = Message(
            "{item} is also in row {row} of {path}, and only one of the two has a sale price. Keep one row, with both "
            "its prices.",
            item=quoted(item.code or item.label),
            row=earlier.row,
            path=earlier.path,
        )
        return BadInput(twice, item.row, item.path)
    clash = Message(
        "{item} already has another price in row {row} of {path}. Keep one.",
        item=quoted(item.code or item.label),
        row=earlier.row,
        path=earlier.path,
    )
    if draft.sheet:
        remedy = Message(
            'If only one sheet is in force, name it in the rules, such as prices: sheet: "{sheet}".', sheet=draft.sheet
        )
    else:
        remedy = Message("Or tell them apart by a variant.")
    return BadInput(sentences(clash, remedy), item.row, item.path)
