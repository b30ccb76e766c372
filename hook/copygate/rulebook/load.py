"""Loads the rules: all the files become specs, then come the word lists and the price list, and last each rule.

Every mistake is collected on the way, so that one round of editing can mend them all.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from copygate.base.messages import SOURCE_LANGUAGE, BadInput, Lang, Message, Note
from copygate.base.model import Notice, RulesError
from copygate.checks import NAMES, PRICES, PRODUCTS
from copygate.checks.context import Context
from copygate.checks.spec import Spec
from copygate.language.language import LANGUAGES
from copygate.rulebook.definitions import Definition, define_rules, read_adjustments
from copygate.rulebook.documents import Inputs
from copygate.rulebook.files import (
    RULES_NAMES,
    Files,
    find_rules_file,
    pack_path,
    repository_of,
    shown,
)
from copygate.rulebook.lists import build_word_lists, notes_on_shared_names
from copygate.rulebook.pages import Pages, read_pages
from copygate.rulebook.reading import NamedFile, RulesFiles, read_rules_files, source_at
from copygate.rulebook.rule import build_rule
from copygate.rulebook.rules import Rules
from copygate.rulebook.storage import Storage
from copygate.rulebook.triggers import Triggers

if TYPE_CHECKING:
    from copygate.catalog.index import Catalog
    from copygate.products.catalogue import Catalogue
    from copygate.rulebook.markets import Markets


def load_rules(
    names: Sequence[str] = (),
    *,
    first_path: str | None = None,
    message_language: Lang | None = None,
    allow_outside: bool = False,
    price_list: str | None = None,
    optional: bool = False,
    storage: Storage | None = None,
) -> Rules:
    """`names` are files and packs. With none, the file is looked for, also above `first_path`. Raises RulesError.

    Of several, one is the top file, and the others are as if it used them. With `optional`, it is no mistake that there
    are no rules, or no file.
    """
    try:
        top, *others = _locate(names, first_path, optional)
    except BadInput as problem:
        raise _rules_error([problem], message_language or SOURCE_LANGUAGE) from None
    root = _root_of(top)
    files = Files(repository_of(root) or root, allow_outside, storage or Storage())
    inputs = Inputs(files, os.path.abspath(price_list) if price_list else None)
    rules = _build(top, others, root, inputs, message_language)
    if inputs.problems:
        raise _rules_error(inputs.problems, rules.message_language)
    if not rules.rules and not optional:
        empty = Message("There are no rules, so nothing would be checked. Add one, or `use: [cs/starter]`.")
        raise _rules_error([BadInput(empty, 1, shown(top.path))], rules.message_language)
    return rules


def load_again(rules: Rules, storage: Storage) -> Rules:
    """The same files with the same choices, read from another storage. Raises RulesError."""
    return load_rules(
        [shown(path) for path in (rules.path, *rules.other_paths)],
        message_language=rules.message_language,
        allow_outside=rules.files.allow_outside,
        price_list=rules.other_price_list,
        storage=storage,
    )


def _locate(names: Sequence[str], first_path: str | None, optional: bool) -> list[NamedFile]:
    """The top file comes first. Raises BadInput."""
    located = []
    for name in sorted(names, key=_distance_from_the_top) or [""]:
        if name:
            located.append(NamedFile(name, _pack_named(name) or os.path.abspath(name)))
        else:
            located.append(NamedFile(name, find_rules_file(first_path, optional) or ""))
    return located


def _distance_from_the_top(name: str) -> int:
    """A file of the usual name is the likeliest to be the top one, and a pack the least likely."""
    if os.path.basename(name) in RULES_NAMES:
        return 0
    return 2 if _pack_named(name) else 1


def _pack_named(name: str) -> str | None:
    return None if os.path.isfile(name) else pack_path(name)


def _root_of(top: NamedFile) -> str:
    if top.path and not _pack_named(top.name):
        return os.path.dirname(top.path)
    return repository_of(os.getcwd()) or os.getcwd()


def _build(
    top: NamedFile, others: Sequence[NamedFile], root: str, inputs: Inputs, message_language: Lang | None
) -> Rules:
    """The rules are of no use if `inputs` has problems afterwards."""
    written = read_rules_files(top, others, inputs)
    pages = read_pages(written.top, root, written.settings)
    adjustments = read_adjustments(written.specs)
    definitions = _define(written, adjustments, inputs)
    in_force = [definition for definition in definitions if not definition.why_left_out]
    sections = {definition.kind.en: definition.spec for definition in in_force}
    lists = build_word_lists(written.specs, adjustments, written.is_complete)
    price_lists = _price_lists(sections.get(PRICES.en), inputs, pages)
    catalogues = _catalogues(sections.get(PRODUCTS.en), price_lists, inputs, pages)
    context = Context(
        lists=lists,
        price_lists=tuple(price_lists or ()),
        catalogues=tuple(catalogues or ()),
        lacks_a_price_list=PRICES.en not in sections and written.is_complete,
        adjustments=MappingProxyType({one.spec: one.adjustments for one in definitions}),
        names=tuple(one.spec for one in definitions if one.kind is NAMES),
    )
    rules = tuple(build_rule(definition, context, limits_packs=bool(pages.languages)) for definition in in_force)
    return Rules(
        path=top.path,
        root=root,
        files=inputs.files,
        other_paths=tuple(other.path for other in others),
        other_price_list=inputs.other_price_list,
        message_language=message_language or written.settings.message_language,
        own_files_decoder=written.own_files_decoder,
        pages=pages,
        rules=rules,
        by_id=MappingProxyType({rule.id: rule for rule in rules}),
        triggers=Triggers(rules),
        left_out=MappingProxyType({one.id: one.why_left_out for one in definitions if one.why_left_out}),
        lists=context.lists,
        price_rule=next((rule for rule in rules if rule.kind is PRICES), None),
        price_lists=price_lists,
        list_paths=frozenset(file.path for markets in (price_lists, catalogues) if markets for file in markets.files),
        list_patterns=tuple(inputs.patterns),
        catalogues=catalogues,
        catalogue_patterns=tuple(pattern for pattern, _ in inputs.catalogue_patterns),
        sources=MappingProxyType(dict(inputs.contents)),
        rules_files=written.paths,
        notes=(*_notes_on_inflection(written.specs), *notes_on_shared_names(written.specs)),
    )


def _define(written: RulesFiles, adjustments: Sequence[Spec], inputs: Inputs) -> list[Definition]:
    path, settings = inputs.other_price_list, written.settings
    price_list = source_at(path, settings.page_language.code, inputs, settings) if path else None
    return define_rules(written.specs, adjustments, price_list)


def _price_lists(prices: Spec | None, inputs: Inputs, pages: Pages) -> Markets[Catalog] | None:
    if prices is None:
        return None
    from copygate.rulebook.price_list import read_price_lists

    return read_price_lists(prices, inputs, pages)


def _catalogues(
    products: Spec | None, price_lists: Markets[Catalog] | None, inputs: Inputs, pages: Pages
) -> Markets[Catalogue] | None:
    if products is None:
        return None
    from copygate.rulebook.catalogue import read_catalogues

    return read_catalogues(products, price_lists, inputs, pages)


def _notes_on_inflection(files: Sequence[Spec]) -> Iterator[Note]:
    for file in files:
        if "language" in file and not file.source.grammar.inflects:
            note = Message(
                'Words are inflected only in {known}. In "{language}" they match exactly; use prefix* for their forms.',
                known=", ".join(LANGUAGES),
                language=file.source.language,
            )
            yield Note(note, file.nodes["language"].line, file.source.path)


def _rules_error(problems: Sequence[BadInput], message_language: Lang) -> RulesError:
    in_order = sorted(problems, key=lambda problem: (problem.path or "", problem.line or 0))
    notices = dict.fromkeys(Notice.of(problem, message_language) for problem in in_order)
    return RulesError(list(notices), message_language)
