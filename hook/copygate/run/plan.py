"""What a run checks, and how. A plan is complete before the first page is read, and never changes."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from copygate.base.decoding import Decoded
from copygate.base.messages import BadInput, Note
from copygate.base.model import Finding, Notice, in_order
from copygate.rulebook.rules import Rules
from copygate.run.accepted import AcceptedFindings, read_accepted

if TYPE_CHECKING:
    from copygate.catalog.index import Catalog
    from copygate.rulebook.markets import Markets


class GivenText(NamedTuple):
    """A page that is not read from its file, such as standard input."""

    path: str | None
    """The absolute path that it would have."""
    content: Callable[[], Decoded]


class Selection(NamedTuple):
    """The pages of a run, and what came up while they were chosen."""

    pages: Sequence[str] = ()
    text: GivenText | None = None
    is_every_page: bool = False
    notes: Sequence[Note] = ()
    problems: Sequence[BadInput] = ()
    built: Collection[str] = ()
    """The pages that a build made out of others."""


class Plan(NamedTuple):
    rules: Rules
    today: datetime.date
    selection: Selection = Selection()
    accepted: AcceptedFindings | None = None
    tests_rules: bool = False
    """Whether each rule is also run on its own sentences."""
    is_only_time: Callable[[str, Finding], bool] | None = None
    """Tells, of a page and a finding that a passed date caused, whether the change under review is blameless."""
    earlier_price_lists: Markets[Catalog] | None = None
    """Those before the change under review, if it may have changed them."""
    recalls_list_changes: bool = False
    """Whether pages are also compared with the lists that git has. Rules from an earlier commit must not be."""
    lists_every_amount: bool = False
    """Whether amounts are listed also on pages that no price rule covers."""
    lists_statements: bool = False
    """Whether all that the pages say of products is listed."""
    keeps_surroundings: bool = False
    """Whether each amount's sentence and row are kept, for a report that shows them."""
    keeps_prose: bool = False
    """Whether each page's whole prose is kept, with the places of its findings and amounts."""
    ignores_only: bool = False
    """Whether text with no name also gets the rules that have `only`."""
    may_fork: bool = False
    """Whether worker processes may be started. A library or a server must not."""

    @property
    def errors(self) -> list[Notice]:
        """What went wrong before any page was read."""
        problems = [*self.selection.problems, *(self.accepted.problems if self.accepted else ())]
        return in_order(Notice.of(problem, self.rules.message_language) for problem in problems)


def usual_plan(rules: Rules, today: datetime.date, selection: Selection) -> Plan:
    """Every rule in force is applied, and the findings that are recorded as accepted do not block."""
    return Plan(rules, today, selection, read_accepted(rules), recalls_list_changes=True)
