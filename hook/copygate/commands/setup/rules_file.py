"""Writes the first rules file, and proposes what to add to it."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import read_bytes
from copygate.base.messages import BadInput, Message
from copygate.commands.setup.project import TEMPLATES, Project, Step, as_yaml, template
from copygate.pages.readers import PAGES_BY_DEFAULT, format_of
from copygate.rulebook.documents import UTF_8
from copygate.rulebook.files import RULES_NAMES, is_within, relative, rules_file_above
from copygate.run.unread import patterns_for_archive, patterns_for_copy

_LINES_ON_PRICES = 4
"""Each template ends with so many commented lines, which turn the price checks on."""


class ProposedList(NamedTuple):
    path: str
    is_chosen: bool
    """The user named it, as opposed to `init` guessing it."""


def template_languages() -> list[str]:
    names = (re.fullmatch(r"rules\.(\w+)\.yaml", name) for name in os.listdir(TEMPLATES))
    return sorted(found[1] for found in names if found)


def rules_name(project: Project) -> str:
    found = rules_file_above(os.getcwd())
    return relative(found, project.root) if found and is_within(found, project.root) else RULES_NAMES[0]


def add_rules(project: Project, name: str, language: str, price_list: ProposedList | None) -> Step:
    to_do = list(_advice_on(price_list, name, is_new=not project.has(name))) if price_list else []
    lines = template(f"rules.{language}.yaml").splitlines(keepends=True)
    if price_list and price_list.is_chosen:
        lines[-_LINES_ON_PRICES:] = [line.removeprefix("#") for line in lines[-_LINES_ON_PRICES:]]
    if price_list is None and _is_all_utf_8(project):
        lines = [line.removeprefix("#") if line.endswith(": utf-8\n") else line for line in lines]
    path = price_list.path if price_list else Message("data/prices.csv").say(language)
    return Step([project.create(name, "".join(lines).replace("PRICE_LIST", as_yaml(path)))], to_do)


def _is_all_utf_8(project: Project) -> bool:
    """Whether there are pages, and every file that may become one is UTF-8.

    It is not asked where there is a price list: its old versions and its next export may be in any encoding.
    """
    if not project.is_in_git or not any(path.lower().endswith(PAGES_BY_DEFAULT) for path in project.files):
        return False
    try:
        for path in project.files:
            page_format = format_of(path, {})
            if page_format and not page_format.is_binary:
                UTF_8.decode(read_bytes(path, limits.PAGE_BYTES))
    except BadInput:
        return False
    return True


def _advice_on(price_list: ProposedList, rules: str, is_new: bool) -> Iterator[Message]:
    if price_list.is_chosen and not is_new:
        yield Message(
            "Unless {rules} names the list, add: prices: {{file: {name}}}", rules=rules, name=as_yaml(price_list.path)
        )
    elif is_new and not price_list.is_chosen:
        yield Message(
            "{name} looks like a price list. To check prices against it, remove the # from the last four "
            "lines of {rules}.",
            name=price_list.path,
            rules=rules,
        )


def propose_pages(project: Project, rules: str, price_lists: Sequence[str]) -> Step:
    names = [relative(path, project.root) for path in project.files]
    to_do = []
    if copy := patterns_for_copy(name for name in names if name not in price_lists):
        to_do.append(
            Message(
                "More files look like copy. To check them too, add to {rules}: pages: {{include: {patterns}}}",
                rules=rules,
                patterns=json.dumps(["*.md", *copy], ensure_ascii=False),
            )
        )
    if archive := patterns_for_archive(names):
        to_do.append(
            Message(
                "To judge the prices in dated posts on their own day, add under `pages`: archive: {patterns}",
                patterns=json.dumps(archive, ensure_ascii=False),
            )
        )
    return Step(to_do=to_do)
