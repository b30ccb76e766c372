"""The notes on a run as a whole. Most say what a clean result does not cover."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from copygate.base.messages import Message, Note, Plural, about, first_few, quoted, sentences, suggestion
from copygate.rulebook.rules import Rules
from copygate.run.accepted import notes_on_unused
from copygate.run.checked import CheckedPage
from copygate.run.engine import UNNAMED
from copygate.run.git import Git
from copygate.run.other_language import notes_on_other_languages
from copygate.run.plan import Plan

if TYPE_CHECKING:
    from copygate.catalog.index import Catalog
    from copygate.rulebook.markets import Markets

_PACKS_FOR_GOODS = ("health", "cosmetics")
_MOST_FIELDS_NAMED = 5


def notes_on_the_run(plan: Plan, pages: Sequence[CheckedPage]) -> Iterator[Note]:
    rules = plan.rules
    yield from rules.notes
    yield from plan.selection.notes
    yield from _on_entries_of_other_pages(plan)
    if plan.selection.is_every_page and rules.files_with_only:
        from copygate.run.unused import idle_languages, idle_markets

        yield from idle_languages(rules, plan.selection.pages)
        yield from idle_markets(rules, plan.selection.pages)
    if plan.selection.is_every_page and any(rule.only for rule in rules.rules):
        from copygate.run.unused import idle_patterns

        yield from idle_patterns(rules, plan.selection.pages, "only")
    if pages and (plan.selection.is_every_page or plan.tests_rules):
        yield from _on_fields_that_no_page_has(rules, pages)
    yield from _on_languages_with_no_pack(rules, pages)
    yield from notes_on_other_languages(pages)
    if any(page.path is None and not page.errors for page in pages):
        yield from _on_text_with_no_name(plan)
    if rules.price_lists:
        for catalog in rules.price_lists:
            yield from catalog.notes(rules.price_lists)
        yield from _on_unused_currencies(rules.price_lists, rules, pages)
        yield from _on_a_shallow_clone(rules, pages)
    for catalogue in (catalogue for catalogue in rules.catalogues or () if not catalogue.checked):
        note = Message(
            "No column of the catalogue is compared, so nothing that is said of products was checked. "
            "`copygate products --list` shows the columns."
        )
        yield Note(note, path=catalogue.catalog.price_list.paths[0])


def _on_entries_of_other_pages(plan: Plan) -> Iterator[Note]:
    """Once every page is checked, an accepted entry for any other file is known to be of no use."""
    if not plan.accepted or not plan.selection.is_every_page:
        return
    checked = set(plan.selection.pages)
    for name, entries in plan.accepted.by_page.items():
        if os.path.normpath(os.path.join(plan.rules.root, name)) not in checked:
            yield from notes_on_unused(entries, plan.rules)


def _on_fields_that_no_page_has(rules: Rules, pages: Sequence[CheckedPage]) -> Iterator[Note]:
    """Such a rule passes its own sentences, so it looks as if it worked."""
    for rule in rules.measuring_a_field:
        own_pages = (page for page in pages if rule.applies_to(rules.pages.profile_of(page.path)))
        present = sorted({name for page in own_pages for name in page.field_names})
        field = rule.check.measured_field or ""
        if field in present:
            continue
        nested = [name for name in present if name.endswith(f".{field}")]
        absent = Message(
            "This rule measured nothing, since none of its pages has the field {field}.", field=quoted(field)
        )
        hint = Message("These fields end in it: {names}.", names=first_few(nested, _MOST_FIELDS_NAMED))
        note = sentences(absent, hint if nested else suggestion(field, present))
        yield Note(about(rule.id, note), rule.spec.line, rule.spec.source.path)


def _on_languages_with_no_pack(rules: Rules, pages: Sequence[CheckedPage]) -> Iterator[Note]:
    with_a_pack = {rule.only_language for rule in rules.rules if rule.only_language}
    if not with_a_pack:
        return
    counts = Counter(rules.pages.profile_of(page.path).language.code for page in pages)
    for language in counts.keys() - with_a_pack:
        yield Note(
            Plural(
                'No pack in use is for the language "{language}", so only your own rules checked {count} page.',
                'No pack in use is for the language "{language}", so only your own rules checked {count} pages.',
                counts[language],
                language=language,
            )
        )
    for language in sorted(counts.keys() & with_a_pack):
        if missing := _packs_missing_in(language, rules):
            note = Message(
                'Some packs are used only for another language. To check the pages in "{language}" for the same, add '
                "to `use`: {packs}",
                language=language,
                packs=", ".join(missing),
            )
            yield Note(note)


def _packs_missing_in(language: str, rules: Rules) -> list[str]:
    """Only the law on food and cosmetics counts, since it holds for the same goods in every language."""
    in_use = {rule.spec.source.path for rule in rules.rules if rule.spec.source.is_pack}
    topics = {pack.partition("/")[2] for pack in in_use}.intersection(_PACKS_FOR_GOODS)
    return sorted({f"{language}/{topic}" for topic in topics} - in_use)


def _on_text_with_no_name(plan: Plan) -> Iterator[Note]:
    profile = plan.rules.pages.profile_of(None)
    unapplied = [rule for rule in plan.rules.rules if not rule.applies_to(profile)]
    if unapplied and not plan.ignores_only:
        note = Message(
            "copygate was not told which page the text is for, so these rules for certain pages were not applied: "
            "{rules}. To apply them, name the page (on the command line, with --stdin-name).",
            rules=", ".join(rule.id for rule in unapplied),
        )
        yield Note(note, path=UNNAMED)
    if unused := dict.fromkeys(file.pattern or file.path for file in plan.rules.files_with_only):
        note = Message(
            "copygate was not told which page the text is for, so these price lists or catalogues for certain pages "
            "were not used: {lists}. To use them, name the page (on the command line, with --stdin-name).",
            lists=", ".join(unused),
        )
        yield Note(note, path=UNNAMED)


def _on_unused_currencies(price_lists: Markets[Catalog], rules: Rules, pages: Sequence[CheckedPage]) -> Iterator[Note]:
    used_with: dict[Catalog, set[str]] = {}
    for page in (page for page in pages if page.amounts):
        if catalog := price_lists.of_page(rules.pages.profile_of(page.path).name):
            used_with.setdefault(catalog, set()).update(amount.currency for amount in page.amounts)
    of_any_market = {currency for catalog in price_lists for currency in catalog.currencies}
    for catalog, used in used_with.items():
        if not used.isdisjoint(catalog.currencies):
            continue
        listed, quoted = ", ".join(catalog.currencies), ", ".join(sorted(used))
        if used.isdisjoint(of_any_market):
            note = Message(
                "The price list is in {listed} and the checked pages quote only {quoted}, so no amount was "
                "compared. If the list's currency is wrong, set `currency` under `prices`.",
                listed=listed,
                quoted=quoted,
            )
        else:
            note = Message(
                "The price list is in {listed} and its checked pages quote only {quoted}. Give their prices in "
                "{listed}, or if they are another market's pages, name them under its list's `only`.",
                listed=listed,
                quoted=quoted,
            )
        yield Note(note, path=catalog.price_list.paths[0])


def _on_a_shallow_clone(rules: Rules, pages: Sequence[CheckedPage]) -> Iterator[Note]:
    """An unchecked amount may be one that a full clone would know for an old price."""
    has_unchecked = any(amount.verdict == "unattributed" for page in pages if page.path for amount in page.amounts)
    if has_unchecked and Git(rules.files.boundary).is_shallow():
        yield Note(
            Message(
                "This clone is shallow: it has only a part of git's history, so an amount that an earlier change of "
                "the price list outdated may go unseen. `git fetch --unshallow` gets the rest."
            )
        )
