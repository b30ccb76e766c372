"""What came of checking one page. Workers send it to their parent, so it holds only plain values."""

# Annotations are not postponed here, since NamedTuple would compile each of them at every start.
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from copygate.base.model import Acceptance, Finding, Notice, Place, PricedAmount
from copygate.run.accepted import StoredEntry

if TYPE_CHECKING:
    from copygate.catalog.items import Item
    from copygate.run.prose import Prose


class CoveredFinding(NamedTuple):
    """A finding, and the accepted entry that covers it."""

    finding: Finding
    stored: StoredEntry

    @property
    def acceptance(self) -> Acceptance:
        entry = self.stored.entry
        return Acceptance(self.finding, entry.by, entry.date, entry.reason)


class Coverage(NamedTuple):
    """What a page's accepted entries cover."""

    covered: Sequence[CoveredFinding] = ()
    notes: Sequence[Notice] = ()
    """One on each entry that covers nothing."""


class Surroundings(NamedTuple):
    """The rest of the sentence that a stretch of text stands in."""

    before: str = ""
    after: str = ""


class AmountInContext(NamedTuple):
    """The rest of an amount's sentence, and the row that it was compared with."""

    before: str = ""
    after: str = ""
    item: "Item | None" = None


class ProductStatement(NamedTuple):
    """What a page says of a product, as `copygate products` lists it."""

    path: str
    line: int
    column: int
    text: str
    verdict: str
    item: str | None
    name: str | None
    header: str
    cell: str | None
    why: str


class OtherLanguage(NamedTuple):
    """A page is plainly in another language than the rules give it."""

    name: str
    found: str
    given: str


class CheckedPage(NamedTuple):
    path: str | None
    """Absolute, or None for text with no name."""
    findings: Sequence[Finding] = ()
    notes: Sequence[Notice] = ()
    errors: Sequence[Notice] = ()
    amounts: Sequence[PricedAmount] = ()
    covered: Sequence[CoveredFinding] = ()
    compared_prices: Sequence[tuple[Finding, tuple[str, ...]]] = ()
    """Each finding that rests on the price list, with its rows as `accept` records them."""
    surroundings: Sequence[tuple[Place, AmountInContext]] = ()
    """Those of each amount, if the plan keeps them."""
    statements: Sequence[ProductStatement] = ()
    """If the plan lists them."""
    other_language: OtherLanguage | None = None
    field_names: frozenset[str] = frozenset()
    """If some rule measures a field."""
    prose: "Prose | None" = None
    """If the plan keeps it."""
