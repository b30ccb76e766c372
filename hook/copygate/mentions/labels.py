"""A span's label: the words that its sentence and the layout give to it, and how near to it each passage stands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from copygate.mentions import cards
from copygate.mentions.context import Context, HasAName, in_brackets, unit_of, up_to_the_clause_end
from copygate.mentions.passages import Passage, Place
from copygate.mentions.records import RecordLabels
from copygate.mentions.tables import TableLabels
from copygate.mentions.text import TokenizedPage, Tokens
from copygate.mentions.weights import Kept, Length, Nearness, Reach, Step
from copygate.pages.page import Block, Cell


class Labels:
    """Serves one page."""

    def __init__(self, text: TokenizedPage, has_a_name: HasAName) -> None:
        self._text = text
        self._has_a_name = has_a_name
        self._records = RecordLabels(text)
        self._tables: dict[int, TableLabels] = {}
        self._whole_blocks: dict[tuple[Block, float, Place], Passage] = {}
        self._pieces: dict[tuple[int, int, float], Passage] = {}
        """The words between two amounts, which all the later amounts of their sentence share."""

    def of(self, context: Context) -> list[Passage]:
        """Of two passages that are equally near, the earlier one in this list counts."""
        block = context.block
        passages = [] if context.has_no_words else list(self._in_sentence(context))
        passages += self._in_other_sentences(context)
        if block.cell:
            table = self._table_of(block.cell)
            passages += table.in_own_cell(block, block.cell)
            passages += table.in_row(block.cell)
            passages += table.in_column(block.cell)
        passages += self._in_the_layout(block, with_lines_nearby=True)
        return [passage for passage in passages if passage.tokens]

    def of_the_layout(self, block: Block) -> list[Passage]:
        """Only what heads the block: its records, its leads, its card, its headings and the page's titles."""
        return [passage for passage in self._in_the_layout(block, with_lines_nearby=False) if passage.tokens]

    def _in_the_layout(self, block: Block, with_lines_nearby: bool) -> Iterator[Passage]:
        if block.field:
            yield from self._records.around(block.field)
        yield from self._leads(block)
        if not block.cell:
            if card := self._card_of(block):
                yield from cards.in_card(block, card, self._text)
            elif with_lines_nearby:
                yield from self._nearby(block)
        yield from self._headings(block)
        yield from self._records.titles

    def _table_of(self, cell: Cell) -> TableLabels:
        if id(cell.table) not in self._tables:
            self._tables[id(cell.table)] = TableLabels(cell.table, self._text)
        return self._tables[id(cell.table)]

    def _whole(self, block: Block, nearness: float, place: Place) -> Passage:
        key = block, nearness, place
        if key not in self._whole_blocks:
            self._whole_blocks[key] = Passage(self._text.tokens(block), nearness, place, block)
        return self._whole_blocks[key]

    def _in_sentence(self, context: Context) -> Iterator[Passage]:
        caption = self._caption_in_brackets(context)
        has_own_words = has_words(context.left) or has_words(context.clause_right) or has_words(caption)
        is_captioned = not has_own_words and not context.left  # "$50 – Individual Membership"
        yield Passage(context.clause, Nearness.OWN, "sentence")
        yield Passage(context.left, Nearness.ADJACENT, "sentence")
        yield Passage(caption, Nearness.ADJACENT, "sentence")
        yield Passage(context.right, Nearness.ADJACENT if is_captioned else Nearness.AROUND, "sentence")
        yield from self._earlier_in_sentence(context, has_own_words)
        yield from _later_in_sentence(context, has_own_words)

    def _caption_in_brackets(self, context: Context) -> Tokens:
        """As in "$6 (Solo) or $14 (Studio)". After a name, a bracket only describes."""
        if self._has_a_name(context.left):
            return ()
        return in_brackets(context.right[len(unit_of(context.right, self._text.page.language)) :])

    def _earlier_in_sentence(self, context: Context, has_own_words: bool) -> Iterator[Passage]:
        """An amount with no words of its own, like the second in "Teapot $30, not $40", shares its neighbour's."""
        nearness = Nearness.ANOTHERS if has_own_words else Nearness.SHARED
        for piece in reversed(_between_amounts(context.before)):
            key = context.block.start + piece[0].start, len(piece), nearness
            if key not in self._pieces:
                self._pieces[key] = Passage(piece, nearness, "sentence")
            yield self._pieces[key]
            if nearness > Nearness.LOOSE and has_words(piece):
                nearness = max(Nearness.LOOSE, nearness - Step.NAMED_AMOUNT)

    def _in_other_sentences(self, context: Context) -> Iterator[Passage]:
        """The few before its own, the opening of the paragraph, and the next."""
        sentences, own = self._text.sentences(context.block), context.sentence_number
        if own:
            for steps, sentence in enumerate(reversed(sentences[max(0, own - Reach.SENTENCES) : own])):
                ending = sentence[-Reach.TOKENS :]
                is_priced = any(token.kind == "amount" for token in ending)
                nearness = Nearness.ANOTHER_SENTENCE if is_priced else Nearness.ABOVE - Step.SENTENCE * steps
                yield Passage(ending, nearness, "above")
            yield Passage(sentences[0][: Length.NAME_TOKENS], Nearness.AROUND, "above")
        if own + 1 < len(sentences):
            yield Passage(sentences[own + 1][: Reach.TOKENS], Nearness.NEXT_SENTENCE, "below")

    def _leads(self, block: Block) -> Iterator[Passage]:
        """What introduces its list or table, and what introduces that."""
        lead = block.lead
        nearness = Nearness.INTRODUCING if block.cell else Nearness.LIST_LEAD
        while lead and nearness > Nearness.TRAILING:
            passage = self._whole(lead, nearness, "above")
            is_a_name = len(passage.tokens) <= Length.NAME_TOKENS and not self._text.has_money(lead)
            yield passage if is_a_name else self._whole(lead, nearness * Kept.DESCRIPTION, "above")
            lead, nearness = lead.lead, nearness - Step.LIST_LEVEL

    def _headings(self, block: Block) -> Iterator[Passage]:
        for steps, heading in enumerate(reversed(block.headings)):
            if not cards.heads_another_card(heading, block, self._text):
                yield self._whole(heading, max(Nearness.LOOSE, Nearness.HEADING - Step.HEADING * steps), "heading")

    def _card_of(self, block: Block) -> list[Block]:
        if self._text.has_money(block):
            return cards.card_of_an_amount(block, self._text)
        return cards.card_of_words(block, self._text, self._has_a_name)

    def _nearby(self, block: Block) -> Iterator[Passage]:
        """The lines above. For a span that has its line almost to itself, they are captions, as the next may be."""
        number = self._text.page.block_number(block.start)
        is_alone = len(self._text.tokens(block)) <= Length.LONE_SPAN_TOKENS
        for steps, line in enumerate(self._lines_above(block, number)):
            tokens = self._text.tokens(line)
            is_a_caption = is_alone and len(tokens) <= Length.NAME_TOKENS
            nearness = (Nearness.BESIDE if is_a_caption else Nearness.LOOSE) - Step.LINE * steps
            yield Passage(tokens, nearness, "above", line)
            if not self._text.has_money(block) and self._has_a_name(tokens):
                break  # No amount shows where the item before this one ends, so the nearest name does.
        if is_alone:
            for line in self._plain_lines(block, self._text.page.blocks[number + 1 : number + 2]):
                yield Passage(self._text.tokens(line)[: Length.NAME_TOKENS], Nearness.LOOSE, "below", line)

    def _lines_above(self, block: Block, number: int) -> Iterable[Block]:
        """The nearest first."""
        above = self._text.page.blocks[max(0, number - Reach.LINES) : number]
        if block.kind != "heading":
            return self._plain_lines(block, reversed(above))
        # A price that is set as a heading has its name in the line above, which may be a heading too.
        return [] if has_words(self._text.tokens(block)) else above[-1:]

    def _plain_lines(self, block: Block, others: Iterable[Block]) -> Iterator[Block]:
        """As far as an amount, a heading, a table or another field, each of which starts something else."""

        def is_plain(other: Block) -> bool:
            is_a_border = other.kind in ("heading", "cell") or self._text.has_money(other)
            return other.field is block.field and not is_a_border

        return takewhile(is_plain, others)


def _later_in_sentence(context: Context, has_own_words: bool) -> Iterator[Passage]:
    words = [token.word for token in context.after]
    opens_a_bracket = words[:1] == ["("]
    if opens_a_bracket and ")" in words:
        # In "£10 (£5 for members) for a locker", the first amount's own words go on after the bracket.
        yield Passage(up_to_the_clause_end(context.after[words.index(")") + 1 :]), Nearness.ADJACENT, "sentence")
    waits_for_its_name = not (has_own_words or context.before or opens_a_bracket)
    yield Passage(context.after, Nearness.INTRODUCING if waits_for_its_name else Nearness.TRAILING, "sentence")


def _between_amounts(tokens: Tokens) -> list[Tokens]:
    borders = [-1, *[index for index, token in enumerate(tokens) if token.kind == "amount"], len(tokens)]
    return [tokens[one + 1 : other] for one, other in pairwise(borders) if other > one + 1]


def has_words(tokens: Tokens) -> bool:
    return any(token.kind in ("noun", "adjective") for token in tokens)
