"""Each price of a page as an item, named by the label that it has there."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from copygate.base.limits import check_deadline
from copygate.catalog.cells import NO_CELLS, Cells, distinct_headers
from copygate.catalog.items import Item, Standing
from copygate.language import headers
from copygate.language.price_cells import is_open_ended, is_total
from copygate.lists.captions import Caption, Captions, Source
from copygate.lists.names import Name, name_of
from copygate.lists.own_words import Form, own_words
from copygate.mentions.finder import Mention, Mentions
from copygate.pages.page import Block
from copygate.prices.amounts import PageAmount
from copygate.prices.purchases import Purchases
from copygate.prices.roles import OLD, role_of

_NEVER_A_PRICE = ("saving", "lowest", "worth")
_NO_PRICE_IN_PROSE = ("gift", "elsewhere", "history")
"""A line may sell a voucher, but a sentence with one in it tells of something else."""
_PLAINLY_A_PRICE = ("price", "from", "threshold", None)
_MOST_PRICES_OF_ONE_HEADING = 2
"""A heading over more paragraphs with prices is a topic, and no name."""
_OLD_PRICE_WITHIN = 80
"""In characters, of the price that replaces it."""


class Draft(NamedTuple):
    """An item whose name may still change."""

    item: Item
    name: Name
    start: int
    block: Block


class PageItems:
    """Serves one page."""

    def __init__(self, mentions: Mentions) -> None:
        self._mentions = mentions
        self._page = mentions.text.page
        self._captions = Captions(mentions.text)
        self._purchases = Purchases(mentions.text)
        self._first_names: dict[Block, Name] = {}

    def read(self, amounts: Sequence[PageAmount]) -> tuple[list[Draft], list[PageAmount]]:
        """The items, and the amounts that gave none."""
        drafts: list[Draft] = []
        old_prices, others = [], []
        names: dict[int, Name] = {}
        for quoted in amounts:
            check_deadline()
            mention = self._mentions.of(quoted.span)
            role = role_of(quoted, mention, self._page.language)
            is_old = _is_an_old_price(quoted, mention, role)
            # An old price is named too, since the new one after it has no words of its own.
            name = self._name_of(mention, "price" if is_old else role, _name_before(mention, names))
            if name:
                names[quoted.amount.start] = name
            if is_old:
                old_prices.append(quoted)
            elif name:
                drafts.append(Draft(self._item(quoted, mention, role), name, quoted.amount.start, quoted.block))
            else:
                others.append(quoted)
        others += (quoted for quoted in old_prices if not _give_as_former_price(quoted, drafts))
        return drafts, others

    def _name_of(self, mention: Mention, role: str | None, earlier: Name | None) -> Name | None:
        own, block = own_words(mention.context, self._mentions.text), mention.context.block
        is_prose = own.form is not Form.LINE
        if role in _NEVER_A_PRICE or own.form is Form.SUPPOSITION or (is_prose and role in _NO_PRICE_IN_PROSE):
            return None
        has_few = self._captions.prices_in_the_section_of(block) <= _MOST_PRICES_OF_ONE_HEADING
        name = name_of(own, self._captions_of(mention), earlier, is_under_a_heading=has_few)
        if name is None or is_total(name.head.text):
            return None
        self._first_names.setdefault(block, name)
        is_about_the_page = len(block.field.path) == 1 if block.field else block.key == "content"
        if is_about_the_page or (is_prose and (role not in _PLAINLY_A_PRICE or (block.cell and mention.context.left))):
            return name._replace(standing=Standing.MENTIONED)
        return name

    def _captions_of(self, mention: Mention) -> list[Caption]:
        """A list item with a price gives those under it the name that it has itself."""
        captions, lead = self._captions.of(mention), mention.context.block.lead
        if lead is None or lead not in self._first_names:
            return captions
        parent = Caption(self._first_names[lead].head, Source.PRICED_PARENT)
        return [parent if caption.source is Source.PRICED_PARENT else caption for caption in captions]

    def _item(self, quoted: PageAmount, mention: Mention, role: str | None) -> Item:
        amount = quoted.amount
        return Item(
            row=self._page.line_at(amount.start),
            code=None,
            name="",
            variant=None,
            currency=amount.currency or "",
            price=amount.value,
            price_to=amount.value_to,
            open_ended=role in ("from", "rough") or is_open_ended(self._page.text, amount),
            includes_vat=self._purchases.of(mention).with_vat,
            path=self._page.name,
            cells=_cells_beside(quoted.block),
        )


def _is_an_old_price(quoted: PageAmount, mention: Mention, role: str | None) -> bool:
    """ "Regular price" alone is the price. It is an old one only beside another."""
    block, context = quoted.block, mention.context
    if quoted.is_struck or headers.role_of(block.field.key if block.field else block.key) == "old_price":
        return True
    has_company = any(token.kind == "amount" for token in (*context.before, *context.after))
    return role in OLD and bool(context.left) and has_company


def _name_before(mention: Mention, names: Mapping[int, Name]) -> Name | None:
    """That of the nearest amount before it in its sentence that has one. `names` go by where their amounts start."""
    context = mention.context
    starts = (context.block.start + token.start for token in reversed(context.before) if token.kind == "amount")
    return next((names[start] for start in starts if start in names), None)


def _give_as_former_price(old: PageAmount, drafts: list[Draft]) -> bool:
    """It goes to an item next to it that costs less: one of its own line or row, or else the nearer."""
    start, value = old.amount.start, old.amount.value
    after = bisect_left(drafts, start, key=lambda draft: draft.start)
    around = [index for index in (after - 1, after) if 0 <= index < len(drafts)]
    in_its_line = [index for index in around if _line_of(drafts[index].block) is _line_of(old.block)]
    if in_its_line or old.block.cell:
        around = in_its_line
    for index in sorted(around, key=lambda index: abs(drafts[index].start - start)):
        draft = drafts[index]
        if abs(draft.start - start) <= _OLD_PRICE_WITHIN and draft.item.prices[0] < value:
            drafts[index] = draft._replace(item=draft.item._replace(former_price=value))
            return True
    return False


def _line_of(block: Block) -> object:
    return block.cell.row if block.cell else block


def _cells_beside(block: Block) -> Cells:
    cell = block.cell
    if cell is None or not cell.row_number:
        return NO_CELLS
    texts = [" ".join(line.text for line in other.blocks) for other in cell.row]
    return Cells(distinct_headers(other.header_text for other in cell.row), texts, {})
