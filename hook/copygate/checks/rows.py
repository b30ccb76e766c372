"""A page's text in which each table row reads as one line."""

from __future__ import annotations

from itertools import pairwise

from copygate.pages.page import BLOCK_BREAK, Block, Page

CELL_BREAK = " | "
"""As long as the break between blocks, so that every offset stays."""


def text_by_rows(page: Page) -> str:
    pieces = [block.text for block in page.blocks[:1]]
    for earlier, block in pairwise(page.blocks):
        pieces += [CELL_BREAK if are_neighbouring_cells(earlier, block) else BLOCK_BREAK, block.text]
    return "".join(pieces)


def are_neighbouring_cells(earlier: Block, block: Block) -> bool:
    if earlier.cell is None or block.cell is None:
        return False
    return earlier.cell.row is block.cell.row and earlier.cell is not block.cell
