"""Which item is this span about?

mentions = Mentions(page, catalog)
mentions.of((start, end)).items
"""

from __future__ import annotations

from collections.abc import Sequence, Set
from functools import lru_cache, partial
from typing import NamedTuple

from copygate.catalog.index import Catalog
from copygate.catalog.items import Item
from copygate.catalog.name_index import NO_ROWS, NameIndex
from copygate.language.tokens import SMALL_WORDS
from copygate.language.words import Span
from copygate.mentions.candidates import rows_named_outright, rows_sharing_a_word
from copygate.mentions.context import Context, context_of_words, contexts_of_amounts
from copygate.mentions.fits import Fit, Naming, Scorer, WordWeights, unbeaten
from copygate.mentions.labels import Labels, has_words
from copygate.mentions.passages import SHARED_PASSAGES, Passage
from copygate.mentions.text import TokenizedPage, Tokens
from copygate.mentions.weights import Length, Nearness, Reach, Rows
from copygate.mentions.words import KnownWords, LabelWords
from copygate.pages.page import Block, Page


class Mention(NamedTuple):
    context: Context
    label: Sequence[Passage]
    fits: Sequence[Fit]
    """Every row that was looked at, the best named first."""

    @property
    def caption(self) -> Passage | None:
        """The few words that the layout puts beside the span to say what it is: its row's, card's or record's name."""
        return max(filter(_is_a_caption, self.label), key=lambda passage: passage.nearness, default=None)

    @property
    def items(self) -> list[Item]:
        """The rows that the span is about. There are several if the page does not say which, and none if in doubt."""
        return [fit.item for fit in unbeaten(self.fits) if fit.naming >= Naming.CLEAR]


class Mentions:
    """Serves one page, and keeps what its spans have in common. Without a catalogue, they get labels but no rows."""

    def __init__(self, page: Page, catalog: Catalog | None) -> None:
        self.text = TokenizedPage(page, catalog)
        self._catalog = catalog
        self._labels = Labels(self.text, self._has_a_name)
        self._search = _Search(catalog) if catalog else None
        self._contexts_in = lru_cache(1)(self._contexts_of_amounts)

    def of(self, span: Span, likely: Set[int] = NO_ROWS) -> Mention:
        """`span` is in `Page.text`.

        `likely` are rows of `Catalog.names` that the caller has its own reason to expect, such as their price. They
        are looked at even if no word names them, but they score no better for it.
        """
        context = self._context_of(span)
        label = self._labels.of(context)
        return Mention(context, label, self._search.fits(label, likely) if self._search else ())

    def layout_of(self, block: Block) -> Sequence[Passage]:
        """For a caller that weighs the passages one by one."""
        return self._labels.of_the_layout(block)

    def fits_of(self, tokens: Tokens) -> Sequence[Fit]:
        """The rows that these words name by themselves, the best named first."""
        if self._search is None:
            return ()
        return self._search.fits([Passage(tokens, Nearness.OWN, "sentence")], NO_ROWS)

    def named_in(self, stretch: Span) -> list[Item]:
        """The items that a sentence or a row names in full, wherever in it. The layout around it has no say."""
        page, (start, end) = self.text.page, stretch
        tokens = page.language.tokenize(page.text[start : min(end, start + Reach.STATEMENT_CHARACTERS)])
        return [fit.item for fit in unbeaten(self.fits_of(tokens)) if fit.naming is Naming.FULL]

    def _context_of(self, span: Span) -> Context:
        return self._context_of_amount(span) or context_of_words(span, self.text, self._has_a_name)

    def _context_of_amount(self, span: Span) -> Context | None:
        block = self.text.page.block_at(span[0])
        return self._contexts_in(block).get(span[0] - block.start)

    def _contexts_of_amounts(self, block: Block) -> dict[int, Context]:
        return {context.token.start: context for context in contexts_of_amounts(block, self.text)}

    def _has_a_name(self, tokens: Tokens) -> bool:
        if self._catalog is None:
            return False
        known = self._catalog.names.names_with
        return any(token.key in known and token.kind not in SMALL_WORDS and not token.value for token in tokens)


class _Search:
    """From a label to the rows that it names."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._weights = WordWeights(catalog)
        self._known_words = lru_cache(SHARED_PASSAGES)(partial(KnownWords, catalog=catalog))

    def fits(self, passages: Sequence[Passage], likely: Set[int]) -> list[Fit]:
        label = LabelWords(map(self._known_words, passages))
        scorer = Scorer(label, self._catalog, self._weights)
        index = self._catalog.names
        if len(index.rows) > Rows.LONG_LIST and (outright := rows_named_outright(label, index, likely)):
            fits = self._ranked(outright, scorer)
            is_likely = any(index.rows[number].item is fits[0].item for number in likely & outright)
            if _settles_it(fits[0], is_likely, label, index):
                return fits
        return self._ranked(rows_sharing_a_word(label, index, likely), scorer)

    def _ranked(self, numbers: Set[int], scorer: Scorer) -> list[Fit]:
        """The best first. A row that has aliases counts once, under the name that fits best."""
        rows = self._catalog.names.rows
        fits = [scorer.fit(rows[number]) for number in sorted(numbers)]
        if len(fits) <= 1:
            return fits
        best: dict[Item, Fit] = {}
        for fit in sorted(fits, key=lambda fit: -fit.score):
            best.setdefault(fit.item, fit)
        return list(best.values())


def _is_a_caption(passage: Passage) -> bool:
    if passage.place not in ("row", "card", "record") or passage.nearness < Nearness.BESIDE:
        return False
    return passage.block is not None and len(passage.tokens) <= Length.NAME_TOKENS and has_words(passage.tokens)


def _settles_it(best: Fit, is_likely: bool, label: LabelWords, index: NameIndex) -> bool:
    """Whether the row is so well named that rows which share only some word with the label cannot win."""
    passages = [passage for passage in label.passages if passage.words]
    if not _has_its_whole_name(best) or not _has_a_nearest_word(best, passages):
        return False
    beside = [passage for passage in passages if passage.nearness >= Nearness.BESIDE]
    if is_likely:
        return not _may_name_a_second_item(beside, index)
    # Nothing but the words speaks for the row, so they must leave no room for another.
    return _are_cells_with_only_its_words(beside, best)


def _has_its_whole_name(fit: Fit) -> bool:
    return fit.naming is Naming.FULL or (fit.naming is Naming.CLEAR and fit.cover == 1)


def _has_a_nearest_word(fit: Fit, passages: Sequence[KnownWords]) -> bool:
    return any(word.nearness >= passages[0].nearness for word in fit.words)


def _may_name_a_second_item(passages: Sequence[KnownWords], index: NameIndex) -> bool:
    """Other rows' words in a cell only describe. In the span's own sentence they may be another item's name."""
    return any(not index.rows_with_all(passage.keys) for passage in passages if passage.place == "sentence")


def _are_cells_with_only_its_words(passages: Sequence[KnownWords], fit: Fit) -> bool:
    own = fit.keys
    return bool(passages) and all(passage.place in ("row", "column") and passage.keys <= own for passage in passages)
