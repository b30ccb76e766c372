"""The edits that would mend a finding. Each is proved by reading and checking the edited page, and none is applied."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoded
from copygate.base.messages import BadInput
from copygate.base.model import Finding
from copygate.language.words import Span
from copygate.pages.excerpt import Edit
from copygate.pages.page import Page
from copygate.pages.rewriting import edited, ways_to_rewrite, with_spaces_alike
from copygate.rulebook.files import shown
from copygate.run.engine import Engine

_ONE_AMOUNT = r"\D*(?P<whole>\d+(?:[\s,.]\d{3})*)(?:[.,](?P<cents>\d\d?))?\D*"
_MOST_ROUNDS = 3
"""Two rules may each undo the other's advice."""


class Fix(NamedTuple):
    reads: str
    """What a reader then sees in the finding's place."""
    edits: tuple[Edit, ...]


class _Rewritten(NamedTuple):
    page: Page
    span: Span
    """Where the new text stands in the page's prose."""
    edits: Sequence[Edit]

    @property
    def reads(self) -> str:
        return self.page.text[self.span[0] : self.span[1]]


class Fixer:
    """For one text of one page."""

    def __init__(self, engine: Engine, path: str, source: str) -> None:
        """`source` has LF line ends."""
        self._engine = engine
        self._path = path
        self._source = source
        self._fixes: dict[Finding, Fix | None] = {}

    def fix_for(self, finding: Finding) -> Fix | None:
        """None where the right text is not known, or cannot be put in without harm to the markup."""
        if finding not in self._fixes:
            try:
                self._fixes[finding] = self._work_out(finding) if finding.expected else None
            except BadInput:
                self._fixes[finding] = None
        return self._fixes[finding]

    def _work_out(self, finding: Finding) -> Fix | None:
        page = self._read(self._source)
        span = _span_in_prose(page, finding)
        direct = self._rewrite(page, span, _advice_of(finding)) if span else None
        if direct is None:
            return None
        complete = self._with_all_advice(direct)
        best = direct if complete is direct else self._in_one_step(page, complete) or direct
        return Fix(best.reads, tuple(best.edits))

    def _with_all_advice(self, so_far: _Rewritten) -> _Rewritten:
        """A wrong price in the wrong format has two findings, and the advice of either one leaves the other."""
        for _ in range(_MOST_ROUNDS):
            further = next(self._with_further_advice(so_far), None)
            if further is None:
                break
            so_far = further
        return so_far

    def _in_one_step(self, page: Page, result: _Rewritten) -> _Rewritten | None:
        """The edits of each round are to the last round's text, and the editor needs them for its own."""
        start, end = result.span
        growth = len(result.page.text) - len(page.text)
        return self._rewrite(page, (start, end - growth), result.reads)

    def _with_further_advice(self, so_far: _Rewritten) -> Iterator[_Rewritten]:
        """Follows the advice of a finding in the new text. The result's span covers both changes."""
        page, (start, end) = so_far.page, so_far.span
        lines = range(page.line_at(start), page.line_at(end - 1) + 1)
        for finding in self._engine.check(self._path, lambda: Decoded(page.source)).findings:
            span = _span_in_prose(page, finding) if finding.expected and finding.line in lines else None
            if span is None or span[1] <= start or end <= span[0]:
                continue
            if further := self._rewrite(page, span, _advice_of(finding)):
                growth = len(further.page.text) - len(page.text)
                yield further._replace(span=(min(start, span[0]), max(end, span[1]) + growth))

    def _rewrite(self, page: Page, span: Span, wanted: str) -> _Rewritten | None:
        """The proof is that the whole page reads as before, but for the wanted text."""
        start, end = span
        intended = with_spaces_alike(page.text[:start] + wanted + page.text[end:])
        for edits in ways_to_rewrite(page, span, wanted):
            try:
                new_page = self._read(edited(page.source, edits))
            except BadInput:
                continue
            if with_spaces_alike(new_page.text) == intended:
                return _Rewritten(new_page, (start, start + len(wanted)), edits)
        return None

    def _read(self, source: str) -> Page:
        """Raises BadInput."""
        pages = self._engine.rules.pages
        with limits.page_deadline(len(source)):
            return pages.read(Decoded(source), shown(self._path), pages.profile_of(self._path))


def _advice_of(finding: Finding) -> str:
    """A bare number stays one, since a template may compute with it or add the currency itself."""
    advice = finding.expected or ""
    number = re.fullmatch(_ONE_AMOUNT, advice)
    if finding.kind != "price" or not number or not re.fullmatch(r"[\d.,]+", finding.text):
        return advice
    whole = re.sub(r"\D", "", number["whole"])
    return whole + ("," if "," in finding.text else ".") + number["cents"] if number["cents"] else whole


def _span_in_prose(page: Page, finding: Finding) -> Span | None:
    """A finding keeps only its place in the source, so its text is looked for where that place would give it."""
    for found in re.finditer(f"(?={re.escape(finding.text)})", page.text):
        span = found.start(), found.start() + len(finding.text)
        if page.position(page.source_span(*span)[0]) == (finding.line, finding.column):
            return span
    return None
