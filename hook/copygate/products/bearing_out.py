"""Where its product is not surely named, a wrong statement is a finding only if the page's others bear that out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from copygate.base.messages import Message, sentences
from copygate.pages.page import Page
from copygate.products import doubts
from copygate.products.catalogue import Catalogue
from copygate.products.likeness import Kind
from copygate.products.naming import Names
from copygate.products.statements import Statement, uncompared
from copygate.products.subjects import Subject

_A_LIKE_NAME = Message("The statement seems to be about a product with a similar name, which is not in the catalogue.")
_TRUE_OF_NONE = Message(
    "No product is named near the statement, and it is true of none in the catalogue. If it is about one of them, "
    "name it and check the statement."
)

Verdict = tuple[Subject, Statement]


def borne_out(verdicts: Sequence[Verdict], page: Page, catalogue: Catalogue, names: Names) -> Iterator[Statement]:
    others = _OtherStatements(verdicts, page, catalogue)
    for subject, statement in verdicts:
        if statement.verdict != "disagrees":
            yield statement
        elif others.show_another_product(subject):
            yield uncompared(statement.span, statement.column, _A_LIKE_NAME, statement.item)
        elif subject.naming.surely:
            yield statement
        elif others.show_our_products(subject, statement) and any(names.in_block(one).surely for one in page.blocks):
            yield statement._replace(why=sentences(_TRUE_OF_NONE, statement.why))
        else:
            yield uncompared(statement.span, statement.column, doubts.NO_ITEM)


class _OtherStatements:
    def __init__(self, verdicts: Sequence[Verdict], page: Page, catalogue: Catalogue) -> None:
        self._page = page
        self._catalogue = catalogue
        self._right: dict[Hashable, set[str]] = defaultdict(set)
        """The columns that statements agree with: on the page, under each name, and with no name in each section."""
        self._wrong: dict[Hashable, set[str]] = defaultdict(set)
        self._wrong_with_no_name = 0
        for subject, statement in verdicts:
            if statement.verdict == "agrees":
                scope = _name_of(subject) if subject.naming.surely else page.section_at(statement.span[0])
                self._right[scope].add(statement.column)
                self._right[page].add(statement.column)
            elif statement.verdict == "disagrees":
                self._wrong[_name_of(subject)].add(statement.column)
                self._wrong_with_no_name += not subject.naming.surely

    def show_another_product(self, subject: Subject) -> bool:
        """Under the name itself they never do, however many are wrong."""
        kind = subject.naming.likeness.kind
        right, wrong = len(self._right[_name_of(subject)]), len(self._wrong[_name_of(subject)])
        if kind is Kind.ALTERED:
            return wrong > 1 or not right
        # In a sentence, a word beside the whole name is mostly the brand.
        if kind is Kind.SAME or (kind is Kind.EXTENDED and subject.is_named_here and not subject.naming.line):
            return False
        return wrong > 1 and wrong >= right

    def show_our_products(self, subject: Subject, statement: Statement) -> bool:
        """One with no name must be the only such slip, and stand near a right figure unless all rows are alike."""
        attribute = self._catalogue.quantities[statement.column]
        values = {self._catalogue.cell_of(item, attribute) for item in subject.items} - {""}
        scope = self._page if len(values) == 1 else self._page.section_at(statement.span[0])
        return self._wrong_with_no_name == 1 and bool(self._right[scope] - {statement.column})


def _name_of(subject: Subject) -> Hashable:
    return tuple(subject.naming.surely), subject.naming.likeness
