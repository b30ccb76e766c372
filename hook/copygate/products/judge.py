"""The verdict on all that a page says of the catalogue's items."""

from __future__ import annotations

from copygate.language.words import Words
from copygate.mentions.finder import Mentions
from copygate.products.attributes import Holds
from copygate.products.bearing_out import borne_out
from copygate.products.catalogue import Catalogue
from copygate.products.quantities import QuantityJudge
from copygate.products.statements import Statement
from copygate.products.subjects import Subjects
from copygate.products.traits import TraitJudge


def judge_page(mentions: Mentions, words: Words, catalogue: Catalogue) -> list[Statement]:
    """In the page's order. `words` are those of `Page.text`."""
    text = mentions.text
    subjects = Subjects(mentions, catalogue)
    verdicts = list(TraitJudge(text, catalogue, subjects).verdicts(words))
    if any(attribute.holds is Holds.QUANTITY for attribute in catalogue.checked):
        verdicts += QuantityJudge(text, catalogue, subjects).verdicts(words)
    statements = borne_out(verdicts, text.page, catalogue, subjects.names)
    return sorted(statements, key=lambda statement: statement.span)
