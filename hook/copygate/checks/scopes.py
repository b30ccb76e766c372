"""How far from a hit its companion may stand."""

from __future__ import annotations

from copygate.base.messages import Message
from copygate.checks.spec import Key
from copygate.language.words import Span
from copygate.pages.page import Page

WITHIN = Key(
    "within",
    "rozsah",
    "choice",
    Message(
        "How near the required text must be to what `when` or `when_words` finds: in the same sentence, paragraph or "
        "section, or anywhere on the page (the default)."
    ),
    (("sentence", "veta"), ("paragraph", "odstavec"), ("section", "oddil"), ("page", "stranka")),
)


def scope_at(page: Page, offset: int, within: str) -> Span:
    if within == "sentence":
        return page.sentence_at(offset)
    if within == "paragraph":
        block = page.block_at(offset)
        return block.start, block.end
    return page.section_at(offset) if within == "section" else (0, len(page.text))
