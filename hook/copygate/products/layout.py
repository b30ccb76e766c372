"""The product that the layout names for a block: its record, its card, its list, its headings, and last its page."""

from __future__ import annotations

from functools import cached_property
from itertools import groupby, pairwise
from pathlib import PurePath

from copygate.language.keys import TITLE_KEYS, says_only_structure
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.mentions.finder import Mentions
from copygate.mentions.passages import Passage
from copygate.mentions.weights import Length, Nearness, Reach
from copygate.pages.page import Block, Field
from copygate.pages.values import Path
from copygate.products.likeness import Kind, Likeness
from copygate.products.naming import LONGEST_NAME, Named, Names

_MOST_HEADINGS = 200
_MOST_LINES_OF_A_CARD = 25
_MOST_LINES_OF_A_CARDS_HEAD = 3
"""A card's name may share an element with its price and a badge."""
_MOST_LINES_ABOVE_A_PRICE = 2
_WITH_A_TITLE = (".html", ".htm", ".php")


class Layout:
    """Serves one page."""

    def __init__(self, mentions: Mentions, names: Names) -> None:
        self._mentions = mentions
        self._text = mentions.text
        self._page = mentions.text.page
        self._names = names
        self._found: dict[Block, Named] = {}

    def names_for(self, block: Block) -> Named:
        if block not in self._found:
            named = self._search(block)
            is_settled = len(named.surely) == 1 and named.likeness.kind is Kind.SAME
            self._found[block] = named if is_settled else self._in_two_lines(block) or named
        return self._found[block]

    def _in_two_lines(self, block: Block) -> Named | None:
        """A name may be parted over a heading and the line or heading under it, as in "Massage" and "Full body"."""
        for upper, lower in reversed(list(pairwise([*block.headings[-2:], block]))):
            if max(len(upper.text), len(lower.text)) <= LONGEST_NAME:
                named = self._names.in_words(self._page.language.tokenize(f"{upper.text} {lower.text}"))
                if len(named.surely) == 1 and named.is_whole and not self._is_in_one(named, upper, lower):
                    return named._replace(line=lower)
        return None

    def _is_in_one(self, named: Named, *lines: Block) -> bool:
        return any(one.is_whole and one.surely == named.surely for one in map(self._names.in_block, lines))

    def _search(self, block: Block) -> Named:
        heading = block.headings[-1] if block.headings else None
        for passage in self._passages(block, heading):
            named = self._names.in_words(passage.tokens)
            if named.surely and (passage.place != "card" or named.is_only_a_name or passage.block is heading):
                return self._under_the_records_title(named, passage)._replace(line=passage.block)
            if passage.place == "heading" and passage.block in self._level_with_products:
                return Named(is_unknown=True)
        return self._of_the_page if self._of_the_page.surely else Named(is_unknown=self._has_a_title(block))

    def _has_a_title(self, block: Block) -> bool:
        """Whether its record has one, or the one whose list it is in."""
        path = block.field.path if block.field else ()
        return any(self._title_of(path[:-depth]) for depth in (1, 2) if len(path) > depth)

    def _title_of(self, record: Path) -> Field | None:
        fields = self._text.amounts.records.get(record, [])[: Reach.FIELDS]
        return next((field for field in fields if field.key in TITLE_KEYS and field.blocks), None)

    def _under_the_records_title(self, named: Named, passage: Passage) -> Named:
        """A record with its own title may name a product in another field, such as the course to take before it."""
        field = passage.block.field if passage.block and passage.place == "record" else None
        title = self._title_of(field.path[:-1]) if field else None
        if field is None or title is None or field.key in TITLE_KEYS:
            return named
        return named._replace(likeness=Likeness(Kind.ALTERED, frozenset([title.value])))

    def _passages(self, block: Block, heading: Block | None) -> list[Passage]:
        """Those of its label that head it, the nearest first. Mere neighbouring lines may be about anything."""
        label = self._mentions.layout_of(block)
        leads = [one for one in label if one.block is not None and one.block is block.lead]
        heads = [
            one for one in label if one.place in ("record", "heading", "title") or self._names_its_card(one, block)
        ]
        if line := self._name_line_above(block, heading):
            heads.insert(0, Passage(self._text.tokens(line), Nearness.HEADING, "card", line))
        heads.sort(key=lambda passage: -passage.nearness)
        # A long lead may name a product in passing.
        is_short = all(len(lead.tokens) <= Length.NAME_TOKENS for lead in leads)
        return [*leads, *heads] if is_short else [*heads[:1], *leads, *heads[1:]]

    def _names_its_card(self, passage: Passage, block: Block) -> bool:
        """What looks like one card may be several, of which the nearest heading opens the right one."""
        line, heading = passage.block, next(reversed(block.headings), None)
        if passage.place != "card" or passage.nearness < Nearness.BESIDE or line is None:
            return False
        if heading is None or line is heading:
            return True
        if line.kind == "heading" and line.start < heading.start:
            return line in heading.headings
        return not self._names.in_line(heading) or _has_ended(heading, self._page.block_number(block.start))

    def _name_line_above(self, block: Block, heading: Block | None) -> Block | None:
        """A line that is only a name stands for a heading, as far as its element reaches."""
        number = self._page.block_number(block.start)
        first = max(0, number - _MOST_LINES_OF_A_CARD)
        if heading:
            # A card's price may be set as its heading, with its name right above that.
            is_a_price = self._text.has_money(heading) or EVERY_LANGUAGE.is_in("cells.free", heading.text)
            is_a_price = is_a_price and not self._names.in_words(self._text.tokens(heading)).surely
            first = max(
                first, self._page.block_number(heading.start) + (-_MOST_LINES_ABOVE_A_PRICE if is_a_price else 1)
            )
        for line in reversed(self._page.blocks[first:number]):
            if block.field and _is_a_prop_beside(line, number):
                if self._names.in_line(line):
                    return line
            elif line.cell is not block.cell or not _are_of_one_record(line, block):
                break
            elif not line.listed and (line.kind != "label" or block.kind == "label") and self._names.in_line(line):
                return None if _has_ended(line, number) else line
        return None

    @cached_property
    def _level_with_products(self) -> set[Block]:
        """A heading that stands level with those of several products is another product's, or no product's."""
        headings = [block for block in self._page.blocks if block.kind == "heading"][:_MOST_HEADINGS]
        level: set[Block] = set()
        for _, run in groupby(sorted(headings, key=_parent_and_level), _parent_and_level):
            siblings = list(run)
            if len(set(map(self._names.in_line, siblings)) - {None}) > 1:
                level.update(siblings)
        return level

    @cached_property
    def _of_the_page(self) -> Named:
        """The one product that its first line, which in HTML is its title, or its file's name has."""
        path = PurePath(self._page.name)
        first = [block for block in self._page.blocks if not block.field][: path.suffix in _WITH_A_TITLE]
        stem = path.parent.name if path.stem.strip("_") == "index" else path.stem
        in_its_name = self._page.language.tokenize(stem.replace("-", " ").replace("_", " ").title())
        named = map(self._names.in_words, (*map(self._text.tokens, first), in_its_name))
        return next((one for one in named if len(one.surely) == 1 and not one.may_be_a_word), Named())


def _has_ended(line: Block, number: int) -> bool:
    """Whether the card that the line names has closed before the block of this number."""
    box = line.box
    while box and box.end is not None and box.end - box.first <= _MOST_LINES_OF_A_CARDS_HEAD:
        box = box.parent
    return box is not None and box.end is not None and box.end <= number


def _is_a_prop_beside(line: Block, number: int) -> bool:
    """Whether it is a prop of the component that has the block of this number in another prop's list or object."""
    return line.kind == "label" and line.box is not None and number < (line.box.end or 0)


def _parent_and_level(heading: Block) -> tuple[int, int]:
    return heading.headings[-1].start if heading.headings else -1, heading.level


def _are_of_one_record(line: Block, block: Block) -> bool:
    """In data, a table's row may be a list whose entries have only their text."""
    if not line.field or not block.field:
        return line.field is block.field
    path = block.field.path
    is_wrapped = bool(path) and isinstance(path[-1], str) and says_only_structure(path[-1])
    row = path[:-2] if is_wrapped else path[:-1]
    return bool(row) and line.field.path[: len(row)] == row
