"""A page's whole prose with what was found in it, for showing the page and for quoting it exactly."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from copygate.base.model import Finding, PricedAmount
from copygate.checks.check import Reading
from copygate.language.words import Span
from copygate.pages.page import Block, Page
from copygate.run.findings import ReportedHit


class CellPlace(NamedTuple):
    table: int
    """Its value only tells the page's tables apart."""
    row: int
    column: int


class ProseBlock(NamedTuple):
    span: Span
    is_a_heading: bool
    is_listed: bool
    label: str
    """The name of the field or attribute that holds it, if one does."""
    cell: CellPlace | None


class ProseAmount(NamedTuple):
    amount: PricedAmount
    span: Span
    source_end: tuple[int, int]
    """The line and the column."""
    is_struck: bool


class Prose(NamedTuple):
    text: str
    """As `Page.text`, which the spans are in."""
    blocks: Sequence[ProseBlock]
    findings: Mapping[Finding, Span]
    """The accepted ones too. One that points at no prose, such as a missing footer, is not here."""
    amounts: Sequence[ProseAmount]


def prose_of(reading: Reading, reported: Sequence[ReportedHit], amounts: Sequence[PricedAmount]) -> Prose:
    """`amounts` are one for each of the reading's judgements, or none."""
    page = reading.page
    spans = [(judgement.amount.start, judgement.amount.end) for judgement in reading.judgements] if amounts else []
    return Prose(
        page.text,
        blocks=list(map(_block, page.blocks)),
        findings={finding: (hit.start, hit.end) for finding, hit in reported if not hit.field},
        amounts=[_amount(amount, span, page) for amount, span in zip(amounts, spans, strict=True)],
    )


def _amount(amount: PricedAmount, span: Span, page: Page) -> ProseAmount:
    _, source_end = page.source_span(*span)
    return ProseAmount(amount, span, page.position(source_end), page.is_struck(span[0]))


def _block(block: Block) -> ProseBlock:
    cell = block.cell
    return ProseBlock(
        (block.start, block.end),
        is_a_heading=block.kind == "heading",
        is_listed=block.listed,
        label=block.field.name if block.field else block.key,
        cell=CellPlace(id(cell.table), cell.row_number, cell.column) if cell else None,
    )
