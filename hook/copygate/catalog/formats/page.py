"""The price page itself as the list: its front matter, its tables, and its lines that pair a name with a price."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from copygate.base import limits
from copygate.base.decoding import Decoder, within_limit
from copygate.catalog.formats.nested import front_matter_tables
from copygate.catalog.table import Record, Row, Table, limited, table_of
from copygate.language.amounts import Amount, find_amounts
from copygate.language.price_cells import name_in, whole_price
from copygate.language.quantities import is_a_size
from copygate.pages.excerpt import LINE_BREAK
from copygate.pages.page import BARRIER, Block, Cell, Page
from copygate.pages.reader import read_page

_NAME_AND_SIZE = re.compile(r"(.+?)(?:\s[–—-]|[:,])\s(.+)")
_LINES_ABOVE = 8
_LONGEST_NAME = 60


def read(data: bytes, path: str, decoder: Decoder) -> list[Table]:
    text = decoder.decode(within_limit(data, limits.PAGE_BYTES)).text
    with limits.page_deadline(len(text)):
        page = read_page(text, path)
    seen = [block for block in page.blocks if not page.is_unseen(block.start)]
    grids = {id(block.cell.table): block for block in reversed(seen) if block.cell}
    lines = [line for block in seen if not block.cell and not block.field for line in _lines(page, block)]
    unread = [Row(line, [record["price"]]) for line, record, _ in lines if not record["name"]]
    return [
        *front_matter_tables(page),
        *(_table(page, first) for first in reversed(grids.values())),
        table_of([line for line in lines if line[1]["name"]]),
        Table(unread, unread=True),
    ]


def _section(block: Block) -> str:
    return block.headings[-1].text if block.headings else ""


def _table(page: Page, first: Block) -> Table:
    rows = []
    for cells in first.cell.table if first.cell else ():
        blocks = [block for cell in cells for block in cell.blocks]
        if blocks and not page.is_unseen(blocks[0].start):
            texts = [""] * (cells[-1].column + 1)
            for cell, following in zip_longest(cells, cells[1:]):
                # A price or header that spans columns stands in each, but a name that does heads a section.
                end = following.column if following and cell.column else cell.column + 1
                texts[cell.column : end] = [_cell_text(page, cell)] * (end - cell.column)
            rows.append(Row(page.line_at(blocks[-1].start), texts))
    width = max((len(row.cells) for row in rows), default=0)
    rows[:1] = [row._replace(cells=row.cells + [""] * (width - len(row.cells))) for row in rows[:1]]
    return Table(limited(rows), title=_section(first))


def _cell_text(page: Page, cell: Cell) -> str:
    """Without what is struck out. Below its first line, a cell with no amount there only describes."""
    text = LINE_BREAK.join(_unstruck(page, block) for block in cell.blocks).replace(BARRIER, "")
    first, _, rest = text.partition(LINE_BREAK)
    is_header = cell.row_number == 0
    return (
        f"{first}, {rest}".replace(LINE_BREAK, ", ") if rest and (is_header or any(find_amounts(rest))) else first
    ).strip()


def _unstruck(page: Page, block: Block) -> str:
    text = block.text
    for amount in find_amounts(text):
        if page.is_struck(block.start + amount.start):
            text = text[: amount.start] + " " * (amount.end - amount.start) + text[amount.end :]
    return text


def _lines(page: Page, block: Block) -> Iterator[tuple[int, Record, str]]:
    """A record with no name is an amount in running prose."""
    for line in re.finditer(f"[^{LINE_BREAK}]+", _unstruck(page, block).replace(BARRIER, " ")):
        first_name = ""
        for before, price, after in _stretches(line[0], list(find_amounts(line[0]))):
            name = name_in(before, after)
            caption = _caption(page, block, line.start())
            record = {"name": "" if name is None else name or first_name or caption, "variant": "", "price": price}
            if name and first_name and (name[0].islower() or name[0].isdigit()):  # "Věnec malý 900 Kč, velký 1 400 Kč"
                record |= {"name": first_name, "variant": name}
            elif name and (parts := _NAME_AND_SIZE.fullmatch(name)) and is_a_size(parts[2]):
                record |= {"name": parts[1], "variant": parts[2]}
            first_name = first_name or record["name"]
            start = block.start + line.start() + line[0].find(before + price) + len(before)
            section = (
                block.lead.text.rstrip(":") if block.lead and len(block.lead.text) <= _LONGEST_NAME else _section(block)
            )
            yield page.line_at(start), record, "" if record["name"] == section else section


def _stretches(line: str, amounts: list[Amount]) -> Iterator[tuple[str, str, str]]:
    """The words before each amount, the amount with its unit, and the words after the last one."""
    start = 0
    for amount, following in pairwise([*amounts, None]):
        if amount:
            first, end = whole_price(line, amount, start, following.start if following else len(line))
            yield line[start:first], line[first:end], "" if following else line[end:]
            start = end


def _caption(page: Page, block: Block, offset: int) -> str:
    """The name of an amount that stands alone: the line above it, its card's heading or first line, or the heading."""
    first = name_in(block.text.partition(LINE_BREAK)[0], "") if offset else None
    if first and ":" not in first and not any(find_amounts(first)):
        return first
    box = block.box
    while box and box.end is not None and box.end - box.first <= 4 * _LINES_ABOVE:
        inside = page.blocks[box.first : box.end]
        lines = [other for other in inside if not any(find_amounts(other.text))]
        if len(inside) - len(lines) > 3:
            break
        if lines:
            return next((other for other in lines if other.kind == "heading"), lines[0]).text[: 2 * _LONGEST_NAME]
        box = box.parent
    above = page.blocks[page.block_number(block.start) - 1]
    is_short = len(above.text) <= _LONGEST_NAME and not above.text.endswith(".") and not any(find_amounts(above.text))
    is_a_caption = above.start < block.start and is_short and not above.listed and above.kind in ("paragraph", "label")
    return (
        above.text.rstrip(":")
        if is_a_caption and above.headings == block.headings and not _is_only_one(page, block)
        else _section(block)
    )


def _is_only_one(page: Page, block: Block) -> bool:
    """Whether its section has no other amount, so that the heading is its name."""
    start, end = page.section_at(block.start)
    return bool(block.headings) and end - start < 3000 and sum(1 for _ in find_amounts(page.text[start:end])) == 1
