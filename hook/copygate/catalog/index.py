"""A price list, with its rows looked up by code, name, word and price."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from decimal import Decimal
from functools import cache, cached_property, lru_cache, partial

from copygate.base import limits
from copygate.base.messages import BadInput, Message, Note, quoted, sentences, suggestion
from copygate.catalog.identity import Rows
from copygate.catalog.items import Item, PriceList, Standing
from copygate.catalog.name_index import NO_ROWS, NamedRow, NameIndex, code_key, terms_of_name
from copygate.catalog.reading import ListFile
from copygate.language.language import StatedLanguage
from copygate.language.price_cells import says_from, says_to

_ROWS_THAT_TELL_THE_LANGUAGE = 200
_MOST_NAMES_TO_SUGGEST_FROM = 5000
_REMEMBERED_TEXTS = 50_000
_MOST_VARIANTS = 40
"""A product with more has nearly every price, so that sharing one of them would mean nothing."""


class Catalog:
    def __init__(
        self,
        price_list: PriceList,
        aliases: Mapping[str, list[str]],
        language: StatedLanguage,
        files: Sequence[ListFile] = (),
    ) -> None:
        """Raises BadInput if an alias is for an item that the list lacks."""
        items = price_list.items
        self.price_list = price_list
        self.files = files
        self.language = language.of(" ".join(item.label for item in items[:_ROWS_THAT_TELL_THE_LANGUAGE]))
        self.currencies = list(dict.fromkeys(item.currency for item in items))
        self.tokenize = lru_cache(_REMEMBERED_TEXTS)(self.language.tokenize)
        """Remembers its answers, since the cells of a table repeat the list's names."""
        self.terms = cache(partial(terms_of_name, tokenize=self.tokenize))
        """The words of a name or a variant."""
        self.aliases = aliases
        self._rows_by_alias = [
            NamedRow(item, name, item.variant or "")
            for target, names in aliases.items()
            for item in self.named(target)
            for name in names
        ]
        self._words_of_product: dict[str, set[str]] = {}
        self._is_threshold: dict[str, bool] = {}

    @property
    def only(self) -> tuple[str, ...]:
        """The patterns of its market's pages. It has none if it is for all."""
        return self.files[0].only if self.files else ()

    def like(self, price_list: PriceList) -> Catalog:
        """Another version of the list, with the aliases of the items that it has."""
        return Catalog(price_list, self.aliases_in(price_list), StatedLanguage(self.language.code))

    def aliases_in(self, price_list: PriceList) -> dict[str, list[str]]:
        """Those of its aliases whose items the other list has too."""
        return aliases_for(price_list, self.aliases)

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.price_list)

    @cached_property
    def by_code(self) -> dict[str, list[Item]]:
        return _grouped((code_key(item.code), item) for item in self.price_list.items if item.code)

    @cached_property
    def _codes(self) -> set[str | None]:
        return {item.code for item in self.price_list.items}

    @cached_property
    def by_name(self) -> dict[str, list[Item]]:
        return _grouped((item.name, item) for item in self.price_list.items)

    @cached_property
    def by_label(self) -> dict[str, list[Item]]:
        return _grouped((item.label, item) for item in self.price_list.items)

    @cached_property
    def _by_name_in_rules(self) -> dict[str, list[Item]]:
        return _grouped((name, item) for item in self.price_list.items for name in _names_in_rules(item))

    @cached_property
    def names(self) -> NameIndex:
        """Built when a page first needs it. It serves every page, so its time does not count against that one."""
        with limits.outside_deadline():
            own = [NamedRow(item, item.name, item.variant or "") for item in self.price_list.items]
            return NameIndex(own + self._rows_by_alias, self.terms)

    def index(self) -> None:
        """Builds the indexes now, so that worker processes inherit them."""
        with limits.outside_deadline():
            _ = self.names, self.by_code, self.by_name

    def named(self, target: str) -> list[Item]:
        """The items that the rules mean by a code, a name, or a name with its variant. Raises BadInput."""
        if found := self._by_name_in_rules.get(target.casefold()):
            return found
        if all(item.standing is Standing.LISTED for item in self.price_list.items):
            raise BadInput(self._no_such_name(target))
        # A price page's names are worked out from its words, so a small change of either must not break the rules.
        words = {word.key for word in self.terms(target).words}
        found = [item for item in self.price_list.items if words and words <= self._keys_of(item)]
        # "Haircut" means that item with all its variants, and not "Child's haircut" as well.
        more_words = {item.name: len({word.key for word in self.terms(item.name).words} - words) for item in found}
        fewest = min(more_words.values(), default=0)
        return [item for item in found if more_words[item.name] == fewest]

    def notes(self, of_every_market: Iterable[Catalog]) -> Iterator[Note]:
        yield from self.price_list.notes()
        for target in self.aliases:
            if not named_in_any(of_every_market, target):
                yield Note(self._no_such_name(target), path=self.price_list.paths[0])

    def _no_such_name(self, target: str) -> Message:
        known = list(self._by_name_in_rules)[:_MOST_NAMES_TO_SUGGEST_FROM]
        problem = Message("No item of the price list has the code or name {name}.", name=quoted(target))
        return sentences(problem, suggestion(target, known))

    def _keys_of(self, item: Item) -> set[str]:
        return {word.key for word in self.terms(item.label).words}

    def search(self, query: str) -> list[Item]:
        """Items with this code, or else with all of these words in their name and variant."""
        if coded := self.by_code.get(code_key(query)):
            return coded
        numbers = sorted(self.names.rows_with_all(frozenset(word.key for word in self.terms(query).words)))
        return list(dict.fromkeys(self.names.rows[number].item for number in numbers))

    def has_code(self, text: str) -> bool:
        """Whether it is a row's code, letter for letter."""
        return text in self._codes

    def has_price(self, value: Decimal) -> bool:
        return value in self.names.by_price

    def rows_priced(self, value: Decimal) -> Set[int]:
        """Their positions in `names.rows`."""
        return self.names.by_price.get(value, NO_ROWS)

    def sells(self, name: str, key: str) -> bool:
        """Whether a row of this product has the size or word."""
        if name not in self._words_of_product:
            texts = (name, *(item.variant or "" for item in self.by_name[name]))
            self._words_of_product[name] = {word.key for text in texts for word in self.terms(text).words}
        return key in self._words_of_product[name]

    def prices_of_size(self, name: str, key: str) -> set[Decimal]:
        """Those of the product's rows that have the size."""
        rows = self.by_name[name][:_MOST_VARIANTS]
        return {price for row in rows if key in self._keys_of(row) for price in row.prices}

    def prices_of_product(self, name: str) -> set[Decimal]:
        return {price for item in self.by_name[name][:_MOST_VARIANTS] for price in item.prices}

    def is_open_ended(self, item: Item) -> bool:
        """A list may say "from" in the variant. If another variant says "to", the two are the ends of a range."""
        if item.open_ended or not item.variant or not says_from(item.variant):
            return item.open_ended
        return not any(says_to(row.variant or "") for row in self.by_name[item.name][:_MOST_VARIANTS])

    def is_threshold(self, item: Item) -> bool:
        """Whether the row's price is how much must be bought, as for free shipping."""
        label = item.label
        if label not in self._is_threshold:
            self._is_threshold[label] = self.language.says("threshold row", label.lower())
        return self._is_threshold[label] and bool(item.price)

    def successor(self, old: Item) -> Item | None:
        """The row that an earlier list's row has become. A row with a code of its own may have changed its variant."""
        coded = self.by_code.get(code_key(old.code or ""))
        for item in coded or self.by_label.get(old.label, []):
            if (item.currency, item.variant) == (old.currency, old.variant):
                return item
        if not old.code:
            return None
        same = [item for item in coded or self.by_name.get(old.name, []) if item.currency == old.currency]
        return same[0] if len(same) == 1 else None


def aliases_for(price_list: PriceList, aliases: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """Those whose items the list may have."""
    if not aliases or any(item.standing < Standing.LISTED for item in price_list.items):
        return dict(aliases)
    known = {name for item in price_list.items for name in _names_in_rules(item)}
    return {target: names for target, names in aliases.items() if target.casefold() in known}


def named_in_any(catalogs: Iterable[Catalog], target: str) -> list[Item]:
    """What the rules name need be in only one market's list. Raises BadInput."""
    items, problems = [], []
    for catalog in catalogs:
        try:
            items.append(catalog.named(target))
        except BadInput as problem:
            problems.append(problem)
    if problems and not items:
        raise problems[0]
    return [item for found in items for item in found]


def _names_in_rules(item: Item) -> Iterable[str]:
    """The ways in which a rules file may name the item, in lower case."""
    return dict.fromkeys(name.casefold() for name in (item.code, item.name, item.label) if name)


def _grouped(pairs: Iterable[tuple[str, Item]]) -> dict[str, list[Item]]:
    groups: dict[str, list[Item]] = {}
    for key, item in pairs:
        groups.setdefault(key, []).append(item)
    return groups
