"""Tables of plans that are no tables in the source: `div`s side by side, or lists in data.

Such a grid shows only in the order of its lines. Either a run of names heads it and each row opens with a caption,
or a run of captions heads it and each row opens with a name.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from copygate.mentions.text import TokenizedPage
from copygate.pages.page import Block
from copygate.products.cells import is_a_dash, tick_in

_LONGEST_VALUE = 30
"""In characters."""
_LONGEST_UNIT_SIGN = 2
_MOST_LINES_OF_A_HEADER = 3
"""A plan's name may have its price and a button under it."""


class GridCell(NamedTuple):
    name: Block
    """The line with the product that heads its column or row."""
    caption: Block


def cells_of_grids(
    text: TokenizedPage, with_figures: Collection[Block], name_in: Callable[[Block], str | None]
) -> dict[Block, GridCell]:
    """`name_in` gives the one product that a line is the name of."""
    if sum(len(block.text) <= _LONGEST_VALUE and not block.cell for block in with_figures) <= 1:
        return {}
    blocks = [block for block in text.page.blocks if not block.cell and block.kind != "label"]
    cells: dict[Block, GridCell] = {}
    names: Sequence[Block] = ()
    captions: Sequence[Block] = ()
    words: list[Block] = []
    for are_values, run in groupby(blocks, lambda block: _is_a_value(block, text)):
        lines = list(run)
        if not are_values:
            words = lines
            continue
        if len(lines) <= 1 or not words:
            continue
        if name_in(words[-1]):
            # Values with words of their own are the bullets of its card.
            captions = _captions_in(words[:-1], len(lines), name_in) or captions
            if len(captions) == len(lines) and not any(_has_a_noun(line) for line in lines):
                cells.update(
                    (line, GridCell(words[-1], caption)) for line, caption in zip(lines, captions, strict=True)
                )
        else:
            names = _header_in(words[:-1], len(lines), name_in) or names
            if len(names) == len(lines) and _are_alike(lines):
                cells.update((line, GridCell(name, words[-1])) for line, name in zip(lines, names, strict=True))
    return cells


def _header_in(lines: Sequence[Block], width: int, name_in: Callable[[Block], str | None]) -> list[Block]:
    """The names among the last lines before a row, if they are as many as its values and all differ."""
    names = list(filter(name_in, lines[-(width + 1) * _MOST_LINES_OF_A_HEADER :]))
    return names if len(set(map(name_in, names))) == len(names) == width else []


def _captions_in(lines: Sequence[Block], width: int, name_in: Callable[[Block], str | None]) -> Sequence[Block]:
    """The last lines before the first item's row, if they are as many as its values and all are short."""
    last = lines[-width:]
    are_captions = all(
        len(line.text) <= _LONGEST_VALUE and line.kind != "heading" and not name_in(line) for line in last
    )
    return last if len(last) == width and are_captions else ()


def _has_a_noun(value: Block) -> bool:
    return any(len(word) > _LONGEST_UNIT_SIGN and word.isalpha() for word in value.text.split())


def _are_alike(values: Sequence[Block]) -> bool:
    """A row's values count one thing, and a card's bullets each another."""
    last_words = {block.text.split()[-1].lower().rstrip("s") for block in values if " " in block.text}
    return len({word for word in last_words if len(word) > _LONGEST_UNIT_SIGN and word.isalpha()}) <= 1


def _is_a_value(block: Block, text: TokenizedPage) -> bool:
    if len(block.text) > _LONGEST_VALUE or block.kind == "heading" or text.has_money(block):
        return False
    if is_a_dash(block.text) or tick_in(block.text) is not None:
        return True
    figures = text.page.language.figures.find(block.text)
    return bool(figures) and (figures[0].start == 0 or figures[0].bound is not None)
