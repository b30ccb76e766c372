"""Items of price pages that came out with one name. The captions around them tell them apart, or else both stay."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from decimal import Decimal

from copygate.catalog.cells import NO_CELLS, Cells
from copygate.catalog.items import Item, Standing
from copygate.language.headers import role_of
from copygate.lists.captions import Source
from copygate.lists.names import Name
from copygate.lists.page_items import Draft
from copygate.lists.phrases import Phrase

_MOST_WITH_VAT = Decimal("1.28")


def told_apart(drafts: Sequence[Draft]) -> list[Item]:
    """Each once, in the order of the drafts."""
    drafts = _with_known_names_first(_under_their_products(drafts))
    for group in _groups(drafts, lambda draft: (draft.name.head.text.lower(), draft.item.currency)):
        if _needs_more_words([drafts[index] for index in group]):
            shared = set.intersection(*({one.phrase.text for one in drafts[index].name.outer} for index in group))
            for index in group:
                drafts[index] = _with_a_caption_outside(shared, drafts[index])
    return _each_once(_net_joined_to_gross([_as_item(draft) for draft in drafts]))


def _groups(drafts: Sequence[Draft], key: Callable[[Draft], Hashable]) -> Iterable[list[int]]:
    """Of indexes. Prose is left out, since its names are guesses."""
    groups: dict[Hashable, list[int]] = {}
    for index, draft in enumerate(drafts):
        if draft.name.standing > Standing.MENTIONED:
            groups.setdefault(key(draft), []).append(index)
    return groups.values()


def _parent_of(name: Name) -> Phrase | None:
    captions = (caption for caption in name.outer if caption.source is not Source.TITLE)
    return next((caption.phrase for caption in captions if caption.phrase.is_a_name), None)


def _under_their_products(drafts: Sequence[Draft]) -> list[Draft]:
    """A caption is the product if all the names under it are mere adjectives, or stand under other captions too.

    So it is with "Adults" and "Children" under "Pool", and with "High season" under each of several rooms.
    """
    parents: dict[tuple[str, str], set[str]] = {}
    for draft in drafts:
        if parent := _parent_of(draft.name):
            parents.setdefault((draft.item.path, draft.name.head.text.lower()), set()).add(parent.text)

    def is_a_variant(draft: Draft) -> bool:
        head = draft.name.head
        is_weak = all(token.kind != "noun" for token in head.tokens) and len(head.tokens) == 1
        return is_weak or len(parents[draft.item.path, head.text.lower()]) > 1

    turned = list(drafts)
    for group in _groups(drafts, lambda draft: (parent := _parent_of(draft.name)) and (draft.item.path, parent.text)):
        parent = _parent_of(drafts[group[0]].name)
        if parent and parent.has_a_noun and all(is_a_variant(drafts[index]) for index in group):
            for index in group:
                turned[index] = _renamed(drafts[index], _product_under(parent, drafts[index].name))
    return turned


def _product_under(parent: Phrase, name: Name) -> Phrase:
    """A caption such as "Hair length" says only that its rows are variants, so there the column is the product."""
    columns = (phrase for phrase in name.variants if phrase.is_a_name)
    return next(columns, parent) if role_of(parent.tokens[0].word) == "variant" else parent


def _with_known_names_first(drafts: Sequence[Draft]) -> list[Draft]:
    """In a matrix, the columns may be the products, and a row such as "Early bird" only gives other prices of them."""
    heads = {draft.name.head.text for draft in drafts}
    turned = list(drafts)
    for group in _groups(drafts, lambda draft: (draft.item.path, draft.name.head.text)):
        products = [next((one for one in drafts[index].name.variants if one.text in heads), None) for index in group]
        if len({drafts[index].item.price for index in group}) > 1 and all(products):
            for index, product in zip(group, filter(None, products), strict=True):
                turned[index] = _renamed(drafts[index], product)
    return turned


def _renamed(draft: Draft, head: Phrase) -> Draft:
    name = draft.name
    variants = [name.head, *(phrase for phrase in name.variants if phrase != head)]
    outer = [caption for caption in name.outer if caption.phrase != head]
    return draft._replace(name=name._replace(head=head, variants=variants, outer=outer))


def _needs_more_words(namesakes: Sequence[Draft]) -> bool:
    """They do if two with one variant differ in price, or if they differ in price and stand on different pages."""
    priced_variants = {(draft.name.variant, draft.item.price) for draft in namesakes}
    if len(priced_variants) > len({variant for variant, _ in priced_variants}):
        return True
    return len({draft.item.path for draft in namesakes}) > 1 and len({price for _, price in priced_variants}) > 1


def _with_a_caption_outside(shared: set[str], draft: Draft) -> Draft:
    telling = [caption.phrase for caption in draft.name.outer if caption.phrase.text not in shared][:1]
    return draft._replace(name=draft.name._replace(variants=[*draft.name.variants, *telling]))


def _as_item(draft: Draft) -> Item:
    item, name = draft.item, draft.name
    cells = Cells(("name", "price"), (name.head.text, str(item.price)), {}) if item.cells is NO_CELLS else item.cells
    return item._replace(name=name.head.text, variant=name.variant, standing=name.standing, cells=cells)


def _net_joined_to_gross(items: Sequence[Item]) -> list[Item]:
    """A price without VAT, next to the same thing's price with it, is no second price."""
    joined: list[Item] = []
    for item in items:
        net, gross = sorted((item, joined[-1] if joined else item), key=lambda one: one.price or 0)
        is_one_thing = (net.label, net.currency, net.path) == (gross.label, gross.currency, gross.path)
        if is_one_thing and net.includes_vat is False and gross.includes_vat is not False and _may_add_vat(net, gross):
            joined[-1] = gross._replace(net_price=net.price, includes_vat=True)
        else:
            joined.append(item)
    return joined


def _may_add_vat(net: Item, gross: Item) -> bool:
    return bool(net.price and gross.price and gross.price <= net.price * _MOST_WITH_VAT)


def _each_once(items: Iterable[Item]) -> list[Item]:
    kept: dict[Hashable, Item] = {}
    for item in items:
        key = item.label.lower(), item.currency, tuple(item.prices)
        if key not in kept or kept[key].standing < item.standing:
            kept[key] = item
    return list(kept.values())
