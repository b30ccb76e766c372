"""A catalogue of products, with what each of its columns holds."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from copygate.base import limits
from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.language.figures import Figure
from copygate.language.headers import plain_header
from copygate.mentions.weights import Rows
from copygate.products.attributes import Attribute, Holds, attribute_of, is_about_trade
from copygate.products.cells import facts_of, figures_in, ingredients_in
from copygate.products.glance import Glance
from copygate.products.terms import terms_of

Phrase = tuple[str, ...]
"""The terms of some words, in order."""

_SAMPLED_CELLS = 12
_REMEMBERED_ROWS = 5000
_LONGEST_INGREDIENT = 4
"""In words."""


class Column(NamedTuple):
    header: str
    attribute: Attribute | None
    """None if it is not understood."""
    is_checked: bool


class Catalogue:
    def __init__(self, catalog: Catalog, checked: Collection[str] | None, ignored: Collection[str] = ()) -> None:
        """`checked` are the headers that the rules name, or None for all that are understood, except stock."""
        self.catalog = catalog
        self._checked = checked
        self._ignored = ignored
        self.facts_of = lru_cache(_REMEMBERED_ROWS)(self._facts_of)
        self.phrase_of = lru_cache(None)(self._phrase_of)
        self._figures_in_a_cell = lru_cache(_REMEMBERED_ROWS)(figures_in)

    @cached_property
    def columns(self) -> list[Column]:
        """Without those of names, codes and prices. It serves every page, so its time counts against none."""
        with limits.outside_deadline():
            samples = {header: cells for header, cells in self._samples().items() if not is_about_trade(header)}
            attributes = {
                header: attribute_of(header, cells, self.catalog.language) for header, cells in samples.items()
            }
        return [Column(header, one, self._is_checked(header, one)) for header, one in attributes.items()]

    def _samples(self) -> dict[str, list[str]]:
        items = self.catalog.price_list.items
        samples: dict[str, dict[str, None]] = {header: {} for item in items[:1] for header in item.cells.headers}
        for item in items:
            for header, text in facts_of(item, self.catalog.language).items():
                sample = samples.setdefault(header, {})
                if len(sample) < _SAMPLED_CELLS and text != item.code and not text.startswith(item.name):
                    sample[text] = None
        return {header: list(sample) for header, sample in samples.items() if sample}

    def _is_checked(self, header: str, attribute: Attribute | None) -> bool:
        if attribute is None or any(is_called(header, name) for name in self._ignored):
            return False
        if self._checked is None:
            return attribute.holds is not Holds.STOCK
        return any(is_called(header, name) for name in self._checked)

    @cached_property
    def checked(self) -> list[Attribute]:
        return [column.attribute for column in self.columns if column.attribute and column.is_checked]

    @cached_property
    def quantities(self) -> list[Attribute]:
        """Also those that are not checked, since a figure may be theirs."""
        attributes = (column.attribute for column in self.columns)
        return [attribute for attribute in attributes if attribute and attribute.holds is Holds.QUANTITY]

    @cached_property
    def terms(self) -> frozenset[str]:
        """Those by which a figure may be one of the `quantities`."""
        return frozenset(term for one in self.quantities for term in (*one.terms, *one.cell_terms))

    @cached_property
    def measures(self) -> frozenset[str]:
        return frozenset(measure for one in self.quantities for measure in one.measures)

    @cached_property
    def traits(self) -> Mapping[str, Sequence[tuple[Phrase, Attribute]]]:
        """The properties and ingredients, each under its first term, the longest first."""
        phrases = [(one.terms, one) for one in self.checked if one.holds is Holds.PROPERTY]
        for attribute in (one for one in self.checked if one.holds is Holds.INGREDIENTS):
            with limits.outside_deadline():
                cells = {
                    facts_of(item, self.catalog.language).get(attribute.header, "")
                    for item in self.catalog.price_list.items
                }
                known = set(map(self.phrase_of, set(ingredients_in("\n".join(cells)))))
            phrases += [(phrase, attribute) for phrase in sorted(known) if 0 < len(phrase) <= _LONGEST_INGREDIENT]
        traits: dict[str, list[tuple[Phrase, Attribute]]] = {}
        for phrase, attribute in sorted(phrases, key=lambda pair: -len(pair[0])):
            traits.setdefault(phrase[0], []).append((phrase, attribute))
        return traits

    def index(self) -> None:
        """Builds the indexes now, so that worker processes inherit them."""
        self.catalog.index()
        _ = self.traits, self.glance

    @cached_property
    def glance(self) -> Glance:
        with limits.outside_deadline():
            return Glance(self.catalog)

    def search(self, query: str) -> list[Item]:
        """A row with several prices, such as a plan's monthly and yearly one, is given once."""
        rows = {
            (item.name, *self.as_json(item)["facts"].items()): item for item in reversed(self.catalog.search(query))
        }
        return list(reversed(rows.values()))

    def cell_of(self, item: Item, attribute: Attribute) -> str:
        return self.facts_of(item).get(attribute.header, "")

    def cells_of_product(self, item: Item, attribute: Attribute) -> dict[Item, str]:
        rows = (item, *self.catalog.by_name[item.name][: Rows.CROWD])
        return {row: self.cell_of(row, attribute) for row in rows}

    def terms_in(self, item: Item, attribute: Attribute) -> frozenset[str]:
        return frozenset(self.phrase_of(self.cell_of(item, attribute)))

    def figures_of(self, item: Item, attribute: Attribute) -> list[Figure]:
        figures = self._figures_in_a_cell(self.cell_of(item, attribute), self.catalog.language)
        if attribute.measures == {"time"}:
            figures = [figure.in_minutes() for figure in figures]
        return [figure if figure.unit else figure._replace(unit=attribute.unit) for figure in figures]

    def as_json(self, item: Item) -> dict[str, Any]:
        """Without the columns of prices, since some of those are not for every reader."""
        headers = {column.header for column in self.columns}
        facts = {header: text for header, text in self.facts_of(item).items() if header in headers}
        place = {"path": item.path, "row": item.row}
        return {"code": item.code, "name": item.name, "variant": item.variant, **place, "facts": facts}

    def _facts_of(self, item: Item) -> dict[str, str]:
        return facts_of(item, self.catalog.language)

    def _phrase_of(self, text: str) -> Phrase:
        return tuple(terms_of(self.catalog.language.tokenize(text)))


def is_called(header: str, name: str) -> bool:
    """The rules may give a nested value by its last key, or many of them by a key that they stand under."""
    return plain_header(name) in map(plain_header, (header, *header.split(".")))
